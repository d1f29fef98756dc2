//! Ending a game without a move: `/resign`, claiming it on time, and aborting it.

use crate::{
    bot::{
        controls::GameControl,
        game::Match,
        game_ui::find::{self, Purpose},
        protocol::{Button, Invocation, Message},
        ui::{Context, Handled, Handler},
    },
    model::GameId,
    rules::Colour,
    store::records::EndReason,
    text::{phrase, say},
};

pub const RESIGN: Handler = Handler::new("resign", phrase!(about_resign), &[find::GAME], run);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let current = find::for_command(cx, invocation, Purpose::Act, "")?;
    ask(cx, &current, current.seat(cx)?)
}

pub(super) fn ask(cx: &Context, current: &Match, colour: Colour) -> Handled {
    let (language, game, revision) = (cx.language, current.record.id, current.record.revision);
    let (question, yes) = if current.can_only_be_aborted() {
        let abort =
            Button::new(GameControl::Abort { game, revision }, say!(language, button_abort));
        (say!(language, confirm_abort, game), abort)
    } else {
        let resign =
            Button::new(GameControl::Resign { game, revision }, say!(language, button_resign));
        (say!(language, confirm_resign, game, player = current.name(language, !colour)), resign)
    };
    // Where the question takes the board's place, saying no brings the board back.
    let picture =
        cx.request.pressed().map(|_| current.view_for(cx)).transpose()?.map(|view| view.picture());
    let no = if picture.is_some() { GameControl::Board { game } } else { GameControl::Cancel };
    let no = Button::new(no, say!(language, button_play_on));
    let message = Message { picture, ..cx.message(question).under(current.preamble(cx)?) };
    current.answer(cx, message.with_warning_buttons(yes, no))
}

pub fn resign(cx: &mut Context, id: GameId, revision: u32) -> Handled {
    let mut current = find::by_id(cx, id)?;
    let colour = current.seat(cx)?;
    if current.record.revision != revision {
        return Err(find::moved_on(cx, &current));
    }
    let events = current.finish(cx.txn, Some(!colour), EndReason::Resigned)?;
    current.publish(cx, &events, say!(cx.language, you_resigned))
}

pub fn claim(cx: &mut Context, id: GameId, revision: u32) -> Handled {
    let mut current = find::at_revision(cx, id, revision)?;
    let colour = current.seat(cx)?;
    cx.check_not_barred_from(&current.record)?;
    if colour == current.turn() {
        return Err(cx.refuse(say!(cx.language, claim_on_own_turn)));
    }
    if !current.is_overdue(cx.txn) {
        return Err(find::moved_on(cx, &current));
    }
    let events = current.finish(cx.txn, Some(colour), EndReason::Claimed)?;
    current.publish(cx, &events, say!(cx.language, you_claimed))
}

pub fn abort(cx: &mut Context, id: GameId, revision: u32) -> Handled {
    let mut current = find::at_revision(cx, id, revision)?;
    current.seat(cx)?;
    if current.record.fixture.is_some() {
        return Err(cx.refuse(say!(cx.language, no_abort_in_tournament)));
    } else if !current.may_be_aborted() {
        return Err(find::moved_on(cx, &current));
    }
    let events = current.finish(cx.txn, None, EndReason::Aborted)?;
    current.publish(cx, &events, say!(cx.language, end_aborted))
}
