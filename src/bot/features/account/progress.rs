//! What `/profile` shows of a player's way: the rating's graph, puzzles and lessons.

use crate::{
    bot::{
        game_ui::ratings,
        protocol::Attachment,
        ui::{Context, picture},
    },
    learn::course::LESSONS,
    model::PlayerId,
    render::{self, Series},
    store::{self, damage, puzzles::Solver, records::Pool},
    text::{Text, say},
};

const GAMES_IN_GRAPH: usize = 100;

/// A graph of each rating that the player has here. None without a rated game.
pub fn rating_graph(cx: &Context, player: PlayerId) -> store::Result<Option<Attachment>> {
    let mut curves = Vec::new();
    for pool in Pool::BOTH {
        curves.extend(curve(cx, player, pool)?);
    }
    if curves.is_empty() {
        return Ok(None);
    }
    let (series, descriptions): (Vec<_>, Vec<_>) = curves.into_iter().unzip();
    let description = Some(Text::join(descriptions, " ").to_string());
    let drawn = render::rating_chart(&series, picture::theme(cx.preferences().board));
    let drawn = drawn.inspect_err(|error| tracing::error!(%error, "could not draw a rating"));
    Ok(drawn.ok().map(|bytes| Attachment { name: "dama-rating.png".into(), bytes, description }))
}

/// The rating before its last games and after each, and the same in words.
fn curve(cx: &Context, player: PlayerId, pool: Pool) -> store::Result<Option<(Series, Text)>> {
    let games = cx.txn.rated_games(player, cx.request.place.server, pool, GAMES_IN_GRAPH)?;
    let changes =
        games.iter().rev().filter_map(|game| Some(game.end()?.ratings?[game.colour_of(player)?]));
    let changes: Vec<_> = changes.collect();
    let Some((first, last)) = changes.first().zip(changes.last()) else { return Ok(None) };
    let values = [first.before].into_iter().chain(changes.iter().map(|change| change.after));
    let label = say!(cx.language, profile_graph, live = pool == Pool::Live, games = changes.len());
    let series =
        Series { label: label.to_string(), ratings: values.map(|it| it.value as f32).collect() };
    let [from, to] = [first.before, last.after].map(ratings::show);
    Ok(Some((series, say!(cx.language, profile_alt_graph, label, from, to))))
}

/// The puzzle rating with the streak, and the lessons passed, as far as there is anything to tell.
pub fn learning(cx: &Context, player: PlayerId) -> store::Result<Text> {
    let language = cx.language;
    let solver = damage::or_default(cx.txn.solver(player))?;
    let puzzles = (solver != Solver::default()).then(|| {
        let days = solver.streak.on(cx.txn.now().days());
        say!(language, profile_puzzles, rating = ratings::show(solver.rating), days)
    });
    let course = damage::or_default(cx.txn.course(player))?;
    let passed = LESSONS.iter().filter(|lesson| course.has_passed(lesson.name)).count();
    let bar = Text::words("▰".repeat(passed) + &"▱".repeat(LESSONS.len() - passed));
    let lessons = say!(language, profile_course, bar, passed, count = LESSONS.len());
    Ok(Text::lines([puzzles.unwrap_or_else(|| say!(language, profile_no_puzzles)), lessons]))
}
