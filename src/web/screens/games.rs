//! The list of a player's games, those that wait for them first.

use super::{Context, Page};
use crate::{
    rules::Colour,
    service::{GameSummary, Result, lists},
    store::ArchiveRange,
    text::say,
    web::{
        hub::Topic,
        route::Route,
        screen::{self, Block, Item, RichText, Style, Tone},
    },
    wording::{self, Names, Status},
};

const FINISHED_SHOWN: usize = 10;

pub fn show(cx: &Context) -> Result<Page> {
    let (language, open) = (cx.language, lists::own_by_urgency(cx)?);
    let finished = cx.player_id().map_or(Ok(Vec::new()), |player| {
        lists::archive(cx, player, None, ArchiveRange::Before(None), FINISHED_SHOWN)
    })?;
    let finished: Vec<_> = finished.into_iter().map(|(game, _)| game).collect();
    let new_game =
        cx.button_to(&Route::NewGame, &say!(language, web_new_game)).styled(Style::Primary);

    let mut panel = vec![list(cx, &open)];
    panel.extend(open.is_empty().then(|| Block::text(say!(language, web_no_games), Tone::Quiet)));
    panel.push(Block::buttons((!cx.is_guest()).then_some(new_game)));
    if !finished.is_empty() {
        panel.extend([Block::heading(&say!(language, web_finished_games)), list(cx, &finished)]);
    }
    let page = cx.page(&Route::Games, &say!(language, button_my_games), None, panel);
    Ok(Page { topic: cx.player_id().map(Topic::Player), ..page })
}

fn list(cx: &Context, games: &[GameSummary]) -> Block {
    let items = lists::views(cx, games).map(|game| {
        let (language, own) = (cx.language, game.own_side.unwrap_or(Colour::White));
        let label =
            say!(language, games_against, game = game.id, player = game.full_name(language, !own));
        let detail = match game.end() {
            Some(end) => wording::verdict(language, &game, &end),
            None => Status::own(&game, language).in_list(),
        };
        Item {
            link: cx.link(&Route::Game(game.id, None), &label),
            detail: RichText(detail),
            is_urgent: game.waits_for_viewer(),
            pieces: Some(screen::pieces(game.game.position())),
            bottom: own.into(),
        }
    });
    Block::List { items: items.collect() }
}
