//! A game with its tags and its result, and how it is written.

use std::fmt;

use super::{MoveTree, movetext, tag};
use crate::{
    notation::{Fen, normalise::normalised},
    rules::{Colour, Game, Outcome, Position},
};

/// A game with its tags, result, comments, marks and variations. It is displayed as PDN 3.0.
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
    /// Its first line is `game`.
    tree: MoveTree,
    tags: Vec<(String, String)>,
    result: PdnResult,
    /// The `Result` tag of an unfinished game, if it was read as something like `+/-`.
    unusual_result: Option<String>,
}

impl Pdn {
    /// A game without tags. Its result is the one that the rules give it.
    pub fn new(game: Game) -> Self {
        Self::annotated(MoveTree::of(&game), game)
    }

    /// The tree's first line must be the game.
    pub(super) fn annotated(tree: MoveTree, game: Game) -> Self {
        Self { result: game.outcome().into(), unusual_result: None, tags: Vec::new(), game, tree }
    }

    /// The same tags and result with other moves from the same start.
    #[cfg(feature = "bot")]
    pub(crate) fn with_tree(self, tree: MoveTree) -> Self {
        let routes = tree.line_from(MoveTree::ROOT).filter_map(|node| tree[node].route.as_ref());
        let game = self.game.at_ply(0).continued(routes.map(crate::rules::Route::squares));
        Self { game, tree, ..self }
    }

    /// Sets a tag such as `White` or `Date`.
    ///
    /// PDN keeps a tag on one line, so line breaks in `value` become spaces. Only letters, digits
    /// and `_` count in `name`, and it must begin with a letter. The tags that follow from the
    /// game and its result cannot be set.
    pub fn with_tag(mut self, name: impl AsRef<str>, value: impl AsRef<str>) -> Self {
        let name = name.as_ref().replace(|letter| !tag::is_name_letter(letter), "");
        let value = tag::on_one_line(value.as_ref());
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
        Self { result, unusual_result: None, ..self }
    }

    /// Keeps the value of a `Result` tag that names no result, unless the game has one anyway.
    pub(super) fn keep_unusual_result(&mut self, value: &str) {
        let value = tag::on_one_line(value).trim().to_owned();
        let is_unusual = !tag::is_unknown(&value) && PdnResult::read(&value).is_none();
        self.unusual_result = (is_unusual && self.result == PdnResult::Unfinished).then_some(value);
    }

    /// The start, the rules and the moves.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moves with their comments, marks and variations.
    pub fn tree(&self) -> &MoveTree {
        &self.tree
    }

    /// The name and value of each tag, in the order of the file. The derived tags are not among them.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of a tag, by its name in any case. The derived tags are not among them, except a
    /// `Result` that was read and names no result, such as `+/-`.
    ///
    /// ```
    /// use dama::notation::{PdnReader, PdnResult};
    /// use dama::rules::RuleSet;
    ///
    /// let file = "[White \"Ayşe\"]\n1. e3-e4 a6-a5 1-0";
    /// let pdn = PdnReader::new(file.as_bytes(), RuleSet::Plyyard)?.next().ok_or("no game")??;
    /// assert_eq!((pdn.tag("white"), pdn.tag("Black")), (Some("Ayşe"), None));
    /// assert_eq!((pdn.game().routes().len(), pdn.result()), (2, PdnResult::WhiteWins));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tag(&self, name: &str) -> Option<&str> {
        if name.eq_ignore_ascii_case(tag::RESULT) {
            return self.unusual_result.as_deref();
        }
        let (_, value) = self.tags.iter().find(|(other, _)| other.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    /// How the game ended.
    pub fn result(&self) -> PdnResult {
        self.result
    }
}

/// Turkish draughts, White starts, 8 by 8, squares named as in chess, board not inverted.
const GAME_TYPE: &str = "30,W,8,8,A0,0";

impl fmt::Display for Pdn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.game;
        for (name, value) in &self.tags {
            write_tag(f, name, value)?;
        }
        match &self.unusual_result {
            Some(value) => write_tag(f, tag::RESULT, value)?,
            None => write_tag(f, tag::RESULT, &self.result)?,
        }
        write_tag(f, tag::GAME_TYPE, &GAME_TYPE)?;
        write_tag(f, tag::RULES, &game.rules())?;
        if game.quiet_limit() != Game::DEFAULT_QUIET_LIMIT {
            write_tag(f, tag::QUIET_LIMIT, &game.quiet_limit())?;
        }
        if *game.start() != Position::START {
            write_tag(f, tag::FEN, &Fen(*game.start()))?;
        }
        writeln!(f)?;
        movetext::write(f, &self.tree, game.start().turn())
    }
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &dyn fmt::Display) -> fmt::Result {
    writeln!(f, "[{name} \"{}\"]", tag::escape(&value.to_string()))
}

/// How a game ended. It is displayed as in the `Result` tag.
///
/// ```
/// use dama::notation::PdnResult;
/// use dama::rules::{DrawReason, Outcome};
///
/// let result = PdnResult::from(Some(Outcome::Draw(DrawReason::Repetition)));
/// assert_eq!(result.to_string(), "1/2-1/2");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PdnResult {
    /// `1-0`
    WhiteWins,
    /// `0-1`
    BlackWins,
    /// `1/2-1/2`
    Draw,
    /// `*`
    Unfinished,
}

impl PdnResult {
    /// Of a finished game. One without a winner is drawn.
    pub(crate) fn of_winner(winner: Option<Colour>) -> Self {
        match winner {
            Some(Colour::White) => Self::WhiteWins,
            Some(Colour::Black) => Self::BlackWins,
            None => Self::Draw,
        }
    }

    pub(super) fn as_str(self) -> &'static str {
        match self {
            Self::WhiteWins => "1-0",
            Self::BlackWins => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unfinished => "*",
        }
    }

    /// Reads a result on the scale of one point or of two, with any dash or a colon.
    pub(super) fn read(text: &str) -> Option<Self> {
        let text: String = normalised(text).split_whitespace().collect();
        if text == "*" {
            return Some(Self::Unfinished);
        }
        let score = text.trim_matches(['*', '_', '`', '.']).replace(':', "-").replace('½', "1/2");
        match score.as_str() {
            "1-0" | "2-0" => Some(Self::WhiteWins),
            "0-1" | "0-2" => Some(Self::BlackWins),
            "1/2-1/2" | "1/2" | "0.5-0.5" | "1-1" => Some(Self::Draw),
            "0-0" => Some(Self::Unfinished),
            _ => None,
        }
    }
}

impl From<Option<Outcome>> for PdnResult {
    fn from(outcome: Option<Outcome>) -> Self {
        outcome.map_or(Self::Unfinished, |outcome| Self::of_winner(outcome.winner()))
    }
}

impl fmt::Display for PdnResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
