//! Binary arithmetic coding, with a fixed probability for each context.

/// Counts, writes or reads bits. So one function can describe a format for all three.
pub(super) trait Coder {
    /// Gives the bit that stands here: `bit` itself, unless it is being read.
    fn code(&mut self, context: usize, bit: bool) -> bool;
}

/// For each context, the chance of a one, in 65,536ths.
pub(super) struct Model(Vec<u16>);

impl Model {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self(bytes.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|chance| chance.to_le_bytes()).collect()
    }
}

/// How many zeros and ones each context has seen.
pub(super) struct Counter(Vec<[u32; 2]>);

impl Counter {
    pub fn new(contexts: usize) -> Self {
        Self(vec![[0; 2]; contexts])
    }

    /// The Krichevsky-Trofimov estimate, which leaves room for what was never seen.
    pub fn model(&self) -> Model {
        let chance = |&[zeros, ones]: &[u32; 2]| {
            let (ones, all) = (u64::from(ones), u64::from(zeros) + u64::from(ones));
            (((2 * ones + 1) << 16) / (2 * all + 2)).clamp(16, 65_520) as u16
        };
        Model(self.0.iter().map(chance).collect())
    }
}

impl Coder for Counter {
    #[inline]
    fn code(&mut self, context: usize, bit: bool) -> bool {
        self.0[context][usize::from(bit)] += 1;
        bit
    }
}

/// The numbers, both ends included, that can still stand for the bits so far.
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last number that stands for a one.
    #[inline]
    fn split(&self, chance: u16) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(chance)) >> 16) as u32
    }

    #[inline]
    fn narrow(&mut self, split: u32, bit: bool) {
        (self.low, self.high) = if bit { (self.low, split) } else { (split + 1, self.high) };
    }

    /// Shifts out the leading byte, if both ends agree on it.
    #[inline]
    fn settled_byte(&mut self) -> Option<u8> {
        let byte = (self.low >> 24) as u8;
        (byte == (self.high >> 24) as u8).then(|| {
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
            byte
        })
    }
}

pub(super) struct Encoder<'a> {
    model: &'a Model,
    interval: Interval,
    bytes: Vec<u8>,
}

impl<'a> Encoder<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self { model, interval: Interval::WHOLE, bytes: Vec::new() }
    }

    /// One more byte, with the zeros that the decoder reads past the end, lies in the interval.
    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.push((self.interval.high >> 24) as u8);
        self.bytes
    }
}

impl Coder for Encoder<'_> {
    #[inline]
    fn code(&mut self, context: usize, bit: bool) -> bool {
        self.interval.narrow(self.interval.split(self.model.0[context]), bit);
        while let Some(byte) = self.interval.settled_byte() {
            self.bytes.push(byte);
        }
        bit
    }
}

pub(super) struct Decoder<'a> {
    model: &'a Model,
    interval: Interval,
    number: u32,
    bytes: std::slice::Iter<'a, u8>,
}

impl<'a> Decoder<'a> {
    pub fn new(model: &'a Model, bytes: &'a [u8]) -> Self {
        let mut decoder = Self { model, interval: Interval::WHOLE, number: 0, bytes: bytes.iter() };
        for _ in 0..4 {
            decoder.shift_in();
        }
        decoder
    }

    #[inline]
    fn shift_in(&mut self) {
        self.number = self.number << 8 | self.bytes.next().copied().map_or(0, u32::from);
    }
}

impl Coder for Decoder<'_> {
    #[inline]
    fn code(&mut self, context: usize, _: bool) -> bool {
        let split = self.interval.split(self.model.0[context]);
        let bit = self.number <= split;
        self.interval.narrow(split, bit);
        while self.interval.settled_byte().is_some() {
            self.shift_in();
        }
        bit
    }
}
