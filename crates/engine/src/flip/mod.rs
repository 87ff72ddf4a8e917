//! The player of the flip game. It is given the game as both sides see it, and never the deal.

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use luzhanqi_rules::flip::{Action, Game, Ply, Position};
use luzhanqi_rules::{Piece, Side};

use crate::Strength;
use crate::review::Verdict;
use crate::variant::{BadWeights, Worths, choose, judge};

/// The computer, with its weights.
pub struct Player {
    worths: Worths,
}

impl Player {
    /// The player with the weights in `weights.bin`. A program that never calls this does not carry them.
    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Player> =
            LazyLock::new(|| Player::from_bytes(include_bytes!("weights.bin")).expect("the embedded weights fit"));
        &EMBEDDED
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        Worths::from_bytes(bytes).map(|worths| Self { worths })
    }

    /// The computer's move. `None` when it has none or `stop` was raised.
    pub fn choose_move(&self, game: &Game, strength: Strength, seed: u64, stop: &AtomicBool) -> Option<Action> {
        choose(self.scored(game), strength, seed ^ game.plies().len() as u64, stop)
    }

    pub fn hint(&self, game: &Game, stop: &AtomicBool) -> Option<Action> {
        self.choose_move(game, Strength::FULL, 0, stop)
    }

    /// Judges playing this next. `None` when it is illegal or `stop` was raised.
    pub fn review(&self, game: &Game, played: Action, stop: &AtomicBool) -> Option<Verdict<Action>> {
        judge(&self.scored(game), played, stop)
    }

    /// Each action by the material that it leaves on average, once the fights that follow are over.
    fn scored(&self, game: &Game) -> Vec<(Action, i32)> {
        let position = game.position();
        let after = |ply| -self.settled(&position.after_legal(ply), 2);
        let score = |action| match action {
            Action::Move(mv) => after(Ply::Move(mv)),
            Action::Flip(station) => {
                let draws = Piece::all().flat_map(|piece| std::iter::repeat_n(piece, position.unflipped(piece)));
                draws.map(|piece| after(Ply::Flip(station, piece))).sum::<i32>() / position.face_down().len() as i32
            }
        };
        position.legal_actions().into_iter().map(|action| (action, score(action))).collect()
    }

    fn settled(&self, position: &Position, fights: u32) -> i32 {
        let side = position.turn().unwrap_or(Side::Red);
        let worth = |piece: Piece| self.worths.of(piece.kind) * position.surviving(piece) as i32;
        let lead = Piece::all().map(|piece| if piece.side == side { worth(piece) } else { -worth(piece) }).sum();
        let attackers = position.mobile(side).filter(|_| fights > 0);
        let attacks = attackers.flat_map(|from| {
            position.targets(from, position.reach(from)).map(move |to| Ply::Move(luzhanqi_rules::Move { from, to }))
        });
        attacks.map(|ply| -self.settled(&position.after_legal(ply), fights - 1)).fold(lead, i32::max)
    }
}
