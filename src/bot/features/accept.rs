//! Accepting, declining and withdrawing a challenge.

use super::challenge::check_no_game_with;
use crate::{
    bot::{
        Audience, Context, Halt, Handled, Message, Reply,
        game::{Match, find, room},
    },
    model::{GameId, Posted},
    rules::Colour,
    store::records::{Fate, Seat, Side, Stage, Thread},
    text::{Text, say},
};

/// A challenge that is still open, and its challenger's colour.
fn pending(cx: &Context, id: GameId) -> Result<(Match, Colour), Halt> {
    let current =
        Match::load(cx.txn, id)?.ok_or_else(|| cx.refuse(say!(cx.language, challenge_is_gone)))?;
    match current.record.stage {
        Stage::Challenge(by) => Ok((current, by)),
        _ if current.colour_of_caller(cx).is_some() => Err(find::moved_on(cx, &current)),
        _ => Err(cx.refuse(say!(cx.language, challenge_is_taken))),
    }
}

pub fn accept(cx: &mut Context, id: GameId) -> Handled {
    let (current, by) = pending(cx, id)?;
    let rewritten = public_press(cx, &current);
    take_up(cx, current, by, rewritten).map(Reply::Edit)
}

/// The pressed message, if it is the challenge's in its channel and not a private copy.
fn public_press(cx: &Context, current: &Match) -> Option<Posted> {
    let (pressed, audience) = cx.pressed()?;
    (audience == Audience::Everyone && pressed.channel == current.record.channel())
        .then_some(pressed)
}

/// Starts the game, and says so. `rewritten` is the public message that will say it.
pub fn take_up(
    cx: &mut Context,
    mut current: Match,
    by: Colour,
    rewritten: Option<Posted>,
) -> Result<Message, Halt> {
    let id = current.record.id;
    cx.check_not_barred(current.record.server)?;
    match current.colour_of_caller(cx) {
        Some(colour) if colour == by => {
            return Err(cx.refuse(say!(cx.language, challenge_is_yours)));
        }
        Some(_) => {}
        None => take_open_seat(cx, &mut current, by)?,
    }
    room::check_room_for_game(cx)?;
    if let Some(challenger) = &current.players[by] {
        if cx.txn.server(current.record.server)?.barred.contains(&challenger.user) {
            return Err(cx.refuse(say!(cx.language, challenge_is_gone)));
        }
        cx.txn.clear_challenge_ping(challenger.user, cx.request.caller.id);
    }
    let anchor = current.close_challenge(cx.txn, Fate::Accepted, rewritten)?;
    if current.record.thread == Thread::Wanted {
        current.record.thread = anchor.map_or(Thread::None, Thread::Due);
    }
    current.begin(cx.txn)?;
    let pinged = [by, current.turn()];
    current.announce(cx.txn, &pinged)?;
    let language = if rewritten.is_some() { current.record.language } else { cx.language };
    let (player, challenger) = (current.name(language, !by), current.name(language, by));
    Ok(Message::new(language, say!(language, challenge_accepted, game = id, player, challenger)))
}

fn take_open_seat(cx: &mut Context, current: &mut Match, by: Colour) -> Result<(), Halt> {
    let is_welcome = current.players[by]
        .as_ref()
        .is_some_and(|host| !host.blocked.contains(&cx.request.caller.id));
    if current.record.sides[!by].seat != Seat::Open || !is_welcome {
        return Err(cx.refuse(say!(cx.language, challenge_not_for_you)));
    }
    check_no_game_with(
        cx,
        current.record.home,
        current.record.sides[by].seat,
        Some(current.record.id),
    )?;
    let player = cx.enrol()?;
    current.record.sides[!by] = Side::new(Seat::Player(player.id));
    current.players[!by] = Some(player);
    Ok(())
}

pub fn decline(cx: &mut Context, id: GameId) -> Handled {
    let (current, by) = pending(cx, id)?;
    if current.colour_of_caller(cx) == Some(by) {
        return withdraw(cx, id);
    }
    if current.colour_of_caller(cx).is_none() {
        return Err(cx.refuse(say!(cx.language, challenge_not_for_you)));
    }
    let language = current.record.language;
    let (player, challenger) = (current.name(language, !by), current.name(language, by));
    cancel(cx, &current, Fate::Declined, say!(language, challenge_declined, player, challenger))
}

pub fn withdraw(cx: &mut Context, id: GameId) -> Handled {
    let (current, by) = pending(cx, id)?;
    if current.colour_of_caller(cx) != Some(by) {
        return Err(cx.refuse(say!(cx.language, challenge_not_yours)));
    }
    let language = current.record.language;
    cancel(
        cx,
        &current,
        Fate::Withdrawn,
        say!(language, challenge_withdrawn, challenger = current.name(language, by)),
    )
}

fn cancel(cx: &mut Context, current: &Match, fate: Fate, why: Text) -> Handled {
    let rewritten = public_press(cx, current);
    current.close_challenge(cx.txn, fate, rewritten)?;
    current.discard(cx.txn)?;
    Ok(Reply::Edit(Message::new(current.record.language, why)))
}
