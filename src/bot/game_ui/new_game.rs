//! A game that the caller asks for.

use crate::{
    bot::{game::NewGame, protocol::Action, ui::Context},
    model::{ChannelId, ServerId},
    rules::{Colour, Position, RuleSet},
    store::{
        self,
        records::{GameRecord, Seat, Sides, Terms, Thread, TimeControl, Venue, Venues},
    },
};

/// Where both players of a new game follow it.
#[derive(Clone, Copy)]
pub struct Location {
    pub server: Option<ServerId>,
    pub home: ChannelId,
    pub thread: Thread,
}

impl Location {
    /// The caller's channel, with a new thread if one is wanted and can be made.
    pub fn here(cx: &Context, wants_thread: bool) -> Self {
        let place = cx.request.place;
        let thread =
            if wants_thread && place.allows_threads { Thread::Wanted } else { Thread::None };
        Self { server: place.server, home: place.channel, thread }
    }

    /// The same place as for this side of another game.
    pub fn of(record: &GameRecord, colour: Colour) -> Self {
        let venue = record.venues[colour];
        Self {
            server: record.server,
            home: venue.home,
            thread: venue.open_thread().map_or(Thread::None, Thread::Open),
        }
    }
}

impl Context<'_, '_> {
    /// The terms of an unrated game with no time limit.
    pub fn terms(&self, rules: RuleSet, set_position: Option<Position>) -> Terms {
        let quiet_limit = self.bot.options.quiet_plies_to_draw;
        Terms {
            rules,
            set_position,
            quiet_limit,
            time_control: TimeControl::None,
            rated: false,
            forbids_time_off: false,
            is_adaptive: false,
        }
    }

    /// A game in which the caller has `colour`.
    pub fn new_game(
        &mut self,
        location: Location,
        terms: Terms,
        colour: Colour,
        opponent: Seat,
    ) -> store::Result<NewGame> {
        let caller = Seat::Player(self.enrol_on(location.server)?.id);
        let is_alone = matches!(opponent, Seat::Ai(_));
        let language =
            if is_alone { self.language } else { self.shared_language(location.server)? };
        Ok(NewGame {
            server: location.server,
            venues: Venues::Shared(Venue {
                home: location.home,
                thread: location.thread,
                language,
            }),
            terms,
            seats: Sides::from_fn(|side| if side == colour { caller } else { opponent }),
            is_unasked: matches!(self.request.action, Action::Arrive),
            fixture: None,
        })
    }
}
