//! Tournaments in the bot alone, on a moved clock.

mod absences;
mod anything;
mod leagues;
mod mending;
mod organising;
mod pacing;
mod people;
mod points;
mod running;
mod showing;
mod times;

use std::ops::{Deref, DerefMut};

use crate::{
    chat::{
        Message,
        tests::world::{World, assert_says, person},
    },
    model::{GameId, TournamentId},
    rules::Colour,
    service::tournaments::Tournament,
    store::records::{Phase, Sides},
};

/// A world in which Olga organises tournament 1 for the players P1, P2 and so on.
struct Club(World);

impl Deref for Club {
    type Target = World;

    fn deref(&self) -> &World {
        &self.0
    }
}

impl DerefMut for Club {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.0
    }
}

impl Club {
    /// Without pictures, which take most of the time.
    fn open(players: usize, options: &str) -> Self {
        let mut club = Self(World::new());
        club.place.capabilities.inline_images = false;
        club.run("Olga", &format!("tournament create name=Cup {options}"));
        for number in 1..=players {
            club.enter(&format!("P{number}"), "join");
        }
        club
    }

    fn started(players: usize, options: &str) -> Self {
        let mut club = Self::open(players, options);
        assert_says!(club.run("Olga", "tournament start"), "started the tournament");
        club
    }

    fn state(&self) -> Tournament {
        self.bot.transact(|txn| Tournament::load(txn, TournamentId(1))).unwrap().unwrap()
    }

    fn card(&self) -> String {
        self.messages[&self.state().record.outbox.card.unwrap().message.number].1.text.to_string()
    }

    fn last(&self) -> &Message {
        &self.messages.last_key_value().unwrap().1.1
    }

    fn enter(&mut self, who: &str, action: &str) -> String {
        self.press_id(who, (0, format!("t-wish:1:{action}")))
    }

    fn organise(&mut self, act: &str) -> String {
        self.press_id("Olga", (0, format!("t-act:1:{act}")))
    }

    fn running(&self) -> Vec<GameId> {
        self.state().pairings.iter().filter(|it| it.is_running).filter_map(|it| it.game).collect()
    }

    fn players(&self, game: GameId) -> Sides<String> {
        let record = self.game(game.0);
        let player = |colour| self.bot.transact(|txn| txn.player(record.player(colour).unwrap()));
        Sides::from_fn(|colour| player(colour).unwrap().unwrap().name)
    }

    /// The running games, as "P1-P4 P2-P3".
    fn boards(&self) -> String {
        let boards = self.running().into_iter().map(|game| self.players(game));
        boards.map(|it| format!("{}-{}", it.white, it.black)).collect::<Vec<_>>().join(" ")
    }

    /// Plays the next move of a short opening, if there is one.
    fn make_move(&mut self, game: GameId) {
        let record = self.game(game.0);
        if let Some(route) = ["e3-e4", "a6-a5"].get(record.played.0.len()) {
            let mover = &self.players(game)[record.turn()];
            self.run(mover, &format!("move move={route} game={game}"));
        }
    }

    fn end(&mut self, game: GameId, winner: Option<Colour>) {
        let (players, revision) = (self.players(game), self.game(game.0).revision);
        if let Some(winner) = winner {
            self.press_id(&players[!winner], (0, format!("resign:{game}:{revision}")));
        } else {
            self.run(&players.white, &format!("draw game={game}"));
            self.run(&players.black, &format!("draw game={game}"));
        }
    }

    /// In each running game, the player with the lower number wins.
    fn play_round(&mut self) {
        for game in self.running() {
            let Sides { white, black } = self.players(game);
            let is_lower = (white.len(), white) < (black.len(), black);
            self.end(game, Some(if is_lower { Colour::White } else { Colour::Black }));
        }
    }

    fn play_out(&mut self) {
        while self.state().record.phase == Phase::Running {
            assert!(!self.running().is_empty(), "it is stuck: {}", self.card());
            self.play_round();
        }
    }

    /// The points by start number, as "2 ½ ½".
    fn points(&self) -> String {
        let mut ranking = self.state().ranking();
        ranking.sort_by_key(|placing| placing.player);
        ranking.iter().map(|it| it.figures.points.to_string()).collect::<Vec<_>>().join(" ")
    }

    fn wait_minutes(&mut self, minutes: u32) {
        self.wait_seconds(f64::from(minutes) * 60.0);
    }

    /// The players who were notified since the last call, as "P1 P3".
    fn notified(&mut self) -> String {
        let pings = std::mem::take(&mut self.pings);
        let names = (1..100).map(|number| format!("P{number}"));
        names.filter(|name| pings.contains(&person(name).id)).collect::<Vec<_>>().join(" ")
    }

    /// When tournament `id` or its next round is due, in UTC.
    fn due(&self, id: u64) -> String {
        let record = self.bot.transact(|txn| txn.tournament(TournamentId(id))).unwrap().unwrap();
        record.starts_at.map(|at| at.to_utc().strftime("%m-%d %R").to_string()).unwrap_or_default()
    }

    fn has_posted(&self, words: &str) -> usize {
        self.channel().iter().filter(|text| text.contains(words)).count()
    }
}
