//! Making a game, and starting it.

use super::{Event, Events, Match};
use crate::{
    model::ServerId,
    rules::Colour,
    store::{
        self, Txn,
        records::{
            Fixture, GameRecord, Line, PlayerRecord, Seat, Side, Sides, Stage, Terms, Venues,
        },
    },
};

#[derive(Clone, Copy)]
pub struct NewGame {
    pub server: Option<ServerId>,
    pub venues: Venues,
    pub terms: Terms,
    pub seats: Sides<Seat>,
    /// Nobody asked for it, so it gives way to a game that is asked for.
    pub is_unasked: bool,
    pub fixture: Option<Fixture>,
}

impl Match {
    /// A game that runs at once.
    pub fn start(txn: &mut Txn, new: NewGame) -> store::Result<(Self, Vec<Event>)> {
        let mut game = Self::create(txn, new, Stage::Playing)?;
        let events = game.begin(txn)?;
        Ok((game, events))
    }

    /// A game that waits for the other side to accept it.
    pub fn challenge(txn: &mut Txn, new: NewGame, by: Colour) -> store::Result<Self> {
        let mut game = Self::create(txn, new, Stage::Challenge(by))?;
        game.set_expiry(txn);
        game.save(txn)?;
        Ok(game)
    }

    /// Gives the open seat of a challenge to a player.
    pub fn take_seat(&mut self, colour: Colour, player: PlayerRecord) {
        self.record.sides[colour] = Side::new(Seat::Player(player.id));
        self.players[colour] = Some(player);
    }

    /// Sets the game running. For a challenge, this accepts it.
    pub fn begin(&mut self, txn: &mut Txn) -> Events {
        for colour in Colour::BOTH {
            if let Some(player) = self.players[colour].as_mut().filter(|player| !player.has_played)
            {
                player.has_played = true;
                txn.save_player(player)?;
                self.record.sides[colour].is_first_game = true;
            }
        }
        let challenger = self.record.challenger();
        // Whom the challenger blocks is in their record.
        challenger
            .and_then(|by| self.record.player(by))
            .map(|id| txn.check_player(id))
            .transpose()?;
        self.record.stage = Stage::Playing;
        (self.record.deadline, self.record.alarm) = (None, None);
        self.set_clocks();
        self.next_revision(txn);
        self.save(txn)?;
        Ok(vec![Event::Began { challenger }])
    }

    fn create(txn: &mut Txn, new: NewGame, stage: Stage) -> store::Result<Self> {
        let NewGame { server, venues, terms, seats, is_unasked, fixture } = new;
        if let Some(server) = server {
            txn.note_server(server)?;
        }
        let record = GameRecord {
            id: txn.new_game_id()?,
            revision: 0,
            view_version: 0,
            server,
            venues,
            created: txn.now(),
            is_unasked,
            terms,
            sides: Sides::from_fn(|colour| Side {
                is_absent: fixture.is_some(),
                ..Side::new(seats[colour])
            }),
            stage,
            played: Line::default(),
            deadline: None,
            alarm: None,
            offer: None,
            news: None,
            clocks: None,
            fixture,
            invitation: None,
            is_unaided: Colour::BOTH.iter().any(|&colour| matches!(seats[colour], Seat::Ai(_))),
        };
        Self::of(txn, record)
    }
}
