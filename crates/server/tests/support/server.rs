use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use luzhanqi_online::ServerAddress;

use super::database::Database;

/// A server process on a free loopback port. Dropping it kills it without warning.
pub struct Server {
    pub address: ServerAddress,
    process: Child,
}

impl Server {
    pub fn start(database: &Database, options: &[&str]) -> Self {
        let mut command = database.command();
        let mut process =
            command.args(["--listen", "127.0.0.1:0"]).args(options).stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        Self { address: line.strip_prefix("Listening on ").expect("the server starts").parse().unwrap(), process }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    let mut pause = Duration::from_millis(10);
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(started.elapsed() < Duration::from_secs(90), "gave up waiting for {what}");
        thread::sleep(pause);
        pause = Duration::from_millis(300).min(pause * 2);
    }
}
