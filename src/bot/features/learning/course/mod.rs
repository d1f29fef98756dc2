//! `/learn`: lessons that are played on the board, beside whatever games are open.

mod claim;
mod view;

pub use claim::{typed, waiting};

use super::rules_here;
use crate::{
    bot::{
        Command, Context, Handled, Invocation, Message,
        exercise::{self, Exercise},
        features::ai_game::{self, AiGame},
        picker::{self, Picked},
    },
    learn::course::{LESSONS, Lesson, Spot, Verdict},
    model::Level,
    rules::{Colour, Route, Square},
    store::{self, learning::CourseRecord},
    text::{Text, phrase, say},
};

pub const COMMAND: Command =
    Command::new("learn", phrase!(about_learn), &[], |cx, _: &Invocation| resume(cx));

fn resume(cx: &mut Context) -> Handled {
    let course = progress(cx)?;
    let next = LESSONS.iter().find(|lesson| !course.has_passed(lesson.name));
    let (open, rules) = (open_spot(cx, &course)?, rules_here(cx)?);
    let Some(spot) = open.or_else(|| Spot::new(next?, 0, rules)) else { return list(cx) };
    let welcome = (course == CourseRecord::default())
        .then(|| say!(cx.language, course_welcome, count = LESSONS.len()));
    let message = view::task(cx, &spot, Text::default());
    wait_at(cx, &spot, message.under(welcome.unwrap_or_default()))
}

/// Acts on the task that a control names. Any task can be taken up at any time, so an old button
/// still works; if its lesson is gone, the course goes on where the player is.
pub fn at(
    cx: &mut Context,
    lesson: &str,
    step: usize,
    act: impl FnOnce(&mut Context, &Spot) -> Handled,
) -> Handled {
    match spot(cx, lesson, step)? {
        Some(spot) => act(cx, &spot),
        None => resume(cx),
    }
}

pub fn show(cx: &mut Context, spot: &Spot) -> Handled {
    wait_at(cx, spot, view::task(cx, spot, Text::default()))
}

pub fn hint(cx: &mut Context, spot: &Spot) -> Handled {
    wait_at(cx, spot, view::hint(cx, spot))
}

pub fn tap(cx: &mut Context, spot: &Spot, path: &[Square]) -> Handled {
    match picker::advance(cx.language, spot.scene(), spot.rules(), path, |path| {
        view::tap(spot, path)
    }) {
        Picked::Partly(prompt) if !path.is_empty() => {
            wait_at(cx, spot, view::picking(cx, spot, *prompt))
        }
        Picked::Whole(route) => play(cx, spot, route.squares()),
        Picked::Nothing if let &[square] = path => {
            wait_at(cx, spot, view::unpickable(cx, spot, square))
        }
        Picked::Partly(_) | Picked::Nothing => show(cx, spot),
    }
}

pub fn play(cx: &mut Context, spot: &Spot, squares: &[Square]) -> Handled {
    if squares.len() == 1 {
        return tap(cx, spot, squares);
    }
    let message = match spot.judge(squares) {
        Verdict::Solved(route) => return solve(cx, spot, &route),
        Verdict::Astray { route, punishment } => {
            view::astray(cx, spot, &route, punishment.as_ref())
        }
        Verdict::Unplayable(error) => view::unplayable(cx, spot, squares, error),
    };
    wait_at(cx, spot, message)
}

fn solve(cx: &mut Context, spot: &Spot, route: &Route) -> Handled {
    if let Some(next) = spot.next()
        && let Some(reply) = next.game.routes().last()
    {
        let news = say!(cx.language, course_reply, route, reply);
        return wait_at(cx, &next, view::task(cx, &next, news));
    }
    let mut course = progress(cx)?;
    course.open = None;
    if !course.has_passed(spot.lesson.name) {
        course.passed.push(spot.lesson.name.into());
    }
    save(cx, &course)?;
    Ok(cx.privately(view::passed(cx, spot, route, &course)))
}

pub fn list(cx: &mut Context) -> Handled {
    Ok(cx.privately(view::contents(cx, &progress(cx)?)))
}

pub fn first_game(cx: &mut Context) -> Handled {
    let rules = rules_here(cx)?;
    ai_game::start(
        cx,
        AiGame { level: Level::WEAKEST, colour: Colour::White, rules, position: None },
    )
}

/// Shows a message that waits for the caller's move in this task, and remembers that it does.
fn wait_at(cx: &mut Context, spot: &Spot, message: Message) -> Handled {
    let open = Some((spot.lesson.name.into(), spot.step));
    save(cx, &CourseRecord { open, ..progress(cx)? })?;
    exercise::note_use(cx, Exercise::Lesson)?;
    Ok(cx.privately(message))
}

fn spot(cx: &Context, lesson: &str, step: usize) -> store::Result<Option<Spot>> {
    let rules = rules_here(cx)?;
    Ok(Lesson::named(lesson).and_then(|lesson| Spot::new(lesson, step, rules)))
}

fn open_spot(cx: &Context, course: &CourseRecord) -> store::Result<Option<Spot>> {
    course.open.as_ref().map_or(Ok(None), |(lesson, step)| spot(cx, lesson, *step))
}

fn progress(cx: &Context) -> store::Result<CourseRecord> {
    cx.player_id().map_or(Ok(CourseRecord::default()), |player| cx.txn.course(player))
}

fn save(cx: &mut Context, course: &CourseRecord) -> store::Result<()> {
    let player = cx.enrol()?.id;
    cx.txn.save_course(player, course)
}
