//! What a move wins or loses on its own station, judged without searching.

use luzhanqi_rules::{Bitboard, Fight, Kind, Move, Position};

use crate::tuning::worth;

/// The attacker's gain by attacker, then defender. Looking it up spares the branches of a fight.
const SPOILS: [[i32; Kind::COUNT]; Kind::COUNT] = {
    let (mut table, mut index) = ([[0; Kind::COUNT]; Kind::COUNT], 0);
    while index < Kind::COUNT * Kind::COUNT {
        let (attacker, defender) = (Kind::ALL[index / Kind::COUNT], Kind::ALL[index % Kind::COUNT]);
        table[attacker as usize][defender as usize] = match Fight::between(attacker, defender) {
            Fight::AttackerWins => worth(defender),
            Fight::BothFall => worth(defender) - worth(attacker),
            Fight::DefenderWins => -worth(attacker),
        };
        index += 1;
    }
    table
};

/// The attacker's gain from one fight.
#[inline(always)]
pub fn spoils(attacker: Kind, defender: Kind) -> i32 {
    SPOILS[attacker as usize][defender as usize]
}

/// Whether the attacker falls and gains nothing.
#[inline(always)]
pub fn is_sacrifice(attacker: Kind, defender: Kind) -> bool {
    spoils(attacker, defender) == -worth(attacker)
}

/// The mover's gain from a move, the opponent's best attack on the piece that moved, and the answer to that.
#[inline(always)]
pub fn exchange(position: &Position, mv: Move, after: &Position) -> i32 {
    let (side, Some(mover)) = (position.turn(), position.kind_at(mv.from)) else { return 0 };
    let gain = position.kind_at(mv.to).map_or(0, |defender| spoils(mover, defender));
    if !after.army(side).has(mv.to) {
        return gain;
    }
    let mut loss = 0;
    for from in after.attackers(!side, mv.to) {
        let Some(avenger) = after.kind_at(from) else { continue };
        let mut revenge = spoils(avenger, mover);
        // An avenger that gains the mover's whole worth has survived, and may be attacked in turn.
        if revenge > loss && revenge == worth(mover) {
            let mut answer = 0;
            for guard in after.attackers(side, mv.to) {
                answer = answer.max(after.kind_at(guard).map_or(0, |guard| spoils(guard, avenger)));
            }
            revenge -= answer;
        }
        loss = loss.max(revenge);
    }
    gain - loss
}

/// The same, for callers that have not made the move.
pub fn profit(position: &Position, mv: Move) -> i32 {
    exchange(position, mv, &position.after_legal(mv))
}

/// For each kind, the stations where the opponent could attack it at a profit.
pub struct Dangers([Bitboard; Kind::COUNT]);

impl Dangers {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let mut reach = [Bitboard::EMPTY; Kind::COUNT];
        position.for_each_mover(
            !position.turn(),
            #[inline(always)]
            |from, destinations| {
                if let Some(kind) = position.kind_at(from) {
                    reach[kind as usize] |= destinations & !luzhanqi_rules::board::CAMPS;
                }
            },
        );
        // Both loops unroll, and the comparison is settled when compiling.
        let mut dangers = [Bitboard::EMPTY; Kind::COUNT];
        for (defender, danger) in dangers.iter_mut().enumerate().take(Kind::Bomb as usize + 1) {
            for attacker in 0..=Kind::Bomb as usize {
                if SPOILS[attacker][defender] > 0 {
                    *danger |= reach[attacker];
                }
            }
        }
        Self(dangers)
    }

    #[inline(always)]
    pub fn to(&self, kind: Kind) -> Bitboard {
        self.0[kind as usize]
    }
}
