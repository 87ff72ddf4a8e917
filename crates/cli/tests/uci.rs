mod uci_common;

use std::sync::atomic::AtomicBool;

use luzhanqi_engine::{Strength, choose_move};
use luzhanqi_rules::{Game, Level, Position};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use uci_common::answer;

const OPENING: &str = "xfxll/pxepj/c1b1r/lj1eb/d1e1c/gprdm/MDRPG/C1E1D/BE1JL/R1B1C/JPEXP/LLXFX r";

#[test]
fn it_introduces_itself() {
    assert!(answer("uci\r\nisready\r\n").ends_with("uciok\nreadyok\n"));
}

#[test]
fn a_bounded_search_is_finished_at_the_end_of_the_input() {
    let text = answer(format!("position fen {OPENING} moves c6c7\nsetoption name MultiPV value 2\ngo depth 6"));
    let lines: Vec<_> = text.lines().rev().collect();
    assert!(lines[2].starts_with("info depth 6 multipv 1 score cp ") && lines[1].contains(" multipv 2 "), "{text}");
    assert!(lines[2].contains(&lines[0].replace("bestmove", " pv")), "{text}");
}

#[test]
fn an_endless_search_ends_at_stop_at_quit_or_with_the_input() {
    for ending in ["stop\n", "quit\ngo infinite\n", ""] {
        let text = answer(format!("go infinite\nisready\n{ending}"));
        assert_eq!((text.matches("readyok").count(), text.matches("bestmove").count()), (1, 1), "{text}");
    }
    assert!(answer("go perft 20\nstop\n").contains("stopped"));
}

#[test]
fn a_match_runner_is_understood() {
    let text = answer("position startpos moves c6c7\ngo wtime 600000 btime -3 winc 0 binc 0 movestogo 40\n");
    assert!(text.starts_with("info depth ") && text.contains("\nbestmove "), "{text}");
    assert_eq!(answer("position startpos\ngo perft 2\n"), answer("go perft 2\n"));
}

#[test]
fn perft_lists_each_move() {
    let text = answer(format!("position fen {OPENING}\ngo perft 3\n"));
    assert_eq!((text.lines().count(), text.lines().last()), (35, Some("Nodes searched: 36189")));
}

#[test]
fn a_win_is_announced_and_a_finished_game_has_no_move() {
    let position = "position fen xfxl1/1P3/5/2m2/5/5/5/5/5/5/3X1/1LXFX r";
    assert!(answer(format!("{position}\ngo nodes 100\n")).contains("score mate 1 "));
    let text = answer(format!("{position} moves b11b12\ngo\ngo infinite\ngo perft 2\n"));
    assert_eq!(text, "bestmove (none)\nbestmove (none)\nNodes searched: 0\n");
}

#[test]
fn a_level_plays_as_it_does_in_the_app() {
    let game = Game::from(OPENING.parse::<Position>().unwrap());
    for (level, seed) in Level::ALL.into_iter().zip([1, 22, u64::MAX]) {
        let options = format!("setoption name Level value {level:?}\nsetoption name Seed value {seed}");
        let mv = choose_move(&game, Strength::of(level), seed, &AtomicBool::new(false)).unwrap();
        assert_eq!(answer(format!("{options}\nposition fen {OPENING}\ngo\n")), format!("bestmove {mv}\n"));
    }
}

#[test]
fn bad_input_names_its_fault_and_changes_nothing() {
    let cases = [
        (format!("position fen {OPENING} moves c6c7 a1a2"), "ply 2, a1a2, is illegal"),
        ("position fen 5/5 r".into(), "expected 12 rows"),
        ("position start".into(), "position fen"),
        ("go depth many".into(), "depth takes a number"),
        ("go perft 0".into(), "from 1 to 20"),
        ("setoption name Hash value 99999999".into(), "from 1 to 1024"),
        ("setoption name Level value Hard".into(), "Easy, Normal, Expert or Full"),
        ("setoption name Ponder value true".into(), "no option named 'Ponder'"),
        (format!("setoption name EvalFile value {}", file!().replace("crates/cli/", "")), "takes exactly"),
        ("x".repeat(2 << 20), "longer than"),
    ];
    for (line, fault) in cases {
        let text = answer(format!("position fen {OPENING}\n{line}\ngo perft 2\n"));
        assert!(text.starts_with("info string error: ") && text.contains(fault), "{text}");
        assert!(text.ends_with("Nodes searched: 1159\n"), "{text}");
    }
}

#[test]
fn mangled_commands_never_break_it() {
    let position = format!("position fen {OPENING} moves c6c7 e7e6");
    let commands = [&position, "go nodes 90", "go perft 2", "go movetime 1 depth 2", "setoption name MultiPV value 3"];
    let (mut rng, mut input) = (Pcg64::seed_from_u64(1), Vec::new());
    for _ in 0..3000 {
        let mut line = commands.choose(&mut rng).unwrap().as_bytes().to_vec();
        for _ in 0..rng.random_range(0..3) {
            let place = rng.random_range(0..line.len());
            line[place] = *[rng.random(), *b" /-019MmFfXx".choose(&mut rng).unwrap()].choose(&mut rng).unwrap();
        }
        input.extend([&line[..], b"\nstop\n"].concat());
    }
    input.extend(format!("position fen {OPENING}\ngo perft 2\n").bytes());
    assert!(answer(input).ends_with("Nodes searched: 1159\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn changing_the_threads_never_holds_two_hash_tables() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    let mut command = Command::new(env!("CARGO_BIN_EXE_luzhanqi-cli"));
    let mut engine = command.arg("uci").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let options = "setoption name Hash value 256\nsetoption name Threads value 2\nisready\n";
    engine.stdin.as_mut().unwrap().write_all(options.as_bytes()).unwrap();
    let ready = BufReader::new(engine.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(ready, "readyok");

    let status = std::fs::read_to_string(format!("/proc/{}/status", engine.id())).unwrap();
    engine.wait().unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    let megabytes = peak.trim_end_matches("kB").trim().parse::<u32>().unwrap() / 1024;
    assert!((256..384).contains(&megabytes), "{megabytes} MB");
}
