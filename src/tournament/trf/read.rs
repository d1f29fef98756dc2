//! Reading a file. Each line is applied, refused, warned of, or known to bear on nothing.

use std::mem::discriminant;

use super::{
    error::{MAX_BYTES, MOST_ROUNDS, TrfError, TrfFault},
    fields::{Record, Stated, excerpt, expected, read_number},
    file::{Trf, TrfPlayer},
    kind::{self, Described, TEAMS, TrfKind},
    next_round::NextRound,
    player_line::{PlayerLine, read_table},
    scoring::ScoringRecords,
};
use crate::{
    notation,
    rules::Colour,
    tournament::{CrossTable, Points, RoundEntry},
};

/// What the lines other than the players' say.
#[derive(Default)]
struct Header<'a> {
    planned_rounds: Option<usize>,
    /// With its line.
    kind: Option<(TrfKind, usize)>,
    first_colour: Stated<Colour>,
    /// The players are seeded in the order of their lines.
    is_seeded_by_line: bool,
    scoring: ScoringRecords<'a>,
    /// These can be read only when the players, the results and the kind are known.
    for_next_round: Vec<&'a Record<'a>>,
    tie_breaks: Vec<&'a Record<'a>>,
    /// The code of the lines with national ratings.
    federation: Option<String>,
    obstacles: Vec<TrfError>,
    warnings: Vec<TrfError>,
}

impl Trf {
    pub fn read(bytes: &[u8]) -> Result<Self, TrfError> {
        if bytes.len() > MAX_BYTES {
            return Err(TrfError::TooLarge);
        }
        let text = notation::decode(bytes).ok_or(TrfError::Binary)?;
        let (mut lines, records) = split(&text)?;
        lines.sort_by_key(|it| it.number);
        let mut header = Header::default();
        for record in &records {
            header.read(record, lines.len()).map_err(|fault| record.fault(fault))?;
        }
        let (kind, table) = (header.kind.map_or(TrfKind::Swiss, |it| it.0), read_table(&lines)?);
        let player = |it: &PlayerLine| TrfPlayer {
            number: it.number,
            name: it.name(),
            ..TrfPlayer::default()
        };
        let mut trf = Self::new(kind, lines.iter().map(player).collect(), table);
        trf.planned_rounds = header.planned_rounds;
        trf.terms.first_colour = header.first_colour.value();
        if header.is_seeded_by_line {
            trf.terms.seeding = (0..lines.len()).collect();
            trf.terms.seeding.sort_by_key(|&player| lines[player].line);
        }
        let is_accelerated = records.iter().any(|it| ["250", "XXA"].contains(&it.code.as_str()));
        let is_lifted =
            |it: &TrfError| is_accelerated && matches!(it, TrfError::Line(_, TrfFault::Baku));
        trf.obstacle = header.obstacles.into_iter().find(|it| !is_lifted(it));
        trf.warnings = header.warnings;
        let others = header.tie_breaks.iter().filter(|it| !asks_for_own_ranking(it, kind));
        trf.warnings.extend(others.map(|it| it.fault(TrfFault::OtherTieBreaks(kind.ranking()))));
        NextRound::apply(&mut trf, &lines, &header.for_next_round)?;
        trf.settle_scoring(&header.scoring, &lines)?;
        Ok(trf)
    }

    /// Takes the reading of the scoring that fits the points column. If none does, the file is
    /// wrong or is being misread.
    fn settle_scoring(
        &mut self,
        stated: &ScoringRecords,
        lines: &[PlayerLine],
    ) -> Result<(), TrfError> {
        let written = lines.iter().map(PlayerLine::points).collect::<Result<Vec<_>, _>>()?;
        let (likeliest, others) = stated.readings(self.kind)?;
        self.table.scoring = likeliest;
        let Some(player) = first_with_wrong_points(&self.table, &written) else { return Ok(()) };
        // Whoever keeps a file by hand may never fill the column in.
        if written.iter().flatten().all(|&it| it == Points::ZERO)
            && written.iter().all(Option::is_some)
        {
            self.warnings.push(lines[player].fault(TrfFault::NoPoints));
            return Ok(());
        }
        let figures = [written[player].unwrap_or_default(), self.points(player)];
        for scoring in others {
            self.table.scoring = scoring;
            if first_with_wrong_points(&self.table, &written).is_none() {
                return Ok(());
            }
        }
        let [written, counted] = figures.map(|it| it.to_f64().to_string());
        Err(lines[player].fault(TrfFault::WrongPoints { written, counted }))
    }
}

/// The players' lines, and the others without those that are empty or comments.
fn split(text: &str) -> Result<(Vec<PlayerLine>, Vec<Record<'_>>), TrfError> {
    let (mut players, mut records) = (Vec::new(), Vec::new());
    for (line, text) in (1..).zip(text.lines()) {
        let text = text.trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
        // A year at the start of a title is no code.
        let is_code = |&(code, rest): &(&str, &str)| {
            !rest.starts_with(|it: char| it.is_ascii_digit()) || read_number(code).is_none()
        };
        let (code, rest) = text.split_at_checked(3).filter(is_code).unwrap_or((text, ""));
        if text.starts_with("001") {
            players.push(PlayerLine::read(line, text).map_err(|it| TrfError::Line(line, it))?);
        } else if !text.is_empty() && !text.starts_with('#') {
            records.push(Record { line, code: code.to_ascii_uppercase(), rest });
        }
    }
    if players.is_empty() { Err(TrfError::NoPlayers) } else { Ok((players, records)) }
}

impl<'a> Header<'a> {
    fn read(&mut self, record: &'a Record<'a>, players: usize) -> Result<(), TrfFault> {
        let (code, text) = (record.code.as_str(), record.rest.trim());
        match code {
            // Programs write the codes of fields that they leave empty.
            _ if text.is_empty() && code.len() == 3 => {}
            "142" | "XXR" => self.planned_rounds = Some(read_planned(text, self.planned_rounds)?),
            "152" | "XXC" => self.read_seeding(record)?,
            "162" | "XXS" | "BBW" | "BBD" | "BBL" | "BBZ" | "BBF" | "BBU" => {
                self.scoring.read(record)?;
            }
            "092" => match kind::describe(text)? {
                Some(described) => self.set_kind(record, described)?,
                None => self.warnings.push(record.fault(TrfFault::UnknownKind)),
            },
            "192" => self.set_kind(record, kind::decode(text)?)?,
            "202" | "212" => self.tie_breaks.push(record),
            "240" | "250" | "260" | "XXA" | "XXP" | "XXZ" => self.for_next_round.push(record),
            "299" => return Err(TrfFault::Unsupported("the odd points of a 299 line")),
            "013" | "300" | "310" | "320" | "330" | "352" | "362" | "801" | "802" | "TSE"
            | "OOO" => return Err(TEAMS),
            "ACC" | "PAB" | "FPB" | "HPB" | "ZPB" | "MFO" | "DFM" => {
                return Err(TrfFault::Unsupported("this line from a draft of TRF-2026"));
            }
            "062" => {
                let count = record.words().first().and_then(|it| read_number(it));
                let wrong = count.filter(|&it| it != players);
                self.warnings
                    .extend(wrong.map(|it| record.fault(TrfFault::PlayerCount(it, players))));
            }
            "172" => self.federation = record.words().first().map(|it| it.to_ascii_uppercase()),
            // Names, places, dates, arbiters, clocks and ratings.
            "012" | "022" | "032" | "042" | "052" | "072" | "082" | "102" | "112" | "122"
            | "132" | "182" | "222" => {}
            _ if self.federation.as_deref() == Some(code) => {}
            _ => self.warnings.push(record.fault(TrfFault::UnknownRecord(excerpt(code)))),
        }
        Ok(())
    }

    fn read_seeding(&mut self, record: &Record) -> Result<(), TrfFault> {
        for word in record.words() {
            match word.to_ascii_lowercase().as_str() {
                "w" | "white" | "white1" => self.first_colour.set(Colour::White, record.line)?,
                "b" | "black" | "black1" => self.first_colour.set(Colour::Black, record.line)?,
                "rank" => self.is_seeded_by_line = true,
                _ if record.code == "XXC" => return Err(expected(word, "white1, black1 or rank")),
                _ => return Err(expected(word, "W or B")),
            }
        }
        Ok(())
    }

    /// Where words and a code agree, the code knows better how often the players meet.
    fn set_kind(&mut self, record: &Record, described: Described) -> Result<(), TrfFault> {
        let Described { kind, obstacle, warning } = described;
        match self.kind {
            Some((earlier, line)) if discriminant(&earlier) != discriminant(&kind) => {
                return Err(TrfFault::Contradicts(line));
            }
            Some(_) if record.code == "092" => return Ok(()),
            Some((_, line)) => {
                let is_other = |it: &TrfError| !matches!(*it, TrfError::Line(at, _) if at == line);
                self.obstacles.retain(is_other);
                self.warnings.retain(is_other);
            }
            None => {}
        }
        self.kind = Some((kind, record.line));
        let misranked = obstacle.clone().filter(|it| matches!(it, TrfFault::OtherKind(_)));
        self.warnings.extend(misranked.or(warning).map(|it| record.fault(it)));
        self.obstacles.extend(obstacle.map(|it| record.fault(it)));
        Ok(())
    }
}

fn read_planned(text: &str, earlier: Option<usize>) -> Result<usize, TrfFault> {
    let rounds = text.parse().ok().filter(|&rounds| rounds <= MOST_ROUNDS);
    let rounds = rounds.ok_or_else(|| TrfFault::PlannedRounds(excerpt(text)))?;
    earlier.filter(|&it| it != rounds).map_or(Ok(rounds), |it| Err(TrfFault::PlannedTwice(it)))
}

/// A `202` lists the tie-breaks, and a `212` the points too.
fn asks_for_own_ranking(record: &Record, kind: TrfKind) -> bool {
    let points = (record.code == "202").then_some("PTS");
    let asked: Vec<_> = points.into_iter().chain(record.words()).collect();
    asked.join(",").eq_ignore_ascii_case(kind.ranking())
}

/// The column may count the byes of rounds to come, or some of them, or none.
fn first_with_wrong_points(table: &CrossTable, written: &[Option<Points>]) -> Option<usize> {
    let games = (0..table.players())
        .filter_map(|it| table.row(it).iter().rposition(|it| it.opponent().is_some()));
    let played = games.max().map_or(0, |round| round + 1);
    written.iter().enumerate().position(|(player, written)| {
        let mut sum = table.points_after(player, played);
        let to_come = table.row(player).iter().skip(played).filter(|&&it| it != RoundEntry::Blank);
        written.is_some_and(|written| {
            written != sum
                && to_come.into_iter().all(|&bye| {
                    sum = sum + table.scoring.of(bye);
                    written != sum
                })
        })
    })
}
