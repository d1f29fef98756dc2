//! `/play invite:true` and `/join`: a game with anyone who has its code.

use crate::{
    chat::{
        controls::GameControl,
        game_ui::View,
        protocol::{Button, Invocation, Parameter, ParameterKind, Style},
        ui::{Context, Handled, Handler, Output},
    },
    service::{challenges::Proposal, invitations},
    text::{Span, Text, phrase, say},
    wording::Names,
};

const CODE: Parameter =
    Parameter::new("code", phrase!(about_join_code), ParameterKind::Text).required();
pub const JOIN: Handler =
    Handler::new("join", phrase!(about_join), &[CODE], run).prompting(ask_for_code);

pub fn issue(cx: &mut Context, proposal: Proposal) -> Handled {
    let invitation = invitations::issue(cx, proposal)?;
    let (language, code) = (cx.language, invitation.invitation_code.as_deref().unwrap_or_default());
    let link = cx.bot.start_link().map(|start| {
        say!(language, invitation_link, link = Text::from(Span::Url(format!("{start}{code}"))))
    });
    let in_browser = cx.bot.page().map(|page| {
        say!(language, link_to_invitation, link = Text::from(Span::Url(page.invitation_url(code))))
    });
    let how = say!(language, invitation_code, code = Text::code(code));
    let mut card = View::private(&invitation, cx).message(cx.bot, cx.txn);
    card.text = Text::lines([card.text, how].into_iter().chain(link).chain(in_browser));
    Ok(Output::Private(card))
}

/// The answer is a plain message with the code.
#[allow(clippy::unnecessary_wraps, reason = "every prompt has this signature")]
fn ask_for_code(cx: &mut Context, _: &Invocation) -> Handled {
    let cancel = Button::new(GameControl::Cancel, say!(cx.language, button_cancel));
    Ok(Output::Private(cx.message(say!(cx.language, typed_ask_for_code)).with_buttons([cancel])))
}

/// Shows the terms, and leaves the choice.
fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let (language, code) =
        (cx.language, invitations::tidy(invocation.text(CODE.name).unwrap_or_default()));
    let invitation = invitations::view(cx, &code)?;
    Ok(Output::Private(
        View::for_guest(&invitation, cx).message(cx.bot, cx.txn).with_buttons([
            Button::new(GameControl::Join { code }, say!(language, button_accept))
                .styled(Style::Accept),
            Button::new(GameControl::Cancel, say!(language, button_decline)).styled(Style::Decline),
        ]),
    ))
}

pub fn accept(cx: &mut Context, code: &str) -> Handled {
    let game = invitations::accept(cx, code)?.game;
    let player = game.name(cx.language, !game.seat()?);
    Ok(cx.tell(say!(cx.language, invitation_accepted, game = game.id, player)))
}
