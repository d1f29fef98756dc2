//! Lays out a line that has Arabic letters, which join and run from right to left.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId};
use harfrust::{Buffer, BufferFlags, Direction, Script, ShapeOptions, ShapePlan, ShaperFont};
use unicode_bidi::ParagraphBidiInfo;

const BYTES: &[u8] = include_bytes!("../../../assets/fonts/Vazirmatn-Bold-subset.ttf");

#[expect(clippy::expect_used, reason = "the font is part of the program, and the tests read it")]
pub static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::try_from_slice(BYTES).expect("the embedded font is sound"));

/// The font as the shaper reads it, with its plan for Arabic, which takes longer to make than to use.
#[expect(clippy::expect_used, reason = "the font is part of the program, and the tests read it")]
static SHAPER: LazyLock<(harfrust::Font, ShapePlan)> = LazyLock::new(|| {
    let font = harfrust::Font::new(BYTES.to_vec(), 0).expect("the embedded font is sound");
    let plan = ShapePlan::new(&font, Direction::RightToLeft, Some(Script::ARABIC), None, &[]);
    (font, plan)
});

/// One glyph of a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shaped {
    /// Left to the other font.
    Other(char),
    /// Its advance, and its offset to the right and up, are in the font's units.
    Arabic { id: GlyphId, advance: f32, offset: [f32; 2] },
}

/// Whether it is a letter, a digit or a sign of the Arabic script that the font has.
pub fn is_arabic(character: char) -> bool {
    matches!(character, '\u{600}'..='\u{77f}') && has(character)
}

/// Whether it joins or parts the letters beside it, as in many Persian names.
pub fn is_joiner(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}')
}

fn has(character: char) -> bool {
    FONT.glyph_id(character).0 != 0
}

/// The line's glyphs from left to right. It runs as its first letter does.
pub fn lay_out(line: &str) -> Vec<Shaped> {
    let bidi = ParagraphBidiInfo::new(line, None);
    let (levels, runs) = bidi.visual_runs(0..line.len());
    let mut glyphs = Vec::new();
    for run in runs {
        let characters: Vec<_> = line[run.clone()].chars().collect();
        if levels[run.start].is_ltr() {
            glyphs.extend(characters.into_iter().map(unjoined));
            continue;
        }
        // Signs go to the shaper too, which turns brackets round.
        for part in characters.chunk_by(|&one, &next| has(one) == has(next)).rev() {
            if has(part[0]) {
                glyphs.extend(joined(&String::from_iter(part)));
            } else {
                glyphs.extend(part.iter().rev().copied().map(Shaped::Other));
            }
        }
    }
    glyphs
}

/// Arabic-Indic digits run from left to right, and join nothing.
fn unjoined(character: char) -> Shaped {
    if !is_arabic(character) {
        return Shaped::Other(character);
    }
    let id = FONT.glyph_id(character);
    Shaped::Arabic { id, advance: FONT.h_advance_unscaled(id), offset: [0.0; 2] }
}

fn joined(text: &str) -> Vec<Shaped> {
    let ((font, plan), mut buffer) = (&*SHAPER, Buffer::new());
    buffer.push_str(text);
    buffer.set_direction(Direction::RightToLeft);
    buffer.set_script(Some(Script::ARABIC));
    buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
    let options = ShapeOptions::new().plan(Some(plan));
    if harfrust::shape(&ShaperFont::new(font), &mut buffer, options).is_err() {
        return text.chars().rev().map(unjoined).collect();
    }
    let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
    let shaped = glyphs.map(|(glyph, place)| Shaped::Arabic {
        id: GlyphId(glyph.glyph_id as u16),
        advance: place.x_advance as f32,
        offset: [place.x_offset as f32, place.y_offset as f32],
    });
    shaped.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each glyph's id, or its character where the other font draws it.
    fn glyphs(line: &str) -> Vec<Result<GlyphId, char>> {
        let id = |glyph| match glyph {
            Shaped::Arabic { id, .. } => Ok(id),
            Shaped::Other(character) => Err(character),
        };
        lay_out(line).into_iter().map(id).collect()
    }

    fn alone(character: char) -> Result<GlyphId, char> {
        Some(FONT.glyph_id(character)).filter(|_| has(character)).ok_or(character)
    }

    #[test]
    fn letters_join_and_a_non_joiner_parts_them() {
        let joined = glyphs("سعد");
        assert!(joined.len() == 3 && "سعد".chars().all(|it| !joined.contains(&alone(it))));
        assert_eq!(glyphs("س\u{200c}ع"), ['ع', 'س'].map(alone));
    }

    #[test]
    fn letters_run_from_the_right_while_numbers_and_latin_words_keep_their_order() {
        assert_eq!(glyphs("ورد"), ['د', 'ر', 'و'].map(alone));
        assert_eq!(glyphs("و (12)"), ['(', '1', '2', ')', ' ', 'و'].map(alone));
        assert_eq!(glyphs("و ١٢"), ['١', '٢', ' ', 'و'].map(alone));
        assert_eq!(glyphs("Al ور"), [Err('A'), Err('l'), Err(' '), alone('ر'), alone('و')]);
    }
}
