//! What a tournament posts in its channel as it goes along.

use super::presenter::{Presenter, stage_name};
use crate::{
    chat::{controls::TournamentPage, protocol::Message},
    store::records::{Announcement, BoardStyle, Format, Phase},
    text::{Text, say},
};

impl Presenter<'_> {
    /// `style` is None where no picture can be shown.
    pub fn announcement(&self, about: Announcement, style: Option<BoardStyle>) -> Message {
        let (language, note) = (self.language, |text| self.message([self.heading(text)]));
        match about {
            Announcement::RoundBegins(round) => self.round_begins(round),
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
            Announcement::TooFewPlayers => note(say!(language, tournament_not_started)),
        }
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
        let is_paired = |entrant| {
            self.pairings.iter().any(|it| it.round == round && it.colour_of(entrant).is_some())
        };
        let left_over =
            self.entrants.iter().enumerate().position(|(index, entrant)| match format {
                Format::Swiss { .. } => entrant.pairing_bye == Some(round),
                Format::RoundRobin { is_all_at_once: false, .. } => {
                    entrant.exit.is_none() && !is_paired(index)
                }
                _ => false,
            });
        let bye = left_over.map(|entrant| {
            let player = self.ping(entrant, &mut message);
            if self.entrants[entrant].is_bye_void {
                say!(language, tournament_left_over_absent, player, is_last = round == self.rounds)
            } else {
                let points = self.table.scoring.pairing_bye.tenths() / 10;
                say!(language, tournament_left_over, player, scores = format.is_swiss(), points)
            }
        });
        let round = stage_name(language, self, round);
        let heading = self.heading(say!(language, tournament_round_begins, round));
        Message { text: Text::lines([heading].into_iter().chain(bye)), ..message }
    }
}
