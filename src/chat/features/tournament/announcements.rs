//! What a tournament posts in its channel as it goes along.

use super::presenter::{self, Presenter, stage_name};
use crate::{
    chat::{
        controls::{EntryAction, TournamentPage},
        protocol::{Message, Style},
    },
    model::PlayerId,
    service::tournaments::league::READY_FOR,
    store::records::{
        Announcement, BoardStyle, CallTopic, Format, Pairing, PairingResult, Phase, Sides,
    },
    text::{Text, say},
};

impl Presenter<'_> {
    /// `style` is None where no picture can be shown.
    pub fn announcement(&self, about: Announcement, style: Option<BoardStyle>) -> Message {
        let (language, note) = (self.language, |text| self.message([self.heading(text)]));
        match about {
            Announcement::RoundBegins(round) => self.round_begins(round),
            // On fixed dates, a round robin goes on while earlier games are still running.
            Announcement::StandingsAfter(_)
                if !self.pairings.iter().all(|it| it.result.is_some()) =>
            {
                self.public_standings(self.standings_title(), 0, style)
            }
            Announcement::StandingsAfter(round) => {
                let round = self.round_name(round);
                self.public_standings(say!(language, tournament_standings_after, round), 0, style)
            }
            Announcement::Finished => {
                let mut message = self.public_standings(self.standings_title(), 0, style);
                // A correction may have set it running again meanwhile.
                if self.phase != Phase::Finished {
                    return message;
                }
                let winners = self.winner_line(|entrant| self.ping(entrant, &mut message));
                message.under(winners)
            }
            Announcement::Cancelled => note(say!(language, tournament_was_cancelled)),
            Announcement::TooFewPlayers => note(self.starts_at.map_or_else(
                || say!(language, tournament_not_started),
                |when| say!(language, tournament_put_off, when),
            )),
            Announcement::Paired => {
                let lines = [self.heading(self.status()), self.next_pairings()];
                self.message(lines).with_buttons([self.games_button()])
            }
            Announcement::Rescheduled => note(self.status()),
            Announcement::Call(topic, page) => self.call(topic, page),
            Announcement::LeftOut(count) => {
                note(say!(language, tournament_left_out, count, may_join = self.takes_entries))
                    .with_buttons(self.takes_entries.then(|| self.join_button()))
            }
            Announcement::Ready(waiting, opponent) => self
                .addressed(|message| {
                    let (player, opponent) = (self.name(waiting), self.ping(opponent, message));
                    let minutes = READY_FOR.as_secs() / 60;
                    say!(language, tournament_opponent_is_ready, opponent, player, minutes)
                })
                .with_buttons([self.ready_button()]),
            Announcement::Unplayed(round) => {
                let is_unplayed = |it: &Pairing| it.game.is_none() && it.result.is_some();
                let heading = say!(language, tournament_unplayed, round = self.round_name(round));
                self.message([self.heading(heading), self.pairing_lines(round, is_unplayed)])
            }
            Announcement::ResultSet { round, entrants, result } => {
                let is_own =
                    |it: &Pairing| it.round == round && it.colour_of(entrants.white).is_some();
                self.with_call_to_play(self.result_set(round, entrants, result), is_own)
            }
            Announcement::Invited(player) => self.invitation(player),
            Announcement::Replaced(place, old) => {
                let post = self.addressed(|message| {
                    let (by, player) = (self.name(place), self.ping_other(old, message));
                    say!(language, tournament_log_replaced, by, player)
                });
                self.with_call_to_play(post, |it| it.colour_of(place).is_some())
            }
            Announcement::SeasonTable { is_final } => self.season_table(is_final, 0),
        }
    }

    /// A post whose one sentence notifies those that it mentions.
    fn addressed(&self, sentence: impl FnOnce(&mut Message) -> Text) -> Message {
        let mut message = self.message([]);
        let text = self.heading(sentence(&mut message));
        Message { text, ..message }
    }

    /// If what a post tells leaves a league game to be played, it calls the two players to it.
    fn with_call_to_play(&self, mut post: Message, is_meant: impl Fn(&Pairing) -> bool) -> Message {
        let open = self.pairings.iter().find(|it| it.is_unplayed() && is_meant(it));
        let Some(open) = open.filter(|_| self.takes_readiness()) else { return post };
        let names = [open.entrants.white, open.entrants.black].map(|it| self.ping(it, &mut post));
        let advice = say!(self.language, tournament_get_ready);
        post.text = Text::lines([post.text, advice, Text::join(names, ", ")]);
        post.with_buttons([self.ready_button()])
    }

    /// It says how things stand when it is sent, which may be after the moment that it was meant for.
    fn call(&self, topic: CallTopic, page: usize) -> Message {
        let (language, mut message) = (self.language, self.message([]));
        let about = match topic {
            CallTopic::NewTerms => {
                let terms = presenter::terms(language, self.terms, self.names_rules);
                Text::lines([say!(language, tournament_new_terms), terms, self.status()])
            }
            CallTopic::Start | CallTopic::Play => self.status(),
        };
        let (advice, button) = if self.is_checking_in {
            let here = self.entry_button(EntryAction::Join, say!(language, button_check_in));
            (say!(language, tournament_check_in_now), Some(here.styled(Style::Accept)))
        } else if self.takes_readiness() {
            (say!(language, tournament_get_ready), Some(self.ready_button()))
        } else {
            (Text::default(), None)
        };
        let leave = (self.phase == Phase::Entry).then(|| self.leave_button());
        let names =
            Text::join(self.called(page).iter().map(|&it| self.ping(it, &mut message)), ", ");
        Message { text: Text::lines([self.heading(about), advice, names]), ..message }
            .with_buttons(button.into_iter().chain(leave))
    }

    fn result_set(&self, round: usize, entrants: Sides<usize>, result: PairingResult) -> Message {
        self.addressed(|message| {
            let [white, black] = [entrants.white, entrants.black].map(|it| self.ping(it, message));
            let (round, game) = (self.round_name(round), self.game(entrants, Some(result)));
            say!(self.language, tournament_result_set, white, black, round, game)
        })
    }

    fn invitation(&self, player: Option<PlayerId>) -> Message {
        let language = self.language;
        let Some(invitation) = self.invitations.iter().find(|it| Some(it.player) == player) else {
            return self.message([self.heading(say!(language, tournament_invitation_is_closed))]);
        };
        let place = invitation.replaces.and_then(|it| self.entrant_of(it));
        let post = self.addressed(|message| {
            let player = self.ping_other(player, message);
            let question = match place.map(|it| self.name(it)) {
                Some(other) => say!(language, tournament_invited_as_substitute, player, other),
                None => say!(language, tournament_invited, player),
            };
            Text::lines([question, presenter::terms(language, self.terms, self.names_rules)])
        });
        post.with_buttons(self.answer_buttons(invitation.player))
    }

    /// The standings, with buttons to the cross table and the tie-breaks.
    pub fn public_standings(&self, about: Text, page: usize, style: Option<BoardStyle>) -> Message {
        let language = self.language;
        let table = (self.format() != Format::Knockout).then(|| {
            self.button(TournamentPage::TextTable { page }, say!(language, button_cross_table))
        });
        let tie_breaks =
            self.button(TournamentPage::Players { page: 0 }, say!(language, button_tie_breaks));
        self.standings(about, page, style)
            .with_buttons(table.into_iter().chain([tie_breaks]).chain(self.web_button()))
    }

    /// Each game tells its own players, so this notifies only the one who is left over.
    fn round_begins(&self, round: usize) -> Message {
        let (language, format) = (self.language, self.format());
        let page = TournamentPage::Games {
            round: if format.is_all_at_once() { 1 } else { round },
            page: 0,
        };
        let mut message =
            self.message([]).with_buttons([self.button(page, say!(language, button_pairings))]);
        let bye = self.left_over(round).map(|entrant| {
            let player = self.ping(entrant, &mut message);
            if self.entrants[entrant].is_bye_void {
                say!(language, tournament_left_over_absent, player, is_last = round == self.rounds)
            } else {
                let points = self.table.scoring.pairing_bye.tenths() / 10;
                say!(language, tournament_left_over, player, scores = format.is_swiss(), points)
            }
        });
        let (pairings, round) =
            (self.pairing_lines(round, |_| true), stage_name(language, self, round));
        let heading = if self.terms.is_league() {
            Text::lines([self.heading(say!(language, tournament_round_is_open, round)), pairings])
        } else {
            self.heading(say!(language, tournament_round_begins, round))
        };
        Message { text: Text::lines([heading].into_iter().chain(bye)), ..message }
    }
}
