use luzhanqi_online::{Name, OnlineError, Period};

use crate::backend::Backend;
use crate::error::{CommandError, Result};
use crate::model::Player;
use crate::storage::SeenBoard;
use crate::views::View;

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
        let mut account = state.account().await?;
        drop(state);

        let as_member = match &account {
            Some(account) => self.request_as(account, account.session.leaderboard(period, page)).await,
            None => Err(OnlineError::SignedOut.into()),
        };
        let board = match as_member {
            // The board is public, so an expired sign-in does not hide it.
            Err(CommandError::Online { cause: OnlineError::SignedOut }) => {
                account = None;
                self.request(server.leaderboard(period, page)).await?
            }
            answer => answer?,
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

    /// Only this player's boards are changed, and the server is not told.
    pub(crate) async fn hide_name(&self, name: String, hidden: bool) -> Result<View> {
        let name: Name = name.parse()?;
        self.change(async |state| {
            let names = &mut state.player_mut().hidden_names;
            if !hidden {
                names.remove(name.as_str());
            } else if names.len() < Player::MOST_HIDDEN_NAMES {
                names.insert(name.to_string());
            } else {
                return Err(CommandError::TooMany { limit: Player::MOST_HIDDEN_NAMES });
            }
            Ok(())
        })
        .await
    }

    pub(crate) async fn operator_contact(&self) -> Result<Option<String>> {
        let call = self.state().await?.server().ok_or(CommandError::NoServer)?.about();
        Ok(self.request(call).await?.contact)
    }

    pub(crate) async fn report_name(&self, name: String) -> Result<()> {
        let call = self.state().await?.server().ok_or(CommandError::NoServer)?.report(&name);
        Ok(self.request(call).await?)
    }
}
