//! Whether a tap is answered on the game's own board, or in a private message.
//!
//! A game against the AI has one board, which every tap changes in place. Between people the board
//! is for both, so what one of them picks or asks goes into a private message. A live game has no
//! time for that, and its moves are picked on the board. So are those of a game in an external
//! place, where only a press lets the bot change the board's message.

use super::View;
use crate::{
    chat::{
        Bot,
        controls::{Control, GameControl},
        protocol::{Action, Audience, Message, Showing, ShowingKind},
        ui::{Context, Handled, Output},
    },
    model::Posted,
    service::{self, GameSummary, GameView, Refusal, transport},
    store::{self, records::Shown},
    text::Text,
};

/// Whether a game has one board that is edited, and not a new one for each move.
pub fn has_one_board(game: &GameSummary) -> bool {
    game.is_against_ai() || game.is_live()
}

/// Whether a live board is to be posted anew, since talk has pushed it out of sight.
pub fn is_buried(bot: &Bot, game: &GameView, board: Posted) -> bool {
    game.is_live() && !is_external(game) && bot.talk.has_buried(board)
}

/// Whether the caller pressed the public board of their own game, and the answer goes there.
pub fn is_used(cx: &Context, game: &GameView) -> store::Result<bool> {
    let (Some(colour), Action::Press { id, .. }) = (game.own_side, &cx.request.action) else {
        return Ok(false);
    };
    let is_external = is_external(game);
    let is_for_both = || match GameControl::read(id) {
        Some(GameControl::Board { .. } | GameControl::UseKeyboard { .. }) => {
            colour == game.turn() || (is_external && !is_picking(game))
        }
        // An inline message has no private answers but short texts.
        _ if cx.request.place.is_inline() => true,
        Some(GameControl::Accept { .. } | GameControl::Claim { .. }) => is_external,
        Some(
            GameControl::Pick { .. }
            | GameControl::Move { .. }
            | GameControl::AnswerOffer { .. }
            | GameControl::Abort { .. },
        ) => true,
        // In a private conversation, the question becomes the last board.
        Some(GameControl::Resign { .. }) => cx.request.place.is_private(),
        _ => false,
    };
    let is_in_place = game.is_against_ai() || ((game.is_live() || is_external) && is_for_both());
    Ok(is_in_place && is_board_pressed(cx, game)?)
}

/// Whether the viewer follows the game in an external place.
pub fn is_external(game: &GameView) -> bool {
    game.venue(game.viewer_venue).external.is_some()
}

/// Whether the board shows a move that is half picked, with a clock running.
pub(super) fn is_picking(game: &GameView) -> bool {
    game.clocks.is_some_and(|clocks| clocks.is_picking)
}

/// The reply answers the mover's tap in a live game, by showing a half-picked move or dropping one.
/// The wait for it is not charged, and a half-picked move is not to be drawn over.
pub fn answer_tap(cx: &mut Context, game: &GameView, is_picking: bool) -> store::Result<()> {
    if let Some((posted, _)) = cx.request.pressed()
        && is_external(game)
        && is_used(cx, game)?
    {
        let shown = Shown { posted, view_version: game.version, provisional: is_picking };
        cx.txn.set_shown(game.viewer_venue, shown)?;
    }
    if game.clocks.is_none() || !game.is_own_turn() {
        return Ok(());
    }
    let tapped_at = cx.txn.uptime(game.viewer_venue.platform) - cx.caller.lag;
    let showing = Showing::of(game, game.viewer_venue);
    cx.showing = Some(Showing { kind: ShowingKind::LivePicker(tapped_at), ..showing });
    transport::begin_wait(cx.txn, game.id, tapped_at)?;
    if is_used(cx, game)? { transport::note_picking(cx.txn, game.id, is_picking) } else { Ok(()) }
}

/// How the caller sees the game in the answer to this request.
pub fn view<'a>(cx: &Context, game: &'a GameView) -> store::Result<View<'a>> {
    Ok(if is_used(cx, game)? {
        View::public(game, game.viewer_venue)
    } else {
        View::private(game, cx)
    })
}

/// Answers the caller with a message that has the game's board on it.
pub fn answer(cx: &Context, game: &GameView, message: Message) -> Handled {
    if is_used(cx, game)? {
        Ok(Output::Replace(message))
    } else if cx.request.place.is_inline() {
        Err(game.seat_for(service::Action::Move).err().unwrap_or(Refusal::MovedOn(game.id)).into())
    } else {
        Ok(Output::Private(message))
    }
}

/// Answers the caller with the game as it stands. In an external place the pressed message may have
/// fallen behind, so this counts as showing the game.
pub fn answer_with_board(cx: &mut Context, game: &GameView) -> Handled {
    if is_external(game) && is_used(cx, game)? {
        cx.showing.get_or_insert(Showing::of(game, game.viewer_venue));
    }
    answer(cx, game, view(cx, game)?.message(cx.bot, cx.txn))
}

/// What goes above a question about the game. In place, it keeps the message recognisable.
/// A running clock is always in sight.
pub fn preamble(cx: &Context, game: &GameView) -> store::Result<Text> {
    let view = view(cx, game)?;
    let story = is_used(cx, game)?.then(|| view.story());
    Ok(Text::lines(story.into_iter().chain(view.clocks(cx.txn.now()))))
}

/// Whether the pressed message is the game's public board, and not a copy or a passing reply.
pub(super) fn is_board_pressed(cx: &Context, game: &GameView) -> store::Result<bool> {
    let Some((pressed, audience)) = cx.request.pressed() else { return Ok(false) };
    if cx.request.place.is_inline() {
        // A rematch takes over the message of the game before it.
        let is_taken = game.end().is_some() && transport::is_in_use(cx.txn, pressed.channel)?;
        return Ok(cx.is_here(game) && !is_taken);
    }
    let was_drawn_for_game = matches!(&cx.request.action, Action::Press { id, .. }
        if Control::read(id).is_some_and(|control| control.game() == Some(game.id)));
    if !was_drawn_for_game || !cx.is_here(game) {
        return Ok(false);
    }
    if is_external(game) {
        // The bot cannot remove an old board there, so whichever is pressed becomes the game's.
        // Where it is muted, the game's own message is a private one.
        let is_shown = cx.txn.shown(game.viewer_venue)?.is_some_and(|it| it.posted == pressed);
        return Ok(audience == Audience::Everyone || is_shown);
    } else if audience == Audience::Caller {
        return Ok(false);
    }
    // A tap can come before its board is on record, and then the board is the newer message.
    Ok(cx.txn.shown(game.viewer_venue)?.is_none_or(|shown| {
        shown.posted == pressed
            || (shown.posted.message < pressed.message
                && (!cx.request.place.is_shared() || shown.view_version < game.loaded_version))
    }))
}
