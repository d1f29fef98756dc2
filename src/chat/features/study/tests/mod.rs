mod analysing;
mod bringing;
mod fair_play;
mod openings;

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
