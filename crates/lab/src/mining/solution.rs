//! Decides whether a position has one clearly best line, and what it is.

use std::sync::atomic::AtomicBool;

use luzhanqi_engine::puzzles::{Puzzle, solver};
use luzhanqi_engine::search::{Engine, Line, Request, profit, spoils};
use luzhanqi_rules::{Game, Move, Position};

use super::tags;

/// A glance picks out the positions worth a search.
const GLANCE_NODES: u64 = 600;
const FINDING_NODES: u64 = 20_000;
const CONFIRMING_NODES: u64 = 10 * FINDING_NODES;
/// The exact solver judges attempts at these, and must answer at once.
const LONGEST_WIN: u32 = 4;
const LONGEST_COMBINATION: usize = 4;
/// In points of winning chance: how far each of the solver's moves stands above any other, and where it leaves them.
const CLEAR_LEAD: u8 = 15;
const GOOD_CHANCE: u8 = 45;
/// What a combination must win: at least an engineer.
pub const WORTHWHILE: i32 = 70;

pub struct Miner {
    engine: Engine,
}

impl Miner {
    pub fn new() -> Self {
        Self { engine: Engine::for_nodes(CONFIRMING_NODES) }
    }

    pub fn puzzle_at(&mut self, position: &Position, is_wanted: impl Fn(&Puzzle) -> bool) -> Option<Puzzle> {
        // Each longer search is spent only on what the last one liked.
        let guess = self.solution(position, GLANCE_NODES, CLEAR_LEAD / 2)?;
        let theme = tags::theme(&guess)?;
        if !is_wanted(&Puzzle::new(&guess, tags::grade(&guess), theme)) {
            return None;
        }
        let solution = self.solution(position, FINDING_NODES, CLEAR_LEAD)?;
        let puzzle = Puzzle::new(&solution, tags::grade(&solution), tags::theme(&solution)?);
        (is_wanted(&puzzle) && self.confirms(&solution)).then_some(puzzle)
    }

    fn solution(&mut self, position: &Position, nodes: u64, lead: u8) -> Option<Game> {
        let game = Game::from(*position);
        let best = self.best(&game, Request::impartial(nodes))?;
        let solution = match best.score.wins_in() {
            Some(moves @ ..=LONGEST_WIN) => self.forced_win(game, moves, nodes),
            Some(_) => None,
            None => self.combination(game, best, nodes, lead),
        };
        solution.filter(|solution| solution.moves().len() >= 3)
    }

    /// Follows the fastest win against the longest defence.
    fn forced_win(&mut self, mut game: Game, moves: u32, nodes: u64) -> Option<Game> {
        for _ in 1..2 * moves {
            game.play(self.best(&game, Request::impartial(nodes))?.moves[0]).ok()?;
        }
        (game.position().outcome()?.winner == game.start().turn()).then_some(game)
    }

    /// Follows only moves until they have won something. Taking what simply hangs is no puzzle.
    fn combination(&mut self, mut game: Game, mut best: Line, nodes: u64, lead: u8) -> Option<Game> {
        let mut won = 0;
        for _ in 0..LONGEST_COMBINATION {
            let (position, mv) = (*game.position(), best.moves[0]);
            let is_won = won + profit(&position, mv) >= WORTHWHILE;
            if (is_won && game.moves().is_empty()) || !self.stands_out(&game, &best, nodes, lead) {
                return None;
            }
            game.play(mv).ok()?;
            if is_won {
                return Some(game);
            }
            let reply = self.best(&game, Request::impartial(nodes))?.moves[0];
            won += gain(&position, mv) - gain(game.position(), reply);
            game.play(reply).ok()?;
            best = self.best(&game, Request::impartial(nodes))?;
        }
        None
    }

    fn confirms(&mut self, solution: &Game) -> bool {
        let (start, moves) = (solution.start(), solution.moves().len().div_ceil(2) as u32);
        let mut game = Game::from(*start);
        if solution.position().outcome().is_some() {
            let best = self.best(&game, Request::impartial(CONFIRMING_NODES));
            return best.is_some_and(|best| best.score.wins_in() == Some(moves)) && is_the_one_fastest_win(solution);
        }
        solution.moves().iter().all(|&mv| {
            let is_sound = game.position().turn() != start.turn()
                || self.best(&game, Request::impartial(CONFIRMING_NODES)).is_some_and(|best| {
                    best.moves[0] == mv && self.stands_out(&game, &best, CONFIRMING_NODES, CLEAR_LEAD)
                });
            is_sound && game.play(mv).is_ok()
        })
    }

    fn stands_out(&mut self, game: &Game, best: &Line, nodes: u64, lead: u8) -> bool {
        let others = game.position().legal_moves().into_iter().filter(|&mv| mv != best.moves[0]);
        let chance = best.score.percent();
        chance >= GOOD_CHANCE
            && self
                .best(game, Request::impartial(nodes).among(others))
                .is_some_and(|second| second.score.percent() + lead <= chance)
    }

    fn best(&mut self, game: &Game, request: Request) -> Option<Line> {
        self.engine.search(game, &request, &AtomicBool::new(false))?.lines.into_iter().next()
    }
}

fn gain(position: &Position, mv: Move) -> i32 {
    position.kind_at(mv.from).zip(position.kind_at(mv.to)).map_or(0, |(attacker, defender)| spoils(attacker, defender))
}

/// Proves that no other first move wins as fast, and that at each of its turns the solver could not be quicker.
fn is_the_one_fastest_win(solution: &Game) -> bool {
    let (start, moves) = (solution.start(), solution.moves().len().div_ceil(2) as u32);
    let mut turns = solution.positions().iter().zip(solution.moves()).step_by(2).zip((1..=moves).rev());
    turns.all(|((position, &mv), left)| !solver::can_win(position, left - 1) && solver::wins(position, mv, left))
        && start.legal_moves().into_iter().all(|mv| mv == solution.moves()[0] || !solver::wins(start, mv, moves))
}
