//! Many connections that read the leaderboard: half of the reads signed in, half of them of the first page.

use std::thread;
use std::time::{Duration, Instant};

use luzhanqi_online::{ServerAddress, routes};

use crate::population::{TOKENS, token};

const CONNECTIONS: u32 = 32;

pub struct Timings {
    pub per_second: f64,
    pub median: Duration,
    pub slowest_percent: Duration,
    pub own_place_slowest_percent: Duration,
}

struct Read {
    signed_in: bool,
    latency: Duration,
}

/// At a given pace, a read is timed from when it was due, so that a stall counts against every read that it held up.
pub fn run(server: &ServerAddress, duration: Duration, per_second: Option<u32>) -> Timings {
    let start = Instant::now();
    let connection = |first: u32| -> Vec<Read> {
        let agent = ureq::config::Config::builder().proxy(None).build().new_agent();
        let due = |turn| per_second.map_or_else(Instant::now, |pace| start + Duration::from_secs(1) * turn / pace);
        let schedule = (first..).step_by(CONNECTIONS as usize).map(due).take_while(|&due| due < start + duration);
        schedule.map(|due| read(&agent, server, due)).collect()
    };
    let mut reads: Vec<Read> = thread::scope(|scope| {
        let threads: Vec<_> = (0..CONNECTIONS).map(|first| scope.spawn(move || connection(first))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    let per_second = reads.len() as f64 / start.elapsed().as_secs_f64();

    reads.sort_by_key(|read| read.latency);
    let percentile = |reads: &[Read], percent: usize| reads[reads.len() * percent / 100].latency;
    let (median, slowest_percent) = (percentile(&reads, 50), percentile(&reads, 99));
    reads.retain(|read| read.signed_in);
    Timings { per_second, median, slowest_percent, own_place_slowest_percent: percentile(&reads, 99) }
}

fn read(agent: &ureq::Agent, server: &ServerAddress, due: Instant) -> Read {
    thread::sleep(due.saturating_duration_since(Instant::now()));
    let period = if rand::random() { "allTime" } else { "week" };
    let page = if rand::random() { 0 } else { rand::random_range(0..200) };
    let mut request = agent.get(format!("{server}{}?period={period}&page={page}", routes::LEADERBOARD));
    let signed_in = rand::random();
    if signed_in {
        request = request.header("Authorization", format!("Bearer {}", token(rand::random_range(1..=TOKENS))));
    }
    let body = request.call().unwrap().body_mut().read_to_string().unwrap();
    let latency = due.elapsed();
    assert_eq!(body.matches("\"place\"").count(), 50 + usize::from(signed_in));
    Read { signed_in, latency }
}
