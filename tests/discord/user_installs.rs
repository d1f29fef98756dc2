//! Games in places that someone has brought the bot to by their own install. The stand-in fails any
//! test in which the bot makes a call on such a channel.

use std::time::Duration;

use dama::{
    notation::{Fen, squares_in},
    rules::{Game, Position, RuleSet},
};
use fastrand::Rng;
use serde_json::json;

use super::{
    running::run,
    stand_in::{Call, Dama, Fault, Handle, Id, Message, ONLOOKER, Player, StandIn, TestClock},
    table::{any_route, exported_position, follow, tap_any_move},
};

const fn days(count: u64) -> Duration {
    Duration::from_hours(24 * count)
}

fn stand_in() -> StandIn {
    let discord = StandIn::start();
    discord.world().allow_user_install();
    discord
}

/// Alice, who has installed the app, and Bob, who has not.
fn friends_in(discord: &Handle, channel: Id) -> [Player; 2] {
    [discord.person("Alice").installing().at(channel), discord.person("Bob").at(channel)]
}

fn friends(discord: &Handle) -> [Player; 2] {
    let channel = discord.world().add_friends_chat(false);
    friends_in(discord, channel)
}

/// Returns the game's message.
#[track_caller]
fn begin(white: &Player, black: &Player, options: &str) -> Message {
    let challenge = white.command(format!("/play opponent:{black} colour:white {options}").trim());
    assert!(challenge.notifies(black), "{challenge:?}");
    let board = black.accept(&challenge);
    assert!(board.id == challenge.id && board.has_board(), "{board:?}");
    board
}

/// Waits until a message says these words.
#[track_caller]
fn reread(player: &Player, message: &Message, words: &str) -> Message {
    player.sees(words, |it| it.id == message.id && it.says(words))
}

/// Waits for the message that tells a player of a move in the game's channel.
#[track_caller]
fn ping_of(player: &Player, route: &str) -> Message {
    player.sees("a ping", |it| it.edits == 0 && it.notifies(player) && it.says(route))
}

/// Taps a move, confirms it if asked, and returns the board after it. No tap leaves the message.
#[track_caller]
fn tap(player: &Player, board: &Message, route: &str) -> Message {
    let (mut shown, news) = (board.clone(), format!("played `{route}`"));
    let mut squares = squares_in(route).into_iter().map(|it| it.to_string());
    while !shown.says(&news) || shown.edits == board.edits || shown.offers("Cancel") {
        let whole =
            shown.controls().into_iter().find(|it| it.style == Some(3) || it.label == route);
        let control = whole.or_else(|| squares.find_map(|square| shown.control(&square)));
        let Some(control) = control else { panic!("{route} cannot be tapped on:\n{shown:?}") };
        shown = player.operate(&shown, &[control]).answer();
        assert_eq!(shown.id, board.id, "{shown:?}");
    }
    shown
}

/// After this the bot has no token, and Discord would take none.
fn let_tokens_expire(discord: &Handle, dama: &mut Dama) {
    dama.stop();
    discord.world().expire_interactions();
    dama.resume();
}

#[track_caller]
fn await_greetings(players: [&Player; 2]) {
    for player in players {
        player.in_private().reads("has begun");
    }
}

#[track_caller]
fn assert_nothing_failed(discord: &Handle) {
    let refused: Vec<_> = discord.world().traffic.refused().cloned().collect();
    assert!(refused.is_empty(), "{refused:?}");
}

#[test]
fn a_whole_game_with_a_friend_who_installs_nothing_stays_in_one_message() {
    let discord = stand_in();
    let _dama = Dama::start(&discord);
    let players = friends(&discord);
    let mut board = begin(&players[0], &players[1], "clock:60+0");
    let (mut game, mut chance) =
        (Game::new(Position::START, RuleSet::default()), Rng::with_seed(3));
    while game.outcome().is_none() {
        let (_, shown) = tap_any_move(&players[game.routes().len() % 2], &board, &mut chance);
        let played = shown.code_spans().last().unwrap().to_owned();
        follow(&mut game, &played);
        assert_eq!(shown.id, board.id);
        board = shown;
    }
    assert!(board.offers("Rematch"), "{board:?}");
    assert_eq!(Fen(exported_position(&players[0])).to_string(), Fen(*game.position()).to_string());
    assert_eq!(players[1].screen().iter().filter(|it| it.has_board()).count(), 1);
    assert_nothing_failed(&discord);
}

#[test]
fn a_dm_a_group_dm_and_any_server_each_hold_a_game_a_quiz_and_a_puzzle() {
    let discord = stand_in();
    let _dama = Dama::start(&discord);
    let places = {
        let mut world = discord.world();
        [world.add_friends_chat(false), world.add_friends_chat(true), world.add_foreign_server()]
    };
    for place in places {
        let [alice, bob] = friends_in(&discord, place);
        let board = bob.accept(&alice.command("/play open:true colour:white thread:true"));
        let mut game = Game::new(Position::START, RuleSet::default());
        let route = any_route(&game, &mut Rng::with_seed(place)).to_string();
        tap(&alice, &board, &route).must_say("Bob, **your move**");
        follow(&mut game, &route);
        assert_eq!(exported_position(&alice), *game.position());

        let question = alice.command("/quiz public:true");
        let answer = bob.operate(&question, &question.controls()[..1]).answer();
        assert!(!question.is_private() && answer.only_for == Some(bob.id));
        let puzzle = alice.command("/puzzle");
        let tapped = alice.operate(&puzzle, &puzzle.controls()[..1]).answer();
        assert!(puzzle.is_private() && tapped.id == puzzle.id && tapped.edits > 0);
    }
    assert_nothing_failed(&discord);
}

#[test]
fn a_turn_notice_goes_by_the_freshest_token_and_takes_the_place_of_the_last() {
    let discord = stand_in();
    let _dama = Dama::start(&discord);
    let [alice, bob] = friends(&discord);
    let mut board = begin(&alice, &bob, "");
    await_greetings([&alice, &bob]);
    let turns = [(&alice, &bob), (&bob, &alice)].into_iter().cycle();
    let routes = "a3-a4 h6-h5 b3-b4 g6-g5 c3-c4 f6-f5 a2-a3".split(' ');
    for (route, (mover, next)) in routes.zip(turns) {
        board = tap(mover, &board, route);
        let ping = ping_of(next, route);
        assert!(ping.says("Deadline") && !ping.has_board() && ping.rows.is_empty(), "{ping:?}");
        assert_eq!(discord.world().interactions[&ping.interaction.unwrap()].user, mover.id);
    }
    discord
        .wait_until("the older pings to go", |it| it.shown_to(ONLOOKER, bob.channel).count() == 2);
    assert_eq!(bob.in_private().screen().len(), 1);
    assert_nothing_failed(&discord);
}

#[test]
fn a_press_edits_the_same_message_after_a_kill_and_after_days() {
    let (discord, clock) = (stand_in(), TestClock::new());
    let mut dama = Dama::start(&discord);
    let [alice, bob] = friends(&discord);
    let board = tap(&alice, &begin(&alice, &bob, "days:7"), "e3-e4");
    ping_of(&bob, "e3-e4");
    dama.kill();
    discord.world().expire_interactions();
    dama.resume();
    let board = tap(&bob, &board, "a6-a5");
    ping_of(&alice, "a6-a5");
    dama.stop();

    let mut dama = dama.started(Some(&clock));
    clock.pass(days(4));
    let_tokens_expire(&discord, &mut dama);
    tap(&alice, &board, "h3-h4").must_say("Bob, **your move**");
    assert_nothing_failed(&discord);
}

#[test]
fn without_a_token_the_notice_goes_by_dm_and_the_next_press_catches_the_message_up() {
    let (discord, clock) = (stand_in(), TestClock::new());
    let mut dama = Dama::start_on(&discord, &clock);
    let [alice, bob] = friends(&discord);
    let board = begin(&alice, &bob, "days:1");
    await_greetings([&alice, &bob]);
    let_tokens_expire(&discord, &mut dama);

    alice.in_private().command("/move move:e3-e4");
    let notice = bob.in_private().reads("`e3-e4`");
    assert!(notice.has_board() && notice.notifies(&bob) && notice.says("Deadline"));
    let caught_up = bob.press(&board, "e3");
    assert!(caught_up.id == board.id && caught_up.says("`e3-e4`"), "{caught_up:?}");

    let_tokens_expire(&discord, &mut dama);
    clock.pass(Duration::from_hours(20));
    bob.in_private().reads("nearly up");
    clock.pass(Duration::from_hours(5));
    alice.in_private().reads("deadline has passed");
    let result = alice.press(&alice.press(&caught_up, "Refresh"), "Claim");
    assert_eq!(result.must_say("Bob ran out of time").id, board.id);
    assert_nothing_failed(&discord);
}

#[test]
fn a_token_makes_five_follow_ups_and_then_the_notice_goes_by_dm() {
    let discord = stand_in();
    let _dama = Dama::start(&discord);
    let [alice, bob] = friends(&discord);
    let board = begin(&alice, &bob, "");
    await_greetings([&alice, &bob]);
    let turns = [(&alice, &bob), (&bob, &alice)].into_iter().cycle();
    for (route, (mover, next)) in "a3-a4 h6-h5 b3-b4 g6-g5".split(' ').zip(turns) {
        mover.in_private().command(&format!("/move move:{route}"));
        ping_of(next, route);
    }
    alice.in_private().command("/move move:c3-c4");
    bob.in_private().reads("`c3-c4`");
    reread(&bob, &board, "`c3-c4`");
    assert_nothing_failed(&discord);
}

#[test]
fn whoever_cannot_be_reached_is_told_at_the_start_what_to_do() {
    let discord = stand_in();
    let _dama = Dama::start(&discord);
    let [alice, bob] = friends(&discord);
    let bob = bob.stranger();
    let board = reread(&bob, &begin(&alice, &bob, ""), "Bob: I cannot send you direct messages");
    board.must_say("scope=applications.commands&integration_type=1").must_say("Refresh");
    assert!(!board.says("Alice: I") && !board.says("Alice, Bob"), "{board:?}");
    tap(&bob, &tap(&alice, &board, "e3-e4"), "a6-a5");
    ping_of(&alice, "a6-a5");
    assert_eq!(discord.world().traffic.refused().count(), 1, "one try tells");
}

#[test]
fn a_deadline_runs_only_from_when_it_has_been_shown() {
    let (discord, clock) = (stand_in(), TestClock::new());
    let mut dama = Dama::start_on(&discord, &clock);
    let [alice, bob] = friends(&discord);
    let bob = bob.stranger();
    let board = reread(&bob, &begin(&alice, &bob, "days:1"), "cannot send you");
    let_tokens_expire(&discord, &mut dama);
    alice.in_private().command("/move move:e3-e4");
    discord.wait_until("the DM to be tried", |world| world.traffic.refused().count() == 2);

    clock.pass(days(5));
    let own = alice.in_private().command("/board");
    assert!(own.says("starts once they have been shown") && !own.offers("Claim"), "{own:?}");

    // Her press shows him the board, and gives the bot a token to ping him with.
    assert!(!alice.press(&board, "Refresh").must_say("`e3-e4`").offers("Claim"));
    ping_of(&bob, "`e3-e4`");
    clock.pass(Duration::from_hours(23));
    assert!(!alice.in_private().command("/board").offers("Claim"));
    clock.pass(Duration::from_hours(2));
    assert!(alice.in_private().command("/board").offers("Claim"));
}

#[test]
fn a_clock_that_cannot_be_shown_stands_still_until_the_game_is_closed_without_a_result() {
    let (discord, clock) = (stand_in(), TestClock::new());
    let mut dama = Dama::start_on(&discord, &clock);
    let [alice, bob] = friends(&discord);
    let bob = bob.stranger();
    let board = tap(&bob, &tap(&alice, &begin(&alice, &bob, "clock:5+0"), "e3-e4"), "a6-a5");
    tap(&alice, &board, "h3-h4");
    let_tokens_expire(&discord, &mut dama);
    discord.wait_until("the DM to be tried", |world| world.traffic.refused().count() > 0);
    clock.pass(Duration::from_hours(1));
    alice.command("/games").must_say("1 open");
    clock.pass(days(1));
    bob.press(&board, "Refresh").must_say("closed and does not count");
}

#[test]
fn a_clock_that_was_shown_runs_out_in_the_message() {
    let (discord, clock) = (stand_in(), TestClock::new());
    let _dama = Dama::start_on(&discord, &clock);
    let [alice, bob] = friends(&discord);
    let board = tap(&bob, &tap(&alice, &begin(&alice, &bob, "clock:1+0"), "e3-e4"), "a6-a5");
    // Looking at it makes sure that her clock has started.
    alice.command("/board");
    clock.pass(Duration::from_secs(62));
    reread(&alice, &board, "Alice ran out of time");
}

#[test]
fn private_answers_stay_private_in_a_group_dm_and_onlookers_cannot_move() {
    let discord = stand_in();
    let _dama = Dama::start(&discord);
    let group = discord.world().add_friends_chat(true);
    let [alice, bob] = friends_in(&discord, group);
    let carol = discord.person("Carol").installing().at(group);
    alice.in_private().command("/play level:1");
    let board = begin(&alice, &bob, "");
    assert!(carol.press(&board, "e3").must_say("Only this game's players").is_private());
    for line in ["/hint", "/plan", "/games", "/settings", "/play invite:true", "/board game:1"] {
        let answer = alice.command(line);
        assert_eq!(answer.only_for, Some(alice.id), "{line}");
        // What a button of a private answer leads to is private too.
        assert!(
            answer.controls().is_empty()
                || alice.operate(&answer, &answer.controls()[..1]).answer().is_private()
        );
    }
    assert!(!carol.command("/board game:1").has_board());
    // From her DM with the bot she reaches all her games, and from here only this one.
    alice.command("/resign").must_say("Resign game #2");
    assert_eq!(discord.world().shown_to(ONLOOKER, group).filter(|it| it.has_board()).count(), 1);
}

#[test]
fn what_is_done_in_the_private_menu_reaches_the_message_also_after_a_restart() {
    let discord = stand_in();
    let mut dama = Dama::start(&discord);
    let [alice, bob] = friends(&discord);
    let board = tap(&alice, &begin(&alice, &bob, ""), "e3-e4");
    await_greetings([&alice, &bob]);
    let_tokens_expire(&discord, &mut dama);
    bob.send_press(&board, "More");
    let menu = bob.sees("his menu", |it| it.is_private() && it.offers("Resign"));
    bob.confirm(&bob.press(&menu, "Resign"));
    let result = reread(&alice, &board, "Bob resigned");

    let rematch = bob.press(&result, "Rematch");
    assert!(alice.accept(&rematch).must_say("Game #2").has_board());
    assert_nothing_failed(&discord);
}

#[test]
fn the_ai_answers_in_the_same_message_and_a_replaced_game_says_so() {
    let discord = stand_in();
    let _dama = Dama::start(&discord);
    let [alice, _] = friends(&discord);
    let first = alice.command("/play level:1");
    let board = alice.command("/play level:1");
    assert!(reread(&alice, &first, "is closed").rows.is_empty());
    alice.command("/move move:e3-e4");
    let answered = reread(&alice, &board, "Dama played");
    let (_, thinking) = tap_any_move(&alice, &answered, &mut Rng::with_seed(1));
    assert_eq!(thinking.id, board.id);
    alice.sees("its answer", |it| {
        it.id == board.id && it.edits > answered.edits && it.offers("More")
    });
    assert_nothing_failed(&discord);
}

#[test]
fn a_challenge_that_went_while_its_message_was_out_of_reach_says_so_at_the_next_press() {
    let (discord, clock) = (stand_in(), TestClock::new());
    let mut dama = Dama::start_on(&discord, &clock);
    let [alice, bob] = friends(&discord);
    let challenge = alice.command("/play open:true");
    let_tokens_expire(&discord, &mut dama);
    clock.pass(days(8));
    let closed = bob.accept(&challenge);
    assert!(closed.id == challenge.id && closed.says("no longer open") && closed.rows.is_empty());
    assert_nothing_failed(&discord);
}

#[test]
fn where_answers_are_forced_to_be_private_a_challenge_becomes_an_invitation() {
    for is_announced in [true, false] {
        let discord = stand_in();
        let _dama = Dama::start(&discord);
        let channel = discord.world().add_foreign_server();
        let [alice, bob] = friends_in(&discord, channel);
        discord.world().users.get_mut(&alice.id).unwrap().may_use_external_apps = !is_announced;
        discord.world().hides_external_apps = !is_announced;
        alice.command("/play opponent:@Bob colour:white");
        let card = alice.reads("has become an invitation");
        alice.command("/games").must_say("1 open");

        let code = card.code_spans().find(|it| it.len() > 16 && !it.contains(' ')).unwrap();
        let bob = bob.in_private();
        bob.accept(&bob.command(&format!("/join code:{code}")));
        alice.in_private().reads("your move");
        alice.command("/move move:e3-e4");
        bob.reads("`e3-e4`");
        assert_eq!(discord.world().shown_to(ONLOOKER, channel).count(), 0);
        assert_nothing_failed(&discord);
    }
}

#[test]
fn a_muted_member_plays_the_ai_in_a_private_message() {
    let discord = stand_in();
    let _dama = Dama::start(&discord);
    let channel = discord.world().add_foreign_server();
    let [alice, _] = friends_in(&discord, channel);
    discord.world().users.get_mut(&alice.id).unwrap().may_use_external_apps = false;
    let board = alice.command("/play level:1");
    alice.command("/move move:e3-e4");
    let answered = reread(&alice, &board, "Dama played");
    assert!(
        board.is_private()
            && tap_any_move(&alice, &answered, &mut Rng::with_seed(1)).1.id == board.id
    );
}

#[test]
fn someone_in_no_server_of_the_bots_plays_in_their_dm_with_it_by_tokens_alone() {
    let discord = stand_in();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice").installing().stranger().in_private();
    let board = alice.command("/play level:1");
    alice.command("/move move:e3-e4");
    reread(&alice, &board, "Dama played");
    // Nobody else is there, so an open challenge is a seek, whose message becomes the board.
    let seek = alice.command("/play open:true");
    discord.person("Bob").command("/seek days:3");
    assert!(reread(&alice, &seek, "Bob").has_board());
    assert_nothing_failed(&discord);
}

#[test]
fn a_game_goes_on_in_its_message_once_the_server_has_added_the_bot() {
    let discord = stand_in();
    let _dama = Dama::start(&discord);
    let channel = discord.world().add_foreign_server();
    let [alice, bob] = friends_in(&discord, channel);
    let board = begin(&alice, &bob, "");
    let server = discord.world().channels[&channel].server.unwrap();
    discord.world().invite_to(server);
    tap(&alice, &board, "e3-e4");
    assert_ne!(exported_position(&bob), Position::START);
}

#[test]
fn allowed_servers_keeps_a_private_bot_from_those_who_install_it() {
    let discord = stand_in();
    let listed = super::stand_in::SERVER;
    let dama = Dama::start_with(&discord, &format!("discord.allowed_servers = ['{listed}']"));
    let eve = discord.person("Eve").installing().stranger();
    let places = {
        let mut world = discord.world();
        [world.add_friends_chat(false), world.add_foreign_server(), world.private_channel(eve.id)]
    };
    for place in places {
        assert!(eve.at(place).command("/play").must_say("bot is private").is_private());
    }
    let member = discord.person("Alice").installing();
    member.command("/play").must_say("Game #1");
    assert!(member.in_private().command("/play").has_board());
    assert!(run(&mut dama.command("doctor")).output.contains("WARNING: on, but allowed_servers"));
}

#[test]
fn the_commands_and_doctor_follow_the_portals_setting() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let registered = |name: &str| {
        let world = discord.world();
        let command = world.commands.iter().find(|it| it["name"] == name).unwrap();
        json!([command["integration_types"], command["contexts"]])
    };
    assert_eq!(registered("play"), json!([[0], [0, 1]]));
    assert!(run(&mut dama.command("doctor")).output.contains("User Install:  off; tick it"));

    discord.world().allow_user_install();
    dama.kill_and_restart();
    assert_eq!(
        [registered("play"), registered("admin")],
        [json!([[0, 1], [0, 1, 2]]), json!([[0], [0]])]
    );
    let report = run(&mut dama.command("doctor")).output;
    assert!(report.contains("&scope=applications.commands&integration_type=1"), "{report}");

    discord.world().inject(Call::Application, [Fault::Status(502); 3]);
    dama.kill_and_restart();
    assert_eq!(registered("play"), json!([[0, 1], [0, 1, 2]]));
}

#[test]
fn a_seek_from_a_friends_chat_becomes_its_board_when_someone_elsewhere_meets_it() {
    let discord = stand_in();
    let _dama = Dama::start(&discord);
    let [alice, _] = friends(&discord);
    let card = alice.command("/seek days:3");
    assert!(
        card.must_say("is looking for an opponent").must_say("your time waits").offers("Accept")
    );
    let carol = discord.person("Carol");
    carol.in_private().command("/play open:true colour:black").must_say("has begun");
    assert!(reread(&alice, &card, "your move").has_board());
}

#[test]
fn two_equal_open_challenges_in_a_group_dm_become_one_game() {
    let discord = stand_in();
    let _dama = Dama::start(&discord);
    let channel = discord.world().add_friends_chat(true);
    let [alice, bob] = friends_in(&discord, channel);
    let card = alice.command("/play open:true colour:white");
    bob.installing().command("/play open:true").must_say("has begun");
    assert!(reread(&alice, &card, "your move").has_board());
}
