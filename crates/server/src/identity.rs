//! When two wins are the same game. The keys are stored, so their text must never change.

use luzhanqi_online::Win;
use luzhanqi_rules::{Formation, Level, Move, Side};

use crate::digest::digest;

/// Two wins are the same game if they share either key.
pub struct Identity {
    /// The same moves against the same formation, or their mirror image, under whatever seed and level. The player's
    /// own formation is left out, as pieces that never took part could be exchanged.
    pub play_key: String,
    /// The computer answers the same moves the same way, so a known win could be repeated with small changes.
    pub opponent_key: String,
}

impl Identity {
    pub fn of(win: &Win, computers: Formation) -> Self {
        let side = match win.side {
            Side::Red => "Red",
            Side::Black => "Black",
        };
        let level = match win.level {
            Level::Easy => "Easy",
            Level::Normal => "Normal",
            Level::Expert => "Expert",
        };
        let play = |formation: Formation, seen: fn(&Move) -> Move| {
            let moves: String = win.game.moves().iter().map(|mv| seen(mv).to_string()).collect();
            digest(&format!("{side} {formation} {moves}"))
        };
        let mirrored = play(computers.mirrored(), |mv| Move { from: mv.from.mirrored(), to: mv.to.mirrored() });
        Self { play_key: play(computers, |&mv| mv).min(mirrored), opponent_key: format!("{level} {side} {}", win.seed) }
    }
}

#[test]
fn relabelling_a_game_keeps_its_play_key() {
    use luzhanqi_rules::{Game, Position, Preset};

    let play_key = |seed, level, players: Preset, computers: Formation, mv: &str| {
        let game = Game::replay(Position::start(&players.formation(), &computers), mv.parse()).unwrap();
        Identity::of(&Win { engine_version: 1, level, seed, side: Side::Red, game, won_at: None }, computers).play_key
    };
    let computers = Preset::IronWall.formation();
    let original = play_key(1, Level::Easy, Preset::RailRaid, computers, "a6a7");
    assert_eq!(play_key(2, Level::Expert, Preset::CenterPush, computers, "a6a7"), original);
    assert_eq!(play_key(1, Level::Easy, Preset::RailRaid, computers.mirrored(), "e6e7"), original);
    assert_ne!(play_key(1, Level::Easy, Preset::RailRaid, computers, "e6e7"), original);
}
