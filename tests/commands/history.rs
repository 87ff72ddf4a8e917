use luzhanqi_rules::Game;
use serde_json::{Value, json};

use crate::app::{App, copy_folder, position_of, record_of};

#[test]
fn the_history_pages_from_the_newest_and_skips_deleted_games() {
    let app = App::new();
    for _ in 0..13 {
        app.start_two_players();
        app.run("resign");
    }
    app.call("delete_game", json!({ "game": 12 }));
    let app = app.relaunched();
    let ids =
        |page: &Value| Value::from_iter(page["entries"].as_array().unwrap().iter().map(|entry| entry["id"].clone()));
    let (first, second) = (app.run("history"), app.call("history", json!({ "before": 3 })));
    assert_eq!((ids(&first), &first["more"]), (json!([13, 11, 10, 9, 8, 7, 6, 5, 4, 3]), &json!(true)));
    assert_eq!((ids(&second), &second["more"]), (json!([2, 1]), &json!(false)));
}

#[test]
fn a_finished_game_that_is_taken_back_keeps_its_result_and_review() {
    let app = App::new();
    let won = app.play(&app.nearly_win(json!({ "type": "practice", "strength": 1, "army": "red" })));
    let review = app.call("review_game", json!({ "game": won["id"] }));
    let history = app.history();

    let resumed = app.run("undo")["game"].take();
    assert!(resumed["outcome"].is_null() && resumed["id"] != won["id"]);
    assert_eq!(app.relaunched().history(), history);
    // Left with no move of its own, it adds nothing.
    app.run("undo");
    app.start_two_players();
    assert_eq!(app.history(), history);
    assert_eq!(app.call("replay", json!({ "game": won["id"] }))["review"], review);
}

#[test]
fn a_game_that_is_taken_back_and_played_on_is_a_game_of_its_own() {
    let app = App::new();
    app.start_two_players();
    app.play("c6c7 a7a6");
    app.run("resign");
    app.run("undo");
    app.run("undo");
    app.play("e7e6");
    app.start_two_players();
    let outcomes: Vec<_> = app.history().iter().map(|entry| entry["outcome"]["winner"].clone()).collect();
    assert_eq!(outcomes, [json!(null), json!("black")]);
}

#[test]
fn a_kept_review_opens_while_a_ranked_game_has_the_same_formations() {
    let app = App::new();
    let start = position_of(&app.start_ranked("easy", "red"));
    let old_game = record_of(Game::replay(start, [start.legal_moves()[0]]).unwrap());
    let earlier = App::new();
    earlier.import(&old_game);
    let review = earlier.call("review_game", json!({ "game": 1 }));

    let app = app.relaunched();
    copy_folder(&earlier.path("players/1"), &app.path("players/2"));
    app.call("switch_player", json!({ "player": 2 }));
    assert_eq!(app.call("replay", json!({ "game": 1 }))["review"], review);
    assert_eq!(app.call("review_game", json!({ "game": 1 })), review);
}

#[test]
fn an_exported_win_imports_as_the_same_game_without_points() {
    let app = App::new();
    let won = app.beat_easy();
    let imported = app.import(&app.export(&won["id"]));
    let entry = &app.history()[0];
    assert_eq!((&entry["outcome"], &entry["points"]), (&won["outcome"], &json!(0)));
    assert_eq!(app.call("replay_board", json!({ "game": imported, "ply": won["plies"] })), won["board"]);
    app.call("delete_game", json!({ "game": won["id"] }));
    assert_eq!(app.relaunched().view()["points"], 10);
}

#[test]
fn playing_on_from_a_move_is_practice_for_the_side_to_move() {
    let app = App::new();
    app.start_two_players();
    let after_one = position_of(&app.play("c6c7"));
    app.play("a7a6");
    app.run("resign");
    let game = app.start(json!({ "type": "playOn", "game": 1, "ply": 1, "strength": 2 }));
    assert_eq!(position_of(&game), after_one);
    assert_eq!(game["mode"], json!({ "type": "practice", "strength": 2, "side": "black" }));
    assert_eq!(app.history()[0]["plies"], 2);

    // The moves before the chosen one are not the player's to take back, nor a game for the history.
    let game = app.start(json!({ "type": "playOn", "game": 1, "ply": 2, "strength": 2 }));
    assert_eq!(game["actions"]["undo"], false);
    app.start_two_players();
    assert_eq!(app.history().len(), 1);
}

#[test]
fn a_review_finds_a_blunder_is_kept_and_can_be_tried_again() {
    let app = App::new();
    // Either side can take the other's flag, and Red walks away instead.
    let start = "xfx2/1L3/5/5/5/5/5/5/5/5/3l1/2XFX r".parse().unwrap();
    let game = app.import(&record_of(Game::replay(start, ["b11a11", "d2d1"].map(|mv| mv.parse().unwrap())).unwrap()));
    let notes = app.call("review_game", json!({ "game": game }));
    assert_eq!((&notes[0]["slip"], &notes[0]["better"]), (&json!("blunder"), &json!("b11b12")));
    assert!(notes[1]["slip"].is_null());
    assert_eq!(app.relaunched().call("replay", json!({ "game": game }))["review"], notes);

    for (mv, result) in [("b11a11", "wrong"), ("b11c11", "wrong"), ("b11b12", "solved")] {
        let attempt = json!({ "exercise": { "type": "blunder", "game": game, "ply": 0 }, "played": [], "mv": mv });
        assert_eq!(app.call("attempt_exercise", attempt)["result"]["type"], result, "{mv}");
    }
}

#[test]
fn playing_on_from_a_game_against_the_computer_keeps_ones_army() {
    let app = App::new();
    app.start_ranked("easy", "red");
    app.play_any_move();
    app.run("resign");
    let game = app.start(json!({ "type": "playOn", "game": 1, "ply": 1, "strength": 2 }));
    assert_eq!([&game["ownSide"], &game["computerToMove"]], [&json!("red"), &json!(true)]);
}

#[test]
fn a_game_that_black_opens_is_numbered_as_its_record_is() {
    let app = App::new();
    let game = app.import("[Position \"1f3/1E3/5/5/5/4l/5/5/5/5/5/1F3 b\"] 1... e7e6 2. b11b12");
    assert_eq!(app.history()[0]["moves"], 2);
    let moves = &app.call("replay_board", json!({ "game": game }))["recentMoves"];
    assert_eq!([&moves[1]["number"], &moves[0]["number"]], [1, 2]);
}

#[test]
fn a_result_waits_until_it_has_been_seen() {
    let app = App::new();
    app.start_ranked("easy", "red");
    let id = app.run("resign")["game"]["id"].take();
    let app = app.relaunched();
    assert_eq!(app.call("see_result", json!({ "game": 99 }))["game"]["isResultUnseen"], true);
    assert_eq!(app.call("see_result", json!({ "game": id }))["game"]["isResultUnseen"], false);
    app.start_ranked("easy", "red");
    app.play_any_move();
    assert_eq!(app.start_ranked("easy", "red")["isResultUnseen"], false);
}
