use serde_json::{Value, json};

use crate::app::App;

const FORMATION: &str = "MDRPG/C1E1D/BE1JL/R1B1C/JPEXP/LLXFX";

fn edit(app: &App, owner: &str, edit: Value) -> Value {
    app.call("edit_draft", json!({ "owner": owner, "edit": edit }))["draft"].take()
}

fn swap(app: &App, first: &str, second: &str) -> Value {
    edit(app, "solo", json!({ "type": "swap", "first": first, "second": second }))
}

#[test]
fn a_half_made_formation_is_kept_and_starts_no_game() {
    let app = App::new();
    edit(&app, "solo", json!({ "type": "load", "formation": FORMATION }));
    let draft = swap(&app, "a4", "c6");
    assert_eq!(draft["faults"], json!([{ "rule": "bombInFrontRow", "station": "c6" }]));

    let app = app.relaunched();
    assert_eq!(app.call("draft", json!({ "owner": "solo" })), draft);
    let start = json!({ "game": { "type": "ranked", "level": "easy", "army": "red" }, "replace": true });
    assert_eq!(app.refusal("start_game", start), json!({ "type": "illegalFormation", "faults": draft["faults"] }));
    assert!(app.game().is_null());
}

#[test]
fn editing_a_preset_changes_neither_it_nor_a_game_nor_anothers() {
    let app = App::new();
    let preset = json!({ "type": "preset", "preset": "railRaid" });
    let (original, others) = (edit(&app, "solo", preset.clone()), app.call("draft", json!({ "owner": "black" })));
    let game = app.start_ranked("easy", "red");
    assert!(game["board"]["position"].as_str().unwrap().contains(original["setup"].as_str().unwrap()));

    assert!(swap(&app, "a6", "a1")["preset"].is_null());
    assert_eq!(app.game(), game);
    assert_eq!(app.call("draft", json!({ "owner": "black" })), others);
    assert_eq!(edit(&app, "solo", preset), original);
}

#[test]
fn formations_are_saved_by_name_mirrored_and_deleted() {
    let app = App::new();
    let named = |name: &str| json!({ "name": name, "formation": FORMATION });
    app.call("save_formation", named(" <b>ខ្មែរ</b> "));
    assert_eq!(app.refusal("save_formation", named("<b>ខ្មែរ</b>"))["type"], "nameTaken");
    for invisible in [" ", "\u{200b}\u{200b}", "\u{3164}", "\u{2800}", "\u{202e}\n"] {
        assert_eq!(app.refusal("save_formation", named(invisible))["type"], "badFormationName");
    }
    assert_eq!(app.refusal("save_formation", named("<b>ខ្មែរ</b>\u{200b}"))["type"], "nameTaken");

    let app = app.relaunched();
    let saved = &app.run("formations")[0];
    edit(&app, "red", json!({ "type": "load", "formation": saved["formation"]["setup"] }));
    assert_eq!(edit(&app, "red", json!({ "type": "mirror" }))["setup"], "GPRDM/D1E1C/LJ1EB/C1B1R/PXEPJ/XFXLL");
    app.call("delete_formation", json!({ "name": saved["name"] }));
    assert_eq!(app.run("formations"), json!([]));
}

#[test]
fn both_exports_import_again_and_a_failed_import_changes_nothing() {
    let app = App::new();
    let export = json!({ "export": { "type": "formation", "formation": FORMATION, "name": "../Wall: 2" } });
    let draft = swap(&app, "a4", "c6");
    let text = json!({ "text": app.call("export_text", export.clone()) });
    let file = json!({ "file": app.call("export_file", export) });
    let mirrored = json!({ "text": "GPRDM/D1E1C/LJ1EB/C1B1R/PXEPJ/XFXLL" });
    for source in [&text, &file, &text, &mirrored] {
        app.call("import_formation", json!({ "source": source, "name": "Imported" }));
    }
    let list = app.run("formations");
    let names: Vec<_> = list.as_array().unwrap().iter().map(|saved| &saved["name"]).collect();
    assert_eq!(names, ["Imported 2", "Wall 2", "Imported"]);
    assert_eq!([&list[1]["formation"]["setup"], &list[2]["formation"]["setup"]], [FORMATION; 2]);
    assert_eq!(app.call("draft", json!({ "owner": "solo" })), draft);

    let before = app.view();
    let two_marshals = json!({ "source": { "text": FORMATION.replace('G', "M") }, "name": "Imported" });
    assert_eq!(app.refusal("import_formation", two_marshals)["cause"]["faults"][0]["kind"], "marshal");
    let huge = json!({ "source": { "text": " ".repeat(2 << 20) } });
    assert_eq!(app.refusal("import_game", huge)["cause"]["type"], "tooLarge");
    assert_eq!((app.view(), app.history()), (before, Vec::new()));
}

#[test]
fn formations_with_no_name_export_to_different_files() {
    let app = App::new();
    let file_name = |formation| {
        app.call("export_file", json!({ "export": { "type": "formation", "formation": formation } }))["name"].take()
    };
    assert_ne!(file_name(FORMATION), file_name("GPRDM/D1E1C/LJ1EB/C1B1R/PXEPJ/XFXLL"));
}

#[test]
fn reds_formation_is_a_secret_from_the_handover_until_the_game_starts() {
    let app = App::new();
    let red = json!({ "owner": "red" });
    let preset = app.call("draft", red.clone());
    edit(&app, "red", json!({ "type": "load", "formation": FORMATION }));
    app.run("hand_over");
    app.start_ranked("easy", "red");

    let app = app.relaunched();
    assert_eq!(app.view()["isHandedOver"], true);
    assert_eq!(app.refusal("draft", red.clone())["type"], "handedOver");
    assert_eq!(
        app.refusal("edit_draft", json!({ "owner": "red", "edit": { "type": "mirror" } }))["type"],
        "handedOver"
    );

    let peeking = app.relaunched();
    peeking.run("arrange_anew");
    assert_eq!(peeking.call("draft", red.clone()), preset);

    let game = app.start(json!({ "type": "twoPlayers" }));
    assert!(game["board"]["position"].as_str().unwrap().contains(FORMATION));
    assert_eq!(app.call("draft", red)["setup"], FORMATION);
}
