//! `/games finished:true`: a player's finished games, a page at a time.

use crate::{
    chat::{
        controls::{AnalysisControl, ArchiveControl, Cursor, Mode},
        protocol::{Button, Person},
        ui::{Context, Handled, HandlerError, Output},
    },
    model::{GameId, Language, PlayerId, ServerId, Timestamp, Zone},
    rules::Colour,
    service::{GameSummary, GameView, games, lists, standings, zones},
    store::{self, ArchiveRange, records::Subject},
    text::{Text, say},
    wording::{Names, ratings},
};

const GAMES_ON_A_PAGE: usize = 10;

/// The newest page of the caller's games anywhere, or of those of another's on this server that the
/// caller may see.
pub fn open(cx: &Context, person: &Person) -> Handled {
    if let Some(player) = standings::player_of(cx, person.id)? {
        return page(cx, player, ArchiveRange::Before(None), Text::quoted(&person.name));
    }
    let is_own = person.id == cx.request.caller.id;
    scope(cx, is_own)?;
    Ok(empty(cx, is_own, Text::quoted(&person.name)))
}

pub fn turn_page(cx: &Context, player: PlayerId, range: ArchiveRange) -> Handled {
    let name = standings::name_of(cx, player)?.map(|name| Text::quoted(&name));
    page(cx, player, range, name.unwrap_or_else(|| say!(cx.language, name_forgotten)))
}

/// The server that the list keeps to, if it does.
fn scope(cx: &Context, is_own: bool) -> Result<Option<ServerId>, HandlerError> {
    match cx.request.place.server {
        _ if is_own => Ok(None),
        None => Err(cx.refuse(say!(cx.language, archive_only_on_servers))),
        server => Ok(server),
    }
}

fn bookmark((game, _): &(GameSummary, Colour)) -> Option<(Timestamp, GameId)> {
    Some((game.end()?.at, game.id))
}

fn empty(cx: &Context, is_own: bool, player: Text) -> Output {
    cx.tell(if is_own {
        say!(cx.language, archive_empty)
    } else {
        say!(cx.language, archive_empty_of, player)
    })
}

fn page(cx: &Context, player: PlayerId, range: ArchiveRange, name: Text) -> Handled {
    let (language, is_own) = (cx.language, cx.player_id() == Some(player));
    let server = scope(cx, is_own)?;
    let mut records = lists::archive(cx, player, server, range, GAMES_ON_A_PAGE)?;
    if matches!(range, ArchiveRange::After(_)) {
        records.reverse();
    }
    let (Some(newest), Some(oldest)) =
        (records.first().map(bookmark), records.last().map(bookmark))
    else {
        return Ok(empty(cx, is_own, name));
    };
    let (mut lines, mut buttons, zone) = (Vec::new(), Vec::new(), zones::calendar(cx)?);
    for (game, colour) in records {
        let Ok(game) = games::view(cx, game.id) else { continue };
        let at = Cursor::new(Subject::Game(game.id), Cursor::END, colour, Mode::Engine);
        lines.extend(line(language, &game, colour, &zone));
        buttons.push(Button::new(AnalysisControl::Open { at }, game.id));
    }
    let has_more = |range| -> store::Result<bool> {
        Ok(!lists::archive(cx, player, server, range, 1)?.is_empty())
    };
    let (has_newer, has_older) =
        (has_more(ArchiveRange::After(newest))?, has_more(ArchiveRange::Before(oldest))?);
    let turns = [
        (ArchiveRange::Before(None), say!(language, archive_button_newest), has_newer),
        (ArchiveRange::After(newest), say!(language, archive_button_newer), has_newer),
        (ArchiveRange::Before(oldest), say!(language, archive_button_older), has_older),
        (ArchiveRange::After(None), say!(language, archive_button_oldest), has_older),
    ];
    let turns =
        turns.into_iter().filter(|_| has_newer || has_older).map(|(range, label, is_there)| {
            Button::new(ArchiveControl::Page { player, range }, label).enabled_if(is_there)
        });
    let export =
        is_own.then(|| Button::new(ArchiveControl::Export, say!(language, archive_button_export)));
    let heading = if is_own {
        say!(language, archive_heading)
    } else {
        say!(language, archive_heading_of, player = name)
    };
    let message = cx.message(Text::lines([heading].into_iter().chain(lines))).with_buttons(buttons);
    Ok(Output::Private(message.with_buttons(turns.chain(export))))
}

fn line(language: Language, game: &GameView, colour: Colour, zone: &Zone) -> Option<Text> {
    let end = game.end()?;
    let result = match end.winner {
        _ if !end.reason.counts() => "none",
        Some(winner) if winner == colour => "won",
        Some(_) => "lost",
        None => "drawn",
    };
    let (date, opponent) =
        (Text::words(zone.local(end.at).strftime("%F")), game.full_name(language, !colour));
    let change = end.ratings.map(|it| ratings::show_change(it[colour].before, it[colour].after));
    let parts = [
        say!(language, archive_line, game = game.id, date, colour, opponent, result),
        change.unwrap_or_default(),
        say!(language, archive_length, moves = game.plies().div_ceil(2)),
    ];
    Some(Text::join(parts, " · "))
}
