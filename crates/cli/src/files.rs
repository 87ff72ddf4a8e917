//! `formation FILE` and `game FILE`: print what a file holds, in the app's own form.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::Context;
use luzhanqi_rules::formats::{MAX_BYTES, read_formation, read_game};

pub fn print_formation(path: &Path) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", read_formation(&contents(path)?)?)?)
}

pub fn print_game(path: &Path) -> anyhow::Result<()> {
    Ok(write!(io::stdout(), "{}", read_game(&contents(path)?)?)?)
}

fn contents(path: &Path) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}
