use super::{name_of, user_of};
use crate::rules::{Colour, Game, Position, Route, RuleSet};

/// A stored game has had up to this many moves, and can have as many again.
const MOST_PLIES: usize = 40;
const DISTINCT_GAMES: usize = 251;

/// A move that is legal next in one of the games.
pub struct Turn<'a> {
    pub user: u64,
    pub name: String,
    pub route: &'a Route,
}

/// The moves of every game, past and to come.
pub struct Script(Vec<Game>);

impl Default for Script {
    fn default() -> Self {
        let mut chance = fastrand::Rng::with_seed(1);
        let mut play_at_random = || {
            let mut game = Game::new(Position::START, RuleSet::default());
            for _ in 0..2 * MOST_PLIES {
                let route = chance.choice(game.position().legal_routes(game.rules()))?;
                game.play(route.squares()).ok()?;
            }
            game.outcome().is_none().then_some(game)
        };
        Self((0..).filter_map(|_| play_at_random()).take(DISTINCT_GAMES).collect())
    }
}

impl Script {
    /// The move after `since` others have been made in the game as it was seeded.
    pub fn turn(&self, game: u64, since: usize) -> Turn<'_> {
        let ply = Self::plies(game) + since;
        let user = user_of(game, Colour::BOTH[ply % 2]);
        Turn { user, name: name_of(user), route: &self.routes(game)[ply] }
    }

    pub(super) fn routes(&self, game: u64) -> &[Route] {
        self.0[game as usize % DISTINCT_GAMES].routes()
    }

    pub(super) fn plies(game: u64) -> usize {
        game as usize % (MOST_PLIES + 1)
    }
}
