use luzhanqi_online::About;
use tokio::sync::Notify;

use crate::boards::Boards;
use crate::limits::Limits;
use crate::passwords::Passwords;
use crate::store::Store;

/// What the routes and the checkers share.
pub struct Server {
    pub about: About,
    pub store: Store,
    pub boards: Boards,
    pub limits: Limits,
    pub passwords: Passwords,
    pub win_queued: Notify,
}
