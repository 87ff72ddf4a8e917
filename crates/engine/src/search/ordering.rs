//! Hands out a position's moves, the likeliest best first, generating each group only when it is reached.

use arrayvec::ArrayVec;
use luzhanqi_rules::{Bitboard, Move, MoveList, Position, board};

use super::Sight;
use super::exchange::{Dangers, is_sacrifice, spoils};
use super::history::{Arrival, History};
use crate::tuning::{DANGER_WEIGHT, FLAG_THREAT_BONUS, worth};

/// Moves, each with a priority whose low bits say where the move is, so that one maximum finds the next.
pub struct Queue {
    moves: MoveList,
    priorities: ArrayVec<i32, { Move::MOST_IN_A_POSITION }>,
}

impl Queue {
    const INDEX_BITS: u32 = Move::MOST_IN_A_POSITION.ilog2() + 1;
    const TAKEN: i32 = i32::MIN;

    #[inline(always)]
    pub fn new() -> Self {
        Self { moves: MoveList::new(), priorities: ArrayVec::new() }
    }

    #[inline(always)]
    fn push(&mut self, mv: Move, priority: i32) {
        self.priorities.push(priority << Self::INDEX_BITS | self.moves.len() as i32);
        self.moves.push(mv);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Move> {
        let mut highest = Self::TAKEN;
        for &priority in &self.priorities {
            highest = highest.max(priority);
        }
        if highest == Self::TAKEN {
            return None;
        }
        let index = (highest & ((1 << Self::INDEX_BITS) - 1)) as usize;
        self.priorities[index] = Self::TAKEN;
        Some(self.moves[index])
    }

    /// Adds the attacks on `targets` that remove the defender.
    #[inline(always)]
    pub fn add_fights(&mut self, position: &Position, targets: Bitboard, sight: &Sight) {
        self.add_attacks::<false>(position, targets, sight);
    }

    /// A sacrifice is an attack in which only the attacker falls.
    #[inline(always)]
    fn add_attacks<const SACRIFICES: bool>(&mut self, position: &Position, targets: Bitboard, sight: &Sight) {
        let targets = targets & position.enterable(position.turn());
        for from in movers_to(position, targets) {
            for to in position.reach(from) & targets & sight.of(from) {
                if let (Some(attacker), Some(defender)) = (position.kind_at(from), position.kind_at(to))
                    && is_sacrifice(attacker, defender) == SACRIFICES
                {
                    self.push(Move { from, to }, 4 * spoils(attacker, defender) + worth(defender));
                }
            }
        }
    }

    #[inline(always)]
    fn add_quiet_moves(&mut self, position: &Position, sight: &Sight, history: &History, previous: Arrival) {
        let (dangers, beside_flag) = (Dangers::of(position), beside_enemy_flag(position));
        position.for_each_mover(
            position.turn(),
            #[inline(always)]
            |from, destinations| {
                let Some(kind) = position.kind_at(from) else { return };
                let (danger, stake) = (dangers.to(kind) | board::HEADQUARTERS, worth(kind) * DANGER_WEIGHT);
                let merits = history.merits(position, previous, from);
                for to in destinations & !position.occupied() & sight.of(from) {
                    let safety = stake * (i32::from(danger.has(from)) - i32::from(danger.has(to)));
                    let threat = FLAG_THREAT_BONUS * i32::from(beside_flag.has(to));
                    self.push(Move { from, to }, merits(to) + safety + threat);
                }
            },
        );
    }

    /// Adds only the quiet moves that end beside the enemy flag.
    #[inline(always)]
    fn add_flag_threats(&mut self, position: &Position, sight: &Sight) {
        for to in beside_enemy_flag(position) & !position.occupied() {
            for from in position.attackers(position.turn(), to) {
                if sight.of(from).has(to) {
                    self.push(Move { from, to }, 0);
                }
            }
        }
    }
}

#[inline(always)]
fn beside_enemy_flag(position: &Position) -> Bitboard {
    position.flag(!position.turn()).map_or(Bitboard::EMPTY, board::steps)
}

/// The pieces that can reach any of `targets`. Few can, so they are gathered without a branch to mispredict.
#[inline(always)]
fn movers_to(position: &Position, targets: Bitboard) -> Bitboard {
    let mut movers = 0;
    position.for_each_mover(
        position.turn(),
        #[inline(always)]
        |from, destinations| movers |= u64::from(!(destinations & targets).is_empty()) << from.index(),
    );
    Bitboard::from_bits(movers)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Start,
    Remembered,
    Fights,
    Killer,
    Quiet,
    FlagThreats,
    Sacrifices,
}

pub struct Picker {
    stage: Stage,
    queue: Queue,
    /// The hash table's move.
    remembered: Option<Move>,
    /// The quiet move that last caused a cutoff at this ply.
    killer: Option<Move>,
    previous: Arrival,
    /// Set by the search when the only quiet moves still worth a look are those that threaten the flag.
    pub has_seen_enough: bool,
}

impl Picker {
    #[inline(always)]
    pub fn new(remembered: Option<Move>, killer: Option<Move>, previous: Arrival) -> Self {
        Self { stage: Stage::Start, queue: Queue::new(), remembered, killer, previous, has_seen_enough: false }
    }

    #[inline(always)]
    pub fn next(&mut self, position: &Position, sight: &Sight, history: &History) -> Option<Move> {
        // Only a fight saves a threatened flag.
        let raiders = position.flag_attackers(position.turn());
        loop {
            if self.has_seen_enough && matches!(self.stage, Stage::Quiet | Stage::Sacrifices) {
                return None;
            }
            if let Some(mv) = self.queue.pop() {
                if Some(mv) == self.remembered || (self.stage == Stage::Quiet && Some(mv) == self.killer) {
                    continue;
                }
                return Some(mv);
            }
            match self.stage {
                Stage::Start => {
                    self.stage = Stage::Remembered;
                    if self.remembered.is_some_and(|mv| position.allows(mv)) {
                        return self.remembered;
                    }
                }
                Stage::Remembered => {
                    self.stage = Stage::Fights;
                    let targets = if raiders.is_empty() { position.occupied() } else { raiders };
                    self.queue.add_fights(position, targets, sight);
                }
                Stage::Fights if !raiders.is_empty() => return None,
                Stage::Fights | Stage::Killer if self.has_seen_enough => {
                    self.stage = Stage::FlagThreats;
                    self.queue.add_flag_threats(position, sight);
                }
                Stage::Fights => {
                    self.stage = Stage::Killer;
                    let is_playable = |mv: Move| !position.occupied().has(mv.to) && position.allows(mv);
                    if self.killer != self.remembered && self.killer.is_some_and(is_playable) {
                        return self.killer;
                    }
                }
                Stage::Killer => {
                    self.stage = Stage::Quiet;
                    self.queue.add_quiet_moves(position, sight, history, self.previous);
                }
                Stage::Quiet => {
                    self.stage = Stage::Sacrifices;
                    self.queue.add_attacks::<true>(position, position.occupied(), sight);
                }
                Stage::FlagThreats | Stage::Sacrifices => return None,
            }
        }
    }
}
