//! How the records of format 1 become today's.

use super::format1::{self as old, Entry};
use crate::{
    model, rules,
    store::{LEFT_SERVERS_STAY, Result, Txn, records as new, schema},
};

const PLATFORMS: [model::Platform; 2] = [model::Platform::Discord, model::Platform::Terminal];

/// Stores what an entry has become. Entries come in the order of their keys, and `txn` can read
/// all that came before.
pub fn save(txn: &mut Txn, entry: Entry) -> Result<()> {
    match entry {
        Entry::PULSE((), (last, downtime_millis)) => {
            // Later entries are converted as of this moment.
            txn.now = model::Timestamp(last.0).into();
            // Format 1 had one clock for all platforms.
            let millis = last.0.saturating_sub(downtime_millis);
            PLATFORMS.iter().try_for_each(|&platform| {
                txn.put(&schema::HEARTBEATS, &platform, &new::Uptime(platform, millis))
            })
        }
        Entry::LAST_GAME((), last) => txn.put(&schema::LAST_GAME, &(), &last),
        Entry::LAST_PLAYER((), last) => txn.put(&schema::LAST_PLAYER, &(), &last),
        Entry::EVENTS(key, events) => txn.put(&schema::EVENTS, &key, &each(events)),
        Entry::CHALLENGE_PINGS(key, at) => txn.put(&schema::CHALLENGE_PINGS, &key, &at.into()),
        Entry::CHORES((due, _), job) => txn.schedule(due, job.into()),

        Entry::GAMES(_, game) => txn.save_game(&game.into()),
        Entry::OUTBOX(game, owed) => {
            let entry = new::OutboxEntry::from(owed);
            // The game may be gone, and then only its messages tell where it was.
            let message = entry.closing.map(|it| it.posted).or(entry.outdated.first().copied());
            let platform = crate::store::damage::or_default(txn.game(game))?
                .map(|game| game.venue_id(rules::Colour::White).platform)
                .or(message.map(|message| message.channel.platform));
            platform.map_or(Ok(()), |platform| {
                txn.put(&schema::OUTBOX, &shared_venue(platform, game), &entry)
            })
        }
        Entry::SHOWN(game, shown) => {
            let shown = new::Shown::from(shown);
            txn.set_shown(shared_venue(shown.posted.channel.platform, game), shown)
        }

        Entry::PLAYERS(id, player) => txn.put(&schema::PLAYERS, &id, &player.into()),
        Entry::PLAYER_OF_USER(user, id) => txn.put(&schema::PLAYER_OF_USER, &user, &id.into()),
        Entry::STANDINGS((player, server), standing) => {
            txn.save_standing(player, server, &standing.into(), new::Pool::Slow)
        }
        Entry::HEAD_TO_HEAD(key, tally) => txn.put(&schema::HEAD_TO_HEAD, &key, &tally.into()),
        Entry::SERVERS(id, server) => {
            let time_left =
                |at: &old::Timestamp| (model::Timestamp(at.0) + LEFT_SERVERS_STAY).since(txn.now());
            let purge_at =
                server.left_at.as_ref().map(|at| txn.uptime(id.platform) + time_left(at));
            txn.save_server(id, &new::ServerRecord { purge_at, ..server.into() })
        }

        Entry::ROUNDS(player, round) => txn.put(&schema::ROUNDS, &player, &round.into()),
        Entry::WEAKNESSES(player, topics) => txn.put(&schema::WEAKNESSES, &player, &topics),
        Entry::COURSES(player, course) => txn.put(&schema::COURSES, &player, &course.into()),
        Entry::FOCUSES(player, focuses) => txn.put(&schema::FOCUSES, &player, &each(focuses)),
        Entry::LAST_QUESTION((), last) => txn.put(&schema::LAST_QUESTION, &(), &last),
        Entry::QUESTIONS(key, question) => txn.put(&schema::QUESTIONS, &key, &question.into()),
        Entry::QUESTIONS_OF_SERVER(key, ()) => txn.put(&schema::QUESTIONS_OF_SERVER, &key, &()),
        Entry::ANSWERS(key, picks) => txn.put(&schema::ANSWERS, &key, &picks),
        Entry::ANSWERERS(key, ()) => txn.put(&schema::ANSWERERS, &key, &()),

        Entry::SOLVERS(player, solver) => txn.put(&schema::SOLVERS, &player, &solver.into()),
        Entry::ATTEMPTS(key, attempt) => txn.put(&schema::ATTEMPTS, &key, &attempt.into()),
        Entry::DAILIES(day, daily) => txn.put(&schema::DAILIES, &day, &daily.into()),
        Entry::STREAKS_ON_SERVER(key, streak) => {
            txn.put(&schema::STREAKS_ON_SERVER, &key, &streak.into())
        }
        Entry::SERVERS_OF_SOLVER(key, ()) => txn.put(&schema::SERVERS_OF_SOLVER, &key, &()),
        Entry::SUBSCRIPTIONS(server, it) => txn.put(&schema::SUBSCRIPTIONS, &server, &it.into()),

        // Saving the games and the standings builds these indexes anew.
        Entry::OPEN_IN_CHANNEL(..)
        | Entry::OPEN_OF_PLAYER(..)
        | Entry::ENDED_OF_PLAYER(..)
        | Entry::GAMES_OF_SERVER(..)
        | Entry::AWAITING_AI(..)
        | Entry::ALARMS(..)
        | Entry::LADDER(..) => Ok(()),
    }
}

fn shared_venue(platform: model::Platform, game: model::GameId) -> new::VenueId {
    new::VenueId { platform, game, side: rules::Colour::White }
}

fn each<Old: Into<New>, New>(old: Vec<Old>) -> Vec<New> {
    old.into_iter().map(Into::into).collect()
}

fn both<Old, New>(old: old::Sides<Old>, convert: impl Fn(Old) -> New) -> new::Sides<New> {
    new::Sides { white: convert(old.white), black: convert(old.black) }
}

impl From<old::Posted> for model::Posted {
    fn from(old: old::Posted) -> Self {
        Self { channel: old.channel.into(), message: old.message.into() }
    }
}

impl From<old::GameRecord> for new::GameRecord {
    fn from(old: old::GameRecord) -> Self {
        let venue = new::Venue {
            external: None,
            home: old.home.into(),
            thread: old.thread.into(),
            language: old.language.into(),
        };
        let uptime = |at: old::Uptime| new::Uptime(venue.home.platform, at.0);
        let mut record = Self {
            id: old.id.into(),
            revision: old.revision,
            view_version: old.edition,
            server: old.server.map(Into::into),
            venues: new::Venues::Shared(venue),
            created: old.created.into(),
            is_unasked: old.is_unasked,
            terms: old.terms.into(),
            sides: both(old.sides, Into::into),
            stage: old.stage.into(),
            played: old.played.into(),
            deadline: old.deadline.map(uptime),
            alarm: old.alarm.map(|it| new::Alarm { at: uptime(it.at), kind: it.kind.into() }),
            offer: old.offer.map(Into::into),
            news: old.news.map(Into::into),
            clocks: None,
            fixture: None,
            vote: None,
            seek: None,
            invitation: None,
            is_unaided: false,
        };
        // Format 1 gave these a number of days too, and ignored it.
        if record.ai().is_some() {
            record.terms.time_control = new::TimeControl::None;
        }
        record
    }
}

impl From<old::Terms> for new::Terms {
    fn from(old: old::Terms) -> Self {
        Self {
            rules: old.rules.into(),
            set_position: old.set_position.map(Into::into),
            quiet_limit: old.quiet_limit,
            time_control: new::TimeControl::DaysPerMove(old.days_per_move),
            rated: old.rated,
            forbids_time_off: false,
            is_adaptive: false,
        }
    }
}

impl From<old::Side> for new::Side {
    fn from(old: old::Side) -> Self {
        Self {
            seat: old.seat.into(),
            is_first_game: old.is_first_game,
            has_hinted: old.has_hinted,
            is_away: old.is_away,
            acted_at: old.acted_at,
            offered_at: old.offered_at,
            said: None,
            plans: each(old.plans),
            is_flipped: false,
            is_absent: false,
            is_unreachable: false,
        }
    }
}

impl From<old::Seat> for new::Seat {
    fn from(old: old::Seat) -> Self {
        match old {
            old::Seat::Player(player) => Self::Player(player.into()),
            old::Seat::Ai(level) => Self::Ai(level.into()),
            old::Seat::Open => Self::Open,
            old::Seat::Forgotten => Self::Forgotten,
        }
    }
}

impl From<old::Stage> for new::Stage {
    fn from(old: old::Stage) -> Self {
        match old {
            old::Stage::Challenge(colour) => Self::Challenge(colour.into()),
            old::Stage::Playing => Self::Playing,
            old::Stage::Over(end) => Self::Over(end.into()),
        }
    }
}

impl From<old::Thread> for new::Thread {
    fn from(old: old::Thread) -> Self {
        match old {
            old::Thread::None => Self::None,
            old::Thread::Wanted => Self::Wanted,
            old::Thread::Due(posted) => Self::Due(posted.into()),
            old::Thread::Open(channel) => Self::Open(channel.into()),
        }
    }
}

impl From<old::Offer> for new::Offer {
    fn from(old: old::Offer) -> Self {
        Self { kind: old.kind.into(), by: old.by.into(), view_version: old.edition }
    }
}

impl From<old::News> for new::News {
    fn from(old: old::News) -> Self {
        match old {
            old::News::Declined(offer, colour) => Self::Declined(offer.into(), colour.into()),
            old::News::TakenBack(colour) => Self::TakenBack(colour.into()),
        }
    }
}

impl From<old::End> for new::End {
    fn from(old: old::End) -> Self {
        Self {
            winner: old.winner.map(Into::into),
            reason: old.reason.into(),
            at: old.at.into(),
            is_too_short_to_rate: false,
            adaptation: None,
            ratings: old.ratings.map(|sides| both(sides, Into::into)),
        }
    }
}

impl From<old::RatingChange> for new::RatingChange {
    fn from(old: old::RatingChange) -> Self {
        Self { before: old.before.into(), after: old.after.into() }
    }
}

impl From<old::Owed> for new::OutboxEntry {
    fn from(old: old::Owed) -> Self {
        Self {
            notice: old.notice.map(Into::into),
            closing: old.closing.map(Into::into),
            outdated: each(old.outdated),
            ..Self::default()
        }
    }
}

impl From<old::Notice> for new::Notice {
    fn from(old: old::Notice) -> Self {
        Self {
            view_version: old.edition,
            pings: both(old.pings, |ping| ping.map(Into::into)),
            direct_only: old.direct_only,
        }
    }
}

impl From<old::Shown> for new::Shown {
    fn from(old: old::Shown) -> Self {
        Self { posted: old.posted.into(), view_version: old.edition, provisional: old.provisional }
    }
}

impl From<old::Closing> for new::Closing {
    fn from(old: old::Closing) -> Self {
        Self {
            posted: old.posted.into(),
            language: old.language.into(),
            fate: old.fate.into(),
            is_external: false,
        }
    }
}

impl From<old::Chore> for new::ScheduledJob {
    fn from(old: old::Chore) -> Self {
        match old {
            old::Chore::Remove(posted) => Self::Remove(posted.into()),
            old::Chore::PurgeServer(server) => Self::PurgeServer(server.into()),
            old::Chore::PostPuzzle(server) => Self::PostPuzzle(server.into()),
        }
    }
}

impl From<old::PlayerRecord> for new::PlayerRecord {
    fn from(old: old::PlayerRecord) -> Self {
        Self {
            id: old.id.into(),
            user: old.user.into(),
            name: old.name,
            app_language: old.app_language.map(Into::into),
            preferences: old.preferences.into(),
            zone: None,
            blocked: each(old.blocked),
            blocked_opponents: Vec::new(),
            last_terms: None,
            has_played: old.has_played,
            nicknames: Vec::new(),
            time_off: new::TimeOff::default(),
            adaptive_strength: None,
        }
    }
}

impl From<old::Preferences> for new::Preferences {
    fn from(old: old::Preferences) -> Self {
        Self {
            language: old.language.map(Into::into),
            notices: old.notices.into(),
            board: old.board.into(),
            confirms_taps: old.confirms_taps,
            is_on_leaderboard: false,
            takes_challenges: old.takes_challenges,
            autoplays_lone_moves: old.autoplays_lone_moves,
            wants_adaptive_ai: false,
        }
    }
}

impl From<old::Standing> for new::Standing {
    fn from(old: old::Standing) -> Self {
        Self {
            rating: old.rating.into(),
            rated_games: old.rated_games,
            last_rated: old.last_rated.map(Into::into),
            against_people: old.against_people.into(),
            against_ai: old.against_ai.into(),
        }
    }
}

impl From<old::Rating> for new::Rating {
    fn from(old: old::Rating) -> Self {
        Self { value: old.value, deviation: old.deviation, volatility: old.volatility }
    }
}

impl From<old::Tally> for new::Tally {
    fn from(old: old::Tally) -> Self {
        Self { wins: old.wins, draws: old.draws, losses: old.losses }
    }
}

impl From<old::ServerRecord> for new::ServerRecord {
    fn from(old: old::ServerRecord) -> Self {
        Self {
            rules: old.rules.into(),
            ai_strength: old.level.into(),
            threads: old.threads,
            ai_threads: false,
            only_managers_organise: false,
            organisers_role: None,
            channels: Vec::new(),
            language: old.language.map(Into::into),
            keeps_to_members: false,
            zone: None,
            barred: each(old.barred),
            purge_at: None,
        }
    }
}

impl From<old::QuestionRecord> for new::QuestionRecord {
    fn from(old: old::QuestionRecord) -> Self {
        Self {
            rules: old.rules.into(),
            quiet_limit: old.quiet_limit,
            position: old.position.into(),
            ask: old.ask.into(),
        }
    }
}

impl From<old::AskRecord> for new::AskRecord {
    fn from(old: old::AskRecord) -> Self {
        match old {
            old::AskRecord::Claim { fact, as_it_is } => Self::Claim { fact, as_it_is },
            old::AskRecord::Steps(squares) => Self::Steps(each(squares)),
            old::AskRecord::Prey(squares) => Self::Victims(each(squares)),
            old::AskRecord::Legal(squares) => Self::Legal(each(squares)),
            old::AskRecord::MustCapture => Self::MustCapture,
            old::AskRecord::MostTaken => Self::MostTaken,
            old::AskRecord::Compulsory(routes) => {
                Self::Compulsory(routes.into_iter().map(each).collect())
            }
            old::AskRecord::Landings(from, squares) => Self::Landings(from.into(), each(squares)),
            old::AskRecord::GoesOn(squares) => Self::GoesOn(each(squares)),
            old::AskRecord::WhichRules(squares) => Self::WhichRules(each(squares)),
            old::AskRecord::Ending { quiet_plies, occurrences } => {
                Self::Ending { quiet_plies, occurrences }
            }
        }
    }
}

impl From<old::RoundRecord> for new::RoundRecord {
    fn from(old: old::RoundRecord) -> Self {
        Self {
            number: old.number,
            topic: old.topic,
            questions: each(old.questions),
            answers: old.answers,
        }
    }
}

impl From<old::PublicQuestion> for new::PublicQuestion {
    fn from(old: old::PublicQuestion) -> Self {
        Self {
            server: old.server.map(Into::into),
            posted: old.posted.into(),
            question: old.question.into(),
            answered: old.answered,
            solved: old.solved,
        }
    }
}

impl From<old::CourseRecord> for new::CourseRecord {
    fn from(old: old::CourseRecord) -> Self {
        Self { passed: old.passed, open: old.open }
    }
}

impl From<old::Focus> for new::Focus {
    fn from(old: old::Focus) -> Self {
        Self {
            channel: old.channel.into(),
            exercise: old.exercise.into(),
            cursor: None,
            since: old.since.into(),
            games: old.games.into_iter().map(|(game, length)| (game.into(), length)).collect(),
        }
    }
}

impl From<old::Solver> for new::Solver {
    fn from(old: old::Solver) -> Self {
        Self {
            rating: old.rating.into(),
            streak: old.streak.into(),
            current: old.current,
            in_view: old.in_view,
        }
    }
}

impl From<old::Attempt> for new::Attempt {
    fn from(old: old::Attempt) -> Self {
        Self {
            plies: old.plies,
            is_over: old.is_over,
            has_erred: old.has_erred,
            is_rated: old.is_rated,
            day: old.day,
        }
    }
}

impl From<old::Streak> for new::Streak {
    fn from(old: old::Streak) -> Self {
        Self { last_day: old.last_day, days: old.days, midnights: None }
    }
}

impl From<old::Daily> for new::Daily {
    fn from(old: old::Daily) -> Self {
        Self { puzzle: old.puzzle, solvers: old.solvers, flawless: old.flawless }
    }
}

impl From<old::Subscription> for new::Subscription {
    fn from(old: old::Subscription) -> Self {
        Self {
            channel: old.channel.map(Into::into),
            language: old.language.into(),
            sending: old.sending.map(|(day, channel)| (day, channel.into())),
            posted: old.posted.map(|(day, channel)| (day, channel.into())),
        }
    }
}

impl From<old::Line> for new::Line {
    fn from(old: old::Line) -> Self {
        Self(old.0.into_iter().map(|route| route.into_iter().map(Into::into).collect()).collect())
    }
}

/// Converts enums whose variants have no fields and have kept their names.
macro_rules! same_variants {
    ($($old:ident => $new:ty { $($variant:ident),+ })*) => {$(
        impl From<old::$old> for $new {
            fn from(old: old::$old) -> Self {
                match old { $(old::$old::$variant => Self::$variant),+ }
            }
        }
    )*};
}

same_variants! {
    Platform => model::Platform { Discord, Terminal }
    Language => model::Language { English, German, Turkish }
    Colour => rules::Colour { White, Black }
    RuleSet => rules::RuleSet { Plyyard, Federation }
    AlarmKind => new::AlarmKind { CheckShown, Expire, Remind, Overdue, Warn, Close }
    OfferKind => new::OfferKind { Draw, Takeback }
    EndReason => new::EndReason {
        NoPieces, NoMoves, Resigned, Claimed, Agreed,
        NoProgress, OneAgainstOne, Repetition, Aborted, Abandoned, Stopped, Voided
    }
    Ping => new::Ping { InChannel, Direct }
    Fate => new::Fate { Accepted, Declined, Withdrawn, Expired }
    Notices => new::Notices { InChannel, Direct, Off }
    BoardStyle => new::BoardStyle { Wood, HighContrast, Text }
    Exercise => new::Exercise { Lesson, Puzzle }
}

/// Converts the types that take one expression.
macro_rules! simple {
    ($($($old:ident => $new:ty),+: $convert:expr;)*) => {$($(
        impl From<old::$old> for $new {
            fn from(old: old::$old) -> Self {
                let convert: fn(old::$old) -> Self = $convert;
                convert(old)
            }
        }
    )+)*};
}

simple! {
    UserId => model::UserId, ChannelId => model::ChannelId, ServerId => model::ServerId,
    MessageId => model::MessageId, EventId => model::EventId:
        |id| Self::new(id.platform.into(), id.number);
    GameId => model::GameId, PlayerId => model::PlayerId, Timestamp => model::Timestamp: |it| Self(it.0);
    Square => rules::Square, Position => rules::Position: |it| it.0;
    Level => model::AiStrength: |level| Self::Level(model::Level::new(level.0).unwrap_or_default());
}
