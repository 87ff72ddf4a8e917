//! Fixed work whose results go to standard output and whose speed goes to standard error.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::Context;
use luzhanqi_engine::{Strength, VERSION, choose_formation, choose_move, signature};
use luzhanqi_rules::Game;

const PLIES_AT_EACH_STRENGTH: usize = 3;

pub fn run() -> anyhow::Result<()> {
    let mut output = io::stdout();
    let never = AtomicBool::new(false);
    let start = Instant::now();
    let nodes = signature();
    eprintln!("{:.0} nodes a second", nodes as f64 / start.elapsed().as_secs_f64());
    writeln!(output, "signature {nodes}")?;

    writeln!(output, "levels version {VERSION}")?;
    for strength in (1..).map_while(Strength::new) {
        let seed = u64::from(strength.get());
        let mut game = Game::new(&choose_formation(seed), &choose_formation(!seed));
        write!(output, "strength {}: {} moves", strength.get(), game.start())?;
        for _ in 0..PLIES_AT_EACH_STRENGTH {
            let mv = choose_move(&game, strength, seed, &never).context("a game ended in its opening")?;
            game.play(mv)?;
            write!(output, " {mv}")?;
        }
        writeln!(output)?;
    }
    Ok(())
}
