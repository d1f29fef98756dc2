//! `/play invite:true` and `/join`: a game with anyone who has its code.

use crate::{
    chat::{
        controls::GameControl,
        game_ui::{View, invitation},
        protocol::{
            Button, Invocation, Message, Parameter, ParameterKind, RepliedTo, Showing, Style,
        },
        ui::{Context, Handled, Handler, Output},
    },
    model::GameId,
    service::{Refusal, challenges::Proposal, games, invitations},
    text::{Text, phrase, say},
    wording::Names,
};

const CODE: Parameter =
    Parameter::new("code", phrase!(about_join_code), ParameterKind::Text).required();
pub const JOIN: Handler =
    Handler::new("join", phrase!(about_join), &[CODE], run).prompting(ask_for_code);

pub fn issue(cx: &mut Context, proposal: Proposal) -> Handled {
    let invitation = invitations::issue(cx, proposal)?;
    let card = View::private(&invitation, cx).message(cx.bot, cx.txn);
    if !cx.caller.origin.is_private() {
        return Ok(Output::Private(card));
    }
    // Nobody else reads along, so it can be a lasting message, which the outbox closes like any challenge.
    cx.showing = Some(Showing::of(&invitation, invitation.viewer_venue));
    Ok(Output::Public(Message { invitation: None, ..card }))
}

/// The invitation in words for its guest, to be copied or forwarded.
pub fn share(cx: &Context, id: GameId) -> Handled {
    let (language, game) = (cx.language, games::view(cx, id)?);
    let open = game.invitation_code.as_ref().zip(game.challenger());
    let (code, host) = open.ok_or(Refusal::MovedOn(id))?;
    let text = Text::lines([
        invitation::call(language, &game, host),
        if game.is_vote() {
            say!(language, vote_invitation_code, code = Text::code(code))
        } else {
            say!(language, invitation_paste, code = Text::code(code))
        },
        invitation::ways_in(cx.bot, language, &game, code),
    ]);
    let message = Message { invitation: Some(id), ..cx.message(text) };
    // A message that only one person sees cannot be forwarded.
    Ok(if cx.caller.origin.is_private() {
        Output::Public(message)
    } else {
        Output::NewPrivate(message)
    })
}

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    show(cx, invitations::tidy(invocation.text(CODE.name).unwrap_or_default()))
}

/// The answer is a plain message with the code.
#[allow(clippy::unnecessary_wraps, reason = "every prompt has this signature")]
fn ask_for_code(cx: &mut Context, _: &Invocation) -> Handled {
    let cancel = Button::new(question_id(), say!(cx.language, button_cancel));
    Ok(Output::Private(cx.message(say!(cx.language, typed_ask_for_code)).with_buttons([cancel])))
}

/// The id of that question's button, by which a reply to it is known.
fn question_id() -> String {
    format!("{}~{}", GameControl::Cancel, CODE.name)
}

/// The code in a plain message. All of a reply to the question is one, so that a typo is told.
pub fn code_in(text: &str, replied_to: Option<&RepliedTo>) -> Option<String> {
    let is_answer = replied_to.is_some_and(|message| message.controls.contains(&question_id()));
    invitations::code_in(text).or_else(|| is_answer.then(|| invitations::tidy(text)))
}

/// Shows the terms, and leaves the choice.
pub fn show(cx: &Context, code: String) -> Handled {
    let (language, invitation) = (cx.language, invitations::view(cx, &code)?);
    let card = View::for_guest(&invitation, cx).message(cx.bot, cx.txn).with_buttons([
        Button::new(GameControl::Join { code }, say!(language, button_accept))
            .styled(Style::Accept),
        Button::new(GameControl::Cancel, say!(language, button_decline)).styled(Style::Decline),
    ]);
    // A private card is replaced by the answer to its own button. One that everyone sees is not.
    let invitation = cx.request.is_said_in_public().then_some(invitation.id);
    Ok(Output::Private(Message { invitation, ..card }))
}

pub fn accept(cx: &mut Context, code: &str) -> Handled {
    let game = invitations::accept(cx, code)?.game;
    let player = game.name(cx.language, !game.seat().or_else(|_| game.team())?);
    Ok(cx.tell(say!(cx.language, invitation_accepted, game = game.id, player)))
}
