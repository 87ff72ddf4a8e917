use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::app::App;
use crate::headless::Headless;

type Damage = fn(Vec<u8>) -> Vec<u8>;

const DAMAGES: [Damage; 5] = [
    |_| Vec::new(),
    |bytes| bytes[..bytes.len() / 2].to_vec(),
    |bytes| vec![0; bytes.len()],
    |_| b"{}".to_vec(),
    // One digit changed, which leaves valid JSON.
    |mut bytes| {
        let data = bytes.windows(6).position(|word| word == b"\"data\"").unwrap();
        *bytes[data..].iter_mut().find(|byte| (b'1'..=b'8').contains(byte)).unwrap() += 1;
        bytes
    },
];

fn damage(path: &Path, damage: Damage) -> Vec<u8> {
    let bytes = damage(fs::read(path).unwrap());
    fs::write(path, &bytes).unwrap();
    bytes
}

fn essentials(view: &Value) -> [&Value; 4] {
    ["points", "ranking", "settings", "game"].map(|key| &view[key])
}

fn with_a_win_and_a_game_under_way() -> App {
    let app = App::new();
    app.beat_easy();
    app.call("change_setting", json!({ "setting": { "language": "km" } }));
    app.start_two_players();
    app.play("c6c7");
    app
}

fn sample() -> App {
    App::on_copy_of(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1")))
}

#[test]
fn a_first_run_is_no_recovery_and_a_relaunch_has_everything() {
    assert!(App::new().view()["recovery"].is_null());
    let app = with_a_win_and_a_game_under_way();
    let relaunched = app.relaunched().view();
    assert_eq!(essentials(&relaunched), essentials(&app.view()));
    assert!(relaunched["recovery"].is_null());
}

#[test]
fn a_leaderboard_seen_before_anything_was_saved_is_no_sign_of_a_lost_save() {
    let app = App::new();
    fs::create_dir_all(app.path("players/1")).unwrap();
    fs::copy(sample().path("players/1/board-week.json"), app.path("players/1/board-week.json")).unwrap();
    assert!(app.view()["recovery"].is_null());
}

#[test]
fn a_damaged_copy_is_set_aside_and_the_other_loses_nothing() {
    let original = with_a_win_and_a_game_under_way();
    for (name, kind) in ["save", "spare"].into_iter().flat_map(|name| DAMAGES.map(|kind| (name, kind))) {
        let app = original.relaunched();
        let damaged = damage(&app.path(&format!("{name}.json")), kind);
        assert_eq!(essentials(&app.view()), essentials(&original.view()));
        assert_eq!(fs::read(app.path(&format!("{name}.damaged-1.json"))).unwrap(), damaged);
        assert_eq!(app.relaunched().view()["recovery"], "restored");
        app.run("dismiss_recovery");
        assert!(app.relaunched().view()["recovery"].is_null());
    }
}

#[test]
fn with_both_copies_damaged_the_points_come_back_from_the_history() {
    let original = with_a_win_and_a_game_under_way();
    let app = original.relaunched();
    damage(&app.path("save.json"), DAMAGES[1]);
    damage(&app.path("spare.json"), DAMAGES[2]);
    let view = app.view();
    assert_eq!((&view["recovery"], &view["ranking"]), (&json!("rebuilt"), &original.view()["ranking"]));
    app.start_two_players();
    app.run("resign");
    assert_eq!(app.history()[1..], original.history());
}

#[test]
fn a_save_from_a_newer_version_is_never_overwritten() {
    let app = sample();
    let newer = br#"{"version": 2, "whatever": "comes next"}"#;
    fs::write(app.path("save.json"), newer).unwrap();
    let spare = fs::read(app.path("spare.json")).unwrap();
    for command in ["view", "retry_save", "resign"] {
        assert_eq!(app.refusal(command, json!({}))["type"], "newerFile");
    }
    assert_eq!(fs::read(app.path("save.json")).unwrap(), newer);
    assert_eq!(fs::read(app.path("spare.json")).unwrap(), spare);
}

#[test]
fn a_save_that_cannot_be_read_is_not_taken_for_a_first_run() {
    let app = sample();
    fs::rename(app.path("save.json"), app.path("elsewhere")).unwrap();
    fs::create_dir(app.path("save.json")).unwrap();
    assert_eq!(app.refusal("view", json!({}))["type"], "disk");
    fs::remove_dir(app.path("save.json")).unwrap();
    fs::rename(app.path("elsewhere"), app.path("save.json")).unwrap();
    assert_eq!(essentials(&app.view()), essentials(&sample().view()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_win_on_a_full_disk_is_shown_as_unsaved_and_kept_once_there_is_room() {
    let app = App::new();
    let last_move = app.nearly_beat_easy();
    std::os::unix::fs::symlink("/dev/full", app.path("save.tmp")).unwrap();
    app.play(&last_move);
    assert!(app.run("retry_save")["saveFailure"].as_str().unwrap().contains("No space"));
    assert_eq!([&app.view()["points"], &app.history()[0]["points"]], [10, 10]);
    let untouched = app.relaunched().view();
    assert_eq!((&untouched["points"], &untouched["game"]["outcome"]), (&json!(0), &json!(null)));

    fs::remove_file(app.path("save.tmp")).unwrap();
    assert!(app.run("retry_save")["saveFailure"].is_null());
    let app = app.relaunched();
    assert_eq!([&app.view()["points"], &app.history()[0]["points"]], [10, 10]);
}

#[test]
fn a_game_that_could_not_reach_the_history_gets_there_at_the_next_launch() {
    let app = App::new();
    app.start_two_players();
    fs::write(app.path("players"), "in the way").unwrap();
    assert!(app.run("resign")["saveFailure"].is_string());
    let app = app.relaunched();
    fs::remove_file(app.path("players")).unwrap();
    assert!(app.view()["saveFailure"].is_null());
    assert!(app.path("players/1/games/1.json").exists());
}

#[test]
fn a_second_copy_of_the_app_touches_nothing() {
    let app = App::new();
    app.start_two_players();
    let second = Headless::launch(&app.path(""));
    assert_eq!(second.invoke("resign", json!({})).unwrap_err()["type"], "alreadyOpen");
    assert!(app.relaunched().game()["outcome"].is_null());
}

#[test]
fn damage_to_any_other_file_spoils_nothing_else() {
    for kind in DAMAGES {
        let app = sample();
        let damaged = damage(&app.path("players/1/games/2.json"), kind);
        for file in ["players/1/reviews/1.json", "players/1/board-all-time.json", "no_backup/session-1.json"] {
            damage(&app.path(file), kind);
        }
        assert_eq!(essentials(&app.view()), essentials(&sample().view()));
        let unreadable: Vec<_> = app.history().into_iter().filter(|entry| entry["type"] != "game").collect();
        assert_eq!(unreadable, [json!({ "type": "unreadable", "id": 2, "error": { "type": "damagedFile" } })]);
        assert!(app.call("replay", json!({ "game": 1 }))["review"].is_null());
        assert!(app.call("last_leaderboard", json!({ "period": "allTime" })).is_null());
        assert!(app.run("online")["account"].is_null());
        assert_eq!(fs::read(app.path("players/1/games/2.json")).unwrap(), damaged);
    }
}

#[test]
fn the_files_of_format_1_open_whole() {
    let app = sample();
    let view = app.view();
    assert!(view["recovery"].is_null());
    assert_eq!((&view["name"], &view["points"]), (&json!("សុខា"), &json!(30)));
    assert_eq!((&view["settings"]["language"], &view["settings"]["seating"]), (&json!("km"), &json!("turning")));
    assert_eq!((&view["game"]["mode"]["level"], &view["game"]["plies"]), (&json!("normal"), &json!(2)));
    let modes: Vec<_> = app.history().iter().map(|entry| entry["mode"]["type"].clone()).collect();
    assert_eq!(modes, ["imported", "twoPlayers", "practice", "ranked", "ranked", "ranked"]);
    let replay = app.call("replay", json!({ "game": 1 }));
    assert_eq!(replay["review"].as_array().unwrap().len(), replay["summary"]["plies"]);
    assert_eq!(app.run("formations")[0]["name"], "铁壁");
    assert_eq!(app.call("draft", json!({ "seat": "solo" }))["faults"][0]["rule"], "flagOutsideHeadquarters");
    assert_eq!(app.run("lessons")[0]["done"], true);
    assert_eq!(app.run("standings")[1]["name"], "Guest");

    let online = app.run("online");
    assert_eq!((&online["account"], &online["waiting"]), (&json!("សុខា"), &json!(1)));
    assert_eq!(online["refused"], json!([{ "level": "easy", "reason": "countedForAnother" }]));
    assert_eq!(app.call("last_leaderboard", json!({ "period": "allTime" }))["board"]["own"]["points"], 10);
}
