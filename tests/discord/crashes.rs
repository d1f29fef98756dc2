//! `kill -9` at random moments of play, again and again.

use dama::rules::Route;

use super::{
    stand_in::{Call, Dama, Fault, ONLOOKER, Pending, StandIn, World},
    table::{Table, any_route, exported_pdn},
};

const KILLS: usize = 12;

/// A game in which a move may be on its way.
struct Busy {
    table: Table,
    sent: Option<(Route, Pending)>,
}

impl Busy {
    fn send(&mut self, chance: &mut fastrand::Rng) {
        if self.sent.is_none() && self.table.game.outcome().is_none() {
            let route = any_route(&self.table.game, chance);
            let pending = self.table.mover().send_command(&format!("/move move:{route}"));
            self.sent = Some((route, pending));
        }
    }

    fn is_announced(&self, world: &World) -> bool {
        let mut shown = world.shown_to(ONLOOKER, self.table.board.channel);
        self.sent.is_some() && shown.next_back().is_some_and(|last| last.id > self.table.board.id)
    }

    fn see_move(&mut self) {
        let (route, _) = self.sent.take().unwrap();
        assert!(self.table.expect(&route.to_string()).notifies(self.table.mover()));
    }

    /// The move that was on its way is stored or not; if it was confirmed, it must be.
    fn check_after_restart(&mut self, discord: &StandIn) {
        let stored = exported_pdn(&self.table.white).game().clone();
        if stored.routes().len() > self.table.game.routes().len() {
            self.see_move();
        } else if let Some((route, pending)) = self.sent.take() {
            assert!(
                pending.answer_in(&discord.world()).is_none(),
                "{route} was confirmed, and is lost"
            );
        }
        assert_eq!(stored.routes(), self.table.game.routes());
    }
}

#[test]
fn no_kill_loses_a_confirmed_move_or_doubles_a_notice() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let mut chance = fastrand::Rng::with_seed(4);
    let mut games =
        [(); 4].map(|()| Busy { table: Table::open(&discord, "thread:true"), sent: None });
    for _ in 0..KILLS {
        // Once a few moves are through, the other games' moves are at any stage.
        for _ in 0..chance.usize(1..=6) {
            for game in &mut games {
                game.send(&mut chance);
            }
            let index = discord
                .wait_for("a move", |world| games.iter().position(|game| game.is_announced(world)));
            games[index].see_move();
        }
        dama.kill_and_restart();
        for game in &mut games {
            game.check_after_restart(&discord);
        }
    }
    assert!(games.iter().any(|game| !game.table.game.routes().is_empty()));
    for Busy { table, .. } in &games {
        let world = discord.world();
        let in_thread =
            world.messages.values().filter(|message| message.channel == table.board.channel);
        assert_eq!(
            in_thread.filter(|message| !message.is_private()).count(),
            table.game.routes().len() + 1
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn on_a_full_disk_the_player_is_told_and_what_was_confirmed_is_kept() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "position:W:WKa1:BKh8");
    table.play("a1-b1");
    dama.fill_the_disk();
    table.black.command("/move move:h8-g8").must_say("not saved");
    dama.kill_and_restart();
    table.assert_in_step();
    table.play("h8-h7");
}

#[test]
fn no_kill_applies_a_rating_twice() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    // The kill comes as the press is sent, or in the middle of each call that follows from it.
    for hung in
        [None, Some(Call::Respond), Some(Call::Post), Some(Call::Delete), Some(Call::EditThread)]
    {
        let mut table = Table::open(&discord, "rated:true thread:true");
        table.play("e3-e4 a6-a5");
        let question = table.black.command("/resign");
        table.assert_tidy(&discord);
        hung.inspect(|&call| discord.world().inject(call, [Fault::Hang]));
        table.black.send_press_of_style(&question, 4);
        discord.wait_until("the call to hang", |world| !world.traffic.has_faults_left());
        dama.kill_and_restart();
        table.black.confirm(&question);
        table.next_board("Bob resigned");
        table.white.command("/profile").must_say("**≈1742** after one rated game");
    }
}
