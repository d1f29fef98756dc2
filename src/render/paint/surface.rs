//! What there is to do on anything that can be painted.

use super::{
    figure::{Area, Figure, Mask},
    palette::Paint,
    picture::Picture,
    shape::{Point, Shape},
};

/// Something to paint on. Whatever falls outside it is left out.
pub trait Surface {
    fn draw(&mut self, figure: Figure);

    fn fill_area(&mut self, area: Area, paint: Paint) {
        self.draw(Figure::Block(area, paint));
    }

    fn fill(&mut self, shape: &impl Shape, paint: Paint) {
        self.shade(shape, [paint; 2]);
    }

    /// Fills a shape with one paint at its top, which turns into the other at its bottom.
    fn shade(&mut self, shape: &impl Shape, paints: [Paint; 2]) {
        self.draw(Figure::Shape(shape.form(), paints));
    }

    /// Fills a shape, with a border of this width and paint around it.
    fn fill_edged(&mut self, shape: &impl Shape, paint: Paint, (width, border): (f32, Paint)) {
        self.fill(&shape.grown(width), border);
        self.fill(shape, paint);
    }

    /// Paints through a mask, which is centred on `centre`.
    fn stencil(&mut self, mask: Mask, centre: Point, paint: Paint) {
        let corner = centre - Point::new(mask.0.width() as f32, mask.0.height() as f32) * 0.5;
        let corner = [corner.x, corner.y].map(|it| (it + 0.5).floor() as i32);
        self.draw(Figure::Stencil(mask, corner, paint));
    }
}

impl<P: Picture> Surface for P {
    fn draw(&mut self, figure: Figure) {
        figure.paint(self);
    }
}
