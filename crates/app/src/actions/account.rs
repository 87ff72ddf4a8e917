//! A player's account on the leaderboard server. No request is made under the state's lock, so a slow server never
//! blocks play, and a reply counts only for the account that it was made for.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use luzhanqi_online::client::Call;
use luzhanqi_online::{Name, OnlineError, Session, TOKEN_LIFETIME};
use serde::Serialize;
use ts_rs::TS;

use crate::backend::Backend;
use crate::error::{CommandError, Result};
use crate::model::{Delivery, Outbox, PlayerId, RefusedWins};
use crate::state::State;
use crate::storage::RetiredSession;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct OnlineView {
    account: Option<Name>,
    waiting: usize,
    /// Some of them wait for the server to get their version of the engine.
    is_held: bool,
    refused: Vec<RefusedWins>,
    hidden_names: BTreeSet<String>,
}

/// Whom a request is for, fixed before it is made, as the device may change hands meanwhile.
#[derive(PartialEq)]
pub(super) struct Account {
    pub player: PlayerId,
    pub session: Session,
}

impl State {
    /// An account on another server than the current one does not count.
    pub(super) async fn account_of(&self, player: PlayerId) -> Result<Option<Account>> {
        let session = self.records.session(player).await?;
        Ok(session.filter(|session| Some(session.server()) == self.server()).map(|session| Account { player, session }))
    }

    pub(super) async fn account(&self) -> Result<Option<Account>> {
        self.account_of(self.device.player).await
    }

    pub(super) async fn is_signed_in_to(&self, account: &Account) -> Result<bool> {
        Ok(self.account_of(account.player).await?.as_ref() == Some(account))
    }

    /// Signs a player out at once. [`Backend::revoke_tokens`] tells the server.
    pub(super) async fn retire_session(&self, player: PlayerId, now: u64) -> Result<()> {
        if let Some(session) = self.records.session(player).await? {
            self.records.retire(session, now).await?;
        }
        self.forget_session(player).await
    }

    async fn note_expiry(&mut self, player: PlayerId, expired: Option<&Session>) {
        if let Some(profile) = self.profiles.get_mut(&player) {
            profile.player.expired_account = expired.map(|session| (session.server().clone(), session.name().clone()));
        }
        self.commit().await;
    }

    async fn forget_session(&self, player: PlayerId) -> Result<()> {
        self.records.forget_session(player).await?;
        Ok(self.profile_of(player)?.shelf.forget_boards().await?)
    }
}

impl Backend {
    /// Nothing leaves for an account that has been signed out. A token that the server no longer knows is dropped.
    pub(super) async fn request_as<T>(&self, account: &Account, call: Call<T>) -> Result<T> {
        if !self.state().await?.is_signed_in_to(account).await? {
            return Err(CommandError::Cancelled);
        }
        let answer = self.request(call).await;
        if matches!(answer, Err(OnlineError::SignedOut)) {
            let mut state = self.state().await?;
            if !state.is_signed_in_to(account).await? {
                return Err(CommandError::Cancelled);
            }
            state.note_expiry(account.player, Some(&account.session)).await;
            state.forget_session(account.player).await?;
        }
        Ok(answer?)
    }

    /// Makes no request.
    pub(crate) async fn online(&self) -> Result<OnlineView> {
        let player = self.state().await?.device.player;
        self.online_of(player).await
    }

    pub(crate) async fn online_of(&self, player: PlayerId) -> Result<OnlineView> {
        let outbox = self.current_outbox(player).await?;
        let state = self.state().await?;
        let account = state.account_of(player).await?;
        Ok(OnlineView {
            account: account.map(|account| account.session.name().clone()),
            waiting: outbox.waiting(),
            is_held: outbox.count(Delivery::HELD) > 0,
            refused: outbox.refused(),
            hidden_names: state.profile_of(player)?.player.hidden_names.clone(),
        })
    }

    pub(crate) async fn sign_in(&self, name: String, password: String, create: bool) -> Result<OnlineView> {
        let name = name.parse::<Name>().map_err(OnlineError::from)?;
        let state = self.state().await?;
        let player = state.device.player;
        let server = state.server().ok_or(CommandError::NoServer)?;
        let call =
            if create { server.sign_up(name.as_str(), &password) } else { server.sign_in(name.as_str(), &password) };
        let attempt = self.signing_in.begin();
        drop(state);

        let session = self.request(call).await?;
        // Another attempt may be signing in to this very account, which must then stay.
        if create && self.signing_in.is_abandoned() && self.request(session.delete_account()).await.is_ok() {
            return Err(CommandError::Cancelled);
        }
        let mut state = self.state().await?;
        if attempt.is_cancelled() || state.profile_of(player).is_err() || state.server() != Some(session.server()) {
            state.records.retire(session, self.host.now()).await?;
            return Err(CommandError::Cancelled);
        }
        state.retire_session(player, self.host.now()).await?;
        state.profile_of(player)?.shelf.change_outbox(Outbox::forget_verdicts).await?;
        state.records.keep_session(player, &session).await;
        state.note_expiry(player, None).await;
        drop(state);
        self.online().await
    }

    /// An account that the server makes all the same is deleted again.
    pub(crate) async fn stop_signing_in(&self) -> Result<()> {
        self.signing_in.cancel();
        Ok(())
    }

    /// Signs the account's other devices out.
    pub(crate) async fn change_password(&self, current: String, new: String) -> Result<()> {
        let account = self.state().await?.account().await?.ok_or(OnlineError::SignedOut)?;
        self.request_as(&account, account.session.change_password(&current, &new)).await
    }

    /// Does not wait for the server.
    pub(crate) async fn sign_out(&self) -> Result<OnlineView> {
        let mut state = self.state().await?;
        let player = state.device.player;
        self.signing_in.cancel();
        state.retire_session(player, self.host.now()).await?;
        state.note_expiry(player, None).await;
        drop(state);
        self.online().await
    }

    pub(crate) async fn delete_account(&self) -> Result<OnlineView> {
        let account = self.state().await?.account().await?.ok_or(OnlineError::SignedOut)?;
        self.request_as(&account, account.session.delete_account()).await?;
        let state = self.state().await?;
        if state.is_signed_in_to(&account).await? {
            state.forget_session(account.player).await?;
            state.profile_of(account.player)?.shelf.change_outbox(Outbox::forget_verdicts).await?;
        }
        drop(state);
        self.online().await
    }

    /// Asks the servers to revoke the tokens that were signed out, and says how many are left to try again.
    pub(crate) async fn revoke_tokens(&self) -> Result<usize> {
        let retired = self.state().await?.records.retired_sessions().await?;
        join_all(retired.iter().map(|retired| self.revoke(retired))).await.into_iter().collect::<Result<()>>()?;
        Ok(self.state().await?.records.retired_sessions().await?.len())
    }

    async fn revoke(&self, retired: &RetiredSession) -> Result<()> {
        let has_expired = self.host.now().saturating_sub(retired.retired_at) > TOKEN_LIFETIME.as_secs();
        if has_expired || matches!(self.request(retired.session.sign_out()).await, Ok(()) | Err(OnlineError::SignedOut))
        {
            self.state().await?.records.forget_retired(retired).await?;
        }
        Ok(())
    }
}
