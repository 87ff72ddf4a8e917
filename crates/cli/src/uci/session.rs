//! Carries out commands, one at a time.

use std::fs::File;
use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use luzhanqi_engine::network::Network;
use luzhanqi_engine::search::{Analysis, Engine, Request};
use luzhanqi_engine::{Strength, choose_move, perft};
use luzhanqi_rules::{Game, Move, Preset};

use super::command::{Command, Go, HASH_MEGABYTES, LINES, Setting, THREADS};
use super::say;

const DEFAULT_HASH_MEGABYTES: usize = 8;
/// Depths finished sooner than this are not reported, but for the last: printing would slow a very short search.
const SILENCE: Duration = Duration::from_millis(25);

pub struct Session {
    game: Game,
    engine: Engine,
    network: Arc<Network>,
    strength: Strength,
    seed: u64,
    threads: usize,
    hash_megabytes: usize,
    lines: usize,
}

impl Default for Session {
    fn default() -> Self {
        let formation = Preset::IronWall.formation();
        Self {
            game: Game::new(&formation, &formation),
            engine: Engine::new(Network::embedded(), DEFAULT_HASH_MEGABYTES << 20, 1),
            network: Network::embedded(),
            strength: Strength::FULL,
            seed: 0,
            threads: 1,
            hash_megabytes: DEFAULT_HASH_MEGABYTES,
            lines: 1,
        }
    }
}

impl Session {
    pub fn serve(mut self, inbox: Receiver<(Result<Command>, Arc<AtomicBool>)>) {
        for (command, stop) in inbox {
            if let Err(error) = command.and_then(|command| self.obey(command, &stop)) {
                say(&format!("info string error: {error:#}"));
            }
        }
    }

    fn obey(&mut self, command: Command, stop: &AtomicBool) -> Result<()> {
        match command {
            Command::Nothing | Command::Stop | Command::Quit => {}
            Command::Uci => introduce(),
            Command::IsReady => say("readyok"),
            Command::NewGame => self.engine.clear(),
            Command::Position(game) => self.game = game,
            Command::Go(go) => self.go(&go, stop),
            Command::Perft(depth) => self.perft(depth, stop).context("the count was stopped")?,
            Command::Set(setting) => self.set(setting)?,
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting) -> Result<()> {
        let resizes = matches!(setting, Setting::Threads(_) | Setting::Hash(_) | Setting::Network(_));
        match setting {
            Setting::Strength(strength) => self.strength = strength,
            Setting::Seed(seed) => self.seed = seed,
            Setting::Lines(lines) => self.lines = lines,
            Setting::Threads(threads) => self.threads = threads,
            Setting::Hash(megabytes) => self.hash_megabytes = megabytes,
            Setting::Network(path) => self.network = read_network(&path).with_context(|| format!("'{path:.200}'"))?,
        }
        if resizes {
            // Frees the old hash table first: two of the largest need not fit in memory.
            self.engine = Engine::for_nodes(0);
            self.engine = Engine::new(self.network.clone(), self.hash_megabytes << 20, self.threads);
        }
        Ok(())
    }

    fn go(&mut self, go: &Go, stop: &AtomicBool) {
        let best = if go.is_bare {
            // A level that is stopped has no move, but the protocol wants one.
            choose_move(&self.game, self.strength, self.seed, stop).or_else(|| self.search(&Request::nodes(0), stop))
        } else {
            self.search(&go.start(self.lines), stop)
        };
        while go.is_endless && best.is_some() && !stop.load(Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(1));
        }
        say(&format!("bestmove {}", best.map_or("(none)".to_owned(), |mv| mv.to_string())));
    }

    fn search(&mut self, request: &Request, stop: &AtomicBool) -> Option<Move> {
        let (start, mut reported) = (Instant::now(), None);
        let analysis = self.engine.search_aloud(&self.game, request, stop, |analysis| {
            if start.elapsed() >= SILENCE {
                report(reported.insert(analysis.clone()), start.elapsed());
            }
        })?;
        if reported.as_ref() != Some(&analysis) {
            report(&analysis, start.elapsed());
        }
        Some(analysis.best_move())
    }

    fn perft(&self, depth: u32, stop: &AtomicBool) -> Option<()> {
        let (position, mut total, mut text) = (self.game.position(), 0, String::new());
        for mv in position.legal_moves() {
            let count = perft(&position.after_legal(mv), depth - 1, stop)?;
            text += &format!("{mv}: {count}\n");
            total += count;
        }
        say(&format!("{text}Nodes searched: {total}"));
        Some(())
    }
}

fn read_network(path: &str) -> Result<Arc<Network>> {
    ensure!(std::fs::metadata(path)?.is_file(), "not a file");
    let mut bytes = Vec::new();
    File::open(path)?.take(size_of::<Network>() as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Network::from_bytes(&bytes)?)
}

fn introduce() {
    say(&format!("id name Luzhanqi {}\nid author the Luzhanqi authors", env!("CARGO_PKG_VERSION")));
    say("option name Level type combo default Full var Easy var Normal var Expert var Full");
    say(&format!("option name Strength type spin default {0} min 1 max {0}", Strength::FULL.get()));
    say(&format!("option name Seed type spin default 0 min 0 max {}", u64::MAX));
    for (name, default, range) in
        [("Threads", 1, THREADS), ("Hash", DEFAULT_HASH_MEGABYTES, HASH_MEGABYTES), ("MultiPV", 1, LINES)]
    {
        say(&format!("option name {name} type spin default {default} min {} max {}", range.start(), range.end()));
    }
    say("option name EvalFile type string default <empty>\nuciok");
}

fn report(analysis: &Analysis, elapsed: Duration) {
    let Analysis { depth, nodes, .. } = analysis;
    let (speed, time) = ((*nodes as f64 / elapsed.as_secs_f64()) as u64, elapsed.as_millis());
    for (place, line) in (1..).zip(&analysis.lines) {
        let place = if analysis.lines.len() > 1 { format!(" multipv {place}") } else { String::new() };
        let score = match (line.score.wins_in(), line.score.plies_to_end()) {
            (Some(moves), _) => format!("mate {moves}"),
            (None, Some(plies)) => format!("mate -{}", plies.div_ceil(2)),
            (None, None) => format!("cp {}", line.score.0),
        };
        let moves = line.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
        say(&format!("info depth {depth}{place} score {score} nodes {nodes} nps {speed} time {time} pv {moves}"));
    }
}
