//! How a game reaches its players: the channels that they follow it through, and what a front end
//! reports about its deliveries. Nothing here has a caller, so none of it may answer a request.

use std::time::Duration;

use super::{Change, GameSummary, GameView, Session, game::Match};
use crate::{
    model::{ChannelId, External, GameId, Language, ServerId, UserId},
    rules::Colour,
    store::{
        self, Txn, Uptime,
        records::{Alarm, AlarmKind, GameRecord, Sides, Thread, Venue, VenueId, Venues},
    },
};

/// A front end that shows something in its reply has this long to confirm that the reply arrived.
pub const UNTIL_SHOWN: Duration = Duration::from_secs(20);

/// Where both players of a new game follow it.
#[derive(Clone, Copy)]
pub struct Location {
    pub(super) server: Option<ServerId>,
    pub(super) home: ChannelId,
    pub(super) thread: Thread,
    external: Option<External>,
}

impl Location {
    /// The caller's channel, with a new thread if one is wanted and can be made.
    pub fn here(session: &Session, wants_thread: bool) -> Self {
        let origin = session.caller.origin;
        let thread =
            if wants_thread && origin.allows_threads { Thread::Wanted } else { Thread::None };
        Self { server: origin.server, home: origin.channel, thread, external: origin.external }
    }

    /// The same place as for this side of another game.
    pub(super) fn of(record: &GameRecord, colour: Colour) -> Self {
        Self::at(record.server, record.venues[colour])
    }

    pub(super) fn at(server: Option<ServerId>, venue: Venue) -> Self {
        let thread = venue.open_thread().map_or(Thread::None, Thread::Open);
        Self { server, home: venue.home, thread, external: venue.external }
    }

    pub fn has_thread(self) -> bool {
        self.thread != Thread::None
    }

    pub(super) fn venues(self, language: Language) -> Venues {
        let Self { home, thread, external, .. } = self;
        Venues::Shared(Venue { home, thread, language, external })
    }
}

/// Gives the caller the open seat of a game without a server, to follow it from where they are.
pub(super) fn join_from_here(
    session: &mut Session,
    game: &mut Match,
    colour: Colour,
) -> store::Result<()> {
    game.take_seat(colour, session.enrol()?);
    let (own, host) = (session.caller.origin.venue(session.language), game.record.venues[!colour]);
    if host.can_be_shared_with(&own) {
        return Ok(());
    }
    let before = game.record.venue_id(!colour);
    game.record.venues = Venues::Apart(Sides::from_fn(|it| if it == colour { own } else { host }));
    // The id of the host's venue may have changed, and their challenge's message has to be found under it.
    let (txn, after) = (&mut *session.txn, game.record.venue_id(!colour));
    txn.update_outbox(before, |entry| entry.notice = None)?;
    txn.take_shown(before)?.map_or(Ok(()), |shown| txn.set_shown(after, shown))
}

/// Has each player of a server's game follow it from their private chat. That stands where a thread
/// would, so if it is closed to the bot, the board falls back to the server's channel.
pub(super) fn move_to_private_chats(game: &mut Match) {
    let (Venues::Shared(shared), Some(_)) = (game.record.venues, game.record.server) else {
        return;
    };
    game.record.venues =
        Venues::Apart(Sides::from_fn(|it| private_venue(game, it).unwrap_or(shared)));
}

/// A person has started their private chat, so their boards that had fallen back to a server move
/// there. Returns the venues that have moved.
pub fn return_to_private_chat(txn: &mut Txn, user: UserId) -> store::Result<Vec<VenueId>> {
    let (Some(player), mut moved) = (txn.player_of(user)?, Vec::new()) else {
        return Ok(Vec::new());
    };
    for record in txn.open_games_of(player.id)? {
        let is_busy = record.clocks.is_some() || record.fixture.is_some();
        let belongs_there = |&colour: &Colour| {
            let Venue { home, external, .. } = record.venues[colour];
            is_busy && record.ai().is_none() && home.platform == user.platform && external.is_none()
        };
        let Some(colour) = record.colour_of(player.id).filter(belongs_there) else { continue };
        let mut game = Match::of(txn, record)?;
        let mut venues = Sides::from_fn(|side| game.record.venues[side]);
        let private =
            private_venue(&game, colour).filter(|it| it.channel() != venues[colour].channel());
        let Some(private) = private else { continue };
        venues[colour] = private;
        game.record.venues = Venues::Apart(venues);
        txn.save_game(&game.record)?;
        moved.push(game.record.venue_id(colour));
    }
    Ok(moved)
}

fn private_venue(game: &Match, colour: Colour) -> Option<Venue> {
    let (player, venue) = (game.players[colour].as_ref()?, game.record.venues[colour]);
    Some(Venue {
        thread: Thread::Open(ChannelId::of_private_chat(player.user)),
        language: player.language().unwrap_or(venue.language),
        ..venue
    })
}

/// The game as anyone in its channels sees it.
pub fn view(txn: &Txn, id: GameId) -> store::Result<Option<GameView>> {
    Ok(Match::load(txn, id)?.map(|game| game.into_public_view(txn)))
}

pub fn summary(txn: &Txn, id: GameId) -> store::Result<Option<GameSummary>> {
    Ok(txn.game(id)?.map(|record| GameSummary::of(txn, &record, None)))
}

/// Whether any game or challenge is open in a channel.
pub fn is_in_use(txn: &Txn, channel: ChannelId) -> store::Result<bool> {
    Ok(!txn.open_games_in(channel, 1)?.is_empty())
}

/// The front end that asked for a change shows it too, so no subscriber has to record it.
pub fn take_over(txn: &mut Txn, change: &Change) {
    for pending in &mut txn.game_changes {
        let record = &pending.record;
        pending.is_recorded |=
            (record.id, record.view_version) == (change.game.id, change.game.version);
    }
}

/// Makes a new version of a game that has not changed, for a front end that has to show it again.
pub fn renew(txn: &mut Txn, id: GameId) -> store::Result<Option<GameView>> {
    let Some(mut game) = Match::load(txn, id)? else { return Ok(None) };
    game.publish(txn, None)?;
    let change = Change { game: game.into_public_view(txn), events: Vec::new(), actor: None };
    take_over(txn, &change);
    Ok(Some(change.game))
}

pub fn change_venues(
    txn: &mut Txn,
    id: GameId,
    change: impl FnOnce(&mut Venues),
) -> store::Result<()> {
    amend(txn, id, |record| change(&mut record.venues))
}

/// A reply is to show the game. Unless [`confirm_shown`] follows soon, `Event::NotShown` does.
pub fn expect_shown(txn: &mut Txn, venue: VenueId) -> store::Result<()> {
    let at = txn.uptime(venue.platform) + UNTIL_SHOWN;
    amend(txn, venue.game, |record| record.alarm = Some(Alarm { at, kind: AlarmKind::CheckShown }))
}

/// The game has been shown, or is sure to be.
pub fn confirm_shown(txn: &mut Txn, id: GameId) -> store::Result<()> {
    amend(txn, id, GameRecord::stop_expecting_shown)
}

/// Notes whether a direct notice has reached a side that plays in an external place.
pub fn note_reached(
    txn: &mut Txn,
    id: GameId,
    colour: Colour,
    is_reached: bool,
) -> store::Result<()> {
    amend(txn, id, |record| record.sides[colour].is_unreachable = !is_reached)
}

/// Notes whether a live game's board shows a half-picked move.
pub fn note_picking(txn: &mut Txn, id: GameId, is_picking: bool) -> store::Result<()> {
    amend(txn, id, |record| record.clocks.iter_mut().for_each(|it| it.is_picking = is_picking))
}

/// This revision has reached a venue, which starts the mover's time if they follow the game there.
pub fn note_delivered(txn: &mut Txn, venue: VenueId, revision: u32) -> store::Result<()> {
    amend_clocks(txn, venue.game, |txn, game| {
        if game.record.revision == revision && game.record.venue_id(game.turn()) == venue {
            game.start_time(txn);
        }
    })
}

/// The mover has tapped at this moment. Their wait for the answer is not charged.
pub fn begin_wait(txn: &mut Txn, id: GameId, tapped_at: Uptime) -> store::Result<()> {
    amend_clocks(txn, id, |txn, game| {
        // A clock that an outage has stopped could not be shown anew in an external place.
        if game.record.awaits_showing() {
            game.start_time(txn);
        }
        game.set_waiting(txn, Some(tapped_at));
    })
}

/// The answer to that tap has arrived. It ends the wait, unless the mover has tapped again.
pub fn end_wait(txn: &mut Txn, id: GameId, tapped_at: Uptime) -> store::Result<()> {
    amend_clocks(txn, id, |txn, game| {
        if game.record.clocks.is_some_and(|clocks| clocks.waiting_since == Some(tapped_at)) {
            game.set_waiting(txn, None);
        }
    })
}

fn amend_clocks(
    txn: &mut Txn,
    id: GameId,
    change: impl FnOnce(&Txn, &mut Match),
) -> store::Result<()> {
    let record = txn.game(id)?.filter(|it| it.clocks.is_some() || it.awaits_showing());
    let Some(record) = record else { return Ok(()) };
    let (before, mut game) = ((record.clocks, record.deadline), Match::of(txn, record)?);
    change(txn, &mut game);
    let after = (game.record.clocks, game.record.deadline);
    if after == before { Ok(()) } else { txn.save_game(&game.record) }
}

/// Changes what only the transport needs, and so publishes nothing.
fn amend(txn: &mut Txn, id: GameId, change: impl FnOnce(&mut GameRecord)) -> store::Result<()> {
    let Some(before) = txn.game(id)? else { return Ok(()) };
    let mut record = before.clone();
    change(&mut record);
    if record == before { Ok(()) } else { txn.save_game(&record) }
}
