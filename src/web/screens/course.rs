//! The course: its list of lessons, and a lesson's tasks on the board.

use super::{Context, Note, Outcome, Page};
use crate::{
    learn::{
        course::{CourseStage, LESSONS, Lesson, LessonStep, LessonVerdict},
        diagram::written,
    },
    rules::{Colour, Square},
    service::{
        Refusal, Result,
        lessons::{self, LessonMove},
    },
    text::{Text, say},
    web::{
        action::BoardAction,
        protocol::Act,
        route::Route,
        screen::{self, Arrow, ArrowKind, Block, Board, Button, Item, RichText, Style, Tone},
    },
    wording::lesson as words,
};

fn route_to(lesson: &Lesson, step: usize) -> Route {
    Route::Lesson(lesson.name, step, Vec::new())
}

pub fn list(cx: &Context) -> Result<Page> {
    cx.check_not_guest()?;
    let (language, course) = (cx.language, lessons::progress(cx)?);
    let begun = lessons::current(cx)?.map(|task| (task.lesson, task.index));
    let next = begun.or(course.unpassed.first().map(|&lesson| (lesson, 0)));
    let mut panel = match next {
        Some((lesson, step)) => {
            let label = say!(language, web_course_go_on, is_new = course.is_new);
            let button = cx.button_to(&route_to(lesson, step), &label).styled(Style::Primary);
            vec![Block::buttons([button])]
        }
        None => vec![
            Block::text(say!(language, course_finished), Tone::Good),
            Block::buttons([new_game(cx), endgames(cx)]),
        ],
    };
    for stage in CourseStage::ALL {
        let mut items = Vec::new();
        for lesson in LESSONS.iter().filter(|lesson| lesson.stage == stage) {
            let (number, is_passed) = (lesson.index() + 1, course.has_passed(lesson));
            let first = lessons::find(cx, lesson.name, 0)?;
            items.push(Item {
                link: cx.link(&route_to(lesson, 0), &lesson.title.say(language)),
                detail: RichText(say!(language, web_lesson_state, number, is_passed)),
                is_urgent: next.is_some_and(|(next, _)| next.name == lesson.name),
                pieces: first.map(|task| screen::pieces(task.position())),
                bottom: Colour::White.into(),
            });
        }
        let (passed, count) = course.of_stage(stage);
        let heading =
            say!(language, web_stage_progress, stage = stage.title().say(language), passed, count);
        panel.extend([Block::heading(&heading), Block::List { items }]);
    }
    Ok(cx.page(&Route::Lessons, &say!(language, web_lessons), None, panel))
}

/// A task, or the lesson's end if `last_move` solves its last one.
pub fn show(cx: &mut Context, name: &str, step: usize, last_move: &[Square]) -> Result<Page> {
    let task = lessons::find(cx, name, step)?.ok_or(Refusal::NoSuchLesson)?;
    let (language, lesson) = (cx.language, task.lesson);
    let key = cx.path(&route_to(lesson, 0));
    let (route, board, mut panel) = match task.judge(last_move) {
        LessonVerdict::Solved(solved) if task.next().is_none() => {
            let game = task.game.clone().continued([solved.squares()]);
            let summary = words::feedback(language, &task, &solved, &LessonMove::Passed);
            let mut board = Board::new(key, language, &game, Colour::White);
            (board.announcement, board.cue) = (summary.to_string(), Some(screen::Cue::Right));
            let route = Route::Lesson(lesson.name, step, last_move.to_vec());
            (route, board, passed(cx, lesson, summary)?)
        }
        _ => {
            lessons::open(cx, name, step)?;
            let route = route_to(lesson, step);
            let mut board = Board::new(key, language, &task.game, Colour::White);
            board.offer_moves(task.rules(), cx.action_at(&route, BoardAction::Move));
            (route, board, waiting(cx, &task))
        }
    };
    panel.push(Block::text(words::heading(language, lesson), Tone::Quiet));
    Ok(cx.page(&route, &lesson.title.say(language), Some(board), panel))
}

/// A comparison offers its candidates, and any other task some mistakes to try out.
fn waiting(cx: &Context, task: &LessonStep) -> Vec<Block> {
    let (language, here) = (cx.language, route_to(task.lesson, task.index));
    let offer = |squares: Vec<Square>| {
        let written = written(task.position(), &squares);
        let route = Text::words(&written);
        let action = cx.action_at(&here, BoardAction::Play(vec![written]));
        if task.lesson.stage == CourseStage::Compare {
            Button::doing(action, &route).styled(Style::Primary)
        } else {
            Button::doing(action, &say!(language, course_button_try, route))
        }
    };
    let hint =
        Button::doing(cx.action_at(&here, BoardAction::Reveal), &say!(language, button_hint));
    vec![
        Block::text(task.instructions(language), Tone::Status),
        Block::buttons(task.offered().into_iter().map(offer)),
        Block::buttons([hint, all_lessons(cx)]),
    ]
}

fn passed(cx: &Context, lesson: &Lesson, summary: Text) -> Result<Vec<Block>> {
    cx.check_not_guest()?;
    let (language, course) = (cx.language, lessons::progress(cx)?);
    let next = course.after(lesson).map(|next| {
        cx.button_to(&route_to(next, 0), &say!(language, course_button_next)).styled(Style::Primary)
    });
    let is_finished = course.unpassed.is_empty();
    let farewell = if is_finished { say!(language, course_finished) } else { Text::default() };
    let is_last = lesson.index() + 1 == LESSONS.len();
    let onward = next.into_iter().chain(is_finished.then(|| new_game(cx)));
    let onward = onward.chain((is_finished || is_last).then(|| endgames(cx)));
    Ok(vec![
        Block::text(summary, Tone::Status),
        Block::text(farewell, Tone::Good),
        Block::buttons(onward.chain([all_lessons(cx)])),
    ])
}

fn all_lessons(cx: &Context) -> Button {
    cx.button_to(&Route::Lessons, &say!(cx.language, course_button_lessons))
}

fn endgames(cx: &Context) -> Button {
    cx.button_to(&Route::Endgames(None), &say!(cx.language, endgame_title))
}

fn new_game(cx: &Context) -> Button {
    cx.button_to(&Route::NewGame, &say!(cx.language, web_new_game)).styled(Style::Accept)
}

pub fn play(cx: &mut Context, name: &str, step: usize, act: &Act) -> Result<Outcome> {
    let task = lessons::open(cx, name, step)?;
    let route = act.route_in(&task.game)?;
    let played = lessons::play(cx, name, step, route.squares())?;
    let feedback = words::feedback(cx.language, &task, &route, &played);
    let (note, route) = match played {
        LessonMove::Right(next) => (Some(Note::right(feedback)), route_to(next.lesson, next.index)),
        LessonMove::Mistake(reply) => {
            (Some(Note::wrong(feedback, &route, reply.as_ref())), route_to(task.lesson, step))
        }
        LessonMove::Passed => {
            (None, Route::Lesson(task.lesson.name, step, route.squares().to_vec()))
        }
    };
    Ok(Outcome { note, ..Outcome::at(route) })
}

pub fn hint(cx: &mut Context, name: &str, step: usize) -> Result<Outcome> {
    let note = lessons::open(cx, name, step)?.solution().map(|route| Note {
        arrows: Vec::from_iter(Arrow::along(Some(&route), ArrowKind::Good)),
        ..Note::new(say!(cx.language, course_hint, route = &route), Tone::Good)
    });
    Ok(Outcome { note, ..Outcome::default() })
}
