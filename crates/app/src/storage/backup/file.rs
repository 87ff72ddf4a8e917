//! Gzipped lines, each a record with its kind. Only a line at a time is held, as games take far more room than text.

use std::io::{BufRead, BufReader, Read, Take, Write};
use std::iter;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use luzhanqi_engine::review::Note;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::error::CommandError;
use crate::host::Record;
use crate::model::{Device, Match, Player};
use crate::storage::envelope::{self, Stored};

pub const MAX_BYTES: usize = 32 << 20;
const MAX_UNPACKED_BYTES: u64 = 256 << 20;
const MAX_LINE_BYTES: u64 = 8 << 20;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
const FIRST_LINE: &str = "Luzhanqi backup ";
const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum BackupError {
    NotABackup,
    Damaged,
    Newer,
    TooLarge,
}

/// The device comes first. A player is followed by their games, oldest first, and a game by its review.
pub enum Entry {
    Device(Device),
    Player(Box<Player>),
    Game(Match),
    DeletedGame(Match),
    Review(Vec<Note>),
}

pub struct Writer(GzEncoder<Vec<u8>>);

impl Writer {
    pub fn new() -> Self {
        let mut writer = Self(GzEncoder::new(Vec::new(), Compression::default()));
        writer.line(&format!("{FIRST_LINE}{VERSION}"));
        writer
    }

    pub fn add(&mut self, entry: &Entry) {
        let (kind, mut record) = match entry {
            Entry::Device(device) => ("device", envelope::seal(device)),
            Entry::Player(player) => ("player", envelope::seal(&**player)),
            Entry::Game(played) => ("game", envelope::seal(played)),
            Entry::DeletedGame(played) => ("deletedGame", envelope::seal(played)),
            Entry::Review(notes) => ("review", envelope::seal(notes)),
        };
        record.insert("kind".into(), kind.into());
        self.line(&Value::from(record).to_string());
    }

    /// Refuses to make a file that could not be restored.
    pub fn finish(self) -> Result<Vec<u8>, BackupError> {
        let bytes = self.0.finish().expect("memory takes every write");
        let unpacked = bytes.last_chunk().map_or(0, |&size| u32::from_le_bytes(size));
        let fits = bytes.len() <= MAX_BYTES && u64::from(unpacked) <= MAX_UNPACKED_BYTES;
        if fits { Ok(bytes) } else { Err(BackupError::TooLarge) }
    }

    fn line(&mut self, text: &str) {
        writeln!(self.0, "{text}").expect("memory takes every write");
    }
}

/// Gzip's own checksum is at the end, so the file is sound only if no entry is an error.
pub fn read(bytes: &[u8]) -> Result<impl Iterator<Item = Result<Entry, BackupError>>, BackupError> {
    if bytes.len() > MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    if !bytes.starts_with(&GZIP_MAGIC) {
        return Err(BackupError::NotABackup);
    }
    let mut text = BufReader::new(GzDecoder::new(bytes)).take(MAX_UNPACKED_BYTES + 1);
    let first = next_line(&mut text)?.unwrap_or_default();
    match first.trim_ascii_end().strip_prefix(FIRST_LINE.as_bytes()) {
        None => Err(BackupError::NotABackup),
        Some(version) if version != VERSION.as_bytes() => Err(BackupError::Newer),
        Some(_) => Ok(iter::from_fn(move || next_line(&mut text).transpose()).map(|line| entry(&line?))),
    }
}

fn next_line(text: &mut Take<impl BufRead>) -> Result<Option<Vec<u8>>, BackupError> {
    let mut line = Vec::new();
    let length = text.take(MAX_LINE_BYTES).read_until(b'\n', &mut line).map_err(|_| BackupError::Damaged)?;
    if length as u64 == MAX_LINE_BYTES || text.limit() == 0 {
        return Err(BackupError::TooLarge);
    }
    Ok((length > 0).then_some(line))
}

fn entry(line: &[u8]) -> Result<Entry, BackupError> {
    let mut record: Record = serde_json::from_slice(line).map_err(|_| BackupError::Damaged)?;
    match record.remove("kind").as_ref().and_then(Value::as_str).ok_or(BackupError::Damaged)? {
        "device" => whole(record).map(Entry::Device),
        "player" => whole(record).map(Box::new).map(Entry::Player),
        "game" => whole(record).map(Entry::Game),
        "deletedGame" => whole(record).map(Entry::DeletedGame),
        "review" => whole(record).map(Entry::Review),
        _ => Err(BackupError::Damaged),
    }
}

fn whole<T: Stored>(record: Record) -> Result<T, BackupError> {
    match envelope::unseal::<T>(record) {
        Ok(contents) => contents.whole().ok_or(BackupError::Damaged),
        Err(CommandError::NewerFile) => Err(BackupError::Newer),
        Err(_) => Err(BackupError::Damaged),
    }
}
