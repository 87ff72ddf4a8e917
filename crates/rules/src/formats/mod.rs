//! Formations and games as players bring and share them. `docs/formats.md` describes the formats.
//!
//! ```
//! use luzhanqi_rules::formats::read_formation;
//!
//! let formation = read_formation(b"Try this: ARRAY acdgbeickifhdkefgijghhjlj")?;
//! assert_eq!(formation.to_string(), "MDRPG/C1E1D/BE1JL/R1B1C/JPEXP/LLXFX");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod asides;
mod chinese;
mod contest;
mod error;
mod formation;
mod jql;
mod letters;
mod movetext;
mod record;
mod result;
mod rows;
mod tags;
mod text;
mod tokens;

pub use error::ImportError;
pub use formation::{read_formation, write_formation_text};
pub use jql::write_jql;
pub use record::{GameRecord, read_game};

/// The most that an import may hold. Read one byte more than this from a file, and the importers refuse it.
pub const MAX_BYTES: usize = 1 << 20;
