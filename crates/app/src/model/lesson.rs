//! The lessons' positions. Their words are with the page's translations.

use luzhanqi_rules::{Move, Position, Setup};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Lesson {
    Roads,
    Rails,
    Engineer,
    Ranks,
    Bombs,
    Mines,
    Camps,
    Headquarters,
    Formation,
    Flag,
}

pub struct Step {
    pub position: Position,
    /// Red's moves with Black's replies between them.
    pub line: Vec<Move>,
}

impl Lesson {
    pub const ALL: [Self; 10] = [
        Self::Roads,
        Self::Rails,
        Self::Engineer,
        Self::Ranks,
        Self::Bombs,
        Self::Mines,
        Self::Camps,
        Self::Headquarters,
        Self::Formation,
        Self::Flag,
    ];

    /// The formation lesson has no steps: it is done by making this setup legal.
    pub fn setup_to_mend() -> Setup {
        "DPBLG/J1E1M/RC1ED/X1B1C/PXEJP/FRXLL".parse().expect("a well-formed setup")
    }

    fn script(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Roads => {
                &[("1f3/5/2l2/5/5/5/5/5/1P3/5/5/3F1 r", "b4c4"), ("1f3/5/2l2/5/5/5/5/5/2P2/5/5/3F1 r", "c4d5")]
            }
            Self::Rails => &[
                ("1f3/5/2l2/5/5/5/5/5/5/5/C4/3F1 r", "a2a11"),
                ("1f3/5/3l1/5/5/5/5/5/5/5/2C2/3F1 r", "c2e2 d10c9 e2e7"),
            ],
            Self::Engineer => {
                &[("1f3/5/2l2/5/5/5/5/5/5/5/1E3/3F1 r", "b2d11"), ("1f3/5/2l2/5/5/5/5/5/L4/5/1E3/3F1 r", "b2a8")]
            }
            Self::Ranks => {
                &[("1f3/5/5/5/5/2d2/r1C1j/5/5/5/5/3F1 r", "c6e6"), ("1f3/5/2l2/5/5/m4/5/5/M4/2C2/5/3F1 r", "a4a7")]
            }
            Self::Bombs => {
                &[("1f3/5/5/5/5/5/l1B1m/5/5/2C2/5/3F1 r", "c6e6"), ("1f3/5/2p2/5/5/L1b2/2M2/5/5/5/5/3F1 r", "a7c7")]
            }
            Self::Mines => {
                &[("xfx2/Mx3/5/2l2/5/5/5/5/5/5/4E/3F1 r", "e2b11"), ("xfx2/Mx2B/5/2l2/5/5/5/5/5/5/5/3F1 r", "e11b11")]
            }
            Self::Camps => {
                &[("1f3/5/5/5/5/g4/J4/5/5/5/5/3F1 r", "a6b5"), ("1f3/5/5/5/5/5/g1p2/1J3/5/5/5/3F1 r", "b5c6")]
            }
            Self::Headquarters => &[("1f1p1/1x1Rl/5/2j2/5/5/5/5/5/2C2/5/3F1 r", "d11e11")],
            Self::Formation => &[],
            Self::Flag => &[
                ("xfx2/1L3/5/2m2/5/5/5/5/5/5/5/3F1 r", "b11b12"),
                ("xfx2/1x3/5/5/5/5/5/1c3/5/5/4E/3F1 r", "e2b11 b5c4 b11b12"),
                ("xfx2/1x3/5/p4/5/5/5/5/5/5/G4/3F1 r", "a2a9"),
            ],
        }
    }

    pub fn step_count(self) -> usize {
        self.script().len()
    }

    pub fn step(self, index: usize) -> Option<Step> {
        self.script().get(index).map(|(position, line)| Step {
            position: position.parse().expect("a valid position"),
            line: line.split(' ').map(|mv| mv.parse().expect("a well-formed move")).collect(),
        })
    }
}
