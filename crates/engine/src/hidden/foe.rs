//! What fighting one enemy piece would bring.

use std::sync::LazyLock;

use luzhanqi_rules::{Fight, Kind};

use super::belief::{ByKind, by_kind, times};
use crate::tuning::hidden::worth;
use crate::variant::network::{add, dot};

/// An enemy piece's odds, and what they mean for each of the seat's own kinds.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Foe {
    pub odds: ByKind,
    /// The chance that it can attack that kind and win.
    pub beats: ByKind,
    /// The chance that it can attack that kind and both fall.
    pub ties: ByKind,
    /// The material that it wins on average, if it attacks only when that pays.
    pub harm: ByKind,
    /// The material that that kind wins on average by attacking it.
    pub spoils: ByKind,
}

fn gain(attacker: Kind, defender: Kind) -> f32 {
    let fight = Fight::between(attacker, defender);
    f32::from(fight.fells(false)) * worth(defender) - f32::from(fight.fells(true)) * worth(attacker)
}

/// A foe of each kind, known for certain.
static CERTAIN: LazyLock<[Foe; Kind::COUNT]> = LazyLock::new(|| {
    Kind::ALL.map(|kind| {
        let attack_ends = |fight| by_kind(|own| f32::from(kind.ever_moves() && Fight::between(kind, own) == fight));
        Foe {
            odds: by_kind(|other| f32::from(other == kind)),
            beats: attack_ends(Fight::AttackerWins),
            ties: attack_ends(Fight::BothFall),
            harm: by_kind(|own| f32::from(kind.ever_moves()) * gain(kind, own).max(0.0)),
            spoils: by_kind(|own| gain(own, kind)),
        }
    })
});

impl Foe {
    #[inline(always)]
    pub fn new(odds: &ByKind) -> Self {
        let mut foe = Self { odds: *odds, ..Self::default() };
        for (&chance, certain) in odds.iter().zip(&*CERTAIN) {
            add(&mut foe.beats, chance, &certain.beats);
            add(&mut foe.ties, chance, &certain.ties);
            add(&mut foe.harm, chance, &certain.harm);
            add(&mut foe.spoils, chance, &certain.spoils);
        }
        foe
    }

    /// The chance that an attack on it ends so and the game goes on, and its odds after that.
    #[inline(always)]
    pub fn given(&self, attacker: Kind, fight: Fight) -> (f32, ByKind) {
        let fits = by_kind(|kind| f32::from(kind != Kind::Flag && Fight::between(attacker, kind) == fight));
        let chance = dot(&self.odds, &fits);
        (chance, times(&times(&self.odds, &fits), &[1.0 / chance.max(1e-20); 16]))
    }
}
