//! Lines of text in the embedded fonts, put together from cached glyphs.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, ScaleFont, point};
use image::GrayImage;
use parking_lot::RwLock;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::{
    arabic::{self, Shaped},
    figure::Mask,
    palette::Paint,
    shape::Point,
    surface::Surface,
};

#[expect(clippy::expect_used, reason = "the font is part of the program, and every test reads it")]
static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../assets/fonts/Inter-Bold-subset.otf"))
        .expect("the embedded font is sound")
});

/// By line height too. It is bounded by the fonts' glyphs and the few heights in use.
type GlyphCache = FxHashMap<(GlyphKey, u32), &'static Glyph>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum GlyphKey {
    Character(char),
    Arabic(GlyphId),
}

static GLYPHS: LazyLock<RwLock<GlyphCache>> = LazyLock::new(RwLock::default);

/// The steps between a glyph and its background. With few, a picture compresses faster and smaller.
const SHADES: f32 = 3.0;

pub fn can_draw(character: char) -> bool {
    is_in_main_font(character) || arabic::is_arabic(character)
}

fn is_in_main_font(character: char) -> bool {
    FONT.glyph_id(character).0 != 0
}

/// The pixels to a unit of the Arabic font. Its em is made that of the main font, whose lines are lower.
fn arabic_unit(height: f32) -> f32 {
    let em = FONT.units_per_em().unwrap_or(1.0) * height / FONT.height_unscaled();
    em / arabic::FONT.units_per_em().unwrap_or(1.0)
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
    fn cached(glyph: GlyphKey, height: f32) -> &'static Self {
        let key = (glyph, height.to_bits());
        let known = GLYPHS.read().get(&key).copied();
        let for_good = || &*Box::leak(Box::new(Self::rasterise(glyph, height)));
        known.unwrap_or_else(|| *GLYPHS.write().entry(key).or_insert_with(for_good))
    }

    fn rasterise(glyph: GlyphKey, height: f32) -> Self {
        let baseline = FONT.as_scaled(height).ascent() - height / 2.0;
        let (font, id) = match glyph {
            GlyphKey::Character(character) => (FONT.as_scaled(height), FONT.glyph_id(character)),
            GlyphKey::Arabic(id) => {
                let scale = arabic_unit(height) * arabic::FONT.height_unscaled();
                (arabic::FONT.as_scaled(scale), id)
            }
        };
        let placed = id.with_scale_and_position(font.scale(), point(0.0, baseline.round()));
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

/// A glyph in its line.
struct Placed {
    glyph: &'static Glyph,
    /// From where the glyph would stand by itself.
    shift: Point,
    advance: f32,
}

impl Placed {
    fn character(character: char, height: f32) -> Self {
        let glyph = Glyph::cached(GlyphKey::Character(character), height);
        Self { shift: Point::both(0.0), advance: glyph.advance, glyph }
    }

    fn shaped(shaped: Shaped, height: f32) -> Option<Self> {
        match shaped {
            Shaped::Other(character) => {
                is_in_main_font(character).then(|| Self::character(character, height))
            }
            Shaped::Arabic { id, advance, offset: [right, up] } => {
                let (glyph, unit) =
                    (Glyph::cached(GlyphKey::Arabic(id), height), arabic_unit(height));
                // Glyphs land on whole pixels, and a wider step would open a gap between joined letters.
                let advance = (advance * unit).floor();
                Some(Self { glyph, shift: Point::new(right, -up) * unit, advance })
            }
        }
    }
}

/// One line of text, ready to be painted.
pub struct Label {
    glyphs: Vec<Placed>,
}

impl Label {
    /// Characters that the fonts lack are left out. `height` is that of the line.
    pub fn new(text: &str, height: f32) -> Self {
        if text.contains(arabic::is_arabic) {
            let glyphs = arabic::lay_out(text.trim()).into_iter();
            return Self { glyphs: glyphs.filter_map(|it| Placed::shaped(it, height)).collect() };
        }
        let drawable: String = text.chars().filter(|&it| is_in_main_font(it)).collect();
        Self { glyphs: drawable.trim().chars().map(|it| Placed::character(it, height)).collect() }
    }

    /// The same, cut short with an ellipsis if it is wider than `width`.
    pub fn within(text: &str, height: f32, width: f32) -> Self {
        let whole = Self::new(text, height);
        if whole.width() <= width {
            return whole;
        }
        Self::new(&cut_short(text, |cut| Self::new(cut, height).width() <= width), height)
    }

    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }

    pub fn paint(&self, surface: &mut impl Surface, centre: Point, paint: Paint) {
        self.paint_from(surface, centre - Point::new(self.width() / 2.0, 0.0), paint);
    }

    /// `pen` is the middle of the line's left end.
    pub fn paint_from(&self, surface: &mut impl Surface, mut pen: Point, paint: Paint) {
        for Placed { glyph, shift, advance } in &self.glyphs {
            surface.stencil(Mask(&glyph.mask), pen + glyph.offset + *shift, paint);
            pen.x += advance;
        }
    }
}

/// As much of the text's beginning as `fits` with an ellipsis after it. The text is cut and not its
/// glyphs, since the end of an Arabic name lies on its left.
pub fn cut_short(text: &str, fits: impl Fn(&str) -> bool) -> String {
    let cut = |end: usize| format!("{}…", text[..end].trim_end());
    let ends: Vec<_> = text.char_indices().map(|(end, _)| end).collect();
    let fitting = ends.partition_point(|&end| fits(&cut(end)));
    cut(ends[..fitting].last().copied().unwrap_or(0))
}
