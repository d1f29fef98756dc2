//! The solution as an animation.

use std::time::Duration;

use skillratings::Outcomes;

use super::{attempt::PuzzleAttempt, view};
use crate::{
    bot::{
        protocol::{Attachment, Message, Step},
        ui::{Context, Handled, Output, picture},
    },
    engine::Engine,
    render::{Animation, GifOptions},
    service::quota,
    text::{Text, say},
    wording,
};

/// How long the drawing holds a thread of the engine at a time.
const DRAWING_STEP: Duration = Duration::from_millis(20);

/// To see it before the end is to give up.
pub fn solution(cx: &mut Context, mut attempt: PuzzleAttempt) -> Handled {
    let (language, puzzle) = (cx.language, attempt.puzzle);
    let rated = attempt.rate(cx, Outcomes::LOSS);
    attempt.progress.is_over = true;
    attempt.save(cx)?;
    let text = Text::lines([view::solution(language, puzzle), rated]);
    if let Some(lack) =
        quota::check_engine_time(cx).err().map(|why| wording::refusal(cx.language, &why))
    {
        let message = cx.message(Text::lines([text, lack]));
        return Ok(Output::Private(message.with_buttons(attempt.buttons(cx))));
    }
    let message = cx.message(text).with_buttons(attempt.onward_buttons(cx));
    let theme = picture::theme(cx.preferences().board);
    let description = say!(language, alt_animation, plies = puzzle.line.routes().len());
    let max_bytes = cx.capabilities().attachment_size;
    let options = GifOptions { bottom: puzzle.solver(), theme, caption: None, max_bytes };
    let mut animation = Animation::new(puzzle.line.clone(), options);
    cx.work_on(move |_: &mut Engine, _: Duration| {
        let Some(drawn) = animation.step(DRAWING_STEP).transpose() else { return Step::More(None) };
        let drawn = drawn.inspect_err(|error| tracing::error!(%error, "could not draw a solution"));
        let attachment = drawn.ok().map(|bytes| Attachment {
            name: "dama-puzzle.gif".into(),
            bytes,
            description: Some(description.to_string()),
        });
        Step::Done(Message { attachment, ..message.clone() })
    })
}
