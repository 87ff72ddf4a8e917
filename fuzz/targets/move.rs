//! A move survives being written and read, and the referee agrees with the generator about it.
#![no_main]

use luzhanqi_rules::{Move, Position, Preset};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mv) = text.parse::<Move>() else { return };
    assert_eq!(mv.to_string().parse(), Ok(mv));

    let formation = Preset::IronWall.formation();
    let start = Position::start(&formation, &formation);
    assert_eq!(start.after(mv).is_ok(), start.legal_moves().contains(&mv));
});
