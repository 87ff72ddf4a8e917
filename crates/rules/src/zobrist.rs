//! Fixed random keys that a position's key is folded from.

use crate::{Kind, Piece, Station};

/// SplitMix64, since a random-number library cannot run at compile time.
const fn key(index: usize) -> u64 {
    let mut bits = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

const PIECE_KEYS: usize = 2 * Kind::COUNT * 64;

static PIECES: [u64; PIECE_KEYS] = {
    let (mut keys, mut index) = ([0; PIECE_KEYS], 0);
    while index < PIECE_KEYS {
        keys[index] = key(index);
        index += 1;
    }
    keys
};

pub const BLACK_TO_MOVE: u64 = key(PIECE_KEYS);

#[inline(always)]
pub fn piece_on(piece: Piece, station: Station) -> u64 {
    PIECES[(piece.side as usize * Kind::COUNT + piece.kind as usize) * 64 + station.index()]
}

/// In the flip game: a station is no longer face down, and one of the `unflipped` such pieces is face up.
#[inline(always)]
pub fn flipped(station: Station, piece: Piece, unflipped: usize) -> u64 {
    let pool = (piece.side as usize * Kind::COUNT + piece.kind as usize) * 4 + unflipped;
    key(2 * PIECE_KEYS + station.index()) ^ key(3 * PIECE_KEYS + pool)
}
