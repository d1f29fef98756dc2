//! Games that channels play by voting.

use std::time::Duration;

use super::{
    monkey::assert_fits_discord,
    world::{CHANNEL, SERVER, World, assert_says, buttons, person},
};
use crate::{
    chat::{Audience, Message, Place, ui::times},
    model::{ChannelId, GameId, Language, Platform, ServerId},
    notation::{Fen, squares_in},
    render::TraceKind,
    service::{Caller, games},
    store::records::{EndReason, Sides},
    text::Span,
    wording,
};

const CLOSED: &str = "the engine stays out of it for now";
const OPENING: &str = "a3-a4 h6-h5 b3-b4 g6-g5 c3-c4 f6-f5 a2-a3 h7-h6";
/// `d3-d4` gives a man away.
const ONE_BLUNDER: &str = "W:Wa2,b2,d3,h2:Bd5,a7,b7,h7";
const FAR_APART: &str = "W:Wa2,d2,h2:Ba7,d7,h7";

fn against_ai() -> World {
    let mut world = World::new();
    world.run("Alice", "vote level=1 window=10s");
    world
}

/// The channel has White in game 1, and Black is at the returned place, on another server.
fn against_channel(away: Platform) -> (World, [Place; 2]) {
    let mut world = World::new();
    let (join, home) = (invite(&mut world), world.place);
    let (channel, server) = (ChannelId::new(away, 8), Some(ServerId::new(away, 9)));
    let there = Place { channel, server, ..home };
    world.place = there;
    world.be_down(0);
    assert_says!(world.run("Zoe", &join), "Alice invites another channel");
    assert_says!(world.press("Zoe", "Accept"), "against Team White has begun");
    world.place = home;
    world.do_jobs();
    (world, [home, there])
}

fn invite(world: &mut World) -> String {
    let card = world.run("Alice", "vote invite=true colour=white window=10s");
    format!("join code={}", card.split_whitespace().find(|word| word.len() == 17).unwrap())
}

fn set_position(world: &World, fen: &str) {
    let mut game = world.game(1);
    game.terms.set_position = Some(fen.parse::<Fen>().unwrap().0);
    world.bot.transact(|txn| txn.save_game(&game)).unwrap();
}

/// Each vote is a name and a move, `draw` or `resign`. They come a moment apart.
fn cast(world: &mut World, votes: &str) {
    for (who, choice) in votes.split(' ').map(|vote| vote.split_once(':').unwrap()) {
        let receipt = match choice {
            "draw" => world.run(who, "draw"),
            "resign" => {
                world.run(who, "resign");
                world.press(who, "Resign")
            }
            route => world.run(who, &format!("move move={route}")),
        };
        assert_says!(receipt, "Your vote");
        world.wait_seconds(0.01);
    }
}

fn decide(world: &mut World, votes: &str) {
    cast(world, votes);
    world.wait_seconds(10.0);
}

/// The same, where the engine finds one move to be best, however little time it has.
fn decide_with_best(world: &mut World, votes: &str, best: &str) {
    cast(world, votes);
    let mut game = world.game(1);
    game.vote.as_mut().unwrap().best = Some(vec![squares_in(best)]);
    world.bot.transact(|txn| txn.save_game(&game)).unwrap();
    world.wait_seconds(10.0);
}

/// Alice votes for White's moves, and Zoe for Black's.
fn play(world: &mut World, places: [Place; 2], moves: &str) {
    for route in moves.split(' ') {
        let side = world.game(1).turn().index();
        world.place = places[side];
        decide(world, &format!("{}:{route}", ["Alice", "Zoe"][side]));
    }
    world.place = places[world.game(1).turn().index()];
    world.do_jobs();
}

fn played(world: &World) -> Vec<String> {
    world.game(1).replay().unwrap().routes().iter().map(ToString::to_string).collect()
}

fn fen(world: &mut World, who: &str) -> String {
    world.run(who, "export format=fen").lines().last().unwrap().to_owned()
}

fn board(world: &World) -> &Message {
    let mut messages = world.messages.values();
    &messages.rfind(|(audience, _)| *audience == Audience::Everyone).unwrap().1
}

#[test]
fn the_window_begins_with_the_first_vote_and_the_tally_is_hidden_until_it_closes() {
    let mut world = against_ai();
    assert_says!(world.board(), "The first vote starts a window of 10 seconds.");
    world.wait(5);
    let receipt = world.press("Bob", "a3-a4");
    assert_eq!(receipt, "🗳 Your vote: a3-a4. Time to change it: 10 seconds.");
    assert_says!(world.board(), "secret until they are counted: 13:00:10");
    let (before, record) = (format!("{:?}", board(&world)), world.game(1));
    cast(&mut world, "Carol:d3-d4 Dave:d3-d4 Erin:h3-h4 Bob:d3-d4 Finn:a3-a4 Gus:a3-a4 Hal:b3-b4");
    assert_eq!(world.say("Ida", "d3-d4"), "");
    world.wait_seconds(9.9);
    assert_eq!((format!("{:?}", board(&world)), world.game(1)), (before, record));
    assert!(!world.run("Carol", "board").contains("d3-d4"));

    world.wait_seconds(0.1);
    assert_eq!(world.channel().len(), 1);
    assert_says!(world.board(), "Team White played d3-d4.\nDama played");
    assert_says!(world.board(), "d3-d4 (4) · a3-a4 (2) · h3-h4 (1) · other moves (1)");
    let traces = &board(&world).picture.as_ref().unwrap().scene.traces;
    let voted = |rank, votes| TraceKind::Voted { rank, votes };
    let kinds: Vec<_> = traces.iter().map(|trace| trace.kind).collect();
    assert_eq!(kinds[1..5], [voted(3, 1), voted(2, 2), voted(1, 4), TraceKind::Played]);
    assert!(world.pings.is_empty());
}

#[test]
fn a_tie_goes_to_the_move_that_was_voted_for_first_among_the_votes_that_stand() {
    for (votes, winner) in [
        ("Bob:h3-h4 Alice:a3-a4 Bob:h3-h4", "h3-h4"),
        ("Alice:a3-a4 Bob:h3-h4 Carol:h3-h4 Dave:a3-a4", "a3-a4"),
        ("Alice:a3-a4 Bob:h3-h4 Alice:c3-c4", "h3-h4"),
    ] {
        let mut world = against_ai();
        assert_says!(world.board(), "in a tie the one that was voted for first");
        decide(&mut world, votes);
        assert_eq!(played(&world)[0], winner);
        assert_says!(world.board(), "A tie goes to the move that was voted for first.");
    }
}

#[test]
fn a_move_is_picked_in_private_and_an_illegal_or_a_late_one_is_no_vote() {
    let mut world = against_ai();
    set_position(&world, ONE_BLUNDER);
    assert_says!(world.run("Bob", "move move=d3-e4"), "diagonal");
    let late = world.find("h3").unwrap();
    world.run("Bob", "board");
    assert_says!(world.press("Bob", "b2"), "Where does");
    assert!(world.game(1).vote.unwrap().closes_at.is_none());
    assert_says!(world.press("Bob", "b3"), "Your vote: b2-b3");
    assert_says!(world.press("Bob", "Change my vote"), "Vote for White's move");
    assert_eq!(world.suggestions("Carol", "move move=a2"), ["a2-a3"]);
    world.wait_seconds(10.0);
    assert_eq!(played(&world)[0], "b2-b3");
    assert_says!(world.press_id("Carol", late), "That vote is closed");
    assert_says!(world.run("Carol", "undo"), "you can only vote");
}

#[test]
fn a_lone_legal_move_is_played_at_once_and_leaves_an_offer_standing() {
    let (mut world, places) = against_channel(Platform::Discord);
    set_position(&world, ONE_BLUNDER);
    decide(&mut world, "Alice:draw");
    play(&mut world, places, "d3-d4");
    assert_eq!(played(&world), ["d3-d4", "d5xd3"]);
    assert!(world.game(1).offer.is_some());
}

#[test]
fn resigning_takes_two_thirds_of_the_votes() {
    let mut world = against_ai();
    decide(&mut world, "Alice:resign Bob:draw");
    assert_says!(world.board(), "so the vote begins again");
    decide(&mut world, "Alice:resign Bob:resign Carol:resign Dave:a3-a4 Erin:b3-b4");
    assert_says!(world.board(), "resign (3) · a3-a4 (1) · b3-b4 (1)");
    assert_eq!(played(&world)[0], "a3-a4");
    cast(&mut world, "Alice:resign Bob:resign Carol:draw");
    assert!(world.game(1).is_playing());
    world.wait_seconds(10.0);
    assert_says!(world.board(), "Dama wins: Team White resigned.");
}

#[test]
fn a_passer_by_cannot_end_a_long_game_alone() {
    for enough in ["Alice:resign", "Bob:resign Carol:resign"] {
        let (mut world, places) = against_channel(Platform::Discord);
        play(&mut world, places, &format!("{OPENING} b2-b3 g7-g6"));
        for vote in ["Bob:resign", "Bob:resign", "Bob:draw"] {
            decide(&mut world, vote);
            assert!(world.game(1).is_playing() && world.game(1).offer.is_none());
            assert_says!(world.run("Bob", "board"), "someone who has voted on three moves");
        }
        decide(&mut world, enough);
        assert_says!(world.board(), "Team White resigned");
    }
}

#[test]
fn a_late_tap_for_a_draw_is_no_vote_in_the_next_turn() {
    let mut world = against_ai();
    let late = world.find("Offer a draw").unwrap();
    assert_says!(world.press_id("Bob", late.clone()), "Your vote: a draw");
    decide(&mut world, "Alice:a3-a4");
    assert_says!(world.press_id("Carol", late), "That vote is closed");
    assert!(world.game(1).vote.unwrap().closes_at.is_none());
}

#[test]
fn two_thirds_offer_the_ai_a_draw_once_a_move() {
    let mut world = against_ai();
    decide(&mut world, "Alice:draw Bob:draw Carol:a3-a4");
    assert_says!(world.board(), "Dama declined the draw.");
    assert_says!(world.run("Alice", "draw"), "after the next move");
    decide(&mut world, "Alice:a3-a4");
    assert!(!world.board().contains("declined"));

    let mut world = against_ai();
    set_position(&world, "W:WKa1,Kb1,Kc1,Kd1:BKh8,Kg7");
    decide(&mut world, "Alice:draw");
    assert_says!(world.board(), "Drawn by agreement");
}

#[test]
fn the_end_names_who_voted_most_for_the_best_move_and_leads_to_the_review() {
    let mut world = against_ai();
    set_position(&world, FAR_APART);
    decide_with_best(&mut world, "Alice:h2-h3 Bob:h2-h3 Carol:a2-a3 Dave:h2-h3", "h2-h3");
    decide_with_best(&mut world, "Alice:a2-b2 Bob:a2-a3 Carol:a2-b2", "a2-a3");
    assert!(!world.board().contains("best move"));
    decide(&mut world, "Alice:resign");
    assert!(
        world.board().ends_with("best move: Bob (2 of 2) · Dave (1 of 1) · Alice (1 of 2)"),
        "{}",
        world.board()
    );
    assert_eq!(world.bot.transact(|txn| txn.voters(GameId(1))).unwrap(), []);

    assert_says!(world.press("Carol", "Review"), "Review · Game #1");
    assert_says!(world.run("Dave", "review"), "Review · Game #1");
    assert_says!(world.run("Dave", "export format=fen"), "Game #1");
    world.press("Dave", "Rematch");
    assert_says!(world.board(), "Vote for Black's move. The first vote starts a window of 10 s");
}

#[test]
fn the_engine_finds_the_best_moves_while_the_channel_votes() {
    let mut world = against_ai();
    set_position(&world, ONE_BLUNDER);
    cast(&mut world, "Bob:d3-d4");
    let best = world.game(1).vote.unwrap().best.unwrap();
    assert!(!best.is_empty() && !best.contains(&squares_in("d3-d4")), "{best:?}");
}

#[test]
fn a_window_waits_for_the_engine_s_best_moves_and_closes_with_them() {
    let mut world = against_ai();
    world.loses_replies = true;
    world.run("Bob", "move move=a3-a4");
    world.stall(10);
    assert_eq!(world.bot.fire_alarms(Platform::Discord).unwrap(), [GameId(1)]);
    assert!(played(&world).is_empty());
    world.do_jobs();
    assert_says!(world.board(), "a3-a4 (1)");
}

#[test]
fn only_those_who_asked_are_pinged_once_a_turn() {
    let mut world = against_ai();
    for who in ["Bob", "Carol"] {
        assert_says!(world.press(who, "Ping me"), "I will ping you");
    }
    decide(&mut world, "Alice:a3-a4");
    assert_eq!(world.take_pings(), ["Bob", "Carol"]);
    assert_says!(world.press("Bob", "Ping me"), "No more pings");
    decide(&mut world, "Alice:resign");
    assert_eq!(world.take_pings(), ["Carol"]);
}

#[test]
fn the_fullest_board_fits_both_platforms_in_every_language() {
    for language in Language::ALL {
        let mut world = World::new();
        world.language = language;
        world.run("Alice", "vote level=1 window=10s");
        for number in 0..26 {
            let answer = world.press(&format!("{number:032}"), "🔔");
            assert_eq!(answer.contains("25"), number == 25, "{answer}");
        }
        for file in "abcd".chars() {
            let receipt = world.run(&format!("{file}"), &format!("move move={file}3-{file}4"));
            assert!(receipt.encode_utf16().count() <= 70, "{receipt}");
        }
        world.wait_seconds(10.0);
        assert_eq!(board(&world).pings.len(), 25);
        assert_fits_discord(board(&world));
        assert!(world.board().encode_utf16().count() <= 1024);
    }
}

#[test]
fn an_outage_closes_no_window_and_an_idle_game_ends_by_itself() {
    let mut world = against_ai();
    cast(&mut world, "Bob:a3-a4");
    world.be_down(100);
    assert!(played(&world).is_empty());
    world.wait_seconds(10.0);
    world.wait(71);
    assert!(world.game(1).is_playing());
    world.wait(1);
    assert_says!(world.board(), "Nobody came back");

    world.run("Bob", "vote");
    world.wait(72);
    assert_eq!(world.game(2).end().unwrap().reason, EndReason::Abandoned);
}

#[test]
fn a_channel_has_one_game_which_only_its_host_can_replace_and_only_before_a_vote() {
    let mut world = against_ai();
    for (who, line) in [("Bob", "vote level=2"), ("Alice", "vote")] {
        assert_says!(world.run(who, line), "already playing game #1");
    }
    assert_says!(world.run("Alice", "vote window=3d"), "a window of 3 days");
    assert_eq!(world.channel().len(), 1);
    cast(&mut world, "Bob:a3-a4");
    assert_says!(world.run("Alice", "vote level=2"), "already playing game #2");
    world.run("Mod", "admin end=#2");
    for window in ["9s", "73h", "soon"] {
        assert_says!(world.run("Bob", &format!("vote window={window}")), "10 seconds to 3 days");
    }
    assert_eq!(world.suggestions("Bob", "vote window=90s"), ["90s"]);
    assert_says!(world.run("Bob", "vote colour=black"), "Game #3");
    assert_says!(world.board(), "Vote for Black's move");
    world.go_private(9);
    assert_says!(world.run("Bob", "vote"), "in a server's channel");
}

#[test]
fn a_window_in_which_no_vote_counts_does_not_let_the_host_replace_the_game() {
    let mut world = against_ai();
    decide(&mut world, "Carol:a3-a4");
    cast(&mut world, "Bob:resign");
    world.run("Mod", "admin bar=@Bob");
    world.wait_seconds(10.0);
    assert_says!(world.run("Alice", "vote level=2"), "already playing game #1");
}

#[test]
fn a_window_is_told_exactly_and_can_be_typed_as_it_is_told() {
    for language in Language::ALL {
        for seconds in [10, 60, 120, 150, 3_600, 7_200, 9_000, 86_400, 172_800, 216_000] {
            let window = Duration::from_secs(seconds);
            let told = wording::vote::length(language, window).to_string();
            assert_eq!(times::length(&told), Some(window), "{told}");
        }
    }
    for (typed, seconds) in
        [("ساعة", Some(3_600)), ("يومين", Some(172_800)), ("١٠ ثواني", Some(10)), ("w", None)]
    {
        assert_eq!(times::length(typed), seconds.map(Duration::from_secs), "{typed}");
    }
    let mut world = World::new();
    world.run("Alice", "vote window=2.5h");
    assert_says!(world.board(), "a window of 150 minutes");
    assert_says!(world.press("Bob", "a3-a4"), "Time to change it: 2 hours");
}

#[test]
fn a_game_of_one_s_own_comes_first_until_one_takes_part_in_the_channel_s() {
    let mut world = against_ai();
    world.run("Bob", "play level=1");
    assert_says!(world.run("Bob", "move move=a3-a4"), "Bob played");
    assert_says!(world.run("Bob", "export format=fen"), "Game #2");
    assert_says!(world.run("Bob", "move move=h3-h4 game=#1"), "Your vote");
    assert_says!(world.run("Bob", "export format=fen"), "Game #1");
    assert_says!(world.run("Bob", "move move=b3-b4"), "Which game");
}

#[test]
fn a_game_is_played_out_in_a_channel_that_the_managers_keep_the_bot_from() {
    let mut world = against_ai();
    world.place.channel = ChannelId::new(Platform::Discord, 8);
    world.run("Mod", "admin channels=add");
    world.place.channel = CHANNEL;
    decide(&mut world, "Bob:resign");
    assert_says!(world.board(), "Team White resigned");
    world.run("Bob", "vote");
    assert!(world.bot.transact(|txn| txn.game(GameId(2))).unwrap().is_none());
}

#[test]
fn the_barred_cannot_vote_and_lose_the_vote_that_they_have_cast() {
    let mut world = against_ai();
    cast(&mut world, "Bob:a3-a4 Carol:h3-h4");
    world.press("Bob", "Ping me");
    world.run("Mod", "admin bar=@Bob");
    for line in ["move move=a3-a4", "draw", "resign", "vote invite=true"] {
        assert_says!(world.run("Bob", line), "barred");
    }
    world.wait_seconds(10.0);
    assert_eq!(played(&world)[0], "h3-h4");
    assert!(world.pings.is_empty());
}

#[test]
fn the_end_does_not_name_a_barred_voter() {
    let mut world = against_ai();
    decide_with_best(&mut world, "Bob:a3-a4 Carol:a3-a4", "a3-a4");
    world.run("Mod", "admin bar=@Bob");
    decide(&mut world, "Carol:resign");
    assert_says!(world.board(), "best move: Carol (1 of 1)");
    assert!(!world.board().contains("Bob"));
}

#[test]
fn a_forgotten_voter_leaves_no_vote_no_ping_and_no_name_and_the_game_goes_on() {
    let forget = |world: &mut World, who| {
        world.run(who, "forget");
        assert_says!(world.press(who, "Delete my data"), "forgotten");
    };
    let mut world = against_ai();
    set_position(&world, FAR_APART);
    cast(&mut world, "Alice:a2-a3");
    world.press("Alice", "Ping me");
    forget(&mut world, "Alice");
    decide_with_best(&mut world, "Bob:h2-h3", "h2-h3");
    assert_eq!(played(&world)[0], "h2-h3");
    decide(&mut world, "Bob:resign");
    assert_says!(world.board(), "Bob (1 of 1)");
    forget(&mut world, "Bob");
    assert!(!world.run("Carol", "board").contains("Bob") && world.pings.is_empty());
    assert_eq!(world.game(1).vote.unwrap().people().count(), 0);
}

#[test]
fn the_engine_is_closed_to_the_position_for_everyone_everywhere_until_it_has_passed() {
    let (mut world, places) = against_channel(Platform::Discord);
    assert_says!(world.run("Bob", "hint"), CLOSED);
    assert_says!(world.run("Bob", "analyse game=#1"), CLOSED);
    play(&mut world, places, "a3-a4 h6-h5");
    let early = fen(&mut world, "Bob");
    let mirrored =
        early.replace("a4", "h4").replace("h3", "a3").replace("a6", "h6").replace("h5", "a5");
    world.go_private(7);
    for position in [&early, &mirrored, &early.replace("b3", "b4").replacen('W', "B", 1)] {
        for command in ["analyse", "play"] {
            assert_says!(world.run("Stranger", &format!("{command} position={position}")), CLOSED);
        }
    }
    play(&mut world, places, OPENING.split_once("h5 ").unwrap().1);
    let near = fen(&mut world, "Bob").replace(",b7", "");
    assert_says!(world.run("Bob", &format!("analyse position={near}")), CLOSED);
    world.go_private(7);
    assert_says!(world.run("Zoe", &format!("analyse position={near}")), CLOSED);
    let beyond = format!("analyse moves={}|b2-b3|g7-g6", OPENING.replace(' ', "|"));
    assert_says!(world.run("Stranger", &beyond), CLOSED);
    assert!(!world.run("Stranger", &format!("analyse position={early}")).contains(CLOSED));

    world.place = places[0];
    decide(&mut world, "Alice:resign");
    assert!(!world.run("Bob", &format!("analyse position={near}")).contains(CLOSED));
}

#[test]
fn a_rated_game_cannot_be_relayed_to_the_ai_by_votes() {
    let mut world = World::with_game("rated=true");
    world.run("Carol", "vote level=1 window=10s");
    world.play("a3-a4 h6-h5 b3-b4 g6-g5 c3-c4 f6-f5");
    // The AI has happened to answer as Bob did.
    let mut relay = world.game(2);
    relay.played = world.game(1).played;
    world.bot.transact(|txn| txn.save_game(&relay)).unwrap();
    world.play("a2-a3");
    assert_says!(world.run("Bob", "move move=a2-a3 game=#2"), "rated game #1");
    assert_says!(world.run("Carol", "move move=a2-a3"), "Your vote");
}

#[test]
fn the_list_of_running_games_links_each_server_to_its_own_board() {
    let (mut world, places) = against_channel(Platform::Discord);
    for place in places {
        world.place = place;
        assert_says!(world.run("Bob", "watch"), "Team White vs Team Black");
        let spans = world.messages.values().next_back().unwrap().1.text.spans();
        let linked =
            |it: &Span| matches!(it, Span::Link { channel, .. } if *channel == place.channel);
        assert!(spans.iter().any(linked), "{spans:?}");
    }
}

#[test]
fn two_channels_on_different_platforms_vote_in_turn_and_agree_a_draw() {
    let (mut world, places @ [home, away]) = against_channel(Platform::Telegram);
    world.place = away;
    assert_says!(world.run("Zoe", "move move=a6-a5"), "Team White is to move");
    play(&mut world, places, "a3-a4");
    assert_says!(world.board(), "Team White played a3-a4.\n🗳 Vote for Black's move.");
    assert_says!(world.run("Alice", "move move=a6-a5"), "You are on Team White");
    decide(&mut world, "Zoe:draw Yan:draw Xia:h6-h5");
    assert_eq!(played(&world).len(), 1);
    play(&mut world, places, "h6-h5");
    assert_eq!(world.place.channel, home.channel);
    assert_says!(world.board(), "Team Black offers Team White a draw.");
    world.press("Alice", "Accept the draw");
    decide(&mut world, "Bob:draw Carol:b3-b4");
    assert_says!(world.board(), "Drawn by agreement");
    assert!(!world.board().contains("Zoe"));
    assert_eq!(buttons(board(&world)).map(|it| &*it.label).collect::<Vec<_>>(), ["Review"]);
}

#[test]
fn a_channel_s_tally_and_best_voters_are_shown_in_that_channel_alone() {
    let (mut world, [home, _]) = against_channel(Platform::Discord);
    world.make_public(&[CHANNEL]);
    decide_with_best(&mut world, "Alice:a3-a4", "a3-a4");
    world.run("Mod", "admin end=#1");
    assert_says!(world.run("Bob", "board game=#1"), "Alice (1 of 1)");

    world.place = Place { channel: ChannelId::new(Platform::Discord, 3), ..home };
    let elsewhere = world.run("Zoe", "board game=#1");
    assert_says!(elsewhere.clone(), "Team White played a3-a4");
    assert!(!elsewhere.contains("Votes of") && !elsewhere.contains("Alice"), "{elsewhere}");
    let page = world.bot.act(&Caller::nobody(), |session| games::watch(session, GameId(1)));
    let Sides { white, black } = page.unwrap().vote.unwrap().tallies;
    assert!(white.is_none() && black.is_none());
}

#[test]
fn a_channel_s_invitation_is_only_for_another_channel_that_is_free() {
    let mut world = World::new();
    let (join, home) = (invite(&mut world), world.place);
    assert!(world.channel().is_empty());
    assert_says!(world.run("Bob", &join), "this channel's own");
    world.run("Bob", "vote");
    world.go_private(7);
    assert_says!(world.run("Zoe", &join), "in a server's channel");
    world.place = Place { channel: ChannelId::new(Platform::Discord, 8), ..home };
    assert_says!(world.run("Zoe", &join), "in another game just now");
    world.wait(72);
    world.run("Alice", &join);
    assert_says!(world.press("Alice", "Accept"), "has begun");
    assert_eq!(world.game(1).players().count(), 0);
}

#[test]
fn a_game_between_channels_goes_with_the_data_of_either_server() {
    let (mut world, _) = against_channel(Platform::Discord);
    cast(&mut world, "Alice:a3-a4");
    let left = world.bot.transact(|txn| {
        txn.purge_server(SERVER)?;
        let alice = txn.player_of(person("Alice").id)?.unwrap().id;
        Ok((txn.game(GameId(1))?, txn.vote_game_in(CHANNEL)?, txn.vote_games_of(alice)?))
    });
    assert_eq!(left.unwrap(), (None, None, Vec::new()));
}

#[test]
fn a_voter_leaves_no_name_for_a_server_that_is_purged() {
    let mut world = against_ai();
    world.run("Bob", "settings language=en");
    cast(&mut world, "Bob:a3-a4");
    let names = world.bot.transact(|txn| {
        txn.purge_server(SERVER)?;
        let players = ["Alice", "Bob"].map(|name| txn.player_of(person(name).id).unwrap());
        Ok(players.into_iter().flatten().flat_map(|it| it.nicknames).collect::<Vec<_>>())
    });
    assert_eq!(names.unwrap(), []);
}
