//! The app's client. Every call blocks for at most 15 seconds, so make it off the threads that serve play.

mod http;
mod session;

pub use session::Session;
