//! One turn's thinking: rate every move, take counsel on them, then race the best.

use luzhanqi_rules::board::HEADQUARTERS;
use luzhanqi_rules::hidden::{ARMY, Knowledge, Suspects};
use luzhanqi_rules::{Fight, Kind, Kinds, Move};
use rand::{Rng, RngExt};
use rand_pcg::Pcg64Mcg;

use super::memory::Memory;
use super::rated::Rated;
use super::rating::rate;
use super::sampler::Sampler;
use super::{Player, believe};
use crate::tuning::hidden::{IMPATIENCE, IMPATIENT_WHIM, PATIENT_PLIES, STALL_CHANCE, Style};
use crate::variant::{Budget, turn_rng};

pub(super) struct Thought<'a> {
    pub player: &'a Player,
    pub knowledge: &'a Knowledge,
    pub memory: Memory,
    pub sampler: Sampler,
    /// Those that are still worth playing.
    pub moves: Vec<Rated>,
    /// A move that is never dropped.
    pub kept: Option<Move>,
    pub budget: Budget<'a>,
    pub rng: Pcg64Mcg,
}

impl<'a> Thought<'a> {
    /// `None` when the seat has no move.
    pub fn of(
        player: &'a Player,
        knowledge: &'a Knowledge,
        style: &Style,
        budget: Budget<'a>,
        seed: u64,
        kept: Option<Move>,
    ) -> Option<Self> {
        knowledge.legal_moves().first()?;
        let mut memory = Memory::new(knowledge.side(), knowledge.formation());
        knowledge.announcements().iter().for_each(|&heard| memory.follow(heard));
        memory.view = *knowledge.view();
        let mut rng = turn_rng(seed, knowledge.announcements().len());
        let recalled = style.recall(&memory, &mut rng);
        let belief = believe(&player.evidence, &memory, &recalled);
        let enemy = memory.view.army(!knowledge.side());
        let overlooked = enemy.filter(|_| rng.random_ratio(style.overlooks, 100)).collect();
        let moves = rate(&player.network, &memory, &belief, overlooked);
        let sampler = Sampler::new(belief, &memory.view);
        let mut thought = Self { player, knowledge, memory, sampler, moves, kept, budget, rng };
        thought.budget.nodes += thought.moves.len() as u64;
        thought.drop_waste(&recalled);
        thought.add_moods(style.whim);
        if thought.budget.limits.depth > 1 {
            thought.take_counsel(style.armies);
        }
        if style.races && thought.budget.limits.depth > 2 {
            thought.race();
        }
        Some(thought)
    }

    /// Leaves out the moves that are known to throw a piece away, unless there are no others.
    fn drop_waste(&mut self, recalled: &[Kinds; ARMY]) {
        let view = &self.memory.view;
        let is_waste = |Move { from, to }: Move| match view.own_kind_at(from).filter(|_| view.occupied().has(to)) {
            Some(own) => { recalled[view.number_at(to)] }.all(|kind| Fight::between(own, kind) == Fight::DefenderWins),
            None => HEADQUARTERS.has(to),
        };
        if !self.moves.iter().all(|rated| is_waste(rated.mv)) {
            self.moves.retain(|rated| !is_waste(rated.mv) || Some(rated.mv) == self.kept);
        }
    }

    /// In a long calm the side ahead grows restless, and ever more willing to fight. A review has no moods.
    fn add_moods(&mut self, whim: f32) {
        let restlessness = self.memory.calm.saturating_sub(PATIENT_PLIES).min(100) as f32;
        for rated in &mut self.moves {
            let attacks = self.memory.view.occupied().has(rated.mv.to);
            let urge = if attacks { IMPATIENCE * restlessness * (rated.chance - STALL_CHANCE).max(0.0) } else { 0.0 };
            *rated = rated.with_whim(whim + IMPATIENT_WHIM * restlessness, &mut self.rng).with_urge(urge);
            if self.kept.is_some() {
                rated.dislike = 0.0;
            }
        }
    }

    pub fn keep_best(&mut self, count: usize) {
        self.moves.sort_by(|left, right| right.appeal().total_cmp(&left.appeal()));
        let kept = self.moves.iter().skip(count).find(|rated| Some(rated.mv) == self.kept).copied();
        self.moves.truncate(count);
        self.moves.extend(kept);
    }
}

impl Style {
    /// What each enemy piece can be, with some pieces' fights forgotten. That a piece has moved stays in mind,
    /// and so does a flag.
    fn recall(&self, memory: &Memory, rng: &mut impl Rng) -> [Kinds; ARMY] {
        let at_the_start = *Suspects::default().kinds();
        std::array::from_fn(|piece| {
            let known = memory.view.suspects().kinds()[piece];
            let is_forgotten = rng.random_ratio(self.forgets, 100) && known.only() != Some(Kind::Flag);
            if is_forgotten { known | at_the_start[piece] & Kinds::MOBILE } else { known }
        })
    }
}
