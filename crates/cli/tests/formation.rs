use std::fs;
use std::path::Path;
use std::process::Command;

use luzhanqi_rules::Preset;
use luzhanqi_rules::formats::write_jql;

/// What the command prints, or its complaint.
fn formation_in(path: &Path) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_luzhanqi-cli")).arg("formation").arg(path).output().unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        other => panic!("exited with {other:?}"),
    }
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
