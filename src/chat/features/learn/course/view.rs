//! The messages of the course.

use crate::{
    chat::{
        controls::{GameControl, LessonControl},
        protocol::{Button, Choice, Menu, Message, Style},
        ui::{
            Context,
            picker::{self, PartialMove},
            typed::{self, Objection},
        },
    },
    learn::{
        course::{CourseStage, LESSONS, Lesson, LessonStep},
        diagram::{arrow, written},
    },
    notation::MoveError,
    render::{Scene, Trace, TraceKind},
    rules::{Route, Square},
    service::lessons::CourseProgress,
    text::{Text, say},
    wording,
};

fn tap(current: &LessonStep, path: Vec<Square>) -> LessonControl {
    LessonControl::Tap { lesson: current.lesson.name.into(), step: current.index, path }
}

pub fn attempt(current: &LessonStep, squares: Vec<Square>) -> LessonControl {
    LessonControl::Try { lesson: current.lesson.name.into(), step: current.index, squares }
}

/// The task, under `news` of the last move.
pub fn task(cx: &Context, current: &LessonStep, news: Text) -> Message {
    waiting(cx, current, news, current.scene(), None)
}

pub fn hint(cx: &Context, current: &LessonStep) -> Message {
    let Some(route) = current.solution() else { return task(cx, current, Text::default()) };
    let scene =
        current.scene().with_trace(Trace::new(TraceKind::Proposed, current.position(), &route));
    waiting(cx, current, say!(cx.language, course_hint, route = &route), scene, None)
}

pub fn unplayable(
    cx: &Context,
    current: &LessonStep,
    squares: &[Square],
    error: MoveError,
) -> Message {
    let is_illegal = matches!(error, MoveError::Refused(_));
    let Objection { why, rule, .. } = typed::objection(cx.language, &current.game, squares, error);
    if !is_illegal {
        return task(cx, current, why);
    }
    let mut scene = current.scene();
    if squares.len() > 1 {
        scene = scene.with_trace(arrow(TraceKind::Wrong, current.position(), squares));
    }
    waiting(cx, current, Text::words("❌ ").then(why), scene, rule)
}

pub fn mistake(
    cx: &Context,
    current: &LessonStep,
    route: &Route,
    reply: Option<&Route>,
    why: Text,
) -> Message {
    let (before, mut scene) = (current.position(), current.scene());
    scene.traces.push(arrow(TraceKind::Mistake, before, route.squares()));
    let after = before.play(route.as_move());
    scene.traces.extend(reply.map(|reply| Trace::new(TraceKind::Proposed, &after, reply)));
    waiting(cx, current, why, scene, None)
}

pub fn picking(cx: &Context, current: &LessonStep, partial: PartialMove) -> Message {
    let prompt = partial.prompt(cx.language, current.scene(), |path| tap(current, path));
    let cancel = picker::cancel_button(cx.language, tap(current, Vec::new()));
    let message = page(cx, current, [current.instructions(cx.language), prompt.text], prompt.scene);
    message.with_buttons(prompt.buttons).with_buttons([cancel])
}

/// A comparison offers its candidates. Any other task offers the pieces, and mistakes to try out.
fn waiting(
    cx: &Context,
    current: &LessonStep,
    news: Text,
    scene: Scene,
    rule: Option<Button>,
) -> Message {
    let (language, compares) = (cx.language, current.lesson.stage == CourseStage::Compare);
    let pieces = if compares { Vec::new() } else { pieces(cx, current) };
    let offer = |squares: Vec<Square>| {
        let route = Text::words(written(current.position(), &squares));
        let label = if compares { route } else { say!(language, course_button_try, route) };
        Button::new(attempt(current, squares), label).styled(if compares {
            Style::Primary
        } else {
            Style::Plain
        })
    };
    let hint = LessonControl::Hint { lesson: current.lesson.name.into(), step: current.index };
    let tools = [Button::new(hint, say!(language, course_button_hint)), all_lessons(cx)];
    let is_first = current.index == 0 && current.lesson.name == LESSONS[0].name;
    let typing = is_first.then(|| say!(language, course_how_to_type));
    let instructions = Text::join([current.instructions(language)].into_iter().chain(typing), " ");
    page(cx, current, [news, instructions], scene)
        .with_buttons(pieces.into_iter().map(|piece| piece.styled(Style::Primary)))
        .with_buttons(current.offered().into_iter().map(offer))
        .with_buttons(rule.into_iter().chain(tools))
}

/// Where White has few pieces, each gets a button, so that the buttons do not tell which can move.
fn pieces(cx: &Context, current: &LessonStep) -> Vec<Button> {
    let (position, control) = (current.position(), |path| tap(current, path));
    let own = picker::as_drawn(&current.scene(), position.side(position.turn()));
    if own.len() > cx.capabilities().buttons_per_row {
        return picker::piece_buttons(cx.language, position, current.rules(), control);
    }
    let button = |square| Button::new(control(vec![square]), picker::piece_label(position, square));
    own.into_iter().map(button).collect()
}

/// What the lesson has taught, and the way on: at the end of the course, into a game or the endgames.
pub fn passed(
    cx: &Context,
    current: &LessonStep,
    route: &Route,
    praise: Text,
    course: &CourseProgress,
) -> Message {
    let (language, before) = (cx.language, current.position());
    let played = Trace::new(TraceKind::Played, before, route);
    let scene = Scene::new(before.play(route.as_move())).with_trace(played);
    let (is_finished, is_last) =
        (course.unpassed.is_empty(), current.lesson.index() + 1 == LESSONS.len());
    let next = course.after(current.lesson).map(|lesson| {
        let control = LessonControl::OpenLesson { lesson: lesson.name.into() };
        Button::new(control, say!(language, course_button_next)).styled(Style::Primary)
    });
    let onward = (is_finished || is_last).then(|| [first_game(cx), endgames(cx)]);
    let farewell = if is_finished { say!(language, course_finished) } else { Text::default() };
    page(cx, current, [praise, farewell], scene)
        .with_buttons(next.into_iter().chain(onward.into_iter().flatten()).chain([all_lessons(cx)]))
}

/// The three stages with the player's progress, and a menu of every lesson.
pub fn contents(cx: &Context, course: &CourseProgress) -> Message {
    let language = cx.language;
    let choice = |lesson: &Lesson| {
        let tick = if course.has_passed(lesson) { " ✓" } else { "" };
        Choice { label: format!("{}{tick}", lesson.title.say(language)), value: lesson.name.into() }
    };
    let menu = Menu {
        id: LessonControl::LessonMenu.to_string(),
        prompt: say!(language, course_menu).to_string(),
        choices: LESSONS.iter().map(choice).collect(),
        several: false,
    };
    let game = course.unpassed.is_empty().then(|| first_game(cx));
    let message = cx.message(wording::lesson::contents(language, course)).with_menu(menu);
    message.with_buttons(game.into_iter().chain([endgames(cx)]))
}

fn page(cx: &Context, current: &LessonStep, paragraphs: [Text; 2], scene: Scene) -> Message {
    let heading = wording::lesson::heading(cx.language, current.lesson);
    cx.message(Text::join(paragraphs, "\n\n")).under(heading).with_picture(cx.picture(scene))
}

fn all_lessons(cx: &Context) -> Button {
    Button::new(LessonControl::Lessons, say!(cx.language, course_button_lessons))
}

fn endgames(cx: &Context) -> Button {
    Button::new(GameControl::Run { command: "endgames".into() }, say!(cx.language, endgame_title))
}

fn first_game(cx: &Context) -> Button {
    Button::new(LessonControl::FirstGame, say!(cx.language, course_button_game))
        .styled(Style::Accept)
}
