use std::path::Path;
use std::process::Command;

fn main() {
    // `cargo install --git` starts from a bare checkout, and the screens must exist to be embedded.
    if std::env::var_os("CARGO_FEATURE_CUSTOM_PROTOCOL").is_some() && !Path::new("ui/dist/index.html").exists() {
        npm(&["ci"]);
        npm(&["run", "build:ui"]);
    }
    println!("cargo:rerun-if-changed=ui/dist");
    tauri_build::build();
}

fn npm(arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program).args(arguments).status().expect("building the screens needs Node.js and npm");
    assert!(status.success(), "`npm {}` failed", arguments.join(" "));
}
