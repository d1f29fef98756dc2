//! How a question is put. Nothing here looks at which option is right.

use super::{QuestionKind, QuizQuestion};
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

impl QuizQuestion {
    pub fn text(&self, language: Language) -> Text {
        let (colour, rules) = (self.position.turn(), rule_set(language, self.in_force.rules));
        let route = |squares: &[Square]| Text::code(written(&self.position, squares));
        let subject = self.subject().map(|(square, piece)| (square, piece.kind));
        let several = self.has_several_answers();
        match (&self.ask, subject) {
            (&QuestionKind::Claim { fact, as_it_is }, _) => {
                let claim = if as_it_is { fact.card().truth } else { fact.card().mistake };
                say!(language, quiz_ask_claim, claim = claim.say(language))
            }
            (QuestionKind::Steps { .. }, Some((square, kind))) => {
                say!(language, quiz_ask_steps, square, kind, colour, several)
            }
            (QuestionKind::Victims { .. }, Some((square, kind))) => {
                say!(language, quiz_ask_victims, square, kind, colour, several)
            }
            (QuestionKind::Landings { .. }, Some((square, _))) => {
                say!(language, quiz_ask_landings, square, several)
            }
            (
                QuestionKind::Steps { .. }
                | QuestionKind::Victims { .. }
                | QuestionKind::Landings { .. },
                None,
            ) => Text::default(),
            (QuestionKind::Legal { squares }, _) => {
                say!(language, quiz_ask_legal, colour, route = route(squares))
            }
            (QuestionKind::MustCapture, _) => say!(language, quiz_ask_must_capture, colour),
            (QuestionKind::MostTaken, _) => say!(language, quiz_ask_most_taken, colour),
            (QuestionKind::Compulsory { .. }, _) => say!(language, quiz_ask_compulsory, colour),
            (QuestionKind::GoesOn { squares }, _) => {
                say!(language, quiz_ask_goes_on, rules, route = route(squares))
            }
            (QuestionKind::WhichRules { squares }, _) => {
                say!(language, quiz_ask_which_rules, route = route(squares))
            }
            (&QuestionKind::Ending { quiet_plies, occurrences }, _) => {
                let rules =
                    if self.names_rule_sets() { self.in_force.rules.name() } else { "either" };
                say!(language, quiz_ask_ending, rules, colour, quiet_plies, occurrences)
            }
        }
    }

    pub fn labels(&self, language: Language) -> Vec<String> {
        self.options().iter().map(|option| option.label(language, &self.position)).collect()
    }

    pub fn scene(&self) -> Scene {
        match &self.ask {
            QuestionKind::Legal { squares }
            | QuestionKind::GoesOn { squares }
            | QuestionKind::WhichRules { squares } => {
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
