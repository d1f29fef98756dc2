//! FIDE's tournament report file, whose player lines have fixed columns.

use std::{fmt, ops::RangeInclusive};

use super::{Bye, CrossTable, GameScore, Points, RoundEntry, Scoring, SwissRound, pair_swiss};
use crate::{notation, rules::Colour};

/// Columns count characters from 1.
const NUMBER: RangeInclusive<usize> = 5..=8;
const NAME: RangeInclusive<usize> = 15..=47;
const FIRST_ROUND: usize = 92;
const ROUND_WIDTH: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trf {
    pub planned_rounds: Option<usize>,
    /// By start number, and in the order of the table.
    pub players: Vec<TrfPlayer>,
    pub table: CrossTable,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TrfPlayer {
    pub number: usize,
    pub name: String,
    /// The rating and the rank are written to a file, but never read from one.
    pub rating: Option<u16>,
    pub rank: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TrfError {
    #[error("it is larger than {} MB", Trf::MAX_BYTES >> 20)]
    TooLarge,
    #[error("it is not a text file")]
    Binary,
    #[error("it has no player, whose line would begin with 001")]
    NoPlayers,
    #[error("line {0}: {1}")]
    Line(usize, TrfFault),
}

/// What is wrong with a line. Rounds count from 1 here, and players go by their start numbers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TrfFault {
    #[error("the number of rounds must be from 0 to {most}, and not {0:?}", most = Trf::MOST_ROUNDS)]
    PlannedRounds(String),
    #[error("an earlier line plans {0} rounds")]
    PlannedTwice(usize),
    #[error("it has a tab, but the columns must be filled with spaces")]
    Tab,
    #[error("columns 5 to 8 must hold a start number from 1, and not {0:?}")]
    StartNumber(String),
    #[error("start number {number} is on line {line} already")]
    NumberTwice { number: usize, line: usize },
    #[error("it has more than {} rounds", Trf::MOST_ROUNDS)]
    TooManyRounds,
    #[error("column {0} must be blank, so the columns seem to be shifted")]
    Shifted(usize),
    #[error("in round {0}, the opponent must be a start number or 0000, and not {1:?}")]
    Opponent(usize, String),
    #[error("in round {0}, no other player has the start number {1}")]
    UnknownOpponent(usize, usize),
    #[error("in round {0}, the colour must be w or b, or - without a game, and not {1:?}")]
    Colour(usize, char),
    #[error("in round {0}, the result must be one of 1 = 0 W D L + - U F H Z, and not {1:?}")]
    Code(usize, char),
    #[error("in round {0}, the game against {1} has no result yet")]
    NoResult(usize, usize),
    #[error("in round {0}, the result {1} needs an opponent")]
    NeedsOpponent(usize, char),
    #[error("in round {0}, the bye {1} cannot have an opponent")]
    ByeWithOpponent(usize, char),
    #[error("in round {round}, the {part} does not fit that of player {other} on line {line}")]
    Contradicted { round: usize, part: &'static str, other: usize, line: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PairingError {
    #[error("No round remains: {0} were planned.")]
    NoRoundRemains(usize),
    #[error("At most {} players can be paired.", Trf::MOST_PAIRED)]
    TooManyPlayers,
    #[error(
        "Round {0} has no legal pairing: each would repeat a game, break the rule on colours, or \
         give the bye to someone who has had a point without a game."
    )]
    NoneIsLegal(usize),
}

impl Trf {
    pub const MAX_BYTES: usize = 4 << 20;
    pub const MOST_ROUNDS: usize = 99;
    pub const MOST_PAIRED: usize = 1_000;

    pub fn read(bytes: &[u8]) -> Result<Self, TrfError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(TrfError::TooLarge);
        }
        let text = notation::decode(bytes).ok_or(TrfError::Binary)?;
        let (mut planned_rounds, mut lines) = (None, Vec::new());
        for (line, text) in (1..).zip(text.lines()) {
            let at = |fault| TrfError::Line(line, fault);
            let text = text.trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
            match text.split_at_checked(3) {
                Some(("001", _)) => lines.push(PlayerLine::read(line, text).map_err(at)?),
                Some(("XXR" | "142", rest)) if !rest.is_empty() => {
                    planned_rounds = Some(read_planned(rest, planned_rounds).map_err(at)?);
                }
                _ => {}
            }
        }
        lines.sort_by_key(|it| it.number);
        let table = read_table(&lines)?;
        let player = |it: &PlayerLine| TrfPlayer {
            number: it.number,
            name: it.field(NAME),
            ..TrfPlayer::default()
        };
        Ok(Self { planned_rounds, players: lines.iter().map(player).collect(), table })
    }

    /// The next round of a Swiss.
    pub fn pair(&self) -> Result<SwissRound, PairingError> {
        let next = self.table.rounds() + 1;
        match self.planned_rounds {
            Some(planned) if next > planned => Err(PairingError::NoRoundRemains(planned)),
            _ if self.players.len() > Self::MOST_PAIRED => Err(PairingError::TooManyPlayers),
            planned => pair_swiss(&self.table, planned == Some(next))
                .ok_or(PairingError::NoneIsLegal(next)),
        }
    }

    /// A player's points in the rounds that have been paired.
    pub fn points(&self, player: usize) -> Points {
        let row = self.table.row(player);
        self.table.scoring.total(&row[..row.len().min(self.table.rounds())])
    }

    fn write_entry(&self, entry: RoundEntry) -> String {
        let code = match entry {
            RoundEntry::Blank | RoundEntry::Pending { .. } => return " ".repeat(ROUND_WIDTH),
            RoundEntry::Game { score, .. } => ['0', '=', '1'][score as usize],
            RoundEntry::Forfeit { is_won, .. } => ['-', '+'][usize::from(is_won)],
            RoundEntry::Bye(bye) => ['U', 'F', 'H', 'Z'][bye as usize],
        };
        let opponent =
            entry.opponent().map_or("0000".into(), |it| self.players[it].number.to_string());
        let colour = entry.colour().map_or('-', |it| if it == Colour::White { 'w' } else { 'b' });
        format!("  {opponent:>4} {colour} {code}")
    }
}

/// The planned rounds and the players' lines. A game without a result is left blank.
impl fmt::Display for Trf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(rounds) = self.planned_rounds {
            writeln!(f, "XXR {rounds}")?;
        }
        for (index, TrfPlayer { number, name, rating, rank }) in self.players.iter().enumerate() {
            let name = name.replace(|it: char| it.is_control() || it.is_whitespace(), " ");
            let rating = rating.map(|it| it.min(9999).to_string()).unwrap_or_default();
            let rank = rank.map(|it| it.to_string()).unwrap_or_default();
            let points = self.points(index).to_f64();
            let mut line =
                format!("001 {number:>4}      {name:<33.33} {rating:>4}{points:>32.1} {rank:>4}");
            line.extend(self.table.row(index).iter().map(|&entry| self.write_entry(entry)));
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

fn read_planned(text: &str, earlier: Option<usize>) -> Result<usize, TrfFault> {
    let rounds = text.trim().parse().ok().filter(|&rounds| rounds <= Trf::MOST_ROUNDS);
    let rounds =
        rounds.ok_or_else(|| TrfFault::PlannedRounds(text.trim().chars().take(20).collect()))?;
    earlier.filter(|&it| it != rounds).map_or(Ok(rounds), |it| Err(TrfFault::PlannedTwice(it)))
}

/// `lines` are sorted by start number.
fn read_table(lines: &[PlayerLine]) -> Result<CrossTable, TrfError> {
    if lines.is_empty() {
        return Err(TrfError::NoPlayers);
    }
    if let Some([first, second]) = lines.array_windows().find(|[a, b]| a.number == b.number) {
        let fault = TrfFault::NumberTwice { number: first.number, line: first.line };
        return Err(TrfError::Line(second.line, fault));
    }
    let mut table = CrossTable::new(lines.len());
    for (player, own) in lines.iter().enumerate() {
        let index_of = |number| {
            lines.binary_search_by_key(&number, |it| it.number).ok().filter(|&it| it != player)
        };
        for round in 0..own.rounds() {
            let entry = own.entry(round, index_of).map_err(|it| TrfError::Line(own.line, it))?;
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
                return Err(TrfError::Line(own.line, fault));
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
        (RoundEntry::Game { .. }, RoundEntry::Game { .. }) if own.colour() == theirs.colour() => {
            Some("colour")
        }
        (RoundEntry::Game { .. }, RoundEntry::Game { .. }) if sum == Points::ONE => None,
        (RoundEntry::Forfeit { .. }, RoundEntry::Forfeit { .. }) if sum <= Points::ONE => None,
        _ => Some("result"),
    }
}

struct PlayerLine {
    line: usize,
    number: usize,
    characters: Vec<char>,
}

impl PlayerLine {
    fn read(line: usize, text: &str) -> Result<Self, TrfFault> {
        if text.contains('\t') {
            return Err(TrfFault::Tab);
        }
        let characters = text.chars().map(|it| if it.is_whitespace() { ' ' } else { it }).collect();
        let mut own = Self { line, number: 0, characters };
        let number = own.field(NUMBER);
        own.number =
            read_number(&number).filter(|&it| it > 0).ok_or(TrfFault::StartNumber(number))?;
        own.check_blank([4, 9, FIRST_ROUND - 2, FIRST_ROUND - 1])?;
        if own.rounds() > Trf::MOST_ROUNDS { Err(TrfFault::TooManyRounds) } else { Ok(own) }
    }

    fn rounds(&self) -> usize {
        self.characters.len().saturating_sub(FIRST_ROUND - 1).div_ceil(ROUND_WIDTH)
    }

    /// What is past the end of the line is blank.
    fn at(&self, column: usize) -> char {
        self.characters.get(column - 1).copied().unwrap_or(' ')
    }

    fn field(&self, columns: RangeInclusive<usize>) -> String {
        columns.map(|column| self.at(column)).collect::<String>().trim().to_owned()
    }

    /// A colour or a code, as a word processor may have changed it.
    fn sign(&self, column: usize) -> char {
        match self.at(column) {
            '‐'..='―' | '−' => '-',
            '½' => '=',
            sign => sign.to_ascii_uppercase(),
        }
    }

    fn check_blank(&self, columns: [usize; 4]) -> Result<(), TrfFault> {
        let filled = columns.into_iter().find(|&column| self.at(column) != ' ');
        filled.map_or(Ok(()), |column| Err(TrfFault::Shifted(column)))
    }

    fn entry(
        &self,
        round: usize,
        index_of: impl Fn(usize) -> Option<usize>,
    ) -> Result<RoundEntry, TrfFault> {
        let (first, round) = (FIRST_ROUND + round * ROUND_WIDTH, round + 1);
        self.check_blank([4, 6, 8, 9].map(|offset| first + offset))?;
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
            (Some(_), ' ') => Err(TrfFault::NoResult(round, number)),
            (Some(_), 'U' | 'F' | 'H' | 'Z') => Err(TrfFault::ByeWithOpponent(round, code)),
            (None, 'U') => Ok(RoundEntry::Bye(Bye::Pairing)),
            (None, 'F' | '+') => Ok(RoundEntry::Bye(Bye::Full)),
            (None, 'H') => Ok(RoundEntry::Bye(Bye::Half)),
            (None, 'Z' | '-' | ' ') => Ok(RoundEntry::Bye(Bye::Zero)),
            (None, '1' | '=' | '0' | 'W' | 'D' | 'L') => Err(TrfFault::NeedsOpponent(round, code)),
            _ => Err(TrfFault::Code(round, self.at(first + 7))),
        }
    }
}

/// Takes digits alone, so that a `+` in the wrong column is noticed.
fn read_number(text: &str) -> Option<usize> {
    text.parse().ok().filter(|_| text.bytes().all(|it| it.is_ascii_digit()))
}
