use std::{error::Error, path::Path, time::Duration};

use super::{Script, channel_of, name_of, server_of, snowflake, user_of};
use crate::{
    model::{
        ChannelId, Clock, EventId, GameId, Language, MessageId, Platform, Posted, ServerId,
        SystemClock, Timestamp, UserId,
    },
    rules::{Colour, Game, RuleSet},
    store::{
        self, Store, Txn,
        records::{
            Alarm, AlarmKind, End, EndReason, GameRecord, Line, Notice, Ping, Pool, Rating, Seat,
            Seek, Shown, Side, Sides, Stage, Standing, Tally, Terms, Thread, TimeControl, Venue,
            VenueId, Venues,
        },
    },
};

const DAYS_PER_MOVE: u8 = 3;
const GAMES_PER_TRANSACTION: u64 = 100;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// A store that is played in without a bot, many moves to a transaction.
pub struct Sandbox {
    store: Store,
    script: Script,
    events: u64,
}

/// How a game with a clock has gone.
pub struct LiveGame {
    pub id: GameId,
    pub channel: ChannelId,
    pub plies: usize,
    /// When a flag fell, or a first move had not come in time.
    pub ran_out_of_time: Option<Timestamp>,
}

impl Sandbox {
    pub fn open(data_folder: &Path) -> Outcome<Self> {
        Ok(Self { store: Store::open(data_folder)?, script: Script::default(), events: 0 })
    }

    /// Fills an empty store with open games, numbered from 1.
    pub fn seed(&self, games: u64) -> Outcome<()> {
        self.store.heartbeat(SystemClock.read(), Platform::Discord, true)?;
        self.in_batches(games, |txn| self.add_game(txn).map(drop))
    }

    /// Adds games of 80 plies that one user has won, each against someone else.
    pub fn seed_finished(&self, user: u64, games: u64) -> Outcome<()> {
        self.in_batches(games, |txn| self.add_finished_game(txn, user))
    }

    /// Adds seeks on one set of terms, from players of all ratings who block the user `shunned`. In
    /// use, so many would have met each other, so no real pool is harder to search.
    pub fn seed_seeks(&self, seeks: u64, shunned: u64) -> Outcome<()> {
        self.store.heartbeat(SystemClock.read(), Platform::Discord, true)?;
        self.in_batches(seeks, |txn| self.add_seek(txn, shunned))
    }

    /// Adds players whom one user has beaten on the first server. Each has a rating there and bot-wide.
    pub fn seed_rivals(&self, user: u64, rivals: u64) -> Outcome<()> {
        self.in_batches(rivals, |txn| add_rival(txn, user))
    }

    fn in_batches(&self, games: u64, add: impl Fn(&mut Txn) -> store::Result<()>) -> Outcome<()> {
        for first in (0..games).step_by(GAMES_PER_TRANSACTION as usize) {
            let count = GAMES_PER_TRANSACTION.min(games - first);
            self.transact(|txn| (0..count).try_for_each(|_| add(txn)))?;
        }
        self.compact()
    }

    /// Writes all that the bot does for a move in each game: the move, its notice, and the removal
    /// of the board before.
    pub fn play(&mut self, games: &[u64]) -> Outcome<()> {
        let events = self.events..;
        self.events += games.len() as u64;
        let each = |step: &dyn Fn(&mut Txn, GameId, u64) -> store::Result<()>| {
            self.transact(|txn| {
                let mut all = games.iter().zip(events.clone());
                all.try_for_each(|(&id, event)| step(txn, GameId(id), event))
            })
        };
        each(&|txn, id, event| self.make_move(txn, id, event))?;
        each(&|txn, id, event| {
            let before = txn.shown(venue(id))?.map(|shown| shown.posted);
            txn.set_shown(venue(id), shown(id, snowflake(5, event)))?;
            txn.update_outbox(venue(id), |entry| {
                (entry.notice, entry.outdated) = (None, Vec::from_iter(before));
            })
        })?;
        each(&|txn, id, _| txn.update_outbox(venue(id), |entry| entry.outdated.clear()))
    }

    pub fn wants_compacting(&self) -> bool {
        self.store.wants_compacting()
    }

    pub fn compact(&self) -> Outcome<()> {
        Ok(self.store.compact(&mut store::throttled(|| true))?)
    }

    /// Without this, the next start takes the store for one that has crashed, and checks all of it.
    pub fn close(self) -> Outcome<()> {
        Ok(self.store.close()?)
    }

    /// The size of the store's files.
    pub fn size(&self) -> u64 {
        self.store.size()
    }

    /// The length of all keys and values.
    pub fn live_bytes(&self) -> Outcome<u64> {
        Ok(self.store.live_bytes()?)
    }

    /// The games with a clock that were begun after so many others.
    pub fn live_games_after(&self, games: u64) -> Outcome<Vec<LiveGame>> {
        let mut records = Vec::new();
        self.transact(|txn| {
            let ids = (games + 1..txn.new_game_id()?.0).map(GameId);
            ids.map(|id| txn.game(id)).try_for_each(|game| game.map(|game| records.extend(game)))
        })?;
        records.retain(|game| game.terms.time_control.is_live());
        let by_clock = [EndReason::OutOfTime, EndReason::Aborted];
        let describe = |game: GameRecord| LiveGame {
            id: game.id,
            channel: game.venues[Colour::White].home,
            plies: game.played.0.len(),
            ran_out_of_time: game.end().filter(|it| by_clock.contains(&it.reason)).map(|it| it.at),
        };
        Ok(records.into_iter().map(describe).collect())
    }

    fn transact(&self, work: impl FnMut(&mut Txn) -> store::Result<()>) -> Outcome<()> {
        Ok(self.store.transact(SystemClock.read(), work)?)
    }

    fn add_game(&self, txn: &mut Txn) -> store::Result<GameRecord> {
        let id = txn.new_game_id()?;
        let server = ServerId::new(Platform::Discord, server_of(id.0));
        txn.note_server(server)?;
        let sides = Sides::try_from_fn(|colour| {
            let user = user_of(id.0, colour);
            let mut player = txn.enrol(UserId::new(Platform::Discord, user), &name_of(user))?;
            (player.has_played, player.app_language) = (true, Some(Language::default()));
            txn.save_player(&player).map(|()| Side::new(Seat::Player(player.id)))
        })?;
        let routes = &self.script.routes(id.0)[..Script::plies(id.0)];
        let mut record = GameRecord {
            id,
            revision: 0,
            view_version: 0,
            server: Some(server),
            venues: Venues::Shared(Venue {
                home: ChannelId::new(Platform::Discord, channel_of(id.0)),
                thread: Thread::None,
                external: None,
                language: Language::default(),
            }),
            created: txn.now(),
            is_unasked: false,
            terms: Terms {
                rules: RuleSet::default(),
                set_position: None,
                quiet_limit: Game::DEFAULT_QUIET_LIMIT,
                time_control: TimeControl::DaysPerMove(DAYS_PER_MOVE),
                rated: true,
                forbids_time_off: false,
                is_adaptive: false,
            },
            sides,
            stage: Stage::Playing,
            played: Line::of(routes),
            deadline: None,
            alarm: None,
            offer: None,
            news: None,
            fixture: None,
            clocks: None,
            vote: None,
            seek: None,
            invitation: None,
            is_unaided: false,
        };
        next_revision(txn, &mut record)?;
        txn.set_shown(venue(id), shown(id, snowflake(4, id.0))).map(|()| record)
    }

    fn add_finished_game(&self, txn: &mut Txn, user: u64) -> store::Result<()> {
        let mut record = self.add_game(txn)?;
        let player = txn.enrol(UserId::new(Platform::Discord, user), &name_of(user))?;
        record.sides.white = Side::new(Seat::Player(player.id));
        record.played = Line::of(self.script.routes(record.id.0));
        let (winner, reason, at) = (Some(Colour::White), EndReason::Resigned, txn.now());
        record.stage = Stage::Over(End {
            winner,
            reason,
            at,
            ratings: None,
            is_too_short_to_rate: false,
            adaptation: None,
        });
        (record.deadline, record.alarm) = (None, None);
        txn.save_game(&record)
    }

    fn add_seek(&self, txn: &mut Txn, shunned: u64) -> store::Result<()> {
        let mut record = self.add_game(txn)?;
        let user = user_of(record.id.0, Colour::White);
        let mut seeker = txn.enrol(UserId::new(Platform::Discord, user), &name_of(user))?;
        seeker.blocked.push(UserId::new(Platform::Discord, shunned));
        txn.save_player(&seeker)?;
        record.seek = Some(Seek {
            server: record.server.take(),
            is_for_members: false,
            rating: 1000 + (record.id.0 * 7919 % 1000) as u32,
            takes_either_colour: true,
        });
        (record.sides.black, record.played) = (Side::new(Seat::Open), Line::default());
        record.stage = Stage::Challenge(Colour::White);
        record.alarm = record.deadline.map(|at| Alarm { at, kind: AlarmKind::Expire });
        txn.save_game(&record)
    }

    fn make_move(&self, txn: &mut Txn, id: GameId, event: u64) -> store::Result<()> {
        let Some(mut record) = txn.game(id)? else { return Ok(()) };
        let next = self.script.routes(id.0).get(record.played.0.len());
        record.played.0.extend(next.map(|route| route.squares().into()));
        next_revision(txn, &mut record)?;
        txn.note_event(EventId::new(Platform::Discord, snowflake(6, event)))?;
        let pings = Sides::from_fn(|colour| (colour == record.turn()).then_some(Ping::InChannel));
        let notice = Notice { view_version: record.view_version, pings, direct_only: false };
        txn.update_outbox(venue(id), |entry| entry.notice = Some(notice))
    }
}

fn add_rival(txn: &mut Txn, user: u64) -> store::Result<()> {
    let (number, server) = (txn.new_game_id()?.0, ServerId::new(Platform::Discord, server_of(1)));
    let mut enrol = |user| txn.enrol(UserId::new(Platform::Discord, user), &name_of(user));
    let (player, rival) = (enrol(user)?.id, enrol(snowflake(7, number))?.id);
    let won = Tally { wins: 1 + (number % 7) as u32, ..Tally::default() };
    txn.save_head_to_head(player, Some(server), rival, won)?;
    let rating = Rating { value: (1000 + number * 7919 % 1000) as f64, ..Rating::default() };
    let standing = Standing { rating, rated_games: 1, against_people: won, ..Standing::default() };
    for (player, server) in [(player, Some(server)), (rival, Some(server)), (rival, None)] {
        txn.save_standing(player, server, &standing, Pool::Slow)?;
    }
    Ok(())
}

fn next_revision(txn: &mut Txn, record: &mut GameRecord) -> store::Result<()> {
    let time = Duration::from_hours(24 * u64::from(DAYS_PER_MOVE));
    record.revision += 1;
    record.view_version += 1;
    record.deadline = Some(txn.uptime(Platform::Discord) + time);
    record.alarm =
        Some(Alarm { at: txn.uptime(Platform::Discord) + time * 4 / 5, kind: AlarmKind::Remind });
    txn.save_game(record)
}

fn venue(game: GameId) -> VenueId {
    VenueId { platform: Platform::Discord, game, side: Colour::White }
}

fn shown(game: GameId, message: u64) -> Shown {
    let channel = ChannelId::new(Platform::Discord, channel_of(game.0));
    let posted = Posted { channel, message: MessageId::new(Platform::Discord, message) };
    Shown { posted, view_version: 0, provisional: false }
}
