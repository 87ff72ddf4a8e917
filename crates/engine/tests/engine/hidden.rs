use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use luzhanqi_engine::Strength;
use luzhanqi_engine::hidden::Player;
use luzhanqi_rules::hidden::{Announcement, Knowledge};
use luzhanqi_rules::{Formation, Game, Kind, Position, Side, board};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_pcg::Pcg64;

static GO_ON: AtomicBool = AtomicBool::new(false);

fn random_game(rng: &mut Pcg64, plies: usize) -> Game {
    let mut game = Game::new(&Formation::shuffled(rng), &Formation::shuffled(rng));
    while let Some(&mv) = game.position().legal_moves().choose(rng).filter(|_| game.moves().len() < plies) {
        game.play(mv).unwrap();
    }
    game
}

/// The game with two of `side`'s pieces exchanged, if the referee would have said all the same.
fn permuted(game: &Game, side: Side, rng: &mut Pcg64) -> Option<Game> {
    let mut formations = Side::BOTH.map(|side| Formation::of(game.start(), side).unwrap());
    let setup = formations[side as usize].setup();
    let pair = setup.pieces().sample(rng, 2);
    formations[side as usize] = setup.swapped(pair[0].0, pair[1].0)?.try_into().ok()?;
    let other = Game::replay(Position::start(&formations[0], &formations[1]), game.moves().iter().copied()).ok()?;
    let ends_alike = other.position().outcome() == game.position().outcome();
    (ends_alike && Announcement::all(&other).eq(Announcement::all(game))).then_some(other)
}

#[test]
fn permuting_the_unseen_pieces_changes_nothing() {
    let player = Player::embedded();
    for seed in 0..10 {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let game = random_game(rng, 15 * seed as usize);
        let side = game.position().turn();
        let other = (0..200).fold(game.clone(), |game, _| permuted(&game, !side, rng).unwrap_or(game));
        assert_ne!(game.start(), other.start());
        let [first, second] = [game, other].map(|game| {
            let knowledge = Knowledge::of(&game, side).unwrap();
            let bytes = serde_json::to_string(&(&knowledge, Vec::from_iter(knowledge.enemies()))).unwrap();
            let moves = [1, 4, 7, 8]
                .map(|strength| player.choose_move(&knowledge, Strength::new(strength).unwrap(), seed, &GO_ON));
            assert!(moves.iter().all(|mv| mv.is_some_and(|mv| game.position().check(mv).is_ok())));
            (bytes, moves, player.review(&knowledge, moves[0].unwrap(), &GO_ON).unwrap(), knowledge)
        });
        assert_eq!(first, second);
    }
}

#[test]
fn formations_are_many_and_repeat_for_a_seed() {
    let player = Player::embedded();
    let formations: HashSet<_> = (0..100).map(|seed| player.choose_formation(seed)).collect();
    assert!(formations.len() == 100 && formations.contains(&player.choose_formation(7)));
}

#[test]
fn there_is_no_move_out_of_turn_or_once_stopped() {
    let player = Player::embedded();
    let seat = |side| Knowledge::new(side, &player.choose_formation(1));
    assert_eq!(player.hint(&seat(Side::Black), &GO_ON), None);
    assert_eq!(player.hint(&seat(Side::Red), &AtomicBool::new(true)), None);
    assert_eq!(player.review(&seat(Side::Red), "a1a2".parse().unwrap(), &GO_ON), None);
    assert!(Player::from_bytes(&[0; 10]).is_err());
}

#[test]
fn some_formations_bluff_and_most_do_not() {
    let mines_at_flag = |seed| {
        let setup = Player::embedded().choose_formation(seed).setup();
        let (flag, _) = setup.pieces().find(|&(_, kind)| kind == Kind::Flag).unwrap();
        board::steps(flag).filter(|&station| setup.kind_at(station) == Some(Kind::Mine)).count()
    };
    assert!((2..20).contains(&(0..50).filter(|&seed| mines_at_flag(seed) < 2).count()));
}

#[test]
fn the_review_faults_a_brigadier_thrown_at_a_known_marshal() {
    // Only the marshal beats a general.
    let formation = "DPRLG/J1E1R/BC1ED/M1B1C/PXEJP/XFXLL".parse().unwrap();
    let heard = ["a6b5", "e7e6>"].map(|word| word.parse().unwrap());
    let knowledge = Knowledge::replay(Side::Red, &formation, heard).unwrap();
    let review = |mv| Player::embedded().review(&knowledge, mv, &GO_ON).unwrap();
    let verdict = review("e5e6".parse().unwrap());
    assert!(verdict.chance_after + 2 < verdict.chance_before, "{verdict:?}");
    assert_eq!(review(verdict.best).slip, None);
}
