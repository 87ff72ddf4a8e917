use luzhanqi_engine::network::{Accumulator, Network};
use luzhanqi_rules::{Position, Side};

use crate::common::random_game;

#[test]
fn updating_move_by_move_equals_computing_afresh() {
    let (network, mut checked) = (Network::embedded(), 0);
    for seed in 0..60 {
        let game = random_game(seed, 300);
        for before in game.positions().iter().step_by(3) {
            let parent = Accumulator::new(&network, before);
            for mv in before.legal_moves() {
                let (after, mut child) = (before.after_legal(mv), parent);
                if after.flag(after.turn()).is_some() {
                    child.follow(&parent, &network, before, mv, &after);
                    assert!(child == Accumulator::new(&network, &after), "{mv} in {before}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 30_000, "{checked}");
}

#[test]
fn neither_colour_nor_mirroring_changes_a_score() {
    let network = Network::embedded();
    for seed in 0..100 {
        let position = *random_game(seed, 100).position();
        if position.outcome().is_none() {
            let mut pieces: Vec<_> = position.pieces().collect();
            for (station, piece) in &mut pieces {
                (*station, piece.side) = (station.seen_by(Side::Black).mirrored(), !piece.side);
            }
            let twin = Position::from_pieces(&pieces, !position.turn()).unwrap();
            assert_eq!(network.score(&twin), network.score(&position), "{position}");
        }
    }
}

#[test]
fn losing_the_marshal_costs_more_than_losing_a_lieutenant() {
    let score = |red: &str| {
        let position = format!("xfxll/pxepj/c1b1r/lj1eb/d1e1c/gprdm/{red}/R1B1C/JPEXP/LLXFX r").parse().unwrap();
        Network::embedded().score(&position).0
    };
    assert!(score("1DRPG/C1E1D/BE1JL") + 100 < score("MDRPG/C1E1D/BE1J1"));
}

#[test]
fn a_file_of_another_size_is_no_network() {
    assert!(Network::from_bytes(&[0; 100]).is_err_and(|error| error.to_string().contains("bytes")));
}
