//! `/move`, and a move in a plain message.

use super::{legal_moves::Listing, tap, written};
use crate::{
    bot::{
        Command, Context, Halt, Handled, Invocation, Message, Parameter, ParameterKind, RepliedTo,
        Suggestion,
        control::Control,
        field::Field,
        game::{
            Match, View, fair_play,
            find::{self, Purpose},
        },
        typed::{self, Objection},
    },
    model::GameId,
    notation::{self, MoveError},
    render::{Mark, Trace, TraceKind},
    rules::{Route, Square},
    text::{Text, phrase, say},
};

const MOVE: Parameter =
    Parameter::new("move", phrase!(about_move_move), ParameterKind::Suggested).required();

pub const COMMAND: Command =
    Command::new("move", phrase!(about_move), &[MOVE, find::GAME], run).suggesting(suggest);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let text = invocation.text(MOVE.name).unwrap_or_default();
    if invocation.text(find::GAME.name).is_none()
        && let Some(handled) = written::exercise(cx, text, None)
    {
        return handled;
    }
    let squares = squares(cx, text)?;
    let current = find::for_command(cx, invocation, Purpose::Move, &squares.write())?;
    judge(cx, current, &squares, 0)
}

pub fn say(cx: &mut Context, text: &str, replied_to: Option<&RepliedTo>) -> Handled {
    let squares = squares(cx, text)?;
    let invocation = Invocation { name: COMMAND.name.to_owned(), values: Vec::new() };
    let current = match replied_to.map_or(Ok(None), |message| find::replied_to(cx, message))? {
        Some(id) => find::answered(cx, id, COMMAND.name, &squares.write())?,
        None => find::for_command(cx, &invocation, Purpose::Move, &squares.write())?,
    };
    judge(cx, current, &squares, 0)
}

pub fn press(
    cx: &mut Context,
    id: GameId,
    revision: u32,
    squares: &[Square],
    page: usize,
) -> Handled {
    let current = find::at_revision(cx, id, revision)?;
    judge(cx, current, squares, page)
}

fn squares(cx: &Context, text: &str) -> Result<Vec<Square>, Halt> {
    typed::check_length(cx, text).map(|()| typed::squares(text))
}

fn judge(cx: &mut Context, current: Match, squares: &[Square], page: usize) -> Handled {
    current.seat_to_move(cx)?;
    let (position, rules) = (current.game.position(), current.game.rules());
    if typed::picks_a_piece(position, rules, squares) {
        return tap::go_on(cx, current, squares);
    }
    match notation::resolve(position, rules, squares) {
        Ok(route) => play(cx, current, &route),
        Err(error) => Err(cx.privately(teach(cx, &current, squares, error, page)).into()),
    }
}

/// Plays a legal route for the caller, who is to move.
pub fn play(cx: &mut Context, mut current: Match, route: &Route) -> Handled {
    if current.is_against_ai() {
        cx.check_engine_time()?;
        if current.record.terms.set_position.is_some() {
            fair_play::check_not_from_rated_game(
                cx,
                &current.game.position().play(route.as_move()),
            )?;
        }
    }
    let mover = current.turn();
    current.play(cx.txn, route)?;
    let view = View::private(&current, cx);
    let next = match current.record.end() {
        Some(end) => view.verdict(&end),
        None if current.is_against_ai() || current.turn() == mover => Text::default(),
        None => say!(cx.language, now_to_move, player = current.name(cx.language, !mover)),
    };
    let done = Text::join([say!(cx.language, you_played, route), next], " ");
    let pinged = if current.record.is_playing() { current.turn() } else { !mover };
    current.publish(cx, done, &[pinged])
}

/// Names the rule, and shows what can be played instead.
fn teach(
    cx: &Context,
    current: &Match,
    squares: &[Square],
    error: MoveError,
    page: usize,
) -> Message {
    let position = *current.game.position();
    let Objection { why, routes, rule } =
        typed::objection(cx.language, &current.game, squares, error);
    let (game, revision) = (current.record.id, current.record.revision);
    let turn_to = |page| Control::Move { game, revision, squares: squares.to_vec(), page };
    let mut listing = Listing::new(cx, current, &routes, page, turn_to);
    if let [from, _, ..] = *squares
        && !position.must_capture()
        && position.side(position.turn()).contains(from)
    {
        let wrong = Trace {
            kind: TraceKind::Wrong,
            squares: squares.to_vec(),
            victims: Vec::new(),
            before: position,
        };
        listing.scene =
            listing.scene.with_trace(wrong).with_marks(Mark::Target, position.step_targets(from));
    }
    listing.message(cx, rule).under(why)
}

/// The moves of the lesson or puzzle in use, and where none of those fits, the game's.
fn suggest(cx: &mut Context, invocation: &Invocation, _: &str) -> Result<Vec<Suggestion>, Halt> {
    let text = invocation.text(MOVE.name).unwrap_or_default();
    typed::check_length(cx, text)?;
    if invocation.text(find::GAME.name).is_none()
        && let Some(waiting) = written::waiting_exercise(cx)?
    {
        let suggestions = typed::suggestions(&waiting.position, waiting.rules, text);
        if !suggestions.is_empty() {
            return Ok(suggestions);
        }
    }
    let current = find::for_command(cx, invocation, Purpose::Move, "")?;
    current.seat_to_move(cx)?;
    Ok(typed::suggestions(current.game.position(), current.game.rules(), text))
}
