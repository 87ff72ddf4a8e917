use luzhanqi_rules::flip::{Action, Deal, FlagRule, Game, IllegalAction, Ply};
use luzhanqi_rules::{Ending, Fight, IllegalMove, Move, Outcome, Side, Station};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

fn game(rule: FlagRule, plies: &str) -> Game {
    Game::replay(rule, plies.split_whitespace().map(|word| word.parse().unwrap())).unwrap()
}

fn refusal(game: &Game, ply: &str) -> Option<IllegalAction> {
    game.position().after(ply.parse().unwrap()).err()
}

/// Red's engineer has cleared Black's mines. It, a bomb and a lieutenant stand next to the flag on d6.
const MINES_CLEARED: &str = "a7:E a6:x a7a6 b6:x a6b6 c6:x b6c6 d6:f e6:B a12:p a5:L b12:p a5a7 c12:p a7a6 d12:l";

#[test]
fn the_first_flip_gives_the_colours() {
    assert_eq!(Game::new(FlagRule::AnyPiece).position().legal_actions().len(), 50);
    let game = game(FlagRule::AnyPiece, "c6:x");
    assert_eq!((game.first_side(), game.position().turn()), (Some(Side::Black), Some(Side::Red)));
}

#[test]
fn refusals_name_their_reason() {
    let game = game(FlagRule::AnyPiece, "c6:R c7:m b6:x d6:f");
    for (ply, reason) in [
        ("c6c7", IllegalAction::Outranked),
        ("c6b6", IllegalAction::CannotClearMine),
        ("c6d6", IllegalAction::FlagGuarded),
        ("c6c5", IllegalAction::FaceDown),
        ("c5c4", IllegalAction::FaceDown),
        ("c6:P", IllegalAction::NotFaceDown),
        ("a1:m", IllegalAction::NoneUnflipped),
        ("c7c6", IllegalMove::OutOfTurn.into()),
        ("c6e6", IllegalMove::RailBlocked.into()),
    ] {
        assert_eq!(refusal(&game, ply), Some(reason), "{ply}");
    }
    assert_eq!(serde_json::to_string(&refusal(&game, "c7c6")).unwrap(), r#""outOfTurn""#);
}

#[test]
fn a_headquarters_locks_nothing() {
    assert_eq!(refusal(&game(FlagRule::AnyPiece, "b1:M b2:l"), "b1b2"), None);
}

#[test]
fn the_rule_says_who_takes_the_flag() {
    let by_bomb = [None, Some(IllegalAction::FlagNeedsEngineer), Some(IllegalAction::FlagNeedsLowestRank)];
    for (rule, by_bomb) in FlagRule::ALL.into_iter().zip(by_bomb) {
        let mut game = game(rule, MINES_CLEARED);
        assert!(game.position().is_flag_open(Side::Black) && !game.position().is_flag_open(Side::Red));
        assert_eq!(refusal(&game, "e6d6"), by_bomb);
        game.play("c6d6".parse().unwrap()).unwrap();
        assert_eq!(game.position().outcome(), Some(Outcome { winner: Side::Red, ending: Ending::FlagTaken }));
    }
}

#[test]
fn the_lowest_rank_clears_mines_once_no_engineer_survives() {
    let two_gone = "a6:E a7:m a2:L a7a6 b6:E a6b6 c6:E b2:x";
    let all_gone = format!("{two_gone} e12:P b6c6");
    assert_eq!(refusal(&game(FlagRule::LowestRank, two_gone), "a2b2"), Some(IllegalAction::CannotClearMine));
    assert_eq!(refusal(&game(FlagRule::AnyPiece, &all_gone), "a2b2"), Some(IllegalAction::CannotClearMine));
    assert_eq!(game(FlagRule::LowestRank, &all_gone).play("a2b2".parse().unwrap()), Ok(Some(Fight::AttackerWins)));
}

#[test]
fn shuffling_gets_stuck_until_a_flip() {
    let mut game = game(FlagRule::AnyPiece, &format!("c6:R c7:r {}", "c6b5 c7b8 b5c6 b8c7 ".repeat(2)));
    assert!(game.is_stuck());
    game.play("a1:M".parse().unwrap()).unwrap();
    assert!(!game.is_stuck());
    game.undo();
    assert!(game.is_stuck());
}

#[test]
fn random_games_agree_with_the_checks_and_round_trip() {
    for (seed, rule) in (0..6).zip(FlagRule::ALL.into_iter().cycle()) {
        let deal = Deal::from_seed(seed);
        let rng = &mut Pcg64::seed_from_u64(seed);
        let mut game = Game::new(rule);
        while let Some(&action) = game.position().legal_actions().choose(rng).filter(|_| game.plies().len() < 600) {
            assert_eq!(action.to_string().parse(), Ok(action));
            game.act(action, &deal).unwrap();
        }
        for position in game.positions().iter().step_by(20) {
            let moves = Station::all().flat_map(|from| Station::all().map(move |to| Action::Move(Move { from, to })));
            let actions = Station::all().map(Action::Flip).chain(moves);
            assert!(actions.filter(|&action| position.check(action).is_ok()).eq(position.legal_actions()));
        }
        assert_eq!(serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(), game);
        assert_eq!(deal.to_string().parse(), Ok(deal));
        assert!(deal.fits(&game) && !Deal::from_seed(seed + 1).fits(&game));
    }
}

#[test]
fn bad_text_is_refused() {
    assert!(["c6", "c6:", "c6:MM", "c6:Z", "f6:M"].iter().all(|text| text.parse::<Ply>().is_err()));
    let deal = Deal::from_seed(1).to_string();
    assert!([deal.replace('M', "G"), deal.replace('M', "1")].iter().all(|text| text.parse::<Deal>().is_err()));
}
