//! Every tunable constant. Scores are in the units of [`crate::Score`], depths in plies.

use luzhanqi_rules::Kind;

/// How one strength thinks.
#[derive(Clone, Copy)]
pub struct Style {
    pub nodes: u64,
    /// The most that chance adds to a move's score.
    pub whim: i32,
    /// The percentage of enemy pieces whose moves go unseen on a turn.
    pub overlooks_piece: u32,
    /// The percentage of the others whose rail runs go unseen.
    pub overlooks_run: u32,
}

const fn style(nodes: u64, whim: i32, overlooks_piece: u32, overlooks_run: u32) -> Style {
    Style { nodes, whim, overlooks_piece, overlooks_run }
}

pub const STYLES: [Style; 10] = [
    style(50, 260, 55, 85),
    style(100, 155, 28, 56),
    style(180, 100, 15, 38),
    style(340, 70, 7, 24),
    style(660, 45, 3, 13),
    style(1_300, 25, 1, 6),
    style(2_800, 8, 0, 0),
    style(10_000, 4, 0, 0),
    style(55_000, 2, 0, 0),
    style(1_000_000, 0, 0, 0),
];

/// What a fight or a step forward adds to a move's score, as a percentage of the style's whim.
pub const ADVANCE_BONUS: i32 = 30;
/// Cornering a lone piece takes this many hunters, and a level then thinks this many times longer,
/// until so many plies have passed without a fight that the hunt is hopeless.
pub const HUNTERS: usize = 3;
pub const HUNT_NODES_FACTOR: u64 = 360;
pub const HUNT_PLIES: usize = 50;
pub const HINT_NODES: u64 = 150_000;

pub const REVIEW_NODES: u64 = 50_000;
/// Winning chance lost, in percentage points. A doubtful move is looked at again, for longer.
pub const DOUBTFUL_LOSS: u8 = 6;
pub const MISTAKE_LOSS: u8 = 10;
pub const BLUNDER_LOSS: u8 = 20;
pub const SECOND_LOOK_FACTOR: u64 = 4;
/// A forced win of more moves than this explains nothing to a player.
pub const LONGEST_NAMED_WIN: u32 = 5;

/// Rough worths, engineer to flag. They order and prune fights; only the network evaluates positions.
const WORTHS: [i32; Kind::COUNT] = [70, 35, 50, 75, 110, 160, 240, 340, 460, 230, 90, 5_000];

#[inline(always)]
pub const fn worth(kind: Kind) -> i32 {
    WORTHS[kind as usize]
}

/// What the side that is searching would pay to avoid a repetition.
pub const CONTEMPT: i32 = 40;
/// After this many plies without a fight an advantage starts to fade, so the side ahead must make progress.
pub const FADE_START: i32 = 12;
pub const FADE_END: i32 = 112;
/// The plies in which it would fade to nothing.
pub const FADE_SPAN: i32 = 128;
/// How far back a repetition is looked for.
pub const REPETITION_PLIES: usize = 60;

/// How far past a proven end the search goes, in case there is a quicker one.
pub const PROOF_MARGIN: u32 = 7;

pub const ASPIRATION_DEPTH: i32 = 4;
pub const ASPIRATION_WINDOW: i32 = 25;

pub const STANDING_CUT_DEPTH: i32 = 7;
pub const STANDING_CUT_MARGIN: i32 = 50;

pub const NULL_MOVE_DEPTH: i32 = 3;
pub const NULL_MOVE_REDUCTION: i32 = 3;
pub const NULL_MOVE_DEPTH_DIVISOR: i32 = 4;
pub const NULL_MOVE_PIECES: usize = 3;

pub const LATE_MOVES_BASE: i32 = 4;

pub const REDUCTION_DEPTH: i32 = 3;
/// Reductions are counted in 1024ths of a ply.
pub const REDUCTION_BASE: i32 = 800;
pub const REDUCTION_SLOPE: i32 = 220;
pub const REDUCTION_HISTORY_DIVISOR: i32 = 12;

pub const HISTORY_LIMIT: i32 = 8_192;
pub const HISTORY_BONUS: i32 = 200;
pub const HISTORY_BONUS_LIMIT: i32 = 1_400;
/// What leaving an attacked station adds to a move's place in the order, for each point that the piece is worth.
pub const DANGER_WEIGHT: i32 = 40;
pub const FLAG_THREAT_BONUS: i32 = 16_000;
