//! People come and go.

use super::*;
use crate::{chat::tests::world::SERVER, model::PlayerId};

#[test]
fn the_card_follows_who_joins_and_leaves() {
    let mut club = Club::open(0, "");
    club.press("P1", "Join");
    club.press("P2", "Join");
    assert_says!(club.press("P2", "Join"), "already");
    club.press("P1", "Leave");
    assert_says!(club.press("P1", "Leave"), "not playing");
    assert_eq!(club.channel().len(), 1);
    assert_says!(club.card(), "Players (1/24): P2");
    assert_says!(club.run("Olga", "tournament start"), "at least two");
}

#[test]
fn a_round_robin_takes_24_and_nobody_once_it_runs() {
    let mut club = Club::open(24, "");
    assert_says!(club.enter("P25", "join"), "full");
    let mut club = Club::started(2, "");
    assert_says!(club.enter("P3", "join"), "closed");
}

#[test]
fn a_late_entrant_to_a_swiss_plays_from_the_next_round() {
    let mut club = Club::started(3, "format=swiss rounds=2");
    assert_eq!(club.has_posted("P3 has the bye"), 1);
    assert_says!(club.enter("P4", "join"), "from round 2");
    club.play_round();
    assert_eq!(club.running().len(), 2);
    assert_says!(club.enter("P5", "join"), "closed");
    club.play_out();
    assert_eq!(club.points(), "2 1 1 0");
}

#[test]
fn the_first_requested_bye_is_worth_half_a_point() {
    let mut club = Club::started(7, "format=swiss rounds=4");
    assert_says!(club.enter("P1", "bye.2.y"), "half a point");
    assert_says!(club.enter("P1", "bye.1.y"), "no longer fits");
    club.play_round();
    assert_says!(club.enter("P1", "bye.3.y"), "no points");
    for _ in 2..=3 {
        assert!(!club.boards().contains("P1"));
        club.play_round();
    }
    assert!(club.points().starts_with("1½") && club.boards().contains("P1"));
}

#[test]
fn a_request_for_a_bye_gives_way_only_if_no_round_could_be_paired_with_it() {
    let mut club = Club::open(4, "format=swiss");
    for name in ["P1", "P2", "P3"] {
        club.enter(name, "bye.1.y");
    }
    club.organise("start");
    assert_eq!((club.boards(), club.points()), ("P3-P4".into(), "½ ½ 0 0".into()));

    let mut club = Club::open(2, "format=swiss");
    club.enter("P1", "bye.1.y");
    assert_says!(Club::open(3, "rounds=1").enter("P1", "bye.1.y"), "no points");
    club.organise("start");
    assert_eq!((club.boards(), club.points()), ("P1-P2".into(), "0 0".into()));
}

#[test]
fn a_swiss_ends_when_no_round_can_be_paired() {
    let mut club = Club::started(4, "format=swiss rounds=9");
    club.play_out();
    assert_eq!(club.points(), "3 2 1 0");
    assert_says!(club.card(), "Round 3 is the last");
}

#[test]
fn whoever_withdraws_loses_their_games_and_can_return_only_to_a_swiss() {
    let mut club = Club::started(4, "");
    (0..2).for_each(|_| club.make_move(GameId(1)));
    assert_says!(club.run("P1", "tournament leave"), "cannot come back");
    club.press("P1", "Withdraw");
    assert_eq!(club.has_posted("P4 wins: P1 is out of the tournament"), 1);
    assert_says!(club.enter("P1", "join"), "closed");
    club.play_out();
    assert_eq!(club.points(), "0 3 2 1");
    assert_eq!(club.state().pairings.iter().filter(|it| it.game.is_some()).count(), 4);

    let mut club = Club::started(4, "format=swiss");
    club.enter("P1", "withdraw");
    club.play_round();
    assert!(!club.boards().contains("P1"));
    club.enter("P1", "join");
    club.play_round();
    assert!(club.boards().contains("P1"));
}

#[test]
fn a_bar_takes_a_player_out_and_costs_them_the_title() {
    let mut club = Club::open(4, "format=knockout");
    club.run("Mod", "admin bar=@P4");
    assert_says!(club.card(), "(3/256): P1, P2, P3");
    assert_says!(club.enter("P4", "join"), "barred");

    let mut club = Club::started(2, "double=true");
    club.play_round();
    club.run("Mod", "admin bar=@P1");
    assert_eq!(club.points(), "1 1");
    assert_says!(club.card(), "P2 wins the tournament");
}

#[test]
fn a_forgotten_player_leaves_only_results_and_a_forgotten_organiser_the_managers() {
    let mut club = Club::started(3, "format=knockout");
    for name in ["P2", "Olga"] {
        club.run(name, "forget");
        club.press(name, "Delete my data");
    }
    assert_eq!(club.boards(), "P3-P1");
    assert!(!club.card().contains("P2") && !club.card().contains("Olga"), "{}", club.card());
    assert_eq!(club.state().record.people().collect::<Vec<_>>(), [PlayerId(2), PlayerId(4)]);
    assert_says!(club.organise("cancel"), "Only the organiser");
    assert_says!(club.run("Mod", "tournament manage"), "What would you like to do");
    club.play_out();
    assert_says!(club.card(), "P1 wins");
}

#[test]
fn a_server_s_tournaments_and_titles_go_with_its_data() {
    let mut club = Club::started(2, "");
    club.play_out();
    club.run("Olga", "tournament create name=Next start=300d");
    assert!(club.bot.transact(|txn| txn.purge_server(SERVER)).unwrap());
    let left = club.bot.transact(|txn| {
        let of_player =
            txn.tournaments_of(PlayerId(2), 9)?.len() + txn.titles(PlayerId(2), SERVER)?.len();
        Ok(of_player
            + txn.pairings(TournamentId(1))?.len()
            + txn.player(PlayerId(1))?.unwrap().nicknames.len())
    });
    assert_eq!(left.unwrap(), 0);
    assert_says!(club.run("Olga", "tournament"), "no tournament");
}
