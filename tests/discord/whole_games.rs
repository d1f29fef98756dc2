//! Games from the first move to the result, by each way of moving.

use dama::rules::{Colour, Game, Position, RuleSet, Square};
use fastrand::Rng;

use super::{
    stand_in::{Dama, Message, ONLOOKER, Player, StandIn},
    table::{
        Table, ai_answer, any_route, assert_passes, exported_pdn, exported_position, follow,
        moves_in, tap_any_move,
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

/// Types any legal move, and returns its squares.
fn type_any(game: &Game, chance: &mut Rng, send: impl Fn(&str) -> Message) -> Vec<Square> {
    let route = any_route(game, chance);
    send(&route.to_string());
    route.squares().to_vec()
}

/// Alice plays at random, and follows the AI's moves by reading its messages.
fn play_the_ai(
    discord: &StandIn,
    alice: &Player,
    send: impl Fn(&Message, &Game, &mut Rng) -> Vec<Square>,
) {
    let mut game = Game::new(Position::START, RuleSet::default());
    let (mut board, mut chance) = (alice.command("/play level:1"), Rng::with_seed(1));
    while game.outcome().is_none() {
        let squares = send(&board, &game, &mut chance);
        board = ai_answer(alice, &board);
        let played: Vec<_> =
            moves_in(&board).into_iter().map(|typed| follow(&mut game, typed)).collect();
        assert_passes(&played[0], &squares);
    }
    assert_result(&board, &game, ["Alice", "Dama"]);
    assert_eq!(exported_position(alice), *game.position());
    discord.wait_until("only the result to be left", |world| {
        world.shown_to(ONLOOKER, alice.channel).count() == 1
    });
}

#[test]
fn a_game_against_the_ai_by_slash_command() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    play_the_ai(&discord, &alice, |_, game, chance| {
        type_any(game, chance, |route| alice.command(&format!("/move move:{route}")))
    });
    assert!(alice.notifications().is_empty());
}

#[test]
fn a_game_against_the_ai_by_private_message() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice").in_private();
    play_the_ai(&discord, &alice, |_, game, chance| {
        type_any(game, chance, |route| alice.say(route))
    });
}

#[test]
fn a_game_against_the_ai_by_taps_alone() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    play_the_ai(&discord, &alice, |board, _, chance| tap_any_move(&alice, board, chance).0);
}

/// Each turn must notify the one who is to move, once, and nobody else.
fn play_each_other(options: &str, send: impl Fn(&Table, &mut Rng) -> Vec<Square>) {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, options);
    let notices =
        |table: &Table| table.white.notifications().len() + table.black.notifications().len();
    let (before, mut chance) = (notices(&table), Rng::with_seed(2));
    while table.game.outcome().is_none() {
        let squares = send(&table, &mut chance);
        let board = table.next_board(" played `");
        assert_passes(&follow(&mut table.game, moves_in(&board)[0]), &squares);
        assert_eq!(board.notified, [table.mover().id]);
    }
    assert_result(&table.board, &table.game, ["Alice", "Bob"]);
    assert_eq!(notices(&table) - before, table.game.routes().len());
    assert_eq!(exported_pdn(&table.black).game().routes(), table.game.routes());
    table.assert_tidy(&discord);
}

#[test]
fn a_game_between_people_by_mention() {
    play_each_other("rules:federation", |table, chance| {
        type_any(&table.game, chance, |route| table.mover().say(route))
    });
}

#[test]
fn a_game_between_people_by_taps_alone_in_a_thread() {
    play_each_other("thread:true", |table, chance| {
        let (tapped, preview) = tap_any_move(table.mover(), &table.board, chance);
        assert!(preview.must_say("Play `").is_private() && preview.has_board());
        table.mover().accept(&preview);
        tapped
    });
}
