//! Tries the best-rated moves against sampled enemy armies.
//!
//! In each, both sides play on by their own knowledge alone, so the enemy is not believed to see everything, and no
//! plan rests on a secret of the sample.

use luzhanqi_rules::hidden::Knowledge;
use luzhanqi_rules::{Move, Outcome};
use rand_pcg::Pcg64Mcg;

use super::Player;
use super::belief::Belief;
use super::memory::Memory;
use super::rating::Rated;
use super::world::World;
use crate::tuning::hidden::{
    CANDIDATES, FIRST_STIRS, LATER_TURN_WEIGHT, PRIOR_SPREAD, PRIOR_WORLDS, RACE_MARGIN, REPLY_WHIM, STIRS, TURNS,
};
use crate::variant::Budget;

/// A move in the race, and how much better than its rating it has done in each world.
struct Runner {
    rated: Rated,
    surprises: Vec<f32>,
}

impl Runner {
    /// The rating counts as some worlds without a surprise.
    fn rerated(&self) -> Rated {
        let surprise = self.surprises.iter().sum::<f32>() / (self.surprises.len() as f32 + PRIOR_WORLDS);
        let mut rated = self.rated;
        rated.chance += surprise;
        rated
    }

    /// Whether it is further behind than luck explains.
    fn trails(&self, leader: &Self) -> bool {
        let worlds = self.surprises.len() as f32;
        let gaps = || leader.surprises.iter().zip(&self.surprises).map(|(ahead, behind)| ahead - behind);
        let mean = gaps().sum::<f32>() / worlds;
        let spread = gaps().map(|gap| (gap - mean) * (gap - mean)).sum::<f32>() + PRIOR_SPREAD;
        leader.rerated().appeal() - self.rerated().appeal() > RACE_MARGIN * spread.sqrt() / worlds
    }
}

pub(super) struct Lookahead<'a> {
    pub player: &'a Player,
    pub knowledge: &'a Knowledge,
    pub memory: &'a Memory,
    pub budget: Budget<'a>,
    pub rng: Pcg64Mcg,
}

impl Lookahead<'_> {
    /// The moves that are still in the race when the budget is spent, rated anew. `kept` stays in it.
    pub fn race(&mut self, belief: &Belief, mut moves: Vec<Rated>, kept: Option<Move>) -> Vec<Rated> {
        self.budget.nodes += moves.len() as u64;
        moves.sort_by(|left, right| right.appeal().total_cmp(&left.appeal()));
        let starters =
            moves.into_iter().enumerate().filter(|(place, rated)| *place < CANDIDATES || Some(rated.mv) == kept);
        let mut runners = Vec::from_iter(starters.map(|(_, rated)| Runner { rated, surprises: Vec::new() }));
        let mut army = self.knowledge.view().suspects().example();
        let mut stirs = FIRST_STIRS;
        while runners.len() > 1 && self.budget.limits.depth > 1 && !self.budget.is_spent() {
            belief.stir(&mut army, std::mem::replace(&mut stirs, STIRS), &mut self.rng);
            self.budget.nodes += 1 + self.knowledge.announcements().len() as u64 / 4;
            let Some(world) = World::supposing(&army, self.knowledge, self.memory) else { continue };
            for runner in &mut runners {
                runner.surprises.push(self.play_on(world, runner.rated));
            }
            let appeal = |index: &usize| runners[*index].rerated().appeal();
            let leader = (0..runners.len()).max_by(|left, right| appeal(left).total_cmp(&appeal(right))).unwrap_or(0);
            let is_out = |runner: &Runner| Some(runner.rated.mv) != kept && runner.trails(&runners[leader]);
            if let Some(last) = runners.iter().rposition(is_out) {
                runners.remove(last);
            }
        }
        runners.iter().map(Runner::rerated).collect()
    }

    /// How much better than expected the next turns go. The luck of the seat's own attacks is left out.
    fn play_on(&mut self, mut world: World, mut last: Rated) -> f32 {
        let side = self.knowledge.side();
        let result = |outcome: Outcome| f32::from(outcome.winner == side);
        let mut surprise = 0.0;
        let mut weight = 1.0;
        for _ in 0..TURNS.min(self.budget.limits.depth / 2) {
            let expected = last.chance_after(world.position.fight(last.mv));
            let mut outcome = world.play(last.mv);
            if world.position.flag(!side).is_none() {
                break;
            }
            if outcome.is_none() {
                let reply = self.best_in(&world, REPLY_WHIM);
                outcome = world.play(reply.mv);
            }
            if let Some(outcome) = outcome {
                return surprise + weight * (result(outcome) - expected);
            }
            last = self.best_in(&world, 0.0);
            surprise += weight * (last.chance - expected);
            weight *= LATER_TURN_WEIGHT;
        }
        surprise
    }

    fn best_in(&mut self, world: &World, whim: f32) -> Rated {
        let moves = self.player.rate(world.mover(), &self.player.believe(world.mover()));
        self.budget.nodes += moves.len() as u64;
        let moves = moves.into_iter().map(|rated| rated.with_whim(whim, &mut self.rng));
        Rated::best(moves).expect("a game that goes on has a move")
    }
}
