//! A tournament's standings, with the boards of its running games.

use super::{Context, Page};
use crate::{
    model::{Language, TournamentId},
    rules::Colour,
    service::{
        GameView, Result,
        tournaments::{TournamentView, find},
    },
    store::{
        self,
        records::{Format, Phase, PointSystem},
    },
    text::{Text, describe, say},
    web::{
        route::Route,
        screen::{self, Block, Item, RichText, Tone},
    },
    wording::{self, Names, tournaments},
};

pub fn show(cx: &mut Context, id: TournamentId) -> Result<Page> {
    let (view, games) = find::watch(cx, id, |session| {
        let running = find::games(session, id, |pairing| pairing.is_running)?;
        Ok((find::view(session, id)?, running.collect::<store::Result<Vec<_>>>()?))
    })?;
    let language = cx.language;
    let status = match (view.phase, view.starts_at) {
        (Phase::Entry, Some(when)) => say!(language, tournament_starts_at, when),
        (Phase::Entry, None) => say!(language, tournament_starts_on_command),
        (Phase::Running, _) if view.format().is_all_at_once() => {
            say!(language, tournament_all_rounds)
        }
        (Phase::Running, _) => tournaments::round_name(language, &view, view.round),
        (Phase::Finished, _) => say!(language, tournament_final_standings),
        (Phase::Cancelled, _) => say!(language, tournament_was_cancelled),
    };
    let points = view.terms.points;
    let terms = [
        Some(tournaments::format(language, view.format())),
        (points != PointSystem::default()).then(|| tournaments::point_system(language, points)),
        Some(wording::time_control(language, view.terms.games.time_control)),
    ];
    let panel = [
        Block::text(status, Tone::Status),
        Block::text(Text::join(terms.into_iter().flatten(), " · "), Tone::Quiet),
        Block::List { items: games.iter().map(|(_, game)| board(cx, game)).collect() },
        standings(language, &view),
    ];
    let page = cx.page(&Route::Tournament(id), &tournaments::name(language, &view), None, panel);
    Ok(Page { is_public: true, is_polled: true, ..page })
}

fn board(cx: &Context, game: &GameView) -> Item {
    Item {
        link: cx.link(&Route::Game(game.id, None), &game.title(cx.language)),
        detail: RichText(say!(
            cx.language,
            watch_move,
            number = describe::move_number(&game.game, game.plies())
        )),
        is_urgent: game.waits_for_viewer(),
        pieces: Some(screen::pieces(game.game.position())),
        bottom: game.own_side.unwrap_or(Colour::White).into(),
    }
}

/// Before the first round, it lists those who have entered.
fn standings(language: Language, view: &TournamentView) -> Block {
    let name = |entrant: usize| {
        view.entrants[entrant]
            .name
            .clone()
            .unwrap_or_else(|| say!(language, name_forgotten).to_string())
    };
    let mut columns = vec!["#".to_owned(), say!(language, web_player).to_string()];
    if view.round == 0 {
        let rows =
            (0..view.entrants.len()).map(|entrant| vec![(entrant + 1).to_string(), name(entrant)]);
        return Block::Table { columns, rows: rows.collect() };
    }
    // A knockout is ranked by how far each player has come, and has no tie-break.
    let tie_break =
        (view.format() != Format::Knockout).then(|| tournaments::shown_tie_break(view.format()));
    columns.push(say!(language, tournament_points_in_short).to_string());
    columns.extend(tie_break.map(|(name, _)| name.to_owned()));
    columns.extend((1..=view.table.rounds()).map(|round| round.to_string()));
    let rows = view.ranking.iter().map(|placing| {
        let totals = [placing.figures.points]
            .into_iter()
            .chain(tie_break.map(|(_, index)| placing.figures.tie_breaks[index]))
            .map(|it| it.to_string());
        let rounds = view
            .table
            .row(placing.player)
            .iter()
            .map(|&entry| tournaments::entry_sign(&view.table.scoring, entry));
        [placing.rank.to_string(), name(placing.player)]
            .into_iter()
            .chain(totals)
            .chain(rounds)
            .collect()
    });
    Block::Table { columns, rows: rows.collect() }
}
