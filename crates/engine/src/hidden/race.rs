//! Tries the best-rated moves against sampled enemy armies.
//!
//! In each, the enemy replies and the seat moves again, both by their own knowledge alone. So the enemy is not
//! believed to see everything, and no plan rests on a secret of the sample.

use luzhanqi_rules::Outcome;

use super::rated::Rated;
use super::thought::Thought;
use super::world::World;
use crate::tuning::hidden::{CANDIDATES, MOST_WORLDS, PRIOR_SPREAD, PRIOR_WORLDS, RACE_MARGIN, REPLY_WHIM};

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

impl Thought<'_> {
    /// Rates the best moves anew, until one is left or the budget is spent.
    pub fn race(&mut self) {
        self.keep_best(CANDIDATES);
        let mut runners = Vec::from_iter(self.moves.iter().map(|&rated| Runner { rated, surprises: Vec::new() }));
        for _ in 0..MOST_WORLDS {
            if runners.len() < 2 || self.budget.is_spent() {
                break;
            }
            // Replaying the game for the enemy's seat is work too.
            self.budget.nodes += 1 + self.knowledge.announcements().len() as u64 / 4;
            let army = self.sampler.next_army(&mut self.rng);
            let Some(world) = World::supposing(&army, self.knowledge, &self.memory) else { continue };
            for runner in &mut runners {
                runner.surprises.push(self.play_on(world, runner.rated));
            }
            let appeal = |index: &usize| runners[*index].rerated().appeal();
            let leader = (0..runners.len()).max_by(|left, right| appeal(left).total_cmp(&appeal(right))).unwrap_or(0);
            let is_out = |runner: &Runner| Some(runner.rated.mv) != self.kept && runner.trails(&runners[leader]);
            if let Some(last) = runners.iter().rposition(is_out) {
                runners.remove(last);
            }
        }
        self.moves = runners.iter().map(Runner::rerated).collect();
    }

    /// How much better than expected things stand at the seat's next turn. The luck of its own attack is left out.
    fn play_on(&mut self, mut world: World, rated: Rated) -> f32 {
        let side = self.knowledge.side();
        if world.position.flag(!side) == Some(rated.mv.to) {
            return 0.0;
        }
        let expected = rated.chance_after(world.position.fight(rated.mv));
        let outcome = world.play(rated.mv).or_else(|| {
            let reply = self.best_in(&world, REPLY_WHIM);
            world.play(reply.mv)
        });
        let result = |outcome: Outcome| f32::from(outcome.winner == side);
        outcome.map_or_else(|| self.best_in(&world, 0.0).chance, result) - expected
    }

    fn best_in(&mut self, world: &World, whim: f32) -> Rated {
        let moves = self.player.rate(world.mover(), &self.player.believe(world.mover()));
        self.budget.nodes += moves.len() as u64;
        let moves = moves.into_iter().map(|rated| rated.with_whim(whim, &mut self.rng));
        Rated::best(moves).expect("a game that goes on has a move")
    }
}
