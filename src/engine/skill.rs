//! What sets the levels apart: how far they look, how well they judge, and what they overlook.

use std::time::Duration;

use super::request::Search;
use crate::{model::Level, rules::Game};

/// No level thinks for longer, whatever the position.
const MAX_TIME: Duration = Duration::from_millis(900);
/// In the first plies of a game, every level picks among the moves that are about as good.
const OPENING_PLIES: usize = 8;
const OPENING_NOISE: i32 = 16;
const FIRST_LEVEL_WITH_TABLES: u8 = 4;

struct Profile {
    nodes: Option<u64>,
    depth: Option<u8>,
    noise: i32,
    blunder_percent: u32,
}

const PROFILES: [Profile; 6] = [
    Profile { nodes: Some(200), depth: Some(1), noise: 90, blunder_percent: 60 },
    Profile { nodes: Some(400), depth: Some(1), noise: 70, blunder_percent: 10 },
    Profile { nodes: Some(1_000), depth: Some(2), noise: 60, blunder_percent: 0 },
    Profile { nodes: Some(3_000), depth: None, noise: 20, blunder_percent: 0 },
    Profile { nodes: Some(15_000), depth: None, noise: 0, blunder_percent: 0 },
    Profile { nodes: None, depth: None, noise: 0, blunder_percent: 0 },
];

/// How one move is to be chosen. The default is full strength.
#[derive(Default)]
pub(super) struct Skill {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub depth: Option<u8>,
    /// Each move is liked by up to this many centimen more than it deserves.
    pub noise: i32,
    /// Whether the move is chosen by its looks, with no thought for the reply.
    pub blunders: bool,
    /// Whether endings are played without the tables.
    pub ignores_tables: bool,
    /// Where the noise comes from.
    pub seed: u64,
}

impl Skill {
    pub fn new(search: &Search, game: &Game) -> Self {
        search.level.map_or_else(Self::default, |level| Self::of_level(level, search.seed, game))
    }

    fn of_level(level: Level, seed: u64, game: &Game) -> Self {
        let profile = &PROFILES[usize::from(level.number() - 1)];
        // A caller may keep one seed for a whole game, and should not get the same noise throughout.
        let ply = game.routes().len();
        let mut rng = fastrand::Rng::with_seed(seed ^ (ply as u64).rotate_right(16));
        let opening_noise = if ply < OPENING_PLIES { OPENING_NOISE } else { 0 };
        Self {
            time: Some(MAX_TIME),
            nodes: profile.nodes,
            depth: profile.depth,
            noise: profile.noise.max(opening_noise),
            blunders: rng.u32(..100) < profile.blunder_percent,
            ignores_tables: level.number() < FIRST_LEVEL_WITH_TABLES,
            seed: rng.u64(..),
        }
    }
}
