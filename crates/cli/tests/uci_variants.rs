mod uci_common;

use std::sync::atomic::AtomicBool;

use luzhanqi_engine::{Strength, flip, hidden};
use luzhanqi_rules::flip::{FlagRule, Game};
use luzhanqi_rules::hidden::Knowledge;
use luzhanqi_rules::{Level, Preset, Side};
use uci_common::answer;

const HIDDEN: &str = "position hidden r DPRLG/J1E1M/BC1ED/R1B1C/PXEJP/XFXLL";
/// Red's engineer has cleared Black's mines. It and a bomb stand next to the flag on d6.
const FLAG_OPEN: &str = "position flip moves a7:E a6:x a7a6 b6:x a6b6 c6:x b6c6 d6:f e6:B a12:p";

#[test]
fn levels_and_formations_are_those_of_the_app() {
    let go_on = &AtomicBool::new(false);
    let knowledge = Knowledge::new(Side::Red, &Preset::IronWall.formation());
    let game = Game::replay(FlagRule::AnyPiece, ["c6:M".parse().unwrap()]).unwrap();
    for (level, seed) in Level::ALL.into_iter().zip([1, 22, u64::MAX]) {
        let formation = hidden::Player::embedded().choose_formation(seed);
        let mv = hidden::Player::embedded().choose_move(&knowledge, Strength::of(level), seed, go_on).unwrap();
        let action = flip::Player::embedded().choose_move(&game, Strength::of(level), seed, go_on).unwrap();
        let options = format!("setoption name Level value {level:?}\nsetoption name Seed value {seed}");
        let text = answer(format!("{options}\ngo formation\n{HIDDEN}\ngo\nposition flip moves c6:M\ngo\n"));
        assert_eq!(text, format!("formation {formation}\nbestmove {mv}\nbestmove {action}\n"));
    }
}

#[test]
fn the_levels_play_the_pinned_moves() {
    assert!(answer(include_str!("uci_variants.in")).lines().eq(include_str!("uci_variants.out").lines()));
}

#[test]
fn every_search_ends_with_one_move() {
    for position in [HIDDEN, "position flip"] {
        for go in [
            "go nodes 3000",
            "go depth 1",
            "go depth 4",
            "go movetime 1",
            "go wtime 40 btime 900000",
            "go infinite\nstop",
        ] {
            let text = answer(format!("{position}\n{go}\n"));
            let (info, best) = text.trim().split_once("\nbestmove ").unwrap();
            assert!(info.starts_with("info depth ") && info.ends_with(&format!(" pv {best}")), "{text}");
        }
    }
}

#[test]
fn the_flag_rule_decides_what_is_legal() {
    for (rule, takes) in [("AnyPiece", true), ("Engineer", false), ("LowestRank", false)] {
        let text = answer(format!("setoption name FlagRule value {rule}\n{FLAG_OPEN}\ngo perft 1\n"));
        assert!(text.contains("c6d6: 1") && text.contains("a1: 1"), "{text}");
        assert_eq!(text.contains("e6d6: 1"), takes);
    }
}

#[test]
fn a_seat_with_no_move_says_so() {
    for position in [format!("{FLAG_OPEN} c6d6"), format!("{HIDDEN} moves a6a7<")] {
        assert_eq!(answer(format!("{position}\ngo\ngo perft 1\n")), "bestmove (none)\nNodes searched: 0\n");
    }
}

#[test]
fn bad_input_names_its_fault_and_changes_nothing() {
    for (line, fault) in [
        (format!("{HIDDEN} moves a6a7"), "ply 1, a6a7, is impossible"),
        (format!("{HIDDEN} moves e6e7< a7a6> b6a6>"), "no army could"),
        (format!("{HIDDEN} moves a6a7!"), "not a move such as"),
        ("position hidden r".into(), "hidden r|b FORMATION"),
        ("position flip moves c6:M a7:M".into(), "no such piece is still face down"),
        ("position flip moves c6".into(), "a flip such as c6:M"),
        ("go perft 2".into(), "takes only 1"),
        ("setoption name FlagRule value Bomb".into(), "AnyPiece, Engineer or LowestRank"),
        ("setoption name FlipFile value Cargo.toml".into(), "not the weights"),
    ] {
        let text = answer(format!("position flip\n{line}\ngo perft 1\n"));
        assert!(text.starts_with("info string error: ") && text.contains(fault), "{text}");
        assert!(text.ends_with("Nodes searched: 50\n"), "{text}");
    }
}
