//! `/forget`: deletes what is stored about the caller.

use crate::{
    chat::{
        controls::GameControl,
        protocol::{Button, Invocation},
        ui::{Context, Handled, Handler, Output},
    },
    service::accounts,
    text::{phrase, say},
};

pub const COMMAND: Handler = Handler::new("forget", phrase!(about_forget), &[], run);

#[allow(clippy::unnecessary_wraps, reason = "every command has this signature")]
fn run(cx: &mut Context, _: &Invocation) -> Handled {
    let language = cx.language;
    if cx.player_id().is_none() {
        return Ok(cx.tell(say!(language, forget_nothing)));
    }
    Ok(Output::Private(cx.message(say!(language, confirm_forget)).with_warning_buttons(
        Button::new(GameControl::Forget, say!(language, button_forget)),
        Button::new(GameControl::Cancel, say!(language, button_cancel)),
    )))
}

pub fn confirm(cx: &mut Context) -> Handled {
    let was_known = accounts::forget(cx)?;
    Ok(cx.tell(if was_known {
        say!(cx.language, forgotten)
    } else {
        say!(cx.language, forget_nothing)
    }))
}
