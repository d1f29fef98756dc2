//! The lines that begin with `001`, whose fields have fixed columns.

use std::{cmp::Reverse, iter::repeat_n, ops::RangeInclusive};

use super::{
    error::{MOST_ROUNDS, TrfError, TrfFault},
    fields::{read_number, read_points},
};
use crate::{
    rules::Colour,
    tournament::{Bye, CrossTable, GameScore, Points, RoundEntry, Scoring},
};

/// Columns count from 1.
const NUMBER: RangeInclusive<usize> = 5..=8;
const NAME: RangeInclusive<usize> = 15..=47;
const RATING: RangeInclusive<usize> = 49..=52;
/// With the blank before them, which `100.0` needs.
const POINTS: RangeInclusive<usize> = 80..=84;
const RANK: RangeInclusive<usize> = 86..=89;
const FIRST_ROUND: usize = 92;
pub const ROUND_WIDTH: usize = 10;

/// How many columns a program may have counted for a character of a name.
const WIDTHS: [fn(char) -> usize; 3] = [|_| 1, char::len_utf8, char::len_utf16];
/// Fills the further columns of such a character. No text has it.
const FILLER: char = '\0';

/// `lines` are sorted by start number.
pub fn read_table(lines: &[PlayerLine]) -> Result<CrossTable, TrfError> {
    if let Some([first, second]) = lines.array_windows().find(|[a, b]| a.number == b.number) {
        let fault = TrfFault::NumberTwice { number: first.number, line: first.line };
        return Err(second.fault(fault));
    }
    let mut table = CrossTable::new(lines.len());
    for (player, own) in lines.iter().enumerate() {
        let index_of = |number| {
            lines.binary_search_by_key(&number, |it| it.number).ok().filter(|&it| it != player)
        };
        for round in 0..own.rounds() {
            let entry = own.entry(round, index_of).map_err(|it| own.fault(it))?;
            table.set(player, round, entry);
        }
    }
    for (player, own) in lines.iter().enumerate() {
        for (round, &entry) in table.row(player).iter().enumerate() {
            if let Some(opponent) = entry.opponent()
                && let Some(part) = contradiction(player, entry, table.entry(opponent, round))
            {
                let PlayerLine { number: other, line, .. } = lines[opponent];
                let fault = TrfFault::Contradicted { round: round + 1, part, other, line };
                return Err(own.fault(fault));
            }
        }
    }
    Ok(table)
}

/// The part of a player's entry that their opponent's does not mirror.
fn contradiction(player: usize, own: RoundEntry, theirs: RoundEntry) -> Option<&'static str> {
    let sum = Scoring::STANDARD.total(&[own, theirs]);
    match (own, theirs) {
        _ if theirs.opponent() != Some(player) => Some("opponent"),
        (RoundEntry::Game { .. }, RoundEntry::Game { .. })
        | (RoundEntry::Pending { .. }, RoundEntry::Pending { .. })
            if own.colour() == theirs.colour() =>
        {
            Some("colour")
        }
        (RoundEntry::Pending { .. }, RoundEntry::Pending { .. }) => None,
        (RoundEntry::Game { .. }, RoundEntry::Game { .. }) if sum == Points::ONE => None,
        (RoundEntry::Forfeit { .. }, RoundEntry::Forfeit { .. }) if sum <= Points::ONE => None,
        _ => Some("result"),
    }
}

pub struct PlayerLine {
    pub line: usize,
    pub number: usize,
    /// One for each column.
    characters: Vec<char>,
}

impl PlayerLine {
    pub fn read(line: usize, text: &str) -> Result<Self, TrfFault> {
        if text.contains('\t') {
            return Err(TrfFault::Tab);
        }
        // The count that puts the other fields in their columns is the one that was used.
        let mut readings = WIDTHS.map(|width| Self::in_columns(line, text, width));
        readings.sort_by_cached_key(|it| Reverse(it.fit()));
        let [mut own, ..] = readings;
        let number = own.field(NUMBER);
        own.number =
            read_number(&number).filter(|&it| it > 0).ok_or(TrfFault::StartNumber(number))?;
        own.check_gaps()?;
        if own.rounds() > MOST_ROUNDS { Err(TrfFault::TooManyRounds) } else { Ok(own) }
    }

    pub fn name(&self) -> String {
        self.field(NAME)
    }

    /// What the points column says, if anything.
    pub fn points(&self) -> Result<Option<Points>, TrfError> {
        let text = self.field(POINTS);
        match read_points(&text) {
            None if !text.is_empty() => Err(self.fault(TrfFault::PointsColumn(text))),
            points => Ok(points),
        }
    }

    pub fn fault(&self, fault: TrfFault) -> TrfError {
        TrfError::Line(self.line, fault)
    }

    fn in_columns(line: usize, text: &str, width: fn(char) -> usize) -> Self {
        let mut characters = Vec::new();
        for sign in text.chars().map(|it| if it.is_whitespace() { ' ' } else { it }) {
            characters.push(sign);
            if NAME.contains(&characters.len()) {
                characters.extend(repeat_n(FILLER, width(sign) - 1));
            }
        }
        Self { line, number: 0, characters }
    }

    /// How well the line keeps its columns. The rounds alone would not show a shift by a whole round.
    fn fit(&self) -> (bool, i32) {
        let figure = |columns: RangeInclusive<usize>| {
            let (last, text) = (*columns.end(), self.field(columns.clone()));
            let is_number = if columns == POINTS {
                read_points(&text).is_some()
            } else {
                read_number(&text).is_some()
            };
            match (is_number, self.at(last) != ' ' && self.at(last + 1) == ' ') {
                _ if text.is_empty() => 0,
                (true, true) => 1,
                (true, false) => 0,
                (false, _) => -1,
            }
        };
        let names_opponent = |round| {
            let first = FIRST_ROUND + round * ROUND_WIDTH;
            self.field(first..=first + 3).bytes().all(|it| it.is_ascii_digit())
        };
        let has_rounds_in_place =
            self.check_gaps().is_ok() && (0..self.rounds()).all(names_opponent);
        (has_rounds_in_place, [RATING, POINTS, RANK].map(figure).iter().sum())
    }

    fn rounds(&self) -> usize {
        self.characters.len().saturating_sub(FIRST_ROUND - 1).div_ceil(ROUND_WIDTH)
    }

    /// What is past the end of the line is blank.
    fn at(&self, column: usize) -> char {
        self.characters.get(column - 1).copied().unwrap_or(' ')
    }

    fn field(&self, columns: RangeInclusive<usize>) -> String {
        let signs = columns.map(|column| self.at(column)).filter(|&it| it != FILLER);
        signs.collect::<String>().trim().to_owned()
    }

    /// A colour or a code, as a word processor may have changed it.
    fn sign(&self, column: usize) -> char {
        match self.at(column) {
            '‐'..='―' | '−' => '-',
            '½' => '=',
            sign => sign.to_ascii_uppercase(),
        }
    }

    fn check_gaps(&self) -> Result<(), TrfFault> {
        let of_round =
            |round| [4, 6, 8, 9].map(|offset| FIRST_ROUND + round * ROUND_WIDTH + offset);
        let gaps = [4, 9, FIRST_ROUND - 2, FIRST_ROUND - 1].into_iter();
        let filled =
            gaps.chain((0..self.rounds()).flat_map(of_round)).find(|&it| self.at(it) != ' ');
        filled.map_or(Ok(()), |column| Err(TrfFault::Shifted(column)))
    }

    fn entry(
        &self,
        round: usize,
        index_of: impl Fn(usize) -> Option<usize>,
    ) -> Result<RoundEntry, TrfFault> {
        let (first, round) = (FIRST_ROUND + round * ROUND_WIDTH, round + 1);

        let (written, code) = (self.field(first..=first + 3), self.sign(first + 7));
        let number = match read_number(&written) {
            Some(number) => number,
            None if written.is_empty() && code == ' ' => return Ok(RoundEntry::Blank),
            None if written.is_empty() => 0,
            None => return Err(TrfFault::Opponent(round, written)),
        };
        let unknown = || TrfFault::UnknownOpponent(round, number);
        let opponent = (number > 0).then(|| index_of(number).ok_or_else(unknown)).transpose()?;
        let wrong_colour = || TrfFault::Colour(round, self.at(first + 5));
        let colour = match self.sign(first + 5) {
            'W' => Some(Colour::White),
            'B' => Some(Colour::Black),
            '-' | ' ' => None,
            _ => return Err(wrong_colour()),
        };
        let game = |opponent, score| {
            Ok(RoundEntry::Game { opponent, colour: colour.ok_or_else(wrong_colour)?, score })
        };
        match (opponent, code) {
            (Some(opponent), '1' | 'W') => game(opponent, GameScore::Win),
            (Some(opponent), '=' | 'D') => game(opponent, GameScore::Draw),
            (Some(opponent), '0' | 'L') => game(opponent, GameScore::Loss),
            (Some(opponent), '+' | '-') => {
                Ok(RoundEntry::Forfeit { opponent, colour, is_won: code == '+' })
            }
            // Lichess writes Z for a game that is being played.
            (Some(opponent), ' ' | '*' | 'Z') if let Some(colour) = colour => {
                Ok(RoundEntry::Pending { opponent, colour })
            }
            (Some(_), ' ') => Err(TrfFault::NoResult(round, number)),
            (Some(_), 'U' | 'F' | 'H' | 'Z') => Err(TrfFault::ByeWithOpponent(round, code)),
            (None, 'U') => Ok(RoundEntry::Bye(Bye::Pairing)),
            (None, 'F' | '+') => Ok(RoundEntry::Bye(Bye::Full)),
            (None, 'H' | '=') => Ok(RoundEntry::Bye(Bye::Half)),
            (None, 'Z' | '-' | ' ') => Ok(RoundEntry::Bye(Bye::Zero)),
            (None, '1' | '0' | 'W' | 'D' | 'L') => Err(TrfFault::NeedsOpponent(round, code)),
            _ => Err(TrfFault::Code(round, self.at(first + 7))),
        }
    }
}
