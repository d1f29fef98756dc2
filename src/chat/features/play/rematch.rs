//! Playing again after a result.

use super::{challenge, vote};
use crate::{
    chat::{
        game_ui::ai_game,
        ui::{Context, Handled},
    },
    model::GameId,
    service::{Refusal, ai_games::AiGame, games, rematch},
};

/// The same place and terms, with the colours swapped.
pub fn press(cx: &mut Context, id: GameId) -> Handled {
    let old = games::view(cx, id)?;
    if old.is_vote() {
        return vote::rematch(cx, &old);
    } else if old.is_against_ai() {
        let (same, location) = rematch::against_ai(cx, &old)?;
        return ai_game::start(cx, AiGame { colour: !same.colour, ..same }, location);
    }
    let change = rematch::against_person(cx, id)?;
    challenge::show_issued(cx, &change)
}

/// The same game again, against the AI's next level or strength.
pub fn step_up(cx: &mut Context, id: GameId) -> Handled {
    let old = games::view(cx, id)?;
    let (same, location) = rematch::against_ai(cx, &old)?;
    let next = old.step_up().ok_or(Refusal::MovedOn(id))?;
    ai_game::start(cx, AiGame { strength: Some(next), ..same }, location)
}

/// The same game again, against the adaptive opponent.
pub fn adapt(cx: &mut Context, id: GameId) -> Handled {
    let old = games::view(cx, id)?;
    let (same, location) = rematch::against_ai(cx, &old)?;
    ai_game::start(cx, AiGame { strength: None, ..same }, location)
}
