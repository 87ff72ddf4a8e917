//! Old copies of the records beside newer games: no game is overwritten, and the points agree with the games.

use std::fs;

use serde_json::{Value, json};

use crate::app::{App, copy_folder};

/// The app after `backup` has been copied over its folder.
fn restored(app: &App, backup: &App) -> App {
    let restored = app.relaunched();
    copy_folder(&backup.path(""), &restored.path(""));
    restored
}

fn whole_history(app: &App) -> Vec<Value> {
    let mut entries = Vec::<Value>::new();
    loop {
        let page = app.call("history", json!({ "before": entries.last().map(|entry| &entry["id"]) }));
        entries.extend(page["entries"].as_array().unwrap().clone());
        if page["more"] == false {
            return entries;
        }
    }
}

#[test]
fn a_backup_copied_over_newer_games_hides_and_overwrites_none() {
    let app = App::new();
    app.beat_easy();
    let backup = app.relaunched();
    app.call("delete_game", json!({ "game": app.beat_easy()["id"] }));
    app.beat_easy();

    let after = restored(&app, &backup);
    assert_eq!((&after.view()["ranking"], whole_history(&after)), (&app.view()["ranking"], whole_history(&app)));
    after.beat_easy();
    assert_eq!(after.relaunched().view()["points"], 40);
    assert!(whole_history(&after).ends_with(&whole_history(&app)));
}

#[test]
fn a_backup_from_the_middle_of_a_ranked_game_does_not_replay_it() {
    let app = App::new();
    let last_move = app.nearly_beat_easy();
    let backup = app.relaunched();
    app.play(&last_move);

    let after = restored(&app, &backup);
    assert_eq!((&after.game(), &after.view()["points"]), (&Value::Null, &json!(10)));
    assert_eq!(after.history(), app.history());
}

#[test]
fn a_backup_from_the_middle_of_another_game_goes_on_beside_its_ending() {
    let app = App::new();
    app.start_two_players();
    let midway = app.play("c6c7");
    let backup = app.relaunched();
    app.play("a7a6");
    app.run("resign");

    let after = restored(&app, &backup);
    assert_eq!(after.game()["board"], midway["board"]);
    after.run("resign");
    assert_eq!(after.history()[1..], app.history());
}

#[test]
fn a_ranked_game_that_comes_back_after_later_ones_still_counts() {
    let app = App::new();
    app.start_ranked("normal", "red");
    let backup = app.relaunched();
    app.beat_easy();

    let after = restored(&app, &backup);
    let ranking = after.run("resign")["ranking"].take();
    assert_eq!([&ranking["tallies"]["normal"]["losses"], &ranking["tallies"]["easy"]["wins"]], [1, 1]);
}

#[test]
fn old_spares_beside_damaged_records_lose_no_player_and_no_point() {
    let app = App::new();
    app.beat_easy();
    let old = app.relaunched();
    app.beat_easy();
    app.call("add_player", json!({ "name": "Dara" }));
    app.beat_easy();

    let after = app.relaunched();
    for (record, spare) in [("save.json", "spare.json"), ("players/1/player.json", "players/1/spare.json")] {
        fs::write(after.path(record), "").unwrap();
        fs::copy(old.path(spare), after.path(spare)).unwrap();
    }
    assert_eq!(after.run("standings"), app.run("standings"));
    assert_eq!(after.call("add_player", json!({ "name": "Ming" }))["player"], 3);
}

#[test]
fn a_backup_from_the_first_release_can_be_copied_over_a_new_or_a_later_folder() {
    let fresh = App::new();
    fresh.view();
    assert_eq!(restored(&fresh, &App::released()).run("standings"), App::released().run("standings"));

    let later = App::released();
    later.call("edit_draft", json!({ "owner": "solo", "edit": { "type": "shuffle" } }));
    later.beat_easy();
    later.call("add_player", json!({ "name": "Newcomer" }));
    later.call("switch_player", json!({ "player": 1 }));
    let after = restored(&later, &App::released());
    assert_eq!(after.view()["points"], 200);
    assert_eq!((after.run("standings"), whole_history(&after)), (later.run("standings"), whole_history(&later)));
}

#[test]
fn the_first_releases_spare_does_not_undo_what_came_after() {
    let later = App::released();
    later.call("rename_player", json!({ "name": "Renamed" }));
    let after = later.relaunched();
    fs::write(after.path("save.json"), "").unwrap();
    fs::copy(App::released().path("spare.json"), after.path("spare.json")).unwrap();
    assert_eq!(after.view()["name"], "Renamed");
}
