//! Players and an organiser who do anything at all, in any order.

use fastrand::Rng;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::*;
use crate::{
    chat::tests::{monkey::assert_fits_discord, world::buttons},
    model::Language,
    store::records::Pace,
    text::say,
    tournament::{Points, Trf},
};

const FORMATS: [&str; 13] = [
    "format=swiss",
    "format=swiss rounds=7",
    "format=swiss clock=3+2 rated=true",
    "format=knockout",
    "format=knockout clock=3+2",
    "format=round-robin rated=true",
    "double=true all_at_once=true",
    "format=swiss break=manual",
    "format=swiss clock=3+2 every=7d",
    "format=knockout clock=3+2 every=2d",
    "format=round-robin every=2d",
    "format=round-robin clock=3+2 every=7d start=1h",
    "format=swiss clock=3+2 weekly=true start=1h",
];

impl Club {
    fn do_anything(&mut self, rng: &mut Rng) -> String {
        let (state, who) = (self.state(), format!("P{}", rng.u8(1..=9)));
        let (round, game) = (state.record.round, rng.choice(self.running()));
        let winner = [None, Some(Colour::White), Some(Colour::Black)][rng.usize(..3)];
        match (rng.u8(..56), game, rng.choice(&state.pairings)) {
            (0..=7, Some(game), _) => self.end(game, winner),
            (8..=12, Some(game), _) => self.make_move(game),
            (13, Some(game), _) => return self.run("Mod", &format!("admin end={game}")),
            (14..=16, _, Some(it)) => {
                let result = rng.choice(["pw", "p", "pb", "fw", "f", "fb"]).unwrap();
                return self.organise(&format!("result.{}.{}.{result}", it.round, it.board));
            }
            (17, ..) => self.wait(rng.u64(..90)),
            (18..=20, ..) => return self.enter(&who, "join"),
            (21, ..) => return self.enter(&who, "withdraw"),
            (22..=24, ..) => return self.enter(&who, &format!("bye.{}.y", round + 1)),
            (25, ..) => return self.organise(&format!("remove.{}", rng.u8(1..=12))),
            (26, ..) => {
                return self
                    .organise(&format!("{}.{round}", rng.choice(["force", "extend"]).unwrap()));
            }
            (27, ..) => return self.run("Mod", &format!("admin bar=@{who}")),
            (28, ..) => return self.press_id(&who, (0, "forget".into())),
            (29..=31, ..) => return self.organise("start"),
            (32, ..) => return self.run("Olga", "tournament manage"),
            (33, ..) => return self.organise(rng.choice(["pause", "resume", "resume"]).unwrap()),
            (34 | 35, ..) => return self.organise(&format!("pair.{round}")),
            (36..=41, ..) => {
                return self.enter(&who, ["ready.y", "ready.n"][usize::from(rng.u8(..6) == 0)]);
            }
            (42, ..) => self.wait_minutes(rng.u32(..20)),
            (43, ..) => self.be_down(rng.u64(..30)),
            (44, ..) => {
                return self
                    .run("Olga", &format!("tournament edit {}", rng.choice(FORMATS).unwrap()));
            }
            (45, ..) => return self.run("Olga", &format!("tournament invite player=@{who}")),
            (46 | 47, ..) => {
                let line = format!("tournament substitute player=@P{} by=@{who}", rng.u8(1..=9));
                self.run("Olga", &line);
                let answer = self.find_answer(rng.u8(..4) > 0);
                return answer.map(|button| self.press_id(&who, button)).unwrap_or_default();
            }
            _ => {
                let newest = self.messages.iter().rev().flat_map(|(&number, (_, message))| {
                    buttons(message).map(move |button| (number, button.id.clone()))
                });
                let own: Vec<_> = newest.filter(|(_, id)| id.starts_with("t-")).take(8).collect();
                return self.press_id("Olga", rng.choice(own).unwrap());
            }
        }
        String::new()
    }

    /// A button of the newest invitation.
    fn find_answer(&self, accepts: bool) -> Option<(u64, String)> {
        let ending = if accepts { ".y" } else { ".n" };
        self.messages.iter().rev().find_map(|(&number, (_, message))| {
            let mut ids = buttons(message).map(|button| button.id.clone());
            Some((number, ids.find(|id| id.contains(":answer.") && id.ends_with(ending))?))
        })
    }

    /// No player does anything any more, so only the deadlines can bring it to its end. The organiser
    /// ends what would wait for them.
    fn abandon(&mut self) {
        self.organise("start");
        for _ in 0..100 {
            let record = self.state().record;
            if record.phase != Phase::Running {
                return;
            }
            if record.schedule.paused_at.is_some() || record.terms.pace == Pace::Manual {
                self.organise("start");
            }
            self.wait(24 * 30);
        }
        panic!("it does not end: {}", self.card());
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 60,
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn whatever_people_do_a_tournament_ends_its_messages_fit_and_its_export_has_its_points(
        options in prop::sample::select(&FORMATS[..]),
        players in 2..=7_usize,
        acts in 0..80,
        seed: u64,
    ) {
        let (mut club, mut rng) = (Club::open(players, options), Rng::with_seed(seed));
        let language = Language::ALL[rng.usize(..Language::ALL.len())];
        club.language = language;
        let failures = [say!(language, failed_unreadable), say!(language, unknown_control)];
        for _ in 0..acts {
            // As if the bot crashed now and then, before it did what a request had left for it.
            club.loses_replies = rng.u8(..6) == 0;
            let reply = club.do_anything(&mut rng);
            prop_assert!(failures.iter().all(|failure| failure.to_string() != reply), "{reply}");
        }
        club.loses_replies = false;
        club.abandon();
        let state = club.state();
        if state.record.phase == Phase::Finished && state.record.round > 0 {
            club.press_id("Olga", (0, "t-show:1:export.trf".into()));
            let trf = Trf::read(&club.last().attachment.as_ref().unwrap().bytes).unwrap();
            let exported: Points = (0..trf.players.len()).map(|it| trf.points(it)).sum();
            prop_assert_eq!(exported, state.ranking().iter().map(|it| it.figures.points).sum());
        }
        prop_assert!(club.running().is_empty());
        for (_, message) in club.messages.values() {
            assert_fits_discord(message);
            let own = buttons(message).filter(|button| button.id.starts_with("t-"));
            prop_assert!(own.map(|button| button.id.len()).max() <= Some(64));
        }
    }
}

#[test]
fn every_page_of_the_largest_tournaments_with_the_longest_names_fits() {
    for (options, players, forced) in [
        ("format=swiss rounds=15", 40, 14),
        ("double=true", 24, 2),
        ("format=knockout", 33, 2),
        ("format=swiss weekly=true break=manual", 40, 1),
    ] {
        let mut club = Club::open(0, options);
        club.language = Language::German;
        // With no jobs, no games are made, and a forced round is lost by all.
        club.loses_replies = true;
        for number in 0..players {
            club.enter(&format!("{number:W>40}"), "join");
        }
        club.organise("start");
        for round in 1..=forced {
            club.organise(&format!("force.{round}"));
        }
        club.loses_replies = false;
        for page in [
            "card",
            "players.0",
            "player.2",
            "games.1.0",
            "standings.0",
            "standings.1",
            "table.0",
            "log.0",
            "manage",
            "rounds.0",
            "after.1.0",
            "season.0",
        ] {
            assert_says!(club.press_id("Olga", (0, format!("t-show:1:{page}"))), "Cup");
        }
        club.messages.values().for_each(|(_, message)| assert_fits_discord(message));
    }
}
