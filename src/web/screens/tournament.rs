//! A tournament's standings, with the boards of its running games, what comes next, and its earlier rounds.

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
        Ok((find::view_with_season(session, id)?, running.collect::<store::Result<Vec<_>>>()?))
    })?;
    let language = cx.language;
    let stage = match view.phase {
        Phase::Running if view.format().is_all_at_once() && !view.is_break => {
            say!(language, tournament_all_rounds)
        }
        Phase::Running if !view.is_break => tournaments::round_name(language, &view, view.round),
        Phase::Entry | Phase::Running => Text::default(),
        Phase::Finished => say!(language, tournament_final_standings),
        Phase::Cancelled => say!(language, tournament_was_cancelled),
    };
    let status = Text::join([stage, tournaments::outlook(language, &view)], " · ");
    let points = view.terms.points;
    let terms = [
        Some(tournaments::format(language, view.format())),
        (points != PointSystem::default()).then(|| tournaments::point_system(language, points)),
        Some(wording::time_control(language, view.terms.games.time_control)),
        Some(tournaments::rhythm(language, view.terms)),
    ];
    let panel = [
        Block::text(status, Tone::Status),
        Block::text(Text::join(terms.into_iter().flatten(), " · "), Tone::Quiet),
    ];
    // These pairings have no boards yet that would show them.
    let to_come =
        (view.is_break || view.takes_readiness()).then(|| pairings(language, &view, view.round));
    let rest = [
        Block::List { items: games.iter().map(|(_, game)| board(cx, game)).collect() },
        standings(language, &view),
        round_links(cx, &view),
    ];
    let panel = panel.into_iter().chain(to_come).chain(rest).chain(season(language, &view));
    let page = cx.page(&Route::Tournament(id), &tournaments::name(language, &view), None, panel);
    Ok(Page { is_public: true, is_polled: true, ..page })
}

/// A round's results, and the standings after it.
pub fn show_round(cx: &mut Context, id: TournamentId, round: usize) -> Result<Page> {
    let (view, then) = find::watch(cx, id, |session| {
        Ok((find::view(session, id)?, find::view_after(session, id, round.max(1))?))
    })?;
    let (language, name) = (cx.language, tournaments::name(cx.language, &view));
    let panel = [
        Block::text(tournaments::round_name(language, &view, then.round), Tone::Status),
        pairings(language, &view, then.round),
        standings(language, &then),
        round_links(cx, &view),
        Block::buttons([cx.button_to(&Route::Tournament(id), &say!(language, button_back))]),
    ];
    let page = cx.page(&Route::TournamentRound(id, round), &name, None, panel);
    Ok(Page { is_public: true, is_polled: true, ..page })
}

fn round_links(cx: &Context, view: &TournamentView) -> Block {
    Block::buttons((1..=view.round).map(|round| {
        cx.button_to(
            &Route::TournamentRound(view.id, round),
            &tournaments::round_name(cx.language, view, round),
        )
    }))
}

fn pairings(language: Language, view: &TournamentView, round: usize) -> Block {
    let rows = view.pairings.iter().filter(|it| it.round == round).map(|it| {
        let result =
            it.result.map_or("–".into(), |it| tournaments::result_sign(view.terms.points, it));
        vec![
            name(language, view, it.entrants.white),
            name(language, view, it.entrants.black),
            result,
        ]
    });
    let columns = [
        say!(language, tournament_column_white),
        say!(language, tournament_column_black),
        say!(language, tournament_column_result),
    ];
    Block::Table { columns: columns.map(|it| it.to_string()).into(), rows: rows.collect() }
}

/// The table of a weekly tournament's season, once an evening has been played.
fn season(language: Language, view: &TournamentView) -> Vec<Block> {
    if view.season_table.is_empty() {
        return Vec::new();
    }
    let columns = [
        Text::words("#"),
        say!(language, web_player),
        say!(language, tournament_points_in_short),
        say!(language, tournament_column_evenings),
        say!(language, tournament_column_wins),
    ];
    let rows = view.season_table.iter().map(|it| {
        vec![
            it.rank.to_string(),
            it.name.clone(),
            it.points.to_string(),
            it.evenings.to_string(),
            it.wins.to_string(),
        ]
    });
    vec![
        Block::heading(&say!(language, tournament_season_table, is_final = false)),
        Block::Table { columns: columns.map(|it| it.to_string()).into(), rows: rows.collect() },
    ]
}

fn name(language: Language, view: &TournamentView, entrant: usize) -> String {
    view.entrants[entrant]
        .name
        .clone()
        .unwrap_or_else(|| say!(language, name_forgotten).to_string())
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
    let name = |entrant| name(language, view, entrant);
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
