//! A game as an animated GIF.

use std::time::{Duration, Instant};

use image::GrayImage;

use super::{
    Caption, RenderError, Scene, Theme, Trace, TraceKind,
    board::{Canvas, Cell, palette},
    encode::{Gif, Patch},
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
    film: Film,
    /// The next position to draw, by the number of plies that lead to it.
    next_ply: usize,
}

/// The whole animation at once, with no caption and of any size.
pub fn gif(game: &Game, bottom: Colour, theme: Theme) -> Result<Vec<u8>, RenderError> {
    Animation::new(game.clone(), GifOptions { bottom, theme, ..GifOptions::default() }).finish()
}

impl Animation {
    pub fn new(game: Game, options: GifOptions) -> Self {
        Self { game, film: Film::new(options.theme, Scale::Full), options, next_ply: 0 }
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
                return self.film.finish();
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
        let (size, max_bytes) = (self.film.size(), self.options.max_bytes);
        let estimate = size / self.next_ply * (self.game.routes().len() + 1);
        match self.film.scale {
            Scale::Full
                if size > max_bytes || self.next_ply >= SAMPLE_PLIES && estimate > max_bytes =>
            {
                (self.film, self.next_ply) = (Film::new(self.options.theme, Scale::Half), 0);
                Ok(())
            }
            Scale::Half if size > max_bytes => Err(RenderError::TooLong { max_bytes }),
            Scale::Full | Scale::Half => Ok(()),
        }
    }

    fn draw_ply(&mut self, ply: usize) -> Result<(), RenderError> {
        let Self { game, options, film, .. } = self;
        let scene = |position| Scene {
            bottom: options.bottom,
            theme: options.theme,
            caption: options.caption.clone().map(|caption| caption.at_ply(game, ply)),
            ..Scene::new(position)
        };
        let Some((before, route)) = ply.checked_sub(1).and_then(|index| game.history().nth(index))
        else {
            return film.add(View::of(&scene(*game.start())), Delay::Start);
        };
        let trace = Trace::new(TraceKind::Played, before, route);
        let after = scene(before.play(route.as_move())).with_trace(trace);
        for jumps in 1..route.victims().len() {
            film.add(part_way(&after, before, route, game.rules(), jumps), Delay::Jump)?;
        }
        let delay = match route.victims() {
            _ if ply == game.routes().len() => Delay::End,
            [] => Delay::Step,
            _ => Delay::Capture,
        };
        film.add(View::of(&after), delay)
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

impl Scale {
    fn apply(self, (x, y): (u32, u32)) -> (u32, u32) {
        match self {
            Self::Full => (x, y),
            Self::Half => (x / 2, y / 2),
        }
    }

    fn draw(self, cell: &Cell, palette: &Palette) -> GrayImage {
        match self {
            Self::Full => cell.draw(),
            Self::Half => palette.halve(&cell.draw()),
        }
    }
}

/// Writes frames, of each only what differs from the one before.
struct Film {
    theme: Theme,
    scale: Scale,
    /// The file so far, from the first frame on.
    gif: Option<Gif>,
    /// What it shows at its end, cell by cell.
    shown: Vec<(Cell, GrayImage)>,
}

impl Film {
    fn new(theme: Theme, scale: Scale) -> Self {
        Self { theme, scale, gif: None, shown: Vec::new() }
    }

    fn add(&mut self, view: View, delay: Delay) -> Result<(), RenderError> {
        // A disc that hops between the corners would flicker, and make every frame full height.
        let canvas = Canvas::of(&View { turn: None, ..view }, self.theme);
        let (scale, palette) = (self.scale, palette(self.theme));
        let gif = match &mut self.gif {
            Some(gif) => gif,
            none => none.insert(Gif::new(scale.apply(canvas.dimensions()), palette)?),
        };
        let mut before = std::mem::take(&mut self.shown).into_iter();
        let mut patches = Vec::new();
        for (corner, cell) in canvas.into_cells() {
            let pixels = match before.next() {
                Some((old, pixels)) if old == cell => pixels,
                old => {
                    let (pixels, old) = (scale.draw(&cell, palette), old.map(|(_, pixels)| pixels));
                    patches.extend(Patch::new(scale.apply(corner), old.as_ref(), &pixels));
                    pixels
                }
            };
            self.shown.push((cell, pixels));
        }
        gif.add_frame(&patches, delay as u16)
    }

    fn size(&self) -> usize {
        self.gif.as_ref().map_or(0, Gif::size)
    }

    fn finish(&mut self) -> Result<Option<Vec<u8>>, RenderError> {
        self.shown.clear();
        self.gif.take().map(Gif::finish).transpose()
    }
}
