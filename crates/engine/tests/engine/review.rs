use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use luzhanqi_engine::review::{Note, Reason, Slip, is_good_move, review, review_with};
use luzhanqi_rules::{Fight, Game, Kind, Move};

use crate::common::random_game;

fn notes(game: &Game, threads: usize) -> Vec<Note> {
    let notes = Mutex::new(Vec::new());
    review_with(3_000, game, threads, &AtomicBool::new(false), |note| notes.lock().unwrap().push(note));
    let mut notes = notes.into_inner().unwrap();
    notes.sort_by_key(|note| note.ply);
    notes
}

fn note_on(position: &str, mv: &str) -> Note {
    notes(&Game::replay(position.parse().unwrap(), [mv.parse().unwrap()]).unwrap(), 1).remove(0)
}

const OPENING: &str = "xfxll/pxepj/c1b1r/lj1eb/d1e1c/gprdm/MDRPG/C1E1D/BE1JL/R1B1C/JPEXP/LLXFX r";

#[test]
fn each_reason_is_given_where_it_holds() {
    let e7 = "e7".parse().unwrap();
    let cases = [
        (OPENING, "e6e7", Reason::LosingAttack { kind: Kind::General, against: Kind::Marshal }),
        (
            "xfxl1/1x3/1d1r1/5/5/4m/5/1M1G1/2C2/1D3/3X1/1LXFX r",
            "d5e6",
            Reason::LeavesPiece { kind: Kind::General, to: Kind::Marshal, on: e7 },
        ),
        (
            "xfxl1/1x3/1d1r1/2d2/5/4g/5/5/2C2/1D2M/3X1/1LXFX r",
            "c4b5",
            Reason::MissesCapture { kind: Kind::General, on: e7 },
        ),
        ("xfxl1/4P/5/1m1g1/5/5/5/5/2C2/5/3X1/1LXFX r", "c4b5", Reason::MissesWin { moves: 2 }),
        ("xfxl1/1x3/5/5/5/5/5/1M1G1/5/2D2/p4/1LXFX r", "b5a6", Reason::AllowsWin { moves: 2 }),
    ];
    for (position, mv, reason) in cases {
        let note = note_on(position, mv);
        assert_eq!(note.reason, Some(reason), "{note:?}");
        assert!(note.chance_after < note.chance_before && note.better.is_some());
    }
}

#[test]
fn every_move_gets_one_true_note_however_many_threads() {
    let mut blunders = 0;
    for seed in 0..12 {
        let game = random_game(seed, 60);
        let all = notes(&game, 1);
        assert_eq!(all, notes(&game, 3));
        assert!(all.iter().map(|note| note.ply as usize).eq(0..game.moves().len()));
        for ((note, position), &mv) in all.iter().zip(game.positions()).zip(game.moves()) {
            blunders += usize::from(note.slip == Some(Slip::Blunder));
            assert_eq!(
                note.slip.is_some(),
                note.better.is_some_and(|better| better != mv && position.check(better).is_ok())
            );
            if let Some(Reason::LeavesPiece { kind, to, on }) = note.reason {
                let after = position.after_legal(mv);
                let mut targets = after.destinations(on).unwrap();
                assert!(after.kind_at(on) == Some(to) && targets.any(|target| after.kind_at(target) == Some(kind)));
                assert_ne!(Fight::between(to, kind), Fight::DefenderWins);
            }
        }
    }
    assert!(blunders > 5, "{blunders}");
}

#[test]
fn a_stopped_review_says_nothing() {
    review(&random_game(2, 50), 2, &AtomicBool::new(true), |note| panic!("{note:?}"));
}

#[test]
fn trying_again_accepts_the_better_move_only() {
    let game = Game::replay(OPENING.parse().unwrap(), []).unwrap();
    let judge = |mv: Move| is_good_move(&game, mv, &AtomicBool::new(false));
    assert_eq!(judge(note_on(OPENING, "e6e7").better.unwrap()), Some(true));
    assert_eq!(judge("e6e7".parse().unwrap()), Some(false));
    assert_eq!(judge("a1a2".parse().unwrap()), None);
}
