//! A whole game with both seats' memories: the truth in self-play, and a guess at it in the search.

use luzhanqi_rules::hidden::{ARMY, Announcement, Knowledge, start_of};
use luzhanqi_rules::{Formation, Kind, Move, Outcome, Position, Setup, Side};

use super::memory::Memory;

#[derive(Clone, Copy)]
pub struct World {
    pub position: Position,
    seats: [Memory; 2],
}

impl World {
    pub fn new(red: &Formation, black: &Formation) -> Self {
        let seats = [Memory::new(Side::Red, red), Memory::new(Side::Black, black)];
        Self { position: Position::start(red, black), seats }
    }

    /// The game as it would stand if the enemy had this army. `None` if it would be over.
    pub(super) fn supposing(army: &[Kind; ARMY], knowledge: &Knowledge, memory: &Memory) -> Option<Self> {
        let side = knowledge.side();
        let setup: Setup = army.iter().enumerate().map(|(piece, &kind)| (start_of(Side::Red, piece), kind)).collect();
        let mut formations = [Formation::try_from(setup).ok()?; 2];
        formations[side as usize] = *knowledge.formation();
        let mut world = Self::new(&formations[0], &formations[1]);
        for &heard in knowledge.announcements() {
            world.position = world.position.after_legal(heard.mv);
            world.seats[!side as usize].follow(heard);
        }
        world.seats[side as usize] = *memory;
        world.position.outcome().is_none().then_some(world)
    }

    /// The memory of the side to move.
    pub fn mover(&self) -> &Memory {
        &self.seats[self.position.turn() as usize]
    }

    /// Plays a legal move.
    pub fn play(&mut self, mv: Move) -> Option<Outcome> {
        let heard = Announcement::of(&self.position, mv);
        self.position = self.position.after_legal(mv);
        let outcome = self.position.outcome();
        if outcome.is_none() {
            self.seats.iter_mut().for_each(|seat| seat.follow(heard));
        }
        outcome
    }
}
