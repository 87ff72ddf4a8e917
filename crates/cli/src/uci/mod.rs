//! The UCI protocol. This thread reads; another carries out the commands in order, so `stop` is always heard.

mod command;
mod go;
mod position;
mod report;
mod session;

use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak, mpsc};
use std::thread;

use anyhow::{Result, anyhow};
use command::Command;
use session::Session;

/// Enough for a game of 150,000 plies.
const LONGEST_LINE: u64 = 1 << 20;

/// A search that was asked for. Its flag is dropped once it has answered.
struct Search {
    stop: Weak<AtomicBool>,
    is_endless: bool,
}

impl Search {
    fn stop(&self) {
        if let Some(stop) = self.stop.upgrade() {
            stop.store(true, Ordering::Relaxed);
        }
    }
}

pub fn run() -> Result<()> {
    let (orders, inbox) = mpsc::channel();
    let worker = thread::spawn(move || Session::default().serve(inbox));
    let (mut input, mut searches) = (io::stdin().lock(), Vec::<Search>::new());
    while let Some(line) = read_line(&mut input)? {
        searches.retain(|search| search.stop.strong_count() > 0);
        let (command, stop) = (line.and_then(|line| line.parse()), Arc::default());
        match &command {
            Ok(Command::Go(go)) => searches.push(Search { stop: Arc::downgrade(&stop), is_endless: go.is_endless }),
            Ok(Command::Perft(_)) => searches.push(Search { stop: Arc::downgrade(&stop), is_endless: false }),
            Ok(Command::Stop) => searches.iter().for_each(Search::stop),
            Ok(Command::Quit) => {
                searches.iter().for_each(Search::stop);
                break;
            }
            Ok(Command::IsReady) if !searches.is_empty() => {
                say("readyok");
                continue;
            }
            _ => {}
        }
        orders.send((command, stop))?;
    }
    searches.iter().filter(|search| search.is_endless).for_each(Search::stop);
    drop(orders);
    worker.join().map_err(|_| anyhow!("the search failed"))
}

/// The next line, or why it is no use. `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String>>> {
    let mut bytes = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64;
    if length == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Err(anyhow!("the line is longer than {LONGEST_LINE} bytes"))));
    }
    Ok((length > 0).then(|| String::from_utf8(bytes).map_err(|_| anyhow!("the line is not UTF-8"))))
}

/// Prints whole lines at once. With nobody left to read them, there is nothing more to do.
fn say(text: &str) {
    if io::stdout().write_all(format!("{text}\n").as_bytes()).is_err() {
        std::process::exit(1);
    }
}
