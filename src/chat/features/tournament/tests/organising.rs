//! What the organiser can do, and nobody else.

use super::*;
use crate::store::records::{EndReason, Format, Pairing, TimeControl};

#[test]
fn a_tournament_can_be_made_joined_and_started_by_buttons_alone() {
    let mut club = Club(World::new());
    club.run("Olga", "tournament");
    for label in [
        "New tournament",
        "Round robin",
        "Swiss",
        "Rounds",
        "4",
        "3 days",
        "5+3",
        "unrated",
        "Create it",
    ] {
        club.press("Olga", label);
    }
    assert_eq!(club.find("Create it"), None);
    club.press("P1", "Join");
    club.press("P2", "Join");
    club.press("Olga", "Start");
    club.press("Olga", "Yes, do it");
    let terms = club.state().record.terms;
    assert_eq!(terms.format, Format::Swiss { rounds: Some(4) });
    assert_eq!(
        (terms.games.time_control, terms.games.rated),
        (TimeControl::Clock("5+3".parse().unwrap()), true)
    );
    assert_eq!(club.boards(), "P1-P2");
}

#[test]
fn anyone_organises_unless_the_managers_restrict_it_and_only_so_many_at_once() {
    let mut club = Club::open(0, "");
    for _ in 1..5 {
        assert_says!(club.run("Olga", "tournament create name=Cup"), "Open for entry");
    }
    assert_says!(club.run("Olga", "tournament create name=Cup"), "which is the limit");
    assert_says!(club.run("Olga", "tournament join"), "Which tournament");
    assert_says!(club.run("Olga", "tournament join tournament=#3"), "You are in");
    assert_says!(
        club.run("P1", &format!("tournament create name={}", "x".repeat(51))),
        "at most 50"
    );
    assert_says!(club.run("Mod", "admin organisers=managers"), "managers only");
    assert_says!(club.run("P1", "tournament create name=Cup"), "only the managers");
    assert_says!(club.run("Mod", "tournament create name=Cup"), "Open for entry");
    club.place.server = None;
    assert_says!(club.run("Mod", "tournament create name=Cup"), "needs a group or a channel");
}

#[test]
fn no_forged_button_lets_a_player_organise_or_a_stranger_look_in() {
    let mut club = Club::started(2, "");
    let before = club.state().record;
    for act in [
        "start",
        "remove.3",
        "result.1.0.pw",
        "extend.1",
        "force.1",
        "cancel",
        "season",
        "move",
        "pause",
        "resume",
        "pair.1",
    ] {
        assert_says!(club.press_id("P1", (0, format!("t-act:1:{act}"))), "Only the organiser");
    }
    club.place.channel.number += 1;
    for id in ["t-show:1:card", "t-show:1:export.pdn", "t-wish:1:join"] {
        assert_says!(club.press_id("Eve", (0, id.into())), "no such tournament");
    }
    assert_says!(club.run("P1", "tournament standings"), "Cup");
    club.place.server.as_mut().unwrap().number += 1;
    assert_says!(club.press_id("Mod", (0, "t-act:1:cancel".into())), "no such tournament");
    assert_eq!(club.state().record, before);
}

#[test]
fn a_removed_player_is_out_for_good() {
    let mut club = Club::open(4, "format=swiss");
    for name in ["P4", "P1"] {
        club.run("Olga", &format!("tournament manage remove=@{name}"));
        club.press("Olga", "Yes, do it");
        assert_says!(club.card(), &format!("Olga removed {name}."));
        assert_says!(club.enter(name, "join"), "cannot join it again");
        club.organise("start");
    }
    assert_eq!(club.has_posted("P2 wins by forfeit"), 1);
    assert_eq!(club.boards().len(), "P2-P3".len());
}

#[test]
fn setting_a_result_ends_the_game_and_correcting_the_last_moves_the_title() {
    let mut club = Club::started(2, "rated=true");
    (0..2).for_each(|_| club.make_move(GameId(1)));
    club.run("Olga", "tournament manage result=#1");
    club.press("Olga", "1–0");
    club.press("Olga", "Yes, do it");
    let end = club.game(1).end().unwrap();
    assert_eq!((end.reason, end.ratings), (EndReason::Adjudicated, None));
    assert_says!(club.card(), "Olga set a result in round 1: P1 1–0 P2.");
    assert_says!(club.run("P1", "profile"), "Tournaments won");

    club.organise("result.1.0.pb");
    assert_says!(club.board(), "P2 wins the tournament");
    assert!(!club.run("P1", "profile").contains("Tournaments won"));
    assert_says!(club.run("P2", "profile"), "Tournaments won");
}

#[test]
fn a_knockouts_round_is_closed_once_the_next_has_begun() {
    let mut club = Club::started(3, "format=knockout");
    club.end(GameId(1), None);
    club.end(GameId(2), None);
    club.organise("result.1.3.pw");
    assert_eq!(club.game(3).end().unwrap().reason, EndReason::Adjudicated);
    assert_eq!(club.boards(), "P3-P1");
    club.make_move(GameId(4));
    assert_says!(club.organise("result.1.3.pb"), "only until a game of the next round has begun");
    assert_says!(club.organise("pair.2"), "A game of this round has begun");
}

#[test]
fn no_correction_gives_a_swiss_pair_a_second_game() {
    let mut club = Club::started(2, "format=swiss rounds=2");
    club.wait(72);
    assert_eq!(club.running(), [GameId(2)]);
    assert_says!(club.organise("result.1.0.pw"), "can only be a forfeit");
    assert_says!(club.organise("result.1.0.fw"), "P1 +/– P2");
}

#[test]
fn extending_a_round_moves_its_deadlines() {
    let mut club = Club::started(2, "days=2");
    club.press("P2", "I am here");
    club.wait(47);
    club.organise("extend.1");
    assert_says!(club.card(), "Olga extended round 1.");
    club.wait(48);
    assert_eq!(club.boards(), "P1-P2");
    club.wait(1);
    assert_eq!(club.points(), "0 1");
}

#[test]
fn forcing_a_round_draws_what_has_begun_and_a_second_press_spares_the_next() {
    let mut club = Club::started(4, "");
    (0..2).for_each(|_| club.make_move(GameId(1)));
    club.make_move(GameId(2));
    club.organise("force.1");
    assert_says!(club.organise("force.1"), "no longer fits");
    assert_eq!((club.points(), club.boards()), ("½ 1 0 ½".into(), "P4-P3 P1-P2".into()));
    assert_says!(club.card(), "Olga forced the end of round 1.");
}

#[test]
fn a_cancelled_tournament_ends_its_games_and_can_have_one_next_season() {
    let mut club = Club::started(4, "format=swiss days=7 rated=true");
    club.organise("cancel");
    assert!(
        club.running().is_empty() && club.game(1).end().is_some_and(|end| end.winner.is_none())
    );
    assert_says!(club.card(), "Olga cancelled the tournament.");
    club.organise("season");
    assert_says!(club.organise("season"), "no longer fits");
    assert_eq!(club.has_posted("Cup, season 2\nSwiss · 7 days"), 1);
    assert_says!(club.run("P1", "tournament join"), "season 2");
}

#[test]
fn a_manager_who_ends_or_voids_a_game_is_told_to_set_its_result() {
    let mut club = Club::started(2, "double=true");
    assert_says!(club.run("Mod", "admin end=#1"), "/tournament manage result");
    assert_eq!(club.running(), [GameId(1)]);
    club.play_out();
    assert_says!(club.run("Mod", "admin void=#1"), "standings keep a result");
    assert_says!(club.run("Mod", "admin void_player=@P1"), "standings keep a result");
    assert_eq!(club.points(), "2 0");
}

#[test]
fn a_decider_that_was_called_off_is_played_once_the_match_is_level_again() {
    let mut club = Club::started(2, "format=knockout");
    let running = ["0.pw", "1.pw", "1.pb", "1.pw"].map(|result| {
        club.organise(&format!("result.1.{result}"));
        club.running().len()
    });
    assert_eq!(running, [1, 1, 0, 1]);
    assert_eq!(club.state().record.phase, Phase::Running);
}

#[test]
fn a_corrected_forfeit_brings_back_a_player_who_was_withdrawn_for_it() {
    let mut club = Club::started(4, "format=swiss rounds=5 days=1");
    let is_anyone_out =
        |club: &Club| club.state().record.entrants.iter().any(|it| it.exit.is_some());
    for _ in 0..2 {
        for game in club.running() {
            let black = club.players(game).black;
            club.run(&black, &format!("board game={game}"));
        }
        club.wait(25);
    }
    assert!(is_anyone_out(&club));
    let state = club.state();
    let out = state.record.entrants.iter().position(|it| it.exit.is_some()).unwrap();
    let has_them = |it: &&Pairing| [it.entrants.white, it.entrants.black].contains(&out);
    let &Pairing { round, board, .. } = state.pairings.iter().find(has_them).unwrap();
    club.organise(&format!("result.{round}.{board}.f"));
    assert_eq!(club.state().record.entrants[out].exit, None);
}

#[test]
fn being_forgotten_does_not_lift_a_removal() {
    let mut club = Club::started(4, "format=swiss rounds=3");
    club.run("Olga", "tournament manage remove=@P2");
    club.press("Olga", "Yes, do it");
    club.press_id("P2", (0, "forget".into()));
    assert_says!(club.enter("P2", "join"), "cannot join it again");
}

#[test]
fn a_round_robins_options_are_refused_for_another_format() {
    let mut club = Club::open(0, "");
    let refusal = club.run("Olga", "tournament create name=B format=swiss double=true");
    assert_says!(refusal, "are for a round robin");
}
