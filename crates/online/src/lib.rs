//! What the app and the leaderboard server say to each other, and the rules that both ends apply.
//! The `client` feature adds the app's HTTP client.

mod account;
mod address;
#[cfg(feature = "client")]
mod client;
mod error;
mod leaderboard;
mod name;
pub mod routes;
mod win;

pub use account::{Credentials, Grant, PASSWORD_LENGTHS, Report};
pub use address::{AddressError, ServerAddress};
#[cfg(feature = "client")]
pub use client::Session;
pub use error::{ErrorBody, OnlineError};
pub use leaderboard::{BestResult, BoardQuery, Leaderboard, Period, Standing};
pub use name::{Name, NameError};
pub use win::{Rejection, Verdict, Win};
