//! How one player's rank comes about.

use super::words::{self, View, entry_sign, points};
use crate::{
    rules::Colour,
    store::records::Format,
    text::{Text, say},
    tournament::{Entry, Points, round_robin, swiss},
};

impl View<'_> {
    pub fn explain_rank(&self, entrant: usize) -> Vec<Text> {
        match self.of.format() {
            Format::RoundRobin { .. } => self.in_round_robin(entrant),
            Format::Swiss { .. } => self.in_swiss(entrant),
            Format::Knockout => self.in_knockout(entrant),
        }
        .unwrap_or_default()
    }

    fn rank_line(&self, entrant: usize, rank: usize, scored: Points) -> Text {
        let player = self.name_and_exit(entrant);
        say!(self.language, tournament_rank, player, rank, points = points(scored))
    }

    fn in_swiss(&self, entrant: usize) -> Option<Vec<Text>> {
        let (language, table) = (self.language, self.of.cross_table());
        let placing = swiss::standings(&table).into_iter().find(|it| it.player == entrant)?;
        let rounds = swiss::round_values(&table).into_iter().nth(entrant)?;
        let figures = placing.figures;
        let mut lines = vec![self.rank_line(entrant, placing.rank, figures.points)];
        lines.extend((1..).zip(rounds).map(|(round, swiss::RoundValue { entry, value, cut })| {
            let against = match entry {
                Entry::Blank => say!(language, tournament_absent),
                _ => entry
                    .opponent()
                    .map_or_else(|| say!(language, tournament_bye), |it| self.name(it)),
            };
            let (round, score) =
                (Text::code(format!("{round:>2}")), Text::words(entry_sign(entry)));
            say!(
                language,
                tournament_round_value,
                round,
                against,
                score,
                value = points(value),
                cut
            )
        }));
        lines.push(say!(
            language,
            tournament_swiss_figures,
            first = points(figures.buchholz_cut1),
            second = points(figures.buchholz_cut2),
            sonneborn_berger = points(figures.sonneborn_berger),
            wins = figures.wins,
        ));
        Some(lines)
    }

    fn in_round_robin(&self, entrant: usize) -> Option<Vec<Text>> {
        let (language, table) = (self.language, self.of.cross_table());
        let ranking = round_robin::standings(&table);
        let own = ranking.iter().find(|it| it.player == entrant)?;
        let figures = &own.figures;
        let mut lines = vec![self.rank_line(entrant, own.rank, figures.points)];
        let others = || ranking.iter().filter(|it| it.player != entrant);
        if !figures.direct_encounter.is_empty() {
            let count = others().filter(|it| it.figures.points == figures.points).count();
            let scores = Text::join(figures.direct_encounter.iter().map(|&it| points(it)), " → ");
            lines.push(say!(language, tournament_direct_encounter, scores, count));
        }
        lines.push(say!(
            language,
            tournament_sonneborn_berger,
            sum = points(figures.sonneborn_berger)
        ));
        lines.extend(others().filter_map(|other| {
            let (score, theirs) = (
                round_robin::score_against(table.row(entrant), &[other.player]),
                other.figures.points,
            );
            let product = Text::words(format!(": {score} × {theirs} = {}", score * theirs));
            (score > Points::ZERO)
                .then(|| Text::words("• ").then(self.name(other.player)).then(product))
        }));
        lines.push(say!(language, tournament_wins, wins = figures.wins));
        Some(lines)
    }

    fn in_knockout(&self, entrant: usize) -> Option<Vec<Text>> {
        let placing = self.of.ranking().into_iter().find(|it| it.player == entrant)?;
        let own = self
            .of
            .pairings
            .iter()
            .filter(|it| Colour::BOTH.iter().any(|&side| it.entrants[side] == entrant));
        let games = own.map(|it| {
            Text::join([self.round_name(it.round), self.game(it.entrants, it.result)], ": ")
        });
        let opening = [
            self.rank_line(entrant, placing.rank, placing.figures.points),
            words::how_ties_are_broken(self.language, Format::Knockout),
        ];
        Some(opening.into_iter().chain(games).collect())
    }
}
