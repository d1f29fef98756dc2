//! What a review has found, and what is said to a player who practises their mistakes.

use super::{
    analysis::{line, name},
    score,
};
use crate::{
    learn::{
        puzzles::Motif,
        review::{FlaggedMove, Grade},
    },
    model::Language,
    rules::{Colour, Game, Route},
    service::analysis::{BoardView, Explanation, PracticeVerdict, ReviewView},
    text::{Text, describe, say},
};

const THEMES_NAMED: usize = 2;

/// A side's accuracy, and a line for each of its worst moves.
pub fn side(language: Language, review: &ReviewView, colour: Colour) -> Text {
    let (board, game) = (&review.board, &review.board.main);
    let accuracy =
        review.accuracy[colour as usize].map(|percent| say!(language, review_accuracy, percent));
    let slide = review.slides[colour as usize].as_ref().map(|plies| {
        let [from, to] = [plies.start, plies.end - 1].map(|ply| describe::move_number(game, ply));
        say!(language, review_slide, from, to)
    });
    let entry = |flagged: &FlaggedMove| {
        let [before, after] = [flagged.ply, flagged.ply + 1].map(|ply| {
            let for_white = review.advantages.get(ply).copied().unwrap_or_default();
            score::in_a_word(language, if colour == Colour::White { for_white } else { -for_white })
        });
        let (played, grade) = (signed(game, flagged), grade(language, flagged));
        let entry = if before == after {
            say!(language, review_entry, played, grade)
        } else {
            say!(language, review_turning_entry, played, grade, before, after)
        };
        Text::join([entry].into_iter().chain(combinations(language, flagged).take(1)), "; ")
    };
    let worst = review.worst(colour);
    let count = board.flagged.iter().filter(|it| it.colour == colour).count() - worst.len();
    let others = (count > 0).then(|| say!(language, review_others, count));
    let entries = worst.into_iter().map(entry);
    let findings: Vec<_> = slide.into_iter().chain(entries).chain(others).collect();
    let faultless = findings.is_empty().then(|| say!(language, review_faultless));
    let player = say!(language, review_side, player = name(language, board, colour), colour);
    let heading = Text::join([player].into_iter().chain(accuracy).chain(faultless), " · ");
    Text::lines([heading].into_iter().chain(findings))
}

/// A flagged move with the line that punishes it, and the better line.
pub fn explanation(
    language: Language,
    board: &BoardView,
    flagged: &FlaggedMove,
    lines: &Explanation,
) -> Text {
    let (who, played) = (name(language, board, flagged.colour), signed(&board.main, flagged));
    let verdict = [grade(language, flagged)].into_iter().chain(combinations(language, flagged));
    let answer =
        line(&board.main.at_ply(flagged.ply + 1), lines.played.get(1..).unwrap_or_default());
    Text::lines([
        say!(language, review_moment, player = who, played, verdict = Text::join(verdict, "; ")),
        if answer.is_empty() { answer } else { say!(language, review_punishment, line = answer) },
        say!(language, review_better_line, line = line(&board.game(), &lines.better)),
    ])
}

pub fn practice_task(language: Language, board: &BoardView, flagged: &FlaggedMove) -> Text {
    let number = board.to_practise(flagged).filter(|it| it.ply <= flagged.ply).count();
    let (count, played) = (board.to_practise(flagged).count(), signed(&board.main, flagged));
    say!(language, practice_task, number, count, played, colour = flagged.colour)
}

/// `routes` follow `game` and begin with the move that is judged. Without a verdict they are the solution.
pub fn practice_feedback(
    language: Language,
    game: &Game,
    verdict: Option<PracticeVerdict>,
    routes: &[Route],
) -> Text {
    let line = line(game, routes);
    match verdict {
        Some(PracticeVerdict::Best) => say!(language, practice_best, line),
        Some(PracticeVerdict::AsGood) => say!(language, practice_as_good, line),
        Some(PracticeVerdict::Worse) => say!(language, practice_worse, line),
        Some(PracticeVerdict::AsInTheGame) => say!(language, practice_as_in_the_game, line),
        None => say!(language, review_better_line, line),
    }
}

/// A flagged move with its number and its sign.
pub fn signed(game: &Game, flagged: &FlaggedMove) -> Text {
    let played = describe::moves(game, flagged.ply..flagged.ply + 1, None);
    Text::join([played, Text::words(flagged.grade.map_or("", sign))], " ").left_to_right()
}

pub fn sign(grade: Grade) -> &'static str {
    match grade {
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
    }
}

/// A bar with so many of its stages done.
pub fn progress(language: Language, done: usize, stages: usize) -> Text {
    let bar = Text::words("▰▰".repeat(done) + &"▱▱".repeat(stages - done));
    say!(language, review_progress, bar, percent = 100 * done / stages)
}

fn grade(language: Language, flagged: &FlaggedMove) -> Text {
    match flagged.grade {
        None => say!(language, review_slip),
        Some(Grade::Inaccuracy) => say!(language, review_inaccuracy),
        Some(Grade::Mistake) => say!(language, review_mistake),
        Some(Grade::Blunder) => say!(language, review_blunder),
    }
}

/// The combinations that a move missed and allowed. A missed one comes first, unless it is only a quiet move.
fn combinations(language: Language, flagged: &FlaggedMove) -> impl Iterator<Item = Text> {
    let named = |themes: &Vec<Motif>| {
        Text::join(themes.iter().take(THEMES_NAMED).map(|it| it.title().say(language)), ", ")
    };
    let missed =
        flagged.missed.as_ref().map(|it| say!(language, review_missed, themes = named(it)));
    let allowed =
        flagged.allowed.as_ref().map(|it| say!(language, review_allowed, themes = named(it)));
    let is_subtle = flagged.missed.as_deref() == Some(&[Motif::QuietMove]);
    if is_subtle { [allowed, missed] } else { [missed, allowed] }.into_iter().flatten()
}
