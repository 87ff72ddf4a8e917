use std::path::Path;
use std::process::Command;

/// What the lab prints. It must succeed.
fn lab(folder: &Path, arguments: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_luzhanqi-lab"));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn percent(report: &str) -> f32 {
    report.split('%').next().unwrap().parse().unwrap()
}

#[test]
fn training_repeats_for_a_seed_and_moves_the_weights() {
    let folder = tempfile::tempdir().unwrap();
    for variant in ["hidden", "flip"] {
        let train = |options: &str| {
            lab(folder.path(), &format!("{variant} train weights --games 2 --seed 1 --teaching 1 --nodes 0 {options}"));
            std::fs::read(folder.path().join("weights")).unwrap()
        };
        let trained = train("--batch 300 --reuse 8 --window 200");
        assert!(trained == train("--batch 300 --reuse 8 --window 200") && trained != train("--reuse 0"));
        assert!(lab(folder.path(), &format!("{variant} match nodes:0:weights random --pairs 1")).contains("1 pairs"));
    }
}

#[test]
fn the_baselines_beat_random_play_and_lose_to_expert() {
    for variant in ["hidden", "flip"] {
        let score = |players: &str| percent(&lab(Path::new("."), &format!("{variant} match {players}")));
        assert!(score("baseline random --pairs 5") > 60.0, "{variant}");
        assert!(score("strength:7 baseline --pairs 2") > 60.0, "{variant}");
    }
}
