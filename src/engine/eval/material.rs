use crate::rules::{Colour, Position};

const MAN: i32 = 100;
const KING: i32 = 300;
/// What a man gains on reaching each of these areas, as White sees them: ranks 4, 5, 6 and 7 on.
const ADVANCES: [(u64, i32); 4] = [(!0 << 24, 4), (!0 << 32, 8), (!0 << 40, 16), (!0 << 48, 32)];

/// Centimen for the side to move: the pieces, and how near the men are to crowning.
#[inline(always)]
pub fn material(position: &Position) -> i32 {
    value(position, position.turn()) - value(position, !position.turn())
}

#[inline(always)]
fn value(position: &Position, colour: Colour) -> i32 {
    let side = position.side(colour);
    let men = (side - position.kings()).bits();
    let men = if colour == Colour::White { men } else { men.swap_bytes() };
    let mut value = MAN * men.count_ones() as i32 + KING * (side & position.kings()).len() as i32;
    for (area, gain) in ADVANCES {
        value += gain * (men & area).count_ones() as i32;
    }
    value
}
