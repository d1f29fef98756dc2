//! Decides whether a typed move is meant for a lesson or a puzzle, or for a game beside it.

mod focus;

use std::fmt::Display;

pub use focus::{in_focus, note_leaving, note_use};

use super::{
    Button, Context, Halt, RepliedTo, Style,
    control::Control,
    field,
    game::{Match, find},
    typed,
};
pub use crate::store::learning::Exercise;
use crate::{
    notation::{self, MoveError},
    rules::{Position, RuleSet, Square},
    store,
    text::say,
};

const MOST_GAMES_OFFERED: usize = 10;

/// The position in which an exercise waits for a move.
pub struct Waiting {
    pub exercise: Exercise,
    pub position: Position,
    pub rules: RuleSet,
}

/// How well typed squares suit a position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Foreign,
    /// They begin with a piece of the mover's, and are no legal move.
    Attempt,
    /// They are a legal move, or pick a piece that can move.
    Legal,
}

/// The typed squares, if they are meant for the exercise. If they may be meant for a game too, it halts
/// with a question, in which `control` gives the id of the button that plays them in the exercise.
pub fn claim<C: Display>(
    cx: &Context,
    waiting: &Waiting,
    text: &str,
    replied_to: Option<&RepliedTo>,
    control: impl FnOnce(Vec<Square>) -> C,
) -> Result<Option<Vec<Square>>, Halt> {
    let squares = typed::squares(text);
    let is_meant = if let Some(exercise) = replied_to.and_then(shown_in) {
        exercise == waiting.exercise
    } else {
        !replied_to.map_or(Ok(false), |message| is_about_something_else(cx, message))?
            && in_focus(cx)? == Some(waiting.exercise)
            && fits_best(cx, waiting, &squares, control)?
    };
    if is_meant {
        typed::check_length(cx, text)?;
    }
    Ok(is_meant.then_some(squares))
}

/// The exercise that a message belongs to, which the tags of its controls begin with.
pub fn shown_in(message: &RepliedTo) -> Option<Exercise> {
    let has = |tag| message.controls.iter().any(|id| id.starts_with(tag));
    let tags = [("lesson", Exercise::Lesson), ("puzzle", Exercise::Puzzle)];
    // The question where a move is meant has the buttons of both an exercise and a game.
    tags.into_iter().find(|&(tag, _)| has(tag) && !names_a_game(message)).map(|(_, it)| it)
}

fn names_a_game(message: &RepliedTo) -> bool {
    message.controls.iter().any(|id| field::game_in(id).is_some())
}

/// Whether the message is a game's, or an open question of a quiz.
fn is_about_something_else(cx: &Context, message: &RepliedTo) -> store::Result<bool> {
    let is_question = message.controls.iter().any(|id| id.starts_with("quiz_answer"));
    Ok(is_question || find::replied_to(cx, message)?.is_some())
}

/// Whether the squares suit the exercise better than every game that waits for the caller.
fn fits_best<C: Display>(
    cx: &Context,
    waiting: &Waiting,
    squares: &[Square],
    control: impl FnOnce(Vec<Square>) -> C,
) -> Result<bool, Halt> {
    let mut games = focus::running_games(cx)?;
    games.retain(|game| game.player(game.turn()) == cx.player_id());
    let in_game = |rival: &Match| fit(rival.game.position(), rival.game.rules(), squares);
    let rivals: Vec<_> = find::listed(cx, games).collect();
    let own = fit(&waiting.position, waiting.rules, squares);
    let best_rival = rivals.iter().map(in_game).max();
    // A mistake in the exercise must not become a real move in a game.
    if own == Fit::Foreign || best_rival != Some(Fit::Legal) {
        return Ok(Some(own) > best_rival);
    }
    let (language, is_lesson) = (cx.language, waiting.exercise == Exercise::Lesson);
    let here =
        Button::new(control(squares.to_vec()), say!(language, course_button_here, is_lesson));
    let there = rivals.iter().filter(|rival| in_game(rival) == Fit::Legal).map(|rival| {
        let (game, revision) = (rival.record.id, rival.record.revision);
        let play = Control::Move { game, revision, squares: squares.to_vec(), page: 0 };
        Button::new(play, rival.label(language))
    });
    let buttons = [here.styled(Style::Primary)].into_iter().chain(there.take(MOST_GAMES_OFFERED));
    Err(cx.message(say!(language, course_where_to_play, is_lesson)).with_buttons(buttons).into())
}

fn fit(position: &Position, rules: RuleSet, squares: &[Square]) -> Fit {
    if typed::picks_a_piece(position, rules, squares)
        || !matches!(notation::resolve(position, rules, squares), Err(MoveError::Refused(_)))
    {
        Fit::Legal
    } else if squares.first().is_some_and(|&from| position.side(position.turn()).contains(from)) {
        Fit::Attempt
    } else {
        Fit::Foreign
    }
}
