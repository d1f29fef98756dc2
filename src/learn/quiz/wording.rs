//! How a question is put. Nothing here looks at which option is right.

use super::{Ask, Question};
use crate::{
    learn::{
        diagram::{arrow, written},
        rulebook::rule_set,
    },
    model::Language,
    render::{Mark, Scene, TraceKind},
    rules::Square,
    text::{Text, say},
};

impl Question {
    pub fn text(&self, language: Language) -> Text {
        let (colour, rules) = (self.position.turn(), rule_set(language, self.in_force.rules));
        let route = |squares: &[Square]| Text::code(written(&self.position, squares));
        let subject = self.subject().map(|(square, piece)| (square, piece.kind));
        let several = self.has_several_answers();
        match (&self.ask, subject) {
            (&Ask::Claim { fact, as_it_is }, _) => {
                let claim = if as_it_is { fact.card().truth } else { fact.card().mistake };
                say!(language, quiz_ask_claim, claim = claim.say(language))
            }
            (Ask::Steps { .. }, Some((square, kind))) => {
                say!(language, quiz_ask_steps, square, kind, colour, several)
            }
            (Ask::Victims { .. }, Some((square, kind))) => {
                say!(language, quiz_ask_victims, square, kind, colour, several)
            }
            (Ask::Landings { .. }, Some((square, _))) => {
                say!(language, quiz_ask_landings, square, several)
            }
            (Ask::Steps { .. } | Ask::Victims { .. } | Ask::Landings { .. }, None) => {
                Text::default()
            }
            (Ask::Legal { squares }, _) => {
                say!(language, quiz_ask_legal, colour, route = route(squares))
            }
            (Ask::MustCapture, _) => say!(language, quiz_ask_must_capture, colour),
            (Ask::MostTaken, _) => say!(language, quiz_ask_most_taken, colour),
            (Ask::Compulsory { .. }, _) => say!(language, quiz_ask_compulsory, colour),
            (Ask::GoesOn { squares }, _) => {
                say!(language, quiz_ask_goes_on, rules, route = route(squares))
            }
            (Ask::WhichRules { squares }, _) => {
                say!(language, quiz_ask_which_rules, route = route(squares))
            }
            (&Ask::Ending { quiet_plies, occurrences }, _) => {
                say!(language, quiz_ask_ending, rules, colour, quiet_plies, occurrences)
            }
        }
    }

    pub fn labels(&self, language: Language) -> Vec<String> {
        self.options().iter().map(|option| option.label(language, &self.position)).collect()
    }

    pub fn scene(&self) -> Scene {
        match &self.ask {
            Ask::Legal { squares } | Ask::GoesOn { squares } | Ask::WhichRules { squares } => {
                self.board().with_trace(arrow(TraceKind::Questioned, &self.position, squares))
            }
            _ => self.board(),
        }
    }

    /// The position as its mover sees it, with the piece that is asked about.
    pub(super) fn board(&self) -> Scene {
        let subject = self.subject().map(|(square, _)| square);
        Scene::new(self.position).seen_by(self.position.turn()).with_marks(Mark::Selected, subject)
    }
}
