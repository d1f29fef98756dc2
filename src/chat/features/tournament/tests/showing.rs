//! Standings, tie-breaks, exports, `/watch` and the leaderboard.

use super::*;
use crate::{
    chat::{Audience, tests::world::buttons},
    model::ChannelId,
    notation::PdnReader,
    rules::RuleSet,
    service::Match,
    store::records::{EndReason, Thread},
    tournament::{Trf, swiss},
};

impl Club {
    pub(super) fn export(&mut self, format: &str) -> Vec<u8> {
        self.run("P1", &format!("tournament export format={format}"));
        self.last().attachment.as_ref().unwrap().bytes.clone()
    }
}

#[test]
fn standings_have_a_picture_where_one_can_be_seen_and_always_a_text_form() {
    for (format, rounds) in [("round-robin", 2), ("swiss", 2), ("knockout", 1)] {
        let mut club = Club::started(3, &format!("format={format}"));
        club.place.capabilities.inline_images = true;
        club.play_round();
        club.play_round();
        let pictures = club.messages.values().filter_map(|(_, it)| it.attachment.as_ref());
        let widths = pictures.map(|it| image::load_from_memory(&it.bytes).unwrap().width());
        assert_eq!(widths.collect::<Vec<_>>(), [720].repeat(rounds));
        club.run("P1", "settings board=text");
        assert_says!(club.run("P1", "tournament standings"), "P3");
        assert!(club.last().attachment.is_none());
    }
}

#[test]
fn the_cross_table_can_be_read_as_text_and_posted_for_all() {
    let mut club = Club::started(3, "");
    club.end(GameId(1), None);
    club.play_out();
    club.run("P1", "tournament standings");
    let table = "
                 Σ   # 1 2 3
  1 P1           2   1 × 1 1
  2 P2           ½   2 0 × ½
  2 P3           ½   3 0 ½ ×";
    assert_says!(club.press("P1", "Cross table"), table);
    club.press("P1", "Back");
    assert_says!(club.press("P1", "Post for all"), " 2 P2 · ½ · SB ¼\n 2 P3 · ½ · SB ¼");
    assert_eq!(club.messages.last_key_value().unwrap().1.0, Audience::Everyone);
}

#[test]
fn a_player_sees_how_their_tie_breaks_come_about() {
    let mut club = Club::started(4, "format=swiss");
    club.play_out();
    let explained = club.run("P1", "tournament standings player=@P2");
    for line in [
        " 1 P4 · 1 · worth 0 (left out of both cuts)",
        " 2 P1 · 0 · worth 3\n",
        "Cut 1: 4, cut 2: 3",
    ] {
        assert_says!(explained.clone(), line);
    }
    let mut club = Club::started(3, "");
    club.end(GameId(1), None);
    club.play_out();
    let explained = club.run("P1", "tournament standings player=@P2");
    assert_says!(explained.clone(), "with the other player on the same points: ½");
    assert_says!(explained, "P3: ½ × ½ = ¼");
}

#[test]
fn the_exports_read_back_as_the_tournament_stands() {
    let mut club = Club::open(4, "format=swiss");
    club.enter("=1+1", "join");
    club.organise("start");
    club.make_move(GameId(1));
    club.play_round();
    let ranking = swiss::standings(&club.state().after_round(1).cross_table());

    let trf = Trf::read(&club.export("trf")).unwrap();
    assert_eq!((swiss::standings(&trf.table), trf.planned_rounds), (ranking, Some(3)));
    let paired = trf.pair().unwrap().pairs.into_iter().map(|it| (it.white, it.black));
    assert!(
        paired.eq(club.state().current_pairings().map(|it| (it.entrants.white, it.entrants.black)))
    );

    let games = PdnReader::new(&club.export("pdn"), RuleSet::Plyyard).unwrap().map(Result::unwrap);
    let games = games.map(|it| {
        format!("{} {} {}", it.tag("Round").unwrap(), it.game().routes().len(), it.result())
    });
    assert_eq!(games.collect::<Vec<_>>(), ["1 1 1-0", "1 0 0-1", "2 0 *", "2 0 *"]);

    let csv = String::from_utf8(club.export("csv")).unwrap();
    assert!(
        csv.starts_with("\u{feff}rank,number,name,points,buchholz_cut1,")
            && csv.lines().count() == 6
    );
    assert_says!(csv, ",5,\"'=1+1\",1,");
}

#[test]
fn watch_lists_the_running_games_of_the_server() {
    let mut club = Club::started(4, "");
    club.end(GameId(1), None);
    club.run("P1", "play opponent=@P2");
    club.make_public(&[club.place.channel]);
    club.place.channel.number += 1;
    club.run("P4", "play");
    let listed = club.run("Eve", "watch");
    assert_says!(listed, "Running games: 2\n🏆 Game #2: P2 vs P3 · move 1");
    let links =
        club.last().text.spans().iter().filter(|it| matches!(it, crate::text::Span::Link { .. }));
    assert_eq!(
        (links.count(), club.find("#2").is_some(), club.find("#4").is_some()),
        (2, true, true)
    );
    club.place.server.as_mut().unwrap().number += 1;
    assert_says!(club.run("Eve", "watch"), "No game is running");
}

#[test]
fn the_leaderboard_shows_wins_draws_and_losses_and_can_be_posted() {
    let mut club = Club::started(2, "rated=true double=true");
    (0..2).for_each(|_| club.make_move(GameId(1)));
    club.end(GameId(1), Some(Colour::White));
    club.end(GameId(2), None);
    assert_says!(club.run("P2", "leaderboard"), "P1 · ≈1742 · 1 won, 1 drawn, 0 lost");
    club.press("P2", "Post for all");
    club.run("P2", "leaderboard public=true");
    assert_eq!(club.has_posted("0 won, 1 drawn, 1 lost"), 2);
}

#[test]
fn a_finished_board_leads_an_onlooker_to_the_standings_wherever_it_offers_them() {
    let mut club = Club::started(2, "double=true");
    let (game, home) = (club.running()[0], club.place.channel);
    let [thread, elsewhere] = [8, 9].map(|number| ChannelId { number, ..home });
    let mut record = club.game(game.0);
    record.venues[Colour::White].thread = Thread::Open(thread);
    // Not by resigning, since this world cannot tell a thread of the end.
    let end = club.bot.transact(|txn| {
        let mut played = Match::of(txn, record.clone())?;
        played.finish(txn, Some(Colour::White), EndReason::Resigned)?;
        txn.save_game(&played.record)
    });
    end.unwrap();

    let board = format!("board game={game}");
    club.place.channel = thread;
    club.run("Carol", &board);
    let standings = club.find("Standings").unwrap();
    assert_says!(club.press_id("Carol", standings.clone()), "Standings");
    assert_says!(club.run("Carol", "tournament standings"), "Standings");

    club.place.channel = elsewhere;
    assert!(!club.press_id("Carol", standings.clone()).contains("Cup"));
    club.make_public(&[home, elsewhere]);
    assert_says!(club.run("Carol", &board), "P1");
    assert!(buttons(club.last()).all(|it| it.label != "Standings"));

    club.organise("move");
    club.place.channel = home;
    assert_says!(club.press_id("Carol", standings), "Standings");
}
