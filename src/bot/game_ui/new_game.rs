//! A game that the caller asks for.

use crate::{
    bot::{game::NewGame, protocol::Action, ui::Context},
    model::{ChannelId, ServerId},
    rules::{Colour, Position, RuleSet},
    store::{
        self,
        records::{GameRecord, Seat, Sides, Terms, Thread},
    },
};

/// Where a game is played.
#[derive(Clone, Copy)]
pub struct Venue {
    pub server: Option<ServerId>,
    pub home: ChannelId,
    pub thread: Thread,
}

impl Venue {
    /// The caller's channel, with a new thread if one is wanted and can be made.
    pub fn here(cx: &Context, wants_thread: bool) -> Self {
        let place = cx.request.place;
        let thread =
            if wants_thread && place.allows_threads { Thread::Wanted } else { Thread::None };
        Self { server: place.server, home: place.channel, thread }
    }

    pub fn of(record: &GameRecord) -> Self {
        let thread = if record.channel() == record.home { Thread::None } else { record.thread };
        Self { server: record.server, home: record.home, thread }
    }
}

impl Context<'_, '_> {
    /// The terms of an unrated game.
    pub fn terms(&self, rules: RuleSet, set_position: Option<Position>) -> Terms {
        let quiet_limit = self.bot.options.quiet_plies_to_draw;
        Terms { rules, set_position, quiet_limit, days_per_move: 3, rated: false }
    }

    /// A game in which the caller has `colour`.
    pub fn new_game(
        &mut self,
        venue: Venue,
        terms: Terms,
        colour: Colour,
        opponent: Seat,
    ) -> store::Result<NewGame> {
        let caller = Seat::Player(self.enrol()?.id);
        let is_alone = matches!(opponent, Seat::Ai(_));
        Ok(NewGame {
            server: venue.server,
            home: venue.home,
            thread: venue.thread,
            language: if is_alone { self.language } else { self.shared_language(venue.server)? },
            terms,
            seats: Sides::from_fn(|side| if side == colour { caller } else { opponent }),
            is_unasked: matches!(self.request.action, Action::Arrive),
        })
    }
}
