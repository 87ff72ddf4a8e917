//! What each enemy piece can still be, counting included.

use std::array;
use std::sync::LazyLock;

use crate::board::CAMPS;
use crate::{Kind, Kinds, Preset, Setup, Side, Station};

/// The pieces in an army. Each is numbered by where it started, from its owner's a1.
pub const ARMY: usize = 25;

/// The station on which the piece with this number started.
#[inline(always)]
pub fn start_of(side: Side, piece: usize) -> Station {
    const STARTS: [Station; ARMY] = {
        let mut starts = [Station::from_bit(0); ARMY];
        let mut piece = 1;
        while piece < ARMY {
            let next = starts[piece - 1].index() as u32 + 1;
            starts[piece] = Station::from_bit(next + CAMPS.has(Station::from_bit(next)) as u32);
            piece += 1;
        }
        starts
    };
    STARTS[piece].seen_by(side)
}

/// A kind is listed for a piece exactly when some whole army has it there and fits every fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspects {
    kinds: [Kinds; ARMY],
    example: [Kind; ARMY],
}

impl Default for Suspects {
    fn default() -> Self {
        static AT_THE_START: LazyLock<Suspects> = LazyLock::new(|| {
            let starts: [Station; ARMY] = array::from_fn(|piece| start_of(Side::Red, piece));
            let any_army = Preset::IronWall.formation().setup();
            Suspects {
                kinds: starts.map(|start| Kinds::such_that(|kind| Setup::stations_for(kind).has(start))),
                example: starts.map(|start| any_army.kind_at(start).expect("a formation fills every start")),
            }
        });
        *AT_THE_START
    }
}

impl Suspects {
    #[inline(always)]
    pub fn kinds(&self) -> &[Kinds; ARMY] {
        &self.kinds
    }

    /// One army that fits every fact.
    pub fn example(&self) -> [Kind; ARMY] {
        self.example
    }

    /// Learns that a piece is one of `kinds`. `None`, and nothing changes, if it cannot be.
    #[inline(always)]
    pub fn narrow(&mut self, piece: usize, kinds: Kinds) -> Option<()> {
        let left = self.kinds[piece] & kinds;
        let first = left.into_iter().next()?;
        if left != self.kinds[piece] {
            self.kinds[piece] = left;
            if !left.has(self.example[piece]) {
                self.recast(piece, first, self.example[piece], &mut { Kinds::NONE });
            }
            self.count();
        }
        Some(())
    }

    /// Learns that at least one of these pieces is no mine and no flag. `None` if none can be.
    pub(super) fn narrow_to_one_mobile(&mut self, pieces: impl Iterator<Item = usize>) -> Option<()> {
        let cases = pieces.filter_map(|piece| {
            let mut case = *self;
            case.narrow(piece, Kinds::MOBILE).map(|()| case)
        });
        let either = |one: Self, other: Self| Self { kinds: array::from_fn(|i| one.kinds[i] | other.kinds[i]), ..one };
        *self = cases.reduce(either)?;
        Some(())
    }

    /// Makes `piece` a `kind` in the example, and passes the surplus from piece to piece until one takes `spare`.
    fn recast(&mut self, piece: usize, kind: Kind, spare: Kind, tried: &mut Kinds) -> bool {
        *tried = *tried | Kinds::of(kind);
        let has_room = kind == spare
            || (0..ARMY).any(|other| {
                self.example[other] == kind && { self.kinds[other] }
                    .any(|next| !tried.has(next) && self.recast(other, next, spare, tried))
            });
        if has_room {
            self.example[piece] = kind;
        }
        has_room
    }

    /// A piece can be another kind only if a chain of such changes leads back to the kind that it gives up.
    fn count(&mut self) {
        let mut leads_to = [Kinds::NONE; Kind::COUNT];
        for (&kinds, &kind) in self.kinds.iter().zip(&self.example) {
            leads_to[kind as usize] = leads_to[kind as usize] | kinds;
        }
        for between in Kind::ALL {
            let onward = leads_to[between as usize];
            leads_to = leads_to.map(|kinds| if kinds.has(between) { kinds | onward } else { kinds });
        }
        let leads_back = Kind::ALL.map(|end| Kinds::such_that(|kind| leads_to[kind as usize].has(end)));
        for (kinds, &kind) in self.kinds.iter_mut().zip(&self.example) {
            *kinds = *kinds & leads_back[kind as usize];
        }
    }
}
