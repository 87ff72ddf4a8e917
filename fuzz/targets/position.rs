//! A position survives being written and read, and is safe to search.
#![no_main]

use std::sync::atomic::AtomicBool;

use luzhanqi_engine::search::{Engine, Request};
use luzhanqi_rules::{Game, Position};

const NODES: u64 = 200;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(position) = text.parse::<Position>() else { return };
    assert_eq!(position.to_string().parse(), Ok(position));

    let analysis =
        Engine::for_nodes(NODES).search(&Game::from(position), &Request::nodes(NODES), &AtomicBool::new(false));
    assert_eq!(analysis.is_none(), position.outcome().is_some());
    for line in analysis.into_iter().flat_map(|analysis| analysis.lines) {
        Game::replay(position, line.moves).expect("the engine's line is legal");
    }
});
