use std::fs;
use std::path::Path;
use std::process::Command;

use luzhanqi_rules::Preset;
use luzhanqi_rules::formats::write_jql;

/// What the command prints, or its complaint.
fn run(command: &str, path: &Path) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_luzhanqi-cli")).arg(command).arg(path).output().unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        other => panic!("exited with {other:?}"),
    }
}

fn formation_in(path: &Path) -> Result<String, String> {
    run("formation", path)
}

#[test]
fn prints_the_game_or_what_is_wrong() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("game.txt");
    let start = "[Position \"1f3/1E3/5/5/5/4l/5/5/5/5/5/1F3 b\"]";
    fs::write(&path, format!("{start} Moves: 1) e7e6 2) b11b12")).unwrap();
    let record = format!("[Luzhanqi \"1\"]\n{start}\n[Result \"1-0\"]\n\n1... e7e6\n2. b11b12\n1-0\n");
    assert_eq!(run("game", &path), Ok(record));

    fs::write(&path, format!("{start} 1... e7e6 3. b11b12")).unwrap();
    assert_eq!(run("game", &path).unwrap_err(), "error: Red's move 2 is missing or is not a move such as a6a7\n");
}

#[test]
fn prints_the_formation_or_what_is_wrong() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("formation.txt");
    let formation = Preset::IronWall.formation();
    fs::write(&path, write_jql(&formation)).unwrap();
    assert_eq!(formation_in(&path), Ok(format!("{formation}\n")));

    fs::write(&path, formation.to_string().replace('G', "M")).unwrap();
    assert_eq!(formation_in(&path).unwrap_err(), "error: 1 marshal too many; 1 general missing\n");

    fs::remove_file(&path).unwrap();
    assert!(formation_in(&path).unwrap_err().starts_with("error: cannot read"));
}

#[test]
#[cfg(unix)]
fn an_endless_file_is_refused() {
    assert_eq!(formation_in(Path::new("/dev/zero")).unwrap_err(), "error: the input is larger than 1 MB\n");
}
