use luzhanqi_rules::{Formation, Game, Kind, Move, Position, Side, Station, board};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

fn random_games(count: u64) -> impl Iterator<Item = Game> {
    (0..count).map(|seed| {
        let rng = &mut Pcg64::seed_from_u64(seed);
        let mut game = Game::new(&Formation::shuffled(rng), &Formation::shuffled(rng));
        while let Some(&mv) = game.position().legal_moves().choose(rng) {
            game.play(mv).unwrap();
        }
        game
    })
}

#[test]
fn notation_round_trips() {
    for game in random_games(20) {
        for position in game.positions() {
            assert_eq!(position.to_string().parse::<Position>().as_ref(), Ok(position));
        }
        for side in Side::BOTH {
            let formation = Formation::of(game.start(), side).unwrap();
            assert_eq!(formation.to_string().parse(), Ok(formation));
        }
        assert_eq!(serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(), game);
    }
}

#[test]
fn undo_restores_every_position() {
    for mut game in random_games(20) {
        let mut earlier = game.positions().to_vec();
        while let Some(expected) = earlier.pop() {
            assert_eq!(game.position(), &expected);
            assert_eq!(game.undo().is_some(), !earlier.is_empty());
        }
    }
}

#[test]
fn checking_any_pair_of_stations_agrees_with_the_generator() {
    for game in random_games(5) {
        for position in game.positions().iter().step_by(5) {
            let pairs = Station::all().flat_map(|from| Station::all().map(move |to| Move { from, to }));
            let mut generated = position.legal_moves().to_vec();
            generated.sort();
            assert_eq!(pairs.filter(|&mv| position.check(mv).is_ok()).collect::<Vec<_>>(), generated, "{position}");
        }
    }
}

#[test]
fn routes_follow_open_lines_and_only_engineers_turn() {
    for game in random_games(3) {
        for position in game.positions() {
            for mv in position.legal_moves() {
                let route = position.route(mv);
                assert_eq!((route[0], route[route.len() - 1]), (mv.from, mv.to));
                assert!(route.windows(2).all(|pair| board::steps(pair[0]).has(pair[1])));
                assert!(route[1..route.len() - 1].iter().all(|&station| position.kind_at(station).is_none()));
                if route.len() > 2 && position.kind_at(mv.from) != Some(Kind::Engineer) {
                    let distance = mv.from.file().abs_diff(mv.to.file()).max(mv.from.rank().abs_diff(mv.to.rank()));
                    assert_eq!(route.len(), distance + 1);
                }
            }
        }
    }
}

#[test]
fn shuffled_formations_are_legal() {
    let rng = &mut Pcg64::seed_from_u64(1);
    for _ in 0..5000 {
        assert_eq!(Formation::shuffled(rng).setup().faults(), []);
    }
}
