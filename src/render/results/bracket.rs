//! A knockout's bracket, from left to right.

use super::sheet::{Heading, MARGIN, Sheet, TOP};
use crate::render::{Name, RenderError, Theme, paint::Area};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bracket {
    pub heading: Heading,
    /// Each has half the ties of the one before.
    pub rounds: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub name: String,
    /// None is a bye, or a player who is not yet known.
    pub ties: Vec<[Option<Place>; 2]>,
    pub is_final: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub name: Name,
    pub points: String,
    /// None while the match is open.
    pub has_won: Option<bool>,
}

const NARROWEST: u32 = 720;
const LEAST_TIE_WIDTH: u32 = 232;
const GAP: u32 = 24;
const HEADER: u32 = 56;
const PLACE: u32 = 56;
/// A tie of the first round, with the room around it.
const PITCH: u32 = 2 * PLACE + 20;
const POINTS: u32 = 52;
const LINE: u32 = 4;

pub fn bracket(bracket: &Bracket, theme: Theme) -> Result<Vec<u8>, RenderError> {
    let rounds = bracket.rounds.len().max(1) as u32;
    let between = 2 * MARGIN + (rounds - 1) * GAP;
    let tie_width = LEAST_TIE_WIDTH.max(NARROWEST.saturating_sub(between) / rounds);
    let height = bracket.rounds.first().map_or(0, |round| round.ties.len() as u32) * PITCH;
    let mut sheet = Sheet::new(
        between + rounds * tie_width,
        TOP + HEADER + height + MARGIN,
        &bracket.heading,
        theme,
    );
    let line = sheet.tint(sheet.scheme.frame, 0.5);
    let places = bracket.rounds.iter().flat_map(|round| round.ties.as_flattened()).flatten();
    let names: Vec<_> = places.map(|place| &place.name).collect();
    for (column, round) in (0..).zip(&bracket.rounds) {
        let (x, pitch) =
            (MARGIN + column * (tie_width + GAP), height / round.ties.len().max(1) as u32);
        sheet.write(Area::new(x, TOP + 6, tie_width, HEADER), &round.name, 30.0, sheet.faint_ink);
        for (index, tie) in (0..).zip(&round.ties) {
            let middle = TOP + HEADER + index * pitch + pitch / 2;
            if column > 0 {
                let (top, left) = (middle - pitch / 4 - LINE / 2, x - GAP);
                sheet.fill(Area::new(left, top, GAP / 2, LINE), line);
                sheet.fill(Area::new(left, top + pitch / 2, GAP / 2, LINE), line);
                sheet.fill(Area::new(left + (GAP - LINE) / 2, top, LINE, pitch / 2 + LINE), line);
                sheet.fill(Area::new(left + GAP / 2, middle - LINE / 2, GAP / 2, LINE), line);
            }
            for (y, place) in [middle - PLACE, middle].into_iter().zip(tie) {
                draw_place(
                    &mut sheet,
                    Area::new(x, y, tie_width, PLACE).shrunk(1),
                    place.as_ref(),
                    &names,
                    round.is_final,
                );
            }
        }
    }
    sheet.finish()
}

fn draw_place(
    sheet: &mut Sheet,
    area: Area,
    place: Option<&Place>,
    names: &[&Name],
    is_final: bool,
) {
    let (scheme, has_won) = (sheet.scheme, place.and_then(|place| place.has_won));
    let paint = match has_won {
        Some(true) if is_final => sheet.tint(scheme.glow, 0.9),
        Some(true) => sheet.tint(scheme.proposed, 0.35),
        _ => sheet.tint(scheme.squares[1], 0.35),
    };
    sheet.fill(area, paint);
    let Some(Place { name, points, .. }) = place else { return };
    let ink = if has_won == Some(false) { sheet.faint_ink } else { sheet.ink };
    let for_points = if points.is_empty() { 8 } else { POINTS };
    sheet.write_name(
        Area { x: area.x + 10, width: area.width - 10 - for_points, ..area },
        name,
        names,
        36.0,
        ink,
    );
    sheet.write(Area { x: area.x + area.width - POINTS, width: POINTS, ..area }, points, 34.0, ink);
}
