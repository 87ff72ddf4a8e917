use serde_json::json;

use crate::app::App;

#[test]
fn each_player_has_their_own_points_game_history_and_progress() {
    let app = App::new();
    app.beat_easy();
    app.call("complete_lesson", json!({ "lesson": "roads" }));
    let game = app.start_two_players();

    let newcomer = app.call("add_player", json!({ "name": " 小明 " }));
    assert_eq!((&newcomer["name"], &newcomer["points"], &newcomer["game"]), (&json!("小明"), &json!(0), &json!(null)));
    assert_eq!((app.history(), &app.run("lessons")[0]["done"]), (Vec::new(), &json!(false)));

    let app = app.relaunched();
    let standings = app.run("standings");
    assert_eq!((&standings[0]["player"], &standings[0]["best"]["level"]), (&json!(1), &json!("easy")));
    assert_eq!([&standings[1]["place"], &standings[1]["points"]], [2, 0]);
    assert_eq!(app.call("switch_player", json!({ "player": 1 }))["game"], game);
}

#[test]
fn names_are_checked_and_unique_however_they_are_spelled() {
    let app = App::new();
    app.call("rename_player", json!({ "name": "Dara" }));
    assert_eq!(app.refusal("add_player", json!({ "name": "DARA" }))["type"], "nameTaken");
    assert_eq!(app.refusal("add_player", json!({ "name": "a\u{202e}b" }))["reason"], "forbiddenCharacter");
    assert_eq!(app.call("rename_player", json!({ "name": "DARA" }))["name"], "DARA");
    app.call("add_player", json!({ "name": "ស\u{17d2}\u{178a}\u{17b8}" }));
    assert_eq!(app.refusal("add_player", json!({ "name": "ស\u{17b8}\u{17d2}\u{178f}" }))["type"], "nameTaken");
}

#[test]
fn a_removed_player_leaves_nothing_behind() {
    let app = App::new();
    app.call("add_player", json!({ "name": "Guest" }));
    app.start_two_players();
    app.run("resign");
    assert_eq!(app.refusal("remove_player", json!({ "player": 2 }))["type"], "notFound");
    app.call("switch_player", json!({ "player": 1 }));
    app.call("remove_player", json!({ "player": 2 }));
    assert!(!app.path("players/2").exists());
    assert_eq!(app.run("standings").as_array().unwrap().len(), 1);
    assert_eq!(app.relaunched().call("add_player", json!({ "name": "Guest" }))["player"], 3);
}

#[test]
fn a_server_needs_https_unless_it_is_on_the_device() {
    let app = App::new();
    assert_eq!(app.refusal("set_server", json!({ "address": "http://board.example" }))["reason"], "needsHttps");
    app.call("set_server", json!({ "address": "http://127.0.0.1:8080/" }));
    assert_eq!(app.relaunched().view()["server"], "http://127.0.0.1:8080");
}
