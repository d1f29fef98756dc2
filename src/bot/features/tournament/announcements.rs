//! What a tournament posts in its channel as it goes along.

use super::{state::Tournament, words::View};
use crate::{
    bot::{
        controls::Page,
        protocol::{Capabilities, Message},
    },
    rules::Colour,
    store::{
        self, Txn,
        records::{Announcement, BoardStyle, Format, Phase},
    },
    text::{Text, say},
};

pub fn message(
    txn: &Txn,
    tournament: Tournament,
    announcement: Announcement,
    capabilities: Capabilities,
) -> store::Result<Message> {
    let tournament = match announcement {
        Announcement::StandingsAfter(round) => tournament.after_round(round),
        _ => tournament,
    };
    let view = View::new(txn, &tournament, tournament.record.language)?;
    let (language, style) = (view.language, capabilities.inline_images.then(BoardStyle::default));
    Ok(match announcement {
        Announcement::RoundBegins(round) => view.round_begins(round),
        Announcement::StandingsAfter(round) => {
            let about = say!(language, tournament_standings_after, round = view.round_name(round));
            view.public_standings(about, 0, style)
        }
        Announcement::Finished => {
            let mut message = view.public_standings(view.standings_title(), 0, style);
            // A correction may have set it running again meanwhile.
            if tournament.record.phase != Phase::Finished {
                return Ok(message);
            }
            let winners = view.winners(|entrant| view.ping(entrant, &mut message));
            message.under(winners)
        }
        Announcement::Cancelled => {
            view.message([view.heading(say!(language, tournament_was_cancelled))])
        }
        Announcement::TooFewPlayers => {
            view.message([view.heading(say!(language, tournament_not_started))])
        }
    })
}

impl View<'_> {
    /// With the buttons that lead to more about them.
    pub fn public_standings(&self, about: Text, page: usize, style: Option<BoardStyle>) -> Message {
        let language = self.language;
        let table = (self.of.format() != Format::Knockout)
            .then(|| self.button(Page::TextTable { page }, say!(language, button_cross_table)));
        let tie_breaks = self.button(Page::Players { page: 0 }, say!(language, button_tie_breaks));
        self.standings(about, page, style).with_buttons(table.into_iter().chain([tie_breaks]))
    }

    /// Each game tells its own players, so this notifies only the one who is left over.
    fn round_begins(&self, round: usize) -> Message {
        let (language, of) = (self.language, self.of);
        let page = Page::Games { round: if of.is_all_at_once() { 1 } else { round }, page: 0 };
        let mut message =
            self.message([]).with_buttons([self.button(page, say!(language, button_pairings))]);
        let name = if of.is_all_at_once() {
            say!(language, tournament_all_rounds)
        } else {
            self.round_name(round)
        };
        let is_paired = |entrant| {
            of.pairings.iter().any(|it| {
                it.round == round && Colour::BOTH.iter().any(|&side| it.entrants[side] == entrant)
            })
        };
        let left_over =
            of.record.entrants.iter().enumerate().position(|(index, entrant)| match of.format() {
                Format::Swiss { .. } => entrant.pairing_bye == Some(round),
                Format::RoundRobin { is_all_at_once: false, .. } => {
                    entrant.exit.is_none() && !is_paired(index)
                }
                _ => false,
            });
        let bye = left_over.map(|entrant| {
            let (player, scores) =
                (self.ping(entrant, &mut message), matches!(of.format(), Format::Swiss { .. }));
            if of.record.entrants[entrant].is_bye_void {
                say!(
                    language,
                    tournament_left_over_absent,
                    player,
                    is_last = round == of.record.rounds
                )
            } else {
                say!(language, tournament_left_over, player, scores)
            }
        });
        let heading = self.heading(say!(language, tournament_round_begins, round = name));
        Message { text: Text::lines([heading].into_iter().chain(bye)), ..message }
    }
}
