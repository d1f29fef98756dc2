//! Pairings, tie-breaks and TRF files, and `dama tournament`.

mod cases;
mod fields;
mod formats;
mod records;
mod referee;
mod swiss;
mod trf;
