//! `/leaderboard`: the rated players of this server, or of the whole bot.

use super::profile::record;
use crate::{
    chat::{
        controls::GameControl,
        protocol::{Button, Invocation, Message, Parameter, ParameterKind},
        ui::{Context, Handled, Handler, HandlerError, Output, pages::Page},
    },
    model::Language,
    service::{
        Refusal, access,
        settings::{self, ListChange},
        standings,
    },
    store::{
        self,
        records::{Pool, Preferences},
    },
    text::{Text, phrase, say},
    wording::{self, ratings},
};

const LIVE: Parameter =
    Parameter::new("live", phrase!(about_leaderboard_live), ParameterKind::Boolean);
const PUBLIC: Parameter =
    Parameter::new("public", phrase!(about_post_for_all), ParameterKind::Boolean);
const EVERYWHERE: Parameter =
    Parameter::new("everywhere", phrase!(about_leaderboard_everywhere), ParameterKind::Boolean);
pub const COMMAND: Handler =
    Handler::new("leaderboard", phrase!(about_leaderboard), &[LIVE, PUBLIC, EVERYWHERE], run);

const PLAYERS_ON_A_PAGE: usize = 10;

#[derive(Clone, Copy)]
struct Ladder {
    is_bot_wide: bool,
    is_live: bool,
}

impl Ladder {
    fn new(cx: &Context, is_bot_wide: bool, is_live: bool) -> Self {
        Self { is_bot_wide: is_bot_wide || cx.caller.origin.server.is_none(), is_live }
    }

    /// That of the games by days, unless only the other has players. None if neither has.
    fn first(cx: &Context, is_bot_wide: bool) -> store::Result<Option<Self>> {
        for ladder in [false, true].map(|is_live| Self::new(cx, is_bot_wide, is_live)) {
            if ladder.has_players(cx)? {
                return Ok(Some(ladder));
            }
        }
        Ok(None)
    }

    fn pool(self) -> Pool {
        if self.is_live { Pool::Live } else { Pool::Slow }
    }

    fn has_players(self, cx: &Context) -> store::Result<bool> {
        standings::has_ladder(cx, self.is_bot_wide, self.pool())
    }

    fn control(self, page: usize) -> GameControl {
        let Self { is_bot_wide, is_live } = self;
        if is_bot_wide {
            GameControl::BotLeaderboard { is_live, page }
        } else {
            GameControl::Leaderboard { is_live, page }
        }
    }

    /// Leads from the server's ladder to the bot-wide one, or back.
    fn other_scope(self, cx: &Context, language: Language) -> store::Result<Option<Button>> {
        let other = Self::first(cx, !self.is_bot_wide)?;
        Ok(other.filter(|it| it.is_bot_wide != self.is_bot_wide).map(|other| {
            let label = say!(language, button_ladder_scope, is_bot_wide = other.is_bot_wide);
            Button::new(other.control(0), label)
        }))
    }
}

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let is_bot_wide = invocation.boolean(EVERYWHERE.name) == Some(true);
    let is_live = match invocation.boolean(LIVE.name) {
        Some(is_live) => is_live,
        None => Ladder::first(cx, is_bot_wide)?.is_some_and(|ladder| ladder.is_live),
    };
    if invocation.boolean(PUBLIC.name) == Some(true) {
        return post(cx, is_bot_wide, is_live, 0);
    }
    page(cx, is_bot_wide, is_live, 0)
}

pub fn page(cx: &Context, is_bot_wide: bool, is_live: bool, page: usize) -> Handled {
    let (language, ladder) = (cx.language, Ladder::new(cx, is_bot_wide, is_live));
    if !ladder.is_bot_wide && !ladder.has_players(cx)? {
        let why = cx.message(wording::refusal(language, &Refusal::EmptyLadder));
        return Err(why.with_buttons(ladder.other_scope(cx, language)?).into());
    }
    let post = if ladder.is_bot_wide {
        GameControl::PostBotLeaderboard { is_live, page }
    } else {
        GameControl::PostLeaderboard { is_live, page }
    };
    let post = Button::new(post, say!(language, button_post_for_all));
    let agrees = !cx.preferences().is_on_leaderboard;
    let naming = GameControl::BeNamed { is_live, agrees };
    let buttons = [
        ladder.is_bot_wide.then(|| Button::new(naming, say!(language, button_be_named, agrees))),
        cx.request.place.is_shared().then_some(post),
    ];
    let message = message(cx, language, ladder, page, true)?;
    Ok(Output::Private(message.with_buttons(buttons.into_iter().flatten())))
}

/// For everyone in the channel. Its buttons lead to private pages.
pub fn post(cx: &Context, is_bot_wide: bool, is_live: bool, index: usize) -> Handled {
    let (server, ladder) = (cx.request.place.server, Ladder::new(cx, is_bot_wide, is_live));
    access::check_not_barred(cx, server)?;
    message(cx, cx.shared_language(server)?, ladder, index, false).map(Output::Public)
}

pub fn be_named(cx: &mut Context, is_live: bool, agrees: bool) -> Handled {
    let preferences = Preferences { is_on_leaderboard: agrees, ..cx.preferences() };
    settings::change_own(cx, preferences, ListChange { add: None, remove: None })?;
    page(cx, true, is_live, 0)
}

/// In a private message, the caller's line stands out.
fn message(
    cx: &Context,
    language: Language,
    ladder: Ladder,
    index: usize,
    is_private: bool,
) -> Result<Message, HandlerError> {
    let (entries, live) =
        (standings::ladder(cx, ladder.is_bot_wide, ladder.pool())?, ladder.is_live);
    let page = Page::of(&entries, PLAYERS_ON_A_PAGE, index);
    let scope = ladder.is_bot_wide.then(|| say!(language, leaderboard_everywhere));
    let heading = [say!(language, leaderboard_heading, live)].into_iter().chain(scope);
    let mut lines = vec![Text::join(heading, " · ")];
    for (rank, entry) in (page.skipped + 1..).zip(page.items) {
        let (rank, is_own) = (Text::code(format!("{rank:>2}")), is_private && entry.is_caller);
        let unnamed = || say!(language, leaderboard_unnamed, is_own);
        let player = entry.name.as_ref().map_or_else(unnamed, Text::quoted);
        let (rating, record) = (ratings::show(entry.rating), record(language, entry.tally));
        let row = say!(language, leaderboard_line, rank, player, rating, record);
        lines.push(if is_own { row.strong() } else { row });
    }
    lines.push(say!(language, leaderboard_provisional));
    lines.extend(ladder.is_bot_wide.then(|| say!(language, leaderboard_names_by_consent)));
    lines.push(page.caption(language));
    let other = Ladder { is_live: !live, ..ladder };
    let label = say!(language, button_other_ladder, live = other.is_live);
    let switch = other.has_players(cx)?.then(|| Button::new(other.control(0), label));
    Ok(Message::new(language, Text::lines(lines))
        .with_buttons(page.buttons(language, |page| ladder.control(page)))
        .with_buttons(switch.into_iter().chain(ladder.other_scope(cx, language)?)))
}
