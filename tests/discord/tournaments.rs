//! Whole tournaments, with `kill -9` in and between their rounds.

use std::{thread, time::Duration};

use dama::tournament::{Trf, swiss};

use super::{
    stand_in::{Dama, GENERAL, Id, Message, ONLOOKER, Player, SERVER, StandIn, World},
    table::Table,
};

const FIRST_BOARD: &str = "a missed deadline loses the game";
const WINNER: &str = "wins the tournament";

struct Club {
    // It is dropped first, so that the stand-in outlives the bot.
    dama: Dama,
    discord: StandIn,
    olga: Player,
    players: Vec<Player>,
    card: Message,
}

impl Club {
    fn open(players: usize, options: &str) -> Self {
        let discord = StandIn::start();
        let (dama, olga) = (Dama::start(&discord), discord.person("Olga"));
        let card = olga.command(&format!("/tournament create name:Winter Cup {options}"));
        let players: Vec<_> = (1..=players).map(|it| discord.person(&format!("P{it}"))).collect();
        for player in &players {
            player.accept(&card);
        }
        Self { dama, discord, olga, players, card }
    }

    /// The first boards that have notified anyone, deleted or not, in order.
    fn calls(world: &World) -> Vec<Message> {
        let is_call = |it: &&Message| it.says(FIRST_BOARD) && !it.notified.is_empty();
        world.messages.values().filter(is_call).cloned().collect()
    }

    /// The player who joined later resigns each game, and after every second one the bot is killed:
    /// before it hears of that, or while it pairs the next round, or while it opens the threads.
    fn play_with_kills(&mut self, games: usize) {
        let mut chance = fastrand::Rng::with_seed(1);
        self.olga.command("/tournament start");
        for index in 0..games {
            let board =
                self.discord.wait_for("a game", |world| Self::calls(world).get(index).cloned());
            let loser =
                self.players.iter().rfind(|it| board.notifies(it)).unwrap().at(board.channel);
            let question = loser.command("/resign");
            let resignation = loser.send_press_of_style(&question, 4);
            if index % 2 == 1 {
                thread::sleep(Duration::from_millis(chance.u64(..320)));
                self.dama.kill_and_restart();
                if resignation.answer_in(&self.discord.world()).is_none() {
                    loser.send_press_of_style(&question, 4);
                }
            }
            loser.reads("resigned");
        }
        let end = self.olga.sees("the winner", |it| it.says(WINNER) && it.id != self.card.id);
        assert!(end.notifies(&self.players[0]) && end.file(".png").is_some(), "{end:?}");
        self.olga.sees("the card", |it| it.says(WINNER) && it.id == self.card.id);
        self.olga.command("/profile player:@P1").must_say("Winter Cup");

        let world = self.discord.world();
        let told: Vec<_> =
            Self::calls(&world).iter().map(|it| (it.channel, it.notified.len())).collect();
        assert!(world.threads().iter().all(|&thread| told.contains(&(thread, 2))));
        assert_eq!((told.len(), world.threads().len()), (games, games));
        assert_eq!(
            [posts(&world, "Organiser"), posts(&world, "♟"), posts(&world, WINNER)],
            [1, games, 2]
        );
    }

    fn posts(&self, words: &str) -> usize {
        posts(&self.discord.world(), words)
    }
}

fn posts(world: &World, words: &str) -> usize {
    world.shown_to(ONLOOKER, GENERAL).filter(|message| message.says(words)).count()
}

#[test]
fn a_round_robin_survives_kills() {
    let mut club = Club::open(4, "format:round-robin");
    club.play_with_kills(6);
    assert_eq!([club.posts("the games begin"), club.posts("is over")], [3, 2]);
}

#[test]
fn a_swiss_survives_kills_and_its_file_ranks_alike() {
    let mut club = Club::open(5, "format:swiss rounds:3");
    club.play_with_kills(6);
    assert_eq!([club.posts("has the bye"), club.posts("is over")], [3, 2]);
    let export = club.olga.command("/tournament export format:trf");
    let trf = Trf::read(&export.file(".trf").unwrap().bytes).unwrap();
    let shown = club.olga.command("/tournament standings");
    for placing in swiss::standings(&trf.table) {
        let (name, points) = (&trf.players[placing.player].name, placing.figures.points);
        shown.must_say(&format!("{}` {name} · **{points}**", placing.rank));
    }
}

#[test]
fn a_knockout_survives_kills() {
    let mut club = Club::open(4, "format:knockout");
    club.play_with_kills(6);
    assert_eq!([club.posts("the games begin"), club.posts("is over")], [2, 1]);
}

#[test]
fn without_a_thread_the_players_are_still_told_and_a_deleted_card_comes_back() {
    let club = Club::open(2, "clock:5+3");
    club.discord.world().deny(GENERAL, super::stand_in::permission::CREATE_THREADS);
    club.discord.world().delete_message(club.card.id);
    let [(_, value)] = &club.olga.suggestions("/tournament start tournament:win")[..] else {
        panic!()
    };
    club.olga.command(&format!("/tournament start tournament:{value}"));
    club.olga.sees("a board", |it| {
        it.has_board() && club.players.iter().all(|player| it.notifies(player))
    });
    club.olga.sees("a new card", |it| it.says("Organiser"));
    club.olga.command("/tournament menu").must_say("Winter Cup");
}

#[test]
fn after_its_channel_is_deleted_it_goes_on_in_private_and_can_be_moved() {
    let club = Club::open(2, "double:true thread:false");
    let other: Id = club.discord.world().add_channel(SERVER, "other");
    let (olga, first) = (club.olga.at(other), club.players[0].in_private());
    club.discord.world().delete_channel(GENERAL);
    olga.command("/tournament start");
    first.reads("your move");
    club.olga.in_private().reads("I cannot post in your tournament's channel").must_say("Round 1");

    olga.accept(&olga.press(&olga.command("/tournament manage"), "Move it here"));
    olga.sees("the card", |it| !it.is_private() && it.says("moved the tournament"));
    first.confirm(&first.command("/resign"));
    olga.sees("the next game", |it| it.says("Round 2 of 2") && it.notifies(&first));
}

#[test]
fn starting_a_round_of_128_games_delays_no_other_channel_s_notices() {
    let club = Club::open(0, "format:swiss");
    let discord = &club.discord;
    let other = discord.world().add_channel(SERVER, "other");
    let (alice, bob) = (discord.person("Alice").at(other), discord.person("Bob").at(other));
    let mut table = Table::between(discord, &alice, &bob, "");
    for group in 0..16 {
        let joining = (0..16)
            .map(|it| discord.person(&format!("P{group}-{it}")).send_press_of_style(&club.card, 3));
        for pending in joining.collect::<Vec<_>>() {
            pending.answer();
        }
    }
    discord.person("Late").accept(&club.card).must_say("full");
    discord.world().rate_limits.per_channel = true;
    club.olga.command("/tournament start");
    club.olga.reads("0 of 128 decided");
    discord.wait_until("the first thread", |world| !world.threads().is_empty());

    // The round's channel takes five posts in five seconds, so its backlog lasts for minutes.
    for route in ["e3-e4", "a6-a5", "h3-h4"] {
        let before = club.posts("♟");
        assert!(table.play(route).notifies(table.mover()));
        assert!(club.posts("♟") <= before + 5);
    }
}

#[test]
fn the_zone_is_asked_for_in_private_and_the_card_then_comes_for_all() {
    let discord = StandIn::start();
    let (_dama, olga) = (Dama::start(&discord), discord.person("Olga"));
    let question = olga.command("/tournament create name:Winter Cup start:yarın 19:00");
    assert!(question.must_say("Which time zone").is_private());
    let confirmation = olga.say("Kuwait");
    olga.accept(&confirmation);
    assert!(!olga.reads("19:00 in Asia/Kuwait").must_say("Winter Cup").is_private());
    assert_eq!(olga.suggestions("/settings timezone:ankar")[0].1, "Europe/Istanbul");
}

#[test]
fn members_of_the_organisers_role_create_and_run_tournaments_for_as_long_as_they_have_it() {
    let club = Club::open(2, "");
    let manager = club.discord.person("Mod").managing_the_server();
    let arbiter = club.discord.person("Ada").with_roles(&["Arbiters"]);
    arbiter.command("/tournament manage").must_say("Only the organiser");
    manager.command("/admin role:@Arbiters").must_say("Arbiters");
    club.olga.command("/tournament create name:B").must_say("only the managers");
    arbiter.command("/tournament start").must_say("Ada started");
    arbiter.command("/tournament create name:B").must_say("Open for entry");

    let arbiter = arbiter.with_roles(&[]);
    arbiter.command("/tournament manage tournament:#1").must_say("Only the organiser");
}
