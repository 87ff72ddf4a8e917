//! Wins are played afresh, so that they hold for whatever engine is built in.

use std::sync::atomic::AtomicBool;

use luzhanqi_engine::{Strength, VERSION, choose_formation, choose_move};
use luzhanqi_online::Win;
use luzhanqi_rules::{Game, Level, Move, Preset, Side};

const GIVE_UP_AFTER_PLIES: usize = 300;

pub fn engine_move(game: &Game, strength: Strength, seed: u64) -> Move {
    choose_move(game, strength, seed, &AtomicBool::new(false)).unwrap()
}

/// The engine plays the `player`'s part. `computer` gives the other side's moves, honestly or not.
pub fn try_to_win(
    player: Strength,
    level: Level,
    seed: u64,
    side: Side,
    computer: impl Fn(&Game) -> Move,
) -> Option<Win> {
    let (players, computers) = (Preset::RailRaid.formation(), choose_formation(seed));
    let mut game = if side == Side::Red { Game::new(&players, &computers) } else { Game::new(&computers, &players) };
    while game.position().outcome().is_none() && game.moves().len() < GIVE_UP_AFTER_PLIES {
        let mv = if game.position().turn() == side { engine_move(&game, player, seed) } else { computer(&game) };
        game.play(mv).unwrap();
    }
    (game.position().outcome()?.winner == side).then_some(Win {
        engine_version: VERSION,
        level,
        seed,
        side,
        game,
        won_at: None,
    })
}

pub fn first_win(attempt: impl FnMut(u64) -> Option<Win>) -> Win {
    (0..50).find_map(attempt).expect("one of 50 games is won")
}

/// Honest wins against Easy, on either side in turn, with seeds too large for a JSON number.
pub fn easy_wins(count: u64) -> Vec<Win> {
    let win = |index| {
        first_win(|attempt| {
            let (seed, side) = (u64::MAX - index * 1000 - attempt, Side::BOTH[index as usize % 2]);
            let honest = |game: &Game| engine_move(game, Strength::of(Level::Easy), seed);
            try_to_win(Strength::of(Level::Normal), Level::Easy, seed, side, honest)
        })
    };
    (0..count).map(win).collect()
}
