//! The standings: a list, with the cross table or the bracket as a picture or in characters.

use std::{fmt::Write, ops::Range};

use super::presenter::Presenter;
use crate::{
    chat::{
        controls::TournamentPage,
        protocol::{Attachment, Button, Message},
        ui::{pages, picture},
    },
    render::{Name, RenderError, results},
    service::tournaments::RankFigures,
    store::records::{BoardStyle, Format, Phase},
    text::{
        Text,
        bidi::{self, LRM},
        say,
    },
    tournament::{Placing, Points, RoundEntry, Scoring, knockout::Tie},
    wording::tournaments::{entry_sign, shown_tie_break},
};

const PLAYERS_ON_A_PAGE: usize = 16;
/// A page of the bracket has 16 places.
const ROUNDS_ON_A_PAGE: usize = 4;
const NAME_COLUMN: usize = 10;

/// A column of a bracket's page: a round, counted from 0, and some of its matches.
type Column = (usize, Range<usize>);

impl Presenter<'_> {
    /// `style` is None where no picture can be shown.
    pub fn standings(&self, about: Text, page: usize, style: Option<BoardStyle>) -> Message {
        let style = style.filter(|&style| style != BoardStyle::Text);
        let theme = style.map(picture::theme);
        let to_page = |page| {
            if self.is_past {
                TournamentPage::StandingsAfter { round: self.round, page }
            } else {
                TournamentPage::Standings { page }
            }
        };
        let (lines, drawn, turning) = if self.format() == Format::Knockout {
            let sections = self.bracket_sections();
            let page = pages::Page::of(&sections, 1, page);
            let columns = page.items.first().map_or(&[][..], Vec::as_slice);
            let drawn = theme.map(|it| results::bracket(&self.bracket_chart(&about, columns), it));
            (self.bracket_lines(columns), drawn, self.page_turner(&page, to_page))
        } else {
            let page = pages::Page::of(&self.ranking, PLAYERS_ON_A_PAGE, page);
            let drawn = theme.map(|it| results::table(&self.table_chart(&about, &page), it));
            let lines = page.items.iter().map(|placing| self.ranking_line(placing)).collect();
            (lines, drawn, self.page_turner(&page, to_page))
        };
        let lines = [self.heading(about)].into_iter().chain(lines).chain([turning.0]);
        Message { attachment: drawn.and_then(|it| self.attachment(it)), ..self.message(lines) }
            .with_buttons(turning.1)
    }

    /// What the standings of this moment are called.
    pub fn standings_title(&self) -> Text {
        let language = self.language;
        match self.phase {
            Phase::Finished => say!(language, tournament_final_standings),
            Phase::Running if !self.format().is_all_at_once() => {
                say!(language, tournament_standings_in, round = self.round_name(self.round))
            }
            _ => say!(language, tournament_standings),
        }
    }

    /// The cross table in characters. A knockout's standings are its text form already.
    pub fn text_table(&self, page: usize) -> Message {
        if self.format() == Format::Knockout {
            return self.standings(self.standings_title(), page, None);
        }
        let page = pages::Page::of(&self.ranking, PLAYERS_ON_A_PAGE, page);
        let text = |results::Cell { text, note, .. }| {
            if note.is_empty() { text } else { format!("{note}:{text}") }
        };
        let cells = page.items.iter().map(|placing| self.cells(placing.player));
        let rows: Vec<Vec<_>> = cells.map(|row| row.into_iter().map(text).collect()).collect();
        let headings: Vec<_> =
            (1..=rows.first().map_or(0, Vec::len)).map(|it| it.to_string()).collect();
        let width =
            rows.iter().flatten().chain(&headings).map(|it| it.chars().count()).max().unwrap_or(0);
        let line = |[rank, name, points, number]: [String; 4], cells: &[String]| {
            let name = format!("{name:NAME_COLUMN$}");
            // Marks on both sides keep a right-to-left name from drawing the numbers into its run.
            let is_turned = name.contains(bidi::is_right_to_left);
            let name = if is_turned { format!("{LRM}{name}{LRM}") } else { name };
            let start = format!("{rank:>3} {name} {points:>3} {number:>3}");
            cells.iter().fold(start, |mut line, cell| {
                let _ = write!(line, " {cell:>width$}");
                line
            })
        };
        let mut lines = vec![line(["", "", "Σ", "#"].map(String::from), &headings)];
        for ((number, placing), cells) in (page.skipped + 1..).zip(page.items).zip(&rows) {
            let name = self.name_within(placing.player, NAME_COLUMN).replace(char::is_control, " ");
            let (rank, points) = (placing.rank.to_string(), placing.figures.points.to_string());
            lines.push(line([rank, name, points, number.to_string()], cells));
        }
        let (caption, buttons) = self.page_turner(&page, |page| TournamentPage::TextTable { page });
        let back = TournamentPage::Standings { page: page.skipped / PLAYERS_ON_A_PAGE };
        self.message([self.heading(self.standings_title()), Text::code(lines.join("\n")), caption])
            .with_buttons(
                buttons.into_iter().chain([self.button(back, say!(self.language, button_back))]),
            )
    }

    /// The caption that says which page this is, and the buttons to the others.
    pub fn page_turner<T>(
        &self,
        page: &pages::Page<T>,
        to: impl Fn(usize) -> TournamentPage,
    ) -> (Text, Vec<Button>) {
        (page.caption(self.language), page.buttons(self.language, |index| self.control(to(index))))
    }

    fn attachment(&self, drawn: Result<Vec<u8>, RenderError>) -> Option<Attachment> {
        let bytes =
            drawn.inspect_err(|error| tracing::error!(%error, "could not draw standings")).ok()?;
        let is_bracket = self.format() == Format::Knockout;
        let description = say!(self.language, alt_standings, name = self.title(), is_bracket);
        Some(Attachment {
            name: "standings.png".into(),
            bytes,
            description: Some(description.to_string()),
        })
    }

    fn ranking_line(&self, Placing { rank, player, figures }: &Placing<RankFigures>) -> Text {
        let (name, index) = shown_tie_break(self.format());
        let who = Text::join([Text::code(format!("{rank:>2}")), self.name_and_exit(*player)], " ");
        let tie_break = Text::words(format!("{name} {}", figures.tie_breaks[index]));
        Text::join([who, Text::words(figures.points).strong(), tie_break], " · ")
    }

    /// A Swiss has a cell for each round, which names the opponent's line. A round robin has one
    /// for each opponent.
    fn cells(&self, player: usize) -> Vec<results::Cell> {
        let (table, ranking) = (&self.table, &self.ranking);
        let line_of = |player| ranking.iter().position(|it| it.player == player).map(|it| it + 1);
        if self.format().is_swiss() {
            let entries = (0..table.rounds()).map(|round| table.entry(player, round));
            let cells = entries.map(|entry| results::Cell {
                note: entry
                    .opponent()
                    .and_then(line_of)
                    .map(|it| it.to_string())
                    .unwrap_or_default(),
                ..cell(&table.scoring, &[entry])
            });
            return cells.collect();
        }
        let against = |other: &Placing<RankFigures>| {
            if other.player == player {
                return results::Cell {
                    text: "×".into(),
                    note: String::new(),
                    tone: results::Tone::Own,
                };
            }
            let games = table.row(player).iter().filter(|it| it.opponent() == Some(other.player));
            cell(&table.scoring, &games.copied().collect::<Vec<_>>())
        };
        ranking.iter().map(against).collect()
    }

    fn drawn_name(&self, entrant: usize) -> Name {
        let fallback = say!(self.language, tournament_player_number, number = entrant + 1);
        Name::new(&self.plain_name(entrant), &fallback.plain())
    }

    fn chart_heading(&self, about: &Text) -> results::Heading {
        let fallback = say!(self.language, tournament_unnamed, number = Text::words(self.id.0));
        let title = Name::new(&self.title().plain(), &fallback.plain());
        results::Heading { title, subtitle: about.to_string() }
    }

    fn table_chart(
        &self,
        about: &Text,
        page: &pages::Page<Placing<RankFigures>>,
    ) -> results::Table {
        let (tie_break, index) = shown_tie_break(self.format());
        let rows = (page.skipped + 1..).zip(page.items).map(|(number, placing)| results::Row {
            rank: placing.rank,
            number,
            name: self.drawn_name(placing.player),
            is_winner: self.phase == Phase::Finished && self.winners.contains(&placing.player),
            has_left: self.entrants[placing.player].exit.is_some(),
            cells: self.cells(placing.player),
            totals: [placing.figures.points, placing.figures.tie_breaks[index]]
                .map(|it| it.to_string()),
        });
        let points = say!(self.language, tournament_points_in_short).to_string();
        results::Table {
            heading: self.chart_heading(about),
            totals: [points, tie_break.into()],
            rows: rows.collect(),
        }
    }

    /// A large bracket is cut into parts of 16 places. Its last rounds come first, once they have begun.
    fn bracket_sections(&self) -> Vec<Vec<Column>> {
        let rounds = self.rounds;
        let (depth, before_last) =
            (rounds.min(ROUNDS_ON_A_PAGE), rounds.saturating_sub(ROUNDS_ON_A_PAGE));
        let section = |first_round: usize, index: usize| {
            let column = |step| {
                let ties = 1_usize << (depth - 1 - step);
                (first_round + step, index * ties..(index + 1) * ties)
            };
            (0..depth).map(column).collect()
        };
        let last = (self.round > before_last).then(|| section(before_last, 0));
        let early =
            (0..1 << before_last).filter(|_| before_last > 0).map(|index| section(0, index));
        last.into_iter().chain(early).collect()
    }

    fn bracket_lines(&self, columns: &[Column]) -> Vec<Text> {
        let mut lines = Vec::new();
        for (round, ties) in columns {
            let known =
                self.bracket[*round][ties.clone()].iter().filter(|tie| tie.players != [None; 2]);
            let known: Vec<_> = known.map(|tie| self.tie_line(tie)).collect();
            lines.extend((!known.is_empty()).then(|| self.round_name(round + 1).strong()));
            lines.extend(known);
        }
        lines
    }

    fn tie_line(&self, tie: &Tie) -> Text {
        let [one, other] = tie.players.map(|player| match player {
            Some(player) if tie.winner == Some(player) => self.name(player).strong(),
            Some(player) => self.name(player),
            None => Text::words("?"),
        });
        match (tie.winner, tie.games) {
            (Some(_), 0) => say!(self.language, tournament_bracket_bye, player = one),
            (None, 0) => Text::join([one, other], " – "),
            _ => Text::join(
                [one, Text::words(format!("{}–{}", tie.points[0], tie.points[1])), other],
                " ",
            )
            .left_to_right(),
        }
    }

    fn bracket_chart(&self, about: &Text, columns: &[Column]) -> results::Bracket {
        let places = |tie: &Tie| {
            [0, 1].map(|place| {
                tie.players[place].map(|player| results::Place {
                    name: self.drawn_name(player),
                    points: if tie.games > 0 {
                        tie.points[place].to_string()
                    } else {
                        String::new()
                    },
                    has_won: tie.winner.map(|winner| winner == player),
                })
            })
        };
        let rounds = columns.iter().map(|(round, ties)| results::Round {
            name: self.round_name(round + 1).to_string(),
            ties: self.bracket[*round][ties.clone()].iter().map(places).collect(),
            is_final: round + 1 == self.bracket.len(),
        });
        results::Bracket { heading: self.chart_heading(about), rounds: rounds.collect() }
    }
}

/// The cell for the game of one round, or for the games against one opponent.
fn cell(scoring: &Scoring, entries: &[RoundEntry]) -> results::Cell {
    let decided =
        entries.iter().filter(|it| !matches!(it, RoundEntry::Blank | RoundEntry::Pending { .. }));
    let (count, points) =
        (decided.clone().count(), decided.map(|&it| scoring.of(it)).sum::<Points>());
    let text = match (entries, count) {
        ([], _) => entry_sign(scoring, RoundEntry::Blank),
        (&[entry], _) | (&[entry, ..], 0) => entry_sign(scoring, entry),
        _ => points.to_string(),
    };
    let tone = if count == 0 {
        results::Tone::Empty
    } else {
        // A win and a loss are level, even where they bring more than two draws.
        results::Tone::Score(Scoring::STANDARD.total(entries).cmp(&Points::from_halves(count)))
    };
    results::Cell { text, note: String::new(), tone }
}
