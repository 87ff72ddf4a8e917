//! Each move by the network's opinion of what it leaves, and an attack by the odds of its results.

use bytemuck::Zeroable;
use luzhanqi_rules::board::HEADQUARTERS;
use luzhanqi_rules::hidden::ARMY;
use luzhanqi_rules::{Bitboard, Fight, Kind, Move};

use super::balance::Balance;
use super::belief::Belief;
use super::contacts::contacts;
use super::features::{own_piece, standing};
use super::foe::Foe;
use super::memory::Memory;
use super::rated::Rated;
use super::scene::Scene;
use crate::tuning::hidden::{HAZARD, HAZARD_FROM_CALM, HAZARD_SLOPE, RAREST_RESULT, REPETITION_COST, STALL_CHANCE};
use crate::variant::chance;
use crate::variant::network::{Inputs, Network, Row};

/// Every turn risks that the game is given up, and a turn in a long calm more so. That makes the leader press on.
#[inline(always)]
fn discounted(chance: f32, calm: u32) -> f32 {
    let hazard = HAZARD + HAZARD_SLOPE * calm.saturating_sub(HAZARD_FROM_CALM).min(100) as f32;
    chance + hazard * (STALL_CHANCE - chance)
}

#[inline(always)]
pub(super) fn foes(belief: &Belief) -> [Foe; ARMY] {
    let mut foes = [Foe::default(); ARMY];
    for (foe, odds) in foes.iter_mut().zip(&belief.0) {
        *foe = Foe::new(odds);
    }
    foes
}

#[inline(always)]
pub(super) fn all_inputs(scene: &Scene, inputs: &mut Inputs) {
    inputs.0.clear();
    standing(scene, &Balance::of(scene), inputs);
    contacts(scene, inputs);
}

/// What the network was shown of a move that has this result.
pub fn inputs_after(memory: &Memory, belief: &Belief, mv: Move, fight: Option<Fight>) -> Inputs {
    let foes = foes(belief);
    let scene = Scene::new(memory, &foes, Bitboard::EMPTY);
    let mut inputs = Inputs::default();
    match fight {
        None => all_inputs(&scene.after_move(mv), &mut inputs),
        Some(fight) => {
            let (_, odds) = scene.foe_at(mv.to).given(scene.pieces[mv.from.index()].kind, fight);
            all_inputs(&scene.after_fight(mv, fight, &Foe::new(&odds)), &mut inputs);
        }
    }
    inputs
}

with_best_instructions! {
    pub(super) fn logit_afresh(network: &Network, scene: &Scene, inputs: &mut Inputs) -> f32 {
        all_inputs(scene, inputs);
        network.head.logit(&network.with(Row::zeroed(), &inputs.0))
    }
}

with_best_instructions! {
    pub(super) fn rate(network: &Network, memory: &Memory, belief: &Belief, overlooked: Bitboard) -> Vec<Rated> {
        let foes = foes(belief);
        let scene = Scene::new(memory, &foes, overlooked);
        let balance = Balance::of(&scene);
        let inputs = &mut Inputs::default();
        standing(&scene, &balance, inputs);
        let sums = network.with(Row::zeroed(), &inputs.0);
        let mut rated = Vec::with_capacity(96);
        for from in scene.movers {
            inputs.0.clear();
            own_piece(&scene, &balance, from, -1.0, inputs);
            let lifted = network.with(sums, &inputs.0);
            for to in memory.view.ways_from(from) {
                let mv = Move { from, to };
                if scene.enemy.has(to) {
                    rated.push(rate_attack(network, &scene, mv, inputs));
                    continue;
                }
                let after = scene.after_move(mv);
                let logit = if HEADQUARTERS.has(to) {
                    logit_afresh(network, &after, inputs)
                } else {
                    inputs.0.clear();
                    own_piece(&after, &balance, to, 1.0, inputs);
                    contacts(&after, inputs);
                    network.head.logit(&network.with(lifted, &inputs.0))
                };
                let chance = discounted(chance(logit), after.calm);
                let dislike = REPETITION_COST * memory.repetitions(mv) as f32 * (chance - STALL_CHANCE).max(0.05);
                rated.push(Rated { mv, chance, results: [chance; 3], counsel: None, dislike });
            }
        }
        rated
    }
}

#[inline(always)]
fn rate_attack(network: &Network, scene: &Scene, mv: Move, inputs: &mut Inputs) -> Rated {
    let defender = scene.foe_at(mv.to);
    let mut rated =
        Rated { mv, chance: defender.odds[Kind::Flag as usize], results: [0.5; 3], counsel: None, dislike: 0.0 };
    let mut covered = rated.chance;
    for fight in [Fight::AttackerWins, Fight::BothFall, Fight::DefenderWins] {
        let (likelihood, odds) = defender.given(scene.pieces[mv.from.index()].kind, fight);
        if likelihood >= RAREST_RESULT {
            let logit = logit_afresh(network, &scene.after_fight(mv, fight, &Foe::new(&odds)), inputs);
            rated.results[fight as usize] = discounted(chance(logit), 0);
            rated.chance += likelihood * rated.results[fight as usize];
            covered += likelihood;
        }
    }
    Rated { chance: rated.chance / covered, ..rated }
}

#[cfg(test)]
mod tests {
    use luzhanqi_rules::Preset;

    use super::*;
    use crate::hidden::{Player, World};

    #[test]
    fn a_rating_agrees_with_a_fresh_look_at_what_the_lab_learns_from() {
        let player = Player::embedded();
        let mut world = World::new(&Preset::IronWall.formation(), &Preset::RailRaid.formation());
        for _ in 0..150 {
            let memory = *world.mover();
            let belief = player.believe(&memory);
            let moves = player.rate(&memory, &belief);
            for rated in moves.iter().filter(|rated| !world.position.occupied().has(rated.mv.to)) {
                let sums = player.network.with(Row::zeroed(), &inputs_after(&memory, &belief, rated.mv, None).0);
                let fresh = discounted(chance(player.network.head.logit(&sums)), memory.calm + 1);
                assert!((rated.chance - fresh).abs() < 0.001);
            }
            if world.play(Rated::best(moves).unwrap().mv).is_some() {
                break;
            }
        }
    }
}
