//! Starting a game against the AI, and showing it.

use super::{links, notices, publish};
use crate::{
    chat::{
        controls::GameControl,
        protocol::Button,
        ui::{Context, Handled},
    },
    model::GameId,
    service::{
        Change, Error, Refusal,
        ai_games::{self, AiGame},
        transport::{self, Location},
    },
    store::records::{Sides, Thread, ThreadTask},
    text::{Text, say},
    wording,
};

/// A game that the caller has moved in is not given up without asking.
pub fn start(cx: &mut Context, wanted: AiGame, location: Location) -> Handled {
    match ai_games::start(cx, wanted, location) {
        Err(Error::Refused(refusal @ Refusal::AiGameInProgress(game))) => {
            let (language, thread) = (cx.language, location.has_thread());
            let AiGame { strength, colour, rules, position, clock, .. } = wanted;
            let anew =
                GameControl::StartAnew { game, strength, colour, rules, position, thread, clock };
            let question = cx.message(wording::refusal(language, &refusal)).with_warning_buttons(
                Button::new(anew, say!(language, button_start_anew)),
                Button::new(GameControl::Board { game }, say!(language, button_play_on)),
            );
            Err(question.into())
        }
        started => show(cx, &started?),
    }
}

/// Resigns the `old` game for a new one.
pub fn start_anew(cx: &mut Context, old: GameId, wanted: AiGame, wants_thread: bool) -> Handled {
    let here = Location::here(cx, wants_thread);
    let location = ai_games::give_up(cx, old, here)?;
    start(cx, wanted, location)
}

/// Answers with the board of a game that has just begun, or with the line for its thread.
pub fn show(cx: &mut Context, started: &Change) -> Handled {
    let (game, venue) = (&started.game, started.game.viewer_venue);
    transport::take_over(cx.txn, started);
    notices::update_threads(cx.txn, game, ThreadTask::Rename)?;
    if game.venue(venue).thread == Thread::Wanted {
        publish::thread_in_reply(cx, game)
    } else if cx.is_here(game) {
        publish::in_reply(cx, game, Sides::default(), Text::default())
    } else {
        notices::notify(cx.txn, game, game.own_side.as_slice())?;
        let has_begun = say!(cx.language, game_has_begun, game = game.id);
        Ok(cx.tell(Text::join([has_begun, links::to_venue(game, venue, None)], " ")))
    }
}
