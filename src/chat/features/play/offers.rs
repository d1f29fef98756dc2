//! `/draw` and `/undo`, which between people are offers that the other has to accept.

use super::{ending, vote};
use crate::{
    chat::{
        game_ui::{
            find::{self, Purpose},
            publish,
        },
        protocol::Invocation,
        ui::{Context, Handled, Handler},
    },
    model::GameId,
    service::{Change, Error, Event, Refusal, games},
    store::records::{Offer, OfferKind},
    text::{phrase, say},
    wording::Names,
};

pub const DRAW: Handler = Handler::new("draw", phrase!(about_draw), &[find::GAME], draw);
pub const UNDO: Handler = Handler::new("undo", phrase!(about_undo), &[find::GAME], undo);

fn draw(cx: &mut Context, invocation: &Invocation) -> Handled {
    let game = find::for_command(cx, invocation, Purpose::Act, "")?;
    if game.vote.is_some() {
        return vote::for_draw(cx, game.id, game.revision);
    }
    match games::offer_draw(cx, game.id) {
        Err(Error::Refused(Refusal::TooEarlyForDraw(_))) => ending::ask(cx, &game),
        change => confirm(cx, &change?),
    }
}

fn undo(cx: &mut Context, invocation: &Invocation) -> Handled {
    let game = find::for_command(cx, invocation, Purpose::Act, "")?;
    let change = games::take_back(cx, game.id)?;
    match game.last_move_of(game.seat()?).filter(|_| game.is_against_ai()) {
        Some(route) => publish::change(cx, &change, say!(cx.language, you_took_back, route)),
        None => confirm(cx, &change),
    }
}

pub fn answer(cx: &mut Context, id: GameId, version: u32, accept: bool) -> Handled {
    let change = games::answer_offer(cx, id, version, accept)?;
    confirm(cx, &change)
}

fn confirm(cx: &mut Context, change: &Change) -> Handled {
    let language = cx.language;
    let done = match change.events[..] {
        [Event::Offered(Offer { kind, by, .. })] => {
            let player = change.game.name(language, !by);
            match kind {
                OfferKind::Draw => say!(language, you_offered_draw, player),
                OfferKind::Takeback => say!(language, you_asked_takeback, player),
            }
        }
        [Event::OfferWithdrawn(_)] => say!(language, you_withdrew_offer),
        [Event::OfferDeclined(_)] => say!(language, you_declined_offer),
        _ => say!(language, you_accepted_offer),
    };
    publish::change(cx, change, done)
}
