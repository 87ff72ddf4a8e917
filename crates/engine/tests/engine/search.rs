use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use luzhanqi_engine::network::Network;
use luzhanqi_engine::perft;
use luzhanqi_engine::puzzles::solver;
use luzhanqi_engine::search::{Analysis, Engine, Request};
use luzhanqi_rules::{Game, Position};

use crate::common::random_game;

fn search(game: &Game, request: &Request) -> Option<Analysis> {
    Engine::for_nodes(request.nodes).search(game, request, &AtomicBool::new(false))
}

fn game_at(position: &str) -> Game {
    position.parse::<Position>().unwrap().into()
}

#[test]
fn any_valid_position_gives_legal_lines_and_true_wins() {
    let mut wins = 0;
    for seed in 0..1500 {
        let game = random_game(seed, if seed % 4 == 1 { 0 } else { 200 });
        let (position, analysis) = (*game.position(), search(&game, &Request::nodes(2_000)));
        assert_eq!(analysis.is_none(), position.outcome().is_some(), "{position}");
        let Some(analysis) = analysis else { continue };
        assert!(Game::replay(position, analysis.lines[0].moves.clone()).is_ok(), "{position}");
        if let Some(moves @ ..=3) = analysis.score().wins_in() {
            assert!(solver::wins(&position, analysis.best_move(), moves), "{position}");
            wins += 1;
        }
    }
    assert!(wins > 100, "{wins}");
}

#[test]
fn a_node_limit_is_kept_and_repeats_exactly() {
    let (game, request) = (random_game(2, 20), Request::nodes(30_000));
    let analysis = search(&game, &request).unwrap();
    assert!((30_000..30_200).contains(&analysis.nodes), "{}", analysis.nodes);
    assert_eq!(search(&game, &request), Some(analysis));
}

#[test]
fn several_lines_are_distinct_and_in_order() {
    let game = random_game(4, 20);
    for wanted in [3, 500] {
        let lines = search(&game, &Request { lines: wanted, depth: 5, ..Request::default() }).unwrap().lines;
        let first_moves: HashSet<_> = lines.iter().map(|line| line.moves[0]).collect();
        assert_eq!(first_moves.len(), wanted.min(game.position().legal_moves().len()));
        assert!(lines.is_sorted_by(|better, worse| better.score >= worse.score));
    }
}

#[test]
fn a_lone_piece_is_forced_out_of_its_camp() {
    let game = game_at("xfxl1/1x3/5/3P1/1l3/5/5/1C3/G4/5/3X1/1LXFX r");
    assert!(search(&game, &Request::nodes(3_000_000)).unwrap().score().wins_in().is_some());
}

#[test]
fn the_side_ahead_does_not_repeat() {
    let mut game = game_at("xfxl1/1x3/5/2l2/5/5/5/2M2/1G1D1/E4/3X1/1LXFX r");
    let favourite = search(&game, &Request::nodes(5_000)).unwrap().best_move();
    let back = format!("{}{}", favourite.to, favourite.from);
    for mv in [&favourite.to_string(), "c9d10", &back, "d10c9"] {
        game.play(mv.parse().unwrap()).unwrap();
    }
    assert_ne!(search(&game, &Request::nodes(5_000)).unwrap().best_move(), favourite);
}

#[test]
fn an_endless_search_on_two_threads_answers_when_stopped() {
    let (game, stop) = (random_game(6, 10), AtomicBool::new(false));
    let analysis = thread::scope(|scope| {
        let search =
            scope.spawn(|| Engine::new(Network::embedded(), 1 << 20, 2).search(&game, &Request::default(), &stop));
        thread::sleep(Duration::from_millis(50));
        stop.store(true, Ordering::Relaxed);
        search.join().unwrap()
    });
    assert!(game.position().check(analysis.unwrap().best_move()).is_ok());
}

#[test]
fn perft_agrees_with_the_rules_until_stopped() {
    let position = *random_game(8, 40).position();
    assert_eq!(perft(&position, 4, &AtomicBool::new(false)), Some(position.perft(4)));
    assert_eq!(perft(&position, 20, &AtomicBool::new(true)), None);
}
