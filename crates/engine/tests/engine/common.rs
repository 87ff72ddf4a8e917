//! Seeded random positions, from crowded openings to odd ones that no game reaches.

use luzhanqi_rules::{Formation, Game, Position, Side, Station};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// A game of random moves. An odd seed starts it from a random part of the armies, strewn over the board.
pub fn random_game(seed: u64, most_plies: usize) -> Game {
    let mut rng = Pcg64::seed_from_u64(seed);
    let opening = Position::start(&Formation::shuffled(&mut rng), &Formation::shuffled(&mut rng));
    let mut game = Game::from(if seed.is_multiple_of(2) { opening } else { strewn(&opening, &mut rng) });
    for _ in 0..rng.random_range(0..=most_plies) {
        let Some(&mv) = game.position().legal_moves().choose(&mut rng) else { break };
        game.play(mv).unwrap();
    }
    game
}

fn strewn(opening: &Position, rng: &mut Pcg64) -> Position {
    let kept_in_twenty = rng.random_range(1..=20);
    let (mut mobile, mut pieces): (Vec<_>, Vec<_>) = opening.pieces().partition(|(_, piece)| piece.kind.ever_moves());
    mobile.retain(|_| rng.random_ratio(kept_in_twenty, 20));
    for (_, piece) in mobile {
        let station = Station::all().filter(|station| pieces.iter().all(|(taken, _)| taken != station)).choose(rng);
        pieces.push((station.unwrap(), piece));
    }
    Position::from_pieces(&pieces, *Side::BOTH.choose(rng).unwrap()).unwrap()
}
