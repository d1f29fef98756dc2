//! The chat's answer when the service refuses.

use super::{View, in_place};
use crate::{
    chat::ui::{Context, Handled, Output},
    service::{GameSummary, GameView, Refusal, VoteRefusal, games, lists},
    store,
    text::{Text, say},
    wording,
};

/// A refusal that is about the state of a game comes with its board.
pub fn explain(cx: &mut Context, refusal: &Refusal) -> Handled {
    let why = wording::refusal(cx.language, refusal);
    match *refusal {
        Refusal::MovedOn(id) => {
            let game = games::view(cx, id)?;
            if game.vote.is_some() && !cx.request.is_from_private() {
                // Many tap as a window closes, and the channel's next board serves them all.
                return Ok(cx.tell(say!(cx.language, vote_is_closed)));
            }
            present_board(cx, &game, why)
        }
        Refusal::ChallengeGone if is_left_behind(cx)? => Ok(Output::Replace(cx.message(why))),
        Refusal::AlreadyPlaying(id) | Refusal::Vote(VoteRefusal::ChannelIsPlaying(id))
            if !cx.request.place.is_inline() =>
        {
            Ok(Output::NewPrivate(
                View::private(&games::view(cx, id)?, cx).message(cx.bot, cx.txn).under(why),
            ))
        }
        _ => Ok(Output::NewPrivate(cx.message(why))),
    }
}

/// Whether the pressed message is in an external place and shows no open game. The bot could not
/// edit it when its challenge went, and can now.
fn is_left_behind(cx: &Context) -> store::Result<bool> {
    let pressed = cx.request.pressed().filter(|_| cx.request.place.external.is_some());
    let Some((pressed, _)) = pressed else { return Ok(false) };
    for venue in lists::open_here(cx, usize::MAX)?.iter().flat_map(GameSummary::venue_ids) {
        if cx.txn.shown(venue)?.is_some_and(|shown| shown.posted == pressed) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn present_board(cx: &mut Context, game: &GameView, why: Text) -> Handled {
    // In an external place the message may be days behind, and only a press can bring it up to date.
    let would_disturb = game.awaits_ai() || (in_place::is_picking(game) && !game.is_own_turn());
    if in_place::is_external(game) && !would_disturb && in_place::is_used(cx, game)? {
        return in_place::answer_with_board(cx, game);
    }
    if cx.request.place.is_inline() {
        return Ok(cx.tell(why));
    }
    let board = in_place::view(cx, game)?.message(cx.bot, cx.txn);
    Ok(if !in_place::is_used(cx, game)? {
        Output::Private(board.under(why))
    } else if game.awaits_ai() || (game.is_live() && game.own_side != Some(game.turn())) {
        // A second tap must not overwrite the AI's answer, or what a live opponent has begun to pick.
        Output::Silence
    } else {
        Output::Replace(board)
    })
}
