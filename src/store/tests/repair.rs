//! An unreadable record keeps its bytes and gives no wrong result, until a repair mends it.

use std::{cmp::Ordering, path::PathBuf};

use super::{
    damage::{faults, spoil},
    *,
};
use crate::{
    chat::tests::world::{SERVER, World, assert_says},
    model::{GameId, PlayerId, TournamentId},
    rules::Colour,
    store::{
        Remedy,
        records::{PairingResult, Pool},
        schema,
    },
};

const REFUSAL: &str = "cannot be read";

fn back_up(world: &World) -> PathBuf {
    let file = world.bot.store().folder().join("copy");
    world.bot.store().back_up(&file, NOW, &mut || true).unwrap();
    file
}

fn repair(world: &World, from: Option<&Path>, may_reset: bool) -> Vec<Remedy> {
    let report = world.bot.store().repair(world.bot.now(), from, may_reset).unwrap();
    report.faults.into_iter().map(|(_, remedy)| remedy).collect()
}

#[test]
fn ratings_and_scores_go_on_from_their_true_values_and_are_rebuilt() {
    let outcome = |is_damaged| {
        let mut world = World::new();
        (0..3).for_each(|_| alice_wins(&mut world));
        world.run("Mod", "admin void=#1");
        world.run("Alice", "play level=1");
        world.end_ai_game("Alice", Ordering::Greater);
        if is_damaged {
            spoil(world.bot.store(), &schema::STANDINGS);
            spoil(world.bot.store(), &schema::HEAD_TO_HEAD);
            spoil(world.bot.store(), &schema::AI_TALLIES);
        }
        alice_wins(&mut world);
        world.run("Alice", "play level=1");
        world.end_ai_game("Alice", Ordering::Less);
        let look = |world: &mut World| ["profile", "leaderboard"].map(|it| world.run("Alice", it));
        let before = look(&mut world);
        assert_eq!(
            repair(&world, None, false),
            vec![Remedy::Rebuilt; if is_damaged { 5 } else { 0 }]
        );
        assert_eq!(faults(world.bot.store()), [""; 0]);
        let standing =
            run(world.bot.store(), |txn| txn.standing(PlayerId(2), Some(SERVER), Pool::Slow));
        (before, look(&mut world), standing.rated_games, (standing.rating.value * 10.0).round())
    };
    assert_eq!(outcome(true), outcome(false));
}

#[test]
fn a_servers_bars_hold_and_come_back_from_a_backup() {
    let mut world = World::with_game("");
    world.run("Mod", "admin bar=@Carol");
    let backup = back_up(&world);
    spoil(world.bot.store(), &schema::SERVERS);
    for (who, line) in [("Carol", "play"), ("Mod", "admin threads=false")] {
        assert_says!(world.run(who, line), REFUSAL);
    }
    world.play("e3-e4");
    world.bot.note_membership(SERVER, false).unwrap();
    assert_eq!(repair(&world, None, false), [Remedy::None]);
    assert_eq!(repair(&world, Some(&backup), true), [Remedy::Restored]);
    assert_says!(world.run("Carol", "play"), "barred");
}

#[test]
fn a_players_blocks_hold_and_their_games_go_on_until_a_reset() {
    let mut world = World::with_game("");
    world.run("Alice", "settings block=@Carol");
    world.run("Alice", "play open=true");
    spoil(world.bot.store(), &schema::PLAYERS);
    assert_says!(world.press("Carol", "Accept"), REFUSAL);
    for (who, line) in [("Carol", "play opponent=@Alice"), ("Alice", "settings board=text")] {
        assert_says!(world.run(who, line), REFUSAL);
    }
    world.take_pings();
    world.play("e3-e4 a6-a5");
    assert_eq!(world.take_pings(), ["Bob", "Alice"]);
    assert_eq!(repair(&world, None, true), [Remedy::Reset; 2]);
    world.play("h3-h4");
    assert_says!(world.run("Alice", "settings board=text"), "Saved");
}

#[test]
fn an_unreadable_seek_or_seeker_holds_up_nobody_and_a_reset_takes_the_seek_out_of_the_pool() {
    let spoilers: [fn(&Store); 2] =
        [|store| spoil(store, &schema::PLAYERS), |store| spoil(store, &schema::GAMES)];
    for (spoil, seeks_left) in spoilers.into_iter().zip([true, false]) {
        let mut world = World::new();
        world.run("Alice", "seek days=3");
        spoil(world.bot.store());
        assert_says!(world.run("Bob", "seek"), "Nobody is waiting");
        assert_says!(world.run("Bob", "seek days=3"), "is looking for");
        assert_says!(world.run("Carol", "seek days=3"), "Game #2 has begun");
        assert_eq!(repair(&world, None, true), [Remedy::Reset]);
        let listed = run(world.bot.store(), |txn| {
            let by_terms = txn.first_keys(&schema::SEEKS, &(), 1)?.len();
            Ok([by_terms, txn.first_keys(&schema::WAITING, &(), 1)?.len()])
        });
        assert_eq!(listed, [usize::from(seeks_left); 2]);
    }
}

#[test]
fn no_deadline_comes_early_for_a_lost_uptime() {
    let mut world = World::with_game("days=3");
    world.play("e3-e4 a6-a5");
    world.be_down(30 * 24);
    spoil(world.bot.store(), &schema::HEARTBEATS);
    world.be_down(1);
    world.wait(71);
    assert!(world.find("Claim").is_none());
    world.wait(2);
    assert!(world.find("Claim").is_some());
}

#[test]
fn a_your_move_is_not_lost_with_its_outbox_entry() {
    let mut world = World::with_game("");
    world.loses_replies = true;
    world.run("Alice", "move move=e3-e4");
    spoil(world.bot.store(), &schema::OUTBOX);
    world.do_jobs();
    assert_eq!(world.take_pings(), ["Bob"]);
}

#[test]
fn a_game_comes_back_from_a_backup_unless_it_has_ended_since() {
    let mut world = World::with_game("days=1");
    world.play("e3-e4 a6-a5");
    let backup = back_up(&world);
    spoil(world.bot.store(), &schema::GAMES);
    world.wait(25);
    assert_eq!(repair(&world, Some(&backup), false), [Remedy::Restored]);
    world.wait(0);
    world.press("Bob", "Claim");
    assert!(world.game(1).end().is_some());

    spoil(world.bot.store(), &schema::GAMES);
    assert_eq!(repair(&world, Some(&backup), false), [Remedy::None]);
    assert_eq!(repair(&world, Some(&backup), true), [Remedy::Reset]);
    assert_eq!(run(world.bot.store(), |txn| txn.game(GameId(1))), None);
}

#[test]
fn a_tournament_waits_for_an_unreadable_pairing_and_then_counts_its_game() {
    let mut world = World::new();
    world.run("Mod", "tournament create name=Cup");
    for who in ["Alice", "Bob"] {
        world.run(who, "tournament join");
    }
    world.run("Mod", "tournament start");
    let backup = back_up(&world);
    spoil(world.bot.store(), &schema::PAIRINGS);
    let white = world.game(1).player(Colour::White).unwrap();
    let white = run(world.bot.store(), |txn| txn.player(white)).unwrap().name;
    let black = if white == "Alice" { "Bob" } else { "Alice" };
    world.run(&white, "move move=e3-e4");
    world.run(black, "move move=a6-a5");
    world.run(black, "resign");
    world.press(black, "Resign");
    assert_says!(world.run("Mod", "tournament standings"), REFUSAL);

    assert_eq!(repair(&world, Some(&backup), false), [Remedy::Restored]);
    world.do_jobs();
    let pairings = run(world.bot.store(), |txn| txn.pairings(TournamentId(1)));
    assert_eq!(pairings[0].result, Some(PairingResult::Played(Some(Colour::White))));
    assert!(world.channel().iter().any(|text| text.contains("wins the tournament")));
}

#[test]
fn counters_accounts_and_indexes_are_rebuilt() {
    let mut world = World::with_game("");
    spoil(world.bot.store(), &schema::LAST_GAME);
    spoil(world.bot.store(), &schema::OPEN_OF_PLAYER);
    spoil(world.bot.store(), &schema::PLAYER_OF_USER);
    assert_eq!(repair(&world, None, false), [Remedy::Rebuilt; 5]);
    world.play("e3-e4");
    assert_says!(world.run("Alice", "play"), "#2");
}
