//! Paired matches between two UCI engines.

mod player;
mod tally;

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use luzhanqi_engine::{Strength, choose_move};
use luzhanqi_rules::{Game, Move, Position, Side};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::{openings, progress_bar};
use player::Player;
pub use tally::Tally;

pub const CALM_PLIES: usize = 120;

#[derive(clap::Args)]
pub struct Options {
    /// The engine that is scored, as 'COMMAND[;GO LIMITS[;OPTION=VALUE]...]'
    first: String,
    /// Its opponent
    second: String,
    /// The most openings to play, each with both colours
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..))]
    pairs: u64,
    /// Chooses the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop once it is clear whether the first engine is this many Elo stronger, or no stronger
    #[arg(long, value_name = "ELO", value_parser = clap::value_parser!(u16).range(1..))]
    sprt: Option<u16>,
    /// A game with this many plies in a row and no fight is unfinished: half a point each
    #[arg(long, default_value_t = CALM_PLIES)]
    calm_plies: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let mut players = [Player::start(&options.first)?, Player::start(&options.second)?];
    let (mut rng, mut tally, bar) = (Pcg64::seed_from_u64(options.seed), Tally::default(), progress_bar(options.pairs));
    let conclusion = |tally: &Tally| tally.is_stronger(options.sprt?.into());
    while bar.position() < options.pairs && conclusion(&tally).is_none() {
        let (opening, mut half_points) = (openings::opening(&mut rng), 0);
        for first in Side::BOTH {
            players.iter_mut().try_for_each(Player::new_game)?;
            let choose = |game: &Game| players[usize::from(game.position().turn() != first)].choose(game);
            half_points += half_points_for(first, &play(opening, options.calm_plies, choose)?);
        }
        tally.0[half_points] += 1;
        bar.set_message(tally.to_string());
        bar.inc(1);
    }
    bar.finish_and_clear();
    match (options.sprt, conclusion(&tally)) {
        (None, _) => println!("{tally}"),
        (_, None) => println!("{tally}: undecided"),
        (_, Some(true)) => println!("{tally}: stronger"),
        (_, Some(false)) => println!("{tally}: no stronger"),
    }
    Ok(())
}

/// A game of one strength against itself.
pub fn play_at(strength: Strength, opening: Position, rng: &mut Pcg64) -> Result<Game> {
    let seed = rng.random();
    let choose = |game: &Game| choose_move(game, strength, seed, &AtomicBool::new(false)).context("the game is over");
    play(opening, CALM_PLIES, choose)
}

/// Plays until the game is over or has stalled.
fn play(opening: Position, calm_plies: usize, mut choose: impl FnMut(&Game) -> Result<Move>) -> Result<Game> {
    let mut game = Game::from(opening);
    while game.position().outcome().is_none() && game.since_last_fight().len() <= calm_plies {
        let mv = choose(&game)?;
        game.play(mv).with_context(|| format!("{mv} is illegal in {}", game.position()))?;
    }
    Ok(game)
}

pub fn half_points_for(side: Side, game: &Game) -> usize {
    game.position().outcome().map_or(1, |outcome| if outcome.winner == side { 2 } else { 0 })
}
