//! A line of the file, and the numbers in it.

use super::error::{MOST_ROUNDS, TrfError, TrfFault};
use crate::tournament::Points;

/// A line other than a player's.
pub struct Record<'a> {
    pub line: usize,
    /// Its first three characters, in capitals.
    pub code: String,
    /// What follows them.
    pub rest: &'a str,
}

impl<'a> Record<'a> {
    pub fn fault(&self, fault: TrfFault) -> TrfError {
        TrfError::Line(self.line, fault)
    }

    pub fn words(&self) -> Vec<&'a str> {
        let words = self.rest.split(|it: char| it.is_whitespace() || ",;".contains(it));
        words.filter(|word| !word.is_empty()).collect()
    }

    /// Its fields, if they stand in columns of these widths and then of 4, with a blank before each.
    /// Only so can a field be seen to be empty.
    pub fn columns(&self, widths: &[usize]) -> Option<Vec<&'a str>> {
        let (mut rest, mut fields) = (self.rest, Vec::new());
        while !rest.is_empty() {
            let width = widths.get(fields.len()).copied().unwrap_or(4);
            let field = rest.strip_prefix(is_space)?;
            let end = field.char_indices().nth(width).map_or(field.len(), |(end, _)| end);
            rest = &field[end..];
            fields.push(field[..end].trim_matches(is_space));
        }
        let is_one_word =
            |field: &&str| !field.contains(char::is_whitespace) && !field.ends_with([',', ';']);
        fields.iter().all(is_one_word).then_some(fields)
    }

    /// Its columns, or its words if it was typed without regard to them.
    pub fn fields(&self, widths: &[usize]) -> Vec<&'a str> {
        self.columns(widths).unwrap_or_else(|| self.words())
    }
}

/// A tab has no width that could be counted.
fn is_space(sign: char) -> bool {
    sign.is_whitespace() && sign != '\t'
}

/// Something that several lines may state, as long as they agree.
pub struct Stated<T>(pub Option<(T, usize)>);

impl<T> Default for Stated<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Copy + PartialEq> Stated<T> {
    pub fn set(&mut self, value: T, line: usize) -> Result<(), TrfFault> {
        let (earlier, line) = *self.0.get_or_insert((value, line));
        if earlier == value { Ok(()) } else { Err(TrfFault::Contradicts(line)) }
    }

    pub fn value(&self) -> Option<T> {
        self.0.map(|(value, _)| value)
    }
}

/// As much of a text as a message should repeat.
pub fn excerpt(text: &str) -> String {
    text.trim().chars().take(20).collect()
}

pub fn expected(found: &str, wanted: &'static str) -> TrfFault {
    TrfFault::Expected(excerpt(found), wanted)
}

/// Takes digits alone, so that a `+` in the wrong column is noticed.
pub fn read_number(text: &str) -> Option<usize> {
    text.parse().ok().filter(|_| text.bytes().all(|it| it.is_ascii_digit()))
}

/// A round as the file counts it, from 1.
pub fn read_round(text: &str) -> Result<usize, TrfFault> {
    let round = read_number(text).filter(|it| (1..=MOST_ROUNDS).contains(it));
    round.ok_or_else(|| expected(text, "a round from 1 to 99"))
}

/// Whole points and tenths: `3`, `1.5`, `.5`, `1,5` or `1½`.
pub fn read_points(text: &str) -> Option<Points> {
    let text = text.replace('½', ".5");
    let (whole, tenths) = text.split_once(['.', ',']).unwrap_or((&text, ""));
    let tenths = tenths.trim_end_matches('0');
    let is_number =
        text.contains(|it: char| it.is_ascii_digit()) && whole.len() <= 4 && tenths.len() <= 1;
    read_number(&format!("{whole}{tenths:0<1}")).filter(|_| is_number).map(Points::from_tenths)
}

/// What a result, or the acceleration of a round, is worth.
pub fn read_worth(text: &str) -> Result<Points, TrfFault> {
    let points = read_points(text).filter(|&it| it < Points::ONE.times(100));
    points.ok_or_else(|| expected(text, "points from 0 to 99.9"))
}
