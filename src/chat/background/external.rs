//! The outbox of a venue that the bot is no member of.
//!
//! A notice takes up to three steps there. The game's message is edited, or posted anew if that
//! cannot be done. A short follow-up pings. Whoever is still owed something is told directly. Each
//! step can be impossible, so the mover's time starts only with one that has shown the board.
//!
//! The players of an inline game also have a copy of its board in their private chats.

use super::{
    shown,
    task::{ExternalCall, ExternalContent, ExternalTask, OutboxTask, amend, nonce},
};
use crate::{
    chat::{
        Bot,
        game_ui::{View, links, notices},
        protocol::{Message, Showing},
    },
    model::{External, Posted, UserId},
    rules::Colour,
    service::{GameSummary, GameView, transport},
    store::{
        self, Txn,
        records::{Notice, Notices, Ping, Shown, Sides, VenueId},
    },
    text::{Text, say},
    wording::Names,
};

/// `posted` is None if the platform had no way to do it.
pub fn note_sent(
    txn: &mut Txn,
    venue: VenueId,
    content: ExternalContent,
    posted: Option<Posted>,
) -> store::Result<()> {
    match (content, posted) {
        (ExternalContent::Closing, _) => {
            txn.set_inline_message(venue.game, None)?;
            txn.update_outbox(venue, |entry| entry.closing = None)
        }
        (ExternalContent::Game { old: Some(old), .. }, None) => {
            // A press that has come meanwhile has made the message editable again.
            if txn.shown(venue)? == Some(old) {
                txn.take_shown(venue)?;
            }
            Ok(())
        }
        (ExternalContent::Game { notice, .. } | ExternalContent::Ping(notice), None) => {
            shown::note_refused(txn, venue, notice)
        }
        (ExternalContent::Ping(notice), Some(_)) => note_pinged(txn, venue, notice),
        (ExternalContent::Game { showing, notice, old }, Some(posted)) => {
            if old.is_none() {
                note_pinged(txn, venue, notice)?;
            }
            let game = transport::summary(txn, venue.game)?;
            game.map_or(Ok(()), |game| note_shown(txn, &game, showing, posted))
        }
    }
}

pub fn task_for_notice(
    bot: &Bot,
    txn: &Txn,
    game: &GameView,
    id: VenueId,
    notice: Notice,
) -> store::Result<Option<OutboxTask>> {
    let (view, old) = (View::public(game, id), txn.shown(id)?);
    let pinged = Sides::from_fn(|colour| notice.pings[colour] == Some(Ping::InChannel));
    let board = ExternalContent::Game { showing: Showing::of(game, id), notice, old };
    let follow_up = |is_ping: bool| ExternalCall::FollowUp {
        channel: game.venue(id).home,
        only_for: sole_reader(game, id),
        ping_of: is_ping.then_some(game.id),
        nonce: nonce(
            game,
            notice.view_version,
            [["", "v"], ["p", "q"]][usize::from(is_ping)][id.side as usize],
        ),
    };
    let (call, message, content) = match old {
        Some(Shown { posted, view_version, .. }) if view_version < game.version => {
            let inline_message = txn.inline_message(game.id)?;
            (ExternalCall::Edit { posted, inline_message }, view.message(bot, txn), board)
        }
        None if !notice.direct_only => {
            (follow_up(false), view.pinging(pinged).message(bot, txn), board)
        }
        _ if pinged != Sides::default() => {
            (follow_up(true), view.pinging(pinged).ping(), ExternalContent::Ping(notice))
        }
        _ => return direct_task(bot, txn, game, id, notice),
    };
    Ok(Some(OutboxTask::External(ExternalTask { call, message, content })))
}

/// Writes the fate of a challenge or a game over its message.
pub fn closing(posted: Posted, inline_message: Option<String>, message: Message) -> OutboxTask {
    let call = ExternalCall::Edit { posted, inline_message };
    OutboxTask::External(ExternalTask { call, message, content: ExternalContent::Closing })
}

/// The player of a venue where nobody else can be shown anything.
fn sole_reader(game: &GameView, id: VenueId) -> Option<UserId> {
    let mut readers = Colour::BOTH.into_iter().filter(|&colour| game.venue_id(colour) == id);
    let reader = readers.find_map(|colour| game.contacts[colour])?;
    (game.venue(id).external == Some(External::Muted)).then_some(reader.user)
}

fn direct_task(
    bot: &Bot,
    txn: &Txn,
    game: &GameView,
    id: VenueId,
    notice: Notice,
) -> store::Result<Option<OutboxTask>> {
    for colour in Colour::BOTH.into_iter().filter(|&colour| game.venue_id(colour) == id) {
        let Some(player) = game.contacts[colour] else { continue };
        let last = txn.direct_notice(game.id, colour)?;
        let is_untried = last.is_none() && !game.sides[colour].is_unreachable && game.is_playing();
        let gets_turn_notices =
            !game.is_live() && !game.is_against_ai() && player.notices != Notices::Off;
        let is_inline = game.venue(id).is_inline();
        let is_behind = last.is_some_and(|last| last.view_version < notice.view_version);
        let (message, rewrite) = if is_inline && game.sides[colour].is_unreachable {
            // Nothing can change that but their starting the private chat, of which the bot is told.
            continue;
        } else if notice.pings[colour] == Some(Ping::Direct) {
            (View::direct(game, colour).message(bot, txn), None)
        } else if is_inline && (is_untried || is_behind) {
            (View::direct(game, colour).message(bot, txn), last.map(|last| last.posted))
        } else if is_untried && gets_turn_notices {
            // Only a message that is sent shows whether one can be.
            let language = player.language.unwrap_or(game.venue(id).language);
            let opponent = game.name(language, !colour);
            let greeting = say!(language, external_greeting, game = game.id, opponent);
            let text = Text::join([greeting, links::to_venue(game, id, None)], " ");
            (Message::new(language, text), None)
        } else {
            continue;
        };
        let nonce = nonce(game, notice.view_version, ["w", "k"][colour as usize]);
        let user = player.user;
        return Ok(Some(OutboxTask::Tell { user, rewrite, message, nonce, colour, notice }));
    }
    Ok(None)
}

fn note_pinged(txn: &mut Txn, venue: VenueId, sent: Notice) -> store::Result<()> {
    amend(txn, venue, sent, |notice| {
        notice.pings = Sides::from_fn(|it| sent.pings[it].filter(|&it| it != Ping::InChannel));
    })
}

/// Makes `posted` the game's message. Whatever was written last is on show, so a state that has
/// overtaken a later one is put right by another edit.
pub fn note_shown(
    txn: &mut Txn,
    game: &GameSummary,
    showing: Showing,
    posted: Posted,
) -> store::Result<()> {
    let Showing { venue, revision, view_version, asker, .. } = showing;
    txn.set_shown(venue, Shown { posted, view_version, provisional: false })?;
    // A private message reaches only an app that is open, so it may never be seen.
    let is_hidden = game.venue(venue).external == Some(External::Muted);
    if !is_hidden || asker.is_some() || game.is_live() {
        transport::note_delivered(txn, venue, revision)?;
    }
    if view_version == game.version {
        transport::confirm_shown(txn, game.id)?;
    }
    if txn.outbox_entry(venue)?.notice.is_some() || game.awaits_ai() {
        return Ok(());
    }
    // The mover could not be told before, and the opponent's press has now started their time.
    let has_started = game.awaits_showing
        && (revision, venue, asker)
            == (game.revision, game.venue_id(game.turn()), Some(!game.turn()));
    if has_started {
        notices::show_again(txn, game.id, &[game.turn()])
    } else if view_version < game.version {
        let notice =
            Notice { view_version: game.version, pings: Sides::default(), direct_only: false };
        txn.update_outbox(venue, |entry| entry.notice = Some(notice))
    } else {
        Ok(())
    }
}

/// A challenge was accepted before its message was on record. That becomes the board, unless a press
/// has made it so.
pub fn note_accepted(txn: &mut Txn, game: &GameSummary, posted: Posted) -> store::Result<()> {
    match game.venue_ids().find(|&venue| game.venue(venue).home == posted.channel) {
        Some(venue) if txn.shown(venue)?.is_none() => {
            txn.set_shown(venue, Shown { posted, view_version: 0, provisional: false })
        }
        _ => Ok(()),
    }
}

/// A direct notice has arrived, or has been refused. `board` is the revision that it showed.
pub fn note_told(
    txn: &mut Txn,
    venue: VenueId,
    colour: Colour,
    has_arrived: bool,
    board: Option<u32>,
) -> store::Result<()> {
    let Some(game) = transport::view(txn, venue.game)? else { return Ok(()) };
    if let Some(revision) = board.filter(|_| has_arrived && colour == game.turn()) {
        transport::note_delivered(txn, venue, revision)?;
    }
    if game.sides[colour].is_unreachable != has_arrived || game.end().is_some() {
        return Ok(());
    }
    transport::note_reached(txn, game.id, colour, has_arrived)?;
    // The board of a game by days says who cannot be reached. A half-picked move is not drawn over.
    let outdated = txn.shown(venue)?.filter(|shown| !shown.provisional && !game.is_live());
    outdated.map_or(Ok(()), |shown| txn.set_shown(venue, Shown { view_version: 0, ..shown }))
}
