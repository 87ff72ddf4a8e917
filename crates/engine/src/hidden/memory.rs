use luzhanqi_rules::board::{self, HEADQUARTERS};
use luzhanqi_rules::hidden::{ARMY, Announcement, View};
use luzhanqi_rules::{Fight, Formation, Move, Side};

use super::habits::Habits;

const RECENT_TURNS: usize = 12;

/// How much of one of the seat's own pieces the enemy has seen.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fame {
    #[default]
    Unmoved,
    Moved,
    Victor,
    /// It has won twice, or turned a corner.
    Known,
}

impl Fame {
    pub const COUNT: usize = 4;

    pub fn after_win(self) -> Self {
        if self >= Self::Victor { Self::Known } else { Self::Victor }
    }

    #[inline(always)]
    pub fn after_move(self, view: &View, mv: Move) -> Self {
        let goes_straight = board::reach(mv.from, view.occupied(), false).has(mv.to);
        if goes_straight { self.max(Self::Moved) } else { Self::Known }
    }
}

/// A seat's view, with what the player keeps in mind of how it came about.
#[derive(Clone, Copy)]
pub struct Memory {
    pub view: View,
    pub(super) habits: Habits,
    /// Of the seat's own pieces, by number.
    pub(super) fame: [Fame; ARMY],
    /// The plies since the last fight.
    pub calm: u32,
    /// Where the seat's army stood after each of its last turns.
    recent: [u64; RECENT_TURNS],
}

impl Memory {
    pub fn new(side: Side, formation: &Formation) -> Self {
        let view = View::new(side, formation);
        Self { view, habits: Habits::default(), fame: Default::default(), calm: 0, recent: [0; _] }
    }

    /// Takes in a true announcement, after which the game goes on.
    pub fn follow(&mut self, heard: Announcement) {
        let Announcement { mv, fight, .. } = heard;
        let side = self.view.side();
        let is_own = self.view.turn() == side;
        if is_own {
            let fame = &mut self.fame[self.view.number_at(mv.from)];
            *fame = fame.after_move(&self.view, mv);
        } else {
            self.habits.watch(&self.view, &self.fame, mv);
        }
        if fight == Some(if is_own { Fight::AttackerWins } else { Fight::DefenderWins }) {
            let fame = &mut self.fame[self.view.number_at(if is_own { mv.from } else { mv.to })];
            *fame = fame.after_win();
        }
        self.view.follow(heard);
        if HEADQUARTERS.has(mv.to) {
            self.view.rule_out_taken_flag();
        }
        self.calm = if fight.is_some() { 0 } else { self.calm + 1 };
        if is_own {
            self.recent.rotate_right(1);
            self.recent[0] = self.view.army(side).bits();
        }
    }

    /// How often a quiet move would put the army where it has stood since the last fight.
    #[inline(always)]
    pub(super) fn repetitions(&self, mv: Move) -> usize {
        let army = self.view.army(self.view.side()).bits() ^ 1 << mv.from.index() ^ 1 << mv.to.index();
        self.recent.iter().take(self.calm as usize / 2 + 1).filter(|&&earlier| earlier == army).count()
    }
}
