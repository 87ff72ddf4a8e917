//! Whether a win is what it claims to be. Its moves are legal already, as reading a `Game` replays them.

use std::sync::atomic::AtomicBool;

use luzhanqi_engine::{Strength, VERSION, choose_formation, choose_move};
use luzhanqi_online::{Rejection, Win};
use luzhanqi_rules::{Formation, Game, Position, Side};

use crate::identity::Identity;

/// What can be told without the engine.
pub fn at_a_glance(win: &Win) -> Result<(), Rejection> {
    if win.engine_version != VERSION {
        Err(Rejection::UnknownEngineVersion)
    } else if win.is_too_long() {
        Err(Rejection::TooLong)
    } else if win.game.position().outcome().is_none_or(|outcome| outcome.winner != win.side) {
        Err(Rejection::NotWon)
    } else {
        Ok(())
    }
}

/// Has the computer set up and play its part again, which takes as long as it did in the game.
pub fn in_full(win: &Win) -> Result<Identity, Rejection> {
    at_a_glance(win)?;
    let players = Formation::of(win.game.start(), win.side).ok_or(Rejection::Forged)?;
    let computers = choose_formation(win.seed);
    let start = match win.side {
        Side::Red => Position::start(&players, &computers),
        Side::Black => Position::start(&computers, &players),
    };
    if start != *win.game.start() {
        return Err(Rejection::Forged);
    }

    let mut game = Game::from(start);
    let never_stop = AtomicBool::new(false);
    for &mv in win.game.moves() {
        let is_computers = game.position().turn() != win.side;
        if is_computers && choose_move(&game, Strength::of(win.level), win.seed, &never_stop) != Some(mv) {
            return Err(Rejection::Forged);
        }
        game.play(mv).map_err(|_| Rejection::Forged)?;
    }
    Ok(Identity::of(win, computers))
}
