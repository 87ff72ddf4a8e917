use serde::Serialize;

use super::{ARMY, Announcement, Contradiction, ReplayError, View, start_of};
use crate::{Formation, Game, IllegalMove, Kind, Kinds, Move, MoveList, Side, Station};

/// All that one seat knows: its own formation, what the referee has announced, and what follows from those.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Knowledge {
    side: Side,
    formation: Formation,
    announcements: Vec<Announcement>,
    is_over: bool,
    #[serde(skip)]
    view: View,
    /// For each enemy piece, the seat's own pieces that fell fighting it.
    #[serde(skip)]
    beaten: [Vec<Kind>; ARMY],
}

/// What a seat knows of one enemy piece.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Enemy {
    /// Where it started, which names it for the whole game.
    pub start: Station,
    /// `None` once it has fallen.
    pub station: Option<Station>,
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Kind>"))]
    pub kinds: Kinds,
    /// The seat's own pieces that fell fighting it, in order. The last may have fallen with it.
    pub beaten: Vec<Kind>,
}

impl Knowledge {
    pub fn new(side: Side, formation: &Formation) -> Self {
        let view = View::new(side, formation);
        Self {
            side,
            formation: *formation,
            announcements: Vec::new(),
            is_over: false,
            view,
            beaten: Default::default(),
        }
    }

    pub fn replay(
        side: Side,
        formation: &Formation,
        announcements: impl IntoIterator<Item = Announcement>,
    ) -> Result<Self, ReplayError> {
        let mut knowledge = Self::new(side, formation);
        for (ply, heard) in (1..).zip(announcements) {
            knowledge.hear(heard).map_err(|reason| ReplayError { ply, heard, reason })?;
        }
        Ok(knowledge)
    }

    /// What `side` knows of the true game. `None` unless that began with two formations and Red to move.
    pub fn of(game: &Game, side: Side) -> Option<Self> {
        Self::after_plies(game, side, game.moves().len())
    }

    /// What `side` knew after the game's first `plies` moves.
    pub fn after_plies(game: &Game, side: Side, plies: usize) -> Option<Self> {
        Formation::of(game.start(), !side).filter(|_| game.start().turn() == Side::Red)?;
        let mut knowledge = Self::new(side, &Formation::of(game.start(), side)?);
        for (heard, after) in Announcement::all(game).zip(&game.positions()[1..]).take(plies) {
            knowledge.take_in(heard, after.outcome().is_some()).ok()?;
        }
        Some(knowledge)
    }

    /// Takes in the next move, or changes nothing. The game is taken to go on unless it must be over.
    pub fn hear(&mut self, heard: Announcement) -> Result<(), Contradiction> {
        self.take_in(heard, false)
    }

    fn take_in(&mut self, heard: Announcement, is_last: bool) -> Result<(), Contradiction> {
        if self.is_over {
            return Err(IllegalMove::GameOver.into());
        }
        let after = self.view.after(heard)?;
        let Move { from, to } = heard.mv;
        let attacks = self.view.turn() == self.side;
        if heard.fight.is_some_and(|fight| fight.fells(attacks)) {
            let (own, enemy) = if attacks { (from, to) } else { (to, from) };
            self.beaten[self.view.number_at(enemy)].extend(self.view.own_kind_at(own));
        }
        let going_on = after.going_on().filter(|_| !is_last);
        self.is_over = going_on.is_none();
        self.view = going_on.unwrap_or(after);
        self.announcements.push(heard);
        Ok(())
    }

    pub fn side(&self) -> Side {
        self.side
    }

    pub fn formation(&self) -> &Formation {
        &self.formation
    }

    pub fn announcements(&self) -> &[Announcement] {
        &self.announcements
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Empty when the game is over, and on the enemy's turn.
    pub fn legal_moves(&self) -> MoveList {
        if self.is_over || self.view.turn() != self.side { MoveList::new() } else { self.view.moves() }
    }

    /// All 25, standing or fallen.
    pub fn enemies(&self) -> impl Iterator<Item = Enemy> + '_ {
        (0..ARMY).map(|piece| self.enemy(piece))
    }

    pub fn enemy_at(&self, station: Station) -> Option<Enemy> {
        self.view.army(!self.side).has(station).then(|| self.enemy(self.view.number_at(station)))
    }

    fn enemy(&self, piece: usize) -> Enemy {
        Enemy {
            start: start_of(!self.side, piece),
            station: self.view.army(!self.side).find(|&station| self.view.number_at(station) == piece),
            kinds: self.view.suspects().kinds()[piece],
            beaten: self.beaten[piece].clone(),
        }
    }
}
