mod analysing;
mod annotated;
mod bringing;
mod fair_play;
mod homework;
mod openings;
mod studies;

use crate::{
    chat::{
        Action, Content, Invocation, Message, Upload, Value,
        tests::world::{World, buttons},
    },
    notation::Fen,
    render::{Scene, TraceKind},
};

/// Alice's second move gives a man for nothing, and her third another.
pub const MOVES: &str = "e3-e4 a6-a5 e4-e5 e6xe4 d3-d4 e4xc4";

pub const ANNOTATED: &str = r#"[Event "Kupa"] [Site "İzmir"] {A short game.} 1. e3-e4! {The centre.}
    e6-e5?? {Loses two men.} ({Better is} 1... a6-a5 2. h3-h4 (2. b3-b4 {Or this.})) 2. e4xe8 +- *"#;

pub fn resigned_after(moves: &str) -> World {
    let mut world = World::with_game("");
    world.play(moves);
    world.run("Alice", "resign");
    world.press("Alice", "Resign");
    world
}

/// Steps of two men to and fro, after a first move each.
pub fn shuffle(plies: usize) -> String {
    let to_and_fro = ["a4-b4", "h5-g5", "b4-a4", "g5-h5"].into_iter().cycle();
    ["a3-a4", "h6-h5"].into_iter().chain(to_and_fro).take(plies).collect::<Vec<_>>().join(" ")
}

impl World {
    /// Alice's `/analyse` with these texts, which may have spaces.
    pub(super) fn analyse(&mut self, options: &[(&str, &str)]) -> String {
        let values = options.iter().map(|&(name, text)| (name.into(), Value::Text(text.into())));
        self.act(
            "Alice",
            Action::Command(Invocation { name: "analyse".into(), values: values.collect() }),
        )
    }

    /// A command with one option, whose text may have spaces.
    fn write(&mut self, who: &str, command: &str, option: &str, text: &str) -> String {
        let values = vec![(option.into(), Value::Text(text.into()))];
        self.act(who, Action::Command(Invocation { name: command.into(), values }))
    }

    fn comment(&mut self, who: &str, text: &str) -> String {
        self.write(who, "comment", "text", text)
    }

    /// The file of the board that was shown last, on one line.
    fn export(&mut self, who: &str) -> String {
        self.press(who, "More");
        self.press(who, "Export");
        let file = self.shown().attachment.clone().unwrap();
        String::from_utf8(file.bytes).unwrap().replace('\n', " ")
    }

    fn forget(&mut self, who: &str) {
        self.run(who, "forget");
        self.press(who, "Delete my data");
    }

    fn upload(&mut self, content: Content) -> String {
        let file = Value::File(Upload { name: "club.pdn".into(), content });
        let invocation = Invocation { name: "analyse".into(), values: vec![("file".into(), file)] };
        self.act("Alice", Action::Command(invocation))
    }

    /// The newest message, whose ids must fit every platform.
    pub(super) fn shown(&self) -> &Message {
        let (_, message) = self.messages.values().next_back().unwrap();
        assert!(buttons(message).all(|button| button.id.len() < 64), "{message:?}");
        message
    }

    pub(super) fn scene(&self) -> &Scene {
        &self.shown().picture.as_ref().unwrap().scene
    }

    fn fen(&self) -> String {
        Fen(self.scene().position).to_string()
    }

    fn candidates(&self) -> usize {
        self.scene().traces.iter().filter(|it| matches!(it.kind, TraceKind::Candidate(_))).count()
    }

    /// Alice presses each of these in turn, and gets the last reply.
    pub(super) fn taps(&mut self, labels: &[&str]) -> String {
        labels.iter().fold(String::new(), |_, label| self.press("Alice", label))
    }
}
