use std::collections::HashSet;

use luzhanqi_engine::puzzles::{Goal, Grade, Judgement, Puzzle, Theme, all, solver};
use luzhanqi_rules::{Game, Position};

use crate::common::random_game;

#[test]
fn the_set_is_large_varied_and_graded() {
    assert!(all().iter().map(|puzzle| puzzle.position.key()).collect::<HashSet<_>>().len() == all().len());
    assert!(all().is_sorted_by_key(|puzzle| puzzle.grade));
    assert!(all().len() >= 300);
    for theme in Theme::ALL {
        assert!(all().iter().filter(|puzzle| puzzle.theme == theme).count() >= 25, "{theme:?}");
    }
    for grade in Grade::ALL {
        assert!(all().iter().filter(|puzzle| puzzle.grade == grade).count() >= 60, "{grade:?}");
    }
}

#[test]
fn each_line_solves_its_puzzle_and_no_other_first_move_does() {
    for puzzle in all() {
        let mut attempt = Game::from(puzzle.position);
        if puzzle.goal != (Goal::WinGame { moves: 4 }) {
            let mut others = puzzle.position.legal_moves().into_iter().filter(|&mv| mv != puzzle.line[0]);
            assert!(others.all(|mv| puzzle.judge(&attempt, mv) == Judgement::Wrong), "{puzzle}");
        }
        for turn in puzzle.line.chunks(2) {
            let expected = turn.get(1).map_or(Judgement::Solved, |&reply| Judgement::Continue { reply });
            assert_eq!(puzzle.judge(&attempt, turn[0]), expected, "{puzzle}");
            assert!(turn.iter().all(|&mv| attempt.play(mv).is_ok()));
        }
    }
}

#[test]
fn any_move_that_wins_as_fast_is_accepted() {
    let puzzle: Puzzle =
        "Easy ; FlagRaid ; xfxl1/5/5/5/5/4m/P4/5/5/5/3X1/1LXFX r ; a6a11 e7e6 a11b11 e6e5 b11b12".parse().unwrap();
    let attempt = Game::from(puzzle.position);
    let judge = |mv: &str| puzzle.judge(&attempt, mv.parse().unwrap());
    assert_eq!((judge("a6a5"), judge("a6e9")), (Judgement::Wrong, Judgement::Wrong));

    let puzzle: Puzzle =
        "Easy ; FlagRaid ; xfxl1/3P1/1C3/5/5/5/5/5/2m2/5/3X1/1LXFX r ; d11b11 c4c3 b11b12".parse().unwrap();
    let (mut attempt, other) = (Game::from(puzzle.position), "b10b11".parse().unwrap());
    let Judgement::Continue { reply } = puzzle.judge(&attempt, other) else { panic!("b10b11 wins as fast") };
    attempt.play(other).and_then(|_| attempt.play(reply)).unwrap();
    assert_eq!(puzzle.judge(&attempt, "d11c11".parse().unwrap()), Judgement::Wrong);
    assert_eq!(puzzle.judge(&attempt, "b11b12".parse().unwrap()), Judgement::Solved);
}

#[test]
fn the_solver_agrees_with_trying_everything() {
    fn wins(position: &Position, plies: u32, is_solver: bool) -> bool {
        let mut results =
            position.legal_moves().into_iter().map(|mv| wins(&position.after_legal(mv), plies - 1, !is_solver));
        match position.outcome() {
            Some(outcome) => (outcome.winner == position.turn()) == is_solver,
            None if plies == 0 => false,
            None if is_solver => results.any(|is_won| is_won),
            None => results.all(|is_won| is_won),
        }
    }
    let mut won = 0;
    for position in (0..100).map(|seed| *random_game(2 * seed + 1, 4).position()) {
        let is_won = solver::can_win(&position, 2);
        assert!(is_won || !wins(&position, 3, true), "{position}");
        assert!(!is_won || wins(&position, 4, true), "{position}");
        won += usize::from(is_won);
    }
    assert!(won > 10, "{won}");
}
