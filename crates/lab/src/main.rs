//! `luzhanqi-lab`: the tools that make and measure the engine. Never shipped.

mod openings;
mod record;
mod selfplay;
mod train;

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};

/// The tools that make and measure the engine.
#[derive(Parser)]
enum Command {
    /// Add scored games to a file, carrying on from where an earlier run stopped
    Selfplay(selfplay::Options),
    /// Fit a network to scored games
    Train(train::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Selfplay(options) => selfplay::run(&options),
        Command::Train(options) => train::run(&options),
    }
}

fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left {msg}");
    ProgressBar::new(steps).with_style(style.expect("the template is valid"))
}
