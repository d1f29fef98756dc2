//! A game as an animated GIF.

use std::time::{Duration, Instant};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::GrayImage;

use super::{
    Caption, RenderError, Scene, Theme, Trace, TraceKind,
    board::Compositor,
    paint::Palette,
    view::{Fate, View},
};
use crate::rules::{Colour, Game, Kind, Position, Route, RuleSet};

/// After this many plies, a GIF's final size is estimated from its size so far.
const SAMPLE_PLIES: usize = 100;

/// How long a frame stays, in hundredths of a second.
#[derive(Clone, Copy)]
enum Delay {
    Start = 120,
    Jump = 45,
    Step = 80,
    Capture = 110,
    End = 400,
}

#[derive(Clone, Debug)]
pub struct GifOptions {
    pub bottom: Colour,
    pub theme: Theme,
    /// Each frame gives it its own move number.
    pub caption: Option<Caption>,
    /// A GIF that would be larger is drawn at half the width and height. If that is still too
    /// large, it fails with [`RenderError::TooLong`].
    pub max_bytes: usize,
}

impl Default for GifOptions {
    fn default() -> Self {
        Self { bottom: Colour::White, theme: Theme::Wood, caption: None, max_bytes: usize::MAX }
    }
}

/// A GIF that is being drawn. It loops over a frame for the start and one for each step and jump.
pub struct Animation {
    game: Game,
    options: GifOptions,
    writer: GifWriter,
    /// The next position to draw, by the number of plies that lead to it.
    next_ply: usize,
}

/// The whole animation at once, with no caption and of any size.
pub fn gif(game: &Game, bottom: Colour, theme: Theme) -> Result<Vec<u8>, RenderError> {
    Animation::new(game.clone(), GifOptions { bottom, theme, ..GifOptions::default() }).finish()
}

impl Animation {
    pub fn new(game: Game, options: GifOptions) -> Self {
        Self { game, writer: GifWriter::new(options.theme, Scale::Full), options, next_ply: 0 }
    }

    /// Draws for about `time`, and at least one ply. Returns the file once it is whole.
    pub fn step(&mut self, time: Duration) -> Result<Option<Vec<u8>>, RenderError> {
        let started = Instant::now();
        loop {
            self.draw_ply(self.next_ply)?;
            self.next_ply += 1;
            self.keep_within_limit()?;
            if self.next_ply > self.game.routes().len() {
                self.next_ply = 0;
                return self.writer.finish();
            }
            if started.elapsed() >= time {
                return Ok(None);
            }
        }
    }

    /// Draws all that is left.
    pub fn finish(mut self) -> Result<Vec<u8>, RenderError> {
        loop {
            if let Some(bytes) = self.step(Duration::MAX)? {
                return Ok(bytes);
            }
        }
    }

    /// Starts again at half size as soon as it is clear that the full size will not fit.
    fn keep_within_limit(&mut self) -> Result<(), RenderError> {
        let (size, max_bytes) = (self.writer.size(), self.options.max_bytes);
        let estimate = size / self.next_ply * (self.game.routes().len() + 1);
        match self.writer.scale {
            Scale::Full
                if size > max_bytes || self.next_ply >= SAMPLE_PLIES && estimate > max_bytes =>
            {
                (self.writer, self.next_ply) = (GifWriter::new(self.options.theme, Scale::Half), 0);
                Ok(())
            }
            Scale::Half if size > max_bytes => Err(RenderError::TooLong { max_bytes }),
            Scale::Full | Scale::Half => Ok(()),
        }
    }

    fn draw_ply(&mut self, ply: usize) -> Result<(), RenderError> {
        let Self { game, options, writer, .. } = self;
        let scene = |position| Scene {
            bottom: options.bottom,
            theme: options.theme,
            caption: options.caption.clone().map(|caption| caption.at_ply(game, ply)),
            ..Scene::new(position)
        };
        let Some((before, route)) = ply.checked_sub(1).and_then(|index| game.history().nth(index))
        else {
            return writer.add(View::of(&scene(*game.start())), Delay::Start);
        };
        let trace = Trace::new(TraceKind::Played, before, route);
        let after = scene(before.play(route.as_move())).with_trace(trace);
        for jumps in 1..route.victims().len() {
            writer.add(part_way(&after, before, route, game.rules(), jumps), Delay::Jump)?;
        }
        let delay = match route.victims() {
            _ if ply == game.routes().len() => Delay::End,
            [] => Delay::Step,
            _ => Delay::Capture,
        };
        writer.add(View::of(&after), delay)
    }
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

#[derive(Clone, Copy)]
enum Scale {
    Full,
    Half,
}

/// Writes frames, of each only what differs from the one before.
struct GifWriter {
    compositor: &'static Compositor,
    scale: Scale,
    /// The file so far and what it shows, from the first frame on.
    written: Option<(Encoder<Vec<u8>>, GrayImage)>,
}

impl GifWriter {
    fn new(theme: Theme, scale: Scale) -> Self {
        Self { compositor: Compositor::of(theme), scale, written: None }
    }

    fn add(&mut self, view: View, delay: Delay) -> Result<(), RenderError> {
        let palette = &self.compositor.palette;
        // A disc that hops between the corners would flicker, and make every frame full height.
        let next = self.compositor.compose(&View { turn: None, ..view }).pixels();
        let next = match self.scale {
            Scale::Full => next,
            Scale::Half => palette.halve(&next),
        };
        let (mut encoder, shown) = if let Some(written) = self.written.take() {
            written
        } else {
            let (width, height) = next.dimensions();
            let mut encoder =
                Encoder::new(Vec::new(), width as u16, height as u16, &palette.bytes())?;
            encoder.set_repeat(Repeat::Infinite)?;
            (encoder, GrayImage::from_pixel(width, height, [Palette::UNUSED].into()))
        };
        encoder.write_frame(&Frame {
            delay: delay as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(Palette::UNUSED),
            ..difference(&shown, &next)
        })?;
        self.written = Some((encoder, next));
        Ok(())
    }

    /// That of the file if it ended here, with the one byte that closes it.
    fn size(&self) -> usize {
        self.written.as_ref().map_or(0, |(encoder, _)| encoder.get_ref().len() + 1)
    }

    fn finish(&mut self) -> Result<Option<Vec<u8>>, RenderError> {
        Ok(self.written.take().map(|(encoder, _)| encoder.into_inner()).transpose()?)
    }
}

/// The smallest box around all that has changed, with the rest of it left clear.
fn difference(old: &GrayImage, new: &GrayImage) -> Frame<'static> {
    let width = new.width() as usize;
    let rows: Vec<_> = old.chunks_exact(width).zip(new.chunks_exact(width)).collect();
    let top = rows.iter().position(|(old, new)| old != new).unwrap_or(0);
    let bottom = rows.iter().rposition(|(old, new)| old != new).unwrap_or(top);
    let rows = &rows[top..=bottom];
    let (mut left, mut right) = (width - 1, 0);
    for (old, new) in rows.iter().filter(|(old, new)| old != new) {
        left = (0..left).find(|&column| old[column] != new[column]).unwrap_or(left);
        right = (right..width).rfind(|&column| old[column] != new[column]).unwrap_or(right);
    }
    let left = left.min(right);

    let mut pixels = Vec::new();
    for (old, new) in rows {
        let pairs = old[left..=right].iter().zip(&new[left..=right]);
        pixels.extend(pairs.map(|(old, &new)| if *old == new { Palette::UNUSED } else { new }));
    }
    let [left, top, width, height] =
        [left, top, right + 1 - left, rows.len()].map(|length| length as u16);
    Frame { left, top, width, height, buffer: pixels.into(), ..Frame::default() }
}
