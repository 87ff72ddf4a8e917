//! One file that carries every player to another device.

use std::fs;
use std::io::{Read, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::app::App;

fn back_up(app: &App) -> Value {
    app.call("back_up", json!({ "date": "2027-01-02" }))
}

fn restore(app: &App, file: &Value) -> Value {
    app.call("restore", json!({ "file": file }))["restored"].take()
}

fn bytes_of(file: &Value) -> Vec<u8> {
    BASE64_STANDARD.decode(file["bytes"].as_str().unwrap()).unwrap()
}

fn text_of(file: &Value) -> String {
    let mut text = String::new();
    GzDecoder::new(&bytes_of(file)[..]).read_to_string(&mut text).unwrap();
    text
}

fn packed(text: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(text).unwrap();
    packer.finish().unwrap()
}

/// All that each player can see, but for the numbers of games.
fn everything(app: &App) -> Vec<Value> {
    let app = app.relaunched();
    let mut seen = vec![app.view()["settings"].take(), app.view()["name"].take()];
    for standing in app.run("standings").as_array().unwrap() {
        app.headless.invoke("switch_player", json!({ "player": standing["player"] })).ok();
        seen.extend(["name", "ranking"].map(|key| app.view()[key].take()));
        seen.push(if app.game()["outcome"].is_null() { app.game()["board"].take() } else { Value::Null });
        seen.extend(["formations", "lessons"].map(|command| app.run(command)));
        seen.push(app.call("puzzles", json!({ "day": 0 })));
        seen.push(app.call("draft", json!({ "owner": "solo" })));
        for entry in app.history() {
            let mut replay = app.call("replay", json!({ "game": entry["id"] }));
            replay["summary"]["id"].take();
            seen.push(replay);
        }
    }
    seen
}

#[test]
fn a_new_device_gets_everything_but_the_token_and_a_second_restore_changes_nothing() {
    let old = App::released();
    let file = back_up(&old);
    let session = fs::read_to_string(old.path("no_backup/session-1.json")).unwrap();
    let token = serde_json::from_str::<Value>(&session).unwrap()["data"]["token"].take();
    assert!(!text_of(&file).contains(token.as_str().unwrap()));

    let new = App::new();
    assert_eq!(restore(&new, &file), json!({ "players": 2, "games": 11 }));
    assert_eq!(everything(&new), everything(&old));
    assert_eq!((&new.run("online")["account"], &new.run("online")["waiting"]), (&Value::Null, &json!(5)));
    for app in [&new, &old] {
        let before = (text_of(&back_up(app)), app.game());
        assert_eq!(restore(app, &file), json!({ "players": 0, "games": 0 }));
        assert_eq!((text_of(&back_up(app)), app.game()), before);
    }
}

#[test]
fn two_devices_that_have_both_been_played_on_end_with_the_same_points() {
    let phone = App::new();
    phone.beat_easy();
    let tablet = App::new();
    restore(&tablet, &back_up(&phone));
    // A shared game tells the player under any name.
    tablet.call("rename_player", json!({ "name": "Dara" }));
    phone.call("rename_player", json!({ "name": "Sokha" }));
    for (app, formation) in
        [(&phone, "MDRPG/C1E1D/BE1JL/R1B1C/JPEXP/LLXFX"), (&tablet, "GPRDM/D1E1C/LJ1EB/C1B1R/PXEPJ/XFXLL")]
    {
        app.call("delete_game", json!({ "game": app.beat_easy()["id"] }));
        app.call("save_formation", json!({ "name": "Wall", "formation": formation }));
    }
    for _ in 0..2 {
        restore(&phone, &back_up(&tablet));
    }
    assert_eq!((&phone.view()["name"], &phone.view()["points"]), (&json!("Sokha"), &json!(30)));
    let names: Vec<_> = phone.run("formations").as_array().unwrap().iter().map(|saved| saved["name"].clone()).collect();
    assert_eq!(names, ["Wall", "Wall 2"]);
    assert_eq!(restore(&tablet, &back_up(&phone))["players"], 0);
    assert_eq!(tablet.relaunched().view()["points"], 30);
}

#[test]
fn someone_elses_backup_adds_players_and_leaves_the_device_as_it_is() {
    let app = App::new();
    app.call("rename_player", json!({ "name": "Ming" }));
    let before = app.view();
    assert_eq!(restore(&app, &back_up(&App::released()))["players"], 3);
    for key in ["player", "name", "points", "settings", "server"] {
        assert_eq!(app.view()[key], before[key], "{key}");
    }
}

#[test]
fn a_game_in_progress_is_carried_on_or_kept_but_never_won_twice() {
    let phone = App::new();
    let last_move = phone.nearly_beat_easy();
    let midway = back_up(&phone);
    let [idle, busy] = [App::new(), App::new()];
    let own_game = busy.start_two_players();
    for app in [&idle, &busy, &busy] {
        restore(app, &midway);
    }
    assert_eq!(idle.game()["board"], phone.game()["board"]);
    assert_eq!(busy.game()["board"], own_game["board"]);
    assert_eq!(busy.history().len(), phone.history().len() + 1);
    restore(&phone, &back_up(&busy));
    assert_eq!(phone.game()["board"], idle.game()["board"]);

    phone.play(&last_move);
    restore(&phone, &midway);
    restore(&idle, &back_up(&phone));
    for app in [&phone, &idle] {
        assert_eq!((&app.view()["points"], app.game()["actions"]["move"] == true), (&json!(10), false));
    }
}

#[test]
fn a_damaged_game_is_mended_and_not_counted_again() {
    let app = App::released();
    let file = back_up(&app);
    fs::write(app.path("players/1/games/5.json"), "").unwrap();
    assert_eq!(restore(&app, &file)["games"], 1);
    assert_eq!(everything(&app), everything(&App::released()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_restore_that_fills_the_disk_can_be_finished() {
    let file = back_up(&App::released());
    let app = App::new();
    fs::create_dir_all(app.path("players/1/games")).unwrap();
    std::os::unix::fs::symlink("/dev/full", app.path("players/1/games/4.tmp")).unwrap();
    assert_eq!(app.refusal("restore", json!({ "file": file }))["type"], "disk");
    let app = app.relaunched();
    restore(&app, &file);
    assert_eq!(everything(&app), everything(&App::released()));
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let file = back_up(&App::released());
    let bytes = bytes_of(&file);
    let text = text_of(&file);
    let edited = |from: &str, to: &str| packed(text.replacen(from, to, 1).as_bytes());
    let mut flipped = bytes.clone();
    flipped[bytes.len() / 2] ^= 1;
    let cases = [
        (Vec::new(), "notABackup"),
        (b"[Luzhanqi \"1\"]".to_vec(), "notABackup"),
        (packed(b"some other archive"), "notABackup"),
        (bytes[..bytes.len() - 1].to_vec(), "damaged"),
        (flipped, "damaged"),
        (edited("\"wins\":3", "\"wins\":9"), "damaged"),
        (packed(b"Luzhanqi backup 1\n"), "damaged"),
        (edited("backup 1", "backup 2"), "newer"),
        (edited("\"version\":1", "\"version\":9"), "newer"),
        (packed(&[b"Luzhanqi backup 1\n", &[b' '; 9 << 20][..]].concat()), "tooLarge"),
    ];
    let app = App::new();
    let before = text_of(&back_up(&app));
    for (index, (bytes, cause)) in cases.into_iter().enumerate() {
        let refusal = app.refusal("restore", json!({ "file": { "name": "", "bytes": BASE64_STANDARD.encode(bytes) } }));
        assert_eq!(refusal, json!({ "type": "backup", "cause": cause }), "case {index}");
    }
    assert_eq!(text_of(&back_up(&app)), before);
}
