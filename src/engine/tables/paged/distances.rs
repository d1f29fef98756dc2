//! A block's whole verdicts, under both rule sets, as bits for the arithmetic coder.
//!
//! A verdict is mostly that of a neighbour: the same square in the slice before, the square
//! before it, or the one below. So a bit for each of these says whether it is, and only a verdict
//! that is none of them is spelt out. The second rule set first tries the verdict of the first.

use super::{arithmetic::Coder, entries::Entries};

/// Codes are contexts only by their class: near ones each have their own, and far ones share.
const CLASSES: usize = 32;

// Where the contexts of each kind of bit begin.
const GUESSES: usize = 0;
const SPELLINGS: usize = GUESSES + 3 * CLASSES * 256;
const PER_RULE_SET: usize = SPELLINGS + 128 * 256;
const AGREEMENTS: usize = 2 * PER_RULE_SET;
pub(super) const CONTEXTS: usize = AGREEMENTS + CLASSES * 64;

fn class(code: u8) -> usize {
    usize::from(if code < 20 { code } else { 20 + ((code - 20) / 16).min(5) * 2 + code % 2 })
}

fn bits<const N: usize>(flags: [bool; N]) -> usize {
    flags.into_iter().fold(0, |bits, flag| bits << 1 | usize::from(flag))
}

/// An entry that has been coded, and which of its neighbours it was like.
#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a bit of context, and any may hold")]
struct Seen {
    code: u8,
    like_earlier: bool,
    like_beside: bool,
    like_below: bool,
    like_other_rules: bool,
}

/// The latest entries of one rule set: on each square, on each file, and of all.
struct History {
    squares: [Seen; 64],
    files: [Seen; 8],
    last: Seen,
}

/// Codes the slices of one block, in their order.
pub(super) struct BlockCoder([History; 2]);

impl BlockCoder {
    pub fn new() -> Self {
        let last = Seen::default();
        Self([(); 2].map(|()| History { squares: [last; 64], files: [last; 8], last }))
    }

    /// A decoder fills in the codes of the stored squares.
    pub fn code(&mut self, coder: &mut impl Coder, entries: &mut Entries) {
        let ([first, second], [first_codes, second_codes]) = (&mut self.0, &mut entries.codes);
        for square in entries.stored {
            let square = square.index();
            let code = first.code(coder, square, None, first_codes[square]);
            first_codes[square] = code;
            second_codes[square] = second.code(coder, square, Some(code), second_codes[square]);
        }
    }
}

impl History {
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "each rule set gets code of its own")]
    fn code(&mut self, coder: &mut impl Coder, square: usize, other: Option<u8>, code: u8) -> u8 {
        let (earlier, beside, below) = (self.squares[square], self.last, self.files[square % 8]);
        let code = 'found: {
            if let Some(other) = other {
                let pattern = bits([
                    earlier.like_other_rules,
                    beside.like_other_rules,
                    below.like_other_rules,
                    earlier.code == other,
                    beside.code == other,
                    below.code == other,
                ]);
                if coder.code(AGREEMENTS + class(other) * 64 + pattern, code == other) {
                    break 'found other;
                }
            }
            let base = if other.is_some() { PER_RULE_SET } else { 0 };
            let pattern = bits([
                earlier.code == beside.code,
                earlier.code == below.code,
                beside.code == below.code,
                beside.like_earlier,
                below.like_earlier,
                earlier.like_beside,
                earlier.like_below,
                beside.like_below,
            ]);
            let guesses = [earlier.code, beside.code, below.code];
            for (nth, guess) in guesses.into_iter().enumerate() {
                let context = base + GUESSES + (nth * CLASSES + class(guess)) * 256 + pattern;
                let is_new = other != Some(guess) && !guesses[..nth].contains(&guess);
                if is_new && coder.code(context, code == guess) {
                    break 'found guess;
                }
            }
            let near = usize::from(other.unwrap_or(beside.code).min(127));
            spell(coder, base + SPELLINGS + near * 256, code)
        };
        self.last = Seen {
            code,
            like_earlier: code == earlier.code,
            like_beside: code == beside.code,
            like_below: code == below.code,
            like_other_rules: other == Some(code),
        };
        (self.squares[square], self.files[square % 8]) = (self.last, self.last);
        code
    }
}

/// Codes a byte from its highest bit on, each in the context of those before it.
fn spell(coder: &mut impl Coder, contexts: usize, code: u8) -> u8 {
    let next = |so_far: usize, bit: u8| {
        so_far << 1 | usize::from(coder.code(contexts + so_far, code >> bit & 1 == 1))
    };
    (0..8).rev().fold(1, next) as u8
}
