//! From a route to its screen, and from an action to what it does.

use super::{Context, Outcome, Page, account, game, games, join, new_game, play, tournament};
use crate::{
    service::{Error, Refusal, Result},
    text::{Text, say},
    web::{
        action::Action,
        protocol::Act,
        route::Route,
        screen::{Block, Link, Tone},
    },
    wording,
};

/// Where someone goes who has opened no address in particular.
pub fn start(cx: &mut Context) -> Result<Route> {
    if cx.site.owner().is_some() { new_game::sit_down(cx) } else { Ok(Route::Games) }
}

pub fn menu(cx: &Context) -> Vec<Link> {
    let language = cx.language;
    let entries = [
        (Route::Games, say!(language, button_my_games), cx.is_signed_in()),
        (Route::NewGame, say!(language, web_new_game), !cx.is_guest()),
        (Route::Account, say!(language, web_settings), cx.is_signed_in()),
    ];
    entries
        .iter()
        .filter(|(.., is_open)| *is_open)
        .map(|(route, label, _)| cx.link(route, label))
        .collect()
}

/// What the visitor may not see becomes a screen that says so.
pub fn show(cx: &mut Context, route: &Route) -> Result<Page> {
    let shown = match route {
        Route::Game(id, ply) => game::show(cx, *id, *ply),
        Route::Tournament(id) => tournament::show(cx, *id),
        Route::Join(code) => join::show(cx, code),
        Route::NotFound => return Ok(notice(cx, route, say!(cx.language, web_not_found))),
        _ if !cx.is_signed_in() => {
            return Ok(notice(cx, route, say!(cx.language, web_how_to_sign_in)));
        }
        Route::Start | Route::Games => games::show(cx),
        Route::NewGame => new_game::show(cx),
        Route::Account => Ok(account::show(cx)),
    };
    match shown {
        Err(Error::Refused(Refusal::NoSuchGame)) => {
            Ok(notice(cx, route, say!(cx.language, web_no_such_game)))
        }
        Err(Error::Refused(refusal)) => {
            Ok(notice(cx, route, wording::refusal(cx.language, &refusal)))
        }
        shown => shown,
    }
}

fn notice(cx: &Context, route: &Route, text: Text) -> Page {
    cx.page(route, &say!(cx.language, web_title), None, [Block::text(text, Tone::Plain)])
}

pub fn perform(cx: &mut Context, act: &Act) -> Result<Outcome> {
    match &act.action {
        Action::Join(code) => join::accept(cx, code, act),
        _ if !cx.is_signed_in() => Err(Refusal::NotSignedIn.into()),
        &Action::Game(id, revision, action) => play::perform(cx, id, revision, action, act),
        &Action::PlayAi(replaced) => new_game::against_ai(cx, replaced, act),
        Action::PlayHere => new_game::at_one_screen(cx, act),
        Action::SaveSettings => account::save(cx, act),
        Action::SignOut => account::sign_out(cx),
        Action::Forget => account::forget(cx),
    }
}
