//! `/review`: where a finished game turned.

mod moment;
mod summary;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::summary::Summary;
use crate::{
    bot::{
        controls::ReviewControl,
        game::Match,
        game_ui::{
            fair_play,
            find::{self, Purpose},
        },
        protocol::{Invocation, Message, Step},
        ui::{Context, Halt, Handled, Handler, Output, picture},
    },
    engine::Engine,
    learn::review::Reviewer,
    model::{GameId, Language},
    text::{Text, phrase, say},
};

pub const COMMAND: Handler = Handler::new("review", phrase!(about_review), &[find::GAME], run);

/// Each showing of progress is a call to the platform, which the review waits for.
const PROGRESS_STAGES: usize = 4;

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let finished = check_over(cx, find::for_command(cx, invocation, Purpose::Review, "")?)?;
    start(cx, finished)
}

pub fn press(cx: &mut Context, control: ReviewControl) -> Handled {
    match control {
        ReviewControl::Start { game } => start(cx, finished(cx, game)?),
        ReviewControl::Look { game, index, moments } => {
            Ok(Output::Private(moment::show(cx, &finished(cx, game)?, index, &moments)?))
        }
        ReviewControl::Open { game, index, moments } => {
            Ok(Output::Aside(moment::show(cx, &finished(cx, game)?, index, &moments)?))
        }
        ReviewControl::Retry { game, ply } => moment::retry(cx, &finished(cx, game)?, ply),
    }
}

fn finished(cx: &Context, id: GameId) -> Result<Match, Halt> {
    check_over(cx, find::by_id(cx, id)?)
}

fn check_over(cx: &Context, found: Match) -> Result<Match, Halt> {
    if found.record.end().is_none() {
        return Err(cx.refuse(say!(cx.language, review_not_over)));
    }
    Ok(found)
}

fn start(cx: &mut Context, finished: Match) -> Handled {
    let language = cx.language;
    if !finished.can_be_reviewed() {
        return Err(cx.refuse(say!(language, review_too_short)));
    }
    fair_play::check_whole_game(cx, &finished.game)?;
    let theme = picture::theme(cx.preferences().board);
    let (mut reviewer, mut shown) = (Reviewer::new(finished.game.clone()), None);
    cx.work_at_length(move |engine: &mut Engine, _: Duration| {
        if let Some(review) = reviewer.step(engine) {
            return Step::Done(Summary { language, of: &finished, review: &review }.message(theme));
        }
        let stage = reviewer.progress() * PROGRESS_STAGES / 100;
        Step::More((shown.replace(stage) != Some(stage)).then(|| progress(language, stage)))
    })
}

fn progress(language: Language, stage: usize) -> Message {
    let bar = Text::words("▰▰".repeat(stage) + &"▱▱".repeat(PROGRESS_STAGES - stage));
    let percent = 100 * stage / PROGRESS_STAGES;
    Message::new(language, say!(language, review_progress, bar, percent))
}
