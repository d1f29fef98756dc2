//! A GIF's LZW compression, for frames that are mostly clear.
//!
//! It takes a run of clear pixels in one step. The gif crate's own compressor looks up every pixel,
//! which was four fifths of an animation's time.

use super::{
    bits::{BitWriter, Bits},
    run_length,
};
use crate::render::paint::Palette;

const PIXEL_BITS: u8 = 8;
const RESET: u16 = 1 << PIXEL_BITS;
const END: u16 = RESET + 1;
const CODE_BITS: u32 = 12;
const MOST_CODES: u16 = 1 << CODE_BITS;
/// Four for each code, so that few strings share one.
const SLOTS: usize = 4 << CODE_BITS;
const CLEAR_PIXEL: u8 = Palette::UNUSED;

/// A frame's data: the bits of a pixel, and then the codes.
pub fn compress(mut pixels: &[u8]) -> Vec<u8> {
    let (mut dictionary, mut writer) = (Dictionary::new(), BitWriter::after(&[PIXEL_BITS]));
    writer.write(&[dictionary.bits(RESET)]);
    while !pixels.is_empty() {
        let (code, length) = dictionary.longest_prefix(pixels);
        writer.write(&[dictionary.bits(code)]);
        pixels = &pixels[length..];
        if dictionary.next == MOST_CODES {
            writer.write(&[dictionary.bits(RESET)]);
            dictionary.reset();
        } else {
            // A decoder counts a new code after the last one too.
            dictionary.add(code, pixels.first().copied().unwrap_or(CLEAR_PIXEL));
        }
    }
    writer.write(&[dictionary.bits(END)]);
    writer.finish()
}

/// The strings of pixels that have a code. A single pixel is its own code.
struct Dictionary {
    /// A hash table that is small enough for the processor's cache. A slot holds a string's
    /// [`key`] and then its code, or else 0.
    slots: Box<[u32]>,
    /// The codes of one clear pixel, of two, and so on.
    clear_runs: Vec<u16>,
    next: u16,
}

/// A string, as the code of all but its last pixel, and that pixel.
fn key(code: u16, pixel: u8) -> u32 {
    u32::from(code) << PIXEL_BITS | u32::from(pixel)
}

impl Dictionary {
    fn new() -> Self {
        Self { slots: vec![0; SLOTS].into(), clear_runs: vec![CLEAR_PIXEL.into()], next: END + 1 }
    }

    fn reset(&mut self) {
        self.slots.fill(0);
        self.clear_runs.truncate(1);
        self.next = END + 1;
    }

    /// A code takes as many bits as the highest one so far.
    fn bits(&self, code: u16) -> Bits {
        Bits::new(code.into(), (self.next - 1).ilog2() + 1)
    }

    /// The code and the length of the longest string that `pixels` begin with.
    fn longest_prefix(&self, pixels: &[u8]) -> (u16, usize) {
        let known = pixels.len().min(self.clear_runs.len());
        let (mut code, mut length) = match run_length(&pixels[..known], CLEAR_PIXEL) {
            0 => (pixels[0].into(), 1),
            clear => (self.clear_runs[clear - 1], clear),
        };
        for &pixel in &pixels[length..] {
            let Ok(longer) = self.find(code, pixel) else { break };
            (code, length) = (longer, length + 1);
        }
        (code, length)
    }

    /// The code for the string of `code` with one more pixel, or else the free slot for it.
    fn find(&self, code: u16, pixel: u8) -> Result<u16, usize> {
        let mut index = (4 * usize::from(code)) ^ (usize::from(pixel) * 0x9e37);
        loop {
            index %= SLOTS;
            match self.slots[index] {
                0 => return Err(index),
                slot if slot >> CODE_BITS == key(code, pixel) => {
                    return Ok(slot as u16 % MOST_CODES);
                }
                _ => index += 0x3c7,
            }
        }
    }

    fn add(&mut self, code: u16, pixel: u8) {
        if let Err(index) = self.find(code, pixel) {
            self.slots[index] = key(code, pixel) << CODE_BITS | u32::from(self.next);
        }
        if pixel == CLEAR_PIXEL && self.clear_runs.last() == Some(&code) {
            self.clear_runs.push(self.next);
        }
        self.next += 1;
    }
}

#[cfg(test)]
mod tests {
    use gif::{Decoder, Encoder, Frame};

    use super::*;
    use crate::render::encode::random_runs;

    fn read_back(pixels: &[u8], width: u16, height: u16) -> Vec<u8> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[0; 3 * 256]).unwrap();
        let frame = Frame { width, height, buffer: compress(pixels).into(), ..Frame::default() };
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let file = encoder.into_inner().unwrap();
        Decoder::new(&file[..]).unwrap().read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    /// The short ones end around where the codes grow by a bit, and the long ones fill the dictionary.
    #[test]
    fn any_pixels_are_read_back() {
        let short = (1..500).map(|width| (width, 1, 1));
        for (width, height, longest) in short.chain([(200, 100, 1), (200, 200, 3), (700, 400, 900)])
        {
            let pixels = random_runs(width.into(), height.into(), longest, 1);
            assert!(read_back(&pixels, width, height) == *pixels, "{width} by {height}");
        }
    }
}
