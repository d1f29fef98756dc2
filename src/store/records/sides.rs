use std::ops;

use minicbor::{Decode, Encode};

use crate::rules::Colour;

/// One value for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Sides<T> {
    #[n(0)]
    pub white: T,
    #[n(1)]
    pub black: T,
}

impl<T> Sides<T> {
    pub fn from_fn(mut value: impl FnMut(Colour) -> T) -> Self {
        Self { white: value(Colour::White), black: value(Colour::Black) }
    }

    pub fn try_from_fn<E>(mut value: impl FnMut(Colour) -> Result<T, E>) -> Result<Self, E> {
        Ok(Self { white: value(Colour::White)?, black: value(Colour::Black)? })
    }
}

impl<T> ops::Index<Colour> for Sides<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        match colour {
            Colour::White => &self.white,
            Colour::Black => &self.black,
        }
    }
}

impl<T> ops::IndexMut<Colour> for Sides<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        match colour {
            Colour::White => &mut self.white,
            Colour::Black => &mut self.black,
        }
    }
}
