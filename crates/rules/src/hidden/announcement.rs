use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{Fight, Game, Kind, Move, NotationError, Position, Side, Station, board};

/// What the referee tells both sides of a move. Written `a6a5`, `a6a7>` or `e6e7=@b1@d12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Announcement {
    pub mv: Move,
    pub fight: Option<Fight>,
    /// The flag of each side whose marshal fell in this fight, Red's first.
    pub shown: [Option<Station>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a move such as a6a5, a6a7> or e6e7=@b1@d12")]
pub struct BadAnnouncement(String);

const SIGNS: [(Fight, char); 3] = [(Fight::AttackerWins, '>'), (Fight::BothFall, '='), (Fight::DefenderWins, '<')];

impl Announcement {
    /// What the referee says of a legal move in the true position.
    pub fn of(position: &Position, mv: Move) -> Self {
        let fight = position.fight(mv);
        let shown = Side::BOTH.map(|side| {
            let is_attacker = side == position.turn();
            let fighter = position.kind_at(if is_attacker { mv.from } else { mv.to });
            let falls = fight.is_some_and(|fight| fight.fells(is_attacker));
            position.flag(side).filter(|_| falls && fighter == Some(Kind::Marshal))
        });
        Self { mv, fight, shown }
    }

    /// What the referee has said in a game.
    pub fn all(game: &Game) -> impl Iterator<Item = Self> + '_ {
        game.positions().iter().zip(game.moves()).map(|(position, &mv)| Self::of(position, mv))
    }

    fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('@');
        let head = parts.next()?;
        let ending = SIGNS.into_iter().find_map(|(fight, sign)| Some((head.strip_suffix(sign)?, Some(fight))));
        let (mv, fight) = ending.unwrap_or((head, None));
        let mut shown = [None; 2];
        for part in parts {
            let flag = part.parse().ok()?;
            let owner = usize::from(board::half(Side::Black).has(flag));
            if shown[owner..].iter().any(Option::is_some) {
                return None;
            }
            shown[owner] = Some(flag);
        }
        Some(Self { mv: mv.parse().ok()?, fight, shown })
    }
}

impl fmt::Display for Announcement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.mv.fmt(f)?;
        if let Some((_, sign)) = SIGNS.iter().find(|(fight, _)| Some(*fight) == self.fight) {
            sign.fmt(f)?;
        }
        self.shown.iter().flatten().try_for_each(|flag| write!(f, "@{flag}"))
    }
}

impl FromStr for Announcement {
    type Err = BadAnnouncement;

    fn from_str(text: &str) -> Result<Self, BadAnnouncement> {
        Self::read(text).ok_or_else(|| BadAnnouncement(NotationError::excerpt(text)))
    }
}
