//! A game's history, and how the rules end it.

use super::{Colour, Position, Route, RuleSet, Square};

/// A start, its rules, and the routes played since.
///
/// ```
/// use dama::notation::squares_in;
/// use dama::rules::{Game, IllegalMove, Position, RuleSet};
///
/// let mut game = Game::new(Position::START, RuleSet::Plyyard);
/// game.play(&squares_in("e3-e4"))?;
/// game.play(&squares_in("e6-e5"))?;
/// // White must capture.
/// assert_eq!(game.play(&squares_in("a3-a4")), Err(IllegalMove::NotLegal));
///
/// game.undo();
/// assert_eq!((game.routes().len(), game.outcome()), (1, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: RuleSet,
    quiet_limit: u32,
    /// The position before each route.
    earlier: Vec<Position>,
    routes: Vec<Route>,
    position: Position,
}

/// Why a game did not take a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The rules had already ended the game.
    #[error("the game is over")]
    GameOver,
    /// The squares are not those of a legal route.
    #[error("that is not a legal move here")]
    NotLegal,
}

impl Game {
    /// The game with as many of these moves as are legal in turn.
    #[cfg(feature = "bot")]
    pub(crate) fn continued(mut self, moves: impl IntoIterator<Item: AsRef<[Square]>>) -> Self {
        moves.into_iter().all(|squares| self.play(squares.as_ref()).is_ok());
        self
    }

    /// The usual number of plies without a capture or a promotion that draws a game.
    pub const DEFAULT_QUIET_LIMIT: u32 = 100;

    /// A game in which nothing has been played.
    pub fn new(start: Position, rules: RuleSet) -> Self {
        let quiet_limit = Self::DEFAULT_QUIET_LIMIT;
        Self { rules, quiet_limit, earlier: Vec::new(), routes: Vec::new(), position: start }
    }

    /// The same game, drawn after `plies` without a capture or a promotion.
    ///
    /// ```
    /// use dama::notation::squares_in;
    /// use dama::rules::{DrawReason, Game, Outcome, Position, RuleSet};
    ///
    /// let mut game = Game::new(Position::START, RuleSet::Plyyard).with_quiet_limit(2);
    /// game.play(&squares_in("e3-e4"))?;
    /// game.play(&squares_in("a6-a5"))?;
    /// assert_eq!(game.outcome(), Some(Outcome::Draw(DrawReason::NoProgress)));
    /// # Ok::<(), dama::rules::IllegalMove>(())
    /// ```
    pub fn with_quiet_limit(self, plies: u32) -> Self {
        Self { quiet_limit: plies, ..self }
    }

    /// The rules that it follows.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// How many plies without a capture or a promotion draw it.
    pub fn quiet_limit(&self) -> u32 {
        self.quiet_limit
    }

    /// The position that it began in.
    pub fn start(&self) -> &Position {
        self.earlier.first().unwrap_or(&self.position)
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The routes played, in order.
    pub fn routes(&self) -> &[Route] {
        &self.routes
    }

    /// Each route, with the position that it was played in.
    pub fn history(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&Position, &Route)> + ExactSizeIterator {
        self.earlier.iter().zip(&self.routes)
    }

    /// The plies since the last capture or promotion.
    pub fn quiet_plies(&self) -> u32 {
        self.routes.iter().rev().take_while(|route| !route.as_move().makes_progress()).count()
            as u32
    }

    /// Plays the route over `squares`: its start and each landing square.
    pub fn play(&mut self, squares: &[Square]) -> Result<Route, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        let route = self.position.legal_route(self.rules, squares).ok_or(IllegalMove::NotLegal)?;
        self.earlier.push(self.position);
        self.position = self.position.play(route.as_move());
        self.routes.push(route.clone());
        Ok(route)
    }

    /// Takes back the last route, and returns it.
    pub fn undo(&mut self) -> Option<Route> {
        self.position = self.earlier.pop()?;
        self.routes.pop()
    }

    /// The game as it stood after its first `plies` routes.
    pub fn at_ply(&self, plies: usize) -> Self {
        let mut game = self.clone();
        while game.routes.len() > plies {
            game.undo();
        }
        game
    }

    /// How the game has ended, if it has. A loss goes before any draw.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = &self.position;
        let mover = position.turn();
        if position.own().is_empty() {
            Some(Outcome::Win(!mover, WinReason::NoPieces))
        } else if position.enemy().is_empty() {
            Some(Outcome::Win(mover, WinReason::NoPieces))
        } else if !position.can_step() && !position.must_capture() {
            Some(Outcome::Win(!mover, WinReason::NoMoves))
        } else {
            self.draw_reason().map(Outcome::Draw)
        }
    }

    fn draw_reason(&self) -> Option<DrawReason> {
        let quiet_plies = self.quiet_plies();
        let since_progress = self.earlier.iter().rev().take(quiet_plies as usize);
        if self.rules.draws_one_against_one() && self.position.occupied().len() == 2 {
            Some(DrawReason::OneAgainstOne)
        } else if self.rules.draws_by_repetition()
            && since_progress.filter(|&earlier| *earlier == self.position).count() >= 2
        {
            Some(DrawReason::Repetition)
        } else {
            (quiet_plies >= self.quiet_limit).then_some(DrawReason::NoProgress)
        }
    }
}

/// How the rules ended a game. Resignations and agreed draws are not among these.
///
/// ```
/// use dama::notation::Fen;
/// use dama::rules::{Colour, DrawReason, Game, Outcome, RuleSet, WinReason};
///
/// let outcome = |Fen(position)| Game::new(position, RuleSet::Federation).outcome();
/// assert_eq!(outcome("B:Wd6:B".parse()?), Some(Outcome::Win(Colour::White, WinReason::NoPieces)));
/// assert_eq!(outcome("B:Wd6:Bh7".parse()?), Some(Outcome::Draw(DrawReason::OneAgainstOne)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side won.
    Win(Colour, WinReason),
    /// The game is drawn.
    Draw(DrawReason),
}

/// What the loser was left with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinReason {
    /// No piece.
    NoPieces,
    /// Pieces, but no move.
    NoMoves,
}

/// Which rule drew a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawReason {
    /// Too many plies without a capture or a promotion.
    NoProgress,
    /// One piece each.
    OneAgainstOne,
    /// A position's third occurrence.
    Repetition,
}

impl Outcome {
    /// The winner, if there is one.
    pub const fn winner(self) -> Option<Colour> {
        match self {
            Self::Win(colour, _) => Some(colour),
            Self::Draw(_) => None,
        }
    }
}
