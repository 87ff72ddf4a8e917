use std::sync::atomic::AtomicBool;

use luzhanqi_engine::Strength;
use luzhanqi_engine::flip::Player;
use luzhanqi_rules::flip::{Deal, FlagRule, Game};
use luzhanqi_rules::{Level, Station};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64;

static GO_ON: AtomicBool = AtomicBool::new(false);

fn game(plies: &str) -> Game {
    Game::replay(FlagRule::AnyPiece, plies.split(' ').map(|word| word.parse().unwrap())).unwrap()
}

/// The deal with the pieces that are still face down shuffled.
fn permuted(deal: &Deal, game: &Game, rng: &mut Pcg64) -> Deal {
    let face_down = game.position().face_down();
    let mut unseen = Vec::from_iter(face_down.map(|station| deal.piece_at(station)));
    unseen.shuffle(rng);
    let piece_at = |station| if face_down.has(station) { unseen.pop().unwrap() } else { deal.piece_at(station) };
    let letters = Vec::from_iter(Station::all().map(piece_at).map(|piece| piece.map_or('1', |piece| piece.letter())));
    Vec::from_iter(letters.rchunks(Station::FILES).map(String::from_iter)).join("/").parse().unwrap()
}

#[test]
fn permuting_the_unseen_pieces_changes_nothing() {
    for (seed, rule) in (0..6).zip(FlagRule::ALL.into_iter().cycle()) {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let deal = Deal::from_seed(seed);
        let mut game = Game::new(rule);
        for _ in 0..10 * seed {
            game.act(*game.position().legal_actions().choose(rng).unwrap(), &deal).unwrap();
        }
        let other = permuted(&deal, &game, rng);
        assert_ne!(deal, other);
        let [first, second] = [deal, other].map(|deal| {
            let seen = Game::replay(rule, game.plies().iter().map(|ply| deal.ply(ply.action()).unwrap())).unwrap();
            let actions =
                Level::ALL.map(|level| Player::embedded().choose_move(&seen, Strength::of(level), seed, &GO_ON));
            assert!(actions.iter().all(|action| seen.position().check(action.unwrap()).is_ok()));
            (serde_json::to_string(&seen).unwrap(), actions)
        });
        assert_eq!(first, second);
    }
}

#[test]
fn the_review_marks_a_marshal_left_to_a_bomb() {
    let game = game("a6:M a7:b b6:g e12:l");
    let player = Player::embedded();
    assert_eq!(player.hint(&game, &GO_ON), Some("a6b6".parse().unwrap()));
    let verdict = player.review(&game, "e1".parse().unwrap(), &GO_ON).unwrap();
    assert_eq!(verdict.best.to_string(), "a6b6");
    assert!(verdict.slip.is_some(), "{verdict:?}");
    assert_eq!(player.review(&game, verdict.best, &GO_ON).unwrap().slip, None);
}

#[test]
fn there_is_no_action_once_stopped() {
    assert_eq!(Player::embedded().hint(&game("a6:M"), &AtomicBool::new(true)), None);
    assert_eq!(Player::embedded().review(&game("a6:M"), "a6".parse().unwrap(), &GO_ON), None);
}
