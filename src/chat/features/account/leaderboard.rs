//! `/leaderboard`: this server's rated players.

use super::profile::record;
use crate::{
    chat::{
        controls::GameControl,
        protocol::{Button, Invocation, Message, Parameter, ParameterKind},
        ui::{Context, Handled, Handler, HandlerError, Output, pages::Page},
    },
    model::Language,
    service::{access, standings},
    store::records::Pool,
    text::{Text, phrase, say},
    wording::ratings,
};

const LIVE: Parameter =
    Parameter::new("live", phrase!(about_leaderboard_live), ParameterKind::Boolean);
const PUBLIC: Parameter =
    Parameter::new("public", phrase!(about_post_for_all), ParameterKind::Boolean);

pub const COMMAND: Handler =
    Handler::new("leaderboard", phrase!(about_leaderboard), &[LIVE, PUBLIC], run);

const PLAYERS_ON_A_PAGE: usize = 10;

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let is_live = match invocation.boolean(LIVE.name) {
        Some(is_live) => is_live,
        None => !standings::has_ladder(cx, Pool::Slow)?,
    };
    if invocation.boolean(PUBLIC.name) == Some(true) {
        return post(cx, is_live, 0);
    }
    page(cx, is_live, 0)
}

pub fn page(cx: &mut Context, is_live: bool, index: usize) -> Handled {
    let pool = if is_live { Pool::Live } else { Pool::Slow };
    let post = GameControl::PostLeaderboard { is_live, page: index };
    let post = Button::new(post, say!(cx.language, button_post_for_all));
    let message = message(cx, cx.language, pool, index, true)?;
    Ok(Output::Private(message.with_buttons(cx.request.place.is_shared().then_some(post))))
}

/// For everyone in the channel. Its buttons lead to private pages.
pub fn post(cx: &mut Context, is_live: bool, index: usize) -> Handled {
    let (server, pool) = (cx.request.place.server, if is_live { Pool::Live } else { Pool::Slow });
    access::check_not_barred(cx, server)?;
    message(cx, cx.shared_language(server)?, pool, index, false).map(Output::Public)
}

/// In a private message, the caller's line stands out.
fn message(
    cx: &Context,
    language: Language,
    pool: Pool,
    index: usize,
    is_private: bool,
) -> Result<Message, HandlerError> {
    let ladder = standings::ladder(cx, pool)?;
    let page = Page::of(&ladder, PLAYERS_ON_A_PAGE, index);
    let mut lines = vec![say!(language, leaderboard_heading, live = pool == Pool::Live)];
    for (rank, entry) in (page.skipped + 1..).zip(page.items) {
        let (rank, player) = (Text::code(format!("{rank:>2}")), Text::quoted(&entry.name));
        let (rating, record) = (ratings::show(entry.rating), record(language, entry.tally));
        let line = say!(language, leaderboard_line, rank, player, rating, record);
        lines.push(if is_private && entry.is_caller { line.strong() } else { line });
    }
    lines.extend([say!(language, leaderboard_provisional), page.caption(language)]);
    let control = |pool, page| GameControl::Leaderboard { is_live: pool == Pool::Live, page };
    let buttons = page.buttons(language, |page| control(pool, page));
    let other = if pool == Pool::Live { Pool::Slow } else { Pool::Live };
    let label = say!(language, button_other_ladder, live = other == Pool::Live);
    let switch = standings::has_ladder(cx, other)?.then(|| Button::new(control(other, 0), label));
    Ok(Message::new(language, Text::lines(lines)).with_buttons(buttons).with_buttons(switch))
}
