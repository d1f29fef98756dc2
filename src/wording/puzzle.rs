//! What a puzzle asks, and what is said to its solver's moves.

use super::{ratings, score};
use crate::{
    engine::Analysis,
    learn::puzzles::{Goal, Puzzle, PuzzleTask},
    model::Language,
    rules::{Game, Route},
    service::puzzles::{DailyPost, DailySolvers, PuzzleMove, PuzzleVerdict, PuzzleView},
    store::records::RatingChange,
    text::{Text, describe, say},
};

/// A refutation is shown for at least this many plies, and on to the end of an exchange.
const MIN_PLIES: usize = 3;
const MAX_PLIES: usize = 11;

pub fn title(language: Language, puzzle: &PuzzleView) -> Text {
    let (difficulty, rating) = (Text::words(puzzle.difficulty), ratings::show(puzzle.rating));
    say!(language, puzzle_title, daily = puzzle.daily.is_some(), difficulty, rating)
}

/// The goal, and at the start the rules that it holds under.
pub fn task(language: Language, task: PuzzleTask, plies: usize) -> Text {
    Text::lines(
        [goal(language, task, plies)]
            .into_iter()
            .chain((plies == 0).then(|| rules(language, task))),
    )
}

/// With which move is wanted once `plies` have been played.
pub fn goal(language: Language, task: PuzzleTask, plies: usize) -> Text {
    let (colour, moves, wins) = (task.solver, task.moves, task.goal == Goal::Win);
    match plies {
        0 => say!(language, puzzle_task, colour, moves, wins),
        _ => say!(language, puzzle_go_on, colour, number = plies / 2 + 1, moves, wins),
    }
}

/// Nothing, if the solution is the same under both rule sets.
pub fn rules(language: Language, task: PuzzleTask) -> Text {
    task.rules.map(|rules| say!(language, puzzle_rules, rules)).unwrap_or_default()
}

/// The whole line, and its themes.
pub fn solution(language: Language, puzzle: &Puzzle) -> Text {
    let line = describe::moves(&puzzle.line, 0..usize::MAX, None);
    let themes = Text::join(puzzle.themes.iter().map(|it| it.title().say(language)), ", ");
    let themes = if themes.is_empty() { themes } else { say!(language, puzzle_themes, themes) };
    Text::lines([say!(language, puzzle_solution, line), themes])
}

pub fn verdict(language: Language, route: &Route, played: &PuzzleMove) -> Text {
    let (colour, flawless) = (!played.puzzle.task.solver, !played.puzzle.has_erred);
    match &played.verdict {
        PuzzleVerdict::Right(reply) => say!(language, puzzle_right, route, reply, colour),
        PuzzleVerdict::Solved => say!(language, puzzle_solved, route, flawless),
        PuzzleVerdict::Wrong(_) => say!(language, puzzle_wrong, route),
    }
}

pub fn new_rating(language: Language, rated: Option<RatingChange>) -> Text {
    let Some(RatingChange { before, after }) = rated else { return Text::default() };
    let change = ratings::show_change(before, after);
    say!(language, puzzle_new_rating, rating = ratings::show(after), change)
}

/// The engine's answer to the wrong move that `game` ends with. There is none if that move drew.
pub fn refutation(language: Language, game: &Game, found: Option<&Analysis>) -> Text {
    let Some(found) = found else { return say!(language, puzzle_wrong_draws) };
    let shown = found.line.iter().take(MAX_PLIES).enumerate();
    let shown = shown.take_while(|(ply, route)| *ply < MIN_PLIES || route.as_move().is_capture());
    let whole = game.clone().continued(shown.map(|(_, route)| route.squares()));
    let line = describe::moves(&whole, game.routes().len()..usize::MAX, None);
    let outlook = score::after_mistake(language, found);
    say!(language, puzzle_refutation, colour = game.position().turn(), line, outlook)
}

/// The daily puzzle's solvers and the viewer's streak, before its first move and once it is over.
pub fn daily_news(language: Language, puzzle: &PuzzleView) -> Text {
    if let Some(date) = puzzle.other_date {
        return say!(language, puzzle_other_day, date = Text::words(date.to_utc().strftime("%F")));
    }
    let shown = puzzle.daily.filter(|_| puzzle.is_over() || puzzle.plies() == 0);
    let Some(DailySolvers { solvers, flawless }) = shown else { return Text::default() };
    let streak = say!(language, puzzle_streak, days = puzzle.streak);
    let next = puzzle.is_over().then(|| {
        say!(language, zone_next_daily, when = puzzle.next_daily, has_zone = puzzle.has_zone)
    });
    let news = Text::join([say!(language, puzzle_solvers, solvers, flawless), streak], " ");
    Text::lines([news].into_iter().chain(next))
}

pub fn daily_post(post: &DailyPost) -> Text {
    let (language, DailySolvers { solvers, flawless }) = (post.language, post.tally);
    let streak =
        |(name, days): &(String, u32)| Text::quoted(name).then(Text::words(format!(" ({days})")));
    let players = Text::join(post.streaks.iter().map(streak), ", ");
    let yesterday = Some(post.solvers_yesterday).filter(|&solvers| solvers > 0);
    Text::lines([
        say!(language, puzzle_post_title, date = Text::words(post.date.to_utc().strftime("%F"))),
        task(language, post.task, 0),
        say!(language, puzzle_solvers, solvers, flawless),
        yesterday.map(|solvers| say!(language, puzzle_yesterday, solvers)).unwrap_or_default(),
        if players.is_empty() { players } else { say!(language, puzzle_streaks, players) },
    ])
}
