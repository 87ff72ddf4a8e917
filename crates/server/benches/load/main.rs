//! Leaderboard reads against a million accounts, while wins are being checked. Fails if a target is missed.

mod population;
mod readers;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::iter;
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use luzhanqi_engine::Strength;
use luzhanqi_online::{Period, Session, Verdict, Win};
use luzhanqi_rules::{Game, Level, Side};
use serde_json::json;

use crate::readers::Timings;
use crate::support::database::Database;
use crate::support::games::{easy_wins, engine_move, first_win, try_to_win};
use crate::support::server::Server;

const TARGET_READS_PER_SECOND: u32 = 5000;
const TARGET_LATENCY: Duration = Duration::from_millis(20);
const PACED_FOR: Duration = Duration::from_secs(10);
const FLAT_OUT_FOR: Duration = Duration::from_secs(4);
const SUBMIT_EVERY: Duration = Duration::from_millis(400);
/// With each real win: enough to keep the checker busy, and within an address's rate limit.
const FORGERIES: usize = 20;
const HONEST_PLIES: usize = 60;

fn main() -> ExitCode {
    let wins = easy_wins((PACED_FOR + FLAT_OUT_FOR).div_duration_f32(SUBMIT_EVERY) as u64);
    let laborious = first_win(laborious_forgery);
    println!("| Database | Reads a second | Median | 99% | Own place, 99% | Wins checked | Flat out, reads a second |");
    println!("|---|---|---|---|---|---|---|");
    let met = [
        measure("SQLite", &Database::sqlite(), &["PRAGMA wal_checkpoint(TRUNCATE)"], &wins, &laborious),
        measure("PostgreSQL", &Database::postgres(), &["VACUUM ANALYZE", "CHECKPOINT"], &wins, &laborious),
    ];
    if met == [true; 2] { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// A game whose computer is Expert for so long that only a laborious check exposes it.
fn laborious_forgery(seed: u64) -> Option<Win> {
    let level = |game: &Game| if game.moves().len() < HONEST_PLIES { Level::Expert } else { Level::Easy };
    let computer = |game: &Game| engine_move(game, Strength::of(level(game)), seed);
    try_to_win(Strength::new(9)?, Level::Expert, seed, Side::Red, computer)
        .filter(|win| win.game.moves().len() > HONEST_PLIES + 10)
}

fn measure(name: &str, database: &Database, upkeep: &[&str], wins: &[Win], laborious: &Win) -> bool {
    let server = Server::start(database, &[]);
    population::create(database, upkeep);
    let session = |number| -> Session {
        let session = json!({ "server": server.address, "name": "any", "token": population::token(number) });
        serde_json::from_value(session).unwrap()
    };
    population::wait_until_shown(&server);
    let own = session(1).leaderboard(Period::AllTime, 0).send().unwrap().own.unwrap();
    let above = database.number(&format!("SELECT COUNT(*) FROM standings WHERE board = 0 AND points > {}", own.points));
    assert_eq!(i64::from(own.place), above + 1);

    let (paced, flat_out) = thread::scope(|scope| {
        scope.spawn(|| {
            let mut sessions = (1..).map(session);
            for win in wins {
                for (win, session) in iter::once(win).chain([laborious; FORGERIES]).zip(&mut sessions) {
                    assert_eq!(session.submit(win).send(), Ok(Verdict::Pending));
                }
                thread::sleep(SUBMIT_EVERY);
            }
        });
        let paced = readers::run(&server.address, PACED_FOR, Some(TARGET_READS_PER_SECOND));
        (paced, readers::run(&server.address, FLAT_OUT_FOR, None))
    });
    let checked = database.number("SELECT (SELECT COUNT(*) FROM wins) + (SELECT COUNT(*) FROM rejections)");
    assert!(checked > 0, "no win was checked meanwhile");

    let Timings { per_second, median, slowest_percent, own_place_slowest_percent } = paced;
    println!(
        "| {name} | {per_second:.0} | {median:.1?} | {slowest_percent:.1?} | {own_place_slowest_percent:.1?} | {checked} | {:.0} |",
        flat_out.per_second
    );
    slowest_percent.max(own_place_slowest_percent) < TARGET_LATENCY
}
