//! Where games start. The network must know odd formations and bare endings as well as sound openings.

use luzhanqi_rules::{Formation, Kind, Piece, Position, Setup, Side, Station, board};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

/// A formation with two of its pieces exchanged, if that is legal.
pub fn swapped(formation: Formation, rng: &mut impl Rng) -> Option<Formation> {
    let mut station = || formation.setup().pieces().choose(rng).map(|(station, _)| station);
    formation.setup().swapped(station()?, station()?)?.try_into().ok()
}

/// Anything from a sensible formation to a wholly random one.
pub fn formation(rng: &mut impl Rng) -> Formation {
    let swaps = [0, 4, 16, 80][rng.random_range(0..4)];
    (0..swaps).fold(Formation::shuffled(rng), |formation, _| swapped(formation, rng).unwrap_or(formation))
}

pub fn opening(rng: &mut impl Rng) -> Position {
    Position::start(&formation(rng), &formation(rng))
}

/// A position much like this one, with some pieces exchanged for comrades of about their rank. If a side is named
/// it also loses a piece, to even the game.
pub fn stirred(position: &Position, handicapped: Option<Side>, rng: &mut impl Rng) -> Position {
    let mut pieces: Vec<(Station, Piece)> = position.pieces().collect();
    for _ in 0..pieces.len() * pieces.len() / 16 {
        let (first, second) = (rng.random_range(0..pieces.len()), rng.random_range(0..pieces.len()));
        let (one, other) = (pieces[first].1, pieces[second].1);
        let is_alike = (one.kind as u8).abs_diff(other.kind as u8) <= 2 || rng.random_ratio(1, 4);
        if one.side == other.side && one.kind.ever_moves() && other.kind.ever_moves() && is_alike {
            (pieces[first].1, pieces[second].1) = (other, one);
        }
    }
    if let Some(lost) = handicapped.and_then(|side| position.mobile(side).choose(rng)) {
        pieces.retain(|&(station, _)| station != lost);
    }
    Position::from_pieces(&pieces, position.turn()).expect("only mobile kinds changed places")
}

/// An unfinished position with each side's flag and most of its mines, and a few mobile pieces strewn about.
pub fn ending(rng: &mut impl Rng) -> Position {
    loop {
        let start = opening(rng);
        let mut pieces: Vec<(Station, Piece)> = start.pieces().collect();
        pieces.retain(|&(station, piece)| match piece.kind {
            Kind::Mine => rng.random_ratio(9, 10),
            _ => board::HEADQUARTERS.has(station),
        });
        let most = [3, 4, 7][rng.random_range(0..3)];
        for side in Side::BOTH {
            let count = rng.random_range(1..=most);
            for from in start.mobile(side).sample(rng, count) {
                let is_free = |to: &Station| pieces.iter().all(|(taken, _)| taken != to);
                let is_home = rng.random_ratio(1, 2);
                let is_wanted = |to: &Station| !is_home || to.seen_by(side).rank() < Setup::RANKS;
                pieces.extend(Station::all().filter(is_free).filter(is_wanted).choose(rng).zip(start.piece_at(from)));
            }
        }
        if let Ok(position) = Position::from_pieces(&pieces, Side::Red)
            && position.outcome().is_none()
        {
            return position;
        }
    }
}
