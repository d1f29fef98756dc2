//! The engine's advice in the caller's own game.

use std::time::Duration;

use super::{
    Action, GameView, Length, Permit, Result, Session, access, fair_play, games::Seated, quota,
};
use crate::{
    engine::{Analysis, Engine, Search},
    model::GameId,
};

const TIME: Duration = Duration::from_millis(500);

/// A hint that has been allowed, and is yet to be searched for.
pub struct Hint {
    pub game: GameView,
    seed: u64,
    _permit: Permit,
}

/// A human opponent is told that the caller has asked.
pub fn ask(session: &mut Session, id: GameId) -> Result<Hint> {
    let Seated { mut game, view, colour } = Seated::take(session, id, None, Action::Hint)?;
    fair_play::admit_position(session, view.game.position(), Some(id))?;
    let permit = quota::reserve_engine(session, Length::Short)?;
    let is_news = !view.is_against_ai()
        && !std::mem::replace(&mut game.record.sides[colour].has_hinted, true);
    let game = if is_news { access::publish(session, game)?.game } else { view };
    Ok(Hint { game, seed: session.chance.u64(..), _permit: permit })
}

impl Hint {
    /// Takes `time` at most.
    pub fn search(&self, engine: &mut Engine, time: Duration) -> Option<Analysis> {
        engine.analyse(&self.game.game, &Search::new().seed(self.seed).time(time.min(TIME)))
    }
}
