//! Games from the first move to the result, by each way of moving.

use dama::rules::{Colour, Game, Position, Route, RuleSet};

use crate::{
    stand_in::{Dama, Message, Player, StandIn},
    table::{
        Table, ai_answer, any_route, exported_pdn, exported_position, follow, moves_in, tap_out,
    },
};

#[track_caller]
fn assert_result(result: &Message, game: &Game, [white, black]: [&str; 2]) {
    result.must_say(&match game.outcome().unwrap().winner() {
        Some(Colour::White) => format!("{white} wins"),
        Some(Colour::Black) => format!("{black} wins"),
        None => "Drawn".into(),
    });
    assert!(result.offers("Rematch") && result.has_board());
}

/// Alice plays at random, and follows the AI's moves by reading its messages.
fn play_the_ai(discord: &StandIn, alice: &Player, send: impl Fn(&Message, &Route)) {
    let mut game = Game::new(Position::START, RuleSet::default());
    let (mut board, mut chance) = (alice.command("/play level:1"), fastrand::Rng::with_seed(1));
    while game.outcome().is_none() {
        let route = any_route(&game, &mut chance);
        send(&board, &route);
        board = ai_answer(alice, &board, &route.to_string());
        for typed in moves_in(&board) {
            follow(&mut game, typed);
        }
    }
    assert_result(&board, &game, ["Alice", "Dama"]);
    assert_eq!(exported_position(alice), *game.position());
    discord.wait_until("only the result to be left", |world| {
        world.shown_to(alice.id, alice.channel).filter(|message| !message.is_private()).count() == 1
    });
}

#[test]
fn a_game_against_the_ai_by_slash_command() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    play_the_ai(&discord, &alice, |_, route| drop(alice.command(&format!("/move move:{route}"))));
    assert!(alice.notifications().is_empty());
}

#[test]
fn a_game_against_the_ai_by_private_message() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice").in_private();
    play_the_ai(&discord, &alice, |_, route| drop(alice.say(&route.to_string())));
}

#[test]
fn a_game_against_the_ai_by_taps_alone() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    play_the_ai(&discord, &alice, |board, route| drop(tap_out(&alice, board, route)));
}

/// Each turn must notify the one who is to move, once, and nobody else.
fn play_each_other(options: &str, send: impl Fn(&Table, &Route)) {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, options);
    let notices =
        |table: &Table| table.white.notifications().len() + table.black.notifications().len();
    let (before, mut chance) = (notices(&table), fastrand::Rng::with_seed(2));
    while table.game.outcome().is_none() {
        let route = any_route(&table.game, &mut chance);
        send(&table, &route);
        assert_eq!(table.expect(&route.to_string()).notified, [table.mover().id]);
    }
    assert_result(&table.board, &table.game, ["Alice", "Bob"]);
    assert_eq!(notices(&table) - before, table.game.routes().len());
    assert_eq!(exported_pdn(&table.black).game().routes(), table.game.routes());
    table.assert_tidy(&discord);
}

#[test]
fn a_game_between_people_by_mention() {
    play_each_other("rules:federation", |table, route| drop(table.mover().say(&route.to_string())));
}

#[test]
fn a_game_between_people_by_taps_alone_in_a_thread() {
    play_each_other("thread:true", |table, route| {
        let preview = tap_out(table.mover(), &table.board, route);
        assert!(preview.must_say(&format!("Play `{route}`?")).is_private());
        table.mover().accept(&preview);
    });
}
