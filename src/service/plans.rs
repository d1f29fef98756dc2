//! Conditional moves: replies that a player leaves to be played for them.

use super::{
    Action, Change, GameView, Refusal, Result, Session, access, games::Seated, refusal::ensure,
};
use crate::{
    model::GameId,
    rules::{Game, Move, Route},
    store::records::Line,
};

const MOST_PLANS: usize = 10;

/// Saves a line that begins with a move of the opponent's. It replaces those that it contradicts.
pub fn keep(session: &mut Session, id: GameId, revision: u32, line: &[Route]) -> Result<GameView> {
    let Seated { mut game, view, colour } =
        Seated::take(session, id, Some(revision), Action::Plan)?;
    let (new, moves) = (pairs(line), |line: &Line| replay(&view.game, line));
    let is_legal = !new.0.is_empty() && moves(&new).len() == new.0.len();
    ensure(is_legal && colour != view.turn(), Refusal::MovedOn(id))?;

    let plans = &mut game.record.sides[colour].plans;
    plans.retain(|old| goes_with(&moves(old), &moves(&new)));
    if !plans.iter().any(|old| moves(old).starts_with(&moves(&new))) {
        plans.push(new);
    }
    ensure(plans.len() <= MOST_PLANS, Refusal::TooManyPlans(MOST_PLANS))?;
    session.txn.save_game(&game.record)?;
    Ok(access::view_of(session, game)?)
}

/// Plays the caller's move, and saves the line that is to follow it.
pub fn play_and_keep(
    session: &mut Session,
    id: GameId,
    revision: u32,
    now: &Route,
    line: &[Route],
) -> Result<Change> {
    let mut seated = Seated::take(session, id, Some(revision), Action::Plan)?;
    seated.view.seat_for(Action::Move)?;
    seated.game.record.sides[seated.colour].plans = vec![pairs(line)];
    seated.play(session, now.squares())
}

pub fn drop_all(session: &mut Session, id: GameId) -> Result<GameView> {
    let Seated { mut game, colour, .. } =
        Seated::at(session, access::load(session, id)?, GameView::seat)?;
    game.record.sides[colour].plans.clear();
    session.txn.save_game(&game.record)?;
    Ok(access::view_of(session, game)?)
}

/// The line without a last move of the opponent's that has no reply.
fn pairs(line: &[Route]) -> Line {
    Line::of(&line[..line.len() / 2 * 2])
}

fn replay(game: &Game, Line(line): &Line) -> Vec<Move> {
    let mut game = game.clone();
    line.iter().map_while(|squares| Some(game.play(squares).ok()?.as_move())).collect()
}

/// Whether an old line can stay beside a new one: it parts from it at a move of the opponent's,
/// or goes further.
fn goes_with(old: &[Move], new: &[Move]) -> bool {
    let fork = old.iter().zip(new).position(|(old, new)| old != new);
    fork.map_or(old.len() >= new.len(), |ply| ply % 2 == 0)
}
