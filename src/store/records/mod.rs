//! What lies on disk. Fields and variants are stored by their numbers, so they can be renamed and
//! reordered freely. A new field takes the next number, and is an `Option` or `#[cbor(default)]`.
//! A new variant takes the next number. No number is ever used again for something else.

mod end;
mod endgame;
mod game;
mod job;
mod learning;
mod notice;
mod player;
mod puzzle;
mod quick_message;
mod quiz_night;
mod seek;
mod server;
mod sides;
mod standing;
mod study;
mod time;
mod tournament;
mod uptime;
mod venue;
mod vote;

pub use end::{Adaptation, End, EndReason, RatingChange};
pub use endgame::{DrillRecord, EndgameRecord, TrainingRecord};
pub use game::{
    Alarm, AlarmKind, GameRecord, Line, News, Offer, OfferKind, Seat, Side, Stage, Terms,
};
pub use job::{JobKey, ScheduledJob};
pub use learning::{
    AskRecord, CourseRecord, Exercise, Focus, Picks, PublicQuestion, QuestionRecord, RoundRecord,
};
pub use notice::{Closing, DirectNotice, Fate, Notice, OutboxEntry, Ping, Shown, ThreadTask};
pub use player::{BoardStyle, Notices, PlayerRecord, Preferences, SignInRecord};
pub use puzzle::{Attempt, Daily, PuzzleChoice, PuzzleKey, Solver, Streak, Subscription};
pub use quick_message::{QuickMessage, Said};
pub use quiz_night::{AnswerSheet, NightAnswer, NightEnd, NightStage, NightTerms, QuizNight};
pub use seek::{BasicTerms, Seek};
pub use server::{Alias, ServerRecord};
pub use sides::Sides;
pub use standing::{Pool, Rating, Standing, Tally};
pub use study::{
    BoardRecord, HomeworkRecord, HomeworkState, ImportedGame, MistakeRecord, ReviewRecord,
    StudyRecord, Subject, Variation,
};
pub use time::{Clocks, Fischer, TimeControl, TimeOff};
pub use tournament::{
    Announcement, CallTopic, Entrant, EntryInvitation, Exit, Fixture, ForfeitCause, Format,
    LogEntry, LoggedAct, Pace, Pairing, PairingResult, Phase, PointSystem, Readiness, Schedule,
    TournamentOutbox, TournamentRecord, TournamentTerms,
};
pub use uptime::Uptime;
pub use venue::{Thread, Venue, VenueId, Venues};
pub use vote::{Vote, VoteGame, VoteTally, Voter};
