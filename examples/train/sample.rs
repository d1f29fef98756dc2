//! A position from self-play, with what the search and the game made of it.

use dama::rules::{Colour, Kind, Piece, Position, RuleSet, Square};

#[derive(Clone, Copy)]
pub struct Sample {
    pub position: Position,
    pub rules: RuleSet,
    /// The search's centimen for the side to move.
    pub score: i16,
    /// The share of a point that the next moves of the game promised that side.
    pub hindsight: f32,
}

/// The share of a point to expect from a lead of `centimen`.
pub fn expectation(centimen: f32) -> f32 {
    /// The lead at which the odds are e to 1.
    const CENTIMEN_PER_LOGIT: f32 = 110.0;
    1.0 / (1.0 + (-centimen / CENTIMEN_PER_LOGIT).exp())
}

impl Sample {
    pub const BYTES: usize = 28;

    pub fn write(&self, bytes: &mut Vec<u8>) {
        let [white, black] = Colour::BOTH.map(|colour| self.position.side(colour));
        let sets = [white, black, self.position.kings()];
        bytes.extend(sets.into_iter().flat_map(|set| set.bits().to_le_bytes()));
        bytes.extend(self.score.to_le_bytes());
        let black_moves = u8::from(self.position.turn() == Colour::Black);
        let federation = u8::from(self.rules == RuleSet::Federation);
        bytes.extend([(self.hindsight * 255.0).round() as u8, federation << 1 | black_moves]);
    }

    pub fn read(bytes: &[u8; Self::BYTES]) -> Option<Self> {
        let (&[white, black, kings], &[low, high, hindsight, flags]) = bytes.as_chunks() else {
            return None;
        };
        let [white, black, kings] = [white, black, kings].map(u64::from_le_bytes);
        let pieces = crate::model::squares(white | black).filter_map(|square| {
            let colour = Colour::BOTH[(black >> square & 1) as usize];
            let kind = if kings >> square & 1 == 1 { Kind::King } else { Kind::Man };
            Some((Square::from_index(square as u8)?, Piece { colour, kind }))
        });
        Some(Self {
            position: Position::new(Colour::BOTH[usize::from(flags & 1)], pieces).ok()?,
            rules: *RuleSet::ALL.get(usize::from(flags >> 1))?,
            score: i16::from_le_bytes([low, high]),
            hindsight: f32::from(hindsight) / 255.0,
        })
    }
}
