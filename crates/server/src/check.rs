//! Whether a win is what it claims to be. Its moves are legal already, as reading a `Game` replays them.

use std::sync::atomic::AtomicBool;

use luzhanqi_engine::{VERSION, choose_formation, choose_move};
use luzhanqi_online::{Rejection, Win};
use luzhanqi_rules::{Formation, Game, Move, Position, Side};

use crate::digest::digest;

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
        if is_computers && choose_move(&game, win.level.strength(), win.seed, &never_stop) != Some(mv) {
            return Err(Rejection::Forged);
        }
        game.play(mv).map_err(|_| Rejection::Forged)?;
    }
    Ok(Identity::of(win, computers))
}

/// Two wins are the same game if they share either key.
pub struct Identity {
    /// The same moves against the same formation, or their mirror image, under whatever seed and level. The player's
    /// own formation is left out, as pieces that never took part could be exchanged.
    pub play_key: String,
    /// The computer answers the same moves the same way, so a known win could be repeated with small changes.
    pub opponent_key: String,
}

impl Identity {
    fn of(win: &Win, computers: Formation) -> Self {
        let play = |formation: Formation, seen: fn(&Move) -> Move| {
            let moves: String = win.game.moves().iter().map(|mv| seen(mv).to_string()).collect();
            digest(&format!("{} {formation} {moves}", win.side))
        };
        let mirrored = play(computers.mirrored(), |mv| Move { from: mv.from.mirrored(), to: mv.to.mirrored() });
        Self {
            play_key: play(computers, |&mv| mv).min(mirrored),
            opponent_key: format!("{:?} {} {}", win.level, win.side, win.seed),
        }
    }
}

#[test]
fn relabelling_a_game_keeps_its_play_key() {
    use luzhanqi_engine::Level;
    use luzhanqi_rules::Preset;

    let play_key = |seed, level, players: Preset, computers: Formation, mv: &str| {
        let game = Game::replay(Position::start(&players.formation(), &computers), mv.parse()).unwrap();
        Identity::of(&Win { engine_version: VERSION, level, seed, side: Side::Red, game }, computers).play_key
    };
    let computers = Preset::IronWall.formation();
    let original = play_key(1, Level::Easy, Preset::RailRaid, computers, "a6a7");
    assert_eq!(play_key(2, Level::Expert, Preset::CenterPush, computers, "a6a7"), original);
    assert_eq!(play_key(1, Level::Easy, Preset::RailRaid, computers.mirrored(), "e6e7"), original);
    assert_ne!(play_key(1, Level::Easy, Preset::RailRaid, computers, "e6e7"), original);
}
