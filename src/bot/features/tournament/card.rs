//! The card: one public message with a tournament's terms, state, entrants and the organiser's acts.

use super::{
    state::most_entrants,
    words::{self, View},
};
use crate::{
    bot::{
        controls::{Act, Page, TournamentControl, Wish},
        protocol::{Button, Message, Style},
    },
    store::{
        self, Txn,
        records::{Format, LogEntry, LoggedAct, Phase},
    },
    text::{Text, say},
};

pub const ACTS_SHOWN: usize = 4;
/// How many characters the entrants' names may take.
const ROOM_FOR_NAMES: usize = 500;

impl View<'_> {
    pub fn card(&self, txn: &Txn) -> store::Result<Message> {
        let language = self.language;
        let join = self.of.takes_entries().then(|| self.join_button());
        let more = self.button(Page::Overview, say!(language, button_more));
        let buttons = match self.of.record.phase {
            Phase::Entry => vec![Some(self.leave_button()), Some(self.start_button())],
            Phase::Running => vec![
                Some(self.standings_button()),
                Some(self.games_button()),
                Some(self.leave_button()),
            ],
            Phase::Finished | Phase::Cancelled => {
                vec![
                    (self.of.record.round > 0).then(|| self.standings_button()),
                    self.next_season_button(),
                ]
            }
        };
        let buttons = join.into_iter().chain(buttons.into_iter().flatten()).chain([more]);
        Ok(self.message([self.card_text(txn)?]).with_buttons(buttons))
    }

    pub fn card_text(&self, txn: &Txn) -> store::Result<Text> {
        let (language, record) = (self.language, &self.of.record);
        let earlier = record.log.len().saturating_sub(ACTS_SHOWN);
        let mut lines = vec![
            self.heading(Text::default()),
            words::terms(language, record.terms),
            words::how_ties_are_broken(language, self.of.format()),
            say!(language, tournament_organiser, player = self.name_of(txn, record.organiser)?),
            self.status(),
        ];
        lines.extend(
            (earlier > 0).then(|| say!(language, tournament_earlier_acts, count = earlier)),
        );
        for &entry in &record.log[earlier..] {
            lines.push(self.log_line(txn, entry)?);
        }
        lines.push(self.entrants());
        Ok(Text::lines(lines))
    }

    pub fn status(&self) -> Text {
        let (language, record) = (self.language, &self.of.record);
        let status = match (record.phase, record.starts_at) {
            (Phase::Entry, Some(when)) => say!(language, tournament_starts_at, when),
            (Phase::Entry, None) => say!(language, tournament_starts_on_command),
            (Phase::Running, _) => self.progress(),
            (Phase::Finished, _) => self.winners(|entrant| self.name(entrant)),
            (Phase::Cancelled, _) => say!(language, tournament_was_cancelled),
        };
        let note = record
            .is_cut_short
            .then(|| say!(language, tournament_cut_short, rounds = record.rounds));
        Text::join([status, note.unwrap_or_default()], " ")
    }

    pub fn winners(&self, mut address: impl FnMut(usize) -> Text) -> Text {
        const NAMED: usize = 8;
        let winners = &self.of.record.winners;
        let more = (winners.len() > NAMED).then(|| Text::words("…"));
        let names = Text::join(winners.iter().take(NAMED).map(|&it| address(it)).chain(more), ", ");
        say!(self.language, tournament_won_by, count = winners.len(), names)
    }

    fn progress(&self) -> Text {
        let (language, round) = (self.language, self.of.record.round);
        let (games, done) = if self.of.format() == Format::Knockout {
            let mut ties =
                self.of.bracket().into_iter().nth(round.saturating_sub(1)).unwrap_or_default();
            ties.retain(|tie| tie.players[1].is_some());
            (ties.len(), ties.iter().filter(|tie| tie.winner.is_some()).count())
        } else {
            let done = self.of.current_pairings().filter(|it| it.result.is_some()).count();
            (self.of.current_pairings().count(), done)
        };
        let round = if self.of.is_all_at_once() {
            say!(language, tournament_all_rounds)
        } else {
            self.round_name(round)
        };
        say!(language, tournament_progress, round, done, games)
    }

    pub fn log_line(&self, txn: &Txn, LogEntry { by, act }: LogEntry) -> store::Result<Text> {
        let (language, by) = (self.language, self.name_of(txn, by)?);
        let line = match act {
            LoggedAct::Started => say!(language, tournament_log_started, by),
            LoggedAct::Removed(player) => {
                say!(language, tournament_log_removed, by, player = self.name_of(txn, player)?)
            }
            LoggedAct::SetResult { round, entrants, result } => {
                say!(
                    language,
                    tournament_log_result,
                    by,
                    round,
                    game = self.game(entrants, Some(result))
                )
            }
            LoggedAct::Extended(round) => say!(language, tournament_log_extended, by, round),
            LoggedAct::Forced(round) => say!(language, tournament_log_forced, by, round),
            LoggedAct::Cancelled => say!(language, tournament_log_cancelled, by),
            LoggedAct::OpenedNextSeason => say!(language, tournament_log_next_season, by),
            LoggedAct::Moved => say!(language, tournament_log_moved, by),
        };
        Ok(Text::words("• ").then(line))
    }

    fn entrants(&self) -> Text {
        let (language, count) = (self.language, self.of.record.entrants.len());
        let mut used = 0;
        let fitting = (0..count).map(|entrant| self.name_and_exit(entrant)).take_while(|name| {
            used += name.to_string().chars().count() + 2;
            used <= ROOM_FOR_NAMES
        });
        let mut names: Vec<_> = fitting.collect();
        let more = count - names.len();
        names.extend((more > 0).then(|| say!(language, tournament_more_players, count = more)));
        let (names, most) = (Text::join(names, ", "), most_entrants(self.of.format()));
        let takes_entries = self.of.takes_entries();
        say!(language, tournament_players, count, most, takes_entries, names)
    }

    pub fn wish_button(&self, wish: Wish, label: Text) -> Button {
        Button::new(TournamentControl::Wish { id: self.of.record.id, wish }, label)
    }

    pub fn ask_button(&self, act: Act, label: Text) -> Button {
        Button::new(TournamentControl::Ask { id: self.of.record.id, act }, label)
    }

    pub fn join_button(&self) -> Button {
        self.wish_button(Wish::Join, say!(self.language, button_tournament_join))
            .styled(Style::Accept)
    }

    pub fn leave_button(&self) -> Button {
        self.wish_button(Wish::Leave, say!(self.language, button_tournament_leave))
    }

    pub fn start_button(&self) -> Button {
        self.ask_button(Act::Start, say!(self.language, button_tournament_start))
    }

    pub fn next_season_button(&self) -> Option<Button> {
        (self.of.record.is_over() && self.of.record.next_season.is_none())
            .then(|| self.ask_button(Act::NextSeason, say!(self.language, button_next_season)))
    }

    pub fn standings_button(&self) -> Button {
        self.button(Page::Standings { page: 0 }, say!(self.language, button_standings))
            .styled(Style::Primary)
    }

    pub fn games_button(&self) -> Button {
        let round = if self.of.is_all_at_once() { 1 } else { self.of.record.round };
        self.button(Page::Games { round, page: 0 }, say!(self.language, button_pairings))
    }
}
