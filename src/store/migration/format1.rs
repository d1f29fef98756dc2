//! Format 1, frozen: its tables and records, under the names that they had.
//!
//! Values are in postcard's encoding, which goes by the order of fields and variants. Nothing here
//! may change. Ids in keys are encoded as they are today, so keys use today's types.

#![allow(clippy::struct_excessive_bools, clippy::enum_variant_names, reason = "it is frozen")]

use std::fmt;

use serde::Deserialize;

use crate::{
    model, rules,
    store::key::{self, TableKey},
};

macro_rules! entries {
    ($($tag:literal $table:ident: $key:ty => $value:ty;)*) => {
        /// A key and its value, by table.
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, clippy::large_enum_variant)]
        pub enum Entry {
            $($table($key, $value),)*
        }

        impl Entry {
            /// None if it is unreadable.
            pub fn read(key: &[u8], value: &[u8]) -> Option<Self> {
                Some(match key.first()? {
                    $($tag => Self::$table(key::decode(key)?, postcard::from_bytes(value).ok()?),)*
                    _ => return None,
                })
            }
        }

        /// Its line in the list of a sample's records.
        impl fmt::Debug for Entry {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    $(Self::$table(key, value) => write!(f, "{} {key:?} {value:?}", stringify!($table)),)*
                }
            }
        }
    };
}

entries! {
    0x01 PULSE: () => (Timestamp, u64);
    0x02 LAST_GAME: () => u64;
    0x03 LAST_PLAYER: () => u64;
    0x04 EVENTS: (u64, u64) => Vec<EventId>;
    0x05 CHALLENGE_PINGS: (u64, model::UserId, model::UserId) => Timestamp;
    0x06 CHORES: (model::Timestamp, u64) => Chore;
    0x10 GAMES: model::GameId => GameRecord;
    0x11 OPEN_IN_CHANNEL: (model::ChannelId, model::GameId) => ();
    0x12 OPEN_OF_PLAYER: (model::PlayerId, model::GameId) => ();
    0x13 ENDED_OF_PLAYER: (model::PlayerId, model::ChannelId, model::Timestamp, model::GameId) => ();
    0x14 GAMES_OF_SERVER: (model::ServerId, model::GameId) => ();
    0x15 AWAITING_AI: model::GameId => ();
    0x16 ALARMS: (Uptime, model::GameId) => ();
    0x17 OUTBOX: model::GameId => Owed;
    0x18 SHOWN: model::GameId => Shown;
    0x20 PLAYERS: model::PlayerId => PlayerRecord;
    0x21 PLAYER_OF_USER: model::UserId => PlayerId;
    0x22 STANDINGS: (model::PlayerId, Option<model::ServerId>) => Standing;
    0x23 HEAD_TO_HEAD: (model::PlayerId, Option<model::ServerId>, model::PlayerId) => Tally;
    0x24 LADDER: (model::ServerId, u64, model::PlayerId) => ();
    0x30 SERVERS: model::ServerId => ServerRecord;
    0x40 ROUNDS: model::PlayerId => RoundRecord;
    0x41 WEAKNESSES: model::PlayerId => Vec<(String, u8)>;
    0x42 COURSES: model::PlayerId => CourseRecord;
    0x43 FOCUSES: model::PlayerId => Vec<Focus>;
    0x48 LAST_QUESTION: () => u64;
    0x49 QUESTIONS: u64 => PublicQuestion;
    0x4a QUESTIONS_OF_SERVER: (model::ServerId, u64) => ();
    0x4b ANSWERS: (model::PlayerId, u64) => Vec<usize>;
    0x4c ANSWERERS: (u64, model::PlayerId) => ();
    0x50 SOLVERS: model::PlayerId => Solver;
    0x51 ATTEMPTS: (model::PlayerId, u64) => Attempt;
    0x52 DAILIES: u64 => Daily;
    0x53 STREAKS_ON_SERVER: (model::ServerId, model::PlayerId) => Streak;
    0x54 SERVERS_OF_SOLVER: (model::PlayerId, model::ServerId) => ();
    0x55 SUBSCRIPTIONS: model::ServerId => Subscription;
}

macro_rules! platform_ids {
    ($($name:ident)*) => {$(
        #[derive(Debug, Deserialize)]
        pub struct $name {
            pub platform: Platform,
            pub number: u64,
        }
    )*};
}

platform_ids! { UserId ChannelId ServerId MessageId EventId }

#[derive(Debug, Deserialize)]
pub struct GameId(pub u64);

#[derive(Debug, Deserialize)]
pub struct PlayerId(pub u64);

#[derive(Debug, Deserialize)]
pub struct Timestamp(pub u64);

#[derive(Debug, Deserialize)]
pub struct Uptime(pub u64);

impl TableKey for Uptime {
    fn write(&self, bytes: &mut Vec<u8>) {
        self.0.write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        u64::read(bytes).map(Self)
    }
}

#[derive(Debug, Deserialize)]
pub struct Level(pub u8);

#[derive(Deserialize)]
#[serde(try_from = "u8")]
pub struct Square(pub rules::Square);

impl TryFrom<u8> for Square {
    type Error = &'static str;

    fn try_from(code: u8) -> Result<Self, Self::Error> {
        rules::Square::new(code % 8, code / 8).map(Self).ok_or("no square")
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Whether Black is to move, then a byte for each piece: its square, 64 if black, and 128 if a king.
#[derive(Deserialize)]
#[serde(try_from = "(bool, Vec<u8>)")]
pub struct Position(pub rules::Position);

impl TryFrom<(bool, Vec<u8>)> for Position {
    type Error = &'static str;

    fn try_from((blacks_turn, codes): (bool, Vec<u8>)) -> Result<Self, Self::Error> {
        let colour = |is_black| if is_black { rules::Colour::Black } else { rules::Colour::White };
        let piece = |code: u8| {
            let kind = if code & 128 == 0 { rules::Kind::Man } else { rules::Kind::King };
            Ok((
                Square::try_from(code & 63)?.0,
                rules::Piece { colour: colour(code & 64 != 0), kind },
            ))
        };
        let pieces = codes.into_iter().map(piece).collect::<Result<Vec<_>, Self::Error>>()?;
        rules::Position::new(colour(blacks_turn), pieces).map(Self).map_err(|_| "no position")
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, Deserialize)]
pub struct Line(pub Vec<Vec<Square>>);

#[derive(Debug, Deserialize)]
pub enum Platform {
    Discord,
    Terminal,
}

#[derive(Debug, Deserialize)]
pub enum Language {
    English,
    German,
    Turkish,
}

#[derive(Debug, Deserialize)]
pub enum Colour {
    White,
    Black,
}

#[derive(Debug, Deserialize)]
pub enum RuleSet {
    Plyyard,
    Federation,
}

#[derive(Debug, Deserialize)]
pub struct Posted {
    pub channel: ChannelId,
    pub message: MessageId,
}

#[derive(Debug, Deserialize)]
pub struct GameRecord {
    pub id: GameId,
    pub revision: u32,
    pub edition: u32,
    pub server: Option<ServerId>,
    pub home: ChannelId,
    pub thread: Thread,
    pub language: Language,
    pub created: Timestamp,
    pub is_unasked: bool,
    pub terms: Terms,
    pub sides: Sides<Side>,
    pub stage: Stage,
    pub played: Line,
    pub deadline: Option<Uptime>,
    pub alarm: Option<Alarm>,
    pub offer: Option<Offer>,
    pub news: Option<News>,
}

#[derive(Debug, Deserialize)]
pub struct Terms {
    pub rules: RuleSet,
    pub set_position: Option<Position>,
    pub quiet_limit: u32,
    pub days_per_move: u8,
    pub rated: bool,
}

#[derive(Debug, Deserialize)]
pub struct Side {
    pub seat: Seat,
    pub is_first_game: bool,
    pub has_hinted: bool,
    pub is_away: bool,
    pub acted_at: u32,
    pub offered_at: [Option<u32>; 2],
    pub plans: Vec<Line>,
}

#[derive(Debug, Deserialize)]
pub enum Seat {
    Player(PlayerId),
    Ai(Level),
    Open,
    Forgotten,
}

#[derive(Debug, Deserialize)]
pub enum Stage {
    Challenge(Colour),
    Playing,
    Over(End),
}

#[derive(Debug, Deserialize)]
pub enum Thread {
    None,
    Wanted,
    Due(Posted),
    Open(ChannelId),
}

#[derive(Debug, Deserialize)]
pub struct Alarm {
    pub at: Uptime,
    pub kind: AlarmKind,
}

#[derive(Debug, Deserialize)]
pub enum AlarmKind {
    CheckShown,
    Expire,
    Remind,
    Overdue,
    Warn,
    Close,
}

#[derive(Debug, Deserialize)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Colour,
    pub edition: u32,
}

#[derive(Debug, Deserialize)]
pub enum OfferKind {
    Draw,
    Takeback,
}

#[derive(Debug, Deserialize)]
pub enum News {
    Declined(OfferKind, Colour),
    TakenBack(Colour),
}

#[derive(Debug, Deserialize)]
pub struct End {
    pub winner: Option<Colour>,
    pub reason: EndReason,
    pub at: Timestamp,
    pub ratings: Option<Sides<RatingChange>>,
}

#[derive(Debug, Deserialize)]
pub struct RatingChange {
    pub before: Rating,
    pub after: Rating,
}

#[derive(Debug, Deserialize)]
pub enum EndReason {
    NoPieces,
    NoMoves,
    Resigned,
    Claimed,
    Agreed,
    NoProgress,
    OneAgainstOne,
    Repetition,
    Aborted,
    Abandoned,
    Stopped,
    Voided,
}

#[derive(Debug, Deserialize)]
pub struct Sides<T> {
    pub white: T,
    pub black: T,
}

#[derive(Debug, Deserialize)]
pub struct Owed {
    pub notice: Option<Notice>,
    pub closing: Option<Closing>,
    pub outdated: Vec<Posted>,
}

#[derive(Debug, Deserialize)]
pub struct Notice {
    pub edition: u32,
    pub pings: Sides<Option<Ping>>,
    pub direct_only: bool,
}

#[derive(Debug, Deserialize)]
pub enum Ping {
    InChannel,
    Direct,
}

#[derive(Debug, Deserialize)]
pub struct Shown {
    pub posted: Posted,
    pub edition: u32,
    pub provisional: bool,
}

#[derive(Debug, Deserialize)]
pub struct Closing {
    pub posted: Posted,
    pub language: Language,
    pub fate: Fate,
}

#[derive(Debug, Deserialize)]
pub enum Fate {
    Accepted,
    Declined,
    Withdrawn,
    Expired,
}

#[derive(Debug, Deserialize)]
pub enum Chore {
    Remove(Posted),
    PurgeServer(ServerId),
    PostPuzzle(ServerId),
}

#[derive(Debug, Deserialize)]
pub struct PlayerRecord {
    pub id: PlayerId,
    pub user: UserId,
    pub name: String,
    pub app_language: Option<Language>,
    pub preferences: Preferences,
    pub blocked: Vec<UserId>,
    pub has_played: bool,
}

#[derive(Debug, Deserialize)]
pub struct Preferences {
    pub language: Option<Language>,
    pub notices: Notices,
    pub board: BoardStyle,
    pub confirms_taps: bool,
    pub takes_challenges: bool,
    pub autoplays_lone_moves: bool,
}

#[derive(Debug, Deserialize)]
pub enum Notices {
    InChannel,
    Direct,
    Off,
}

#[derive(Debug, Deserialize)]
pub enum BoardStyle {
    Wood,
    HighContrast,
    Text,
}

#[derive(Debug, Deserialize)]
pub struct Standing {
    pub rating: Rating,
    pub rated_games: u32,
    pub last_rated: Option<Timestamp>,
    pub against_people: Tally,
    pub against_ai: Tally,
}

#[derive(Debug, Deserialize)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

#[derive(Debug, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Debug, Deserialize)]
pub struct ServerRecord {
    pub rules: RuleSet,
    pub level: Level,
    pub threads: bool,
    pub language: Option<Language>,
    pub barred: Vec<UserId>,
    pub left_at: Option<Timestamp>,
}

#[derive(Debug, Deserialize)]
pub struct QuestionRecord {
    pub rules: RuleSet,
    pub quiet_limit: u32,
    pub position: Position,
    pub ask: AskRecord,
}

#[derive(Debug, Deserialize)]
pub enum AskRecord {
    Claim { fact: String, as_it_is: bool },
    Steps(Vec<Square>),
    Prey(Vec<Square>),
    Legal(Vec<Square>),
    MustCapture,
    MostTaken,
    Compulsory(Vec<Vec<Square>>),
    Landings(Square, Vec<Square>),
    GoesOn(Vec<Square>),
    WhichRules(Vec<Square>),
    Ending { quiet_plies: u32, occurrences: u8 },
}

#[derive(Debug, Deserialize)]
pub struct RoundRecord {
    pub number: u32,
    pub topic: Option<String>,
    pub questions: Vec<QuestionRecord>,
    pub answers: Vec<Vec<usize>>,
}

#[derive(Debug, Deserialize)]
pub struct PublicQuestion {
    pub server: Option<ServerId>,
    pub posted: Timestamp,
    pub question: QuestionRecord,
    pub answered: u32,
    pub solved: u32,
}

#[derive(Debug, Deserialize)]
pub struct CourseRecord {
    pub passed: Vec<String>,
    pub open: Option<(String, usize)>,
}

#[derive(Debug, Deserialize)]
pub enum Exercise {
    Lesson,
    Puzzle,
}

#[derive(Debug, Deserialize)]
pub struct Focus {
    pub channel: ChannelId,
    pub exercise: Exercise,
    pub since: Timestamp,
    pub games: Vec<(GameId, u32)>,
}

#[derive(Debug, Deserialize)]
pub struct Solver {
    pub rating: Rating,
    pub streak: Streak,
    pub current: Option<u64>,
    pub in_view: Option<u64>,
}

#[derive(Debug, Deserialize)]
pub struct Attempt {
    pub plies: usize,
    pub is_over: bool,
    pub has_erred: bool,
    pub is_rated: bool,
    pub day: Option<u64>,
}

#[derive(Debug, Deserialize)]
pub struct Streak {
    pub last_day: u64,
    pub days: u32,
}

#[derive(Debug, Deserialize)]
pub struct Daily {
    pub puzzle: u64,
    pub solvers: u32,
    pub flawless: u32,
}

#[derive(Debug, Deserialize)]
pub struct Subscription {
    pub channel: Option<ChannelId>,
    pub language: Language,
    pub sending: Option<(u64, ChannelId)>,
    pub posted: Option<(u64, ChannelId)>,
}
