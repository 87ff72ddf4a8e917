use std::path::Path;
use std::process::Command;

use luzhanqi_online::ServerAddress;

fn main() {
    check_default_server();
    // `cargo install --git` starts from a bare checkout, and the screens must exist to be embedded.
    if std::env::var_os("CARGO_FEATURE_CUSTOM_PROTOCOL").is_some() && !Path::new("ui/dist/index.html").exists() {
        npm(&["ci"]);
        npm(&["run", "build:ui"]);
    }
    println!("cargo:rerun-if-changed=ui/dist");
    tauri_build::build();
}

/// A mistyped address would otherwise ship as an app with no leaderboard.
fn check_default_server() {
    println!("cargo:rerun-if-env-changed=LUZHANQI_SERVER");
    let address = std::env::var("LUZHANQI_SERVER").unwrap_or_default();
    if !address.is_empty()
        && let Err(error) = address.parse::<ServerAddress>()
    {
        println!("cargo::error=LUZHANQI_SERVER is refused: {error}");
    }
}

fn npm(arguments: &[&str]) {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status = Command::new(program).args(arguments).status().expect("building the screens needs Node.js and npm");
    assert!(status.success(), "`npm {}` failed", arguments.join(" "));
}
