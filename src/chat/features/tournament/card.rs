//! The card: one public message with a tournament's terms, state, entrants and the organiser's acts.

use super::presenter::{self, Presenter, stage_name};
use crate::{
    chat::{
        controls::{EntryAction, TournamentControl, TournamentPage},
        protocol::{Button, Message, Style},
    },
    service::tournaments::{LogEntryView, organise::OrganiserAction},
    store::records::{Format, LoggedAct, Phase},
    text::{Text, say},
    wording::{time, tournaments::how_ties_are_broken},
};

pub const ACTS_SHOWN: usize = 4;
/// How many characters the entrants' names may take.
const ROOM_FOR_NAMES: usize = 500;

impl Presenter<'_> {
    pub fn card(&self) -> Message {
        let (language, is_over) = (self.language, self.is_over());
        let start =
            self.confirm_button(OrganiserAction::Start, say!(language, button_tournament_start));
        let season =
            self.confirm_button(OrganiserAction::NextSeason, say!(language, button_next_season));
        let buttons = [
            self.takes_entries.then(|| self.join_button()),
            (self.round > 0).then(|| self.standings_button()),
            (self.phase == Phase::Running).then(|| self.games_button()),
            (!is_over).then(|| self.leave_button()),
            (self.phase == Phase::Entry).then_some(start),
            (is_over && !self.has_next_season).then_some(season),
            Some(self.button(TournamentPage::Overview, say!(language, button_more))),
            self.web_button(),
        ];
        self.message([self.card_text()]).with_buttons(buttons.into_iter().flatten())
    }

    pub fn card_text(&self) -> Text {
        let (language, earlier) = (self.language, self.log.len().saturating_sub(ACTS_SHOWN));
        let organiser = Text::quoted(self.shown_name(self.organiser.as_deref()));
        let mut lines = vec![
            self.heading(Text::default()),
            presenter::terms(language, self.terms, self.names_rules),
            how_ties_are_broken(language, self.format()),
            say!(language, tournament_organiser, player = organiser),
            self.status(),
        ];
        lines.extend(
            (earlier > 0).then(|| say!(language, tournament_earlier_acts, count = earlier)),
        );
        lines.extend(self.log[earlier..].iter().map(|entry| self.log_line(entry)));
        lines.push(self.entrant_list());
        Text::lines(lines)
    }

    pub fn status(&self) -> Text {
        let language = self.language;
        let status = match (self.phase, self.starts_at) {
            (Phase::Entry, Some(when)) => {
                let local = self.zone.as_ref().map(|zone| time::understood(language, when, zone));
                Text::join(
                    [say!(language, tournament_starts_at, when), local.unwrap_or_default()],
                    " ",
                )
            }
            (Phase::Entry, None) => say!(language, tournament_starts_on_command),
            (Phase::Running, _) => self.progress(),
            (Phase::Finished, _) => self.winner_line(|entrant| self.name(entrant)),
            (Phase::Cancelled, _) => say!(language, tournament_was_cancelled),
        };
        let note =
            self.is_cut_short.then(|| say!(language, tournament_cut_short, rounds = self.rounds));
        Text::join([status, note.unwrap_or_default()], " ")
    }

    pub fn winner_line(&self, mut address: impl FnMut(usize) -> Text) -> Text {
        const NAMED: usize = 8;
        let winners = &self.winners;
        let more = (winners.len() > NAMED).then(|| Text::words("…"));
        let names = Text::join(winners.iter().take(NAMED).map(|&it| address(it)).chain(more), ", ");
        say!(self.language, tournament_won_by, count = winners.len(), names)
    }

    /// How many of the round's games, or in a knockout of its matches, are decided.
    fn progress(&self) -> Text {
        let is_decided: Vec<_> = if self.format() == Format::Knockout {
            let ties = self.bracket.get(self.round.saturating_sub(1)).into_iter().flatten();
            ties.filter(|tie| tie.players[1].is_some()).map(|tie| tie.winner.is_some()).collect()
        } else {
            let is_current = |round| round == self.round || self.format().is_all_at_once();
            let current = self.pairings.iter().filter(|it| is_current(it.round));
            current.map(|it| it.result.is_some()).collect()
        };
        let (games, done) = (is_decided.len(), is_decided.iter().filter(|&&it| it).count());
        let round = stage_name(self.language, self, self.round);
        say!(self.language, tournament_progress, round, done, games)
    }

    pub fn log_line(&self, entry: &LogEntryView) -> Text {
        let [by, player] =
            [&entry.by, &entry.removed].map(|it| Text::quoted(self.shown_name(it.as_deref())));
        let language = self.language;
        let line = match entry.act {
            LoggedAct::Started => say!(language, tournament_log_started, by),
            LoggedAct::Removed(_) => say!(language, tournament_log_removed, by, player),
            LoggedAct::SetResult { round, entrants, result } => {
                let game = self.game(entrants, Some(result));
                say!(language, tournament_log_result, by, round, game)
            }
            LoggedAct::Extended(round) => say!(language, tournament_log_extended, by, round),
            LoggedAct::Forced(round) => say!(language, tournament_log_forced, by, round),
            LoggedAct::Cancelled => say!(language, tournament_log_cancelled, by),
            LoggedAct::OpenedNextSeason => say!(language, tournament_log_next_season, by),
            LoggedAct::Moved => say!(language, tournament_log_moved, by),
        };
        Text::words("• ").then(line)
    }

    fn entrant_list(&self) -> Text {
        let (language, count) = (self.language, self.entrants.len());
        let mut used = 0;
        let fitting = (0..count).map(|entrant| self.name_and_exit(entrant)).take_while(|name| {
            used += name.to_string().chars().count() + 2;
            used <= ROOM_FOR_NAMES
        });
        let mut names: Vec<_> = fitting.collect();
        let more = count - names.len();
        names.extend((more > 0).then(|| say!(language, tournament_more_players, count = more)));
        let (names, most) = (Text::join(names, ", "), self.most_entrants);
        let takes_entries = self.takes_entries;
        say!(language, tournament_players, count, most, takes_entries, names)
    }

    pub fn entry_button(&self, action: EntryAction, label: Text) -> Button {
        Button::new(TournamentControl::Entry { id: self.id, action }, label)
    }

    pub fn confirm_button(&self, action: OrganiserAction, label: Text) -> Button {
        Button::new(TournamentControl::Confirm { id: self.id, action }, label)
    }

    pub fn join_button(&self) -> Button {
        self.entry_button(EntryAction::Join, say!(self.language, button_tournament_join))
            .styled(Style::Accept)
    }

    pub fn leave_button(&self) -> Button {
        self.entry_button(EntryAction::Leave, say!(self.language, button_tournament_leave))
    }

    pub fn standings_button(&self) -> Button {
        self.button(TournamentPage::Standings { page: 0 }, say!(self.language, button_standings))
            .styled(Style::Primary)
    }

    pub fn games_button(&self) -> Button {
        let round = if self.format().is_all_at_once() { 1 } else { self.round };
        self.button(TournamentPage::Games { round, page: 0 }, say!(self.language, button_pairings))
    }
}
