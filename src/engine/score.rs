use std::ops;

/// A win on the board. One that is `n` plies away scores `n` less.
pub(crate) const MATE: i32 = 30_000;
/// A win by the endgame tables, less the plies before they were reached.
pub(super) const TABLE_WIN: i32 = 20_000;
/// Evaluations stay below this, and proven wins above.
pub(super) const PROVEN: i32 = 10_000;

/// How the side to move stands. A greater score is better for it, and `-score` is the other
/// side's view.
///
/// ```
/// use dama::engine::{Engine, Score, Search};
/// use dama::notation::Fen;
/// use dama::rules::{Game, RuleSet};
///
/// let Fen(position) = "W:Wd4:Bd5".parse()?;
/// let game = Game::new(position, RuleSet::Plyyard);
/// let score = Engine::new().analyse(&game, &Search::new().depth(2)).ok_or("no move")?.score;
/// assert!(score > Score::default() && score.centimen() > 10_000);
/// assert_eq!((score.mate_in(), (-score).mate_in()), (Some(1), Some(-1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(super) i32);

impl Score {
    /// The advantage in hundredths of a man. A proven win is worth more than 10,000.
    pub const fn centimen(self) -> i32 {
        self.0
    }

    /// How many moves the winner needs to end the game, if a forced end was found. It is negative
    /// when the side to move loses.
    pub fn mate_in(self) -> Option<i32> {
        self.plies_to_mate().map(|plies| (plies + 1) / 2 * self.0.signum())
    }

    pub(super) fn plies_to_mate(self) -> Option<i32> {
        (self.0.abs() > TABLE_WIN).then(|| MATE - self.0.abs())
    }
}

impl ops::Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// Whether `score` is a proven win or loss.
pub(super) const fn is_proven(score: i32) -> bool {
    score.abs() > PROVEN
}
