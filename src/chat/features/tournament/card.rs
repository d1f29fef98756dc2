//! The card: one public message with a tournament's terms, state, entrants and the organiser's acts.

use super::presenter::{self, Presenter, stage_name};
use crate::{
    chat::{
        controls::{EntryAction, TournamentControl, TournamentPage},
        protocol::{Button, Message, Style},
    },
    model::PlayerId,
    service::tournaments::{LogEntryView, organise::OrganiserAction},
    store::records::{Format, LoggedAct, Phase},
    text::{Text, say},
    wording::tournaments::{how_ties_are_broken, outlook},
};

pub const ACTS_SHOWN: usize = 4;
/// How many characters the entrants' names may take.
const ROOM_FOR_NAMES: usize = 500;

impl Presenter<'_> {
    pub fn card(&self) -> Message {
        let (language, is_over) = (self.language, self.is_over());
        let waits_for_start =
            self.phase == Phase::Entry || (self.is_break && self.starts_at.is_none());
        let steering = if self.is_paused {
            Some(self.confirm_button(OrganiserAction::Resume, say!(language, button_resume)))
        } else {
            waits_for_start.then(|| self.start_button())
        };
        let season =
            self.confirm_button(OrganiserAction::NextSeason, say!(language, button_next_season));
        let buttons = [
            self.takes_readiness().then(|| self.ready_button()),
            self.takes_entries.then(|| self.join_button()),
            (self.round > 0).then(|| self.standings_button()),
            (self.phase == Phase::Running).then(|| self.games_button()),
            (self.evening > 1 && self.phase != Phase::Running).then(|| self.season_button()),
            (!is_over).then(|| self.leave_button()),
            steering,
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
        lines.extend(self.is_break.then(|| self.next_pairings()));
        lines.extend(
            (earlier > 0).then(|| say!(language, tournament_earlier_acts, count = earlier)),
        );
        lines.extend(self.log[earlier..].iter().map(|entry| self.log_line(entry)));
        // In a break, the pairings stand for the players, which keeps the card short.
        lines.extend((!self.is_break).then(|| self.entrant_list()));
        Text::lines(lines)
    }

    pub fn status(&self) -> Text {
        let language = self.language;
        let status = match self.phase {
            Phase::Running if !self.is_break => {
                Text::join([self.progress(), outlook(language, self)], " ")
            }
            Phase::Entry | Phase::Running => outlook(language, self),
            Phase::Finished => self.winner_line(|entrant| self.name(entrant)),
            Phase::Cancelled => say!(language, tournament_was_cancelled),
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
            LoggedAct::OpenedCheckIn => say!(language, tournament_log_check_in, by),
            LoggedAct::BeganRound(round) => say!(language, tournament_log_began_round, by, round),
            LoggedAct::Paused => say!(language, tournament_log_paused, by),
            LoggedAct::Resumed => say!(language, tournament_log_resumed, by),
            LoggedAct::PairedAgain(round) => say!(language, tournament_log_paired_again, by, round),
            LoggedAct::ChangedTerms => say!(language, tournament_log_changed_terms, by),
            LoggedAct::Replaced(_) => say!(language, tournament_log_replaced, by, player),
            LoggedAct::Moved => say!(language, tournament_log_moved, by),
        };
        Text::words("• ").then(line)
    }

    fn entrant_list(&self) -> Text {
        let (language, count) = (self.language, self.entrants.len());
        let mut used = 0;
        let listed = |entrant: usize| {
            let is_here = self.is_checking_in && !self.entrants[entrant].is_awaited;
            self.name_and_exit(entrant).then(Text::words(if is_here { " ✓" } else { "" }))
        };
        let fitting = (0..count).map(listed).take_while(|name| {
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
        let label = if self.is_checking_in {
            say!(self.language, button_join_or_check_in)
        } else {
            say!(self.language, button_tournament_join)
        };
        self.entry_button(EntryAction::Join, label).styled(Style::Accept)
    }

    pub fn ready_button(&self) -> Button {
        self.entry_button(EntryAction::Ready { is_ready: true }, say!(self.language, button_ready))
            .styled(Style::Accept)
    }

    pub fn start_button(&self) -> Button {
        let label = if self.is_break {
            say!(self.language, button_begin_round)
        } else {
            say!(self.language, button_tournament_start)
        };
        self.confirm_button(OrganiserAction::Start, label)
    }

    /// The two answers to an invitation.
    pub fn answer_buttons(&self, player: PlayerId) -> [Button; 2] {
        let answer =
            |accepts, label| self.entry_button(EntryAction::Answer { player, accepts }, label);
        [
            answer(true, say!(self.language, button_accept)).styled(Style::Accept),
            answer(false, say!(self.language, button_decline)).styled(Style::Decline),
        ]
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
