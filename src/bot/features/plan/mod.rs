//! `/plan`: trying lines without the engine, and keeping them as conditional moves.

mod trial;
mod view;

use trial::Trial;

use super::make_move;
use crate::{
    bot::{
        Command, Context, Handled, Invocation, RepliedTo,
        control::Control,
        game::{
            Match,
            find::{self, Purpose},
        },
        picker::{self, Picked},
        typed,
    },
    model::GameId,
    notation,
    rules::{Game, Move, Square},
    store::records::Line,
    text::{Text, phrase, say},
};

pub const COMMAND: Command = Command::new("plan", phrase!(about_plan), &[find::GAME], run);

const MOST_PLANS: usize = 10;

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let current = find::for_command(cx, invocation, Purpose::Read, "")?;
    let trial = Trial::new(cx, current, Vec::new())?;
    Ok(cx.privately(trial.message(cx)))
}

pub fn step(
    cx: &mut Context,
    id: GameId,
    revision: u32,
    line: Vec<u16>,
    path: &[Square],
) -> Handled {
    let mut trial = Trial::new(cx, find::at_revision(cx, id, revision)?, line)?;
    if !path.is_empty() {
        let control = |path| trial.control(&trial.line, path);
        match picker::advance(cx.language, trial.bare_scene(cx), trial.ahead.rules(), path, control)
        {
            Picked::Partly(prompt) => {
                return Ok(cx.privately(prompt.message(cx, control(Vec::new()))));
            }
            Picked::Whole(route) => trial.extend(&route),
            Picked::Nothing => {}
        }
    }
    Ok(cx.privately(trial.message(cx)))
}

/// A move that answers a plan's message extends the plan. None for any other message.
pub fn typed(cx: &mut Context, text: &str, replied_to: &RepliedTo) -> Option<Handled> {
    let (id, revision, line, path) =
        replied_to.controls.iter().find_map(|id| match Control::read(id)? {
            Control::Plan { game, revision, line, path } => Some((game, revision, line, path)),
            _ => None,
        })?;
    // A plan that cannot go on offers no piece, but only the way back.
    if path.is_empty() {
        return Some(Err(cx.refuse(say!(cx.language, plan_is_full))));
    }
    let (squares, language) = (notation::squares_in(text), cx.language);
    if squares.len() == 1 {
        return Some(step(cx, id, revision, line, &squares));
    }
    let trial =
        find::at_revision(cx, id, revision).and_then(|current| Trial::new(cx, current, line));
    Some(trial.map(|mut trial| {
        let why_not = match notation::read_move(trial.ahead.position(), trial.ahead.rules(), text) {
            Ok(route) => {
                trial.extend(&route);
                Text::default()
            }
            Err(error) => typed::objection(language, &trial.ahead, &squares, error).why,
        };
        cx.privately(trial.message(cx).under(why_not))
    }))
}

/// Saves the line. If it begins with the caller's move, that one is played now.
pub fn keep(cx: &mut Context, id: GameId, revision: u32, line: Vec<u16>) -> Handled {
    let trial = Trial::new(cx, find::at_revision(cx, id, revision)?, line)?;
    let colour = trial.of.seat(cx)?;
    cx.check_not_barred(trial.of.record.server)?;
    let (now, conditional) = trial.split(colour);
    let now = now.cloned();
    let new = Line(conditional.iter().map(|route| route.squares().to_vec()).collect());
    let mut current = trial.of;
    let plans = &mut current.record.sides[colour].plans;
    if let Some(route) = now {
        *plans = vec![new];
        current.seat_to_move(cx)?;
        return make_move::play(cx, current, &route);
    }
    let moves = |line: &Line| replay(&current.game, line);
    plans.retain(|old| goes_with(&moves(old), &moves(&new)));
    if !plans.iter().any(|old| moves(old).starts_with(&moves(&new))) {
        plans.push(new);
    }
    if plans.len() > MOST_PLANS {
        return Err(cx.refuse(say!(cx.language, limit_plans, most = MOST_PLANS)));
    }
    save_and_show(cx, current, say!(cx.language, plan_saved))
}

pub fn drop_all(cx: &mut Context, id: GameId) -> Handled {
    let mut current = find::by_id(cx, id)?;
    let colour = current.seat(cx)?;
    current.record.sides[colour].plans.clear();
    save_and_show(cx, current, say!(cx.language, plans_dropped))
}

fn save_and_show(cx: &mut Context, current: Match, done: Text) -> Handled {
    cx.txn.save_game(&current.record)?;
    Ok(cx.privately(Trial::new(cx, current, Vec::new())?.message(cx).under(done)))
}

fn replay(game: &Game, Line(line): &Line) -> Vec<Move> {
    let mut game = game.clone();
    line.iter().map_while(|squares| Some(game.play(squares).ok()?.as_move())).collect()
}

/// Whether an old line can stay beside a new one: it parts from it at a move of the opponent's,
/// or goes further.
fn goes_with(old: &[Move], new: &[Move]) -> bool {
    old.iter()
        .zip(new)
        .position(|(old, new)| old != new)
        .map_or(old.len() >= new.len(), |ply| ply % 2 == 0)
}
