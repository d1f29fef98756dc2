//! What a player reads through a lesson, a quiz round and a puzzle, in each language.
//!
//! `INSTA_UPDATE=always cargo test --lib transcripts` rewrites the snapshots.

use std::fmt::Write;

use crate::{
    chat::{
        Action, Audience, Row,
        tests::world::{World, buttons},
    },
    model::{Language, MessageId, Platform},
    notation::{Fen, squares_in},
    render::{self, TextStyle},
};

/// Each thing that Alice does, with the message that she then has before her.
struct Transcript {
    world: World,
    text: String,
}

impl Transcript {
    fn in_each_language(world: impl Fn() -> World, play: impl Fn(&mut Self)) -> String {
        let transcripts = Language::ALL.map(|language| {
            let mut transcript = Self { world: world(), text: format!("# {language:?}\n") };
            transcript.world.language = language;
            play(&mut transcript);
            transcript.text
        });
        transcripts.join("\n")
    }

    fn run(&mut self, command: &str) {
        self.world.run("Alice", command);
        self.note(&format!("/{command}"));
    }

    fn tap(&mut self, squares: &str) {
        for square in squares_in(squares) {
            self.world.tap(square);
            self.note(&square.to_string());
        }
    }

    /// Presses the button whose id begins so, or picks the first two choices of such a menu.
    fn press(&mut self, id: &str) {
        let (&number, (_, message)) = self.world.messages.last_key_value().unwrap();
        let button = buttons(message).find(|button| button.id.starts_with(id));
        let (id, label, picks) = match (button, message.rows.first()) {
            (Some(button), _) => (button.id.clone(), button.label.clone(), Vec::new()),
            (None, Some(Row::Menu(menu))) if menu.id.starts_with(id) => {
                let two = menu.choices[..2].iter();
                let (labels, picks): (Vec<_>, _) =
                    two.map(|it| (it.label.clone(), it.value.clone())).unzip();
                (menu.id.clone(), labels.join(", "), picks)
            }
            _ => panic!("no {id} in {:?}", message.rows),
        };
        let message = MessageId::new(Platform::Discord, number);
        self.world.act("Alice", Action::Press { id, picks, message, audience: Audience::Caller });
        self.note(&label);
    }

    fn note(&mut self, action: &str) {
        let message = self.world.newest();
        writeln!(self.text, "\n> {action}\n{}", message.text).unwrap();
        // The boards are the same in every language.
        if let (Some(picture), Language::English) = (&message.picture, self.world.language) {
            writeln!(self.text, "{}", render::text(&picture.scene, TextStyle::Plain)).unwrap();
        }
        for row in &message.rows {
            let labels: Vec<_> = match row {
                Row::Buttons(buttons) => {
                    buttons.iter().map(|it| format!("[{}]", it.label)).collect()
                }
                Row::Menu(menu) => {
                    let choices = menu.choices.iter().map(|it| format!("<{}>", it.label));
                    [menu.prompt.clone()].into_iter().chain(choices).collect()
                }
            };
            writeln!(self.text, "{}", labels.join(" ")).unwrap();
        }
    }
}

#[test]
fn a_lesson() {
    let transcript = Transcript::in_each_language(World::new, |alice| {
        alice.world.press_id("Alice", (0, "lesson:chain".into()));
        alice.note("lesson 4");
        alice.press("lesson_try");
        alice.tap("g2 c2 c4 e4 e6");
    });
    insta::assert_snapshot!(transcript);
}

#[test]
fn a_quiz_round() {
    let transcript = Transcript::in_each_language(World::new, |alice| {
        alice.run("quiz");
        for _ in 1..5 {
            alice.press("quiz_answer");
            alice.press("quiz_next");
        }
        alice.press("quiz_answer");
    });
    insta::assert_snapshot!(transcript);
}

#[test]
fn a_puzzle() {
    let fen = "W:Wa3,a4,h4,Kh6:Ba5,f5,a6,a7,Kg8".parse::<Fen>().unwrap();
    let world = || World::with_puzzle(|puzzle| *puzzle.line.start() == fen.0).0;
    let transcript = Transcript::in_each_language(world, |alice| {
        alice.run("puzzle");
        alice.run("move move=h6-g5");
        alice.tap("h6 b6 a4 a6 a8 h8");
    });
    insta::assert_snapshot!(transcript);
}
