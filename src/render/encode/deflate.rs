//! The symbols of deflate (RFC 1951) in one Huffman code that never changes. So whatever has been
//! compressed with it can be kept, and joined to anything else.

use std::sync::LazyLock;

use super::bits::{BitWriter, Bits};

pub const SHORTEST_COPY: usize = 3;
pub const LONGEST_COPY: usize = 257;

const END_OF_BLOCK: usize = 256;
const FIRST_LENGTH: usize = 257;
const SYMBOLS: usize = 286;

/// The bits for each distance's symbol, which reach 768 bytes back. A copy mostly repeats the byte
/// before it, or else a square or two to the left.
const DISTANCE_BITS: [u32; 19] =
    [1, 10, 10, 10, 10, 11, 11, 11, 11, 11, 11, 11, 3, 11, 2, 5, 4, 6, 7];

/// The bits for a byte or a length. The bytes are differences between rows, and mostly small.
/// A decoder refuses the code unless it is complete: the sum of all 2^-bits must be 1.
fn symbol_bits(symbol: usize) -> u32 {
    match symbol {
        0..END_OF_BLOCK => match (symbol as u8).cast_signed().unsigned_abs() {
            0 => 2,
            1 => 4,
            2 => 5,
            3..=4 => 6,
            5..=8 => 8,
            _ => 10,
        },
        END_OF_BLOCK => 10,
        // About the width of a square.
        277 => 4,
        // Up to seven bytes, and the width of the frame.
        257..=261 | 272 => 6,
        279 | 280 | 282 | 283 => 9,
        _ => 8,
    }
}

pub static CODE: LazyLock<Code> = LazyLock::new(|| Code {
    symbols: canonical(std::array::from_fn(symbol_bits)),
    distances: canonical(DISTANCE_BITS),
});

pub struct Code {
    symbols: [Bits; SYMBOLS],
    distances: [Bits; DISTANCE_BITS.len()],
}

impl Code {
    /// Begins the one block of a stream, which states the code.
    pub fn begin(&self, writer: &mut BitWriter) {
        let (is_last, has_own_code) = (Bits::new(1, 1), Bits::new(2, 2));
        let counts = [(SYMBOLS - 257, 5), (DISTANCE_BITS.len() - 1, 5), (19 - 4, 4)];
        writer.write(&[is_last, has_own_code]);
        writer.write(&counts.map(|(count, bits)| Bits::new(count as u64, bits)));
        // The lengths have a code too: none for the three that repeat, and 4 bits for 0 to 15.
        writer.write(&[Bits::new(0, 3); 3]);
        writer.write(&[Bits::new(4, 3); 16]);
        for bits in self.symbols.iter().chain(&self.distances) {
            writer.write(&[highest_first(bits.count(), 4)]);
        }
    }

    pub fn end(&self) -> Bits {
        self.symbols[END_OF_BLOCK]
    }

    pub fn byte(&self, byte: u8) -> Bits {
        self.symbols[usize::from(byte)]
    }

    /// Repeats `length` bytes from `distance` bytes back.
    #[inline]
    pub fn copy(&self, length: usize, distance: usize) -> Bits {
        let (length, rest_of_length) = split(length - SHORTEST_COPY, 2);
        let (distance, rest_of_distance) = split(distance - 1, 1);
        let length = self.symbols[FIRST_LENGTH + length].then(rest_of_length);
        length.then(self.distances[distance]).then(rest_of_distance)
    }
}

/// A number's symbol stands for its highest bit and `precision` more. The rest follow it as they are.
#[inline]
fn split(number: usize, precision: u32) -> (usize, Bits) {
    let rest = (number | 1).ilog2().saturating_sub(precision);
    let symbol = ((rest as usize) << precision) + (number >> rest);
    (symbol, Bits::new(number as u64 & ((1 << rest) - 1), rest))
}

/// The code words with these lengths, which count up from the shortest.
fn canonical<const COUNT: usize>(lengths: [u32; COUNT]) -> [Bits; COUNT] {
    let (mut words, mut next) = ([Bits::default(); COUNT], 0);
    for length in 1..16 {
        for (word, _) in words.iter_mut().zip(lengths).filter(|&(_, own)| own == length) {
            *word = highest_first(next, length);
            next += 1;
        }
        next *= 2;
    }
    words
}

fn highest_first(word: u32, length: u32) -> Bits {
    Bits::new((word.reverse_bits() >> (u32::BITS - length)).into(), length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_codes_are_complete() {
        for words in [&CODE.symbols[..], &CODE.distances] {
            assert_eq!(words.iter().map(|word| 1 << (15 - word.count())).sum::<u32>(), 1 << 15);
        }
    }
}
