//! A million accounts, each on both boards.

use std::time::UNIX_EPOCH;

use luzhanqi_online::Period;
use sha2::{Digest, Sha256};

use crate::support::database::Database;
use crate::support::server::{Server, wait_for};

const ACCOUNTS: u32 = 1_000_000;
pub const TOKENS: u32 = 20_000;

pub fn token(number: u32) -> String {
    format!("{number:064}")
}

pub fn create(database: &Database, upkeep: &[&str]) {
    let now = UNIX_EPOCH.elapsed().unwrap().as_secs();
    let holder = |number| number * (ACCOUNTS / TOKENS);
    let row =
        |number| format!("('{}', {}, {})", hex::encode(Sha256::digest(token(number))), holder(number), now + 3600);
    let tokens: Vec<_> = (1..=TOKENS).map(row).collect();
    database.execute(&include_str!("population.sql").replace("UNIX_TIME", &now.to_string()));
    database.execute(&format!("INSERT INTO tokens VALUES {}", tokens.join(", ")));
    // A database that grew over months would have done this long ago, not while it is being measured.
    for &upkeep in upkeep {
        database.execute(upkeep);
    }
}

pub fn wait_until_shown(server: &Server) {
    for period in [Period::AllTime, Period::Week] {
        let players = || server.address.leaderboard(period, 0).send().unwrap().players;
        wait_for("a million players", || (players() == ACCOUNTS).then_some(()));
    }
}
