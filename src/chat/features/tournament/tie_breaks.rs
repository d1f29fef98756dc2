//! How one player's rank comes about.

use super::presenter::Presenter;
use crate::{
    store::records::Format,
    text::{Text, say},
    tournament::{Points, RoundEntry, round_robin, swiss},
    wording::tournaments::{entry_sign, how_ties_are_broken},
};

impl Presenter<'_> {
    pub fn explain_rank(&self, entrant: usize) -> Vec<Text> {
        match self.format() {
            Format::RoundRobin { .. } => self.in_round_robin(entrant),
            Format::Swiss { .. } => self.in_swiss(entrant),
            Format::Knockout => self.in_knockout(entrant),
        }
        .unwrap_or_default()
    }

    fn rank_line(&self, entrant: usize, rank: usize, scored: Points) -> Text {
        let player = self.name_and_exit(entrant);
        say!(self.language, tournament_rank, player, rank, points = Text::words(scored))
    }

    fn in_swiss(&self, entrant: usize) -> Option<Vec<Text>> {
        let (language, table) = (self.language, &self.table);
        let placing = swiss::standings(table).into_iter().find(|it| it.player == entrant)?;
        let rounds = swiss::round_values(table).into_iter().nth(entrant)?;
        let figures = placing.figures;
        let mut lines = vec![self.rank_line(entrant, placing.rank, figures.points)];
        lines.extend((1..).zip(rounds).map(|(round, swiss::RoundValue { entry, value, cut })| {
            let against = match entry {
                RoundEntry::Blank => say!(language, tournament_absent),
                _ => entry
                    .opponent()
                    .map_or_else(|| say!(language, tournament_bye), |it| self.name(it)),
            };
            let (round, score) =
                (Text::code(format!("{round:>2}")), Text::words(entry_sign(&table.scoring, entry)));
            let value = Text::words(value);
            say!(language, tournament_round_value, round, against, score, value, cut)
        }));
        lines.push(say!(
            language,
            tournament_swiss_figures,
            first = Text::words(figures.buchholz_cut1),
            second = Text::words(figures.buchholz_cut2),
            sonneborn_berger = Text::words(figures.sonneborn_berger),
            wins = figures.wins,
        ));
        Some(lines)
    }

    fn in_round_robin(&self, entrant: usize) -> Option<Vec<Text>> {
        let (language, table) = (self.language, &self.table);
        let ranking = round_robin::standings(table);
        let own = ranking.iter().find(|it| it.player == entrant)?;
        let figures = &own.figures;
        let mut lines = vec![self.rank_line(entrant, own.rank, figures.points)];
        let others = || ranking.iter().filter(|it| it.player != entrant);
        if !figures.direct_encounter.is_empty() {
            let count = others().filter(|it| it.figures.points == figures.points).count();
            let scores =
                Text::join(figures.direct_encounter.iter().map(|&it| Text::words(it)), " → ")
                    .left_to_right();
            lines.push(say!(language, tournament_direct_encounter, scores, count));
        }
        let sum = Text::words(figures.sonneborn_berger);
        lines.push(say!(language, tournament_sonneborn_berger, sum));
        lines.extend(others().filter_map(|other| {
            let score = round_robin::score_against(table, entrant, other.player);
            let theirs = other.figures.points;
            let product = Text::words(format!("{score} × {theirs} = {}", score * theirs));
            let line = Text::join([self.name(other.player), product.left_to_right()], ": ");
            (score > Points::ZERO).then(|| Text::words("• ").then(line))
        }));
        lines.push(say!(language, tournament_wins, wins = figures.wins));
        Some(lines)
    }

    fn in_knockout(&self, entrant: usize) -> Option<Vec<Text>> {
        let placing = self.ranking.iter().find(|it| it.player == entrant)?;
        let own = self.pairings.iter().filter(|it| it.colour_of(entrant).is_some());
        let games = own.map(|it| {
            Text::join([self.round_name(it.round), self.game(it.entrants, it.result)], ": ")
        });
        let opening = [
            self.rank_line(entrant, placing.rank, placing.figures.points),
            how_ties_are_broken(self.language, Format::Knockout),
        ];
        Some(opening.into_iter().chain(games).collect())
    }
}
