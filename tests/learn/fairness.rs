//! Nothing but knowing the rules helps with a question.

use std::{
    collections::{HashMap, HashSet},
    mem::discriminant,
};

use dama::{
    learn::quiz::{Fact, QuestionKind, QuizQuestion, Topic, Weaknesses},
    model::Language,
    render::{Mark, TraceKind},
    rules::{Colour, Position, RuleSet},
};
use fastrand::Rng;

use super::samples::QUESTIONS;

/// Fails if a count is more than four standard deviations from an even share.
#[track_caller]
fn assert_even(counts: &[usize], what: &dyn std::fmt::Debug) {
    let (total, share) = (counts.iter().sum::<usize>() as f64, 1.0 / counts.len() as f64);
    let allowed = 4.0 * (total * share * (1.0 - share)).sqrt();
    let is_near = |&count: &usize| count > 0 && (count as f64 - total * share).abs() <= allowed;
    assert!(counts.iter().all(is_near), "{counts:?} for the likes of {what:?}");
}

/// The questions of each kind under each rule set.
fn kinds() -> impl Iterator<Item = Vec<&'static QuizQuestion>> {
    let mut kinds = HashMap::<_, Vec<_>>::new();
    for question in QUESTIONS.iter() {
        kinds
            .entry((
                discriminant(&question.ask),
                question.has_several_answers(),
                question.in_force.rules,
            ))
            .or_default()
            .push(question);
    }
    kinds.into_values()
}

#[test]
fn every_place_is_right_equally_often() {
    for questions in kinds().filter(|it| it[0].offered_squares().is_none()) {
        let mut counts = vec![0; questions[0].options().len()];
        for place in questions.iter().flat_map(|question| question.solution()) {
            counts[place] += 1;
        }
        assert_even(&counts, questions[0]);
    }
}

/// Squares are sorted, so the board decides their places, and these cannot be quite even.
#[test]
fn offered_squares_are_sorted_and_no_fixed_guess_at_them_pays() {
    for questions in kinds().filter(|it| it[0].offered_squares().is_some()) {
        let mut solved_by = HashMap::<_, usize>::new();
        for question in &questions {
            assert!(question.labels(Language::English).is_sorted(), "{question:?}");
            *solved_by.entry(question.solution()).or_default() += 1;
        }
        let best = solved_by.into_values().max().unwrap() * 100 / questions.len();
        let allowed = if questions[0].has_several_answers() { 20 } else { 45 };
        assert!(best <= allowed, "{best}% for the likes of {:?}", questions[0]);
    }
}

#[test]
fn a_round_has_squares_marked_once_at_most_and_can_stay_on_white_s_side() {
    let mut rng = Rng::with_seed(1);
    for topic in Topic::ALL {
        let mut round = Vec::new();
        for _ in 0..5 {
            round.push(QuizQuestion::for_white(topic, RuleSet::Plyyard.into(), &round, &mut rng));
        }
        assert!(round.iter().filter(|it| it.has_several_answers()).count() <= 1, "{topic:?}");
        assert!(round.iter().all(|it| it.scene().bottom == Colour::White && it.topic() == topic));
    }
}

#[test]
fn options_that_are_not_squares_or_routes_are_always_the_same() {
    for questions in kinds() {
        let offers: HashSet<_> = questions.iter().map(|it| it.labels(Language::English)).collect();
        let sizes: HashSet<_> = offers.iter().map(Vec::len).collect();
        let varies =
            questions[0].offered_squares().is_some() || questions[0].topic() == Topic::Routes;
        assert!(sizes.len() == 1 && (varies || offers.len() == 1), "{:?}", questions[0]);
    }
}

#[test]
fn the_right_route_is_the_shortest_or_the_longest_no_more_than_by_chance() {
    let mut ranks = [0; 3];
    for question in QUESTIONS.iter().filter(|question| question.topic() == Topic::Routes) {
        let lengths: Vec<_> = question.labels(Language::English).iter().map(String::len).collect();
        assert_eq!(lengths.iter().collect::<HashSet<_>>().len(), 3, "one is the odd one out");
        ranks[lengths.iter().filter(|&&it| it < lengths[question.solution()[0]]).count()] += 1;
    }
    assert_even(&ranks, &Topic::Routes);
}

#[test]
fn the_piece_length_and_sign_of_a_move_do_not_tell_whether_it_is_legal() {
    let mut by_shape = HashMap::<_, [usize; 2]>::new();
    for question in QUESTIONS.iter() {
        let QuestionKind::Legal { squares } = &question.ask else { continue };
        let text = question.text(Language::English).to_string();
        let shape =
            (question.position.kings().contains(squares[0]), squares.len(), text.contains('-'));
        by_shape.entry(shape).or_default()[question.solution()[0]] += 1;
    }
    for (shape, counts) in by_shape {
        assert_even(&counts, &shape);
    }
}

#[test]
fn the_picture_of_an_open_question_judges_nothing() {
    for scene in QUESTIONS.iter().map(QuizQuestion::scene) {
        assert!(
            scene.traces.iter().all(|it| it.kind == TraceKind::Questioned && it.victims.is_empty())
        );
        assert!(scene.marks.iter().all(|&(_, mark)| mark == Mark::Selected));
        assert_ne!(scene.position, Position::START, "it would show who starts");
    }
}

#[test]
fn every_fact_is_claimed_truly_and_falsely_and_once_in_a_round() {
    let (mut seen, mut chance) = (HashSet::new(), Rng::with_seed(1));
    for _ in 0..40 {
        let (mut round, mut facts) = (Vec::new(), HashSet::new());
        for _ in 0..5 {
            let question =
                QuizQuestion::new(Topic::Basics, RuleSet::Plyyard.into(), &round, &mut chance);
            let QuestionKind::Claim { fact, as_it_is } = question.ask else {
                panic!("{question:?}")
            };
            assert!(facts.insert(fact));
            seen.insert((fact, as_it_is));
            round.push(question);
        }
    }
    assert_eq!(seen.len(), 2 * Fact::ALL.len());
}

#[test]
fn generated_questions_hardly_ever_repeat() {
    for topic in [Topic::Legality, Topic::Captures, Topic::Routes, Topic::Landings, Topic::Crowning]
    {
        let positions: Vec<_> =
            QUESTIONS.iter().filter(|it| it.topic() == topic).map(|it| it.position).collect();
        assert!(
            positions.iter().collect::<HashSet<_>>().len() * 100 >= positions.len() * 99,
            "{topic:?}"
        );
    }
}

#[test]
fn a_missed_topic_comes_back_more_often_until_it_is_answered_rightly() {
    let draws = |weaknesses: Weaknesses| {
        let mut chance = Rng::with_seed(1);
        (0..2000).filter(|_| weaknesses.draw(&[], &mut chance) == Topic::Routes).count()
    };
    let mut weaknesses = Weaknesses::default();
    let usual = draws(weaknesses);
    weaknesses.note(Topic::Routes, false);
    assert!(draws(weaknesses) > 2 * usual);
    weaknesses.note(Topic::Routes, true);
    weaknesses.note(Topic::Routes, true);
    assert_eq!(draws(weaknesses), usual);
}
