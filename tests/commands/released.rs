//! What the first release stored opens whole.

use std::fs;
use std::path::Path;

use serde_json::{Map, Value, json};

use crate::app::{App, RELEASE_1};

fn items(list: Value) -> impl Iterator<Item = Value> {
    serde_json::from_value::<Vec<Value>>(list).unwrap().into_iter()
}

fn only(keys: &[&str], object: &Value) -> Value {
    keys.iter().map(|&key| (key, object[key].clone())).collect()
}

/// A letter for each move: the first of its slip, or a dot.
fn sketch(review: Value) -> String {
    items(review).map(|note| note["slip"].as_str().unwrap_or(".")[..1].to_owned()).collect()
}

/// In the shape of `shown.jsonl`.
fn shown(app: &App) -> Value {
    let mut shown = only(&["player", "name", "points", "ranking", "settings"], &app.view());
    let later_setting = shown["settings"].as_object_mut().unwrap().remove("appearance");
    assert_eq!(later_setting, Some(json!("device")));
    shown["game"] = only(&["mode", "plies", "outcome"], &app.game());
    shown["game"]["position"] = app.game()["board"]["position"].take();

    let history = app.history();
    let summary = ["id", "mode", "outcome", "plies", "points", "startedAt"];
    shown["history"] = history.iter().map(|entry| only(&summary, entry)).collect();
    let review = |id: &Value| app.call("replay", json!({ "game": id }))["review"].take();
    let reviews = history.iter().map(|entry| (entry["id"].to_string(), review(&entry["id"])));
    let sketches = reviews.filter(|(_, review)| !review.is_null()).map(|(id, review)| (id, sketch(review).into()));
    shown["reviews"] = sketches.collect::<Map<_, _>>().into();

    let draft = |owner| (owner, app.call("draft", json!({ "owner": owner }))["setup"].take());
    shown["drafts"] = ["solo", "red", "black"].map(draft).into_iter().collect();
    let formation = |saved: Value| json!([saved["name"], saved["formation"]["setup"]]);
    shown["formations"] = items(app.run("formations")).map(formation).collect();
    let done = items(app.run("lessons")).filter(|lesson| lesson["done"] == true);
    shown["lessons"] = done.map(|lesson| lesson["lesson"].clone()).collect();
    let puzzles = items(app.call("puzzles", json!({ "day": 0 }))["puzzles"].take());
    shown["puzzlesSolved"] = puzzles.filter(|puzzle| puzzle["solved"] == true).count().into();

    let online = app.run("online");
    shown["account"] = online["account"].clone();
    shown["waiting"] = online["waiting"].clone();
    shown["refused"] = items(online["refused"].clone()).map(|wins| only(&["level", "reason"], &wins)).collect();
    shown
}

#[test]
fn every_player_sees_what_they_saw_at_the_first_launch_and_the_next() {
    let first = App::released();
    assert!(first.view()["recovery"].is_null());
    let recorded = fs::read_to_string(Path::new(RELEASE_1).join("shown.jsonl")).unwrap();
    for app in [first.relaunched(), first] {
        for line in recorded.lines() {
            let expected: Value = serde_json::from_str(line).unwrap();
            app.call("switch_player", json!({ "player": expected["player"] }));
            assert_eq!(shown(&app), expected);
        }
        assert_eq!(app.call("last_leaderboard", json!({ "period": "week" }))["board"]["own"]["points"], 40);
    }
}

#[test]
fn its_ranked_game_goes_on_and_counts() {
    let app = App::released();
    app.play_any_move();
    app.run("computer_move");
    assert_eq!(app.run("resign")["ranking"]["tallies"]["normal"], json!({ "wins": 2, "losses": 1 }));
}

#[test]
fn its_game_that_was_taken_back_parts_from_its_result() {
    let app = App::released();
    assert_eq!(app.call("switch_player", json!({ "player": 3 }))["game"]["id"], 2);
    let history = app.history();
    app.start_two_players();
    assert_eq!(app.history(), history);
}

#[test]
fn points_that_it_lost_to_an_old_spare_come_back() {
    let app = App::released();
    app.rewrite("save.json", |save| save["player"]["ranking"]["tallies"]["expert"]["wins"] = 0.into());
    assert_eq!(app.view()["points"], 190);
}
