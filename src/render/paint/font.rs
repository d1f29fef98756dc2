use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};
use image::{GrayImage, Luma};
use imageproc::drawing::{draw_text_mut, text_size};

use super::{Paint, Point, Surface};

#[expect(clippy::expect_used, reason = "the font is part of the program, and every test reads it")]
static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../assets/fonts/Inter-Bold-subset.otf"))
        .expect("the embedded font is sound")
});

/// One line of text, ready to be painted.
pub struct Label(GrayImage);

impl Label {
    /// Characters that the font lacks are left out. `height` is that of the line.
    pub fn new(text: &str, height: f32) -> Self {
        let text: String = text.chars().filter(|&sign| FONT.glyph_id(sign).0 != 0).collect();
        let (width, _) = text_size(height, &*FONT, text.trim());
        let mut mask = GrayImage::new(width, height.ceil() as u32);
        draw_text_mut(&mut mask, Luma([255]), 0, 0, height, &*FONT, text.trim());
        Self(mask)
    }

    pub fn width(&self) -> f32 {
        self.0.width() as f32
    }

    pub fn paint(&self, surface: &mut impl Surface, centre: Point, paint: Paint) {
        surface.stencil(&self.0, centre, paint);
    }
}
