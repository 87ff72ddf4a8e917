//! `formation FILE`: prints a file's formation in the notation.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::Context;
use luzhanqi_rules::formats::{MAX_BYTES, read_formation};

pub fn run(path: &Path) -> anyhow::Result<()> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(writeln!(io::stdout(), "{}", read_formation(&bytes)?)?)
}
