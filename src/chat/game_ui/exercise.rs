//! Whether a typed move is meant for a lesson, an endgame, a puzzle or an analysis board, or for a
//! game beside it.

use std::{fmt::Display, time::Duration};

use super::find;
use crate::{
    chat::{
        controls::{Control, Cursor, Field, GameControl},
        protocol::{Button, RepliedTo, Style},
        ui::{
            Context, HandlerError,
            picker::{self, Input, Picked},
            typed,
        },
    },
    model::{ChannelId, GameId, PlayerId},
    notation::MoveError,
    rules::{Game, Position, RuleSet, Square},
    service::{GameSummary, GameView},
    store::{
        self, Txn,
        learning::{Exercise, Focus},
    },
    text::say,
    wording::Names,
};

const MAX_GAMES_OFFERED: usize = 10;
/// An exercise that has been left alone for this long takes only replies to its own messages.
const FOCUS_TIMEOUT: Duration = Duration::from_hours(24);

/// The position in which an exercise waits for a move.
pub struct Waiting {
    pub exercise: Exercise,
    pub position: Position,
    pub rules: RuleSet,
}

impl Waiting {
    pub fn at(exercise: Exercise, game: &Game) -> Self {
        Self { exercise, position: *game.position(), rules: game.rules() }
    }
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
) -> Result<Option<Vec<Square>>, HandlerError> {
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
    Ok(is_meant.then(|| typed::completed(cx, &waiting.position, waiting.rules, &squares)))
}

/// The exercise that a message belongs to.
pub fn shown_in(message: &RepliedTo) -> Option<Exercise> {
    // The question where a move is meant has the buttons of both an exercise and a game.
    if Control::all_of(message).any(|control| control.game().is_some()) {
        return None;
    }
    Control::all_of(message).find_map(|control| match control {
        Control::Lesson(_) => Some(Exercise::Lesson),
        Control::Endgame(_) => Some(Exercise::Endgame),
        Control::Puzzle(_) => Some(Exercise::Puzzle),
        _ => None,
    })
}

/// Whether the message is a game's, or a question of a quiz.
fn is_about_something_else(cx: &Context, message: &RepliedTo) -> store::Result<bool> {
    let is_question = Control::all_of(message)
        .any(|control| matches!(control, Control::Quiz(it) if it.is_under_question()));
    Ok(is_question || find::replied_to(cx, message)?.is_some())
}

/// Whether the squares suit the exercise better than every game that waits for the caller.
fn fits_best<C: Display>(
    cx: &Context,
    waiting: &Waiting,
    squares: &[Square],
    control: impl FnOnce(Vec<Square>) -> C,
) -> Result<bool, HandlerError> {
    let in_game = |rival: &GameView| fit(cx, rival.game.position(), rival.game.rules(), squares);
    let rivals = find::awaiting_caller(cx)?;
    let own = fit(cx, &waiting.position, waiting.rules, squares);
    let best_rival = rivals.iter().map(in_game).max();
    // A mistake in the exercise must not become a real move in a game.
    // On an analysis board one plays both sides, so there even the wrong side's piece may be one.
    let is_for_game = own == Fit::Foreign && waiting.exercise != Exercise::Analysis;
    if is_for_game || best_rival != Some(Fit::Legal) {
        return Ok(Some(own) > best_rival);
    }
    let (language, is_lesson) = (cx.language, waiting.exercise == Exercise::Lesson);
    let (question, label) = if waiting.exercise == Exercise::Analysis {
        (say!(language, analysis_where_to_play), say!(language, analysis_button_here))
    } else if waiting.exercise == Exercise::Endgame {
        (say!(language, endgame_where_to_play), say!(language, endgame_button_here))
    } else {
        (
            say!(language, course_where_to_play, is_lesson),
            say!(language, course_button_here, is_lesson),
        )
    };
    let here = Button::new(
        control(typed::completed(cx, &waiting.position, waiting.rules, squares)),
        label,
    );
    let there = rivals.iter().filter(|rival| in_game(rival) == Fit::Legal).map(|rival| {
        let (game, revision) = (rival.id, rival.revision);
        let squares = typed::completed(cx, rival.game.position(), rival.game.rules(), squares);
        let play = GameControl::Move { game, revision, squares, page: 0 };
        Button::new(play, rival.label(language))
    });
    let buttons = [here.styled(Style::Primary)].into_iter().chain(there.take(MAX_GAMES_OFFERED));
    Err(cx.message(question).with_buttons(buttons).into())
}

fn fit(cx: &Context, position: &Position, rules: RuleSet, squares: &[Square]) -> Fit {
    let squares = &typed::completed(cx, position, rules, squares)[..];
    let picked = picker::read(position, rules, Input::Typed(squares));
    if !matches!(picked, Picked::Illegal(MoveError::Refused(_))) {
        Fit::Legal
    } else if squares.first().is_some_and(|&from| position.side(position.turn()).contains(from)) {
        Fit::Attempt
    } else {
        Fit::Foreign
    }
}

/// Notes that the exercise is the last thing that the caller has used in this channel.
pub fn note_use(cx: &mut Context, exercise: Exercise) -> store::Result<()> {
    note_use_at(cx, exercise, None)
}

/// The same for an analysis board, with the place on it that typed moves go to.
pub fn note_board(cx: &mut Context, at: Cursor) -> store::Result<()> {
    note_use_at(cx, Exercise::Analysis, Some(at.write()))
}

/// Moves that place on after the AI has answered, if the player is still at the same board.
pub fn follow_board(
    txn: &mut Txn,
    player: PlayerId,
    channel: ChannelId,
    at: Cursor,
) -> store::Result<()> {
    let focus = txn
        .focus(player, channel)?
        .filter(|it| cursor(it).is_some_and(|it| it.subject == at.subject));
    focus.map_or(Ok(()), |it| txn.save_focus(player, Focus { cursor: Some(at.write()), ..it }))
}

/// The place that the caller's typed moves go to, if they go to an analysis board.
pub fn board_in_focus(cx: &Context) -> store::Result<Option<Cursor>> {
    Ok(focus(cx)?.as_ref().and_then(cursor))
}

fn cursor(focus: &Focus) -> Option<Cursor> {
    Cursor::read(focus.cursor.as_ref()?)
}

fn note_use_at(cx: &mut Context, exercise: Exercise, cursor: Option<String>) -> store::Result<()> {
    let player = cx.enrol()?.id;
    let (channel, since) = (cx.request.place.channel, cx.txn.now());
    let games = last_acts(cx)?;
    cx.session.txn.save_focus(player, Focus { channel, exercise, since, games, cursor })
}

/// The exercise that the caller has used, unless they have begun a game or acted in one since.
pub fn in_focus(cx: &Context) -> store::Result<Option<Exercise>> {
    Ok(focus(cx)?.map(|focus| focus.exercise))
}

fn focus(cx: &Context) -> store::Result<Option<Focus>> {
    let Some(player) = cx.player_id() else { return Ok(None) };
    let focus = cx.txn.focus(player, cx.request.place.channel)?;
    let Some(focus) = focus.filter(|it| cx.txn.now().since(it.since) < FOCUS_TIMEOUT) else {
        return Ok(None);
    };
    Ok(last_acts(cx)?.iter().all(|act| focus.games.contains(act)).then_some(focus))
}

/// When the caller last moved in each game that a move typed here could go to.
fn last_acts(cx: &Context) -> store::Result<Vec<(GameId, u32)>> {
    let running = find::within_reach(cx)?.into_iter().filter(GameSummary::is_playing);
    Ok(running.filter_map(|game| Some((game.id, game.acted_at[game.own_side?]))).collect())
}
