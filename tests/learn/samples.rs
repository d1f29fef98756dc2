//! Questions from many seeds, made once for all tests.

use std::sync::LazyLock;

use dama::{
    learn::{
        RulesInForce,
        course::{LESSONS, LessonStep},
        quiz::{QuizQuestion, Topic},
    },
    rules::RuleSet,
};
use fastrand::Rng;

/// For each topic under each rule set.
pub const SEEDS: u64 = 400;

pub static QUESTIONS: LazyLock<Vec<QuizQuestion>> = LazyLock::new(|| {
    let cases = RuleSet::ALL.into_iter().flat_map(|rules| Topic::ALL.map(|topic| (rules, topic)));
    let seeds = (0..).zip(cases.flat_map(|case| (0..SEEDS).map(move |_| case)));
    let make = |(seed, (rules, topic)): (u64, _)| {
        let quiet_limit = if seed % 4 == 0 { 30 } else { 100 };
        let (in_force, mut rng) = (RulesInForce { rules, quiet_limit }, Rng::with_seed(seed));
        // Half of them follow a question in which squares were marked.
        let earlier =
            (seed % 2 == 1).then(|| QuizQuestion::new(Topic::Directions, in_force, &[], &mut rng));
        QuizQuestion::new(topic, in_force, earlier.as_slice(), &mut rng)
    };
    seeds.map(make).collect()
});

/// Every task of the course, in order.
pub fn tasks(rules: RuleSet) -> impl Iterator<Item = LessonStep> {
    LESSONS.iter().flat_map(move |lesson| {
        std::iter::successors(LessonStep::new(lesson, 0, rules), LessonStep::next)
    })
}
