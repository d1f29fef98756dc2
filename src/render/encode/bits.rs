//! Strings of bits, which both deflate and a GIF's LZW write from the lowest bit of each byte up.

/// At most [`Bits::MOST`] bits, with their count in the top byte.
#[derive(Clone, Copy, Default)]
pub struct Bits(u64);

impl Bits {
    pub const MOST: u32 = 56;

    /// `value` must fit in `count` bits.
    pub const fn new(value: u64, count: u32) -> Self {
        Self((count as u64) << Self::MOST | value)
    }

    pub const fn count(self) -> u32 {
        (self.0 >> Self::MOST) as u32
    }

    const fn value(self) -> u64 {
        self.0 & ((1 << Self::MOST) - 1)
    }

    /// These and after them the `next`, which must fit.
    pub const fn then(self, next: Self) -> Self {
        Self::new(self.value() | next.value() << self.count(), self.count() + next.count())
    }
}

pub struct BitWriter {
    /// Longer than what is written, so that each write can store a whole word.
    bytes: Vec<u8>,
    whole_bytes: usize,
    /// The fewer than eight bits after them.
    rest: u64,
    rest_count: u32,
}

impl BitWriter {
    /// It goes on after `bytes`.
    pub fn after(bytes: &[u8]) -> Self {
        Self { bytes: bytes.to_vec(), whole_bytes: bytes.len(), rest: 0, rest_count: 0 }
    }

    #[inline]
    pub fn write(&mut self, all: &[Bits]) {
        let Self { mut whole_bytes, mut rest, mut rest_count, .. } = *self;
        let room = whole_bytes + 8 * (all.len() + 1);
        if self.bytes.len() < room {
            self.bytes.resize(room + (1 << 15), 0);
        }
        for bits in all {
            rest |= bits.value() << rest_count;
            rest_count += bits.count();
            self.bytes[whole_bytes..whole_bytes + 8].copy_from_slice(&rest.to_le_bytes());
            whole_bytes += rest_count as usize / 8;
            rest >>= rest_count & !7;
            rest_count %= 8;
        }
        (self.whole_bytes, self.rest, self.rest_count) = (whole_bytes, rest, rest_count);
    }

    /// The last byte is filled with zeros.
    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.truncate(self.whole_bytes + usize::from(self.rest_count > 0));
        self.bytes
    }
}
