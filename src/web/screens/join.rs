//! An invitation, which a guest takes up by giving a name.

use super::{Context, Outcome, Page, SignInChange};
use crate::{
    rules::Colour,
    service::{
        Caller, Origin, Refusal, Result, Session, invitations,
        sign_ins::{self, IDLE_DAYS, LONGEST_NAME},
    },
    text::{Text, say},
    web::{
        action::Action,
        protocol::Act,
        route::Route,
        screen::{Block, Board, Button, Field, Style, Tone},
    },
    wording::{self, Names, Status},
};

pub fn show(cx: &Context, typed: &str) -> Result<Page> {
    let (language, code) = (cx.language, invitations::tidy(typed));
    let invitation = invitations::view(cx, &code)?;
    let host = invitation.challenger().unwrap_or(Colour::White);
    let call = say!(
        language,
        invitation,
        game = invitation.id,
        challenger = invitation.name(language, host),
        is_guest = true
    );
    let accept = Button::doing(Action::Join(code.clone()), &say!(language, button_accept))
        .styled(Style::Accept);
    let is_refused = invitation.terms.rated && cx.is_guest();
    let name = (!cx.is_signed_in() && !is_refused)
        .then(|| Field::text("name", &say!(language, web_your_name), LONGEST_NAME));
    let as_guest = name.is_some().then(|| say!(language, web_as_guest, days = IDLE_DAYS));
    let in_chat = say!(language, web_join_in_chat, code = Text::code(&code));
    let panel = [
        Block::text(call, Tone::Status),
        if is_refused {
            Block::text(wording::refusal(language, &Refusal::GuestsAreUnrated), Tone::Plain)
        } else {
            Block::Form { fields: name.into_iter().collect(), submit: accept }
        },
        Block::text(Status::own(&invitation, language).terms(), Tone::Plain),
        Block::text(Text::lines(as_guest.into_iter().chain([in_chat])), Tone::Quiet),
    ];
    let board = Board::new("invitation".into(), language, &invitation.game, !host);
    Ok(cx.page(&Route::Join(code), &say!(language, web_title), Some(board), panel))
}

pub fn accept(cx: &mut Context, code: &str, act: &Act) -> Result<Outcome> {
    if cx.is_signed_in() {
        return Ok(Outcome::at(Route::Game(invitations::accept(cx, code)?.game.id, None)));
    }
    let person = sign_ins::new_guest(act.field("name"))?;
    let (player, token) = sign_ins::admit(cx.txn, &person)?;
    let guest = Caller { person, origin: Origin::page_of(player), ..cx.caller.clone() };
    let game =
        invitations::accept(&mut Session::new(cx.session.service, &guest, cx.session.txn)?, code)?
            .game;
    Ok(Outcome {
        sign_in: Some(SignInChange::Token(token)),
        ..Outcome::at(Route::Game(game.id, None))
    })
}
