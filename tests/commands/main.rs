//! The app through its commands, on the real store and the real engine.

mod app;
mod backups;
mod damage;
mod formations;
#[path = "../../src-tauri/headless.rs"]
mod headless;
mod history;
mod learning;
mod old_copies;
mod players;
mod playing;
mod random_commands;
mod released;
mod saving;
mod thinking;

#[test]
fn the_pages_bindings_are_current() {
    let written = include_str!("../../ui/src/generated/backend.ts");
    assert!(written == luzhanqi_app::typescript(), "run `npm run bindings`");
}

#[test]
fn the_page_has_no_access_to_the_store_or_to_files() {
    let app = app::App::new();
    for command in ["plugin:store|load", "plugin:fs|read_file", "plugin:dialog|open", "plugin:event|listen"] {
        let refusal = app.refusal(command, serde_json::json!({ "path": "save.json" }));
        assert!(refusal.as_str().unwrap().contains("not allowed"), "{command}: {refusal}");
    }
}
