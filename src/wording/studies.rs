//! Studies, homework and annotations in words. All that people wrote is quoted.

use crate::{
    model::Language,
    notation::{Annotation, Nag},
    rules::Route,
    service::{
        StudyRefusal,
        analysis::{
            BoardView, Branch, GameTags, StudyView,
            homework::{HomeworkResult, HomeworkVerdict},
        },
    },
    store::records::HomeworkState,
    text::{Text, say},
};

/// More of a move's marks would crowd the list of moves.
const MARKS_SHOWN: usize = 3;

pub fn heading(language: Language, study: &StudyView) -> Text {
    say!(language, study_heading, is_homework = study.homework.is_some())
}

pub fn name(language: Language, study: &StudyView) -> Text {
    study.name.as_ref().map_or_else(|| say!(language, study_unnamed), Text::quoted)
}

/// With its author, for anyone else.
pub fn title(language: Language, study: &StudyView) -> Text {
    let name = name(language, study);
    if study.is_own { name } else { by_author(language, study) }
}

pub fn by_author(language: Language, study: &StudyView) -> Text {
    say!(language, study_by, name = name(language, study), author = Text::quoted(&study.author))
}

/// For a list: what it is, who can read it, and when it was changed.
pub fn facts(language: Language, study: &StudyView) -> Text {
    let (is_homework, is_shared) = (study.homework.is_some(), study.is_shared);
    say!(language, study_facts, is_homework, is_shared, changed = study.changed)
}

/// What its author needs to know before they share it.
pub fn status(language: Language, study: &StudyView) -> Text {
    let homework = study.homework.map(|moves| say!(language, homework_status, moves));
    Text::lines(homework.into_iter().chain([say!(
        language,
        study_status,
        is_shared = study.is_shared
    )]))
}

/// Such as `!? +-`.
pub fn marks(marks: &[Nag]) -> String {
    let mut shown = String::new();
    for mark in marks.iter().take(MARKS_SHOWN) {
        shown.extend((!shown.is_empty() || !Nag::OF_MOVES.contains(mark)).then_some(' '));
        shown += &mark.to_string();
    }
    shown
}

pub fn branch(branch: &Branch) -> Text {
    Text::words(format!("↳ {}{}", branch.route, marks(&branch.marks))).left_to_right()
}

/// At most `room` characters of a comment.
pub fn comment(annotation: &Annotation, room: usize) -> Text {
    quote(&annotation.text(), room)
}

fn quote(comment: &str, room: usize) -> Text {
    if comment.is_empty() { Text::default() } else { Text::words("💬 ").then(cut(comment, room)) }
}

fn cut(written: &str, room: usize) -> Text {
    let mut letters = written.chars();
    let shown = Text::quoted(letters.by_ref().take(room).collect::<String>());
    shown.then(letters.next().map(|_| Text::words('…')).unwrap_or_default())
}

/// One to a line, with at most `room` characters of each name and value.
pub fn tags(tags: &GameTags, room: usize) -> impl Iterator<Item = Text> {
    tags.all.iter().map(move |(name, value)| Text::join([cut(name, room), cut(value, room)], ": "))
}

/// What is asked at the start of homework, or at a later move of it.
pub fn task(language: Language, board: &BoardView, study: &StudyView) -> Text {
    let (colour, step) = (board.main.start().turn(), board.place.ply / 2 + 1);
    match study.homework {
        Some(moves @ 2..) => say!(language, homework_task_of_several, colour, step, moves),
        _ => say!(language, homework_task, colour),
    }
}

/// Stands wherever homework can be begun.
pub fn notice(language: Language, study: &StudyView) -> Text {
    say!(language, homework_notice, author = Text::quoted(&study.author))
}

pub fn verdict(language: Language, verdict: &HomeworkVerdict, route: &Route, room: usize) -> Text {
    match verdict {
        HomeworkVerdict::Wrong(comment) => {
            Text::lines([say!(language, homework_wrong, route), quote(comment, room)])
        }
        HomeworkVerdict::Right => say!(language, homework_right, route),
        HomeworkVerdict::Solved => say!(language, homework_solved),
    }
}

/// How far a solver has to get for one of the solutions on offer.
pub fn solution(solution: &[Route]) -> Text {
    let own = solution.iter().step_by(2).map(Route::to_string).collect::<Vec<_>>();
    let shown = match &own[..] {
        [first, _, .., last] => format!("{first} … {last}"),
        few => few.join(", "),
    };
    Text::words(format!("{}: {shown}", own.len())).left_to_right()
}

pub fn tally(language: Language, results: &[HomeworkResult]) -> Text {
    let solved = results.iter().filter(|it| it.state == HomeworkState::Solved).count();
    say!(language, homework_tally, solved, tried = results.len())
}

pub fn result(language: Language, result: &HomeworkResult) -> Text {
    let state = match result.state {
        HomeworkState::Solved => "solved",
        HomeworkState::GaveUp => "gave_up",
        HomeworkState::Open => "open",
    };
    let (name, mistakes) = (Text::quoted(&result.name), result.mistakes);
    say!(language, homework_result, state, name, mistakes, at = result.at)
}

pub(super) fn refusal(language: Language, why: StudyRefusal) -> Text {
    match why {
        StudyRefusal::Gone => say!(language, study_is_gone),
        StudyRefusal::OnlyForAuthor => say!(language, study_only_for_author),
        StudyRefusal::GameIsRunning => say!(language, study_game_is_running),
        StudyRefusal::ShowsOwnGame(game) => say!(language, study_shows_own_game, game),
        StudyRefusal::Changed => say!(language, study_has_changed),
        StudyRefusal::NoMoveHere => say!(language, study_no_move_here),
        StudyRefusal::NoSolution => say!(language, homework_no_solution),
        StudyRefusal::SolutionIsFixed => say!(language, homework_is_fixed),
        StudyRefusal::HomeworkIsOpen => say!(language, homework_is_open),
        StudyRefusal::TooMany(most) => say!(language, study_too_many, most),
        StudyRefusal::TooManySolvers(most) => say!(language, homework_is_full, most),
        StudyRefusal::Full(size, plies) => say!(language, study_is_full, size, plies),
        StudyRefusal::TooDeep(most) => say!(language, study_too_deep, most),
        StudyRefusal::NameTooLong(most) => say!(language, study_name_too_long, most),
        StudyRefusal::CommentTooLong(most) => say!(language, study_comment_too_long, most),
    }
}
