//! `luzhanqi-lab`: the tools that make and measure the engine. Never shipped.

mod adam;
mod duel;
mod formations;
mod mining;
mod openings;
mod recall;
mod record;
mod selfplay;
mod train;
mod variants;

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};

/// The tools that make and measure the engine.
#[derive(Parser)]
enum Command {
    /// Add scored games to a file, carrying on from where an earlier run stopped
    Selfplay(selfplay::Options),
    /// Fit a network to scored games
    Train(train::Options),
    /// Play two UCI engines against each other
    Match(duel::Options),
    /// Print strong and varied formations for the computer
    Formations(formations::Options),
    /// Play formations against each other
    Compare(formations::Comparison),
    /// Add the puzzles found in scored games to a file, carrying on from where an earlier run stopped
    Mine(mining::Options),
    /// Print a balanced choice of mined puzzles, from easy to hard
    Select(mining::Selection),
    /// Time the review, and count the blunders that it misses
    Recall(recall::Options),
    /// Train and measure the player of the hidden game
    #[command(subcommand)]
    Hidden(variants::Command),
    /// Train and measure the player of the flip game
    #[command(subcommand)]
    Flip(variants::Command),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Selfplay(options) => selfplay::run(&options),
        Command::Train(options) => train::run(&options),
        Command::Match(options) => duel::run(&options),
        Command::Formations(options) => formations::run(&options),
        Command::Compare(options) => formations::compare(&options),
        Command::Mine(options) => mining::run(&options),
        Command::Select(options) => mining::select(&options),
        Command::Recall(options) => recall::run(&options),
        Command::Hidden(command) => command.run::<variants::Hidden>(),
        Command::Flip(command) => command.run::<variants::Flip>(),
    }
}

fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left {msg}");
    ProgressBar::new(steps).with_style(style.expect("the template is valid"))
}
