use dama::{
    engine::eval::{Evaluator, Network, material},
    rules::{Piece, Position, RuleSet, Square},
};

const RULES: RuleSet = RuleSet::Plyyard;

/// The positions of some random games, one after another.
fn positions() -> impl Iterator<Item = Position> {
    (0..20).flat_map(|seed| {
        let mut chance = fastrand::Rng::with_seed(seed);
        let next = move |position: &Position| {
            chance.choice(&position.legal_moves(RULES)[..]).map(|&chosen| position.play(chosen))
        };
        std::iter::successors(Some(Position::START), next).take(150)
    })
}

fn afresh(position: &Position) -> i32 {
    Evaluator::new(&Network::embedded(), RULES).evaluate(position)
}

#[test]
fn a_score_does_not_depend_on_what_was_evaluated_before() {
    let network = Network::embedded();
    let mut evaluator = Evaluator::new(&network, RULES);
    for position in positions() {
        assert_eq!(evaluator.evaluate(&position), afresh(&position));
    }
}

#[test]
fn both_colours_are_judged_alike() {
    for position in positions() {
        let pieces = position.pieces().map(|(square, piece)| {
            let opposite = Square::new(square.file(), 7 - square.rank()).unwrap();
            (opposite, Piece { colour: !piece.colour, ..piece })
        });
        assert_eq!(afresh(&Position::new(!position.turn(), pieces).unwrap()), afresh(&position));
    }
}

#[test]
fn a_man_is_worth_about_a_hundred() {
    let start = Position::START;
    let without = |lost| Position::new(start.turn(), start.pieces().filter(|it| it.0 != lost));
    let lost_men = start.side(!start.turn()).into_iter();
    let total: i32 = lost_men.map(|lost| afresh(&without(lost).unwrap()) - afresh(&start)).sum();
    assert!((75..=135).contains(&(total / 16)), "{}", total / 16);
}

#[test]
fn a_blank_network_leaves_the_material() {
    let network = Network::blank();
    let mut evaluator = Evaluator::new(&network, RULES);
    for position in positions() {
        assert_eq!(evaluator.evaluate(&position), material(&position));
    }
}
