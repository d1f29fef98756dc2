//! A tournament's standings as a PNG: a cross table, or a bracket.

mod bracket;
mod sheet;
mod table;

pub use bracket::{Bracket, Place, Round, bracket};
pub use sheet::Heading;
pub use table::{Cell, Row, Table, Tone, table};
