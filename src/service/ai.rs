//! The AI's turn: the question for the engine, and its answer as a change to the game. While a channel
//! votes, the engine is asked in the same way which of its moves are best.

use std::time::{Duration, Instant};

use super::{Error, Service, game::Match};
use crate::{
    engine::{Analysis, Engine, GameClock, Search},
    learn::review,
    model::{GameId, Strength, UserId},
    rules::{Colour, Game, Route},
    store::{
        self,
        records::{GameRecord, Offer},
    },
};

/// A draw offer is judged alike at every strength, by a search of this size.
const OFFER_NODES: u64 = 200_000;
/// In hundredths of a man.
const CLEARLY_WORSE: i32 = -60;
const CLEARLY_BETTER: i32 = 40;
const FEW_PIECES: usize = 8;
const LONG_STANDSTILL: u32 = 20;
/// For a channel's best moves, the engine compares this many of its favourites for this long.
const MOVES_COMPARED: usize = 8;
const COMPARING_TIME: Duration = Duration::from_millis(500);

/// A game as it stood when the AI had something to decide in it.
pub struct Question {
    pub id: GameId,
    /// Whose engine time it costs.
    pub opponent: Option<UserId>,
    revision: u32,
    offer: Option<Offer>,
    game: Game,
    colour: Colour,
    /// None asks for the best moves of a channel that is voting.
    strength: Option<Strength>,
    clock: Option<GameClock>,
    seed: u64,
}

#[derive(Default)]
pub struct Decision {
    accepts_draw: bool,
    route: Option<Route>,
    took: Duration,
    best_moves: Vec<Route>,
}

impl Question {
    /// Searches for `time` at most.
    pub fn decide(&self, engine: &mut Engine, time: Duration) -> Decision {
        let Some(strength) = self.strength else {
            return Decision { best_moves: self.best_moves(engine, time), ..Decision::default() };
        };
        let search = || Search::new().seed(self.seed).time(time);
        let accepts_draw = self.offer.is_some()
            && engine
                .analyse(&self.game, &search().nodes(OFFER_NODES))
                .is_some_and(|found| self.wants_draw(&found));
        let must_move = !accepts_draw && self.game.position().turn() == self.colour;
        let (began, search) = (Instant::now(), search().strength(strength));
        let search = self.clock.into_iter().fold(search, Search::clock);
        let found = must_move.then(|| engine.analyse(&self.game, &search)).flatten();
        let (route, took) = (found.map(|found| found.best), began.elapsed());
        Decision { accepts_draw, route, took, best_moves: Vec::new() }
    }

    /// The best move, and those that a review would call as good.
    fn best_moves(&self, engine: &mut Engine, time: Duration) -> Vec<Route> {
        let search = Search::new().time(time.min(COMPARING_TIME));
        let lines = engine.analyse_lines(&self.game, &search, MOVES_COMPARED);
        let is_as_good = |it: &&Analysis| review::is_as_good(lines[0].score, it.score);
        lines.iter().filter(is_as_good).map(|it| it.best.clone()).collect()
    }

    /// It takes a draw when it stands worse, or level with little left to play for.
    fn wants_draw(&self, found: &Analysis) -> bool {
        let position = self.game.position();
        let score = found.score.centimen() * if position.turn() == self.colour { 1 } else { -1 };
        let is_played_out = found.exact
            || position.occupied().len() <= FEW_PIECES
            || self.game.quiet_plies() >= LONG_STANDSTILL;
        score <= CLEARLY_WORSE || (score < CLEARLY_BETTER && is_played_out)
    }
}

impl Service {
    pub fn question(&self, id: GameId) -> store::Result<Option<Question>> {
        self.transact(|txn| {
            let Some(record) = txn.game(id)?.filter(GameRecord::awaits_engine) else {
                return Ok(None);
            };
            let Match { record, game, players, .. } = Match::of(txn, record)?;
            let ai = record.ai().filter(|_| record.awaits_ai());
            let colour = ai.map_or(record.turn(), |(colour, _)| colour);
            Ok(Some(Question {
                id,
                opponent: players[!colour].as_ref().map(|player| player.user),
                revision: record.revision,
                offer: record.offer,
                game,
                colour,
                strength: ai.map(|(_, strength)| strength.strength()),
                clock: (record.clocks.zip(record.terms.time_control.clock()))
                    .map(|(clocks, control)| GameClock::new(clocks.left[colour], control.bonus())),
                seed: self.seed(),
            }))
        })
    }

    /// Drops the decision if the game has moved on since the question.
    pub fn carry_out(
        &self,
        question: &Question,
        decision: &Decision,
    ) -> store::Result<Vec<GameId>> {
        self.change(|txn| {
            let Some(mut current) = Match::load(txn, question.id)? else { return Ok(()) };
            if (current.record.revision, current.record.offer)
                != (question.revision, question.offer)
            {
                return Ok(());
            }
            if question.strength.is_none() {
                return current.note_best_moves(txn, &decision.best_moves);
            }
            if decision.accepts_draw {
                current.accept_offer(txn)?;
            } else {
                current.decline_offer(txn);
            }
            if let Some(route) = &decision.route {
                match current.play(txn, question.colour, route.squares(), decision.took) {
                    Ok(()) => {}
                    Err(Error::Store(error)) => return Err(error),
                    Err(Error::Refused(refusal)) => tracing::error!(?refusal, "the AI's move"),
                }
            }
            current.publish(txn, Some(question.colour))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::tests::world::World;

    #[test]
    fn the_engine_is_given_the_strength_and_what_is_left_on_its_own_clock() {
        let mut world = World::new();
        // The game then stays at the AI's turn.
        world.loses_replies = true;
        world.run("Alice", "play strength=19 clock=5+3 colour=black");
        let (mut record, left) = (world.game(1), Duration::from_secs(7));
        record.clocks.as_mut().unwrap().left.white = left;
        world.bot.transact(|txn| txn.save_game(&record)).unwrap();

        let question = world.bot.question(record.id).unwrap().unwrap();
        assert_eq!(question.strength.map(Strength::number), Some(19));
        assert_eq!(question.clock, Some(GameClock::new(left, Duration::from_secs(3))));
    }
}
