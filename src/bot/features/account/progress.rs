//! What `/profile` shows of a player's way: the rating's graph, puzzles and lessons.

use crate::{
    bot::{
        protocol::Attachment,
        ui::{Context, picture},
    },
    learn::course::LESSONS,
    model::PlayerId,
    render::{self, Series},
    service::standings::RatingHistory,
    store::{self, damage, puzzles::Solver, records::Pool},
    text::{Text, say},
    wording::ratings,
};

/// A graph of each rating that the player has here. None without a rated game.
pub fn rating_graph(cx: &Context, ratings: &[RatingHistory]) -> Option<Attachment> {
    let (series, descriptions): (Vec<_>, Vec<_>) =
        ratings.iter().filter_map(|it| curve(cx, it)).unzip();
    if series.is_empty() {
        return None;
    }
    let description = Some(Text::join(descriptions, " ").to_string());
    let drawn = render::rating_chart(&series, picture::theme(cx.preferences().board));
    let drawn = drawn.inspect_err(|error| tracing::error!(%error, "could not draw a rating"));
    drawn.ok().map(|bytes| Attachment { name: "dama-rating.png".into(), bytes, description })
}

/// A rating's line in the graph, and the same in words.
fn curve(
    cx: &Context,
    RatingHistory { pool, latest, .. }: &RatingHistory,
) -> Option<(Series, Text)> {
    let [from, to] = [*latest.first()?, *latest.last()?].map(ratings::show);
    let label =
        say!(cx.language, profile_graph, live = *pool == Pool::Live, games = latest.len() - 1);
    let series = Series {
        label: label.to_string(),
        ratings: latest.iter().map(|it| it.value as f32).collect(),
    };
    Some((series, say!(cx.language, profile_alt_graph, label, from, to)))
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
