//! Exact answers about short forced wins. Nothing is pruned on a guess, as it is in the search.

use luzhanqi_rules::{Move, Position, Station, board};

/// Whether the side to move can force a win in at most this many of its moves.
pub fn can_win(position: &Position, moves: u32) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.winner == position.turn();
    }
    if moves == 0 {
        return false;
    }
    if !position.flag_attackers(!position.turn()).is_empty() {
        return true;
    }
    // Short of the flag, a last move wins only by leaving the enemy no move.
    if moves == 1 && enemy_keeps_a_move(position) {
        return false;
    }
    position.legal_moves().into_iter().any(|mv| wins(position, mv, moves))
}

/// True when two enemies can each step to two stations: one move cannot remove or hem in both.
fn enemy_keeps_a_move(position: &Position) -> bool {
    let enemy = !position.turn();
    let has_two_exits = |&from: &Station| (board::steps(from) & !position.occupied()).len() >= 2;
    position.mobile(enemy).filter(has_two_exits).nth(1).is_some()
}

/// Whether `mv` wins against any defence, in at most `moves` moves counting itself.
pub fn wins(position: &Position, mv: Move, moves: u32) -> bool {
    let after = position.after_legal(mv);
    if let Some(outcome) = after.outcome() {
        return outcome.winner == position.turn();
    }
    if moves <= 1 {
        return false;
    }
    let mut replies = after.legal_moves();
    // Fights refute most tries.
    replies.sort_by_key(|&reply| after.fight(reply).is_none());
    replies.into_iter().all(|reply| can_win(&after.after_legal(reply), moves - 1))
}

/// The move that holds out longest for a side that loses within `moves` of its opponent's, a fight if there is one.
pub fn best_defence(position: &Position, moves: u32) -> Option<Move> {
    let lasts = |mv| (0..moves).take_while(|&moves| !can_win(&position.after_legal(mv), moves)).count();
    position.legal_moves().into_iter().max_by_key(|&mv| (lasts(mv), position.fight(mv).is_some()))
}
