use std::sync::LazyLock;

use luzhanqi_rules::{Bitboard, Station, board};

/// The steps at which each band of distance ends. The last band is for anything further, or nothing.
const BANDS: [usize; 7] = [1, 2, 3, 4, 6, 8, 11];
pub const DISTANCES: usize = BANDS.len() + 1;

static WITHIN: LazyLock<[[Bitboard; BANDS.len()]; 64]> = LazyLock::new(|| {
    let widen = |area: Bitboard| area.fold(area, |wider, station| wider | board::steps(station));
    let around = |centre: Bitboard| BANDS.map(|steps| (0..steps).fold(centre, |area, _| widen(area)));
    std::array::from_fn(|index| around(Bitboard::from_bits(1 << index)))
});

/// The band in which the nearest of `others` lies, over an empty board.
#[inline(always)]
pub fn distance(from: Station, others: Bitboard) -> usize {
    WITHIN[from.index()].iter().filter(|&&area| (area & others).is_empty()).count()
}

/// The stations in this band of distance, or a nearer one.
#[inline(always)]
pub fn within(from: Station, band: usize) -> Bitboard {
    WITHIN[from.index()][band]
}
