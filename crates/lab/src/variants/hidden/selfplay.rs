//! One hidden game to learn from: what each move was worth, and what each clue meant.

use bytemuck::Zeroable;
use luzhanqi_engine::hidden::{Belief, Evidence, STALL_CHANCE, World, inputs_after, logit_if_hidden};
use luzhanqi_engine::network::Network;
use luzhanqi_engine::variant::chance;
use luzhanqi_rules::hidden::start_of;
use luzhanqi_rules::{Position, Side};
use rand::RngExt;
use rand_pcg::Pcg64;

use super::cast::Cast;
use super::{Hidden, baseline, pack};
use crate::variants::{Episode, Lesson, Variant};

const CALM_PLIES: u32 = 80;
/// What follows a move that loses more than this says little of the moves before it.
const SLIGHT_LOSS: f32 = 0.05;
/// The positions of a calm are much alike.
const CALM_SAMPLE_PERCENT: u32 = 50;
const CLUES_STUDIED_ONE_IN: u32 = 20;
const EVIDENCE_RATE: f32 = 0.0005;
const EVIDENCE_DECAY: f32 = 0.005;

type Sample = <Hidden as Variant>::Sample;

/// One turn of a side that learns.
struct Turn {
    /// Its chance before it moved.
    before: f32,
    /// Its chance once it had heard the result. `None` after a bad move.
    after: Option<f32>,
    sample: Option<Sample>,
}

pub fn play(hidden: &mut Hidden, lesson: &Lesson, rng: &mut Pcg64) -> Episode<Sample> {
    let player = &hidden.player;
    let teacher = Network::embedded();
    let cast = Cast::draw(player, rng);
    let mut world = World::new(&cast.formations[0], &cast.formations[1]);
    let start = world.position;
    let mut turns = [Vec::new(), Vec::new()];
    let mut gradient = Evidence::zeroed();
    let mut plies = 0;
    while world.position.outcome().is_none() && world.mover().calm < CALM_PLIES {
        let side = world.position.turn();
        plies += 1;
        if cast.plain_side == Some(side) {
            world.play(baseline::choose(&world.mover().view, rng).expect("a game that goes on has a move"));
            continue;
        }
        let belief = player.believe(world.mover());
        let moves = player.rate(world.mover(), &belief);
        let best = cast.best(&world.position, &moves, rng).expect("a game that goes on has a move");
        let played = cast.instead(&world.position, &moves, rng).unwrap_or(best);
        let explores = played.chance < best.chance - SLIGHT_LOSS;
        let fight = world.position.fight(played.mv);
        // The odds matter most when the player is about to rely on them.
        if fight.is_some() || rng.random_ratio(1, CLUES_STUDIED_ONE_IN) {
            study_clues(&world, &start, &belief, &mut gradient);
        }
        let takes_flag = world.position.flag(!side) == Some(played.mv.to);
        let is_kept = !takes_flag && (fight.is_some() || explores || rng.random_ratio(CALM_SAMPLE_PERCENT, 100));
        let sample = is_kept.then(|| pack(&inputs_after(world.mover(), &belief, played.mv, fight)));
        let after = if takes_flag { 1.0 } else { played.chance_after(fight) };
        let own = if explores { best.chance } else { played.chance };
        let before = own + lesson.teaching * (chance(logit_if_hidden(teacher.score(&world.position))) - own);
        let turn = Turn { before, after: (!explores).then_some(after), sample };
        turns[side as usize].push(turn);
        world.play(played.mv);
    }
    let weights = hidden.player.evidence.0.as_flattened_mut();
    hidden.evidence_optimiser.step(weights, gradient.0.as_flattened(), EVIDENCE_RATE, EVIDENCE_DECAY);

    let outcome = world.position.outcome();
    let result = |side| outcome.map_or(STALL_CHANCE, |outcome| f32::from(outcome.winner == side));
    let samples =
        Side::BOTH.into_iter().zip(turns).flat_map(|(side, turns)| targets(turns, result(side), lesson.hindsight));
    Episode { samples: samples.collect(), plies, has_stalled: outcome.is_none() }
}

/// A move's target is the chance at the next turn, corrected by later surprises. Luck in attacking is no surprise.
fn targets(turns: Vec<Turn>, result: f32, hindsight: f32) -> impl Iterator<Item = (Sample, f32)> {
    let mut later = result;
    turns.into_iter().rev().filter_map(move |turn| {
        let target = later;
        later = turn.before + turn.after.map_or(0.0, |after| hindsight * (target - after));
        Some((turn.sample?, target.clamp(-0.1, 1.1)))
    })
}

/// Adds the gradient of the cross-entropy between the mover's belief and the truth.
fn study_clues(world: &World, start: &Position, belief: &Belief, gradient: &mut Evidence) {
    for (piece, clues) in world.mover().clues().into_iter().enumerate() {
        let mut errors = belief.0[piece];
        let truth = start.kind_at(start_of(!world.position.turn(), piece)).expect("a formation is whole");
        errors[truth as usize] -= 1.0;
        for clue in clues {
            gradient.0[clue].iter_mut().zip(errors).for_each(|(sum, error)| *sum += error);
        }
    }
}
