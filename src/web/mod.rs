//! The board in a browser: one page, and a socket through which it is shown screens.
//!
//! The page in `assets/web` knows no rule and no sentence. Each part here uses only those above it.
//!
//! | Part | Its job |
//! | --- | --- |
//! | `route`, `screen`, `action`, `protocol` | What goes over the socket |
//! | `telegram` | Checks a Mini App's launch data |
//! | `hub` | Tells sockets of the changes that concern them |
//! | `site` | What all sockets share |
//! | `visitor` | Who is at the other end, and how they sign in |
//! | `screens` | Turns the service's views into screens, and actions into calls of it |
//! | `socket` | One connection, from its hello to its end |
//! | `files`, `server` | HTTP: the page's files, the security headers, and who may open a socket |

mod action;
mod files;
mod hub;
mod lag;
mod protocol;
mod route;
mod screen;
mod screens;
mod server;
mod site;
mod socket;
mod telegram;
mod visitor;

pub use protocol::ClientMessage;
pub use server::serve;
pub use site::{Access, Owner, Site};
pub use telegram::LaunchKey;
