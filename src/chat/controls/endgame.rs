//! The buttons of the endgame trainer.

use super::field::{Field, controls};
use crate::{
    learn::endgames::Endgame,
    rules::{RuleSet, Square},
};

controls! {
    pub enum EndgameControl {
        "endgames" => Course { rules: RuleSet },
        "endgame_menu" => Menu,
        "endgame" => Idea { endgame: &'static Endgame },
        /// Goes on with the unfinished position, or else deals one.
        "endgame_practise" => Practise { endgame: &'static Endgame },
        "endgame_deal" => Deal { endgame: &'static Endgame },
        "endgame_tap" => Tap { endgame: &'static Endgame, revision: u32, path: Vec<Square> },
        /// Judges the squares as if they were typed.
        "endgame_try" => Try { endgame: &'static Endgame, revision: u32, squares: Vec<Square> },
        "endgame_hint" => Hint { endgame: &'static Endgame, revision: u32 },
    }
}

impl Field for &'static Endgame {
    fn write(&self) -> String {
        self.name.into()
    }

    fn read(text: &str) -> Option<Self> {
        Endgame::named(text)
    }
}
