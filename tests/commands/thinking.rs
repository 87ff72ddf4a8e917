use std::thread;
use std::time::Duration;

use luzhanqi_rules::Game;
use serde_json::{Value, json};

use crate::app::{App, position_of, record_of};

#[test]
fn the_computer_opens_as_red_and_moves_only_in_its_turn() {
    let app = App::new();
    let game = app.start_ranked("easy", "black");
    assert_eq!(game["computerToMove"], true);
    let its_move = position_of(&game).legal_moves()[0];
    assert_eq!(app.refusal("play_move", json!({ "mv": its_move }))["reason"], "outOfTurn");
    assert_eq!(app.run("computer_move")["game"]["board"]["turn"], "black");
    assert_eq!(app.refusal("computer_move", json!({}))["reason"], "outOfTurn");
}

#[test]
fn relaunching_rerolls_nothing() {
    let app = App::new();
    app.start_ranked("easy", "red");
    for _ in 0..3 {
        app.play_any_move();
        assert_eq!(app.relaunched().run("computer_move")["game"], app.run("computer_move")["game"]);
    }
}

/// Runs `interrupt` a moment after the computer has begun to think at full strength, and returns the game after both.
fn interrupted(app: &App, interrupt: impl FnOnce()) -> Value {
    app.start(json!({ "type": "practice", "strength": 10, "army": "red" }));
    app.play_any_move();
    thread::scope(|scope| {
        scope.spawn(|| app.headless.invoke("computer_move", json!({})));
        thread::sleep(Duration::from_millis(10));
        interrupt();
    });
    app.game()
}

#[test]
fn no_stale_move_lands_after_the_game_has_changed() {
    let app = App::new();
    for command in ["undo", "resign", "start_game"] {
        let mut acknowledged = Value::Null;
        let after = interrupted(&app, || {
            acknowledged = match command {
                "start_game" => app.start(json!({ "type": "practice", "strength": 10, "army": "red" })),
                _ => app.run(command)["game"].take(),
            };
        });
        assert_eq!(after, acknowledged, "{command}");
    }
}

#[test]
fn asking_again_as_a_reloaded_page_does_gives_one_move() {
    let app = App::new();
    let after = interrupted(&app, || drop(app.headless.invoke("computer_move", json!({}))));
    assert_eq!(after["plies"], 2);
}

#[test]
fn a_stopped_search_makes_no_move_and_can_be_taken_up_again() {
    let app = App::new();
    let stop_one = || {
        app.start(json!({ "type": "practice", "strength": 10, "army": "black" }));
        thread::scope(|scope| {
            let search = scope.spawn(|| app.headless.invoke("computer_move", json!({})));
            while !search.is_finished() {
                app.run("stop_thinking");
            }
            search.join().unwrap().err()
        })
    };
    // On a busy machine a search can end between two stops.
    let refusal = (0..20).find_map(|_| stop_one()).expect("no search was stopped");
    assert_eq!((&refusal["type"], &app.game()["plies"]), (&json!("cancelled"), &json!(0)));
    assert_eq!(app.run("computer_move")["game"]["plies"], 1);
}

#[test]
fn a_running_ranked_game_gets_no_help_by_any_route() {
    let app = App::new();
    let position = position_of(&app.start_ranked("easy", "red"));
    assert_eq!(app.refusal("hint", json!({}))["type"], "rankedGameRunning");
    assert_eq!(app.refusal("undo", json!({}))["type"], "notInThisGame");
    assert_eq!(app.refusal("replay", json!({ "game": 1 }))["type"], "notFound");

    app.call("add_player", json!({ "name": "Accomplice" }));
    let game = app.import(&record_of(Game::replay(position, [position.legal_moves()[0]]).unwrap()));
    let blunder = json!({ "type": "blunder", "game": game, "ply": 0 });
    let play_on = json!({ "type": "playOn", "game": game, "ply": 0, "strength": 10 });
    for (command, arguments) in [
        ("review_game", json!({ "game": game })),
        ("exercise_solution", json!({ "exercise": blunder, "played": [] })),
        ("start_game", json!({ "game": play_on, "replace": true })),
    ] {
        assert_eq!(app.refusal(command, arguments)["type"], "rankedGameRunning", "{command}");
    }

    app.call("switch_player", json!({ "player": 1 }));
    app.run("resign");
    app.call("switch_player", json!({ "player": 2 }));
    assert_eq!(app.call("review_game", json!({ "game": game })).as_array().unwrap().len(), 1);
}

/// Sends the app to the background again and again, until `command` has been cut short by it.
fn cut_by_the_background(app: &App, command: &str, arguments: &Value, is_under_way: impl Fn() -> bool) -> bool {
    thread::scope(|scope| {
        let work = scope.spawn(|| app.headless.invoke(command, arguments.clone()));
        while !work.is_finished() {
            if is_under_way() {
                luzhanqi_tauri::suspend(&app.headless.0);
            }
        }
        work.join().unwrap().is_err_and(|refusal| refusal["type"] == "cancelled")
    })
}

#[test]
fn a_search_cut_by_the_background_later_gives_the_same_move() {
    let app = App::new();
    // On a busy machine a search can end before it is cut.
    let untouched = (0..20).find_map(|_| {
        app.start(json!({ "type": "practice", "strength": 10, "army": "black" }));
        let untouched = app.relaunched();
        cut_by_the_background(&app, "computer_move", &json!({}), || true).then_some(untouched)
    });
    assert_eq!(app.game()["plies"], 0);
    assert_eq!(app.run("computer_move")["game"], untouched.unwrap().run("computer_move")["game"]);
}

#[test]
fn a_review_cut_by_the_background_carries_on_after_a_restart() {
    let app = App::new();
    let start = position_of(&app.start_two_players());
    let shuffling = ["b6b5", "b7b8", "b5b6", "b8b7"].repeat(50).into_iter().map(|mv| mv.parse().unwrap());
    let game = json!({ "game": app.import(&record_of(Game::replay(start, shuffling).unwrap())) });
    let whole = app.relaunched().call("review_game", game.clone());

    let has_notes = || app.call("review_progress", json!({ "game": game["game"], "known": 0 })) != json!([]);
    assert!(cut_by_the_background(&app, "review_game", &game, has_notes));
    let app = app.relaunched();
    let kept = app.call("replay", game.clone())["review"].take();
    assert!((1..200).contains(&kept.as_array().unwrap().len()));
    assert_eq!(app.call("review_game", game.clone()), whole);
    // What was kept was not worked out again: it leads the notes in the order made.
    let made = app.call("review_progress", json!({ "game": game["game"], "known": 0 }));
    assert!(made.as_array().unwrap().starts_with(kept.as_array().unwrap()));
}
