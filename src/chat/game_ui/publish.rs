//! The reply to a change that the caller has made to a game.

use super::{View, in_place, notices};
use crate::{
    chat::{
        protocol::{Action, Audience, Message, Showing, ShowingKind},
        ui::{Context, Handled, Output},
    },
    service::{Change, Event, GameView, transport},
    store::{
        self,
        records::{EndReason, Sides, VenueId},
    },
    text::{Text, say},
    wording::{self, Names},
};

/// `done` tells the caller what they did. The outbox posts the game's new message, unless the game
/// has one board and the reply can be that.
pub fn change(cx: &mut Context, change: &Change, done: Text) -> Handled {
    let Change { game, events, actor } = change;
    let is_here = cx.is_here(game);
    let is_from_private = matches!(cx.request.pressed(), Some((_, Audience::Caller)));
    if notices::would_disturb_pick(change) {
        return Ok(cx.tell(done));
    }
    let note = || {
        let is_too_late =
            matches!(events[..], [Event::Ended(end)] if end.reason == EndReason::OutOfTime);
        if is_too_late { say!(cx.language, move_came_too_late) } else { Text::default() }
    };
    if in_place::is_external(game) {
        // The outbox still has the opponent to tell, and skips the board once this reply is out.
        if in_place::is_used(cx, game)? {
            let note = note();
            return in_reply(cx, game, Sides::default(), note);
        } else if is_inline_copy_pressed(cx, game)? {
            return Ok(Output::Silence);
        }
    } else if let Some(colour) =
        actor.filter(|_| in_place::has_one_board(game) && is_here && !is_from_private)
    {
        let note = note();
        transport::take_over(cx.txn, change);
        notices::retire_direct_notice(cx.txn, game, colour, false)?;
        notices::close_threads(cx.txn, change)?;
        return in_reply(cx, game, Sides::default(), note);
    }
    // In a private conversation any newer message passes for the board, so a copy has to be removed.
    let shown = cx.txn.shown(game.viewer_venue)?.map(|shown| shown.posted);
    let is_copy = cx.request.place.is_private() && shown != cx.request.pressed().map(|(it, _)| it);
    if is_here && !is_copy && in_place::is_board_pressed(cx, game)? {
        // The new board is on its way, and takes the place of this one.
        return Ok(Output::Silence);
    }
    let shows_move = matches!(cx.request.action, Action::Command(_))
        && matches!(events[..], [Event::Moved(..), ..]);
    let picture = shows_move.then(|| View::private(game, cx).picture());
    Ok(Output::Receipt { message: Message { picture, ..cx.message(done) }, is_here })
}

/// Whether the pressed message is the copy of an inline game in the caller's private chat, which the
/// outbox keeps up to date.
fn is_inline_copy_pressed(cx: &Context, game: &GameView) -> store::Result<bool> {
    let colour = game.own_side.filter(|_| game.venue(game.viewer_venue).is_inline());
    let Some((colour, (pressed, _))) = colour.zip(cx.request.pressed()) else { return Ok(false) };
    Ok(cx.txn.direct_notice(game.id, colour)?.is_some_and(|copy| copy.posted == pressed))
}

/// For a change that the caller has made by a move.
pub fn played(cx: &mut Context, played: &Change) -> Handled {
    let (language, game) = (cx.language, &played.game);
    let own_move = match played.events.first() {
        Some(Event::Moved(_, route)) => say!(language, you_played, route),
        _ => say!(language, move_came_too_late),
    };
    let next = match game.end() {
        Some(end) => wording::verdict(language, game, &end),
        None if game.is_against_ai() || game.is_own_turn() => Text::default(),
        None => say!(language, now_to_move, player = game.name(language, game.turn())),
    };
    change(cx, played, Text::join([own_move, next], " "))
}

/// Makes the reply the game's public message, with a `note` at the end.
pub fn in_reply(cx: &mut Context, game: &GameView, pinged: Sides<bool>, note: Text) -> Handled {
    let showing = Showing::of(game, game.viewer_venue);
    if let Some(id) = &cx.request.inline_message {
        cx.session.txn.set_inline_message(game.id, Some(id))?;
    }
    match showing.kind {
        ShowingKind::Thinking => {}
        // If the reply is lost, a clock cannot wait for the usual check. So the outbox gets a
        // notice at once, which the reply settles when it arrives.
        ShowingKind::LiveBoard => notices::notify(cx.txn, game, &[])?,
        ShowingKind::Board if in_place::is_external(game) => notices::notify(cx.txn, game, &[])?,
        _ => transport::expect_shown(cx.txn, showing.venue)?,
    }
    let message = View::public(game, showing.venue).pinging(pinged).message(cx.bot, cx.txn);
    cx.showing = Some(showing);
    let message = Message { text: Text::lines([message.text, note]), ..message };
    let is_buried =
        cx.request.pressed().is_some_and(|(it, _)| in_place::is_buried(cx.bot, game, it));
    Ok(if in_place::is_used(cx, game)? && !is_buried {
        Output::Replace(message)
    } else {
        Output::Public(message)
    })
}

/// Makes the reply the line that the game's thread is opened on. Its board follows by the outbox.
pub(super) fn thread_in_reply(cx: &mut Context, game: &GameView) -> Handled {
    let venue = game.viewer_venue;
    transport::expect_shown(cx.txn, venue)?;
    cx.showing = Some(Showing { kind: ShowingKind::ThreadStarter, ..Showing::of(game, venue) });
    Ok(Output::Public(thread_starter(game, venue)))
}

pub fn thread_starter(game: &GameView, venue: VenueId) -> Message {
    let language = game.venue(venue).language;
    Message::new(language, say!(language, thread_starter, title = game.title(language)))
}
