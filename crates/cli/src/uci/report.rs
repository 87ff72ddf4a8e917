//! What the engine says of itself and of its searches.

use std::fmt::Display;
use std::time::Duration;

use luzhanqi_engine::search::Analysis;
use luzhanqi_engine::variant::{Finding, logit};
use luzhanqi_engine::{Score, Strength};
use luzhanqi_rules::Move;

use super::command::{DEFAULT_HASH_MEGABYTES, HASH_MEGABYTES, LINES, THREADS};
use super::say;

pub fn introduce() {
    say(&format!("id name Luzhanqi {}\nid author the Luzhanqi authors", env!("CARGO_PKG_VERSION")));
    say("option name Level type combo default Full var Easy var Normal var Expert var Full");
    say(&format!("option name Strength type spin default {0} min 1 max {0}", Strength::FULL.get()));
    say(&format!("option name Seed type spin default 0 min 0 max {}", u64::MAX));
    for (name, default, range) in
        [("Threads", 1, THREADS), ("Hash", DEFAULT_HASH_MEGABYTES, HASH_MEGABYTES), ("MultiPV", 1, LINES)]
    {
        say(&format!("option name {name} type spin default {default} min {} max {}", range.start(), range.end()));
    }
    say("option name FlagRule type combo default AnyPiece var AnyPiece var Engineer var LowestRank");
    for name in ["EvalFile", "HiddenFile", "FlipFile"] {
        say(&format!("option name {name} type string default <empty>"));
    }
    say("uciok");
}

pub fn analysis(analysis: &Analysis, elapsed: Duration) {
    let Analysis { depth, nodes, .. } = analysis;
    let effort = effort(*nodes, elapsed);
    for (place, line) in (1..).zip(&analysis.lines) {
        let place = if analysis.lines.len() > 1 { format!(" multipv {place}") } else { String::new() };
        let score = match (line.score.wins_in(), line.score.plies_to_end()) {
            (Some(moves), _) => format!("mate {moves}"),
            (None, Some(plies)) => format!("mate -{}", plies.div_ceil(2)),
            (None, None) => format!("cp {}", line.score.0),
        };
        let moves = line.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
        say(&format!("info depth {depth}{place} score {score} {effort} pv {moves}"));
    }
}

pub fn finding(Finding { best, chance, depth, nodes }: &Finding<impl Display>, elapsed: Duration) {
    let score = (logit(*chance) * Score::PER_LOGIT as f32) as i32;
    say(&format!("info depth {depth} score cp {score} {} pv {best}", effort(*nodes, elapsed)));
}

fn effort(nodes: u64, elapsed: Duration) -> String {
    let speed = (nodes as f64 / elapsed.as_secs_f64()) as u64;
    format!("nodes {nodes} nps {speed} time {}", elapsed.as_millis())
}

/// Each action with the number of sequences that begin with it.
pub fn counts(counts: impl IntoIterator<Item = (impl Display, u64)>) {
    let mut total = 0;
    let mut text = String::new();
    for (action, count) in counts {
        text += &format!("{action}: {count}\n");
        total += count;
    }
    say(&format!("{text}Nodes searched: {total}"));
}
