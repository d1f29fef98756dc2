//! Showing a challenge, and its answer.

use crate::{
    chat::{
        game_ui::{in_place, links, notices, publish},
        protocol::{Audience, Message},
        ui::{Context, Handled, Output},
    },
    model::{GameId, Language, Posted},
    service::{Change, Event, GameView, Result, Session, challenges, games, transport},
    store::records::{Fate, Ping, Sides, Venues},
    text::{Text, say},
    wording::Names,
};

/// The reply is the challenge itself, if that is to be shown here. One that has met its equal is a
/// game already.
pub fn show_issued(cx: &mut Context, issued: &Change) -> Handled {
    if cx.request.place.is_inline() && cx.is_here(&issued.game) {
        // A rematch takes over the pressed message. The outbox still has the opponent to tell.
        return publish::in_reply(cx, &issued.game, Sides::default(), Text::default());
    } else if issued.game.is_playing() {
        return Ok(Output::Private(outcome(cx, issued, cx.language)));
    }
    let (game, by) = (&issued.game, issued.actor.unwrap_or(issued.game.turn()));
    let may_ping = issued.events.contains(&Event::Challenged { may_ping: true });
    let ping = notices::ping_for(game, !by).filter(|_| may_ping);
    let is_muted = !may_ping && game.contacts[!by].is_some();
    let note = is_muted.then(|| say!(game.venues[by].language, challenge_not_pinged));
    let (sent, note) = (say!(cx.language, challenge_sent), note.unwrap_or_default());
    if matches!(game.venues, Venues::Apart(_)) {
        // Each gets the challenge in their own place, and the pressed board stays.
        return Ok(Output::NewPrivate(cx.message(Text::join([sent, note], " "))));
    }
    if ping == Some(Ping::Direct) || !cx.is_here(game) || cx.caller.origin.is_muted() {
        let link = links::to_venue(game, game.viewer_venue, None);
        return Ok(cx.tell(Text::join([sent, note, link], " ")));
    }
    transport::take_over(cx.txn, issued);
    publish::in_reply(cx, game, Sides::from_fn(|side| side != by && ping.is_some()), note)
}

pub fn accept(cx: &mut Context, id: GameId) -> Handled {
    answer(cx, id, challenges::accept)
}

pub fn decline(cx: &mut Context, id: GameId) -> Handled {
    answer(cx, id, challenges::decline)
}

pub fn withdraw(cx: &mut Context, id: GameId) -> Handled {
    answer(cx, id, challenges::withdraw)
}

/// Only the challenge's own public message may tell everyone what became of it.
fn answer(
    cx: &mut Context,
    id: GameId,
    act: fn(&mut Session, GameId) -> Result<Change>,
) -> Handled {
    let before = games::view(cx, id).ok();
    let change = act(cx, id)?;
    let game = &change.game;
    if game.is_playing() && in_place::is_external(game) && in_place::is_used(cx, game)? {
        return publish::in_reply(cx, game, Sides::default(), Text::default());
    }
    let Some((pressed, language)) = before.and_then(|before| {
        Some((public_press(cx, &before)?, before.venue(before.viewer_venue).language))
    }) else {
        return Ok(Output::Private(outcome(cx, &change, cx.language)));
    };
    transport::take_over(cx.txn, &change);
    notices::record(cx.session.txn, &cx.bot.presence, &change, Some(pressed))?;
    Ok(Output::Replace(outcome(cx, &change, language)))
}

/// The pressed message, if it is the challenge's in its channel and not a private copy.
fn public_press(cx: &Context, challenge: &GameView) -> Option<Posted> {
    let (pressed, audience) = cx.request.pressed()?;
    (audience == Audience::Everyone && cx.is_here(challenge)).then_some(pressed)
}

/// Says how a challenge was answered.
fn outcome(cx: &Context, Change { game, events, actor }: &Change, language: Language) -> Message {
    let actor = actor.unwrap_or(game.turn());
    let (player, other) = (game.name(language, actor), game.name(language, !actor));
    let text = match events[..] {
        // Every copy of an invitation is written over with these words, the pressed one too.
        [Event::Deleted(Some(fate))] if game.is_invitation => {
            return Message::of_closed_challenge(language, game.id, fate);
        }
        [Event::Deleted(Some(Fate::Withdrawn))] => {
            say!(language, challenge_withdrawn, challenger = player)
        }
        [Event::Deleted(_)] => say!(language, challenge_declined, player, challenger = other),
        _ => {
            let accepted =
                say!(language, challenge_accepted, game = game.id, player, challenger = other);
            let has_moved = game.server.is_some() && notices::is_in_private_chat(game, !actor);
            let way = if has_moved {
                say!(language, played_in_private_chats, link = cx.bot.private_chat_link())
            } else if game.is_in(cx.request.place.channel) {
                Text::default()
            } else {
                links::to_venue(game, game.viewer_venue, None)
            };
            Text::lines([accepted, way])
        }
    };
    Message::new(language, text)
}
