//! Relaunches, and a store that cannot be used.

use std::fs;

use serde_json::json;

use crate::app::{App, essentials};
use crate::headless::Headless;

#[test]
fn a_first_run_is_no_recovery_and_a_relaunch_has_everything() {
    let app = App::new();
    assert!(app.view()["recovery"].is_null());
    app.beat_easy();
    app.call("change_setting", json!({ "setting": { "language": "km" } }));
    app.start_two_players();
    app.play("c6c7");
    let relaunched = app.relaunched().view();
    assert_eq!(essentials(&relaunched), essentials(&app.view()));
    assert!(relaunched["recovery"].is_null());
}

#[test]
fn a_leaderboard_seen_before_anything_was_saved_is_no_sign_of_a_lost_save() {
    let app = App::new();
    fs::create_dir_all(app.path("players/1")).unwrap();
    fs::copy(App::released().path("players/1/board-week.json"), app.path("players/1/board-week.json")).unwrap();
    assert!(app.view()["recovery"].is_null());
}

#[test]
fn a_record_from_a_newer_version_is_never_overwritten() {
    for name in ["save.json", "players/2/player.json"] {
        let app = App::released();
        let newer = br#"{"version": 99, "whatever": "comes next"}"#;
        fs::write(app.path(name), newer).unwrap();
        let spare = fs::read(app.path("spare.json")).unwrap();
        for command in ["view", "retry_save", "resign"] {
            assert_eq!(app.refusal(command, json!({}))["type"], "newerFile");
        }
        assert_eq!(fs::read(app.path(name)).unwrap(), newer);
        assert_eq!(fs::read(app.path("spare.json")).unwrap(), spare);
        assert!(app.path("players/1/wins/5.json").exists());
    }
}

#[test]
fn a_save_that_cannot_be_read_is_not_taken_for_a_first_run() {
    let app = App::released();
    fs::rename(app.path("save.json"), app.path("elsewhere")).unwrap();
    fs::create_dir(app.path("save.json")).unwrap();
    assert_eq!(app.refusal("view", json!({}))["type"], "disk");
    fs::remove_dir(app.path("save.json")).unwrap();
    fs::rename(app.path("elsewhere"), app.path("save.json")).unwrap();
    assert_eq!(essentials(&app.view()), essentials(&App::released().view()));
}

#[test]
fn a_game_that_could_not_reach_the_history_gets_there_at_the_next_launch() {
    let app = App::new();
    app.start_two_players();
    fs::write(app.path("players/1/games"), "in the way").unwrap();
    assert!(app.run("resign")["saveFailure"].is_string());
    let app = app.relaunched();
    fs::remove_file(app.path("players/1/games")).unwrap();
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

#[cfg(target_os = "linux")]
mod on_a_full_disk {
    use super::*;

    /// Until what it returns is called, a record cannot be written.
    fn fill(app: &App, record: &str) -> impl FnOnce() + use<> {
        let temporary = app.path(&format!("{record}.tmp"));
        fs::create_dir_all(temporary.parent().unwrap()).unwrap();
        std::os::unix::fs::symlink("/dev/full", &temporary).unwrap();
        move || fs::remove_file(temporary).unwrap()
    }

    #[test]
    fn a_win_is_shown_as_unsaved_and_kept_once_there_is_room() {
        let app = App::new();
        let last_move = app.nearly_beat_easy();
        let make_room = fill(&app, "players/1/player");
        app.play(&last_move);
        assert!(app.run("retry_save")["saveFailure"].as_str().unwrap().contains("No space"));
        assert_eq!([&app.view()["points"], &app.history()[0]["points"]], [10, 10]);
        let untouched = app.relaunched().view();
        assert_eq!((&untouched["points"], &untouched["game"]["outcome"]), (&json!(0), &json!(null)));

        make_room();
        assert!(app.run("retry_save")["saveFailure"].is_null());
        let app = app.relaunched();
        assert_eq!([&app.view()["points"], &app.history()[0]["points"]], [10, 10]);
    }

    #[test]
    fn a_review_is_shown_and_kept_once_there_is_room() {
        let app = App::released();
        let make_room = fill(&app, "players/1/reviews/10");
        let review = app.call("review_game", json!({ "game": 10 }));
        assert_eq!(app.call("replay", json!({ "game": 10 }))["review"], review);
        make_room();
        app.run("retry_save");
        assert_eq!(app.relaunched().call("replay", json!({ "game": 10 }))["review"], review);
    }

    #[test]
    fn the_first_releases_folder_opens_and_stays_whole() {
        for record in ["save", "players/1/player", "players/1/deleted/7", "players/1/outbox"] {
            let app = App::released();
            let _never_any_room = fill(&app, record);
            assert!(app.view()["saveFailure"].is_string(), "{record}");
            for app in [&app, &app.relaunched()] {
                assert_eq!(essentials(&app.view()), essentials(&App::released().view()), "{record}");
                assert_eq!(app.run("online"), App::released().run("online"), "{record}");
            }
        }
    }
}
