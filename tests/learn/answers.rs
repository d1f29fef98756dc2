//! Every generated question, against the slow generator.

use dama::{
    learn::quiz::{QuestionKind, QuizOption, QuizQuestion, Topic, Word},
    model::Language,
    notation::Fen,
    render::TraceKind,
    rules::{Kind, Piece, Position, RuleSet, Square},
};

use super::{
    samples::{QUESTIONS, SEEDS},
    slow,
};

/// Whether an option is right, worked out without the crate's rules.
fn is_right(question: &QuizQuestion, option: &QuizOption) -> bool {
    let (position, rules) = (&question.position, question.in_force.rules);
    let routes = slow::routes(position, rules);
    let allows = |rules, squares: &[Square]| {
        slow::routes(position, rules).iter().any(|it| it.squares == squares)
    };
    let answers = |word, holds| (word == Word::Yes) == holds;
    match (&question.ask, option) {
        (QuestionKind::Claim { as_it_is, .. }, &QuizOption::Word(word)) => {
            (word == Word::True) == *as_it_is
        }
        (QuestionKind::Steps { .. }, QuizOption::Square(to)) => {
            routes.iter().any(|it| it.squares[1] == *to)
        }
        (QuestionKind::Landings { king, .. }, QuizOption::Square(to)) => {
            allows(rules, &[*king, *to])
        }
        (QuestionKind::Victims { .. }, &QuizOption::Square(square)) => {
            let enemy = Piece { colour: !position.turn(), kind: Kind::King };
            let both = Position::new(position.turn(), position.pieces().chain([(square, enemy)]));
            !slow::captures(&both.unwrap(), rules).is_empty()
        }
        (QuestionKind::Legal { squares }, &QuizOption::Word(word)) => {
            answers(word, allows(rules, squares))
        }
        (QuestionKind::MustCapture, &QuizOption::Word(word)) => {
            answers(word, !slow::captures(position, rules).is_empty())
        }
        (QuestionKind::MostTaken, QuizOption::Count(count)) => routes[0].victims.len() == *count,
        (QuestionKind::Compulsory { .. }, QuizOption::Route(squares)) => {
            assert_eq!(slow::results(position, rules).len(), 1, "more than one move is legal");
            allows(rules, squares)
        }
        (QuestionKind::GoesOn { squares }, &QuizOption::Word(word)) => {
            assert!(position.turn().far_rank().contains(*squares.last().unwrap()));
            assert!(routes.iter().all(|it| it.squares.starts_with(squares)));
            answers(word, routes[0].squares.len() > squares.len())
        }
        (QuestionKind::WhichRules { squares }, QuizOption::Word(word)) => {
            let sets = [[true, false], [false, true], [true, true], [false, false]];
            let found = RuleSet::ALL.map(|rules| allows(rules, squares));
            Word::RULE_SETS.iter().zip(sets).any(|it| it == (word, found))
        }
        (&QuestionKind::Ending { quiet_plies, occurrences }, &QuizOption::Word(word)) => {
            let federation_draw = position.occupied().len() == 2 || occurrences >= 3;
            let is_drawn = quiet_plies >= question.in_force.quiet_limit
                || rules == RuleSet::Federation && federation_draw;
            word == match (position.side(position.turn()).is_empty(), routes.is_empty(), is_drawn) {
                (true, ..) => Word::NoPieces,
                (_, true, _) => Word::NoMoves,
                (.., true) => Word::Drawn,
                _ => Word::GoesOn,
            }
        }
        unsuited => panic!("{unsuited:?}"),
    }
}

#[test]
fn the_right_options_are_those_of_the_slow_generator() {
    for question in QUESTIONS.iter() {
        let options = question.options();
        let right: Vec<_> =
            (0..options.len()).filter(|&it| is_right(question, &options[it])).collect();
        assert_eq!(question.solution(), right, "{} {question:?}", Fen(question.position));
        let fits = if question.has_several_answers() { 2..5 } else { 1..2 };
        assert!(fits.contains(&right.len()), "{question:?}");
    }
}

#[test]
fn no_search_gives_up_and_leaves_a_topic_to_the_basics() {
    for topic in Topic::ALL {
        let count = QUESTIONS.iter().filter(|question| question.topic() == topic).count();
        assert_eq!(count as u64, 2 * SEEDS, "{topic:?}");
    }
}

#[test]
fn where_landing_squares_are_marked_all_of_them_are_on_offer() {
    let asks_where = |question: &&QuizQuestion| {
        question.topic() == Topic::Landings && question.has_several_answers()
    };
    for question in QUESTIONS.iter().filter(asks_where) {
        let routes = slow::routes(&question.position, question.in_force.rules);
        assert_eq!(question.solution().len(), routes.len(), "{question:?}");
    }
}

#[test]
fn only_all_the_right_marks_and_no_other_solve_a_question() {
    for question in QUESTIONS.iter().step_by(7) {
        let right = question.solution();
        let wrong = (0..=right.len()).find(|place| !right.contains(place)).unwrap();
        assert!(question.is_solved_by(&right));
        assert!(!question.is_solved_by(&right[1..]));
        assert!(!question.is_solved_by(&[&right[..], &[wrong]].concat()));
    }
}

#[test]
fn an_illegal_move_breaks_the_rule_of_a_trap() {
    let mut pages = std::collections::BTreeSet::new();
    for question in
        QUESTIONS.iter().filter(|it| it.topic() == Topic::Legality && it.solution() == [1])
    {
        pages.insert(question.reason(Language::English, &[0]).page.name);
    }
    assert_eq!(Vec::from_iter(pages), ["diagonals", "men", "turning"]);
}

#[test]
fn a_reason_draws_as_legal_what_is_legal_and_as_wrong_what_is_not() {
    for question in QUESTIONS.iter().filter(|it| it.topic() != Topic::Crowning) {
        for trace in question.reason(Language::English, &[0]).scene.traces {
            let routes = slow::routes(&trace.before, question.in_force.rules);
            let is_legal = routes.iter().any(|route| route.squares == trace.squares);
            assert_eq!(is_legal, trace.kind == TraceKind::Proposed, "{question:?}");
        }
    }
}

#[test]
fn every_question_fits_discord_in_every_language() {
    for (question, language) in
        QUESTIONS.iter().flat_map(|it| Language::ALL.map(|language| (it, language)))
    {
        let labels = question.labels(language);
        let most = if question.has_several_answers() { 8 } else { 5 };
        assert!((2..=most).contains(&labels.len()), "{labels:?}");
        for (place, label) in labels.iter().enumerate() {
            assert!(
                (1..=80).contains(&label.chars().count()) && !labels[..place].contains(label),
                "{labels:?}"
            );
        }
        let asked = question.text(language).to_string();
        let reason = question.reason(language, &[labels.len() - 1]).text.to_string();
        assert!(!asked.is_empty() && !reason.is_empty(), "{question:?}");
        // Half of a message's 2,000 characters is left for its heading, score and markup.
        let whole = format!("{asked}{reason}");
        assert!(whole.chars().count() < 1000 && !whole.contains(['{', '*', '`']), "{whole}");
    }
}

#[test]
fn a_question_on_an_ending_names_its_rules_if_the_other_set_would_answer_differently() {
    let mut unnamed = 0;
    for question in QUESTIONS.iter().filter(|it| it.topic() == Topic::Endings) {
        let solutions = RuleSet::ALL.map(|rules| {
            let mut under = question.clone();
            under.in_force.rules = rules;
            under.solution()
        });
        let names_rules = question.text(Language::English).to_string().contains("rules apply");
        assert!(names_rules || solutions[0] == solutions[1], "{question:?}");
        unnamed += usize::from(!names_rules);
    }
    assert!(unnamed > 0);
}
