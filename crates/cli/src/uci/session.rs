//! Carries out commands, one at a time.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use luzhanqi_engine::network::Network;
use luzhanqi_engine::search::{Engine, Request};
use luzhanqi_engine::variant::{Finding, Limits};
use luzhanqi_engine::{Strength, choose_move, flip, hidden, perft};
use luzhanqi_rules::flip::FlagRule;
use luzhanqi_rules::{Game, Move};

use super::command::{Command, DEFAULT_HASH_MEGABYTES, Setting, Variant};
use super::go::Go;
use super::position::{Played, opening};
use super::{report, say};

/// Every file of weights is smaller.
const LARGEST_FILE: u64 = 1 << 20;
/// Depths finished sooner than this are not reported, but for the last: printing would slow a very short search.
const SILENCE: Duration = Duration::from_millis(25);

pub struct Session {
    played: Played,
    engine: Engine,
    network: Arc<Network>,
    hidden: Option<hidden::Player>,
    flip: Option<flip::Player>,
    flag_rule: FlagRule,
    strength: Strength,
    seed: u64,
    threads: usize,
    hash_megabytes: usize,
    lines: usize,
}

impl Default for Session {
    fn default() -> Self {
        Self {
            played: Played::Open(opening().into()),
            engine: Engine::new(Network::embedded(), DEFAULT_HASH_MEGABYTES << 20, 1),
            network: Network::embedded(),
            hidden: None,
            flip: None,
            flag_rule: FlagRule::default(),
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
            Command::Uci => report::introduce(),
            Command::IsReady => say("readyok"),
            Command::NewGame => self.engine.clear(),
            Command::Position(setup) => self.played = setup.played(self.flag_rule)?,
            Command::Go(go) => self.go(&go, stop),
            Command::Perft(depth) => self.perft(depth, stop)?,
            Command::Formation => say(&format!("formation {}", self.hidden().choose_formation(self.seed))),
            Command::Set(setting) => self.set(setting)?,
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting) -> Result<()> {
        let resizes = matches!(setting, Setting::Threads(_) | Setting::Hash(_) | Setting::Weights(Variant::Open, _));
        match setting {
            Setting::Strength(strength) => self.strength = strength,
            Setting::Seed(seed) => self.seed = seed,
            Setting::Lines(lines) => self.lines = lines,
            Setting::Threads(threads) => self.threads = threads,
            Setting::Hash(megabytes) => self.hash_megabytes = megabytes,
            Setting::FlagRule(rule) => self.flag_rule = rule,
            Setting::Weights(variant, path) => self.load(variant, &path).with_context(|| format!("'{path:.200}'"))?,
        }
        if resizes {
            // Frees the old hash table first: two of the largest need not fit in memory.
            self.engine = Engine::for_nodes(0);
            self.engine = Engine::new(self.network.clone(), self.hash_megabytes << 20, self.threads);
        }
        Ok(())
    }

    fn load(&mut self, variant: Variant, path: &str) -> Result<()> {
        ensure!(std::fs::metadata(path)?.is_file(), "not a file");
        let mut bytes = Vec::new();
        File::open(path)?.take(LARGEST_FILE).read_to_end(&mut bytes)?;
        match variant {
            Variant::Open => self.network = Network::from_bytes(&bytes)?,
            Variant::Hidden => self.hidden = Some(hidden::Player::from_bytes(&bytes)?),
            Variant::Flip => self.flip = Some(flip::Player::from_bytes(&bytes)?),
        }
        Ok(())
    }

    fn hidden(&self) -> &hidden::Player {
        self.hidden.as_ref().unwrap_or_else(|| hidden::Player::embedded())
    }

    fn flip(&self) -> &flip::Player {
        self.flip.as_ref().unwrap_or_else(|| flip::Player::embedded())
    }

    fn go(&mut self, go: &Go, stop: &AtomicBool) {
        let request = go.start(self.lines, self.played.is_first_players_turn());
        let limits = Limits { nodes: request.nodes, depth: request.depth, deadline: request.deadline };
        // A level that is stopped has no move, but the protocol wants one: the search then gives it at once.
        let level = go.is_bare.then_some(self.strength);
        let best = match &self.played {
            Played::Open(game) => {
                let chosen = level.and_then(|strength| choose_move(game, strength, self.seed, stop));
                chosen.or_else(|| search(&mut self.engine, game, &request, stop)).map(|mv| mv.to_string())
            }
            Played::Hidden(knowledge) => {
                let chosen = level.and_then(|strength| self.hidden().choose_move(knowledge, strength, self.seed, stop));
                or_search(chosen, || self.hidden().search(knowledge, limits, self.seed, stop))
            }
            Played::Flip(game) => {
                let chosen = level.and_then(|strength| self.flip().choose_move(game, strength, self.seed, stop));
                or_search(chosen, || self.flip().search(game, limits, self.seed, stop))
            }
        };
        while go.is_endless && best.is_some() && !stop.load(Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(1));
        }
        say(&format!("bestmove {}", best.as_deref().unwrap_or("(none)")));
    }

    fn perft(&self, depth: u32, stop: &AtomicBool) -> Result<()> {
        match &self.played {
            Played::Open(game) => {
                let count = |mv| Some((mv, perft(&game.position().after_legal(mv), depth - 1, stop)?));
                let counts: Option<Vec<_>> = game.position().legal_moves().into_iter().map(count).collect();
                report::counts(counts.context("the count was stopped")?);
            }
            _ if depth > 1 => bail!("in a hidden or a flip game, perft takes only 1"),
            Played::Hidden(knowledge) => report::counts(knowledge.legal_moves().into_iter().map(|mv| (mv, 1))),
            Played::Flip(game) => report::counts(game.position().legal_actions().into_iter().map(|action| (action, 1))),
        }
        Ok(())
    }
}

fn search(engine: &mut Engine, game: &Game, request: &Request, stop: &AtomicBool) -> Option<Move> {
    let start = Instant::now();
    let mut reported = None;
    let analysis = engine.search_aloud(game, request, stop, |analysis| {
        if start.elapsed() >= SILENCE {
            report::analysis(reported.insert(analysis.clone()), start.elapsed());
        }
    })?;
    if reported.as_ref() != Some(&analysis) {
        report::analysis(&analysis, start.elapsed());
    }
    Some(analysis.best_move())
}

/// The action that a level chose, or else that of a variant's search.
fn or_search<A: Display>(chosen: Option<A>, search: impl FnOnce() -> Option<Finding<A>>) -> Option<String> {
    let start = Instant::now();
    let best = chosen.or_else(|| Some(search().inspect(|finding| report::finding(finding, start.elapsed()))?.best));
    best.map(|action| action.to_string())
}
