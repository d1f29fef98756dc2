//! What the players read through one whole game of each kind, in each language.
//!
//! `INSTA_UPDATE=always cargo test --lib transcripts` rewrites the snapshots.

use std::{collections::BTreeMap, fmt::Write};

use super::world::{World, buttons};
use crate::{
    chat::{Audience, Message},
    model::Language,
};

/// Each thing that a player does, with every message that it posts, changes or removes.
struct Transcript {
    world: World,
    screen: BTreeMap<u64, String>,
    text: String,
}

impl Transcript {
    fn in_each_language(play: impl Fn(&mut Self)) -> String {
        let transcripts = Language::ALL.map(|language| {
            let (world, screen) = (World::new(), BTreeMap::new());
            let mut transcript = Self { world, screen, text: format!("# {language:?}\n") };
            transcript.world.language = language;
            play(&mut transcript);
            transcript.text
        });
        transcripts.join("\n")
    }

    fn run(&mut self, who: &str, command: &str) {
        self.world.run(who, command);
        self.note(&format!("{who}: /{command}"));
    }

    fn say(&mut self, who: &str, text: &str) {
        self.world.say(who, text);
        self.note(&format!("{who}: {text}"));
    }

    /// Presses, in turn, the newest buttons whose ids hold these words.
    fn press(&mut self, who: &str, words: &str) {
        for word in words.split(' ') {
            let found = self.world.messages.iter().rev().find_map(|(&number, (_, message))| {
                Some((number, buttons(message).find(|button| button.id.contains(word))?.clone()))
            });
            let (number, button) = found.unwrap_or_else(|| panic!("no {word} in {}", self.text));
            self.world.press_id(who, (number, button.id));
            self.note(&format!("{who}: [{}]", button.label));
        }
    }

    fn wait(&mut self, hours: u64) {
        self.world.wait(hours);
        self.note(&format!("{hours} hours pass"));
    }

    fn note(&mut self, action: &str) {
        writeln!(self.text, "\n> {action}").unwrap();
        let messages = self.world.messages.iter();
        let screen: BTreeMap<_, _> =
            messages.map(|(&number, (audience, it))| (number, describe(*audience, it))).collect();
        for number in self.screen.keys().filter(|number| !screen.contains_key(number)) {
            writeln!(self.text, "--- {number} is removed").unwrap();
        }
        for (number, new) in screen.iter().filter(|&(at, new)| self.screen.get(at) != Some(new)) {
            let change = if self.screen.contains_key(number) { "edited" } else { "new" };
            writeln!(self.text, "--- {number} is {change}{new}").unwrap();
        }
        self.screen = screen;
    }
}

fn describe(audience: Audience, message: &Message) -> String {
    let notes = [
        (audience == Audience::Caller, ", private"),
        (!message.pings.is_empty(), ", with a ping"),
        (message.picture.is_some(), ", with a board"),
    ];
    let notes: String = notes.iter().filter(|(holds, _)| *holds).map(|(_, note)| *note).collect();
    let labels: Vec<_> = buttons(message).map(|button| format!("[{}]", button.label)).collect();
    format!("{notes}\n{}\n{}", message.text, labels.join(" ")).trim_end().to_owned()
}

#[test]
fn a_game_against_the_ai() {
    // Every answer of the AI is forced.
    let transcript = Transcript::in_each_language(|game| {
        game.run("Alice", "play level=1 position=W:Wd2,d3,d4:Bd6");
        game.press("Alice", "more board d4 d5");
        game.press("Alice", "undo d4 d5 d3");
    });
    insta::assert_snapshot!(transcript);
}

#[test]
fn a_rated_game_by_days() {
    let transcript = Transcript::in_each_language(|game| {
        game.run("Alice", "play opponent=@Bob colour=white rated=true days=1");
        game.press("Bob", "accept");
        game.press("Alice", "e3e4 move");
        game.say("Bob", "is e6-e5 any good?");
        game.press("Bob", "move");
        game.run("Alice", "move move=a3-a4");
        game.run("Alice", "move move=e4xe6xe8");
        game.press("Bob", "more draw");
        game.wait(20);
        game.wait(5);
        game.press("Alice", "claim");
    });
    insta::assert_snapshot!(transcript);
}

#[test]
fn a_live_game() {
    let transcript = Transcript::in_each_language(|game| {
        game.run("Alice", "play open=true colour=white clock=5+3");
        game.press("Bob", "accept");
        game.press("Alice", "e3e4");
        game.press("Bob", "e6e5");
        game.world.wait_seconds(12.0);
        game.press("Alice", "e4");
        game.wait(1);
    });
    insta::assert_snapshot!(transcript);
}

#[test]
fn a_tournament() {
    insta::assert_snapshot!(Transcript::in_each_language(|it| {
        it.world.place.capabilities.inline_images = false;
        it.run("Olga", "tournament create name=Cup format=swiss rounds=2 rated=true");
        for name in ["Alice", "Bob", "Carol"] {
            it.press(name, "join");
        }
        it.press("Olga", "t-ask t-act");
        it.wait(72);
        it.run("Olga", "tournament manage");
        it.press("Olga", "games. game.2.0 result.2.0.pw t-act");
        it.press("Bob", "players player.");
    }));
}
