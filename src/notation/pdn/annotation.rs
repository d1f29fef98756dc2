//! What an annotator says about a move: comments and marks.

use std::fmt;

use crate::notation::normalise::{normalised, push_words};

/// The comments and marks of one move. A comment is one line with single spaces, or empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Annotation {
    /// The comment before the move, as at the start of a variation: `({Better is} 1. d3-d4)`.
    pub introduction: String,
    /// Each mark once, in the order of the file.
    pub marks: Vec<Nag>,
    /// The comments after the move, joined.
    pub comment: String,
}

/// A mark, by its number as a numeric annotation glyph. It is displayed as its sign, or as `$40`
/// if it has none.
///
/// ```
/// use dama::notation::Nag;
///
/// assert_eq!([1, 18, 40].map(|number| Nag::from(number).to_string()), ["!", "+-", "$40"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Nag(u8);

/// The first sign of a number is the one that is shown.
const SIGNS: [(u8, &str); 19] = [
    (1, "!"),
    (2, "?"),
    (3, "!!"),
    (4, "??"),
    (5, "!?"),
    (6, "?!"),
    (7, "□"),
    (10, "="),
    (13, "∞"),
    (14, "+="),
    (14, "⩲"),
    (15, "=+"),
    (15, "⩱"),
    (16, "±"),
    (16, "+/-"),
    (17, "∓"),
    (17, "-/+"),
    (18, "+-"),
    (19, "-+"),
];

impl Annotation {
    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The comments before and after the move, as one.
    pub fn text(&self) -> String {
        format!("{} {}", self.introduction, self.comment).trim().to_owned()
    }

    /// Adds to the comment after the move.
    pub(crate) fn add_comment(&mut self, text: &str) {
        push_words(&mut self.comment, text);
    }

    pub(super) fn add_marks(&mut self, marks: &[Nag]) {
        for mark in marks {
            if !self.marks.contains(mark) {
                self.marks.push(*mark);
            }
        }
    }
}

impl Nag {
    /// The marks that judge a move, from the best to the worst: `!!`, `!`, `!?`, `?!`, `?`, `??`.
    pub const OF_MOVES: [Self; 6] = [Self(3), Self(1), Self(5), Self(6), Self(2), Self(4)];

    /// What follows the `$`.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The marks at the end of a word, as in `e3-e4!?`, `+-` or `$14`.
    pub(super) fn ending(word: &str) -> Vec<Self> {
        let word = normalised(word);
        let mut parts = word.split('$');
        let first = parts.next().unwrap_or_default();
        let signs = first.rsplit(char::is_alphanumeric).next().unwrap_or_default();
        let (judging, other): (Vec<_>, Vec<_>) =
            signs.chars().filter(|it| !"*_`".contains(*it)).partition(|it| "!?".contains(*it));
        let of_sign = |sign: &[char]| {
            SIGNS.iter().find(|(_, known)| known.chars().eq(sign.iter().copied())).map(|it| it.0)
        };
        let signs = judging.chunks(2).chain([&other[..]]).filter_map(of_sign);
        signs.chain(parts.filter_map(|number| number.parse().ok())).map(Self).collect()
    }
}

impl From<u8> for Nag {
    fn from(number: u8) -> Self {
        Self(number)
    }
}

impl fmt::Display for Nag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match SIGNS.iter().find(|(number, _)| *number == self.0) {
            Some((_, sign)) => f.write_str(sign),
            None => write!(f, "${}", self.0),
        }
    }
}
