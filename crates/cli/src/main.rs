//! `luzhanqi-cli`: the engine on the command line.

mod bench;
mod files;
mod uci;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// The engine of open Luzhanqi.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Speak UCI on standard input and output
    Uci,
    /// Search fixed positions, and print signatures that are the same on every platform
    Bench,
    /// Print the formation in a file: the notation, QQ's .jql, Chinese text or contest letters
    Formation { file: PathBuf },
    /// Print the game in a file, as the app would export it
    Game { file: PathBuf },
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Uci => uci::run(),
        Command::Bench => bench::run(),
        Command::Formation { file } => files::print_formation(&file),
        Command::Game { file } => files::print_game(&file),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
