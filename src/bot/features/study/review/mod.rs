//! `/review`: where a game turned, and why.

mod summary;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::summary::Summary;
use super::board::{self, Board};
use crate::{
    bot::{
        controls::{Mode, ReviewControl},
        game_ui::find::{self, Purpose},
        protocol::{Invocation, Message, Step},
        ui::{Context, Halt, Handled, Handler, Output, picture},
    },
    engine::Engine,
    learn::review::Reviewer,
    model::{GameId, Language},
    service::{fair_play, games},
    text::{Text, phrase, say},
    wording,
};

pub const COMMAND: Handler = Handler::new("review", phrase!(about_review), &[find::GAME], run);

/// Each showing of progress is a call to the platform, which the review waits for.
const PROGRESS_STAGES: usize = 4;

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let played = find::for_command(cx, invocation, Purpose::Review, "")?;
    start(cx, check_over(cx, Board::of_game(cx, played, Mode::Plain)?)?)
}

pub fn press(cx: &mut Context, control: ReviewControl) -> Handled {
    match control {
        ReviewControl::Start { game } => start(cx, finished(cx, game)?),
        ReviewControl::StartLine { at } => {
            let board = check_over(cx, Board::load(cx, at)?)?;
            if board.at.variation.is_none() {
                return start(cx, board);
            }
            start(cx, Board::of_import(cx, board::import(&board.own_pdn()))?)
        }
    }
}

fn finished(cx: &Context, id: GameId) -> Result<Board, Halt> {
    check_over(cx, Board::of_game(cx, games::view(cx, id)?, Mode::Plain)?)
}

fn check_over(cx: &Context, board: Board) -> Result<Board, Halt> {
    if board.is_running() {
        return Err(cx.refuse(say!(cx.language, review_not_over)));
    }
    Ok(board)
}

/// A review is kept with its board, so asking again costs no engine time.
fn start(cx: &mut Context, board: Board) -> Handled {
    let (language, theme) = (cx.language, picture::theme(cx.preferences().board));
    if board.main.routes().len() < 2 {
        return Err(cx.refuse(say!(language, review_too_short)));
    }
    let aided = wording::aided_games(language, &fair_play::admit_whole_game(cx, &board.main)?);
    let own = board.played.as_ref().and_then(|played| played.own_side);
    if let Some(review) = &board.review {
        let summary = Summary { language, board: &board, review, own }.message(theme);
        return Ok(Output::Aside(summary.under(aided)));
    }
    let player = cx.enrol()?.id;
    let (mut reviewer, mut shown) = (Reviewer::new(board.main.clone()), None);
    cx.work_at_length(move |engine: &mut Engine, _: Duration| {
        if let Some(review) = reviewer.step(engine) {
            let summary = Summary { language, board: &board, review: &review, own }.message(theme);
            let (board, summary) = (board.clone(), summary.under(aided.clone()));
            return Step::Save(Box::new(move |txn| {
                board.amended(txn, player, |board| board.set_review(review.clone()))?;
                Ok(summary.clone())
            }));
        }
        let stage = reviewer.progress() * PROGRESS_STAGES / 100;
        let is_new = shown.replace(stage) != Some(stage);
        Step::More(is_new.then(|| progress(language, stage).under(aided.clone())))
    })
}

fn progress(language: Language, stage: usize) -> Message {
    let bar = Text::words("▰▰".repeat(stage) + &"▱▱".repeat(PROGRESS_STAGES - stage));
    let percent = 100 * stage / PROGRESS_STAGES;
    Message::new(language, say!(language, review_progress, bar, percent))
}
