use crate::rules::{Colour, Position};

/// Material and advancement, for the side to move.
pub(super) fn evaluate(position: &Position) -> i32 {
    let worth = |colour| {
        let side = position.side(colour);
        let men = (side - position.kings()).into_iter().map(|man| {
            let rank = if colour == Colour::White { man.rank() } else { 7 - man.rank() };
            100 + [0, 0, 2, 6, 12, 24, 50, 0][usize::from(rank)]
        });
        men.sum::<i32>() + 300 * (side & position.kings()).len() as i32
    };
    worth(position.turn()) - worth(!position.turn())
}
