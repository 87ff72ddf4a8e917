use luzhanqi_rules::{Fault, Kind, Preset, Setup, Station};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct SetupView {
    setup: Setup,
    pieces: Vec<PlacedPiece>,
    /// Empty when the setup is a legal formation.
    faults: Vec<Fault>,
    /// The preset that it equals.
    preset: Option<Preset>,
}

#[derive(Serialize, TS)]
struct PlacedPiece {
    station: Station,
    kind: Kind,
}

impl From<Setup> for SetupView {
    fn from(setup: Setup) -> Self {
        Self {
            setup,
            pieces: setup.pieces().map(|(station, kind)| PlacedPiece { station, kind }).collect(),
            faults: setup.faults(),
            preset: Preset::ALL.into_iter().find(|preset| preset.formation().setup() == setup),
        }
    }
}
