//! Damaged records: only the bad part is set aside.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::app::{App, essentials};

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
const PLAYER_COPIES: [&str; 2] = ["players/1/player.json", "players/1/spare.json"];

fn damage(path: &Path, damage: Damage) -> Vec<u8> {
    let bytes = damage(fs::read(path).unwrap());
    fs::write(path, &bytes).unwrap();
    bytes
}

/// The first release's rich folder, as this version keeps it.
fn upgraded() -> App {
    let app = App::released();
    app.view();
    app
}

fn belongings(app: &App) -> [Value; 4] {
    ["standings", "formations", "lessons", "history"].map(|command| app.run(command))
}

#[test]
fn a_damaged_copy_is_set_aside_and_the_other_loses_nothing() {
    let original = upgraded();
    for name in ["save", "spare", "players/1/player", "players/1/spare"] {
        for kind in DAMAGES {
            let app = original.relaunched();
            let damaged = damage(&app.path(&format!("{name}.json")), kind);
            assert_eq!(essentials(&app.view()), essentials(&original.view()));
            assert_eq!(fs::read(app.path(&format!("{name}.damaged-1.json"))).unwrap(), damaged);
            assert_eq!(app.relaunched().view()["recovery"], "restored");
            app.run("dismiss_recovery");
            assert!(app.relaunched().view()["recovery"].is_null());
        }
    }
}

#[test]
fn a_spare_that_cannot_be_read_does_not_stop_a_good_save() {
    let original = upgraded();
    for (app, spare) in [(App::released(), "spare"), (upgraded().relaunched(), "players/1/spare")] {
        fs::remove_file(app.path(&format!("{spare}.json"))).unwrap();
        fs::create_dir(app.path(&format!("{spare}.json"))).unwrap();
        assert_eq!(essentials(&app.view()), essentials(&original.view()));
        assert!(app.view()["saveFailure"].is_null());
        assert!(app.path(&format!("{spare}.damaged-1.json")).is_dir());
    }
}

#[test]
fn a_game_that_makes_no_sense_is_all_that_is_lost() {
    let original = upgraded();
    let cases = [
        (original.relaunched(), PLAYER_COPIES, "/game/game/moves", "players/1/player.damaged-1.json"),
        (App::released(), ["save.json", "spare.json"], "/player/game/game/moves", "save.damaged-1.json"),
    ];
    for (app, copies, moves, set_aside) in cases {
        for copy in copies {
            app.rewrite(copy, |data| *data.pointer_mut(moves).unwrap() = json!("a1a12"));
        }
        assert_eq!((&app.view()["recovery"], &app.game()), (&json!("repaired"), &Value::Null));
        assert_eq!(belongings(&app.relaunched()), belongings(&original));
        assert!(fs::read_to_string(app.path(set_aside)).unwrap().contains("a1a12"));
    }
}

#[test]
fn one_bad_formation_leaves_the_others() {
    let app = upgraded().relaunched();
    for copy in PLAYER_COPIES {
        app.rewrite(copy, |player| player["formations"][0]["formation"] = json!("MMMMM"));
    }
    assert_eq!(app.run("formations").as_array().unwrap().len(), 1);
}

fn with_a_deleted_win_and_a_formation() -> App {
    let app = App::new();
    app.call("rename_player", json!({ "name": "Dara" }));
    app.call("save_formation", json!({ "name": "Wall", "formation": "MDRPG/C1E1D/BE1JL/R1B1C/JPEXP/LLXFX" }));
    app.call("delete_game", json!({ "game": app.beat_easy()["id"] }));
    app.beat_easy();
    app
}

#[test]
fn with_both_copies_destroyed_the_points_come_back_from_the_games() {
    let original = with_a_deleted_win_and_a_formation();
    let app = original.relaunched();
    damage(&app.path(PLAYER_COPIES[0]), DAMAGES[1]);
    damage(&app.path(PLAYER_COPIES[1]), DAMAGES[2]);
    let view = app.view();
    assert_eq!((&view["recovery"], &view["ranking"]), (&json!("rebuilt"), &original.view()["ranking"]));
    app.start_two_players();
    app.run("resign");
    assert_eq!(app.history()[1], original.history()[0]);
}

#[test]
fn with_no_checksum_right_the_names_are_kept_and_no_total_is_believed() {
    let original = with_a_deleted_win_and_a_formation();
    let app = original.relaunched();
    for copy in PLAYER_COPIES {
        let text = fs::read_to_string(app.path(copy)).unwrap();
        fs::write(app.path(copy), text.replace(r#""wins": 2"#, r#""wins": 7"#)).unwrap();
    }
    assert_eq!(app.view()["recovery"], "rebuilt");
    assert_eq!(belongings(&app), belongings(&original));
}

#[test]
fn with_the_devices_record_destroyed_every_player_is_still_there() {
    let original = upgraded();
    let app = original.relaunched();
    damage(&app.path("save.json"), DAMAGES[1]);
    damage(&app.path("spare.json"), DAMAGES[2]);
    assert_eq!(belongings(&app), belongings(&original));
}

#[test]
fn damage_to_any_other_record_spoils_nothing_else() {
    let original = upgraded();
    for kind in DAMAGES {
        let app = original.relaunched();
        let damaged = damage(&app.path("players/1/games/3.json"), kind);
        for name in ["players/1/reviews/1", "players/1/board-all-time", "players/1/outbox", "no_backup/session-1"] {
            damage(&app.path(&format!("{name}.json")), kind);
        }
        assert_eq!(essentials(&app.view()), essentials(&original.view()));
        let unreadable: Vec<_> = app.history().into_iter().filter(|entry| entry["type"] != "game").collect();
        assert_eq!(unreadable, [json!({ "type": "unreadable", "id": 3, "error": { "type": "damagedFile" } })]);
        assert!(app.call("replay", json!({ "game": 1 }))["review"].is_null());
        assert!(app.call("last_leaderboard", json!({ "period": "allTime" })).is_null());
        assert_eq!((&app.run("online")["account"], &app.run("online")["waiting"]), (&Value::Null, &json!(4)));
        assert_eq!(fs::read(app.path("players/1/games/3.json")).unwrap(), damaged);
    }
}
