use crate::Side;

/// A result as it is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StatedResult {
    Won(Side),
    Unfinished,
    /// The rules know no draw, so this contradicts any game.
    Drawn,
}

impl StatedResult {
    pub fn of(winner: Option<Side>) -> Self {
        winner.map_or(Self::Unfinished, Self::Won)
    }

    pub fn read(word: &str) -> Option<Self> {
        let results = [Self::Won(Side::Red), Self::Won(Side::Black), Self::Unfinished, Self::Drawn];
        results.into_iter().find(|result| result.text() == word)
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::Won(Side::Red) => "1-0",
            Self::Won(Side::Black) => "0-1",
            Self::Unfinished => "*",
            Self::Drawn => "1/2-1/2",
        }
    }
}
