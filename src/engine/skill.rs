//! How a search is weakened: how far it looks, how well it judges, and which captures it overlooks.

use std::time::Duration;

use super::request::Search;
use crate::{
    model::Strength,
    rules::{Game, Move, Position},
};

/// No strength thinks for longer, whatever the position.
const MAX_TIME: Duration = Duration::from_millis(900);
/// In the first plies of a game, every strength picks among the moves that are about as good.
const OPENING_PLIES: usize = 8;
const OPENING_NOISE: i32 = 16;
const FIRST_STRENGTH_WITH_TABLES: u8 = 14;

struct Profile {
    nodes: Option<u64>,
    depth: Option<u8>,
    noise: i32,
    sight: Option<i32>,
}

/// Each is meant to score 60 to 80 % against the one before. After a change to them, to the
/// search or to the weights, run `measure strengths` again.
const PROFILES: [Profile; 20] = [
    Profile { nodes: Some(200), depth: Some(1), noise: 110, sight: Some(-85) },
    Profile { nodes: Some(200), depth: Some(1), noise: 100, sight: Some(-42) },
    Profile { nodes: Some(200), depth: Some(1), noise: 90, sight: Some(-21) },
    Profile { nodes: Some(200), depth: Some(1), noise: 85, sight: Some(-2) },
    Profile { nodes: Some(200), depth: Some(1), noise: 77, sight: Some(17) },
    Profile { nodes: Some(400), depth: Some(1), noise: 69, sight: Some(36) },
    Profile { nodes: Some(400), depth: Some(1), noise: 56, sight: Some(55) },
    Profile { nodes: Some(600), depth: Some(2), noise: 61, sight: Some(44) },
    Profile { nodes: Some(800), depth: Some(2), noise: 58, sight: Some(56) },
    Profile { nodes: Some(1_000), depth: Some(2), noise: 44, sight: Some(92) },
    Profile { nodes: Some(1_000), depth: Some(3), noise: 49, sight: Some(85) },
    Profile { nodes: Some(1_500), depth: Some(4), noise: 43, sight: Some(99) },
    Profile { nodes: Some(2_000), depth: None, noise: 33, sight: Some(120) },
    Profile { nodes: Some(2_400), depth: None, noise: 22, sight: Some(170) },
    Profile { nodes: Some(3_500), depth: None, noise: 13, sight: None },
    Profile { nodes: Some(6_000), depth: None, noise: 7, sight: None },
    Profile { nodes: Some(8_200), depth: None, noise: 0, sight: None },
    Profile { nodes: Some(31_000), depth: None, noise: 0, sight: None },
    Profile { nodes: Some(165_000), depth: None, noise: 0, sight: None },
    Profile { nodes: None, depth: None, noise: 0, sight: None },
];

/// How one move is to be chosen. The default is full strength.
#[derive(Default)]
pub(super) struct Skill {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub depth: Option<u8>,
    /// Each root move's score is raised by up to this many centimen.
    pub noise: i32,
    /// `None` sees every capture.
    pub vision: Option<Vision>,
    pub ignores_tables: bool,
    /// The seed of the noise.
    pub seed: u64,
}

impl Skill {
    pub fn new(search: &Search, game: &Game) -> Self {
        search.strength.map_or_else(Self::default, |strength| Self::of(strength, search.seed, game))
    }

    fn of(strength: Strength, seed: u64, game: &Game) -> Self {
        let profile = &PROFILES[usize::from(strength.number() - 1)];
        // A caller may keep one seed for a whole game, and should not get the same noise throughout.
        let ply = game.routes().len();
        let mut rng = fastrand::Rng::with_seed(seed ^ (ply as u64).rotate_right(16));
        let opening_noise = if ply < OPENING_PLIES { OPENING_NOISE } else { 0 };
        let vision_seed = rng.u64(..);
        Self {
            time: Some(MAX_TIME),
            nodes: profile.nodes,
            depth: profile.depth,
            noise: profile.noise.max(opening_noise),
            vision: profile.sight.map(|sight| Vision { sight, seed: vision_seed }),
            ignores_tables: strength.number() < FIRST_STRENGTH_WITH_TABLES,
            seed: rng.u64(..),
        }
    }
}

/// Which captures a weak player notices while looking ahead.
///
/// A capture is overlooked with a chance, in percent, of its difficulty less the sight. So the
/// hard ones go first, and a player who misses plain captures finds no long combinations.
#[derive(Clone, Copy)]
pub(super) struct Vision {
    sight: i32,
    seed: u64,
}

impl Vision {
    /// What adds to the difficulty. A man's single jump forward, as the next move, has none.
    const SIDEWAYS: i32 = 35;
    const BY_A_KING: i32 = 10;
    const EACH_FURTHER_JUMP: i32 = 5;
    const EACH_FURTHER_PLY: i32 = 12;

    /// Whether `capture` is noticed in `position`, which lies `ply` plies ahead.
    pub fn sees(self, position: &Position, capture: Move, ply: usize) -> bool {
        let (from, victims) = (capture.from(), capture.victims());
        let goes_sideways = victims.into_iter().any(|victim| victim.file() != from.file());
        let difficulty = Self::SIDEWAYS * i32::from(goes_sideways)
            + Self::BY_A_KING * i32::from(position.kings().contains(from))
            + Self::EACH_FURTHER_JUMP * (victims.len() as i32 - 1)
            + Self::EACH_FURTHER_PLY * (ply as i32 - 1);
        // The luck belongs to the capture and not to the node. Otherwise the search would always
        // find some line in which a threat goes unnoticed, and play that.
        let luck = fastrand::Rng::with_seed(self.seed ^ victims.bits()).i32(0..100);
        difficulty <= self.sight + luck
    }
}
