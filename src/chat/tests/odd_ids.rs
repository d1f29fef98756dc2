//! Buttons whose ids have been tampered with.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::world::{World, buttons};
use crate::{
    model::{GameId, Language},
    text::say,
};

const ODD_FIELDS: [&str; 16] = [
    "",
    "0",
    "1",
    "255",
    "4294967295",
    "18446744073709551615",
    "-1",
    "#0",
    "#1",
    "#18446744073709551615",
    "ffff.ffff",
    "ffffffffffffffffxffffffffffffffff",
    "a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1a1",
    "e4e3",
    "w.0.0.0",
    "şé~:",
];

#[test]
fn no_field_of_an_id_can_make_the_bot_panic_or_damage_a_game() {
    let mut world = World::with_game("");
    world.play("e3-e4 e6-e5");
    for line in [
        "moves", "history", "analyse", "plan", "games", "rules", "quiz", "learn", "puzzle", "draw",
        "openings",
    ] {
        world.run("Alice", line);
        world.run("Bob", line);
    }
    for line in ["study create", "move move=a3-a4", "comment", "study keep", "study"] {
        world.run("Alice", line);
    }
    world.press_id("Alice", (0, "endgame_practise:two-kings".into()));
    let failure = say!(Language::default(), failed_unreadable).to_string();
    let (mut rng, mut by_tag) = (Rng::with_seed(1), BTreeMap::new());
    for _ in 0..1500 {
        for (&number, (_, message)) in &world.messages {
            for button in buttons(message) {
                let tag = button.id.split(':').next().unwrap().to_owned();
                by_tag.insert(tag, (number, button.id.clone()));
            }
        }
        world.messages.clear();
        let (number, id) = rng.choice(by_tag.values()).unwrap();
        let mut fields: Vec<_> = id.split(':').collect();
        let place = rng.usize(1..=fields.len());
        if let Some(field) = fields.get_mut(place) {
            *field = rng.choice(ODD_FIELDS).unwrap();
        }
        let id = fields.join(":");
        // The one would delete the players, and the other takes seconds.
        if !id.starts_with("forget") && !id.starts_with("review") {
            let who = rng.choice(["Alice", "Bob"]).unwrap();
            assert_ne!(world.press_id(who, (*number, id.clone())), failure, "{id}");
        }
    }
    assert!(by_tag.len() >= 8, "only {by_tag:?} were tried");
    let first = world.bot.transact(|txn| txn.game(GameId(1))).unwrap().unwrap();
    assert!(first.replay().is_ok());
}
