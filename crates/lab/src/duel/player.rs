//! An engine in another process, spoken to in UCI.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use luzhanqi_rules::{Game, Move};

pub struct Player {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    limits: String,
}

impl Player {
    /// `description` is `COMMAND[;GO LIMITS[;OPTION=VALUE]...]`.
    pub fn start(description: &str) -> Result<Self> {
        let mut parts = description.split(';');
        let mut words = parts.next().unwrap_or_default().split_whitespace();
        let program = words.next().context("an engine needs a command")?;
        let mut process = (Command::new(program).args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn())
            .with_context(|| format!("cannot start '{program}'"))?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).context("the engine has no pipes")?;
        let limits = parts.next().unwrap_or_default().to_owned();
        let mut player = Self { process, input, output: BufReader::new(output), limits };
        player.ask("uci", "uciok")?;
        for option in parts {
            let (name, value) = option.split_once('=').with_context(|| format!("'{option}' is not OPTION=VALUE"))?;
            player.ask(&format!("setoption name {name} value {value}\nisready"), "readyok")?;
        }
        Ok(player)
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.ask("ucinewgame\nisready", "readyok").map(drop)
    }

    pub fn choose(&mut self, game: &Game) -> Result<Move> {
        let moves: String = game.moves().iter().map(|mv| format!(" {mv}")).collect();
        let keyword = if moves.is_empty() { "" } else { " moves" };
        let answer =
            self.ask(&format!("position fen {}{keyword}{moves}\ngo {}", game.start(), self.limits), "bestmove")?;
        Ok(answer.split_whitespace().nth(1).unwrap_or_default().parse()?)
    }

    /// The first line that starts with `awaited`.
    fn ask(&mut self, question: &str, awaited: &str) -> Result<String> {
        self.input.write_all(format!("{question}\n").as_bytes()).context("the engine has stopped listening")?;
        for line in (&mut self.output).lines() {
            match line? {
                line if line.starts_with(awaited) => return Ok(line),
                line if line.starts_with("info string error") => bail!("the engine says: {line}"),
                _ => {}
            }
        }
        bail!("the engine ended before it said '{awaited}'")
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
