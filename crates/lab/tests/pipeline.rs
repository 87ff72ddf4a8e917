use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use luzhanqi_engine::network::Network;

fn lab(folder: &Path, arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_luzhanqi-lab")).current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

#[test]
fn interrupted_self_play_resumes_to_the_same_games() {
    let folder = tempfile::tempdir().unwrap();
    let (path, command) = (folder.path().join("games"), "selfplay games --games 6 --seed 1 --nodes 100");
    assert!(lab(folder.path(), command).status.success());
    let whole = fs::read_to_string(&path).unwrap();
    assert_eq!(whole.lines().count(), 6);

    fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    assert!(lab(folder.path(), command).status.success());
    assert_eq!(fs::read_to_string(&path).unwrap(), whole);
}

#[test]
fn training_from_nothing_learns_who_is_ahead() {
    let folder = tempfile::tempdir().unwrap();
    assert!(lab(folder.path(), "selfplay games --games 150 --seed 1 --bootstrap").status.success());
    assert!(lab(folder.path(), "train games --output network --epochs 5").status.success());
    let network = Network::from_bytes(&fs::read(folder.path().join("network")).unwrap()).unwrap();
    let score =
        |turn| network.score(&format!("xfxl1/1x3/5/2l2/5/5/5/1M1G1/2D2/1R1D1/3X1/1LXFX {turn}").parse().unwrap());
    assert!(score('r').0 > 100 && score('b').0 < -100, "{:?} {:?}", score('r'), score('b'));
}

#[test]
fn a_damaged_game_is_refused_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games"), "\nnonsense\n").unwrap();
    let output = lab(folder.path(), "train games --output network");
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("games, line 2"));
}
