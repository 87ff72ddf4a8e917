use serde::{Deserialize, Serialize};

use crate::Formation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Preset {
    /// Mines on all three stations next to the flag.
    IronWall,
    /// The engineers wait on the rails, ready to run.
    RailRaid,
    /// The high ranks press down the middle.
    CenterPush,
}

impl Preset {
    pub const ALL: [Self; 3] = [Self::IronWall, Self::RailRaid, Self::CenterPush];

    pub fn formation(self) -> Formation {
        let rows = match self {
            Self::IronWall => "DPRLG/J1E1M/BC1ED/R1B1C/PXEJP/XFXLL",
            Self::RailRaid => "GPRLD/E1D1M/EB1JR/C1B1E/JPCXP/LLXFX",
            Self::CenterPush => "RPMLR/C1G1C/ED1DE/B1J1B/PXEJP/XFXLL",
        };
        rows.parse().expect("presets are legal")
    }
}
