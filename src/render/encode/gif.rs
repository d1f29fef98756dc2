//! A looping GIF, whose frames hold only the pixels that change.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::GrayImage;

use super::{channels, lzw, run_length};
use crate::render::{
    RenderError,
    paint::{Area, Palette, crop, paste},
};

pub struct Gif(Encoder<Vec<u8>>);

/// The pixels that change in a part of the picture, with the rest left clear.
pub struct Patch {
    /// The smallest that holds them all.
    area: Area,
    pixels: GrayImage,
}

impl Patch {
    /// None if the `new` pixels at this corner are the `old` ones.
    pub fn new(corner: (u32, u32), old: Option<&GrayImage>, new: &GrayImage) -> Option<Self> {
        let mut pixels = new.clone();
        for (pixel, old) in pixels.iter_mut().zip(old.map_or(&[][..], |old| old)) {
            *pixel = if pixel == old { Palette::UNUSED } else { *pixel };
        }
        let rows = (0..).zip(pixels.chunks_exact(new.width() as usize));
        let changed = rows.filter_map(|(y, row)| {
            let left = run_length(row, Palette::UNUSED);
            let length = row[left..].iter().rposition(|&pixel| pixel != Palette::UNUSED)? + 1;
            Some(Area::new(left as u32, y, length as u32, 1))
        });
        let area = changed.reduce(Area::with)?;
        let pixels = crop(&pixels, area);
        Some(Self { area: Area { x: corner.0 + area.x, y: corner.1 + area.y, ..area }, pixels })
    }
}

impl Gif {
    pub fn new((width, height): (u32, u32), palette: &Palette) -> Result<Self, RenderError> {
        let palette = channels(palette.paints());
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &palette)?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self(encoder))
    }

    /// The frame stays for `delay` hundredths of a second.
    pub fn add_frame(&mut self, patches: &[Patch], delay: u16) -> Result<(), RenderError> {
        let changed = patches.iter().map(|patch| patch.area).reduce(Area::with);
        let area = changed.unwrap_or(Area::new(0, 0, 1, 1));
        let mut pixels = GrayImage::new(area.width, area.height);
        for patch in patches {
            paste(&mut pixels, &patch.pixels, (patch.area.x - area.x, patch.area.y - area.y));
        }
        let [left, top, width, height] =
            [area.x, area.y, area.width, area.height].map(|it| it as u16);
        Ok(self.0.write_lzw_pre_encoded_frame(&Frame {
            left,
            top,
            width,
            height,
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(Palette::UNUSED),
            buffer: lzw::compress(&pixels).into(),
            ..Frame::default()
        })?)
    }

    /// That of the file if it ended here, with the one byte that closes it.
    pub fn size(&self) -> usize {
        self.0.get_ref().len() + 1
    }

    pub fn finish(self) -> Result<Vec<u8>, RenderError> {
        Ok(self.0.into_inner()?)
    }
}
