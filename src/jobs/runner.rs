//! The handle that front ends call. It wires the parts together, and holds no logic of its own.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
    time::Duration,
};

use tokio::time::timeout;

use super::{
    ai::AiTurns,
    code_replies::CodeReplies,
    delivery::{Delivery, DeliveryCounters, Responder},
    dispatcher::{Dispatcher, PlatformContext},
    engine_pool::{EnginePool, Engines},
    executor::{Executor, Tasks, log_failure},
    game_lanes::GameLanes,
    live_players::LivePlayers,
    maintenance::Maintenance,
    metrics::Metrics,
    outbox::Outbox,
    pipeline::{Lane, Pipeline},
    requests::{Backend, RequestServer},
    scheduler::Scheduler,
    timers::Timers,
    tournaments::Tournaments,
};
use crate::{
    chat::{Bot, ChannelDirectory, PlatformLinks, Request},
    engine::Engine,
    model::{Platform, Posted, ServerId, Timestamp, UserId},
    service::{self, Service},
    store::Txn,
};

/// Jobs have threads of their own, so that no request waits behind a backlog of them.
const JOB_SLOTS: usize = 8;
/// One for each kind of maintenance, since each can hold its slot for minutes.
const MAINTENANCE_SLOTS: usize = 4;
/// What is not done by then stays in the store for the next start. Closing the store follows.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(2_500);

/// The running bot. A clone is another handle to the same one.
#[derive(Clone)]
pub struct Runner {
    backend: Backend,
    servers: HashMap<Platform, Arc<RequestServer>>,
    tournaments: Vec<Arc<Tournaments>>,
    maintenance: Maintenance,
}

impl Runner {
    /// Starts with one delivery per platform, and resumes whatever the last run left unfinished.
    /// It needs a tokio runtime.
    pub fn start(
        bot: impl Into<Arc<Bot>>,
        deliveries: &[Arc<dyn Delivery>],
        engines: Engines,
        metrics: &Metrics,
    ) -> Self {
        let (bot, tasks) = (bot.into(), Tasks::default());
        let (jobs, pipeline) = (Executor::new(bot.clone(), JOB_SLOTS), Pipeline::start(&bot));
        let engines = Arc::new(EnginePool::start(engines, metrics));
        let lanes = GameLanes::start(&bot, deliveries.iter().map(|it| it.platform()));
        let outbox =
            |it| Outbox::new(jobs.clone(), pipeline.clone(), lanes.clone(), &tasks, it, metrics);
        let outboxes: Vec<_> = deliveries.iter().cloned().map(outbox).collect();
        let ai = AiTurns::new(jobs.clone(), &tasks, engines.clone(), outboxes.clone(), metrics);
        let dispatcher = Dispatcher { outboxes, ai };
        let timers =
            Timers::new(jobs.clone(), tasks.clone(), dispatcher.clone(), deliveries, metrics);
        let waiting = bot.transact(|txn| txn.games_awaiting_ai());
        dispatcher.wake(waiting.inspect_err(log_failure).unwrap_or_default());
        let live_players = LivePlayers::default();
        tasks.spawn(timers.run(live_players.clone()));

        let backend = Backend {
            pipeline,
            live_players,
            jobs: jobs.clone(),
            tasks: tasks.clone(),
            engines,
            dispatcher,
            code_replies: CodeReplies::start(jobs.clone()),
        };
        let (mut servers, mut tournaments) = (HashMap::new(), Vec::new());
        for delivery in deliveries {
            let (platform, dispatcher) = (delivery.platform(), backend.dispatcher.clone());
            let owed = bot.read(|txn| txn.games_in_outbox(platform));
            dispatcher.wake_outboxes(owed.inspect_err(log_failure).unwrap_or_default());
            let context = PlatformContext {
                executor: jobs.clone(),
                tasks: tasks.clone(),
                dispatcher,
                delivery: delivery.clone(),
                outcomes: DeliveryCounters::new(metrics, platform),
            };
            tasks.spawn(Scheduler::new(context.clone(), metrics).run());
            let own = Tournaments::new(context, metrics);
            tasks.spawn(own.clone().run());
            tournaments.push(own);
            let server = RequestServer::new(backend.clone(), platform, metrics);
            servers.insert(platform, Arc::new(server));
        }

        let maintenance = Maintenance {
            executor: Executor::new(bot, MAINTENANCE_SLOTS),
            tasks: tasks.clone(),
            servers: servers.values().cloned().collect(),
        };
        tasks.spawn(maintenance.clone().verify_after_crash());
        tasks.spawn(maintenance.clone().compact_when_bloated());
        tasks.spawn(maintenance.clone().answer_backup_requests());
        Self { backend, servers, tournaments, maintenance }
    }

    #[cfg(test)]
    pub fn bot(&self) -> &Arc<Bot> {
        self.backend.jobs.bot()
    }

    /// Writes a backup into the data folder this often, and keeps the last few. 0 hours is never.
    pub fn keep_backups(&self, every_hours: u32, keep: usize) {
        if every_hours > 0 {
            let every = Duration::from_hours(every_hours.into());
            self.backend.tasks.spawn(self.maintenance.clone().rotate_backups(every, keep));
        }
    }

    /// Answers a request. It returns once the answer is complete; the AI and the outbox go on.
    pub async fn serve(&self, request: Request, responder: &mut dyn Responder) {
        let platform = request.place.channel.platform;
        if let Some(server) = self.servers.get(&platform) {
            server.serve(request, responder).await;
        } else {
            tracing::error!(?platform, "dropped a request from a platform that has no delivery");
        }
    }

    /// Stops a platform's clocks as soon as its connection is lost. The timers would do so too, but
    /// a move from the next connection could come before them, and be charged for the outage.
    pub fn connection_lost(&self, platform: Platform) {
        self.backend.jobs.bot().store().stop_uptime(platform);
    }

    pub fn service(&self) -> &Service {
        self.backend.jobs.bot()
    }

    /// Runs a transaction for a front end that is no chat, and sets going what follows from it. The
    /// flag of the `user` who asked waits for it. None if it panicked.
    pub async fn transact<T: Send + 'static>(
        &self,
        user: Option<UserId>,
        mut work: impl FnMut(&Service, &mut Txn) -> service::Result<T> + Send + 'static,
    ) -> Option<service::Result<T>> {
        let Backend { pipeline, live_players, dispatcher, tasks, .. } = &self.backend;
        let _tracked = (tasks.token(), user.map(|user| self.service().note_arrival(user)));
        let lane = user.map_or(Lane::Other, |user| live_players.lane_of(user));
        let done = pipeline.transact(lane, move |bot, txn| {
            let value = work(bot, txn)?;
            bot.record_changes(txn)?;
            Ok((value, txn.dirty_games().to_vec()))
        });
        Some(done.await?.map(|(value, dirty_games)| {
            dispatcher.wake(dirty_games);
            value
        }))
    }

    /// Runs a step of work on the engine's pool, on this person's quota. One that is not `first`
    /// yields to the AI's moves. None if it panicked, or the bot is stopping.
    pub async fn search<T: Send + 'static>(
        &self,
        user: UserId,
        is_first: bool,
        step: impl FnOnce(&mut Engine, Duration) -> T + Send + 'static,
    ) -> Option<T> {
        self.backend.search(user, is_first, step).await
    }

    /// Someone other than the bot has posted, which pushes a live board further out of sight.
    pub fn note_talk(&self, posted: Posted) {
        self.backend.jobs.bot().talk.note(posted);
    }

    /// The monotonic time, in which a request's `sent_at` is given.
    pub fn now(&self) -> Timestamp {
        self.backend.jobs.bot().read_clock().monotonic
    }

    pub fn set_privacy_policy(&self, platform: Platform, url: String) {
        self.backend.jobs.bot().set_privacy_policy(platform, url);
    }

    pub fn set_install_link(&self, url: String) {
        self.backend.jobs.bot().set_install_link(url);
    }

    pub fn set_links(&self, platform: Platform, links: PlatformLinks) {
        self.backend.jobs.bot().set_links(platform, links);
    }

    pub fn set_channels(&self, platform: Platform, directory: Arc<dyn ChannelDirectory>) {
        self.backend.jobs.bot().set_channels(platform, directory);
    }

    /// A player has started their private chat, so the boards that belong there move there.
    pub async fn private_chat_started(&self, user: UserId) {
        let games = self.backend.jobs.call_or_log(move |bot| bot.note_private_chat(user)).await;
        self.backend.dispatcher.wake_outboxes(games);
    }

    pub async fn joined(&self, server: ServerId) {
        self.backend.jobs.call_or_log(move |bot| bot.note_membership(server, true)).await;
    }

    /// The server's data is deleted in 30 days, unless the bot joins it again.
    pub async fn left(&self, server: ServerId) {
        self.backend.jobs.call_or_log(move |bot| bot.note_membership(server, false)).await;
    }

    /// Any other server of this platform that the store knows has been left.
    pub async fn servers_are(
        &self,
        platform: Platform,
        joined: impl IntoIterator<Item = ServerId>,
    ) {
        let joined: HashSet<_> = joined.into_iter().collect();

        self.backend.jobs.call_or_log(move |bot| bot.note_servers(platform, &joined)).await;
    }

    /// Returns once the AI has moved, the outboxes are empty and no tournament has anything to do.
    pub async fn settle(&self) {
        let mut had_work = true;
        while std::mem::take(&mut had_work) && !self.backend.tasks.is_stopping() {
            self.backend.dispatcher.idle().await;
            for tournaments in &self.tournaments {
                had_work |= tournaments.settle().await;
            }
        }
        self.backend.dispatcher.idle().await;
    }

    /// Shuts down gracefully: work that has begun gets a few seconds to end.
    pub async fn stop(&self) {
        let Backend { tasks, engines, .. } = &self.backend;
        tasks.begin_shutdown();
        engines.stop();
        if timeout(SHUTDOWN_TIMEOUT, tasks.ended()).await.is_err() {
            tracing::warn!("some deliveries are left for the next start");
        }
        // Not through the executor, whose slots a stuck job may hold.
        let bot = self.backend.jobs.bot().clone();
        if let Ok(Err(error)) = tokio::task::spawn_blocking(move || bot.store().close()).await {
            log_failure(&error);
        }
    }
}
