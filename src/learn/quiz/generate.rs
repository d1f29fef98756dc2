//! Draws the next question of a round.

use fastrand::Rng;

use super::{
    Fact, QuestionKind, QuizQuestion, Topic,
    make::{
        captures, crowning, endings, legality, positions,
        squares::{self, OfferedSquares},
    },
};
use crate::{
    learn::RulesInForce,
    rules::{Colour, Position},
};

impl QuizQuestion {
    /// A new question on the topic. It asks no fact that is among the `earlier` questions, and has
    /// several squares to mark only if none of them did, since marking takes a player many taps.
    pub fn new(topic: Topic, in_force: RulesInForce, earlier: &[Self], rng: &mut Rng) -> Self {
        let has_marked = earlier.iter().any(Self::has_several_answers);
        let offer = if has_marked { OfferedSquares::PickOne } else { OfferedSquares::MarkAll };
        Self::offering(offer, topic, in_force, earlier, rng)
    }

    fn offering(
        offer: OfferedSquares,
        topic: Topic,
        in_force: RulesInForce,
        earlier: &[Self],
        rng: &mut Rng,
    ) -> Self {
        let rules = in_force.rules;
        let draft = match topic {
            Topic::Basics => None,
            Topic::Directions => squares::directions(in_force, offer, rng),
            Topic::Legality => legality::make(rules, rng),
            Topic::Captures if rng.u8(..3) == 0 => captures::must_capture(rules, rng),
            Topic::Captures => captures::most_taken(rules, rng),
            Topic::Routes => captures::compulsory(rules, rng),
            Topic::Landings => squares::landings(rules, offer, rng),
            Topic::Crowning if rng.bool() => crowning::goes_on(rules, rng),
            Topic::Crowning => crowning::which_rules(rng),
            Topic::Endings => endings::make(in_force, rng),
        };
        // A search for a position can give up, and then a fixed question is asked instead.
        let (position, ask) = draft.unwrap_or_else(|| claim(in_force, earlier, rng));
        Self { in_force, position, ask }
    }

    /// Like [`Self::new`], but with White to move, so that the board is the usual way up.
    pub fn for_white(
        topic: Topic,
        in_force: RulesInForce,
        earlier: &[Self],
        rng: &mut Rng,
    ) -> Self {
        until_white_moves(|| Self::new(topic, in_force, earlier, rng))
    }

    /// Like [`Self::for_white`], but always answered by one tap, for when time counts.
    pub fn timed(topic: Topic, in_force: RulesInForce, earlier: &[Self], rng: &mut Rng) -> Self {
        until_white_moves(|| Self::offering(OfferedSquares::PickOne, topic, in_force, earlier, rng))
    }
}

fn until_white_moves(mut draw: impl FnMut() -> QuizQuestion) -> QuizQuestion {
    loop {
        // Every maker gives White the move about half of the time.
        let question = draw();
        if question.position.turn() == Colour::White {
            return question;
        }
    }
}

fn claim(
    in_force: RulesInForce,
    earlier: &[QuizQuestion],
    rng: &mut Rng,
) -> (Position, QuestionKind) {
    let was_asked = |fact| {
        earlier
            .iter()
            .any(|it| matches!(it.ask, QuestionKind::Claim { fact: asked, .. } if asked == fact))
    };
    let fresh: Vec<_> = Fact::ALL.into_iter().filter(|&fact| !was_asked(fact)).collect();
    let fact = rng.choice(fresh).unwrap_or(Fact::NoDiagonalJump);
    let position = match fact {
        // The start shows whose move it is, and men on both colours.
        Fact::WhiteStarts => positions::find(in_force.rules, rng, |position, _| Some(*position)),
        Fact::BothColours => Position::new(Position::START.turn(), []).ok(),
        _ => None,
    };
    let position = position.unwrap_or_else(|| fact.card().diagram.position());
    (position, QuestionKind::Claim { fact, as_it_is: rng.bool() })
}
