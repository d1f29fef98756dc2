//! Games in Portable Draughts Notation.

mod decode;
mod error;
mod lexer;
mod ply;
mod reader;
mod record;
mod replay;
mod result;
mod tag;
mod write;

pub use error::{PdnError, PdnFault, PdnFileError, WrittenMove};
pub use reader::PdnReader;
pub use result::PdnResult;

use crate::rules::Game;

/// A game with its tags and its result. It is displayed as PDN 3.0.
///
/// ```
/// use dama::notation::{Pdn, PdnResult, squares_in};
/// use dama::rules::{Game, Position, RuleSet};
///
/// let mut game = Game::new(Position::START, RuleSet::Plyyard);
/// game.play(&squares_in("e3-e4"))?;
/// let pdn = Pdn::new(game).with_tag("White", "Ayşe").with_result(PdnResult::WhiteWins);
/// assert!(pdn.to_string().starts_with("[White \"Ayşe\"]\n[Result \"1-0\"]\n"));
/// assert!(pdn.to_string().ends_with("\n1. e3-e4 *\n"));
/// # Ok::<(), dama::rules::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pdn {
    game: Game,
    tags: Vec<(String, String)>,
    result: PdnResult,
}

impl Pdn {
    /// A game without tags. Its result is the one that the rules give it.
    pub fn new(game: Game) -> Self {
        Self { result: game.outcome().into(), tags: Vec::new(), game }
    }

    /// Sets a tag such as `White` or `Date`.
    ///
    /// PDN keeps a tag on one line, so line breaks in `value` become spaces. Only letters, digits
    /// and `_` count in `name`, and it must begin with a letter. The tags that follow from the
    /// game and its result cannot be set.
    pub fn with_tag(mut self, name: impl AsRef<str>, value: impl AsRef<str>) -> Self {
        let name = name.as_ref().replace(|letter| !tag::is_name_letter(letter), "");
        let is_break = |letter: char| letter.is_control() || "\u{2028}\u{2029}".contains(letter);
        let value = value.as_ref().replace(is_break, " ");
        let is_same = |other: &str| other.eq_ignore_ascii_case(&name);
        if let Some((_, old)) = self.tags.iter_mut().find(|(other, _)| is_same(other)) {
            *old = value;
        } else if name.starts_with(char::is_alphabetic) && !tag::DERIVED.into_iter().any(is_same) {
            self.tags.push((name, value));
        }
        self
    }

    /// Sets the result, as after a resignation or an agreed draw.
    pub fn with_result(self, result: PdnResult) -> Self {
        Self { result, ..self }
    }

    /// The start, the rules and the moves.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The value of a tag, by its name in any case. The derived tags are not among them.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    /// How the game ended.
    pub fn result(&self) -> PdnResult {
        self.result
    }
}
