//! Ending a game without a move: `/resign`, claiming it on time, and aborting it.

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
    service::{Action, GameView, games},
    text::{phrase, say},
    wording::Names,
};

pub const RESIGN: Handler = Handler::new("resign", phrase!(about_resign), &[find::GAME], run);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    ask(cx, &find::for_command(cx, invocation, Purpose::Act, "")?)
}

pub(super) fn ask(cx: &Context, current: &GameView) -> Handled {
    let colour = current.seat_for(Action::Resign)?;
    let (language, game, revision) = (cx.language, current.id, current.revision);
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
    let picture = cx
        .request
        .pressed()
        .map(|_| in_place::view(cx, current))
        .transpose()?
        .map(|view| view.picture());
    let no = if picture.is_some() { GameControl::Board { game } } else { GameControl::Cancel };
    let no = Button::new(no, say!(language, button_play_on));
    let message =
        Message { picture, ..cx.message(question).under(in_place::preamble(cx, current)?) };
    in_place::answer(cx, current, message.with_warning_buttons(yes, no))
}

pub fn resign(cx: &mut Context, id: GameId, revision: u32) -> Handled {
    let change = games::resign(cx, id, revision)?;
    publish::change(cx, &change, say!(cx.language, you_resigned))
}

pub fn claim(cx: &mut Context, id: GameId, revision: u32) -> Handled {
    let change = games::claim(cx, id, revision)?;
    publish::change(cx, &change, say!(cx.language, you_claimed))
}

pub fn abort(cx: &mut Context, id: GameId, revision: u32) -> Handled {
    let change = games::abort(cx, id, revision)?;
    publish::change(cx, &change, say!(cx.language, end_aborted))
}
