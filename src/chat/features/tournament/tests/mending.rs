//! Mistakes, and how an organiser mends them.

use super::*;
use crate::store::records::{EndReason, Format, Pace, PointSystem};

#[test]
fn terms_change_before_the_start_and_the_entrants_stay_and_are_told() {
    let mut club = Club::open(3, "days=2 start=3d");
    let edit = "tournament edit name=Open format=swiss clock=5+3 points=3-1-0 start=5h";
    assert_says!(club.run("P1", edit), "Only the organiser");
    club.run("Olga", edit);
    assert_eq!((club.notified(), club.due(1)), ("P1 P2 P3".into(), "01-15 13:00".into()));
    assert_says!(club.board(), "Open · The terms have changed");
    club.run("Olga", "tournament edit rounds=4");
    let record = club.state().record;
    let (terms, swiss) = (record.terms, Format::Swiss { rounds: Some(4) });
    assert_eq!(
        (terms.format, terms.points, terms.pace),
        (swiss, PointSystem::ThreeOneZero, Pace::Break(120))
    );
    assert_eq!((record.entrants.len(), club.due(1)), (3, "01-15 13:00".into()));

    assert_says!(club.run("Olga", "tournament edit rounds=4"), "its terms already");
    assert_says!(club.run("Olga", "tournament edit start=manual"), "until the organiser starts it");
    club.organise("start");
    assert_says!(club.run("Olga", "tournament edit rated=true"), "started already");
}

#[test]
fn terms_change_by_buttons_and_never_to_a_format_that_is_too_small() {
    let mut club = Club::open(25, "format=swiss");
    assert_says!(club.run("Olga", "tournament edit format=round-robin"), "it takes 24 players");
    club.run("Olga", "tournament manage");
    for label in ["Change the terms", "no break", "7 days a round", "Save"] {
        club.press("Olga", label);
    }
    assert_says!(club.card(), "3 days a move · 7 days a round");
}

#[test]
fn an_edit_asks_which_tournament_is_meant_and_keeps_its_options() {
    let mut club = Club::open(0, "");
    club.run("Olga", "tournament create name=Other");
    assert_says!(club.run("Olga", "tournament edit days=7"), "Which tournament");
    club.press("Olga", "Cup (#1)");
    assert_says!(club.card(), "7 days a move");
}

#[test]
fn an_invited_player_is_in_only_once_they_agree_and_is_asked_only_once() {
    let mut club = Club::open(1, "");
    assert_says!(club.run("P1", "tournament invite player=@P2"), "Only the organiser");
    assert_says!(club.run("Olga", "tournament invite player=@P1"), "already has a place");
    club.run("Olga", "tournament invite player=@P2");
    assert_eq!((club.notified(), club.state().record.entrants.len()), ("P2".into(), 1));
    assert_says!(club.press("Olga", "Accept"), "not for you");
    assert_says!(club.press("P2", "Accept"), "P2 has accepted");
    assert_says!(club.card(), "P1, P2");

    club.run("Olga", "tournament invite player=@P3");
    assert_says!(club.press("P3", "Decline"), "P3 has declined");
    assert_says!(club.run("Olga", "tournament invite player=@P3"), "asked already");
    club.run("P4", "settings block=@Olga");
    club.run("Olga", "tournament invite player=@P4");
    assert_eq!(club.notified(), "P3");

    club.run("Olga", "tournament invite player=@P5");
    club.run("Olga", "tournament manage remove=@P5");
    club.press("Olga", "Yes, do it");
    assert_says!(club.press("P5", "Accept"), "no longer open");
}

#[test]
fn a_substitute_who_agrees_takes_over_the_results_and_the_game_that_has_not_begun() {
    let mut club = Club::started(4, "");
    club.play_round();
    club.run("Olga", "tournament substitute player=@P1 by=@P9");
    assert_eq!(club.boards(), "P4-P3 P1-P2");
    club.notified();
    club.press("P9", "Accept");
    assert_eq!((club.boards(), club.points()), ("P4-P3 P9-P2".into(), "1 1 0 0".into()));
    assert_eq!(club.notified(), "P1 P2 P9");
    assert_says!(club.card(), "P9 has taken the place of P1.");

    club.press_id("Olga", (0, "t-show:1:export.pdn".into()));
    let file = String::from_utf8(club.last().attachment.clone().unwrap().bytes).unwrap();
    assert_eq!(
        ["P1", "P9"].map(|name| file.matches(&format!("[White \"{name}\"]")).count()),
        [1, 1]
    );

    (0..2).for_each(|_| club.make_move(GameId(3)));
    club.run("Olga", "tournament substitute player=@P4 by=@P8");
    club.press("P8", "Accept");
    assert_eq!(club.boards(), "P4-P3 P9-P2");
}

#[test]
fn a_substitute_fills_the_place_of_one_who_has_left_and_inherits_no_forfeits() {
    let mut club = Club::started(4, "double=true days=1");
    for _ in 0..2 {
        for name in ["P2", "P3", "P4"] {
            club.run(name, "board");
        }
        let others = club
            .running()
            .into_iter()
            .rfind(|&it| club.players(it).white != "P1" && club.players(it).black != "P1");
        club.end(others.unwrap(), None);
        club.wait(24);
    }
    assert_says!(club.card(), "P1 (out)");
    club.run("Olga", "tournament substitute player=@P1 by=@P9");
    club.press("P9", "Accept");
    assert_eq!(club.boards(), "P2-P4 P3-P9");
}

#[test]
fn whoever_is_forgotten_leaves_no_invitation_and_no_name_in_the_log() {
    let mut club = Club::started(2, "format=swiss rounds=3");
    club.run("Olga", "tournament substitute player=@P1 by=@P8");
    club.press("P8", "Accept");
    club.loses_replies = true;
    club.run("Olga", "tournament invite player=@P9");
    for name in ["P1", "P9"] {
        club.press_id(name, (0, "forget".into()));
    }
    let people: Vec<_> = club.state().record.people().collect();
    assert!(people.iter().all(|&id| club.bot.transact(|txn| txn.player(id)).unwrap().is_some()));
    club.loses_replies = false;
    club.do_jobs();
    assert_says!(club.card(), "P8 has taken the place of Former player.");
    assert_eq!(club.has_posted("P9"), 0);
}

#[test]
fn a_correction_asks_first_and_tells_both_players() {
    let mut club = Club::started(4, "");
    club.end(GameId(1), Some(Colour::White));
    club.notified();
    club.run("Olga", "tournament manage result=#1");
    assert_says!(club.press("Olga", "0–1"), "Change P1 1–0 P4 to P1 0–1 P4?");
    assert_eq!((club.points(), club.notified()), ("1 0 0 0".into(), String::new()));
    club.press("Olga", "Yes, do it");
    assert_eq!((club.points(), club.notified()), ("0 0 0 1".into(), "P1 P4".into()));
}

#[test]
fn a_correction_in_a_break_has_the_swiss_paired_again_with_its_byes() {
    let mut club = Club::started(6, "format=swiss rounds=4 clock=5+3");
    club.enter("P3", "bye.2.y");
    club.play_round();
    assert_says!(club.card(), "P2 – P1");
    assert_says!(club.card(), " has a bye");
    club.enter("P5", "bye.3.y");
    club.wait_minutes(1);
    club.organise("result.1.0.pb");
    assert_eq!(club.due(1), "01-15 08:03");
    club.wait_minutes(2);
    assert_eq!(club.boards(), "P2-P4 P6-P1");
    let entrants = club.state().record.entrants;
    assert_eq!((entrants[2].half_bye, entrants[4].wants_bye), (Some(2), true));
    assert_eq!(entrants.iter().filter(|it| it.pairing_bye.is_some()).count(), 1);
}

#[test]
fn a_round_is_paired_again_while_no_game_of_it_has_a_move() {
    let mut club = Club::started(4, "format=swiss");
    club.play_round();
    assert_eq!(club.boards(), "P2-P1 P3-P4");
    club.organise("result.1.0.pb");
    assert_eq!(club.running(), [GameId(3), GameId(4)]);
    club.press("Olga", "Pair the round again");
    club.press("Olga", "Yes, do it");
    assert_eq!(club.boards(), "P2-P3 P4-P1");
    assert_eq!(club.game(3).end().unwrap().reason, EndReason::Adjudicated);
    assert_says!(club.run("Olga", "tournament manage result=#3"), "not the number");
    club.make_move(GameId(5));
    assert_says!(club.organise("pair.2"), "has begun");
}

#[test]
fn a_knockouts_next_round_follows_a_correction_or_waits_for_the_decider_that_it_needs() {
    let mut club = Club::started(4, "format=knockout");
    (0..2).for_each(|_| club.play_round());
    assert_eq!(club.boards(), "P2-P1");
    club.organise("result.1.0.p");
    assert_eq!(club.running(), [GameId(5)]);
    club.organise("result.1.0.pw");
    assert_eq!((club.boards(), club.state().record.round), ("P4-P1".into(), 1));
    club.end(GameId(6), Some(Colour::White));
    assert_eq!(club.boards(), "P4-P2");
}

#[test]
fn pairing_the_first_round_again_seeds_anew_without_those_who_have_left() {
    let mut club = Club::started(5, "format=knockout clock=5+3 every=7d");
    club.enter("P1", "withdraw");
    club.organise("pair.1");
    assert_says!(club.card(), "Semi-final: 0 of 2 decided. The round ends: 2027-01-22 08:00");
    assert_says!(club.card(), "P2, P3, P4, P5");
}

#[test]
fn every_earlier_round_shows_its_games_and_the_standings_after_it() {
    let mut club = Club::started(4, "");
    club.play_out();
    club.press_id("P9", (0, "t-show:1:games.3.0".into()));
    club.press("P9", "All rounds");
    assert_says!(club.press("P9", "Round 1 of 3"), "#1 P1 1–0 P4");
    assert_says!(club.press("P9", "Standings after it"), "P1 · 1 ·");
    assert_says!(club.run("P9", "tournament standings round=2"), "P1 · 2 ·");
    club.press("P9", "Games");
    assert_says!(club.press("P9", "P1 1–0 P2"), "P2 resigned");
}

#[test]
fn the_zone_of_a_manager_who_moved_the_start_goes_when_they_are_forgotten() {
    let mut club = Club::open(0, "start=2h");
    club.run("Mod", "settings timezone=Kuwait");
    club.run("Mod", "tournament edit start=19:00");
    assert_says!(club.card(), "19:00 in Asia/Kuwait");
    club.press_id("Mod", (0, "forget".into()));
    assert_eq!((club.state().record.zone, club.due(1)), (None, "01-15 16:00".into()));
}

#[test]
fn whoever_is_back_in_through_a_correction_plays_what_is_paired_after_it() {
    let mut club = Club::started(4, "format=knockout days=1");
    club.end(GameId(2), Some(Colour::Black));
    club.end(GameId(3), Some(Colour::White));
    club.run("P1", "board");
    club.wait(24);
    club.make_move(GameId(4));
    club.wait(24);
    assert_says!(club.card(), "P4 (out)");
    club.organise("result.1.0.pw");
    assert_eq!(club.boards(), "P4-P1");
}

#[test]
fn a_player_who_was_removed_from_a_running_swiss_can_be_asked_back() {
    let mut club = Club::started(4, "format=swiss");
    club.run("Olga", "tournament manage remove=@P4");
    club.press("Olga", "Yes, do it");
    club.run("Olga", "tournament invite player=@P4");
    club.press("P4", "Accept");
    club.play_round();
    assert_eq!((club.running().len(), club.state().record.entrants.len()), (2, 4));
}

#[test]
fn a_declined_invitation_outlasts_another_to_the_same_person() {
    let mut club = Club::open(1, "");
    club.run("Olga", "tournament invite player=@P2");
    club.press("P2", "Decline");
    club.run("Olga", "tournament substitute player=@P1 by=@P2");
    club.run("Olga", "tournament manage remove=@P2");
    club.press("Olga", "Yes, do it");
    assert_says!(club.run("Olga", "tournament invite player=@P2"), "asked already");
}
