//! The app's client. It words requests and reads answers; whoever makes a [`Call`] carries it to the server.

#[cfg(feature = "blocking")]
pub mod blocking;
mod call;
mod session;

use std::time::Duration;

pub use call::{Call, Request, Response};
pub use session::Session;

/// How long a transport waits, and how much it reads.
pub const TIMEOUT: Duration = Duration::from_secs(15);
pub const MAX_ANSWER_BYTES: u32 = 256 * 1024;
