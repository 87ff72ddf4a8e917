use std::process::Command;

/// Recorded games are replayed against the levels, so whoever changes these moves must raise the engine's `VERSION`.
#[test]
fn the_signature_the_formations_and_the_levels_moves_are_pinned() {
    let output = Command::new(env!("CARGO_BIN_EXE_luzhanqi-cli")).arg("bench").output().unwrap();
    let (printed, pinned) = (String::from_utf8(output.stdout).unwrap(), include_str!("bench.out"));
    assert_eq!(printed.lines().collect::<Vec<_>>(), pinned.lines().collect::<Vec<_>>());
}
