use luzhanqi_rules::{Formation, Side};
use serde_json::{Value, json};

use crate::app::{App, position_of};

#[test]
fn a_refused_command_names_the_cause_and_changes_nothing() {
    let app = App::new();
    assert_eq!(app.refusal("play_move", json!({ "mv": "a6a7" }))["type"], "noGame");
    app.start_two_players();
    let before = app.view();
    for (mv, reason) in [("a7a6", "outOfTurn"), ("b6b7", "mountain"), ("b2b3", "neverMoves"), ("b5b6", "noPiece")] {
        assert_eq!(app.refusal("play_move", json!({ "mv": mv })), json!({ "type": "illegalMove", "reason": reason }));
    }
    for (command, arguments) in [
        ("play_move", json!({ "mv": "a6z7" })),
        ("play_move", json!({ "mv": 5 })),
        ("play_move", json!({})),
        ("play_move", json!({ "mv": "a6a7", "points": 100 })),
        ("start_game", json!({ "game": { "type": "ranked", "level": "full", "army": "red" }, "replace": true })),
        ("change_setting", json!({ "setting": { "strength": 11 } })),
        ("offer_file", json!({ "file": { "name": "../save.json", "bytes": "" } })),
        ("award_points", json!({})),
    ] {
        assert_eq!(app.refusal(command, arguments)["type"], "malformed", "{command}");
    }
    assert_eq!(app.view(), before);
}

#[test]
fn every_preview_of_a_fight_agrees_with_its_result() {
    let app = App::new();
    app.start_two_players();
    let mut fights = 0;
    for _ in 0..40 {
        let game = app.game();
        let attacks = game["board"]["pieces"].as_array().unwrap().iter().flat_map(|piece| {
            let destinations = piece["destinations"].as_array().unwrap();
            destinations.iter().filter(|to| !to["fight"].is_null()).map(move |to| (piece, to))
        });
        for (piece, attack) in attacks {
            let to = attack["to"].as_str().unwrap();
            let after = position_of(&app.play(&format!("{}{to}", piece["station"].as_str().unwrap())));
            let expected = match after.piece_at(to.parse().unwrap()) {
                None => "bothFall",
                Some(survivor) if survivor.side == after.turn() => "defenderWins",
                Some(_) => "attackerWins",
            };
            assert_eq!(attack["fight"], expected);
            assert_eq!(app.run("undo")["game"], game);
            fights += 1;
        }
        let Some(mv) = position_of(&game).legal_moves().pop() else { break };
        app.play(&mv.to_string());
    }
    assert!(fights > 20);
}

#[test]
fn undo_goes_back_from_a_finishing_move_to_the_start() {
    let app = App::new();
    let last_move = app.nearly_win(json!({ "type": "twoPlayers" }));
    assert!(!app.play(&last_move)["outcome"].is_null());
    assert!(app.run("undo")["game"]["outcome"].is_null());
    while app.game()["actions"]["undo"] == true {
        app.run("undo");
    }
    assert_eq!((&app.game()["plies"], &app.game()["board"]["fallen"]), (&json!(0), &json!([])));
    assert_eq!(app.refusal("undo", json!({}))["type"], "nothingToUndo");
    assert_eq!(app.view()["points"], 0);
}

#[test]
fn practice_has_undo_and_hints_and_earns_nothing() {
    let app = App::new();
    let start = app.start(json!({ "type": "practice", "strength": 1, "army": "red" }));
    app.play(app.run("hint").as_str().unwrap());
    app.run("computer_move");
    assert_eq!(app.run("undo")["game"], start);

    let won = app.play(&app.nearly_win(json!({ "type": "practice", "strength": 1, "army": "black" })));
    assert_eq!((&won["outcome"]["winner"], &app.view()["points"]), (&json!("black"), &json!(0)));
}

#[test]
fn the_view_allows_exactly_what_the_commands_accept() {
    let practice = |army| json!({ "type": "practice", "strength": 1, "army": army });
    let ranked = json!({ "type": "ranked", "level": "easy", "army": "red" });
    for game in [practice("red"), practice("black"), ranked, json!({ "type": "twoPlayers" })] {
        let app = App::new();
        app.start(game.clone());
        for stage in 0..4 {
            let shown = app.game();
            let mv = position_of(&shown).legal_moves()[0];
            let commands = [("move", "play_move"), ("undo", "undo"), ("hint", "hint"), ("resign", "resign")];
            for (action, command) in commands {
                let arguments = if action == "move" { json!({ "mv": mv }) } else { json!({}) };
                let is_accepted = app.relaunched().headless.invoke(command, arguments).is_ok();
                assert_eq!(shown["actions"][action] == true, is_accepted, "{action} at stage {stage} of {game}");
            }
            match stage {
                2 => app.run("resign"),
                3 => break,
                _ if shown["computerToMove"] == true => app.run("computer_move"),
                _ => app.play_any_move(),
            };
        }
    }
}

#[test]
fn two_players_get_no_hints() {
    let app = App::new();
    assert_eq!(app.start_two_players()["actions"], json!({ "move": true, "undo": false, "resign": true }));
    assert_eq!(app.refusal("hint", json!({}))["type"], "notInThisGame");
}

#[test]
fn a_rematch_has_the_formation_just_played_whatever_the_editor_holds() {
    let app = App::new();
    let own_formation = |game: &Value| Formation::of(&position_of(game), Side::Black);
    let first = app.start_ranked("normal", "black");
    app.call("edit_draft", json!({ "owner": "solo", "edit": { "type": "swap", "first": "b1", "second": "c6" } }));
    let second = app.start(json!({ "type": "rematch" }));
    assert_eq!((&second["mode"], own_formation(&second)), (&first["mode"], own_formation(&first)));
}

#[test]
fn a_win_pays_once_at_the_level_that_the_game_began_with() {
    let app = App::new();
    let last_move = app.nearly_beat_easy();
    app.call("change_setting", json!({ "setting": { "level": "expert" } }));
    assert_eq!(app.view()["points"], 0);
    assert_eq!(app.play(&last_move)["points"], 10);
    for (command, arguments) in [("play_move", json!({ "mv": last_move })), ("undo", json!({})), ("resign", json!({}))]
    {
        app.refusal(command, arguments);
    }
    let app = app.relaunched();
    assert_eq!(app.start_ranked("expert", "red")["mode"]["level"], "expert");
    assert_eq!(app.view()["points"], 10);
}

#[test]
fn a_new_game_asks_first_and_starts_clean() {
    let app = App::new();
    app.start_two_players();
    assert_eq!(app.play("c6c7")["board"]["fallen"].as_array().unwrap().len(), 2);
    let again = json!({ "game": { "type": "twoPlayers" }, "replace": false });
    assert_eq!(app.refusal("start_game", again), json!({ "type": "unfinishedGame", "countsAsLoss": false }));
    assert_eq!(app.game()["plies"], 1);
    let fresh = app.start_two_players();
    assert_eq!((&fresh["board"]["fallen"], &fresh["board"]["recentMoves"]), (&json!([]), &json!([])));
    assert_eq!(app.history()[0]["plies"], 1);
}

#[test]
fn leaving_a_begun_ranked_game_loses_it_and_ends_the_streak() {
    let app = App::new();
    app.beat_easy();
    app.start_ranked("normal", "red");
    app.start_ranked("normal", "red");
    app.play_any_move();
    let leave = json!({ "game": { "type": "twoPlayers" }, "replace": false });
    assert_eq!(app.refusal("start_game", leave)["countsAsLoss"], true);
    app.start_two_players();
    let view = app.view();
    assert_eq!(view["ranking"]["tallies"]["normal"], json!({ "wins": 0, "losses": 1 }));
    assert_eq!([&view["points"], &view["ranking"]["streak"], &view["ranking"]["bestStreak"]], [10, 0, 1]);
}

#[test]
fn a_stuck_game_is_flagged_and_goes_on() {
    let app = App::new();
    app.start_two_players();
    assert_eq!(app.play("b6b5 b7b8 b5b6 b8b7 b6b5 b7b8 b5b6")["stuck"], false);
    assert_eq!(app.play("b8b7")["stuck"], true);
    assert!(app.play("b6b5")["outcome"].is_null());
}

#[test]
fn threats_are_marked_on_request_and_never_in_a_ranked_game() {
    let app = App::new();
    assert_eq!(app.start_two_players()["board"]["threatened"], json!([]));
    let view = app.call("change_setting", json!({ "setting": { "markThreats": true } }));
    assert_eq!(view["game"]["board"]["threatened"], json!(["a6", "c6"]));
    for _ in 0..10 {
        assert_eq!(app.start_ranked("easy", "red")["board"]["threatened"], json!([]));
    }
}
