use super::{ARMY, Announcement, Suspects, start_of};
use crate::board::{self, CAMPS, HEADQUARTERS};
use crate::{Bitboard, Fight, Formation, Kind, Kinds, Move, MoveList, Side, Station};

/// The board as one seat sees it now, with no history. Cheap to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    side: Side,
    turn: Side,
    armies: [Bitboard; 2],
    /// The number, in its own army, of the piece on each occupied station.
    numbers: [u8; 64],
    own: [Kind; ARMY],
    pub(super) suspects: Suspects,
    shown: [Option<Station>; 2],
}

impl View {
    pub fn new(side: Side, formation: &Formation) -> Self {
        let mut numbers = [0; 64];
        for piece in 0..ARMY {
            Side::BOTH.into_iter().for_each(|side| numbers[start_of(side, piece).index()] = piece as u8);
        }
        let kind_of = |piece| formation.setup().kind_at(start_of(Side::Red, piece)).expect("a formation is whole");
        Self {
            side,
            turn: Side::Red,
            armies: Side::BOTH.map(|side| board::half(side) & !CAMPS),
            numbers,
            own: std::array::from_fn(kind_of),
            suspects: Suspects::default(),
            shown: [None; 2],
        }
    }

    /// Whose seat this is.
    #[inline(always)]
    pub fn side(&self) -> Side {
        self.side
    }

    #[inline(always)]
    pub fn turn(&self) -> Side {
        self.turn
    }

    #[inline(always)]
    pub fn army(&self, side: Side) -> Bitboard {
        self.armies[side as usize]
    }

    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.armies[0] | self.armies[1]
    }

    /// The number of the piece on an occupied station.
    #[inline(always)]
    pub fn number_at(&self, station: Station) -> usize {
        self.numbers[station.index()].into()
    }

    /// The seat's own kinds, by number.
    #[inline(always)]
    pub fn own_kinds(&self) -> &[Kind; ARMY] {
        &self.own
    }

    #[inline(always)]
    pub fn own_kind_at(&self, station: Station) -> Option<Kind> {
        self.army(self.side).has(station).then(|| self.own[self.number_at(station)])
    }

    #[inline(always)]
    pub fn suspects(&self) -> &Suspects {
        &self.suspects
    }

    /// What the piece on an occupied station can be.
    #[inline(always)]
    pub fn kinds_at(&self, station: Station) -> Kinds {
        self.own_kind_at(station).map_or_else(|| self.suspects.kinds()[self.number_at(station)], Kinds::of)
    }

    /// The flag of `side`, once its marshal has fallen.
    #[inline(always)]
    pub fn shown_flag(&self, side: Side) -> Option<Station> {
        self.shown[side as usize]
    }

    /// Where the piece on an occupied station could go on its turn, for all that this seat knows.
    #[inline(always)]
    pub fn ways_from(&self, from: Station) -> Bitboard {
        let kinds = self.kinds_at(from);
        if HEADQUARTERS.has(from) || (kinds & Kinds::MOBILE).is_empty() {
            return Bitboard::EMPTY;
        }
        let comrades = self.armies[usize::from(self.army(Side::Black).has(from))];
        board::reach(from, self.occupied(), kinds.has(Kind::Engineer)) & !(comrades | self.occupied() & CAMPS)
    }

    /// The seat's own moves, without asking whose turn it is or whether the game is over.
    #[inline(always)]
    pub fn moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        for from in self.army(self.side) {
            moves.extend(self.ways_from(from).map(|to| Move { from, to }));
        }
        moves
    }

    /// Takes in a move whose way is open. `None` if no enemy army gives that result, which spoils the view.
    pub fn follow(&mut self, heard: Announcement) -> Option<()> {
        let Move { from, to } = heard.mv;
        if self.turn != self.side {
            let goes_straight = board::reach(from, self.occupied(), false).has(to);
            let movers = if goes_straight { Kinds::MOBILE } else { Kinds::of(Kind::Engineer) };
            self.suspects.narrow(self.number_at(from), movers)?;
        }
        if let Some(fight) = heard.fight {
            self.learn_from(fight, heard)?;
            if fight.fells(false) {
                self.armies[!self.turn as usize] ^= Bitboard::of(to);
            }
        }
        self.armies[self.turn as usize] ^= Bitboard::of(from);
        if heard.fight.is_none_or(|fight| fight == Fight::AttackerWins) {
            self.armies[self.turn as usize] |= Bitboard::of(to);
            self.numbers[to.index()] = self.numbers[from.index()];
        }
        self.turn = !self.turn;
        Some(())
    }

    fn learn_from(&mut self, fight: Fight, Announcement { mv, shown, .. }: Announcement) -> Option<()> {
        let enemy_attacks = self.turn != self.side;
        let (enemy, own) = if enemy_attacks { (mv.from, mv.to) } else { (mv.to, mv.from) };
        let own = self.own_kind_at(own)?;
        let enemy_flag = shown[!self.side as usize];
        let fitting = Kinds::such_that(|kind| {
            let result = if enemy_attacks { Fight::between(kind, own) } else { Fight::between(own, kind) };
            result == fight && enemy_flag.is_some() == (kind == Kind::Marshal && fight.fells(enemy_attacks))
        });
        self.suspects.narrow(self.number_at(enemy), fitting)?;
        if let Some(flag) = enemy_flag.filter(|&flag| self.army(!self.side).has(flag)) {
            self.suspects.narrow(self.number_at(flag), Kinds::of(Kind::Flag))?;
        }
        self.shown = [self.shown[0].or(shown[0]), self.shown[1].or(shown[1])];
        Some(())
    }
}
