use luzhanqi_online::Period;

use crate::backend::Backend;
use crate::error::{CommandError, Result};
use crate::storage::SeenBoard;

impl Backend {
    /// The first page as it was last seen. Makes no request.
    pub(crate) async fn last_leaderboard(&self, period: Period) -> Result<Option<SeenBoard>> {
        let state = self.state().await?;
        Ok(state.profile().shelf.seen_board(period).await?.filter(|seen| Some(&seen.server) == state.server()))
    }

    pub(crate) async fn leaderboard(&self, period: Period, page: u32) -> Result<SeenBoard> {
        let state = self.state().await?;
        let player = state.device.player;
        let server = state.server().ok_or(CommandError::NoServer)?.clone();
        let account = state.account().await?;
        drop(state);

        let board = match &account {
            Some(account) => self.request_as(account, account.session.leaderboard(period, page)).await?,
            None => self.request(server.leaderboard(period, page)).await?,
        };
        let state = self.state().await?;
        // It holds the standing of whoever asked.
        if state.account_of(player).await? != account {
            return Err(CommandError::Cancelled);
        }
        let seen = SeenBoard { server, board, seen_at: self.host.now() };
        if page == 0 {
            state.profile_of(player)?.shelf.keep_board(&seen).await;
        }
        Ok(seen)
    }

    pub(crate) async fn report_name(&self, name: String) -> Result<()> {
        let call = self.state().await?.server().ok_or(CommandError::NoServer)?.report(&name);
        Ok(self.request(call).await?)
    }
}
