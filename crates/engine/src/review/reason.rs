//! Why a move was bad, where the position shows it plainly.

use luzhanqi_rules::{Fight, Kind, Move, Position, Station};
use serde::{Deserialize, Serialize};

use crate::search::{Line, profit};
use crate::tuning::LONGEST_NAMED_WIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Reason {
    /// After the move, the enemy `to` that stands `on` this station can remove the mover's `kind` at a profit.
    LeavesPiece { kind: Kind, to: Kind, on: Station },
    /// The attacker falls, alone or with a piece of less worth.
    LosingAttack { kind: Kind, against: Kind },
    /// The better move removes the enemy `kind` that stands `on` this station, at a profit.
    MissesCapture { kind: Kind, on: Station },
    /// The mover could have forced a win in this many moves.
    MissesWin { moves: u32 },
    /// The opponent can now force a win in this many moves.
    AllowsWin { moves: u32 },
}

impl Reason {
    /// The gravest reason that holds.
    pub(super) fn find(position: &Position, best: &Line, played: &Line) -> Option<Self> {
        let is_near = |moves: &u32| *moves <= LONGEST_NAMED_WIN;
        let mv = played.moves[0];
        let missed_win = best.score.wins_in().filter(is_near).map(|moves| Self::MissesWin { moves });
        let allowed_win = played.score.loses_in().filter(is_near).map(|moves| Self::AllowsWin { moves });
        // Losing a piece is no reason when the move won as much, or when the best move gives it up too.
        let left = punishment(position, played);
        let left = left.filter(|_| profit(position, mv) <= 0 && punishment(position, best) != left);
        missed_win
            .or_else(|| losing_attack(position, mv))
            .or(allowed_win)
            .or(left)
            .or_else(|| missed_capture(position, best.moves[0], mv))
    }
}

/// The attacker and the defender, if the move is an attack that gains something.
fn profitable_attack(position: &Position, mv: Move) -> Option<(Kind, Kind)> {
    position.kind_at(mv.from).zip(position.kind_at(mv.to)).filter(|_| profit(position, mv) > 0)
}

fn losing_attack(position: &Position, mv: Move) -> Option<Reason> {
    let (kind, against) = position.kind_at(mv.from).zip(position.kind_at(mv.to))?;
    let is_losing = position.fight(mv)? != Fight::AttackerWins && profit(position, mv) < 0;
    is_losing.then_some(Reason::LosingAttack { kind, against })
}

/// The piece that the line's reply wins.
fn punishment(position: &Position, line: &Line) -> Option<Reason> {
    let &[mv, reply] = line.moves.first_chunk()?;
    let (to, kind) = profitable_attack(&position.after_legal(mv), reply)?;
    Some(Reason::LeavesPiece { kind, to, on: reply.from })
}

fn missed_capture(position: &Position, best: Move, played: Move) -> Option<Reason> {
    let (_, kind) = profitable_attack(position, best).filter(|_| best.to != played.to)?;
    Some(Reason::MissesCapture { kind, on: best.to })
}
