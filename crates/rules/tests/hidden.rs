use luzhanqi_rules::hidden::{Announcement, Contradiction, Knowledge};
use luzhanqi_rules::{Formation, Game, IllegalMove, Kind, Kinds, Preset, Side};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

fn random_game(seed: u64) -> Game {
    let rng = &mut Pcg64::seed_from_u64(seed);
    let mut game = Game::new(&Formation::shuffled(rng), &Formation::shuffled(rng));
    while let Some(&mv) = game.position().legal_moves().choose(rng) {
        game.play(mv).unwrap();
    }
    game
}

/// Red's front row is D P R L G, and its flag is on b1.
fn red_after(moves: &str) -> Result<Knowledge, Contradiction> {
    let heard = moves.split_whitespace().map(|word| word.parse().unwrap());
    Knowledge::replay(Side::Red, &Preset::IronWall.formation(), heard).map_err(|error| error.reason)
}

fn kinds(knowledge: &Knowledge, start: &str) -> String {
    format!("{:?}", knowledge.enemies().find(|enemy| enemy.start.to_string() == start).unwrap().kinds)
}

#[test]
fn a_seat_never_rules_out_the_truth_and_knows_its_moves() {
    for game in (0..12).map(random_game) {
        for side in Side::BOTH {
            let mut knowledge = Knowledge::after_plies(&game, side, 0).unwrap();
            for (heard, position) in Announcement::all(&game).zip(game.positions()) {
                for enemy in knowledge.enemies() {
                    let truth = game.start().kind_at(enemy.start).unwrap();
                    assert!(enemy.kinds.has(truth));
                    assert!(enemy.station.is_none_or(|station| position.kind_at(station) == Some(truth)));
                }
                let mut moves = position.legal_moves();
                moves.retain(|_| position.turn() == side);
                moves.sort();
                assert_eq!(knowledge.legal_moves(), moves);
                assert_eq!(heard.to_string().parse(), Ok(heard));
                knowledge.hear(heard).unwrap();
            }
            assert!(Knowledge::of(&game, side).unwrap().is_over());
        }
    }
}

#[test]
fn every_listed_kind_belongs_to_an_army_that_replays_the_game() {
    for game in (0..6).map(random_game) {
        let plies = game.moves().len() * 2 / 3;
        let knowledge = Knowledge::after_plies(&game, Side::Black, plies).unwrap();
        for (piece, enemy) in knowledge.enemies().enumerate() {
            for kind in enemy.kinds {
                let mut suspects = *knowledge.view().suspects();
                suspects.narrow(piece, Kinds::of(kind)).unwrap();
                let army = knowledge.enemies().map(|enemy| enemy.start).zip(suspects.example());
                let red = Formation::try_from(luzhanqi_rules::Setup::from_iter(army)).unwrap();
                assert_eq!(red.setup().kind_at(enemy.start), Some(kind));
                let start = *Game::new(&red, knowledge.formation()).start();
                let other = Game::replay(start, game.moves()[..plies].iter().copied()).unwrap();
                assert!(Announcement::all(&other).eq(knowledge.announcements().iter().copied()));
            }
        }
    }
}

#[test]
fn fights_and_counting_narrow_the_kinds() {
    assert_eq!(kinds(&red_after("a6a7<").unwrap(), "a7"), "GM");
    let knowledge = red_after("a6a7< e7e6>").unwrap();
    assert_eq!([kinds(&knowledge, "e7"), kinds(&knowledge, "a7"), kinds(&knowledge, "c7")], ["M", "G", "ELPJCRD"]);
    assert_eq!(knowledge.enemy_at("e6".parse().unwrap()).unwrap().beaten, [Kind::General]);
}

#[test]
fn a_turn_gives_an_engineer_away() {
    assert_eq!(kinds(&red_after("c6b5 c7b8 d6d5 b7c6").unwrap(), "b7"), "E");
}

#[test]
fn a_fallen_marshal_shows_its_flag() {
    let knowledge = red_after("e6d5 a7b8 e5e7=@b1@d12").unwrap();
    assert_eq!([kinds(&knowledge, "e7"), kinds(&knowledge, "d12")], ["M", "F"]);
    assert_eq!(Side::BOTH.map(|side| knowledge.view().shown_flag(side).unwrap().to_string()), ["b1", "d12"]);
}

#[test]
fn impossible_announcements_are_refused() {
    for (moves, reason) in [
        ("a6a7", Contradiction::Result),
        ("a6b5>", Contradiction::Result),
        ("a6b5@b12", Contradiction::Flag),
        ("a6a7=@b1", Contradiction::Flag),
        ("e6d5 a7b8 e5e7=@d12", Contradiction::Flag),
        ("e6d5 a7b8 e5e7=@b1", Contradiction::NoSuchArmy),
        ("e6d5 a7b8 e5e7=@b1@c12", Contradiction::NoSuchArmy),
        ("e6e7< a7a6> c6b5 a6a5> b5c6 c7c6> b6b5 e7e6 b5b6 e6e5>@b1", Contradiction::NoSuchArmy),
        ("b6b7>", IllegalMove::Mountain.into()),
        ("a7b8", IllegalMove::OutOfTurn.into()),
    ] {
        assert_eq!(red_after(moves).err(), Some(reason), "{moves}");
    }
    for text in ["", "a6", "a6a7>>", "a6a7=@", "a6a7=@d12@b1", "a6a7=@b1@d1"] {
        assert!(text.parse::<Announcement>().is_err(), "{text}");
    }
}
