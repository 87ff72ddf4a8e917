//! Names a solution's idea, and says how hard it is to see.

use luzhanqi_engine::puzzles::{Grade, Theme};
use luzhanqi_engine::search::profit;
use luzhanqi_rules::{Bitboard, Game, Kind, Move, Position, Station};

/// The solver's moves, each with the position that it is played in.
fn turns(solution: &Game) -> impl Iterator<Item = (&Position, Move)> {
    solution.positions().iter().zip(solution.moves().iter().copied()).step_by(2)
}

pub fn theme(solution: &Game) -> Option<Theme> {
    let fights = || turns(solution).filter_map(|(position, mv)| position.kind_at(mv.from).zip(position.kind_at(mv.to)));
    let (positions, moves) = (solution.positions(), solution.moves());
    if fights().any(|fight| fight == (Kind::Engineer, Kind::Mine)) {
        Some(Theme::Defusing)
    } else if fights().any(|(attacker, defender)| attacker == Kind::Bomb && defender != Kind::Flag) {
        Some(Theme::BombTrade)
    } else if solution.position().flag(!solution.start().turn()).is_none() {
        Some(Theme::FlagRaid)
    } else if solution.position().outcome().is_some() {
        Some(Theme::Trap)
    } else {
        // The last move collects what the solver's move before it threatened.
        let &[threat, reply, capture] = moves.last_chunk()?;
        let victim = if reply.to == capture.to { reply.from } else { capture.to };
        let (before, after) = (&positions[moves.len() - 3], &positions[moves.len() - 2]);
        let attacked = prey(&after.after_pass(), threat.to) & !prey(before, threat.from);
        let could_flee = after.mobile(after.turn()).has(victim) && has_refuge(after, victim);
        match (attacked.has(victim), attacked.len(), could_flee) {
            (true, 2.., _) => Some(Theme::Fork),
            (true, _, false) if after.mobile(after.turn()).has(victim) => Some(Theme::Trap),
            _ => None,
        }
    }
}

/// The enemies that the piece on `from` could attack at a profit.
fn prey(position: &Position, from: Station) -> Bitboard {
    let targets = position.destinations(from).unwrap_or_default() & position.occupied();
    targets.filter(|&to| profit(position, Move { from, to }) > 0).collect()
}

fn has_refuge(position: &Position, from: Station) -> bool {
    position.destinations(from).unwrap_or_default().any(|to| profit(position, Move { from, to }) >= 0)
}

/// Each further move makes a puzzle harder, as does a first move that is quiet, or gives something up, or is one
/// of very many.
pub fn grade(solution: &Game) -> Grade {
    const MANY_MOVES: usize = 45;
    let (start, first) = (solution.start(), solution.moves()[0]);
    let is_quiet = start.fight(first).is_none() && solution.positions()[1].flag_attackers(!start.turn()).is_empty();
    let hurdles = [is_quiet, profit(start, first) < 0, start.legal_moves().len() >= MANY_MOVES];
    match 2 * (turns(solution).count() - 2) + hurdles.into_iter().filter(|&hurdle| hurdle).count() {
        0..=1 => Grade::Easy,
        2..=3 => Grade::Medium,
        _ => Grade::Hard,
    }
}
