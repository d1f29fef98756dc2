//! `/draw` and `/undo`, which between people are offers that the other has to accept.

use super::resign;
use crate::{
    bot::{
        Command, Context, Handled, Invocation,
        game::{
            Match,
            find::{self, Purpose},
        },
    },
    model::GameId,
    rules::Colour,
    store::records::{EndReason, News, Offer, OfferKind},
    text::{phrase, say},
};

pub const DRAW: Command = Command::new("draw", phrase!(about_draw), &[find::GAME], draw);
pub const UNDO: Command = Command::new("undo", phrase!(about_undo), &[find::GAME], undo);

fn draw(cx: &mut Context, invocation: &Invocation) -> Handled {
    let current = find::for_command(cx, invocation, Purpose::Act, "")?;
    let colour = current.seat(cx)?;
    match current.record.offer {
        _ if current.can_only_be_aborted() => Ok(resign::ask(cx, &current, colour)),
        Some(offer) if offer.kind == OfferKind::Draw && offer.by != colour => {
            agree(cx, current, offer)
        }
        _ => offer(cx, current, colour, OfferKind::Draw),
    }
}

fn undo(cx: &mut Context, invocation: &Invocation) -> Handled {
    let mut current = find::for_command(cx, invocation, Purpose::Act, "")?;
    let colour = current.seat(cx)?;
    let Some((_, route)) = current.last_move_of(colour) else {
        return Err(cx.refuse(say!(cx.language, nothing_to_take_back)));
    };
    if !current.is_against_ai() {
        return offer(cx, current, colour, OfferKind::Takeback);
    }
    let done = say!(cx.language, you_took_back, route);
    current.take_back(cx.txn, colour);
    current.publish(cx, done, &[])
}

fn offer(cx: &mut Context, mut current: Match, by: Colour, kind: OfferKind) -> Handled {
    cx.check_not_barred(current.record.server)?;
    let record = &mut current.record;
    if record.offer.is_some_and(|offer| (offer.kind, offer.by) == (kind, by)) {
        return Err(cx.refuse(say!(cx.language, offer_still_stands)));
    }
    // An offer pings, so it cannot be repeated until the game has moved on.
    if record.sides[by].offered_at[kind as usize].replace(record.revision) == Some(record.revision)
    {
        return Err(cx.refuse(say!(cx.language, offer_once_a_move)));
    }
    // There is one offer at a time, and the one that gives way has had no answer.
    if let Some(displaced) = record.offer.replace(Offer { kind, by, edition: record.edition + 1 })
        && displaced.by != by
    {
        record.sides[displaced.by].offered_at[displaced.kind as usize] = None;
    }
    record.news.take_if(|news| matches!(news, News::Declined(..)));
    current.touch(cx.txn);
    let player = current.name(cx.language, !by);
    let done = match kind {
        OfferKind::Draw => say!(cx.language, you_offered_draw, player),
        OfferKind::Takeback => say!(cx.language, you_asked_takeback, player),
    };
    current.publish(cx, done, &[!by])
}

pub fn answer(cx: &mut Context, id: GameId, edition: u32, accept: bool) -> Handled {
    let mut current = find::by_id(cx, id)?;
    let Some(offer) = current.record.offer.filter(|offer| offer.edition == edition) else {
        return Err(find::moved_on(cx, &current));
    };
    let colour = current.seat(cx)?;
    match (colour == offer.by, accept) {
        (true, true) => Err(cx.refuse(say!(cx.language, offer_is_yours))),
        (false, true) => agree(cx, current, offer),
        (true, false) => {
            current.record.offer = None;
            current.publish(cx, say!(cx.language, you_withdrew_offer), &[])
        }
        (false, false) => {
            current.record.offer = None;
            current.record.news = Some(News::Declined(offer.kind, colour));
            current.touch(cx.txn);
            let waiting = (current.turn() == offer.by).then_some(offer.by);
            current.publish(cx, say!(cx.language, you_declined_offer), waiting.as_slice())
        }
    }
}

fn agree(cx: &mut Context, mut current: Match, offer: Offer) -> Handled {
    match offer.kind {
        OfferKind::Draw => current.finish(cx.txn, None, EndReason::Agreed)?,
        OfferKind::Takeback => current.take_back(cx.txn, offer.by),
    }
    current.publish(cx, say!(cx.language, you_accepted_offer), &[offer.by])
}
