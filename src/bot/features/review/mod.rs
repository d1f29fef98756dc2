//! `/review`: where a finished game turned.

mod control;
mod moment;
mod summary;
#[cfg(test)]
mod tests;

use std::time::Duration;

use self::{control::Control, summary::Summary};
use crate::{
    bot::{
        Audience, Button, Command, Context, Halt, Handled, Invocation, Message, Reply, Step,
        game::{
            Match, fair_play,
            find::{self, Purpose},
        },
        picture,
    },
    engine::Engine,
    learn::review::Reviewer,
    model::{GameId, Language},
    text::{Text, phrase, say},
};

pub static COMMANDS: &[Command] =
    &[Command::new("review", phrase!(about_review), &[find::GAME], run)];

const FEWEST_PLIES: usize = 2;
/// Each showing of progress is a call to the platform, which the review waits for.
const PROGRESS_STAGES: usize = 4;

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let finished = check_over(cx, find::for_command(cx, invocation, Purpose::Review, "")?)?;
    start(cx, finished)
}

/// None if the control is not a review's.
pub fn press(cx: &mut Context, id: &str) -> Option<Handled> {
    Control::read(id).map(|control| match control {
        Control::Start { game } => start(cx, finished(cx, game)?),
        Control::Look { game, index, moments } => {
            Ok(cx.privately(moment::show(cx, &finished(cx, game)?, index, &moments)?))
        }
        Control::Open { game, index, moments } => Ok(Reply::Post(
            Audience::Caller,
            moment::show(cx, &finished(cx, game)?, index, &moments)?,
        )),
        Control::Retry { game, ply } => moment::retry(cx, &finished(cx, game)?, ply),
    })
}

/// The button under a result, unless the game is too short to review.
pub fn button(language: Language, finished: &Match) -> Option<Button> {
    let start = Control::Start { game: finished.record.id };
    (finished.plies() >= FEWEST_PLIES).then(|| Button::new(start, say!(language, review_button)))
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
    if finished.plies() < FEWEST_PLIES {
        return Err(cx.refuse(say!(language, review_too_short)));
    }
    fair_play::check_not_from_rated_game(cx, finished.game.position())?;
    let theme = picture::theme(cx.preferences().board);
    let (mut reviewer, mut shown) = (Reviewer::new(finished.game.clone()), None);
    cx.work_on(move |engine: &mut Engine, _: Duration| {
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
