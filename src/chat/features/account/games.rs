//! `/games`: the caller's open games on all servers, or the way to the archive.

use super::archive;
use crate::{
    chat::{
        controls::{ArchiveControl, GameControl},
        game_ui::links,
        protocol::{Button, Invocation, Parameter, ParameterKind, Style},
        ui::{Context, Handled, Handler, Output, pages::Page},
    },
    rules::Colour,
    service::{GameView, lists},
    store::{self, ArchiveRange},
    text::{Text, phrase, say},
    wording::{Names, Status},
};

const FINISHED: Parameter =
    Parameter::new("finished", phrase!(about_games_finished), ParameterKind::Boolean);
const PLAYER: Parameter =
    Parameter::new("player", phrase!(about_games_player), ParameterKind::Person);

pub const COMMAND: Handler = Handler::new("games", phrase!(about_games), &[FINISHED, PLAYER], run);

const GAMES_ON_A_PAGE: usize = 8;

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let person = invocation.person(PLAYER.name).unwrap_or(&cx.request.caller);
    if invocation.boolean(FINISHED.name) == Some(true) || person.id != cx.request.caller.id {
        return archive::open(cx, person);
    }
    page(cx, 0)
}

/// Leads to the caller's archive, unless that is empty.
fn archive_button(cx: &Context) -> store::Result<Option<Button>> {
    let (Some(player), range) = (cx.player_id(), ArchiveRange::Before(None)) else {
        return Ok(None);
    };
    let button =
        Button::new(ArchiveControl::Page { player, range }, say!(cx.language, archive_button));
    Ok((!lists::archive(cx, player, None, range, 1)?.is_empty()).then_some(button))
}

pub fn page(cx: &mut Context, index: usize) -> Handled {
    let language = cx.language;
    let open = lists::own_by_urgency(cx)?;
    if open.is_empty() {
        return Ok(Output::Private(
            cx.message(say!(language, games_none)).with_buttons(archive_button(cx)?),
        ));
    }
    let waiting = open.iter().filter(|game| game.waits_for_viewer()).count();
    let page = Page::of(&open, GAMES_ON_A_PAGE, index);
    let games: Vec<_> = lists::views(cx, page.items).collect();

    let lines = games.iter().filter_map(|game| Some(line(cx, game, game.own_side?)));
    let heading = say!(language, games_heading, count = open.len(), waiting);
    let buttons = games.iter().map(|game| {
        let style = if game.waits_for_viewer() { Style::Primary } else { Style::Plain };
        Button::new(GameControl::Board { game: game.id }, game.id).styled(style)
    });
    let message =
        cx.message(Text::lines([heading].into_iter().chain(lines).chain([page.caption(language)])));
    Ok(Output::Private(
        message.with_buttons(buttons).with_buttons(
            page.buttons(language, |page| GameControl::Games { page })
                .into_iter()
                .chain(archive_button(cx)?),
        ),
    ))
}

fn line(cx: &Context, game: &GameView, colour: Colour) -> Text {
    let language = cx.language;
    let venue = game.venue_id(colour);
    let shown = cx.txn.shown(venue).ok().flatten().map(|shown| shown.posted);
    let board = shown
        .filter(|posted| posted.channel == game.venue(venue).channel())
        .map(|posted| posted.message);
    let against =
        say!(language, games_against, game = game.id, player = game.full_name(language, !colour));
    Text::join(
        [
            Text::join([against, Status::own(game, language).in_list()], " · "),
            links::to_venue(game, venue, board),
        ],
        " ",
    )
}
