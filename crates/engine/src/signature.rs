use std::sync::atomic::AtomicBool;

use luzhanqi_rules::{Game, Position};

use crate::search::{Engine, Request};

const POSITIONS: &str = include_str!("signature.txt");
const DEPTH: u32 = 17;

/// Searches fixed positions to a fixed depth, and returns the nodes that it took: the same on every processor.
pub fn signature() -> u64 {
    let mut engine = Engine::for_nodes(1_000_000);
    let request = Request { depth: DEPTH, ..Request::default() };
    let nodes = |text: &str| {
        let game = Game::from(text.parse::<Position>().expect("the embedded positions are valid"));
        engine.search(&game, &request, &AtomicBool::new(false)).expect("none of them is finished").nodes
    };
    POSITIONS.lines().map(nodes).sum()
}
