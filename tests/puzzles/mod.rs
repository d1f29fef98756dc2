//! The collection, the review, and both through the real binary.

mod channels;
mod collection;
mod damage;
mod restarts;
mod review;
mod terminal;

use crate::{support::stand_in, terminal::table};
