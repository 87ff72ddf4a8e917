//! A plain player of the flip game: it counts the material left once the fights are over, and likes camps.

use luzhanqi_rules::board::CAMPS;
use luzhanqi_rules::flip::{Action, Ply, Position};
use luzhanqi_rules::{Move, Piece};
use rand::{Rng, RngExt};

use crate::variants::material::gain;

const FIGHTS_SEEN: u32 = 3;
const CAMP_WORTH: f32 = 12.0;
const FLIP_WORTH: f32 = 3.0;
const WHIM: f32 = 4.0;

pub fn choose(position: &Position, rng: &mut impl Rng) -> Option<Action> {
    let score = |action| match action {
        Action::Move(mv) => {
            let shelter = f32::from(CAMPS.has(mv.to)) - f32::from(CAMPS.has(mv.from));
            spoils(position, mv, FIGHTS_SEEN) + CAMP_WORTH * shelter
        }
        Action::Flip(station) => {
            let loss = |piece| best_spoils(&position.after_legal(Ply::Flip(station, piece)), FIGHTS_SEEN);
            let draws = Piece::all().filter(|&piece| position.unflipped(piece) > 0);
            let losses: f32 = draws.map(|piece| position.unflipped(piece) as f32 * loss(piece)).sum();
            FLIP_WORTH - losses / position.face_down().len() as f32
        }
    };
    position
        .legal_actions()
        .into_iter()
        .max_by_key(|&action| (16.0 * (score(action) + WHIM * rng.random::<f32>())) as i32)
}

/// What a move wins, less what the fights after it lose.
fn spoils(position: &Position, mv: Move, fights: u32) -> f32 {
    let won = position
        .kind_at(mv.from)
        .zip(position.kind_at(mv.to))
        .map_or(0.0, |(attacker, defender)| gain(attacker, defender));
    won - best_spoils(&position.after_legal(Ply::Move(mv)), fights)
}

fn best_spoils(position: &Position, fights: u32) -> f32 {
    let Some(side) = position.turn().filter(|_| fights > 0) else { return 0.0 };
    let attacks_from = |from| position.targets(from, position.reach(from)).map(move |to| Move { from, to });
    position.mobile(side).flat_map(attacks_from).map(|mv| spoils(position, mv, fights - 1)).fold(0.0, f32::max)
}
