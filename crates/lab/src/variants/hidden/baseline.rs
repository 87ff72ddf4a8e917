//! A plain player of the hidden game: it takes fights with good odds, shuns bad ones, and makes for the flag.

use luzhanqi_rules::board::{self, CAMPS, HEADQUARTERS};
use luzhanqi_rules::hidden::View;
use luzhanqi_rules::{Bitboard, Kind, Move, Station};
use rand::{Rng, RngExt};

use crate::variants::material::{gain, worth};

const AGGRESSION: f32 = 15.0;
/// How often the enemy is expected to take a fight that would pay.
const CAUTION: f32 = 0.5;
const STEP_WORTH: f32 = 2.0;
const WHIM: f32 = 12.0;

pub fn choose(view: &View, rng: &mut impl Rng) -> Option<Move> {
    let enemy = view.army(!view.side());
    let holders = |kind| view.suspects().kinds().iter().filter(|kinds| kinds.has(kind)).count();
    let shares = Kind::ALL.map(|kind| kind.per_army() as f32 / holders(kind) as f32);
    let mean = |station: Station, value: &dyn Fn(Kind) -> f32| {
        let kinds = view.kinds_at(station);
        kinds.map(|kind| shares[kind as usize] * value(kind)).sum::<f32>()
            / kinds.map(|kind| shares[kind as usize]).sum::<f32>()
    };
    let danger = |own: Kind, station: Station| {
        let attackers =
            if CAMPS.has(station) { Bitboard::EMPTY } else { board::reach(station, view.occupied(), false) };
        let harm = |kind: Kind| f32::from(kind.ever_moves()) * gain(kind, own).max(0.0);
        (attackers & enemy & !HEADQUARTERS).map(|attacker| mean(attacker, &harm)).fold(0.0, f32::max)
    };
    let flag = { enemy }.find(|&station| view.kinds_at(station).has(Kind::Flag))?;
    let steps_left =
        |station: Station| (station.rank().abs_diff(flag.rank()) + station.file().abs_diff(flag.file())) as f32;
    let score = |Move { from, to }: Move| {
        let own = view.own_kind_at(from).expect("a move starts from an own piece");
        let locked = if HEADQUARTERS.has(to) { worth(own) } else { 0.0 };
        let arrival =
            if enemy.has(to) { AGGRESSION + mean(to, &|kind| gain(own, kind)) } else { -CAUTION * danger(own, to) };
        arrival - locked + CAUTION * danger(own, from) + STEP_WORTH * (steps_left(from) - steps_left(to))
    };
    view.moves().into_iter().max_by_key(|&mv| (score(mv) + WHIM * rng.random::<f32>()) as i32)
}
