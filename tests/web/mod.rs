//! The page's socket and files, through the real binary and with no browser.

mod browser;
mod chromium;
mod endgames;
mod games;
mod guards;
mod local;
mod openings;
mod studies;
mod study;
