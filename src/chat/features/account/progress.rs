//! What `/profile` shows of a player's way: the rating's graph, puzzles, lessons and endgames.

use crate::{
    chat::{
        protocol::Attachment,
        ui::{Context, picture},
    },
    learn::course::LESSONS,
    model::Language,
    render::{self, Series},
    service::standings::{Progress, RatingHistory},
    store::records::Pool,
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
    RatingHistory { pool, is_bot_wide, latest, .. }: &RatingHistory,
) -> Option<(Series, Text)> {
    let [from, to] = [*latest.first()?, *latest.last()?].map(ratings::show);
    let label =
        say!(cx.language, profile_graph, live = *pool == Pool::Live, games = latest.len() - 1);
    let label =
        if *is_bot_wide { say!(cx.language, profile_bot_wide, line = label) } else { label };
    let series = Series {
        label: label.to_string(),
        ratings: latest.iter().map(|it| it.value as f32).collect(),
    };
    Some((series, say!(cx.language, profile_alt_graph, label, from, to)))
}

/// The puzzle rating with the streak, and the lessons passed, as far as there is anything to tell.
pub fn learning(
    language: Language,
    Progress { puzzles, lessons_passed: passed, endgame_stars: stars }: Progress,
) -> Text {
    let puzzles = match puzzles {
        Some((rating, days)) => {
            say!(language, profile_puzzles, rating = ratings::show(rating), days)
        }
        None => say!(language, profile_no_puzzles),
    };
    let bar = Text::words("▰".repeat(passed) + &"▱".repeat(LESSONS.len() - passed));
    let course = say!(language, profile_course, bar, passed, count = LESSONS.len());
    let endgames = (stars > 0).then(|| say!(language, endgame_profile, stars));
    Text::lines([puzzles, course].into_iter().chain(endgames))
}
