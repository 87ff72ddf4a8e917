//! Games of the engine against itself, with the search's score at every move.

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use luzhanqi_engine::Score;
use luzhanqi_engine::network::Network;
use luzhanqi_engine::search::{Engine, Request};
use luzhanqi_rules::{Fight, Game, Position};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::record::{self, Record};
use crate::{openings, progress_bar};

const TABLE_BYTES: usize = 1 << 18;
const ENDING_PERCENT: u32 = 35;
const MOST_RANDOM_PLIES: u32 = 8;
/// A game is given up after this many plies without a fight.
const CALM_PLIES: usize = 40;
/// Most games stop once they are this lopsided; the rest teach how to finish.
const DECIDED: Score = Score(800);
const PLAYED_OUT_PERCENT: u32 = 35;

#[derive(clap::Args)]
pub struct Options {
    /// The file to add to
    file: PathBuf,
    /// How many games the file should hold in the end
    #[arg(long)]
    games: u64,
    /// Give each file its own
    #[arg(long)]
    seed: u64,
    /// The nodes searched for each move
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    /// The network that plays [default: the engine's own]
    #[arg(long)]
    network: Option<PathBuf>,
    /// Play at random and score by counting pieces, to train a first network from nothing
    #[arg(long, conflicts_with_all = ["nodes", "network"])]
    bootstrap: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let network = match &options.network {
        Some(path) => Network::from_bytes(&std::fs::read(path).with_context(|| path.display().to_string())?)?,
        None => Network::embedded(),
    };
    let mut engine = Engine::new(network, TABLE_BYTES, 1);
    let (mut file, played) = record::resume(&options.file)?;
    let bar = progress_bar(options.games).with_position(played);
    for number in played..options.games {
        // A game depends only on the seed and its number, so an interruption changes nothing.
        let mut rng = Pcg64::new(u128::from(options.seed) << 64 | u128::from(number), number.into());
        let record =
            if options.bootstrap { play_at_random(&mut rng) } else { play(&mut engine, options.nodes, &mut rng) };
        file.write_all(format!("{record}\n").as_bytes())?;
        bar.inc(1);
    }
    bar.finish();
    Ok(())
}

fn start(rng: &mut Pcg64) -> Position {
    let mut position =
        if rng.random_ratio(ENDING_PERCENT, 100) { openings::ending(rng) } else { openings::opening(rng) };
    for _ in 0..rng.random_range(0..=MOST_RANDOM_PLIES) {
        let mut moves = position.legal_moves();
        moves.retain(|mv| position.fight(*mv) != Some(Fight::DefenderWins));
        position = moves.choose(rng).map_or(position, |&mv| position.after_legal(mv));
    }
    position
}

fn play(engine: &mut Engine, nodes: u64, rng: &mut Pcg64) -> Record {
    let (mut game, mut scores) = (Game::from(start(rng)), Vec::new());
    let is_played_out = rng.random_ratio(PLAYED_OUT_PERCENT, 100) || game.start().occupied().len() < 20;
    engine.clear();
    while game.since_last_fight().len() <= CALM_PLIES
        && (is_played_out || !is_decided(&scores))
        && let Some(analysis) = engine.search(&game, &Request::impartial(nodes), &AtomicBool::new(false))
    {
        scores.push(analysis.score());
        game.play(analysis.best_move()).expect("the search gives legal moves");
    }
    Record { game, scores }
}

fn is_decided(scores: &[Score]) -> bool {
    scores.last_chunk::<4>().is_some_and(|last| last.iter().all(|&score| score.max(-score) >= DECIDED))
}

fn play_at_random(rng: &mut Pcg64) -> Record {
    let (mut game, mut scores) = (Game::from(start(rng)), Vec::new());
    while game.since_last_fight().len() <= CALM_PLIES
        && let Some(&mv) = game.position().legal_moves().choose(rng)
    {
        let position = game.position();
        let worths = position.pieces().map(|(station, piece)| {
            let number = i32::from(piece.kind.number().unwrap_or(6));
            let worth = 20 + 3 * number * number + 2 * station.seen_by(piece.side).rank() as i32;
            if piece.side == position.turn() { worth } else { -worth }
        });
        scores.push(Score(worths.sum()));
        game.play(mv).expect("the move is legal");
    }
    Record { game, scores }
}
