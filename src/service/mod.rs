//! Dama's rules of conduct: who may play, offer, claim, look, or ask the engine. Every front end
//! goes through here, and nothing here knows a sentence, a button or a picture.
//!
//! - A [`Session`] is one transaction for one [`Caller`].
//! - An action takes a session. It gives a [`Change`], or a [`Refusal`] that ends the transaction
//!   with nothing stored.
//! - A [`GameView`] is a game as that caller may see it.
//! - A [`Subscriber`] hears of every change, whoever caused it.
//!
//! ```
//! use dama::{
//!     model::{Platform, UserId},
//!     notation::squares_in,
//!     service::{
//!         Caller, Error, Event, Options, Refusal, Service,
//!         ai_games::{self, AiGame},
//!         games,
//!         transport::Location,
//!     },
//! };
//!
//! # let folder = tempfile::tempdir()?;
//! let service = Service::open(folder.path(), Options::default())?;
//! let alice = Caller::in_private(UserId::new(Platform::Terminal, 1), "Alice");
//! let started = service.act(&alice, |session| {
//!     ai_games::start(session, AiGame::default(), Location::here(session, false))
//! })?;
//! let game = started.game;
//!
//! let play = |route| {
//!     service.act(&alice, |session| games::play(session, game.id, game.revision, &squares_in(route)))
//! };
//! assert!(matches!(play("e3-e5"), Err(Error::Refused(Refusal::IllegalMove(_)))));
//! assert!(matches!(play("e3-e4")?.events[..], [Event::Moved(..)]));
//! // The game is no longer at the revision that Alice saw.
//! assert!(matches!(play("a3-a4"), Err(Error::Refused(Refusal::MovedOn(_)))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod access;
pub mod accounts;
mod addresses;
pub mod ai;
pub mod ai_games;
mod alarms;
pub mod analysis;
mod caller;
pub mod challenges;
mod channels;
pub mod endgames;
pub mod fair_play;
mod game;
pub mod games;
pub mod hints;
pub mod inline;
pub mod invitations;
pub mod lessons;
pub mod lists;
pub mod lobby;
pub mod moderation;
mod namesakes;
pub mod openings;
mod pending;
mod people;
pub mod plans;
pub mod presence;
pub mod proposals;
pub mod puzzles;
pub mod quick_messages;
pub mod quizzes;
pub mod quota;
mod rate_limit;
pub mod rating;
mod refusal;
pub mod rematch;
pub mod seeks;
mod servers;
mod session;
pub mod settings;
pub mod sign_ins;
pub mod standings;
mod state;
mod symmetry;
#[cfg(test)]
mod tests;
pub mod time_off;
pub mod tournaments;
pub mod transport;
mod view;
mod visibility;
mod vote_view;
pub mod votes;
mod work_limit;
pub mod zones;

pub use addresses::{Addresses, Target};
pub use caller::{Account, Audience, Caller, Origin, Person};
pub use channels::ChannelDirectory;
#[cfg(test)]
pub(crate) use game::{Match, NewGame};
pub use pending::PendingRequest;
pub(crate) use pending::PendingRequests;
pub(crate) use rate_limit::RateLimit;
pub use refusal::{Error, Occupant, Refusal, Result, StudyRefusal, VoteRefusal};
pub use session::Session;
pub use state::{Committed, Options, Service, Subscriber, Update};
pub use view::{Action, Change, Contact, GameSummary, GameView, SeekView, Urgency};
pub use visibility::{Viewer, Visibility};
pub use vote_view::{TallyView, TopVoter, VoteView};
pub use work_limit::{Length, Permit};

pub use crate::store::{Event, records::TimeControl};
