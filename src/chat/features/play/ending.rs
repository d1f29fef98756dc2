//! Ending a game without a move: `/resign`, claiming it on time, and aborting it.

use super::vote;
use crate::{
    chat::{
        controls::GameControl,
        game_ui::{
            find::{self, Purpose},
            in_place, publish,
        },
        protocol::{Button, Invocation, Message},
        ui::{Context, Handled, Handler},
    },
    model::GameId,
    rules::Colour,
    service::{Action, GameView, games},
    text::{Text, phrase, say},
    wording::Names,
};

pub const RESIGN: Handler = Handler::new("resign", phrase!(about_resign), &[find::GAME], run);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    ask(cx, &find::for_command(cx, invocation, Purpose::Act, "")?)
}

pub(super) fn ask(cx: &Context, current: &GameView) -> Handled {
    if current.vote.is_some() {
        return vote::ask_to_resign(cx, current);
    }
    let colour = current.seat_for(Action::Resign)?;
    let (language, game, revision) = (cx.language, current.id, current.revision);
    let is_inline = cx.request.place.is_inline();
    let (question, yes) = if current.can_only_be_aborted() {
        let abort =
            Button::new(GameControl::Abort { game, revision }, say!(language, button_abort));
        (say!(language, confirm_abort, game), abort)
    } else {
        let control = if is_inline {
            GameControl::ResignAs { game, revision, colour }
        } else {
            GameControl::Resign { game, revision }
        };
        let resign = Button::new(control, say!(language, button_resign));
        (say!(language, confirm_resign, game, player = current.name(language, !colour)), resign)
    };
    // Where the question takes the board's place, saying no brings the board back.
    let picture = cx
        .request
        .pressed()
        .map(|_| in_place::view(cx, current))
        .transpose()?
        .map(|view| view.picture());
    let no = if picture.is_some() { GameControl::Board { game } } else { GameControl::Cancel };
    let no = Button::new(no, say!(language, button_play_on));
    let message = if is_inline {
        // The question is on the board that both play on, so it must not keep the other from moving.
        let question = Text::join([current.name(language, colour), question], ": ");
        in_place::view(cx, current)?.with_question(cx.bot, cx.txn, question)
    } else {
        Message { picture, ..cx.message(question).under(in_place::preamble(cx, current)?) }
    };
    in_place::answer(cx, current, message.with_warning_buttons(yes, no))
}

pub fn resign(cx: &mut Context, id: GameId, revision: u32) -> Handled {
    if games::view(cx, id)?.vote.is_some() {
        return vote::to_resign(cx, id, revision);
    }
    let change = games::resign(cx, id, revision)?;
    publish::change(cx, &change, say!(cx.language, you_resigned))
}

/// Answers a question that was put to the player of `colour`, and that the other sees too.
pub fn resign_as(cx: &mut Context, id: GameId, revision: u32, colour: Colour) -> Handled {
    if games::view(cx, id)?.seat()? != colour {
        return Err(cx.refuse(say!(cx.language, inline_not_your_question)));
    }
    resign(cx, id, revision)
}

pub fn claim(cx: &mut Context, id: GameId, revision: u32) -> Handled {
    let change = games::claim(cx, id, revision)?;
    publish::change(cx, &change, say!(cx.language, you_claimed))
}

pub fn abort(cx: &mut Context, id: GameId, revision: u32) -> Handled {
    let change = games::abort(cx, id, revision)?;
    publish::change(cx, &change, say!(cx.language, end_aborted))
}
