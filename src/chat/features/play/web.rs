//! `/web`: the way from the chat to the board in a browser.

use crate::{
    chat::{
        game_ui::{find, links},
        protocol::Invocation,
        ui::{Context, Handled, Handler, HandlerError, Output},
    },
    service::{GameSummary, GameView, Target, games, lists},
    text::{Span, Text, phrase, say},
};

pub const COMMAND: Handler = Handler::new(links::WEB, phrase!(about_web), &[find::GAME], run);

/// The answer is a new message, so that it never takes the place of the board that was pressed.
fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let (language, page) = (cx.language, links::page(cx)?);
    let game = game_meant(cx, invocation)?;
    let id = game.as_ref().map(|game| game.id);
    let is_public = id.map_or(Ok(false), |id| games::can_be_watched(cx, id))?;
    if !is_public && game.is_some_and(|game| game.own_side.is_none()) {
        return Err(cx.refuse(say!(language, link_only_for_players)));
    }
    let target = id.map(Target::Game);
    let mut lines = vec![match id {
        Some(game) => say!(language, link_to_game, game),
        None => say!(language, link_to_games),
    }];
    let (button, warning) =
        links::signing_in(cx, page, target, links::board_button(page, language, id))?;
    lines.push(warning);
    let link = Text::from(Span::Url(page.url(target)));
    lines.extend(is_public.then(|| say!(language, link_to_watch, link)));
    Ok(Output::NewPrivate(cx.message(Text::lines(lines)).with_buttons([button])))
}

/// The game that is named, or else the caller's in this channel if they have just one.
fn game_meant(cx: &Context, invocation: &Invocation) -> Result<Option<GameView>, HandlerError> {
    if let Some(typed) = invocation.text(find::GAME.name) {
        return find::by_typed_number(cx.language, typed, |id| games::view(cx, id)).map(Some);
    }
    let mut own = lists::own_open(cx)?;
    own.retain(|game| game.is_in(cx.request.place.channel));
    find::prefer(&mut own, GameSummary::is_playing);
    let [only] = &own[..] else { return Ok(None) };
    Ok(Some(games::view(cx, only.id)?))
}
