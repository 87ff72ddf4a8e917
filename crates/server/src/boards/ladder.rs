//! From points to a place and back, without counting players.

use luzhanqi_online::Standing;

use crate::store::Entrant;

/// A rung for every number of points that a player has, highest first.
pub struct Ladder(Vec<Rung>);

struct Rung {
    points: u32,
    /// How many have these points or more.
    players: u32,
}

impl Ladder {
    pub fn new(tallies: Vec<(u32, u32)>) -> Self {
        let rungs = tallies.into_iter().scan(0, |players, (points, tied)| {
            *players += tied;
            Some(Rung { points, players: *players })
        });
        Self(rungs.collect())
    }

    pub fn players(&self) -> u32 {
        self.0.last().map_or(0, |rung| rung.players)
    }

    pub fn standing(&self, entrant: &Entrant) -> Standing {
        let above = self.lowest(|rung| rung.points > entrant.points).map_or(0, |rung| rung.players);
        Standing { place: above + 1, name: entrant.name.clone(), points: entrant.points, best: entrant.best }
    }

    /// Where the player at `index` is found: among those with at most these points, after so many others.
    pub fn seek(&self, index: u32) -> (u32, u32) {
        let passed = self.lowest(|rung| rung.players <= index);
        passed.map_or((u32::MAX, index), |rung| (rung.points - 1, index - rung.players))
    }

    /// The last of the rungs, from the top, that pass a test.
    fn lowest(&self, test: impl Fn(&Rung) -> bool) -> Option<&Rung> {
        self.0[..self.0.partition_point(test)].last()
    }
}
