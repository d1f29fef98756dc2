//! `/leaderboard`: this server's rated players.

use super::profile::record;
use crate::{
    bot::{
        controls::GameControl,
        game_ui::ratings,
        protocol::{Button, Invocation, Message, Parameter, ParameterKind},
        ui::{Context, Halt, Handled, Handler, Output, pages::Page},
    },
    model::{Language, PlayerId},
    service::{access, rating},
    store::{self, records::Pool},
    text::{Text, phrase, say},
};

const LIVE: Parameter =
    Parameter::new("live", phrase!(about_leaderboard_live), ParameterKind::Boolean);
const PUBLIC: Parameter =
    Parameter::new("public", phrase!(about_post_for_all), ParameterKind::Boolean);

pub const COMMAND: Handler =
    Handler::new("leaderboard", phrase!(about_leaderboard), &[LIVE, PUBLIC], run);

const PLAYERS_ON_A_PAGE: usize = 10;
const LONGEST: usize = 1000;

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let is_live = match invocation.boolean(LIVE.name) {
        Some(is_live) => is_live,
        None => !has_ratings(cx, Pool::Slow)?,
    };
    if invocation.boolean(PUBLIC.name) == Some(true) {
        return post(cx, is_live, 0);
    }
    page(cx, is_live, 0)
}

fn has_ratings(cx: &Context, pool: Pool) -> store::Result<bool> {
    let Some(server) = cx.request.place.server else { return Ok(false) };
    Ok(!cx.txn.ladder(server, pool, 1)?.is_empty())
}

pub fn page(cx: &mut Context, is_live: bool, index: usize) -> Handled {
    let pool = if is_live { Pool::Live } else { Pool::Slow };
    let post = GameControl::PostLeaderboard { is_live, page: index };
    let post = Button::new(post, say!(cx.language, button_post_for_all));
    let message = message(cx, cx.language, pool, index, cx.player_id())?;
    Ok(Output::Private(message.with_buttons(cx.request.place.is_shared().then_some(post))))
}

/// For everyone in the channel. Its buttons lead to private pages.
pub fn post(cx: &mut Context, is_live: bool, index: usize) -> Handled {
    let (server, pool) = (cx.request.place.server, if is_live { Pool::Live } else { Pool::Slow });
    access::check_not_barred(cx, server)?;
    message(cx, cx.shared_language(server)?, pool, index, None).map(Output::Public)
}

/// The line of the `reader` stands out.
fn message(
    cx: &Context,
    language: Language,
    pool: Pool,
    index: usize,
    reader: Option<PlayerId>,
) -> Result<Message, Halt> {
    let server = cx.request.place.server;
    let ladder = server.map_or(Ok(Vec::new()), |server| cx.txn.ladder(server, pool, LONGEST))?;
    if ladder.is_empty() {
        return Err(cx.refuse(say!(cx.language, leaderboard_empty)));
    }
    let mut rated = Vec::new();
    for id in ladder {
        let standing = cx.txn.standing(id, server, pool)?;
        rated.push((id, rating::current(&standing, cx.txn.now()), standing.against_people));
    }
    // A provisional rating can be anything, so it must not stand above an established one.
    rated.sort_by_key(|&(_, rating, _)| rating::is_provisional(rating));
    let page = Page::of(&rated, PLAYERS_ON_A_PAGE, index);
    let mut lines = vec![say!(language, leaderboard_heading, live = pool == Pool::Live)];
    for (rank, &(id, rating, tally)) in (page.skipped + 1..).zip(page.items) {
        let Some(player) = cx.txn.player(id)? else { continue };
        let (rank, player, rating) = (
            Text::code(format!("{rank:>2}")),
            Text::quoted(player.name_on(server)),
            ratings::show(rating),
        );
        let line = say!(
            language,
            leaderboard_line,
            rank,
            player,
            rating,
            record = record(language, tally)
        );
        lines.push(if Some(id) == reader { line.strong() } else { line });
    }
    lines.extend([say!(language, leaderboard_provisional), page.caption(language)]);
    let control = |pool, page| GameControl::Leaderboard { is_live: pool == Pool::Live, page };
    let buttons = page.buttons(language, |page| control(pool, page));
    let other = if pool == Pool::Live { Pool::Slow } else { Pool::Live };
    let label = say!(language, button_other_ladder, live = other == Pool::Live);
    let switch = has_ratings(cx, other)?.then(|| Button::new(control(other, 0), label));
    Ok(Message::new(language, Text::lines(lines)).with_buttons(buttons).with_buttons(switch))
}
