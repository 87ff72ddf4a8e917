//! Brings the server every ranked win that it lacks. The server is asked which those are, so a new server, a new
//! account and a restored database all need nothing of their own.

use std::cmp::Reverse;

use futures_util::future::join_all;
use luzhanqi_online::{OnlineError, Rejection, Verdict, VerdictQuery};

use super::account::{Account, OnlineView};
use crate::backend::Backend;
use crate::error::{CommandError, Result};
use crate::model::{Delivery, GameId, Outbox, PlayerId};

/// Fewer than a server queues for one account.
const MOST_PENDING: usize = 40;
/// Hides a slow link's round trips. A browser would hold back more than six, and send them even after a sign-out.
const AT_ONCE: usize = 4;
const PENDING: Option<Verdict> = Some(Verdict::Pending);

impl Backend {
    /// One round of sending, if the player is signed in. Says how many wins still wait.
    pub(crate) async fn send_wins(&self) -> Result<usize> {
        let Some(account) = self.state().await?.account().await? else { return Ok(0) };
        let round = self.sending.begin();
        let mut outbox = self.current_outbox(account.player).await?;
        let delivered = self.deliver(&account, &mut outbox).await;

        let state = self.state().await?;
        if !round.is_cancelled() && state.is_signed_in_to(&account).await? {
            state.profile_of(account.player)?.shelf.change_outbox(|kept| kept.adopt_verdicts(&outbox)).await?;
        }
        delivered.map(|()| outbox.waiting())
    }

    pub(crate) async fn dismiss_refusals(&self) -> Result<OnlineView> {
        self.state().await?.profile().shelf.change_outbox(Outbox::dismiss_refusals).await?;
        self.online().await
    }

    /// The outbox, once it has looked at every game. The lock is taken for one game at a time, as there may be
    /// thousands.
    pub(super) async fn current_outbox(&self, player: PlayerId) -> Result<Outbox> {
        let state = self.state().await?;
        let shelf = &state.profile_of(player)?.shelf;
        let outbox = shelf.outbox().await?;
        let unknown: Vec<GameId> = shelf.all().filter(|&game| !outbox.knows(game)).collect();
        drop(state);
        if unknown.is_empty() {
            return Ok(outbox);
        }

        let mut found = Outbox::default();
        for game in unknown {
            if let Some(played) = self.state().await?.profile_of(player)?.shelf.any_game(game).await {
                found.add(&played);
            }
        }
        self.state().await?.profile_of(player)?.shelf.change_outbox(|outbox| outbox.extend(found)).await
    }

    /// Trouble with one win holds up no other.
    async fn deliver(&self, account: &Account, outbox: &mut Outbox) -> Result<()> {
        let mut lacking = self.find_lacking(account, outbox).await?;
        // Those that were turned away before come last, and the newest first, as they count for this week.
        lacking.sort_by_key(|game| (outbox.wins[game].verdict.is_some(), Reverse(*game)));
        lacking.truncate(MOST_PENDING.saturating_sub(outbox.count(PENDING)));

        let mut trouble = Ok(());
        for games in lacking.chunks(AT_ONCE) {
            let answers = join_all(games.iter().map(|&game| self.submit(account, game))).await;
            let was_held = games.iter().all(|game| outbox.wins[game].verdict == Delivery::HELD);
            let is_still_held = was_held && answers.iter().all(|answer| matches!(answer, Ok(Delivery::HELD)));
            for (&game, answer) in games.iter().zip(answers) {
                match answer {
                    Ok(None) => drop(outbox.wins.remove(&game)),
                    Ok(verdict) => outbox.set_verdict(game, verdict),
                    Err(error) => trouble = Err(error),
                }
            }
            if is_still_held || trouble.as_ref().is_err_and(stops_every_win) {
                break;
            }
        }
        trouble
    }

    /// Notes the server's verdicts, and returns the wins that it has none for.
    async fn find_lacking(&self, account: &Account, outbox: &mut Outbox) -> Result<Vec<GameId>> {
        // Polling for a verdict need not ask after every counted win each time.
        let is_polling = outbox.count(PENDING) > 0;
        let is_in_doubt = |delivery: &Delivery| !is_polling || delivery.verdict != Some(Verdict::Counted);
        let mut in_doubt: Vec<_> = outbox.wins.iter_mut().filter(|(_, delivery)| is_in_doubt(delivery)).collect();

        let mut lacking = Vec::new();
        for wins in in_doubt.chunks_mut(VerdictQuery::MAX_WINS) {
            let digests = wins.iter().map(|(_, delivery)| delivery.digest).collect();
            let known = match self.request_as(account, account.session.verdicts(digests)).await {
                Ok(known) => Some(known.verdicts),
                // A server from before this route tells of a win only when it is sent again.
                Err(CommandError::Online { cause: OnlineError::BadRequest }) => None,
                Err(error) => return Err(error),
            };
            for (game, delivery) in wins {
                match known.as_ref().map(|known| known.get(&delivery.digest)) {
                    Some(Some(&verdict)) => delivery.verdict = Some(verdict),
                    None if !delivery.is_waiting() => {}
                    _ => {
                        delivery.verdict.take_if(|verdict| !matches!(verdict, Verdict::Rejected(_)));
                        lacking.push(**game);
                    }
                }
            }
        }
        Ok(lacking)
    }

    /// `None` if the game can no longer be read.
    async fn submit(&self, account: &Account, game: GameId) -> Result<Option<Verdict>> {
        let played = self.state().await?.profile_of(account.player)?.shelf.any_game(game).await;
        let Some(win) = played.and_then(|played| played.win()) else {
            return Ok(None);
        };
        // A far longer game is too large a request to get any verdict, and would be sent for ever.
        if win.is_too_long() {
            return Ok(Some(Verdict::Rejected(Rejection::TooLong)));
        }
        self.request_as(account, account.session.submit(&win)).await.map(Some)
    }
}

fn stops_every_win(error: &CommandError) -> bool {
    !matches!(error, CommandError::Online { cause: OnlineError::BadRequest | OnlineError::ServerFault })
}
