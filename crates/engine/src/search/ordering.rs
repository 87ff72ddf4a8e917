//! Hands out a position's moves, the likeliest best first, generating each group only when it is reached.

use arrayvec::ArrayVec;
use luzhanqi_rules::{Bitboard, Fight, Move, MoveList, Position, board};

use super::Sight;
use super::exchange::{Dangers, spoils};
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
        position.for_each_mover(
            position.turn(),
            #[inline(always)]
            |from, destinations| {
                for to in destinations & targets & sight.of(from) {
                    if let (Some(attacker), Some(defender)) = (position.kind_at(from), position.kind_at(to))
                        && Fight::between(attacker, defender) != Fight::DefenderWins
                    {
                        self.push(Move { from, to }, 4 * spoils(attacker, defender) + worth(defender));
                    }
                }
            },
        );
    }

    /// Adds the attacks in which only the attacker falls.
    #[inline(always)]
    fn add_sacrifices(&mut self, position: &Position, sight: &Sight) {
        position.for_each_mover(position.turn(), |from, destinations| {
            for to in destinations & position.occupied() & sight.of(from) {
                if position.fight(Move { from, to }) == Some(Fight::DefenderWins) {
                    self.push(Move { from, to }, -position.kind_at(from).map_or(0, worth));
                }
            }
        });
    }

    #[inline(always)]
    fn add_quiet_moves(&mut self, position: &Position, sight: &Sight, history: &History, previous: Arrival) {
        let dangers = Dangers::of(position);
        let beside_flag = position.flag(!position.turn()).map_or(Bitboard::EMPTY, board::steps);
        position.for_each_mover(
            position.turn(),
            #[inline(always)]
            |from, destinations| {
                let Some(kind) = position.kind_at(from) else { return };
                let (danger, stake) = (dangers.to(kind) | board::HEADQUARTERS, worth(kind) * DANGER_WEIGHT);
                for to in destinations & !position.occupied() & sight.of(from) {
                    let mv = Move { from, to };
                    let safety = stake * (i32::from(danger.has(from)) - i32::from(danger.has(to)));
                    let threat = FLAG_THREAT_BONUS * i32::from(beside_flag.has(to));
                    self.push(mv, history.merit(position, previous, mv) + safety + threat);
                }
            },
        );
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Start,
    Remembered,
    Fights,
    Killer,
    Quiet,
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
    /// Cleared by the search once it has seen enough quiet moves.
    pub wants_quiet_moves: bool,
}

impl Picker {
    #[inline(always)]
    pub fn new(remembered: Option<Move>, killer: Option<Move>, previous: Arrival) -> Self {
        Self { stage: Stage::Start, queue: Queue::new(), remembered, killer, previous, wants_quiet_moves: true }
    }

    #[inline(always)]
    pub fn next(&mut self, position: &Position, sight: &Sight, history: &History) -> Option<Move> {
        // Only a fight saves a threatened flag.
        let raiders = position.flag_attackers(position.turn());
        loop {
            let is_past_fights = !matches!(self.stage, Stage::Start | Stage::Remembered | Stage::Fights);
            if is_past_fights && !self.wants_quiet_moves {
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
                Stage::Fights if !raiders.is_empty() || !self.wants_quiet_moves => return None,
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
                    self.queue.add_sacrifices(position, sight);
                }
                Stage::Sacrifices => return None,
            }
        }
    }
}
