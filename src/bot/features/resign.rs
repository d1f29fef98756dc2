//! `/resign`, which asks first.

use crate::{
    bot::{
        Button, Command, Context, Handled, Invocation, Reply, Style,
        control::Control,
        game::{
            Match,
            find::{self, Purpose},
        },
    },
    model::GameId,
    rules::Colour,
    store::records::EndReason,
    text::{phrase, say},
};

pub const COMMAND: Command = Command::new("resign", phrase!(about_resign), &[find::GAME], run);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let current = find::for_command(cx, invocation, Purpose::Act, "")?;
    Ok(ask(cx, &current, current.seat(cx)?))
}

pub(super) fn ask(cx: &Context, current: &Match, colour: Colour) -> Reply {
    let (language, game, revision) = (cx.language, current.record.id, current.record.revision);
    let (question, yes) = if current.can_only_be_aborted() {
        let abort = Button::new(Control::Abort { game, revision }, say!(language, button_abort));
        (say!(language, confirm_abort, game), abort)
    } else {
        let resign = Button::new(Control::Resign { game, revision }, say!(language, button_resign));
        (say!(language, confirm_resign, game, player = current.name(language, !colour)), resign)
    };
    let no = Button::new(Control::Cancel, say!(language, button_play_on));
    let buttons = [yes.styled(Style::Accept), no.styled(Style::Decline)];
    cx.privately(cx.message(question).with_buttons(buttons))
}

pub fn confirm(cx: &mut Context, id: GameId, revision: u32) -> Handled {
    let mut current = find::by_id(cx, id)?;
    let colour = current.seat(cx)?;
    if current.record.revision != revision {
        return Err(find::moved_on(cx, &current));
    }
    current.finish(cx.txn, Some(!colour), EndReason::Resigned)?;
    current.publish(cx, say!(cx.language, you_resigned), &[!colour])
}
