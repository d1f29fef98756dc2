//! The opening explorer in words.

use super::score::in_men;
use crate::{
    engine::{Score, book::BookExit},
    model::Language,
    rules::{Colour, Game},
    service::openings::{MOST_PLIES, OpeningMove, OpeningView},
    store::records::Tally,
    text::{Text, describe, say},
};

/// Whose move it is, and whether the book has anything to say.
pub fn status(language: Language, line: &Game, view: &OpeningView) -> Text {
    let turn = say!(language, analysis_to_move, colour = line.position().turn());
    let is_out_of_book = view.moves.iter().all(|it| it.score.is_none());
    let end = if line.routes().len() >= MOST_PLIES {
        Some(say!(language, openings_no_further))
    } else {
        is_out_of_book.then(|| say!(language, openings_out_of_book))
    };
    Text::join(line.outcome().is_none().then_some(turn).into_iter().chain(end), " ")
}

/// The score of one of `mover`'s moves as White's lead, which is how every score is shown.
pub fn lead(score: Score, mover: Colour) -> String {
    in_men(if mover == Colour::White { score } else { -score })
}

/// A move's score and its results.
pub fn facts(language: Language, listed: &OpeningMove, mover: Colour) -> Text {
    let score = listed.score.map_or_else(
        || say!(language, openings_no_book_move),
        |score| Text::words(lead(score, mover)).left_to_right().strong(),
    );
    let Tally { wins: white, draws, losses: black, .. } = listed.results;
    let results =
        (listed.results.games() > 0).then(|| say!(language, openings_results, white, draws, black));
    Text::join([score].into_iter().chain(results), " · ")
}

/// Explains those of the figures that are shown.
pub fn legend(language: Language, view: &OpeningView) -> Text {
    let has_scores = view.moves.iter().any(|it| it.score.is_some());
    let has_results = view.moves.iter().any(|it| it.results.games() > 0);
    let sentences = [
        has_scores.then(|| say!(language, openings_about_scores)),
        has_results.then(|| say!(language, openings_about_results)),
    ];
    Text::join(sentences.into_iter().flatten(), " ")
}

/// A review's line on where its game left the book. It names no book move, which fair play may forbid.
pub fn exit(language: Language, game: &Game, exit: Option<BookExit>) -> Text {
    let played = |ply| describe::moves(game, ply..ply + 1, None);
    match exit {
        Some(BookExit::LeftBy(ply)) => say!(language, openings_left_by, played = played(ply)),
        Some(BookExit::EndedWith(ply)) => say!(language, openings_ended_with, played = played(ply)),
        Some(BookExit::Never) => say!(language, openings_never_left),
        None => Text::default(),
    }
}
