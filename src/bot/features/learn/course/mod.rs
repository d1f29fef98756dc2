//! `/learn`: lessons that are played on the board, beside whatever games are open.

mod view;

use super::exercise;
use crate::{
    bot::{
        controls::{Control, LessonControl},
        features::learn::{exercise::Waiting, in_force::rules_here},
        game_ui::ai_game::{self, AiGame},
        protocol::{Invocation, Message, RepliedTo},
        ui::{
            Context, Halt, Handled, Handler, Output,
            picker::{self, Picked},
        },
    },
    learn::course::{LESSONS, Lesson, Spot, Verdict},
    model::Level,
    rules::{Colour, Route, Square},
    store::{
        self, damage,
        learning::{CourseRecord, Exercise},
    },
    text::{Text, phrase, say},
};

pub const COMMAND: Handler =
    Handler::new("learn", phrase!(about_learn), &[], |cx, _: &Invocation| resume(cx));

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

/// `picked` is the choice in a menu.
pub fn press(cx: &mut Context, control: LessonControl, picked: &str) -> Handled {
    match control {
        LessonControl::Tap { lesson, step, path } => {
            at(cx, &lesson, step, |cx, spot| tap(cx, spot, &path))
        }
        LessonControl::Try { lesson, step, squares } => {
            at(cx, &lesson, step, |cx, spot| play(cx, spot, &squares))
        }
        LessonControl::Hint { lesson, step } => at(cx, &lesson, step, hint),
        LessonControl::OpenLesson { lesson } => at(cx, &lesson, 0, show),
        LessonControl::LessonMenu => at(cx, picked, 0, show),
        LessonControl::Lessons => list(cx),
        LessonControl::FirstGame => first_game(cx),
    }
}

/// Acts on the task that a control names. Any task can be taken up at any time, so an old button
/// still works; if its lesson is gone, the course goes on where the player is.
fn at(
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

fn show(cx: &mut Context, spot: &Spot) -> Handled {
    wait_at(cx, spot, view::task(cx, spot, Text::default()))
}

fn hint(cx: &mut Context, spot: &Spot) -> Handled {
    wait_at(cx, spot, view::hint(cx, spot))
}

fn tap(cx: &mut Context, spot: &Spot, path: &[Square]) -> Handled {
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

fn play(cx: &mut Context, spot: &Spot, squares: &[Square]) -> Handled {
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
    Ok(Output::Private(view::passed(cx, spot, route, &course)))
}

fn list(cx: &mut Context) -> Handled {
    Ok(Output::Private(view::contents(cx, &progress(cx)?)))
}

fn first_game(cx: &mut Context) -> Handled {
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
    Ok(Output::Private(message))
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

/// None if the text is not meant for a lesson.
pub fn typed(
    cx: &mut Context,
    text: &str,
    replied_to: Option<&RepliedTo>,
) -> Result<Option<Output>, Halt> {
    let shown =
        replied_to.into_iter().flat_map(Control::all_of).find_map(|control| match control {
            Control::Lesson(
                LessonControl::Tap { lesson, step, .. } | LessonControl::Hint { lesson, step },
            ) => Some((lesson, step)),
            _ => None,
        });
    let spot = match shown {
        Some((lesson, step)) => spot(cx, &lesson, step)?,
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
