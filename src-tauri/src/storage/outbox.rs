//! Ranked wins on their way to the server, and what came back. They outlive the deletion of their games.

use std::io;
use std::path::PathBuf;

use luzhanqi_engine::Level;
use luzhanqi_online::{Leaderboard, Period, Rejection, ServerAddress, Win};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Shelf;
use super::disk::{remove_if_present, unless_damaged};
use crate::error::Result;
use crate::model::{GameId, Match};

const WAITING: &str = "wins";
const REFUSED: &str = "refusals";

/// A win that keeps its points on the device but is not on the server's board.
#[derive(Serialize, Deserialize, TS)]
pub struct RefusedWin {
    pub level: Option<Level>,
    /// `None` if its files were too damaged to send.
    pub reason: Option<Rejection>,
}

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeenBoard {
    pub server: ServerAddress,
    pub board: Leaderboard,
    /// Seconds since 1970.
    #[ts(type = "number")]
    pub seen_at: u64,
}

impl Shelf<'_> {
    pub(super) fn post_if_won(&self, played: &Match) -> io::Result<()> {
        played.win().map_or(Ok(()), |win| self.disk.write(&self.path(WAITING, played.id), &win))
    }

    /// Oldest first.
    pub fn waiting_wins(&self) -> io::Result<Vec<GameId>> {
        self.list(WAITING)
    }

    /// The history stands in for a damaged file.
    pub fn waiting_win(&self, game: GameId) -> Result<Option<Win>> {
        let win = unless_damaged(self.disk.read(&self.path(WAITING, game)))?;
        Ok(win.or_else(|| self.game(game).ok()?.win()))
    }

    /// Takes a win out of the outbox, once the server has given its last word.
    pub fn settle_win(&self, game: GameId, refusal: Option<RefusedWin>) -> io::Result<()> {
        refusal.map_or(Ok(()), |refusal| self.disk.write(&self.path(REFUSED, game), &refusal))?;
        self.remove(WAITING, game)
    }

    pub fn refused_wins(&self) -> Result<Vec<RefusedWin>> {
        let read = |game| unless_damaged(self.disk.read(&self.path(REFUSED, game))).transpose();
        self.list(REFUSED)?.into_iter().filter_map(read).collect()
    }

    pub fn dismiss_refusals(&self) -> io::Result<()> {
        self.list(REFUSED)?.into_iter().try_for_each(|game| self.remove(REFUSED, game))
    }

    pub fn seen_board(&self, period: Period) -> Result<Option<SeenBoard>> {
        unless_damaged(self.disk.read(&self.board_path(period)))
    }

    pub fn keep_board(&self, seen: &SeenBoard) -> io::Result<()> {
        self.disk.write(&self.board_path(seen.board.period), seen)
    }

    pub fn forget_boards(&self) -> io::Result<()> {
        [Period::AllTime, Period::Week].into_iter().try_for_each(|period| remove_if_present(&self.board_path(period)))
    }

    fn board_path(&self, period: Period) -> PathBuf {
        self.folder.join(match period {
            Period::AllTime => "board-all-time.json",
            Period::Week => "board-week.json",
        })
    }
}
