//! The app's client. It words requests and reads answers; whoever makes a [`Call`] carries it to the server.

#[cfg(feature = "blocking")]
pub mod blocking;
mod call;
mod session;

pub use call::{Call, Request, Response};
pub use session::Session;
