//! Why the answer is what it is, in words and on the board.

use super::{QuestionKind, QuizOption, QuizQuestion, pseudo_legal, question::most_taken};
use crate::{
    learn::{
        diagram::{arrow, written},
        rulebook::{self, RulePage, rule_set},
    },
    model::Language,
    render::{Mark, Scene, Trace, TraceKind},
    rules::{DrawReason, Kind, Outcome, Route, RuleSet, Square, Squares, WinReason},
    text::{Text, describe, refusal, say},
};

pub struct AnswerReason {
    pub text: Text,
    pub scene: Scene,
    /// Where to read more.
    pub page: &'static RulePage,
}

impl QuizQuestion {
    /// Explains the answer to a player who has picked the options at these places.
    pub fn reason(&self, language: Language, picks: &[usize]) -> AnswerReason {
        let options = self.options();
        let picked: Vec<_> = picks.iter().filter_map(|&place| options.get(place)).collect();
        let reason =
            AnswerReason { text: Text::default(), scene: self.board(), page: &rulebook::BOARD };
        let mut builder = ReasonBuilder { question: self, language, reason };
        match &self.ask {
            QuestionKind::Claim { fact, .. } => {
                let card = fact.card();
                builder.reason.scene = card.diagram.scene(self.in_force.rules);
                builder.tell(card.reason.say(language), card.page);
            }
            QuestionKind::Steps { .. }
            | QuestionKind::Victims { .. }
            | QuestionKind::Landings { .. } => {
                builder.marks(&picked);
            }
            QuestionKind::Legal { squares } => builder.legality(squares),
            QuestionKind::MustCapture | QuestionKind::MostTaken => builder.count(),
            QuestionKind::Compulsory { offered } => builder.routes(offered, &picked),
            QuestionKind::GoesOn { squares } | QuestionKind::WhichRules { squares } => {
                builder.crowning(squares);
            }
            &QuestionKind::Ending { occurrences, .. } => builder.ending(occurrences),
        }
        builder.reason
    }
}

/// Builds a reason, line by line.
struct ReasonBuilder<'a> {
    question: &'a QuizQuestion,
    language: Language,
    reason: AnswerReason,
}

impl ReasonBuilder<'_> {
    fn marks(&mut self, picked: &[&QuizOption]) {
        let (question, language) = (self.question, self.language);
        let right = question.right_squares();
        let offered: Squares =
            question.offered_squares().unwrap_or_default().iter().copied().collect();
        let marked: Squares =
            offered.into_iter().filter(|&it| picked.contains(&&QuizOption::Square(it))).collect();
        let (missed, wrong) = ((right & offered) - marked, marked - right);
        let listed = |squares: Squares| {
            let in_order = question.offered_squares().unwrap_or_default().iter().copied();
            describe::squares(in_order.filter(|&square| squares.contains(square)))
        };
        if !missed.is_empty() && question.has_several_answers() {
            self.add(say!(language, quiz_missed, squares = listed(missed)));
        }
        if !wrong.is_empty() && question.has_several_answers() {
            self.add(say!(language, quiz_marked_wrongly, squares = listed(wrong)));
        }
        let marks = right.into_iter().map(|it| (it, Mark::Target));
        self.reason.scene.marks.extend(marks.chain(wrong.into_iter().map(|it| (it, Mark::Wrong))));
        let is_man = question.subject().is_some_and(|(_, piece)| piece.kind == Kind::Man);
        match (&question.ask, is_man) {
            (QuestionKind::Steps { .. }, true) => {
                self.tell(say!(language, quiz_why_man_steps), &rulebook::MEN);
            }
            (QuestionKind::Steps { .. }, false) => {
                self.tell(say!(language, quiz_why_king_steps), &rulebook::KINGS);
            }
            (QuestionKind::Victims { .. }, true) => {
                self.tell(say!(language, quiz_why_man_victims), &rulebook::CAPTURES);
            }
            (QuestionKind::Victims { .. }, false) => {
                self.tell(say!(language, quiz_why_king_victims), &rulebook::KING_CAPTURES);
            }
            _ => self.tell(say!(language, quiz_why_landings), &rulebook::KING_CAPTURES),
        }
    }

    fn legality(&mut self, squares: &[Square]) {
        let (position, language) = (&self.question.position, self.language);
        let Some(route) = position.legal_route(self.rules(), squares) else {
            self.draw_wrong(squares);
            return self.refuse(&[squares], false);
        };
        self.draw(&route);
        match (position.kings().contains(route.as_move().from()), route.victims().len()) {
            (false, 0) => self.tell(say!(language, quiz_why_man_steps), &rulebook::MEN),
            (false, _) => self.tell(say!(language, quiz_why_man_victims), &rulebook::CAPTURES),
            (true, 0) => self.tell(say!(language, quiz_why_king_steps), &rulebook::KINGS),
            (true, 1) => self.tell(say!(language, quiz_why_landings), &rulebook::KING_CAPTURES),
            (true, _) => self.tell(say!(language, quiz_why_king_turns), &rulebook::TURNING),
        }
    }

    fn count(&mut self) {
        let (position, language) = (&self.question.position, self.language);
        let count = most_taken(position, self.rules());
        let tempting =
            pseudo_legal::temptation(position, self.rules(), count + 1).map(|(squares, _)| squares);
        if let Some(squares) = &tempting {
            self.draw_wrong(squares);
        }
        match self.legal_route(self.rules()).filter(|_| count > 0) {
            Some(route) => self.compulsory(&route),
            None => self.add(say!(language, quiz_why_no_capture)),
        }
        if let Some(squares) = &tempting {
            self.refuse(&[squares], true);
        }
    }

    fn routes(&mut self, offered: &[Vec<Square>], picked: &[&QuizOption]) {
        let (position, rules) = (self.question.position, self.rules());
        let is_picked = |squares: &[Square]| picked.contains(&&QuizOption::Route(squares.to_vec()));
        let mut wrong: Vec<_> = offered
            .iter()
            .map(Vec::as_slice)
            .filter(|it| position.legal_route(rules, it).is_none())
            .collect();
        // The page to read is that of the last line, which should be the player's own mistake.
        wrong.sort_by_key(|squares| is_picked(squares));
        if let Some(squares) = wrong.iter().find(|squares| is_picked(squares)) {
            self.draw_wrong(squares);
        }
        if let Some(route) = offered.iter().find_map(|it| position.legal_route(rules, it)) {
            self.compulsory(&route);
        }
        let refusal = |squares: &[Square]| pseudo_legal::refusal(&position, rules, squares);
        for alike in wrong.chunk_by(|one, other| refusal(one) == refusal(other)) {
            self.refuse(alike, true);
        }
    }

    fn crowning(&mut self, squares: &[Square]) {
        let (position, language) = (self.question.position, self.language);
        let allowing =
            RuleSet::ALL.into_iter().find(|&it| position.legal_route(it, squares).is_some());
        let is_comparison = matches!(self.question.ask, QuestionKind::WhichRules { .. });
        let drawn = allowing.filter(|_| is_comparison).unwrap_or(self.rules());
        for rules in RuleSet::ALL {
            let Some(route) =
                position.legal_route(rules, squares).or_else(|| self.legal_route(rules))
            else {
                continue;
            };
            if rules == drawn {
                self.draw(&route);
            }
            let (name, count) = (rule_set(language, rules), route.victims().len());
            self.tell(
                say!(language, quiz_why_crowning, name, rules, route = &route, count),
                &rulebook::RULE_SETS,
            );
        }
    }

    fn ending(&mut self, occurrences: u8) {
        let (question, language) = (self.question, self.language);
        let (position, limit) = (&question.position, question.in_force.quiet_limit);
        let (colour, rules) = (position.turn(), self.rules());
        let (text, page) = match question.outcome() {
            Some(Outcome::Win(_, WinReason::NoPieces)) => {
                (say!(language, quiz_why_no_pieces, colour), &rulebook::WINNING)
            }
            Some(Outcome::Win(_, WinReason::NoMoves)) => {
                (say!(language, quiz_why_no_moves, colour), &rulebook::WINNING)
            }
            Some(Outcome::Draw(DrawReason::NoProgress)) => {
                (say!(language, quiz_why_no_progress, limit), &rulebook::DRAWS)
            }
            _ if position.occupied().len() == 2 => {
                (say!(language, quiz_why_one_each, rules), &rulebook::DRAWS)
            }
            _ if occurrences > 1 => (say!(language, quiz_why_repetition, rules), &rulebook::DRAWS),
            _ => match self.legal_route(rules).filter(|_| position.must_capture()) {
                Some(route) => {
                    self.draw(&route);
                    (say!(language, quiz_why_way_out, route = &route), &rulebook::WINNING)
                }
                None => (say!(language, quiz_why_not_yet, limit), &rulebook::DRAWS),
            },
        };
        self.tell(text, page);
    }

    fn compulsory(&mut self, route: &Route) {
        let count = route.victims().len();
        self.draw(route);
        let page = if count > 1 { &rulebook::CHAINS } else { &rulebook::COMPULSORY };
        self.tell(say!(self.language, quiz_why_compulsory, route, count), page);
    }

    /// Names the rule that some moves break in the same way, and the moves if they are not evident.
    fn refuse(&mut self, moves: &[&[Square]], names_them: bool) {
        let position = &self.question.position;
        let Some(why) =
            moves.first().and_then(|it| pseudo_legal::refusal(position, self.rules(), it))
        else {
            return;
        };
        let mut line = refusal::explain(self.language, &why);
        if names_them {
            let names = Text::join(moves.iter().map(|it| Text::code(written(position, it))), ", ");
            line = Text::words("✗ ").then(names).then(Text::words(": ")).then(line);
        }
        self.tell(line, RulePage::of_refusal(&why));
    }

    fn rules(&self) -> RuleSet {
        self.question.in_force.rules
    }

    fn legal_route(&self, rules: RuleSet) -> Option<Route> {
        self.question.position.legal_routes(rules).into_iter().next()
    }

    fn draw(&mut self, route: &Route) {
        self.reason.scene.traces.push(Trace::new(
            TraceKind::Proposed,
            &self.question.position,
            route,
        ));
    }

    fn draw_wrong(&mut self, squares: &[Square]) {
        self.reason.scene.traces.push(arrow(TraceKind::Wrong, &self.question.position, squares));
    }

    fn tell(&mut self, line: Text, page: &'static RulePage) {
        self.add(line);
        self.reason.page = page;
    }

    fn add(&mut self, line: Text) {
        self.reason.text = Text::lines([std::mem::take(&mut self.reason.text), line]);
    }
}
