//! Every table, with the byte that its keys begin with. A byte is never used again for another.

use std::{fmt::Debug, marker::PhantomData};

use super::{
    codec::{self, TableValue},
    key::{self, TableKey},
    records::{
        Alias, AnswerSheet, Attempt, BoardRecord, CourseRecord, Daily, DirectNotice, Focus,
        GameRecord, HomeworkRecord, ImportedGame, JobKey, OutboxEntry, Pairing, Picks,
        PlayerRecord, Pool, PublicQuestion, PuzzleChoice, PuzzleKey, QuizNight, RoundRecord,
        ScheduledJob, ServerRecord, Shown, SignInRecord, Solver, Standing, Streak, StudyRecord,
        Subject, Subscription, Tally, TournamentRecord, TrainingRecord, Uptime, VenueId, Voter,
    },
};
use crate::{
    model::{
        AiStrength, ChannelId, EventId, GameId, Platform, PlayerId, ServerId, Strength, StudyId,
        Timestamp, TournamentId, UserId,
    },
    rules::Colour,
};

macro_rules! tables {
    ($($(#[$doc:meta])* $tag:literal $name:ident: $key:ty $(=> $value:ty)?;)*) => {
        $(
            $(#[$doc])*
            pub const $name: Table<$key $(, $value)?> = Table::new($tag, stringify!($name));
        )*

        /// The table whose keys begin with `tag`. Two tables with one tag do not compile.
        #[deny(unreachable_patterns)]
        pub fn table(tag: u8) -> Option<&'static dyn AnyTable> {
            match tag {
                $($tag => Some(&$name),)*
                _ => None,
            }
        }
    };
}

tables! {
    0x01 HEARTBEATS: Platform => Uptime;
    0x02 LAST_GAME: () => u64;
    0x03 LAST_PLAYER: () => u64;
    /// The latest events that changed something, by day and bucket.
    0x04 EVENTS: (u64, u64) => Vec<EventId>;
    /// When one person last pinged another with a challenge, by day and a hash of the two.
    0x05 CHALLENGE_PINGS: (u64, UserId, UserId) => Timestamp;
    /// By platform and due time, so that no platform's backlog stands in front of another's.
    0x06 SCHEDULED_JOBS: (Platform, Timestamp, JobKey) => ScheduledJob;
    /// When two accounts last finished a short game that was rated, by day and a hash of the two.
    0x07 SHORT_GAMES: (u64, UserId, UserId) => Timestamp;
    /// The number of a challenge's message that a press wrote over before it was on record, by day.
    0x08 EARLY_ANSWERS: (u64, GameId) => u64;

    0x10 GAMES: GameId => GameRecord;
    0x11 OPEN_IN_CHANNEL: (ChannelId, GameId);
    0x12 OPEN_OF_PLAYER: (PlayerId, GameId);
    0x13 ENDED_OF_PLAYER: (PlayerId, ChannelId, Timestamp, GameId);
    0x14 GAMES_OF_SERVER: (ServerId, GameId);
    0x15 AWAITING_AI: GameId;
    0x16 ALARMS: (Uptime, GameId);
    0x17 OUTBOX: VenueId => OutboxEntry;
    0x18 SHOWN: VenueId => Shown;
    0x19 DIRECT_NOTICES: (GameId, Colour) => DirectNotice;
    /// The running games with a clock, on each platform that has one of their players, and those in
    /// which a short window for voting is open.
    0x1a LIVE_GAMES: (Platform, GameId);

    0x20 PLAYERS: PlayerId => PlayerRecord;
    0x21 PLAYER_OF_USER: UserId => PlayerId;
    0x22 STANDINGS: (PlayerId, Option<ServerId>) => Standing;
    0x23 HEAD_TO_HEAD: (PlayerId, Option<ServerId>, PlayerId) => Tally;
    /// The rated players of a server. The number is `u32::MAX` less the rating in hundredths, so the
    /// best come first. The ladder of the whole bot is under a server that no platform has.
    0x24 LADDER: (ServerId, u64, PlayerId);
    0x25 LIVE_STANDINGS: (PlayerId, Option<ServerId>) => Standing;
    0x26 LIVE_LADDER: (ServerId, u64, PlayerId);

    0x30 SERVERS: ServerId => ServerRecord;

    0x40 ROUNDS: PlayerId => RoundRecord;
    /// How much practice each topic needs.
    0x41 WEAKNESSES: PlayerId => Vec<(String, u8)>;
    0x42 COURSES: PlayerId => CourseRecord;
    /// The exercise that a player last used in each channel, the newest first.
    0x43 FOCUSES: PlayerId => Vec<Focus>;
    0x47 ENDGAME_TRAINING: PlayerId => TrainingRecord;

    0x48 LAST_QUESTION: () => u64;
    /// Numbered in the order of posting.
    0x49 QUESTIONS: u64 => PublicQuestion;
    0x4a QUESTIONS_OF_SERVER: (ServerId, u64);
    0x4b ANSWERS: (PlayerId, u64) => Picks;
    0x4c ANSWERERS: (u64, PlayerId);

    0x50 SOLVERS: PlayerId => Solver;
    /// One for every puzzle that a player has been shown.
    0x51 ATTEMPTS: (PlayerId, PuzzleKey) => Attempt;
    0x52 DAILIES: u64 => Daily;
    0x53 STREAKS_ON_SERVER: (ServerId, PlayerId) => Streak;
    0x54 SERVERS_OF_SOLVER: (PlayerId, ServerId);
    0x55 SUBSCRIPTIONS: ServerId => Subscription;

    0x60 LAST_TOURNAMENT: () => u64;
    0x61 TOURNAMENTS: TournamentId => TournamentRecord;
    /// By round and board.
    0x62 PAIRINGS: (TournamentId, u64, u64) => Pairing;
    /// When each tournament next has something to do.
    0x63 TOURNAMENTS_DUE: (Platform, TournamentId) => Timestamp;
    0x64 TOURNAMENTS_OF_SERVER: (ServerId, TournamentId);
    0x65 OPEN_TOURNAMENTS: (ServerId, TournamentId);
    0x66 TOURNAMENTS_OF_PLAYER: (PlayerId, TournamentId);
    0x67 TITLES: (PlayerId, ServerId, TournamentId);
    0x68 RUNNING_ON_SERVER: (ServerId, GameId);
    /// Every tournament game, under its channel and under its thread.
    0x69 FIXTURES_IN_CHANNEL: (ChannelId, TournamentId, GameId);

    0x70 ALIASES: (ServerId, ChannelId) => Alias;
    /// The ids of buttons that a platform has no room for, by day and hash.
    0x71 LONG_IDS: (u64, u64) => String;

    /// The key that signs the addresses of games and tournaments.
    0x72 LINK_KEY: () => [u64; 4];
    0x73 SIGN_INS: PlayerId => Vec<SignInRecord>;
    /// The days on which a player's sign-ins may have run out.
    0x74 SIGN_INS_DUE: (u64, PlayerId) => bool;

    0x78 ARCHIVE: (PlayerId, (Timestamp, GameId));
    0x79 ARCHIVE_ON_SERVER: ((PlayerId, ServerId), (Timestamp, GameId));
    0x7a RATED_GAMES: ((PlayerId, Option<ServerId>, Pool), (Timestamp, GameId));
    0x7b AI_TALLIES: (PlayerId, Option<ServerId>, AiStrength) => Tally;
    0x7c BOARDS: (PlayerId, Subject) => BoardRecord;
    /// By a hash of the file, and the game's number in it.
    0x7d FILE_GAMES: (PlayerId, u64, u64) => ImportedGame;
    0x7e PUZZLE_CHOICES: PlayerId => PuzzleChoice;
    /// Games won against the AI from the usual start, without help.
    0x7f UNAIDED_WINS: (PlayerId, Option<ServerId>, Strength, GameId);

    /// Seeks by their terms and then their rating. Each is listed under its server, and under None
    /// if it is open to the whole bot.
    0x90 SEEKS: ((Option<ServerId>, u64), (u64, GameId));
    /// The same by age, with each server's open challenges.
    0x91 WAITING: ((Option<ServerId>, Pool), GameId);

    /// The platform's id of the inline message that a game is played in.
    0xb0 INLINE_MESSAGES: GameId => String;
    /// The inline messages whose challenge has been accepted or withdrawn, by the day of its issue.
    0xb1 ANSWERED_INLINE: (u64, ChannelId) => bool;
    /// The signatures of those challenges' tickets, by the same day.
    0xb2 USED_TICKETS: (u64, u64) => bool;

    0xc0 STUDIES: StudyId => StudyRecord;
    0xc1 STUDIES_OF_PLAYER: (PlayerId, StudyId);
    /// The variation and the ply at which the author of a shared study is.
    0xc2 AUTHOR_PLACES: StudyId => (Option<u32>, usize);
    0xc3 HOMEWORK: (StudyId, PlayerId) => HomeworkRecord;
    0xc4 HOMEWORK_OF_PLAYER: (PlayerId, StudyId);

    /// Vote games under their channels and threads, by when they ended. A running one comes last.
    0xd0 VOTE_GAMES: ((ChannelId, Timestamp), GameId);
    /// Of running games only.
    0xd1 VOTERS: (GameId, PlayerId) => Voter;
    0xd2 VOTER_IN: (PlayerId, GameId);
    /// The vote games whose own record names a player.
    0xd3 NAMED_IN_VOTES: (PlayerId, GameId);
    /// The hashes of the positions that running vote games close the engine to.
    0xd4 GUARDED_POSITIONS: (u64, GameId);

    0xe0 LAST_NIGHT: () => u64;
    0xe1 QUIZ_NIGHTS: u64 => QuizNight;
    0xe2 RUNNING_NIGHTS: (ChannelId, u64);
    0xe3 ANSWER_SHEETS: (u64, PlayerId) => AnswerSheet;
    /// The quiz nights that a player has hosted or answered in.
    0xe4 NIGHTS_OF_PLAYER: (PlayerId, u64);
    /// The points in a night's latest table, the highest first, without their players.
    0xe5 NIGHT_TOTALS: u64 => Vec<u32>;
}

/// Values of one type under keys of one type.
pub struct Table<K, V = ()> {
    pub tag: u8,
    pub name: &'static str,
    types: PhantomData<fn() -> (K, V)>,
}

impl<K: TableKey, V> Table<K, V> {
    pub const fn new(tag: u8, name: &'static str) -> Self {
        Self { tag, name, types: PhantomData }
    }

    pub fn key(&self, key: &K) -> Vec<u8> {
        self.prefix(key)
    }

    /// A stored key, if it is a readable one of this table.
    pub fn parse(&self, stored: &[u8]) -> Option<K> {
        key::decode(stored).filter(|_| stored.first() == Some(&self.tag))
    }

    /// The bytes that begin every key whose first parts are `parts`.
    pub fn prefix(&self, parts: &impl TableKey) -> Vec<u8> {
        const USUAL_KEY_BYTES: usize = 32;
        let mut bytes = Vec::with_capacity(USUAL_KEY_BYTES);
        bytes.push(self.tag);
        parts.write(&mut bytes);
        bytes
    }
}

/// The table that a stored key belongs to.
pub fn table_of(key: &[u8]) -> Option<&'static dyn AnyTable> {
    table(*key.first()?)
}

/// A table of any type, for what walks the whole store. Its reads give None for what is unreadable.
pub trait AnyTable {
    fn name(&self) -> &'static str;
    /// Whether its keys are all that it holds.
    fn is_index(&self) -> bool;
    fn read_key(&self, key: &[u8]) -> Option<Box<dyn Debug>>;
    fn read_value(&self, value: &[u8]) -> Option<Box<dyn Debug>>;
}

impl<K: TableKey + Debug + 'static, V: TableValue + Debug + 'static> AnyTable for Table<K, V> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn is_index(&self) -> bool {
        size_of::<V>() == 0
    }

    fn read_key(&self, key: &[u8]) -> Option<Box<dyn Debug>> {
        Some(Box::new(key::decode::<K>(key)?))
    }

    fn read_value(&self, value: &[u8]) -> Option<Box<dyn Debug>> {
        Some(Box::new(codec::decode::<V>(value)?))
    }
}
