//! Making a game, and starting it.

use super::Match;
use crate::{
    bot::{Action, Context},
    model::{ChannelId, ServerId},
    rules::Colour,
    store::{
        self, Txn,
        records::{GameRecord, Line, Seat, Side, Sides, Stage, Terms, Thread},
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

impl Match {
    /// A challenge by the caller, which is not yet saved.
    pub fn create(
        cx: &mut Context,
        venue: Venue,
        terms: Terms,
        colour: Colour,
        opponent: Seat,
    ) -> store::Result<Self> {
        let caller = cx.enrol()?;
        if let Some(server) = venue.server {
            cx.txn.note_server(server)?;
        }
        let is_alone = matches!(opponent, Seat::Ai(_));
        let record = GameRecord {
            id: cx.txn.new_game_id()?,
            revision: 0,
            edition: 0,
            server: venue.server,
            home: venue.home,
            thread: venue.thread,
            language: if is_alone { cx.language } else { cx.shared_language(venue.server)? },
            created: cx.txn.now(),
            is_unasked: matches!(cx.request.action, Action::Arrive),
            terms,
            sides: Sides::from_fn(|side| {
                Side::new(if side == colour { Seat::Player(caller.id) } else { opponent })
            }),
            stage: Stage::Challenge(colour),
            played: Line::default(),
            deadline: None,
            alarm: None,
            offer: None,
            news: None,
        };
        Self::of(cx.txn, record)
    }

    pub fn begin(&mut self, txn: &mut Txn) -> store::Result<()> {
        for colour in Colour::BOTH {
            if let Some(player) = self.players[colour].as_mut().filter(|player| !player.has_played)
            {
                player.has_played = true;
                txn.save_player(player)?;
                self.record.sides[colour].is_first_game = true;
            }
        }
        self.record.stage = Stage::Playing;
        self.next_revision(txn);
        Ok(())
    }
}
