use luzhanqi_rules::{Fight, Game, IllegalMove, Kind, Move, Piece, Position, Side, Station};
use serde::Serialize;

const RECENT_MOVES: usize = 16;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BoardView {
    position: Position,
    /// How many moves led here.
    ply: usize,
    turn: Side,
    pieces: Vec<PieceView>,
    /// The last few, newest first.
    recent_moves: Vec<MoveView>,
    /// Strongest first.
    fallen: Vec<Piece>,
    /// Pieces of the side to move that an enemy could remove. Empty unless asked for.
    threatened: Vec<Station>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PieceView {
    station: Station,
    #[serde(flatten)]
    piece: Piece,
    destinations: Vec<Destination>,
    /// Why there are no destinations.
    refusal: Option<IllegalMove>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Destination {
    to: Station,
    route: Vec<Station>,
    fight: Option<Fight>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct MoveView {
    number: usize,
    from: Station,
    #[serde(flatten)]
    destination: Destination,
    mover: Piece,
    defender: Option<Piece>,
}

impl BoardView {
    /// As the side to move sees it.
    pub fn of(game: &Game) -> Self {
        Self::new(game, Ok(()))
    }

    /// `may_move` says why no piece can be moved, if none can.
    pub(crate) fn new(game: &Game, may_move: Result<(), IllegalMove>) -> Self {
        let position = game.position();
        let piece_view = |(station, piece)| PieceView::new(position, station, piece, may_move);
        Self {
            position: *position,
            ply: game.moves().len(),
            turn: position.turn(),
            pieces: position.pieces().map(piece_view).collect(),
            recent_moves: MoveView::newest_first(game).take(RECENT_MOVES).collect(),
            fallen: fallen(position),
            threatened: Vec::new(),
        }
    }

    pub fn with_threats(mut self) -> Self {
        let enemy_turn = self.position.after_pass();
        let removes_defender = |mv: &Move| enemy_turn.fight(*mv).is_some_and(|fight| fight != Fight::DefenderWins);
        self.threatened = enemy_turn.legal_moves().into_iter().filter(removes_defender).map(|mv| mv.to).collect();
        self.threatened.sort();
        self.threatened.dedup();
        self
    }
}

impl PieceView {
    fn new(position: &Position, from: Station, piece: Piece, may_move: Result<(), IllegalMove>) -> Self {
        let reachable = may_move.and_then(|()| position.destinations(from));
        let destination = |to| Destination::of(position, Move { from, to });
        Self {
            station: from,
            piece,
            destinations: reachable.unwrap_or_default().map(destination).collect(),
            refusal: reachable.err(),
        }
    }
}

impl Destination {
    fn of(position: &Position, mv: Move) -> Self {
        Self { to: mv.to, route: position.route(mv), fight: position.fight(mv) }
    }
}

impl MoveView {
    fn newest_first(game: &Game) -> impl Iterator<Item = Self> {
        (0..game.moves().len()).rev().filter_map(|ply| Self::new(game, ply))
    }

    fn new(game: &Game, ply: usize) -> Option<Self> {
        let before = &game.positions()[ply];
        let mv = game.moves()[ply];
        Some(Self {
            number: game.move_number(ply),
            from: mv.from,
            destination: Destination::of(before, mv),
            mover: before.piece_at(mv.from)?,
            defender: before.piece_at(mv.to),
        })
    }
}

fn fallen(position: &Position) -> Vec<Piece> {
    let pieces = Side::BOTH.into_iter().flat_map(|side| Kind::strongest_first().map(move |kind| Piece { side, kind }));
    pieces.flat_map(|piece| std::iter::repeat_n(piece, Kind::per_army(piece.kind) - position.count(piece))).collect()
}
