//! One flip game to learn from.

use std::sync::atomic::AtomicBool;

use luzhanqi_engine::flip::{Player, Style};
use luzhanqi_rules::flip::{Action, Deal, FlagRule, Game, Position};
use luzhanqi_rules::{Fight, Kind, Side};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg64;

use crate::variants::material::chance_by_count;
use crate::variants::{Episode, Lesson};

const CALM_PLIES: usize = 36;
/// What is left of a lead after a ply without progress, and after a game is given up.
const CALM_DISCOUNT: f32 = 0.997;
const STALL_DISCOUNT: f32 = 0.6;
/// A lead in material counts for a little even then, which gives a hunt something to climb.
const STALL_MATERIAL: f32 = 0.12;
/// Endings are cheap to search and hard to learn, so many games are hurried there by careless play.
const ENDING_PERCENT: u32 = 60;
const RULES: [(FlagRule, u32); 3] = [(FlagRule::AnyPiece, 8), (FlagRule::Engineer, 1), (FlagRule::LowestRank, 1)];
const WHIM: i32 = 6;
/// Averaging over a flip is most of the work, so each turn thinks of only some.
const FLIPS: usize = 5;
/// A search meets positions that no good player would.
const RANDOM_ACTION_ONE_IN: u32 = 50;

struct Turn {
    /// The mover's chance before it acted.
    before: f32,
    /// Its chance once it had seen what it turned up. `None` after an action at random.
    after: Option<f32>,
    /// Whether the position is one that the network should be able to judge without a search.
    is_quiet: bool,
}

pub fn play(player: &Player, lesson: &Lesson, rng: &mut Pcg64) -> Episode<Position> {
    let style = Style { nodes: lesson.nodes, whim: WHIM, flips: FLIPS, ..Style::FLAWLESS };
    let deal = Deal::from_seed(rng.random());
    let mut game = Game::new(RULES.choose_weighted(rng, |rule| rule.1).expect("the rules have weights").0);
    if rng.random_ratio(ENDING_PERCENT, 100) {
        hurry(&mut game, &deal, rng);
    }
    let first_ply = game.plies().len();
    let mut turns = Vec::new();
    while game.since_progress().len() <= CALM_PLIES
        && let Some(choice) = player.choose_in_style(&game, &style, rng.random(), &AtomicBool::new(false))
    {
        let position = game.position();
        let (after, is_quiet) = match choice.action {
            Action::Flip(station) => (choice.chance_after(deal.piece_at(station).expect("it is face down")), true),
            Action::Move(mv) => (choice.chance(), position.fight(mv).is_none()),
        };
        let counted = position.turn().map_or(0.5, |side| chance_by_count(side, |piece| position.surviving(piece)));
        let taught = |own: f32| own + lesson.teaching * (counted - own);
        let at_random =
            rng.random_ratio(1, RANDOM_ACTION_ONE_IN).then(|| position.legal_actions().choose(rng).copied()).flatten();
        let after = at_random.is_none().then(|| taught(after));
        turns.push(Turn { before: taught(choice.chance()), after, is_quiet });
        game.act(at_random.unwrap_or(choice.action), &deal).expect("the action is legal");
    }

    // A target is the search's chance, corrected by later surprises. Luck in flipping is no surprise.
    let has_stalled = game.position().outcome().is_none();
    let mut later =
        turns.last().filter(|_| has_stalled).map_or(0.0, |last| stalled_chance(game.position(), 1.0 - last.before));
    let mut samples = Vec::new();
    for (turn, position) in turns.iter().zip(&game.positions()[first_ply..]).rev() {
        later = turn.before + turn.after.map_or(0.0, |after| lesson.hindsight * (1.0 - later - after));
        if position.face_down().is_empty() && turn.is_quiet {
            later = 0.5 + CALM_DISCOUNT * (later - 0.5);
        }
        samples.extend(turn.is_quiet.then_some((*position, later.clamp(0.0, 1.0))));
    }
    Episode { samples, plies: turns.len(), has_stalled }
}

fn stalled_chance(position: &Position, estimate: f32) -> f32 {
    let counted = position.turn().map_or(0.5, |side| chance_by_count(side, |piece| position.surviving(piece)));
    0.5 + STALL_DISCOUNT * (estimate - 0.5) + STALL_MATERIAL * (counted - 0.5)
}

/// Plays at random, but for taking what is on offer, until a side has few pieces left.
fn hurry(game: &mut Game, deal: &Deal, rng: &mut Pcg64) {
    let few = [1, 2, 2, 3, 3, 4, 5, 7][rng.random_range(0..8)];
    let alertness = [(); 2].map(|()| rng.random_range(0.3..1.0));
    let is_ending = |position: &Position| {
        position.face_down().is_empty() && Side::BOTH.iter().any(|&side| position.mobile(side).len() <= few)
    };
    while !is_ending(game.position()) && game.since_progress().len() < CALM_PLIES / 2 {
        let position = game.position();
        let actions = position.legal_actions();
        let is_gain = |action: &&Action| match **action {
            Action::Move(mv) => {
                position.fight(mv) == Some(Fight::AttackerWins) && position.kind_at(mv.to) != Some(Kind::Flag)
            }
            Action::Flip(_) => false,
        };
        let gain =
            actions.iter().filter(is_gain).choose(rng).filter(|_| rng.random_bool(alertness[game.plies().len() % 2]));
        let Some(&action) = gain.or_else(|| actions.choose(rng)) else { return };
        game.act(action, deal).expect("the action is legal");
    }
}
