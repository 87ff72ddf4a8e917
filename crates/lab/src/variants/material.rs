//! Counting pieces, as the baselines do and as a new network first learns to.

use luzhanqi_engine::variant::chance;
use luzhanqi_rules::{Fight, Kind, Piece, Side};

pub fn worth(kind: Kind) -> f32 {
    match kind {
        Kind::Engineer | Kind::Mine => 80.0,
        Kind::Bomb => 170.0,
        Kind::Flag => 2_000.0,
        _ => 20.0 + 6.0 * f32::from(kind as u8).powi(2),
    }
}

pub fn gain(attacker: Kind, defender: Kind) -> f32 {
    let fight = Fight::between(attacker, defender);
    f32::from(fight.fells(false)) * worth(defender) - f32::from(fight.fells(true)) * worth(attacker)
}

/// A guess at the chance of `side`, from how many of each piece are left.
pub fn chance_by_count(side: Side, count: impl Fn(Piece) -> usize) -> f32 {
    let lead = |kind| count(Piece { side, kind }) as f32 - count(Piece { side: !side, kind }) as f32;
    chance(Kind::ALL.into_iter().map(|kind| lead(kind) * worth(kind)).sum::<f32>() / 400.0)
}
