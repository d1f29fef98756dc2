//! Brings the games into line with the pairings: makes those that are due, and ends those that are
//! no longer to be played.

use super::state::Tournament;
use crate::{
    rules::Colour,
    service::{
        game::{Match, NewGame},
        transport,
    },
    store::{
        self, Txn, damage,
        records::{
            EndReason, Fixture, Pairing, PairingResult, Phase, Seat, Sides, Thread, Venue, Venues,
        },
    },
};

/// How many games are made or ended in one step. With a pause between steps, a large round leaves
/// most of a platform's rate limit to everyone else.
const BATCH: usize = 8;

/// Where a platform has a tournament's games played. By default, that is the tournament's channel.
#[derive(Clone, Copy, Default)]
pub struct GamePlacement {
    /// Each game gets a thread, if the tournament's terms ask for that.
    pub allows_threads: bool,
    pub in_private_chats: bool,
}

impl Tournament {
    /// Whether a game is still to be made or ended.
    pub fn has_games_due(&self) -> bool {
        self.pairings.iter().any(|pairing| self.is_to_end(pairing) || self.is_to_begin(pairing))
    }

    /// Ends some games, or else makes some. A game is made in the transaction that notes it in its
    /// pairing, and so exactly once.
    pub fn run_batch(mut self, txn: &mut Txn, placement: GamePlacement) -> store::Result<Self> {
        let ending: Vec<_> =
            self.pairings.iter().filter(|it| self.is_to_end(it)).take(BATCH).collect();
        if !ending.is_empty() {
            ending.into_iter().try_for_each(|pairing| self.end_game(txn, pairing))?;
            // The games have written their results to the store.
            return Self::of(txn, self.record);
        }
        let due = (0..self.pairings.len()).filter(|&index| self.is_to_begin(&self.pairings[index]));
        for index in due.take(BATCH).collect::<Vec<_>>() {
            let game = self.begin_game(txn, &self.pairings[index], placement)?;
            let pairing = &mut self.pairings[index];
            (pairing.game, pairing.is_running) = (Some(game.record.id), true);
        }
        self.save(txn).map(|()| self)
    }

    fn is_to_begin(&self, pairing: &Pairing) -> bool {
        self.is_round_open() && pairing.is_unplayed() && !self.awaits_players(pairing)
    }

    fn is_to_end(&self, pairing: &Pairing) -> bool {
        pairing.is_running && (self.is_called_off(pairing) || self.leaver(pairing).is_some())
    }

    fn is_called_off(&self, pairing: &Pairing) -> bool {
        pairing.result.is_some() || self.record.phase == Phase::Cancelled
    }

    fn leaver(&self, pairing: &Pairing) -> Option<Colour> {
        Colour::BOTH
            .into_iter()
            .find(|&it| self.record.entrants[pairing.entrants[it]].exit.is_some())
    }

    /// Neither the limit on open games nor a block between the two stops a pairing.
    fn begin_game(
        &self,
        txn: &mut Txn,
        pairing: &Pairing,
        placement: GamePlacement,
    ) -> store::Result<Match> {
        let (record, &Pairing { round, board, entrants, .. }) = (&self.record, pairing);
        let has_thread = record.terms.threads && placement.allows_threads;
        let thread = if has_thread { Thread::Wanted } else { Thread::None };
        let player = |colour| record.entrants[entrants[colour]].player;
        let new = NewGame {
            server: Some(record.server),
            venues: Venues::Shared(Venue {
                external: None,
                home: record.channel,
                thread,
                language: record.language,
            }),
            terms: record.terms.games,
            seats: Sides::from_fn(|colour| player(colour).map_or(Seat::Forgotten, Seat::Player)),
            fixture: Some(Fixture { tournament: record.id, round, board }),
        };
        let mut game = Match::start(txn, new)?;
        if placement.in_private_chats {
            transport::move_to_private_chats(&mut game);
        }
        game.publish(txn, None).map(|()| game)
    }

    fn end_game(&self, txn: &mut Txn, pairing: &Pairing) -> store::Result<()> {
        let leaver = self.leaver(pairing).filter(|_| !self.is_called_off(pairing));
        let Some(mut game) = running_game(txn, pairing)? else {
            let result = pairing.result.or(leaver.map(|it| PairingResult::Forfeit(Some(!it))));
            return txn
                .save_pairing(&self.record, &Pairing { is_running: false, result, ..*pairing });
        };
        match leaver {
            Some(leaver) => game.finish(txn, Some(!leaver), EndReason::Withdrew)?,
            None => game.finish(
                txn,
                pairing.result.and_then(PairingResult::winner),
                EndReason::Adjudicated,
            )?,
        }
        game.publish(txn, None)
    }
}

/// An unreadable game counts as missing, so that the tournament can still go on.
pub fn running_game(txn: &Txn, pairing: &Pairing) -> store::Result<Option<Match>> {
    let game = pairing.game.filter(|_| pairing.is_running).map(|id| Match::load(txn, id));
    Ok(damage::or_default(game.unwrap_or(Ok(None)))?.filter(|game| game.record.is_playing()))
}

/// Ends a pairing's game without a result, if it is running. The pairing has to be replaced.
pub fn annul(txn: &mut Txn, pairing: &Pairing) -> store::Result<()> {
    let Some(mut game) = running_game(txn, pairing)? else { return Ok(()) };
    game.finish(txn, None, EndReason::Adjudicated)?;
    game.publish(txn, None)
}
