//! Makes questions. There is a file for each topic.

mod captures;
mod crowning;
mod endings;
mod legality;
mod marking;
mod positions;

use fastrand::Rng;

use super::{Ask, Fact, Question, Topic};
use crate::{learn::InForce, rules::Position};

/// What a maker comes up with.
type Made = Option<(Position, Ask)>;

impl Question {
    /// A new question on the topic. It asks no fact that is among the `earlier` questions.
    pub fn new(topic: Topic, in_force: InForce, earlier: &[Self], chance: &mut Rng) -> Self {
        let rules = in_force.rules;
        let made = match topic {
            Topic::Basics => None,
            Topic::Directions => marking::directions(in_force, chance),
            Topic::Legality => legality::make(rules, chance),
            Topic::Captures if chance.u8(..3) == 0 => captures::must_capture(rules, chance),
            Topic::Captures => captures::most_taken(rules, chance),
            Topic::Routes => captures::compulsory(rules, chance),
            Topic::Landings => marking::landings(rules, chance),
            Topic::Crowning if chance.bool() => crowning::goes_on(rules, chance),
            Topic::Crowning => crowning::which_rules(chance),
            Topic::Endings => endings::make(in_force, chance),
        };
        // Every search gives up at some point, and then a fixed question stands in.
        let (position, ask) = made.unwrap_or_else(|| claim(in_force, earlier, chance));
        Self { in_force, position, ask }
    }
}

fn claim(in_force: InForce, earlier: &[Question], chance: &mut Rng) -> (Position, Ask) {
    let was_asked = |fact| {
        earlier.iter().any(|it| matches!(it.ask, Ask::Claim { fact: asked, .. } if asked == fact))
    };
    let fresh: Vec<_> = Fact::ALL.into_iter().filter(|&fact| !was_asked(fact)).collect();
    let fact = chance.choice(fresh).unwrap_or(Fact::NoDiagonalJump);
    let position = match fact {
        // The start shows whose move it is, and men on both colours.
        Fact::WhiteStarts => positions::find(in_force.rules, chance, |position, _| Some(*position)),
        Fact::BothColours => Position::new(Position::START.turn(), []).ok(),
        _ => None,
    };
    let position = position.unwrap_or_else(|| fact.card().diagram.position());
    (position, Ask::Claim { fact, as_it_is: chance.bool() })
}
