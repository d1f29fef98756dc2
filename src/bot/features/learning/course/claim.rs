//! Which typed moves are meant for a lesson.

use super::{open_spot, play, progress, spot, view};
use crate::{
    bot::{
        Context, Halt, RepliedTo, Reply,
        exercise::{self, Exercise, Waiting},
        features::learning::Control,
    },
    learn::course::Spot,
    store::{self, damage},
    text::say,
};

/// None if the text is not meant for a lesson. `controls` are those of the message it replies to.
pub fn typed(
    cx: &mut Context,
    text: &str,
    replied_to: Option<&RepliedTo>,
    controls: &[Control],
) -> Result<Option<Reply>, Halt> {
    let shown = controls.iter().find_map(|control| match control {
        Control::Tap { lesson, step, .. } | Control::Hint { lesson, step } => Some((lesson, *step)),
        _ => None,
    });
    let spot = match shown {
        Some((lesson, step)) => spot(cx, lesson, step)?,
        None if replied_to.and_then(exercise::shown_in) == Some(Exercise::Lesson) => {
            return Err(cx.refuse(say!(cx.language, course_no_move_wanted)));
        }
        None => open_task(cx)?,
    };
    let Some(spot) = spot else { return Ok(None) };
    let squares = exercise::claim(cx, &waiting_at(&spot), text, replied_to, |squares| {
        view::attempt(&spot, squares)
    })?;
    squares.map(|squares| play(cx, &spot, &squares)).transpose()
}

/// The caller's open task.
pub fn waiting(cx: &Context) -> store::Result<Option<Waiting>> {
    Ok(open_task(cx)?.as_ref().map(waiting_at))
}

/// An unreadable course has none, so that typed moves still reach the player's games.
fn open_task(cx: &Context) -> store::Result<Option<Spot>> {
    open_spot(cx, &damage::or_default(progress(cx))?)
}

fn waiting_at(spot: &Spot) -> Waiting {
    Waiting { exercise: Exercise::Lesson, position: *spot.position(), rules: spot.rules() }
}
