//! The paper that a chart is drawn on, with its heading.

use crate::render::{
    Name, RenderError, Theme, encode,
    paint::{Area, Indexed, Label, Paint, Point, Surface, UsedPaints, mix},
    scheme::Scheme,
    shortened,
};

pub const MARGIN: u32 = 16;
/// Where the heading ends.
pub const TOP: u32 = 124;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub title: Name,
    pub subtitle: String,
}

pub struct Sheet {
    picture: Indexed<UsedPaints>,
    pub scheme: &'static Scheme,
    pub paper: Paint,
    pub ink: Paint,
    /// For what matters less.
    pub faint_ink: Paint,
}

impl Sheet {
    pub fn new(width: u32, height: u32, heading: &Heading, theme: Theme) -> Self {
        let scheme = Scheme::of(theme);
        let (paper, ink) = (mix(scheme.casing, scheme.squares[0], 0.2), scheme.black.outline);
        let picture = Indexed::blank(width, height, paper, UsedPaints::default());
        let mut sheet = Self { picture, scheme, paper, ink, faint_ink: mix(paper, ink, 0.62) };
        sheet.fill(Area::new(0, 0, width, TOP), scheme.frame);
        let line = |y, height| Area::new(MARGIN + 8, y, width - 2 * MARGIN - 16, height);
        sheet.write_from_left(line(14, 56), heading.title.as_str(), 50.0, scheme.casing);
        sheet.write_from_left(line(70, 42), &heading.subtitle, 34.0, scheme.lettering);
        sheet
    }

    /// The paper with a little of another paint.
    pub fn tint(&self, paint: Paint, share: f32) -> Paint {
        mix(self.paper, paint, share)
    }

    pub fn fill(&mut self, area: Area, paint: Paint) {
        self.picture.fill_area(area, paint);
    }

    /// In the middle of the area, and smaller if it would not fit.
    pub fn write(&mut self, area: Area, text: &str, size: f32, paint: Paint) {
        fitted(text, size, area.width).paint(&mut self.picture, area.centre(), paint);
    }

    fn write_from_left(&mut self, area: Area, text: &str, size: f32, paint: Paint) {
        let pen = Point::new(area.x as f32, area.centre().y);
        fitted(text, size, area.width).paint_from(&mut self.picture, pen, paint);
    }

    /// From the left, and cut so that it can be told from `all` the other names.
    pub fn write_name(&mut self, area: Area, name: &Name, all: &[&Name], size: f32, paint: Paint) {
        let fits = |text: &str| Label::new(text, shrunk(size)).width() <= area.width as f32;
        let shown = shortened(name.as_str(), all.iter().map(|it| it.as_str()), fits);
        self.write_from_left(area, &shown, size, paint);
    }

    pub fn finish(self) -> Result<Vec<u8>, RenderError> {
        encode::indexed(&self.picture.pixels, self.picture.paints.paints())
    }
}

/// Text shrinks by a sixth before it is cut.
fn fitted(text: &str, size: f32, width: u32) -> Label {
    let label = Label::new(text, size);
    if label.width() <= width as f32 {
        return label;
    }
    Label::within(text, shrunk(size), width as f32)
}

fn shrunk(size: f32) -> f32 {
    (size * 5.0 / 6.0).round()
}
