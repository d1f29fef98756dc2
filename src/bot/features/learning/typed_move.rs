//! Decides whether a typed move is meant for a lesson or a puzzle, or for a game beside it.

use std::{fmt::Display, time::Duration};

pub use crate::store::learning::Exercise;
use crate::{
    bot::{
        Button, Context, Halt, RepliedTo, Style,
        control::Control,
        field,
        game::{Match, find},
        typed,
    },
    model::GameId,
    notation::{self, MoveError},
    rules::{Position, RuleSet, Square},
    store::{self, learning::Focus, records::GameRecord},
    text::say,
};

/// An exercise that has been left alone for this long takes only replies to its own messages.
const ATTENTION_SPAN: Duration = Duration::from_hours(24);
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

/// Notes that the exercise is the last thing that the caller has used in this channel.
pub fn note_use(cx: &mut Context, exercise: Exercise) -> store::Result<()> {
    let player = cx.enrol()?.id;
    let (channel, since) = (cx.request.place.channel, cx.txn.now());
    let games = running_games(cx)?.iter().filter_map(|game| last_act(cx, game)).collect();
    cx.txn.save_focus(player, Focus { channel, exercise, since, games })
}

/// Notes that the caller has turned to a game in this channel.
pub fn note_leaving(cx: &mut Context) -> store::Result<()> {
    cx.player_id().map_or(Ok(()), |player| cx.txn.drop_focus(player, cx.request.place.channel))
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
    let is_meant = if let Some(exercise) = replied_to.and_then(exercise_of) {
        exercise == waiting.exercise
    } else {
        let games = running_games(cx)?;
        !replied_to.map_or(Ok(false), |message| is_about_something_else(cx, message, &games))?
            && was_used_last(cx, waiting.exercise, &games)?
            && fits_best(cx, waiting, &squares, games, control)?
    };
    if is_meant {
        typed::check_length(cx, text)?;
    }
    Ok(is_meant.then_some(squares))
}

/// The exercise that a message belongs to, which the tags of its controls begin with.
pub fn exercise_of(message: &RepliedTo) -> Option<Exercise> {
    let has = |tag| message.controls.iter().any(|id| id.starts_with(tag));
    let tags = [("lesson", Exercise::Lesson), ("puzzle", Exercise::Puzzle)];
    // The question where a move is meant has the buttons of both an exercise and a game.
    tags.into_iter().find(|&(tag, _)| has(tag) && !names_a_game(message)).map(|(_, it)| it)
}

fn names_a_game(message: &RepliedTo) -> bool {
    message.controls.iter().any(|id| field::game_in(id).is_some())
}

/// Whether the message is a game's, or an open question of a quiz.
fn is_about_something_else(
    cx: &Context,
    message: &RepliedTo,
    games: &[GameRecord],
) -> store::Result<bool> {
    for game in games {
        if cx.txn.shown(game.id)?.is_some_and(|shown| shown.posted.message == message.message) {
            return Ok(true);
        }
    }
    Ok(names_a_game(message) || message.controls.iter().any(|id| id.starts_with("quiz_answer")))
}

/// The games that a move typed here could go to.
fn running_games(cx: &Context) -> store::Result<Vec<GameRecord>> {
    Ok(find::within_reach(cx)?.into_iter().filter(GameRecord::is_playing).collect())
}

fn last_act(cx: &Context, game: &GameRecord) -> Option<(GameId, u32)> {
    Some((game.id, game.sides[game.colour_of(cx.player_id()?)?].acted_at))
}

/// Whether the caller has neither begun a game nor acted in one since using the exercise.
fn was_used_last(cx: &Context, exercise: Exercise, games: &[GameRecord]) -> store::Result<bool> {
    let Some(player) = cx.player_id() else { return Ok(false) };
    Ok(cx.txn.focus(player, cx.request.place.channel)?.is_some_and(|focus| {
        focus.exercise == exercise
            && cx.txn.now().since(focus.since) < ATTENTION_SPAN
            && games
                .iter()
                .filter_map(|game| last_act(cx, game))
                .all(|act| focus.games.contains(&act))
    }))
}

/// Whether the squares suit the exercise better than every game that waits for the caller.
fn fits_best<C: Display>(
    cx: &Context,
    waiting: &Waiting,
    squares: &[Square],
    mut games: Vec<GameRecord>,
    control: impl FnOnce(Vec<Square>) -> C,
) -> Result<bool, Halt> {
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
