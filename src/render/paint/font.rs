//! Lines of text in the embedded font, put together from cached glyphs.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontRef, ScaleFont, point};
use image::GrayImage;
use parking_lot::RwLock;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::{palette::Paint, shape::Point, surface::Surface};

#[expect(clippy::expect_used, reason = "the font is part of the program, and every test reads it")]
static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../assets/fonts/Inter-Bold-subset.otf"))
        .expect("the embedded font is sound")
});

/// By character and line height. It is bounded by the font's characters and the few heights in use.
type GlyphCache = FxHashMap<(char, u32), Arc<Glyph>>;

static GLYPHS: LazyLock<RwLock<GlyphCache>> = LazyLock::new(RwLock::default);

/// The steps between a glyph and its background. With few, a picture compresses faster and smaller.
const SHADES: f32 = 3.0;

pub fn can_draw(character: char) -> bool {
    FONT.glyph_id(character).0 != 0
}

/// The text in NFKC, which joins accents to their letters and makes "𝓐𝓵𝓲" into "Ali".
pub fn normalised(text: &str) -> String {
    text.nfkc().collect()
}

struct Glyph {
    mask: GrayImage,
    /// From the pen, which runs along the middle of the line, to the middle of the mask.
    offset: Point,
    advance: f32,
}

impl Glyph {
    fn cached(character: char, height: f32) -> Arc<Self> {
        let key = (character, height.to_bits());
        let known = GLYPHS.read().get(&key).cloned();
        known.unwrap_or_else(|| {
            let glyph = Arc::new(Self::rasterise(character, height));
            GLYPHS.write().insert(key, glyph.clone());
            glyph
        })
    }

    fn rasterise(character: char, height: f32) -> Self {
        let font = FONT.as_scaled(height);
        let id = font.glyph_id(character);
        let placed =
            id.with_scale_and_position(height, point(0.0, (font.ascent() - height / 2.0).round()));
        let advance = font.h_advance(id);
        let Some(outline) = font.outline_glyph(placed) else {
            return Self { mask: GrayImage::new(0, 0), offset: Point::both(0.0), advance };
        };
        let bounds = outline.px_bounds();
        let mut mask = GrayImage::new(bounds.width() as u32, bounds.height() as u32);
        outline.draw(|x, y, cover| {
            if let Some(pixel) = mask.get_pixel_mut_checked(x, y) {
                pixel[0] = ((cover * SHADES).round() / SHADES * 255.0) as u8;
            }
        });
        let offset = Point::new(bounds.min.x + bounds.max.x, bounds.min.y + bounds.max.y) * 0.5;
        Self { mask, offset, advance }
    }
}

/// One line of text, ready to be painted.
pub struct Label {
    glyphs: Vec<Arc<Glyph>>,
    height: f32,
}

impl Label {
    /// Characters that the font lacks are left out. `height` is that of the line.
    pub fn new(text: &str, height: f32) -> Self {
        let drawable: String = text.chars().filter(|&character| can_draw(character)).collect();
        let glyphs = drawable.trim().chars().map(|character| Glyph::cached(character, height));
        Self { glyphs: glyphs.collect(), height }
    }

    /// The label, cut short with an ellipsis if it is wider than `width`.
    pub fn truncated(mut self, width: f32) -> Self {
        if self.width() > width {
            let ellipsis = Glyph::cached('…', self.height);
            let mut taken = ellipsis.advance;
            self.glyphs.retain(|glyph| {
                taken += glyph.advance;
                taken <= width
            });
            self.glyphs.push(ellipsis);
        }
        self
    }

    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }

    pub fn paint(&self, surface: &mut impl Surface, centre: Point, paint: Paint) {
        self.paint_from(surface, centre - Point::new(self.width() / 2.0, 0.0), paint);
    }

    /// `pen` is the middle of the line's left end.
    pub fn paint_from(&self, surface: &mut impl Surface, mut pen: Point, paint: Paint) {
        for glyph in &self.glyphs {
            surface.stencil(&glyph.mask, pen + glyph.offset, paint);
            pen.x += glyph.advance;
        }
    }
}
