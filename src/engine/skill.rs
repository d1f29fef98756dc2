//! What sets the levels apart: how far they look, how well they judge, and what they overlook.

use std::time::Duration;

use super::{Level, Search};
use crate::rules::Game;

/// No level thinks for longer, whatever the position.
const LONGEST_THOUGHT: Duration = Duration::from_millis(900);
/// In the first plies of a game, every level picks among the moves that are about as good.
const OPENING_PLIES: usize = 8;
const OPENING_WHIM: i32 = 16;
const FIRST_LEVEL_WITH_TABLES: u8 = 4;

struct Profile {
    nodes: Option<u64>,
    depth: Option<u8>,
    whim: i32,
    careless_percent: u32,
}

const PROFILES: [Profile; 6] = [
    Profile { nodes: Some(200), depth: Some(1), whim: 90, careless_percent: 60 },
    Profile { nodes: Some(400), depth: Some(1), whim: 70, careless_percent: 10 },
    Profile { nodes: Some(1_000), depth: Some(2), whim: 60, careless_percent: 0 },
    Profile { nodes: Some(3_000), depth: None, whim: 20, careless_percent: 0 },
    Profile { nodes: Some(15_000), depth: None, whim: 0, careless_percent: 0 },
    Profile { nodes: None, depth: None, whim: 0, careless_percent: 0 },
];

/// How one move is to be chosen. The default is full strength.
#[derive(Default)]
pub(super) struct Skill {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub depth: Option<u8>,
    /// Each move is liked by up to this many centimen more than it deserves.
    pub whim: i32,
    /// Whether the move is chosen by its looks, with no thought for the reply.
    pub careless: bool,
    /// Whether endings are played without the tables.
    pub ignores_tables: bool,
    /// Where the whims come from.
    pub seed: u64,
}

impl Skill {
    pub fn new(search: &Search, game: &Game) -> Self {
        search.level.map_or_else(Self::default, |level| Self::of_level(level, search.seed, game))
    }

    fn of_level(level: Level, seed: u64, game: &Game) -> Self {
        let profile = &PROFILES[usize::from(level.number() - 1)];
        // A caller may keep one seed for a whole game, and should not get one mood throughout.
        let ply = game.routes().len();
        let mut chance = fastrand::Rng::with_seed(seed ^ (ply as u64).rotate_right(16));
        let opening_whim = if ply < OPENING_PLIES { OPENING_WHIM } else { 0 };
        Self {
            time: Some(LONGEST_THOUGHT),
            nodes: profile.nodes,
            depth: profile.depth,
            whim: profile.whim.max(opening_whim),
            careless: chance.u32(..100) < profile.careless_percent,
            ignores_tables: level.number() < FIRST_LEVEL_WITH_TABLES,
            seed: chance.u64(..),
        }
    }
}
