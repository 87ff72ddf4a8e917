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

use crate::record::{self, Leg};
use crate::{openings, progress_bar};

const TABLE_BYTES: usize = 1 << 18;
const ENDING_PERCENT: u32 = 35;
const MOST_RANDOM_PLIES: u32 = 8;
/// A game is given up after this many plies without a fight.
const CALM_PLIES: usize = 28;
const LEG_PLIES: usize = 14;
/// In most games a side this far ahead loses a piece after each leg; the rest teach how to finish.
const LOPSIDED: i32 = 400;
const KEPT_EVEN_PERCENT: u32 = 65;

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
        let mut rng = game_rng(options.seed, number);
        let legs =
            if options.bootstrap { vec![play_at_random(&mut rng)] } else { play(&mut engine, options.nodes, &mut rng) };
        file.write_all(record::line(&legs).as_bytes())?;
        bar.inc(1);
    }
    bar.finish();
    Ok(())
}

/// A game depends only on the seed and its number, so a run can stop and carry on.
pub fn game_rng(seed: u64, number: u64) -> Pcg64 {
    Pcg64::new(u128::from(seed) << 64 | u128::from(number), number.into())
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

/// A game in short legs, stirred between them. Unstirred, its positions are so alike that a network learns to
/// recognise the game instead of judging them.
fn play(engine: &mut Engine, nodes: u64, rng: &mut Pcg64) -> Vec<Leg> {
    let (mut position, mut legs) = (start(rng), Vec::new());
    let is_kept_even = rng.random_ratio(KEPT_EVEN_PERCENT, 100);
    let mut calm_plies = 0;
    engine.clear();
    while position.outcome().is_none() && calm_plies < CALM_PLIES {
        let leg = play_leg(engine, position, nodes);
        let (end, calm) = (*leg.game.position(), leg.game.since_last_fight().len() - 1);
        calm_plies = if calm == LEG_PLIES { calm_plies + calm } else { calm };
        let lead = leg.scores.last().map_or(0, |score| score.0);
        let leader = if lead > 0 { !end.turn() } else { end.turn() };
        let is_handicapped = is_kept_even && lead.abs() >= LOPSIDED && end.outcome().is_none();
        position = openings::stirred(&end, is_handicapped.then_some(leader), rng);
        legs.push(leg);
    }
    legs
}

fn play_leg(engine: &mut Engine, start: Position, nodes: u64) -> Leg {
    let mut leg = Leg::from(start);
    while leg.scores.len() < LEG_PLIES
        && let Some(analysis) = engine.search(&leg.game, &Request::impartial(nodes), &AtomicBool::new(false))
    {
        leg.push(analysis.best_move(), analysis.score()).expect("the search gives legal moves");
    }
    leg
}

fn play_at_random(rng: &mut Pcg64) -> Leg {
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
    Leg { game, scores }
}
