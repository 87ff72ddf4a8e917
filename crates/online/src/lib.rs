//! What the app and the leaderboard server say to each other, and the rules that both ends apply.
//! It does no I/O, unless the `blocking` feature adds a transport for native programs.

mod about;
mod account;
mod address;
pub mod client;
mod error;
mod leaderboard;
mod name;
pub mod routes;
mod verdict;
mod win;

pub use about::About;
pub use account::{Credentials, Grant, PASSWORD_LENGTHS, PasswordChange, Report, TOKEN_LIFETIME};
pub use address::{AddressError, ServerAddress};
pub use client::Session;
pub use error::{ErrorBody, OnlineError};
pub use leaderboard::{BestResult, BoardQuery, Leaderboard, Period, Standing};
pub use name::{Name, NameError, visible_text};
pub use verdict::{Rejection, Verdict, VerdictQuery, Verdicts};
pub use win::{Win, WinDigest};
