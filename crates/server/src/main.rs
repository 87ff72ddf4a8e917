//! Accounts and a leaderboard of verified wins. `docs/server.md` is the operator's manual.

mod api;
mod boards;
mod check;
mod checker;
mod clock;
mod digest;
mod identity;
mod limits;
mod log;
mod operator;
mod options;
mod passwords;
mod serve;
mod server;
mod store;

use std::process::ExitCode;

use clap::Parser;

use crate::options::Options;

#[tokio::main]
async fn main() -> ExitCode {
    let options = Options::parse();
    let outcome = match options.command {
        Some(command) => operator::run(&options.database, command).await,
        None => serve::run(options).await,
    };
    if let Err(error) = outcome {
        log::failure("error", error);
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
