//! `/games`: the caller's open games on all servers, or the way to the archive.

use super::archive;
use crate::{
    bot::{
        controls::{ArchiveControl, GameControl},
        game::Match,
        game_ui::find,
        protocol::{Button, Invocation, Parameter, ParameterKind, Style},
        ui::{Context, Handled, Handler, Output, pages::Page},
    },
    model::PlayerId,
    rules::Colour,
    store::{
        self, ArchiveRange,
        records::{GameRecord, Stage},
    },
    text::{Text, phrase, say},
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
    Ok((!cx.txn.archive(player, None, range, 1)?.is_empty()).then_some(button))
}

pub fn page(cx: &mut Context, index: usize) -> Handled {
    let language = cx.language;
    let mut open = find::all_open(cx)?;
    let Some(player) = cx.player_id().filter(|_| !open.is_empty()) else {
        return Ok(Output::Private(
            cx.message(say!(language, games_none)).with_buttons(archive_button(cx)?),
        ));
    };
    open.sort_by_key(|record| {
        let due = record.deadline.map(|deadline| cx.txn.timestamp_of(deadline));
        (!waits_for(record, player), due.is_none(), due)
    });
    let waiting = open.iter().filter(|record| waits_for(record, player)).count();
    let page = Page::of(&open, GAMES_ON_A_PAGE, index);
    let games: Vec<_> = find::listed(cx, page.items.to_vec()).collect();
    let lines =
        games.iter().filter_map(|game| Some(line(cx, game, game.record.colour_of(player)?)));
    let heading = say!(language, games_heading, count = open.len(), waiting);
    let buttons = games.iter().map(|Match { record, .. }| {
        let style = if waits_for(record, player) { Style::Primary } else { Style::Plain };
        Button::new(GameControl::Board { game: record.id }, record.id).styled(style)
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

fn waits_for(record: &GameRecord, player: PlayerId) -> bool {
    let is = |colour| record.player(colour) == Some(player);
    match record.stage {
        Stage::Challenge(by) => is(!by),
        _ => is(record.turn()) || record.offer.is_some_and(|offer| is(!offer.by)),
    }
}

fn line(cx: &Context, game: &Match, colour: Colour) -> Text {
    let (language, record) = (cx.language, &game.record);
    let state = match record.stage {
        Stage::Challenge(by) if by == colour => say!(language, games_you_challenged),
        Stage::Challenge(_) => say!(language, games_challenges_you),
        _ if record.turn() == colour => say!(language, games_your_move),
        _ if record.offer.is_some_and(|offer| offer.by != colour) => {
            say!(language, games_offer_waits)
        }
        _ => say!(language, games_their_move),
    };
    let due = record
        .deadline
        .map(|deadline| say!(language, games_due, deadline = cx.txn.timestamp_of(deadline)));
    let venue = record.venue_id(colour);
    let shown = cx.txn.shown(venue).ok().flatten().map(|shown| shown.posted);
    let board = shown
        .filter(|posted| posted.channel == game.venue(venue).channel())
        .map(|posted| posted.message);
    let against =
        say!(language, games_against, game = record.id, player = game.full_name(language, !colour));
    Text::join(
        [Text::join([against, state, due.unwrap_or_default()], " · "), game.link(venue, board)],
        " ",
    )
}
