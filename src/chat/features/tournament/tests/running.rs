//! A tournament that is left to itself.

use super::*;
use crate::{
    chat::{
        Action, Bot, Options,
        tests::world::{SERVER, invocation},
    },
    model::Platform,
    store::records::{EndReason, Pool},
};

#[test]
fn a_round_robin_follows_the_berger_tables_and_tells_each_player_once_a_round() {
    let mut club = Club::started(5, "");
    assert_eq!(club.boards(), "P2-P5 P3-P4");
    let mut told = club.pings.clone();
    told.sort();
    told.dedup();
    assert_eq!((club.pings.len(), told.len()), (5, 5));
    assert_eq!(club.has_posted("P1 rests in this round"), 1);

    club.end(GameId(1), None);
    assert_eq!(club.boards(), "P3-P4");
    assert_says!(club.card(), "Round 1 of 5: 1 of 2 decided");
    club.end(GameId(2), Some(Colour::Black));
    assert_eq!(club.boards(), "P5-P3 P1-P2");
    club.play_out();
    assert_eq!(club.points(), "4 2½ 1 2 ½");
    assert_eq!(club.has_posted(" is over"), 4);
    assert_says!(club.board(), "P1 wins the tournament!");
    assert_says!(club.run("P2", "profile player=@P1"), "Tournaments won (1): Cup");
    assert!(!club.run("P2", "profile").contains("Tournaments won"));
}

#[test]
fn all_games_at_once_pass_every_limit_and_block() {
    let options =
        Options { requests_per_second: 0, open_games_per_player: 1, ..Options::default() };
    let mut club = Club(World::with(options));
    club.run("P1", "play opponent=@P2");
    club.press("P2", "Accept");
    club.run("P3", "settings block=@P1 challenges=false");
    club.run("Olga", "tournament create name=Cup double=true all_at_once=true");
    for name in ["P1", "P2", "P3"] {
        club.run(name, "tournament join");
    }
    club.run("Olga", "tournament start");
    assert_eq!(club.boards(), "P2-P3 P1-P2 P3-P1 P3-P2 P2-P1 P1-P3");
    assert_says!(club.run("P3", "play"), "your move");
    club.play_out();
    assert_eq!(club.points(), "4 2 0");
}

#[test]
fn a_level_knockout_match_goes_to_a_decider_in_which_a_draw_is_enough_for_black() {
    let mut club = Club::started(3, "format=knockout");
    for (game, boards) in [(1, "P3-P2"), (2, "P2-P3"), (3, "P3-P2")] {
        assert_eq!(club.boards(), boards);
        assert_eq!(club.has_posted("the decider"), usize::from(game == 3));
        club.end(GameId(game), None);
    }
    assert_eq!(club.boards(), "P2-P1");
    club.end(GameId(4), Some(Colour::White));
    club.end(GameId(5), None);
    assert_says!(club.board(), "P2 wins the tournament!");
    assert_says!(club.board(), "Final\nP1 ½–1½ P2");
}

#[test]
fn the_seeding_goes_by_rating() {
    let mut club = Club::open(4, "format=knockout");
    club.run("P4", "play opponent=@P1 colour=white rated=true");
    club.press("P1", "Accept");
    (0..2).for_each(|_| club.make_move(GameId(1)));
    club.end(GameId(1), Some(Colour::White));
    club.organise("start");
    assert_eq!(club.boards(), "P1-P4 P3-P2");
}

#[test]
fn a_game_cannot_be_aborted_and_has_no_hint_and_no_takeback() {
    let mut club = Club::started(2, "");
    assert_eq!(club.find("Abort"), None);
    assert_says!(club.press_id("P1", (0, "abort:#1:1".into())), "cannot be aborted");
    assert_says!(club.run("P1", "hint"), "no hints");
    (0..2).for_each(|_| club.make_move(GameId(1)));
    assert_says!(club.run("P1", "undo"), "no move is taken back");
    let fen = crate::notation::Fen(*club.game(1).replay().unwrap().position());
    assert_says!(club.run("P1", &format!("play position={fen}")), "your tournament game #1");
}

#[test]
fn a_no_show_is_reminded_forfeits_without_a_change_of_rating_and_is_out_after_two() {
    let mut club = Club::started(2, "double=true rated=true days=5");
    club.press("P2", "I am here");
    club.pings.clear();
    club.wait(4 * 24 + 1);
    assert_eq!(club.pings, [person("P1").id]);
    assert_says!(club.board(), "a missed deadline loses the game");
    club.wait(24);
    assert_eq!(club.has_posted("P2 wins by forfeit"), 1);
    club.make_move(GameId(2));
    club.wait(5 * 24);
    assert_says!(club.card(), "P1 (out)");
    assert_eq!(club.points(), "0 2");
    assert_eq!(club.bot.transact(|txn| txn.ladder(Some(SERVER), Pool::Slow, 9)).unwrap(), []);
}

#[test]
fn a_deadline_that_is_missed_after_both_have_moved_loses_a_rated_game() {
    let mut club = Club::started(2, "rated=true days=1");
    (0..2).for_each(|_| club.make_move(GameId(1)));
    club.be_down(100);
    assert_eq!(club.boards(), "P1-P2");
    club.wait(24);
    let end = club.game(1).end().unwrap();
    assert!(end.reason == EndReason::Claimed && end.ratings.is_some());
    assert_says!(club.card(), "P2 wins the tournament");
}

#[test]
fn with_a_clock_the_first_minute_forfeits_and_the_flag_loses() {
    let mut club = Club::started(2, "double=true clock=3+0 rated=true");
    club.press("P2", "I am here");
    club.wait_seconds(61.0);
    assert_eq!(club.game(1).end().unwrap().reason, EndReason::Forfeited);
    club.wait_minutes(2);
    (0..2).for_each(|_| club.make_move(GameId(2)));
    club.wait_seconds(181.0);
    assert_eq!(club.game(2).end().unwrap().reason, EndReason::OutOfTime);
    assert_says!(club.card(), "share first place");
    assert_eq!(club.bot.transact(|txn| txn.ladder(Some(SERVER), Pool::Live, 9)).unwrap().len(), 2);
    let refusal = club.run("Olga", "tournament create name=X clock=3+0 all_at_once=true");
    assert_says!(refusal, "Nobody can play all games at once");
}

#[test]
fn time_off_holds_a_deadline_unless_the_tournament_forbids_it() {
    for (allowed, boards) in [(true, "P1-P2"), (false, "")] {
        let mut club = Club::started(2, &format!("days=1 time_off={allowed}"));
        assert_eq!(club.card().contains("no time off"), !allowed);
        club.run("P1", "timeoff days=5");
        club.wait(48);
        assert_eq!(club.boards(), boards);
    }
}

#[test]
fn it_starts_at_its_time_or_says_why_not() {
    let mut club = Club::open(2, "start=2h");
    club.wait(1);
    assert_eq!(club.boards(), "");
    club.wait(1);
    assert_eq!(club.boards(), "P1-P2");

    let mut club = Club::open(1, "start=2h");
    club.wait(3);
    assert_says!(club.board(), "needs two players");
    assert_says!(club.card(), "until the organiser starts it");
    assert_says!(club.run("Olga", "tournament create name=X start=soon"), "cannot read that start");
    assert_says!(
        club.run("Olga", "tournament create name=X start=2020-01-01T10:00Z"),
        "in the past"
    );
}

#[test]
fn a_card_whose_reply_was_lost_is_posted_and_one_that_is_pressed_is_known() {
    let create = |world: &World| {
        let request =
            world.request("Olga", Action::Command(invocation("tournament create name=Cup")));
        Bot::handle(&world.bot, &request);
    };
    let mut club = Club(World::new());
    create(&club);
    club.wait_seconds(21.0);
    assert_eq!(club.has_posted("Open for entry"), 1);

    let mut club = Club(World::new());
    create(&club);
    club.press_id("P1", (7, "t-wish:1:join".into()));
    club.wait(1);
    assert_eq!(club.has_posted("Open for entry"), 1);
}

#[test]
fn a_large_round_is_made_a_few_games_at_a_time_and_each_only_once() {
    let mut club = Club::open(41, "format=swiss");
    club.loses_replies = true;
    club.organise("start");
    let mut made = Vec::new();
    while !club.bot.due_tournaments(Platform::Discord).unwrap().is_empty() {
        club.step_tournament(TournamentId(1));
        made.push(club.running().len());
    }
    made.dedup();
    assert_eq!(made, [0, 8, 16, 20]);
    assert_eq!(club.bot.transact(|txn| txn.game(GameId(21))).unwrap(), None);
}
