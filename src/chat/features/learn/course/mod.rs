//! `/learn`: lessons that are played on the board, beside whatever games are open.

mod view;

use crate::{
    chat::{
        controls::{Control, LessonControl},
        game_ui::{
            ai_game,
            exercise::{self, Waiting},
        },
        protocol::{Invocation, Message, RepliedTo},
        ui::{
            Context, Handled, Handler, HandlerError, Output,
            picker::{self, Input, Picked},
        },
    },
    learn::course::{LESSONS, LessonStep},
    model::{AiStrength, Level},
    rules::Route,
    service::{
        Error, Refusal, ai_games,
        lessons::{self, LessonMove},
        settings, transport,
    },
    store::{self, learning::Exercise},
    text::{Text, phrase, say},
    wording,
};

pub const COMMAND: Handler =
    Handler::new("learn", phrase!(about_learn), &[], |cx, _: &Invocation| resume(cx));

fn resume(cx: &mut Context) -> Handled {
    let is_new = lessons::progress(cx)?.is_new;
    let Some(current) = lessons::resume(cx)? else { return list(cx) };
    let welcome = is_new.then(|| say!(cx.language, course_welcome, count = LESSONS.len()));
    wait(cx, view::task(cx, &current, Text::default()).under(welcome.unwrap_or_default()))
}

/// `picked` is the choice in a menu.
pub fn press(cx: &mut Context, control: LessonControl, picked: &str) -> Handled {
    let begin = Some(Input::Tapped(&[]));
    match control {
        LessonControl::Tap { lesson, step, path } => {
            at(cx, &lesson, step, Some(Input::Tapped(&path)))
        }
        LessonControl::Try { lesson, step, squares } => {
            at(cx, &lesson, step, Some(Input::Typed(&squares)))
        }
        LessonControl::Hint { lesson, step } => at(cx, &lesson, step, None),
        LessonControl::OpenLesson { lesson } => at(cx, &lesson, 0, begin),
        LessonControl::LessonMenu => at(cx, picked, 0, begin),
        LessonControl::Lessons => list(cx),
        LessonControl::FirstGame => first_game(cx),
    }
}

/// Takes a move in a task, or without one gives a hint. If an old button names a task that is gone,
/// the course goes on where the player is.
fn at(cx: &mut Context, lesson: &str, step: usize, input: Option<Input>) -> Handled {
    let current = match lessons::open(cx, lesson, step) {
        Err(Error::Refused(Refusal::NoSuchLesson)) => return resume(cx),
        opened => opened?,
    };
    let Some(input) = input else { return wait(cx, view::hint(cx, &current)) };
    let picked = picker::read_jump_by_jump(current.position(), current.rules(), input);
    cx.refuses_move = matches!(picked, Picked::Illegal(_));
    let message = match (picked, input.squares()) {
        (Picked::Whole(route), _) => return play(cx, &current, &route),
        (Picked::Partly(partial), [_, ..]) => view::picking(cx, &current, partial),
        (_, &[square]) => {
            let why = wording::unmovable(cx.language, current.position(), square);
            view::task(cx, &current, Text::words("❌ ").then(why))
        }
        (Picked::Illegal(error), squares) => view::unplayable(cx, &current, squares, error),
        (Picked::Partly(_) | Picked::Nothing, _) => view::task(cx, &current, Text::default()),
    };
    wait(cx, message)
}

fn play(cx: &mut Context, current: &LessonStep, route: &Route) -> Handled {
    let played = lessons::play(cx, current.lesson.name, current.index, route.squares())?;
    let feedback = wording::lesson::feedback(cx.language, current, route, &played);
    match played {
        LessonMove::Right(next) => wait(cx, view::task(cx, &next, feedback)),
        LessonMove::Mistake(reply) => {
            wait(cx, view::mistake(cx, current, route, reply.as_ref(), feedback))
        }
        LessonMove::Passed => {
            Ok(Output::Private(view::passed(cx, current, route, feedback, &lessons::progress(cx)?)))
        }
    }
}

fn list(cx: &mut Context) -> Handled {
    Ok(Output::Private(view::contents(cx, &lessons::progress(cx)?)))
}

fn first_game(cx: &mut Context) -> Handled {
    let rules = settings::of_server(cx)?.rules;
    let strength = Some(AiStrength::Level(Level::WEAKEST));
    let location = transport::Location::here(cx, settings::of_server(cx)?.ai_threads);
    ai_game::start(cx, ai_games::AiGame { strength, rules, ..Default::default() }, location)
}

/// Shows a message that waits for a move, and has the caller's typed moves come to the lesson.
fn wait(cx: &mut Context, message: Message) -> Handled {
    exercise::note_use(cx, Exercise::Lesson)?;
    Ok(Output::Private(message))
}

/// None if the text is not meant for a lesson.
pub fn typed(
    cx: &mut Context,
    text: &str,
    replied_to: Option<&RepliedTo>,
) -> Result<Option<Output>, HandlerError> {
    let shown =
        replied_to.into_iter().flat_map(Control::all_of).find_map(|control| match control {
            Control::Lesson(
                LessonControl::Tap { lesson, step, .. } | LessonControl::Hint { lesson, step },
            ) => Some((lesson, step)),
            _ => None,
        });
    let current = match shown {
        Some((lesson, step)) => lessons::find(cx, &lesson, step)?,
        None if replied_to.and_then(exercise::shown_in) == Some(Exercise::Lesson) => {
            return Err(cx.refuse(say!(cx.language, course_no_move_wanted)));
        }
        None => lessons::current(cx)?,
    };
    let Some(current) = current else { return Ok(None) };
    let waiting = Waiting::at(Exercise::Lesson, &current.game);
    let squares =
        exercise::claim(cx, &waiting, text, replied_to, |it| view::attempt(&current, it))?;
    squares
        .map(|it| at(cx, current.lesson.name, current.index, Some(Input::Typed(&it))))
        .transpose()
}

/// The position of the caller's current task.
pub fn waiting(cx: &Context) -> store::Result<Option<Waiting>> {
    Ok(lessons::current(cx)?.map(|current| Waiting::at(Exercise::Lesson, &current.game)))
}
