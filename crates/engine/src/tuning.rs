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

/// The hidden game. Chances run from 0 to 1.
pub mod hidden {
    use luzhanqi_rules::Kind;

    /// How one strength thinks.
    #[derive(Clone, Copy)]
    pub struct Style {
        /// The sampled armies on which the open game's engine is heard.
        pub armies: usize,
        /// Whether the best moves are then played out, until so many nodes are spent. That needs a sound memory.
        pub races: bool,
        pub nodes: u64,
        /// The most that chance adds to a move's rating.
        pub whim: f32,
        /// The percentage of enemy pieces whose fights are forgotten on a turn.
        pub forgets: u32,
        /// The percentage of enemy pieces whose threats go unseen on a turn.
        pub overlooks: u32,
    }

    const fn style(armies: usize, whim: f32, forgets: u32, overlooks: u32) -> Style {
        Style { armies, races: false, nodes: u64::MAX, whim, forgets, overlooks }
    }

    impl Style {
        const fn racing(self, nodes: u64) -> Self {
            Self { races: true, nodes, ..self }
        }
    }

    pub const FULL_STYLE: Style = style(200, 0.0, 0, 0).racing(300_000);
    pub const STYLES: [Style; 10] = [
        style(0, 0.35, 75, 75),
        style(0, 0.28, 68, 70),
        style(0, 0.225, 60, 65),
        style(0, 0.18, 55, 60),
        style(0, 0.085, 32, 35),
        style(0, 0.02, 10, 8),
        style(24, 0.002, 0, 0),
        style(100, 0.001, 0, 0).racing(40_000),
        style(200, 0.0, 0, 0).racing(100_000),
        FULL_STYLE,
    ];
    pub const HINT_STYLE: Style = STYLES[8];
    pub const REVIEW_STYLE: Style = style(64, 0.0, 0, 0);

    /// What a game that is given up is worth to either side. Being less than half, it makes level games move.
    pub const STALL_CHANCE: f32 = 0.35;
    /// The risk of that on each turn, and what each ply of a long calm adds to it.
    pub const HAZARD: f32 = 0.0005;
    pub const HAZARD_SLOPE: f32 = 0.0004;
    pub const HAZARD_FROM_CALM: u32 = 16;
    /// The share of a lead that a move forfeits each time that it has put the army on the same stations.
    pub const REPETITION_COST: f32 = 0.01;
    /// Each ply of calm after so many adds this share of a lead to every attack, and this much whim to every move.
    pub const PATIENT_PLIES: u32 = 40;
    pub const IMPATIENCE: f32 = 0.002;
    pub const IMPATIENT_WHIM: f32 = 0.0004;

    pub const BALANCING_ROUNDS: usize = 8;
    /// A fight's result that is less likely than this is not looked at.
    pub const RAREST_RESULT: f32 = 0.0005;
    /// An enemy is a piece's prey if attacking it wins this much material, and its hunter with these odds of winning.
    pub const PREY_SPOILS: f32 = 0.1;
    pub const HUNTER_ODDS: f32 = 0.45;

    /// Material as the network's inputs count it. The flag counts for little, having inputs of its own.
    pub fn worth(kind: Kind) -> f32 {
        super::worth(kind).min(500) as f32 / 200.0
    }

    /// How much of its logit an open position keeps when the armies are hidden. A proven win is not trusted further.
    pub const OPEN_SHARPNESS: f32 = 0.5;
    pub const OPEN_SCORE_LIMIT: i32 = 1_600;
    /// The open engine's share in a move's merit.
    pub const COUNSEL_WEIGHT: f32 = 0.5;
    /// After n armies it is asked about this many moves over n, but never fewer than the candidates for the race.
    pub const NARROWING: usize = 256;
    pub const CANDIDATES: usize = 8;
    /// How loosely the enemy replies in the race.
    pub const REPLY_WHIM: f32 = 0.01;
    /// The exchanges of two pieces that are tried before the first sampled army, and between two.
    pub const FIRST_STIRS: usize = 2_000;
    pub const STIRS: usize = 300;
    /// What a rating counts for, in sampled armies, and the squared luck that is assumed before any is seen.
    pub const PRIOR_WORLDS: f32 = 6.0;
    pub const PRIOR_SPREAD: f32 = 0.004;
    /// Moves that are still level after this many are as good as each other.
    pub const MOST_WORLDS: usize = 3_000;
    /// A move leaves the race when it is this many standard errors behind.
    pub const RACE_MARGIN: f32 = 2.0;

    pub const FORMATION_SWAPS: usize = 600;
    /// The enemy formations that the open network judges one against.
    pub const FORMATION_RIVALS: usize = 6;
    /// In logits. A formation that much worse is drawn e times less often.
    pub const FORMATION_TEMPERATURE: f32 = 0.02;
    pub const BLUFF_ONE_IN: u32 = 8;
}

/// The flip game. Scores are in the open game's units.
pub mod flip {
    /// How one strength thinks.
    #[derive(Clone, Copy)]
    pub struct Style {
        /// Every action is tried one ply deep even with none.
        pub nodes: u64,
        /// The most that chance adds to an action's score.
        pub whim: i32,
        /// How many of the face-down pieces it thinks of flipping.
        pub flips: usize,
        /// The percentage of the pieces still face down that slip its mind on a turn.
        pub forgets: u32,
        /// The percentage of enemy pieces whose attacks go unseen on a turn.
        pub overlooks: u32,
    }

    const fn style(nodes: u64, whim: i32, flips: usize, forgets: u32, overlooks: u32) -> Style {
        Style { nodes, whim, flips, forgets, overlooks }
    }

    impl Style {
        pub const FLAWLESS: Self = style(0, 0, 50, 0, 0);
    }

    pub const STYLES: [Style; 10] = [
        style(0, 110, 2, 60, 45),
        style(0, 65, 3, 50, 28),
        style(300, 40, 5, 38, 16),
        style(1_000, 21, 8, 22, 6),
        style(2_000, 14, 12, 12, 3),
        style(8_000, 7, 24, 4, 0),
        style(40_000, 2, 50, 0, 0),
        style(120_000, 1, 50, 0, 0),
        style(400_000, 1, 50, 0, 0),
        style(1_200_000, 1, 50, 0, 0),
    ];
    pub const HINT_NODES: u64 = 150_000;
    pub const REVIEW_NODES: u64 = 50_000;

    pub const LARGEST_SCORE: i32 = 2_400;
    pub const CONTEMPT: i32 = 40;
    pub const FADE_START: i32 = 44;
    pub const FADE_END: i32 = 120;
    pub const FADE_SPAN: i32 = 160;

    /// How many flips are still searched after the first depth, the second, and so on.
    pub const FLIPS_KEPT: [usize; 5] = [12, 8, 5, 4, 3];
    /// With no more pieces face down than this, flips are searched below the root too.
    pub const FEW_FACE_DOWN: usize = 2;
    pub const PASS_REDUCTION: i32 = 1;
    /// After this many fights at the end of a line, only striking back is tried.
    pub const QUIESCENCE_PLIES: i32 = 3;
    pub const LATE_MOVES_BASE: i32 = 6;
    pub const STANDING_CUT_DEPTH: i32 = 5;
    pub const STANDING_CUT_MARGIN: i32 = 100;
}
