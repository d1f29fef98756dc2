//! `/draw` and `/undo`, which between people are offers that the other has to accept.

use super::ending;
use crate::{
    bot::{
        game::{Match, OfferRefused},
        game_ui::find::{self, Purpose},
        protocol::Invocation,
        ui::{Context, Handled, Handler},
    },
    model::GameId,
    rules::Colour,
    store::records::OfferKind,
    text::{phrase, say},
};

pub const DRAW: Handler = Handler::new("draw", phrase!(about_draw), &[find::GAME], draw);
pub const UNDO: Handler = Handler::new("undo", phrase!(about_undo), &[find::GAME], undo);

fn draw(cx: &mut Context, invocation: &Invocation) -> Handled {
    let current = find::for_command(cx, invocation, Purpose::Act, "")?;
    let colour = current.seat(cx)?;
    match current.record.offer {
        _ if current.can_only_be_aborted() => ending::ask(cx, &current, colour),
        Some(offer) if offer.kind == OfferKind::Draw && offer.by != colour => agree(cx, current),
        _ => offer(cx, current, colour, OfferKind::Draw),
    }
}

fn undo(cx: &mut Context, invocation: &Invocation) -> Handled {
    let mut current = find::for_command(cx, invocation, Purpose::Act, "")?;
    let colour = current.seat(cx)?;
    if current.record.fixture.is_some() {
        return Err(cx.refuse(say!(cx.language, no_takebacks_in_tournament)));
    }
    let Some((_, route)) = current.last_move_of(colour) else {
        return Err(cx.refuse(say!(cx.language, nothing_to_take_back)));
    };
    if !current.is_against_ai() {
        return offer(cx, current, colour, OfferKind::Takeback);
    }
    let done = say!(cx.language, you_took_back, route);
    let events = current.take_back(cx.txn, colour)?;
    current.publish(cx, &events, done)
}

fn offer(cx: &mut Context, mut current: Match, by: Colour, kind: OfferKind) -> Handled {
    cx.check_not_barred_from(&current.record)?;
    let events = current.offer(cx.txn, by, kind)?.map_err(|refused| {
        cx.refuse(match refused {
            OfferRefused::StillStands => say!(cx.language, offer_still_stands),
            OfferRefused::OnceAMove => say!(cx.language, offer_once_a_move),
        })
    })?;
    let player = current.name(cx.language, !by);
    let done = match kind {
        OfferKind::Draw => say!(cx.language, you_offered_draw, player),
        OfferKind::Takeback => say!(cx.language, you_asked_takeback, player),
    };
    current.publish(cx, &events, done)
}

pub fn answer(cx: &mut Context, id: GameId, view_version: u32, accept: bool) -> Handled {
    let mut current = find::by_id(cx, id)?;
    let Some(offer) = current.record.offer.filter(|offer| offer.view_version == view_version)
    else {
        return Err(find::moved_on(cx, &current));
    };
    let colour = current.seat(cx)?;
    match (colour == offer.by, accept) {
        (true, true) => Err(cx.refuse(say!(cx.language, offer_is_yours))),
        (false, true) => agree(cx, current),
        (true, false) => {
            let events = current.withdraw_offer(cx.txn)?;
            current.publish(cx, &events, say!(cx.language, you_withdrew_offer))
        }
        (false, false) => {
            let events = current.decline_offer(cx.txn)?;
            current.publish(cx, &events, say!(cx.language, you_declined_offer))
        }
    }
}

fn agree(cx: &mut Context, mut current: Match) -> Handled {
    let events = current.accept_offer(cx.txn)?;
    current.publish(cx, &events, say!(cx.language, you_accepted_offer))
}
