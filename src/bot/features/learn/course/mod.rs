//! `/learn`: lessons that are played on the board, beside whatever games are open.

mod view;

use crate::{
    bot::{
        controls::{Control, LessonControl},
        features::learn::in_force::rules_here,
        game_ui::{
            ai_game,
            exercise::{self, Waiting},
        },
        protocol::{Invocation, Message, RepliedTo},
        ui::{
            Context, Halt, Handled, Handler, Output,
            picker::{self, Picked},
        },
    },
    learn::course::{LESSONS, Lesson, LessonStep, Verdict},
    model::{AiStrength, Level},
    rules::{Route, Square},
    service::{ai_games, settings, transport},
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
    let (open, rules) = (open_step(cx, &course)?, rules_here(cx)?);
    let Some(current) = open.or_else(|| LessonStep::new(next?, 0, rules)) else { return list(cx) };
    let welcome = (course == CourseRecord::default())
        .then(|| say!(cx.language, course_welcome, count = LESSONS.len()));
    let message = view::task(cx, &current, Text::default());
    wait_at(cx, &current, message.under(welcome.unwrap_or_default()))
}

/// `picked` is the choice in a menu.
pub fn press(cx: &mut Context, control: LessonControl, picked: &str) -> Handled {
    match control {
        LessonControl::Tap { lesson, step, path } => {
            at(cx, &lesson, step, |cx, current| tap(cx, current, &path))
        }
        LessonControl::Try { lesson, step, squares } => {
            at(cx, &lesson, step, |cx, current| play(cx, current, &squares))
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
    act: impl FnOnce(&mut Context, &LessonStep) -> Handled,
) -> Handled {
    match find_step(cx, lesson, step)? {
        Some(current) => act(cx, &current),
        None => resume(cx),
    }
}

fn show(cx: &mut Context, current: &LessonStep) -> Handled {
    wait_at(cx, current, view::task(cx, current, Text::default()))
}

fn hint(cx: &mut Context, current: &LessonStep) -> Handled {
    wait_at(cx, current, view::hint(cx, current))
}

fn tap(cx: &mut Context, current: &LessonStep, path: &[Square]) -> Handled {
    match picker::advance_jump_by_jump(
        cx.language,
        current.scene(),
        current.rules(),
        path,
        |path| view::tap(current, path),
    ) {
        Picked::Partly(prompt) if !path.is_empty() => {
            wait_at(cx, current, view::picking(cx, current, *prompt))
        }
        Picked::Whole(route) => play(cx, current, route.squares()),
        Picked::Nothing if let &[square] = path => {
            wait_at(cx, current, view::unpickable(cx, current, square))
        }
        Picked::Partly(_) | Picked::Nothing => show(cx, current),
    }
}

fn play(cx: &mut Context, current: &LessonStep, squares: &[Square]) -> Handled {
    if squares.len() == 1 {
        return tap(cx, current, squares);
    }
    let message = match current.judge(squares) {
        Verdict::Solved(route) => return solve(cx, current, &route),
        Verdict::Mistake { route, punishment } => {
            view::mistake(cx, current, &route, punishment.as_ref())
        }
        Verdict::Unplayable(error) => view::unplayable(cx, current, squares, error),
    };
    wait_at(cx, current, message)
}

fn solve(cx: &mut Context, current: &LessonStep, route: &Route) -> Handled {
    if let Some(next) = current.next()
        && let Some(reply) = next.game.routes().last()
    {
        let news = say!(cx.language, course_reply, route, reply);
        return wait_at(cx, &next, view::task(cx, &next, news));
    }
    let mut course = progress(cx)?;
    course.open = None;
    if !course.has_passed(current.lesson.name) {
        course.passed.push(current.lesson.name.into());
    }
    save(cx, &course)?;
    Ok(Output::Private(view::passed(cx, current, route, &course)))
}

fn list(cx: &mut Context) -> Handled {
    Ok(Output::Private(view::contents(cx, &progress(cx)?)))
}

fn first_game(cx: &mut Context) -> Handled {
    let rules = rules_here(cx)?;
    let strength = Some(AiStrength::Level(Level::WEAKEST));
    let location = transport::Location::here(cx, settings::of_server(cx)?.ai_threads);
    ai_game::start(cx, ai_games::AiGame { strength, rules, ..Default::default() }, location)
}

/// Shows a message that waits for the caller's move in this task, and remembers that it does.
fn wait_at(cx: &mut Context, current: &LessonStep, message: Message) -> Handled {
    let open = Some((current.lesson.name.into(), current.index));
    save(cx, &CourseRecord { open, ..progress(cx)? })?;
    exercise::note_use(cx, Exercise::Lesson)?;
    Ok(Output::Private(message))
}

fn find_step(cx: &Context, lesson: &str, step: usize) -> store::Result<Option<LessonStep>> {
    let rules = rules_here(cx)?;
    Ok(Lesson::named(lesson).and_then(|lesson| LessonStep::new(lesson, step, rules)))
}

fn open_step(cx: &Context, course: &CourseRecord) -> store::Result<Option<LessonStep>> {
    course.open.as_ref().map_or(Ok(None), |(lesson, step)| find_step(cx, lesson, *step))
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
    let current = match shown {
        Some((lesson, step)) => find_step(cx, &lesson, step)?,
        None if replied_to.and_then(exercise::shown_in) == Some(Exercise::Lesson) => {
            return Err(cx.refuse(say!(cx.language, course_no_move_wanted)));
        }
        None => open_task(cx)?,
    };
    let Some(current) = current else { return Ok(None) };
    let squares = exercise::claim(cx, &waiting_at(&current), text, replied_to, |squares| {
        view::attempt(&current, squares)
    })?;
    squares.map(|squares| play(cx, &current, &squares)).transpose()
}

/// The caller's open task.
pub fn waiting(cx: &Context) -> store::Result<Option<Waiting>> {
    Ok(open_task(cx)?.as_ref().map(waiting_at))
}

/// An unreadable course has none, so that typed moves still reach the player's games.
fn open_task(cx: &Context) -> store::Result<Option<LessonStep>> {
    open_step(cx, &damage::or_default(progress(cx))?)
}

fn waiting_at(current: &LessonStep) -> Waiting {
    Waiting { exercise: Exercise::Lesson, position: *current.position(), rules: current.rules() }
}
