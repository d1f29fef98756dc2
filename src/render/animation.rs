//! A game as an animated GIF.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::GrayImage;

use super::{
    RenderError, Scene, Theme, Trace, TraceKind,
    board::{Kit, SIZE},
    paint::Palette,
    view::{Fate, View},
};
use crate::rules::{Colour, Game, Kind, Position, Route, RuleSet};

/// How long a frame stays, in hundredths of a second.
#[derive(Clone, Copy)]
enum Pause {
    Start = 120,
    Jump = 45,
    Step = 80,
    Capture = 110,
    End = 400,
}

/// The whole game in a loop: a frame for the start, and one for each step and each jump.
pub fn gif(game: &Game, bottom: Colour, theme: Theme) -> Result<Vec<u8>, RenderError> {
    let scene = |position| Scene { theme, ..Scene::new(position).seen_by(bottom) };
    let mut film = Film::new(Kit::of(theme))?;
    film.add(View::of(&scene(*game.start())), Pause::Start)?;
    for (ply, (before, route)) in (1..).zip(game.history()) {
        let trace = Trace::new(TraceKind::Played, before, route);
        let after = scene(before.play(route.as_move())).with_trace(trace);
        for jumps in 1..route.victims().len() {
            film.add(part_way(&after, before, route, game.rules(), jumps), Pause::Jump)?;
        }
        let pause = match route.victims() {
            _ if ply == game.routes().len() => Pause::End,
            [] => Pause::Step,
            _ => Pause::Capture,
        };
        film.add(View::of(&after), pause)?;
    }
    Ok(film.encoder.into_inner()?)
}

/// The scene `after` a capture, wound back to when only its first `jumps` were made.
fn part_way<'a>(
    after: &'a Scene,
    before: &Position,
    route: &Route,
    rules: RuleSet,
    jumps: usize,
) -> View<'a> {
    let mut view = View::of(after);
    let (start, landings) = (route.squares()[0], &route.squares()[1..=jumps]);
    let far_rank = before.turn().far_rank();
    let mut mover = before.piece_at(start);
    if let Some(mover) = &mut mover
        && rules.crowns_during_capture()
        && landings.iter().any(|&landing| far_rank.contains(landing))
    {
        mover.kind = Kind::King;
    }
    view.pieces = [None; 64];
    for (square, piece) in before.pieces() {
        if square != start && !route.victims()[..jumps].contains(&square) {
            view.pieces[square.index()] = Some(piece);
        }
    }
    let landing = landings[jumps - 1];
    view.pieces[landing.index()] = mover;
    for path in &mut view.paths {
        path.squares = &path.squares[..=jumps];
        path.victims.truncate(jumps);
        for victim in &mut path.victims {
            victim.fate = if victim.square == landing { Fate::Replaced } else { Fate::Gone };
        }
    }
    view
}

/// Writes frames, of each only what differs from the one before.
struct Film {
    kit: &'static Kit,
    encoder: Encoder<Vec<u8>>,
    shown: GrayImage,
}

impl Film {
    fn new(kit: &'static Kit) -> Result<Self, RenderError> {
        let mut encoder = Encoder::new(Vec::new(), SIZE as u16, SIZE as u16, &kit.palette.bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            kit,
            encoder,
            shown: GrayImage::from_pixel(SIZE, SIZE, [Palette::UNUSED].into()),
        })
    }

    fn add(&mut self, view: View, pause: Pause) -> Result<(), RenderError> {
        // A counter that hops between the corners would flicker, and make every frame full height.
        let next = self.kit.compose(&View { turn: None, ..view });
        let frame = Frame {
            delay: pause as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(Palette::UNUSED),
            ..difference(&self.shown, &next)
        };
        self.shown = next;
        Ok(self.encoder.write_frame(&frame)?)
    }
}

/// The smallest box around all that has changed, with the rest of it left clear.
fn difference(old: &GrayImage, new: &GrayImage) -> Frame<'static> {
    let width = SIZE as usize;
    let rows: Vec<_> = old.chunks_exact(width).zip(new.chunks_exact(width)).collect();
    let top = rows.iter().position(|(old, new)| old != new).unwrap_or(0);
    let bottom = rows.iter().rposition(|(old, new)| old != new).unwrap_or(top);
    let rows = &rows[top..=bottom];
    let has_changed = |&column: &usize| rows.iter().any(|(old, new)| old[column] != new[column]);
    let left = (0..width).find(has_changed).unwrap_or(0);
    let right = (0..width).rfind(has_changed).unwrap_or(left);

    let mut pixels = Vec::new();
    for (old, new) in rows {
        let pairs = old[left..=right].iter().zip(&new[left..=right]);
        pixels.extend(pairs.map(|(old, &new)| if *old == new { Palette::UNUSED } else { new }));
    }
    let [left, top, width, height] =
        [left, top, right + 1 - left, rows.len()].map(|length| length as u16);
    Frame { left, top, width, height, buffer: pixels.into(), ..Frame::default() }
}
