use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use luzhanqi_engine::{Strength, choose_formation, choose_move, hint};
use luzhanqi_rules::{Fight, Game, Level, Move, Position};

use crate::common::random_game;

fn choose(game: &Game, strength: Strength, seed: u64) -> Option<Move> {
    choose_move(game, strength, seed, &AtomicBool::new(false))
}

#[test]
fn every_strength_plays_legally_takes_the_flag_and_throws_no_piece_away() {
    for strength in (1..).map_while(Strength::new) {
        let games = if strength <= Strength::of(Level::Expert) { 200 } else { 4 };
        for seed in 0..games {
            let game = random_game(seed, 150);
            let (position, chosen) = (game.position(), choose(&game, strength, seed));
            assert_eq!(chosen.is_none(), position.outcome().is_some(), "{position}");
            let Some(mv) = chosen else { continue };
            let after = position.after(mv).unwrap();
            if !position.flag_attackers(!position.turn()).is_empty() {
                assert_eq!(after.flag(after.turn()), None, "{strength:?} plays {mv} in {position}");
            }
            let is_suicide = |mv: Move| position.fight(mv) == Some(Fight::DefenderWins);
            assert!(!is_suicide(mv) || position.legal_moves().into_iter().all(is_suicide), "{mv} in {position}");
        }
    }
}

#[test]
fn a_move_depends_on_the_seed_and_nothing_hidden() {
    let game = random_game(0, 0);
    let moves = || (0..20).map(|seed| choose(&game, Strength::of(Level::Easy), seed)).collect::<Vec<_>>();
    assert_eq!(moves(), moves());
    assert!(moves().into_iter().collect::<HashSet<_>>().len() > 3);
}

#[test]
fn each_level_beats_the_one_below() {
    for levels in Level::ALL.windows(2) {
        let wins = (0..10).filter(|&seed| {
            let mut game = Game::new(&choose_formation(seed), &choose_formation(seed + 100));
            let level_of = |game: &Game| levels[game.position().turn() as usize];
            while let Some(mv) = choose(&game, Strength::of(level_of(&game)), seed).filter(|_| game.moves().len() < 500)
            {
                game.play(mv).unwrap();
            }
            game.position().outcome().is_some_and(|outcome| levels[outcome.winner as usize] == levels[1])
        });
        assert!(wins.count() >= 8, "{levels:?}");
    }
}

#[test]
fn a_stopped_level_or_hint_has_no_move() {
    let (game, stop) = (random_game(0, 0), AtomicBool::new(true));
    assert_eq!(choose_move(&game, Strength::FULL, 0, &stop), None);
    assert_eq!(hint(&game, &stop), None);
}

#[test]
fn a_hint_takes_the_marshal_with_a_bomb() {
    let game = Game::from("xfxl1/1x3/5/2l2/5/m4/5/5/2D2/1G3/B2X1/1LXFX r".parse::<Position>().unwrap());
    assert_eq!(hint(&game, &AtomicBool::new(false)), "a2a7".parse().ok());
}

#[test]
fn a_very_long_game_is_played_on_a_small_stack() {
    let start = "xfxl1/1x3/5/2m2/5/5/5/5/2M2/5/3X1/1LXFX r".parse().unwrap();
    let shuffle = ["c4b3", "c9b10", "b3c4", "b10c9"].map(|mv| mv.parse().unwrap());
    let game = Game::replay(start, shuffle.into_iter().cycle().take(5_000)).unwrap();
    let thread = std::thread::Builder::new().stack_size(1 << 20).spawn(move || choose(&game, Strength::FULL, 0));
    assert!(thread.unwrap().join().unwrap().is_some());
}

#[test]
fn the_computer_has_many_formations() {
    let unmirrored = |seed| choose_formation(seed).to_string().min(choose_formation(seed).mirrored().to_string());
    assert!((0..1000).map(unmirrored).collect::<HashSet<_>>().len() >= 32);
}

#[test]
fn a_strength_is_read_only_from_one_to_ten() {
    assert_eq!(serde_json::from_str::<Strength>("10").unwrap(), Strength::FULL);
    for text in ["0", "11"] {
        assert!(serde_json::from_str::<Strength>(text).unwrap_err().to_string().contains("from 1 to 10"));
    }
}
