//! The life of a socket: it answers its page, and sends a fresh screen whenever that has changed.

use std::{
    convert::Infallible,
    future::pending,
    mem,
    ops::Range,
    pin::Pin,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::extract::ws::{WebSocket, close_code};
use futures_util::future::OptionFuture;
use tokio::time::{self, sleep, sleep_until, timeout};

use super::{
    limits::{COST_OF_PART, Limits, MOST_BYTES_IN_PARTS, Place},
    turn::{Arrived, State, Turn},
    wire::{Closed, Wire, encode},
};
use crate::{
    model::{GameId, Platform, UserId},
    service::{Error, GameSummary, Refusal, presence, transport},
    text::Text,
    web::{
        action::{Action, GameAction},
        hub::{Subscription, Topic},
        lag::LagQuota,
        protocol::{Act, ClientMessage, ServerMessage},
        route::Route,
        screen::{RichText, Tone},
        screens::{Note, Step, Work},
        site::Site,
        visitor::{Arrival, Visitor},
    },
    wording,
};

const TO_SAY_HELLO: Duration = Duration::from_secs(10);
/// Watchers are served within this time, at random, so that a crowd of them delays no player.
const WATCHERS_SPREAD_MILLIS: Range<u64> = 20..250;
/// Someone who steps quickly through a game starts no search at the moves in between.
const BEFORE_SEARCHING: Duration = Duration::from_millis(150);
const POLL_SECONDS: u64 = 2;
const FAILED: Closed = Closed(Some(close_code::ERROR));

struct Connection<'a> {
    wire: &'a mut Wire,
    limits: &'a Limits,
    state: State,
    place: Option<(Option<UserId>, Place)>,
    /// Stands for a visitor who is not signed in, where their messages are counted.
    stranger: UserId,
    /// The game on the screen, and since when it has been there at this revision.
    shown: Option<(GameSummary, Instant)>,
    is_public: bool,
    /// When a screen whose changes are not published is made again.
    next_poll: Option<time::Instant>,
    game_changes: Option<Subscription>,
    other_changes: Option<Subscription>,
    is_visible: bool,
    /// The game of which the service knows that this player has it open.
    present_at: Option<(GameId, UserId)>,
    lag: LagQuota,
    /// The text so far of a message that comes in parts.
    parts: String,
    work: Option<Pin<Box<dyn Future<Output = Option<Worked>> + Send>>>,
}

/// The note that takes the place of the last one, and what is left of the work.
type Worked = (Option<Note>, Option<(UserId, Work)>);

pub async fn run(site: Arc<Site>, limits: &Limits, socket: WebSocket) {
    let mut wire = Wire::new(socket);
    let closed = match greet(site, &mut wire).await {
        Ok(state) => {
            let mut connection = Connection::new(&mut wire, limits, state);
            let Err(closed) = connection.serve().await;
            connection.is_visible = false;
            connection.update_presence().await;
            closed
        }
        Err(closed) => closed,
    };
    wire.close(closed).await;
}

async fn greet(site: Arc<Site>, wire: &mut Wire) -> Result<State, Closed> {
    let first = timeout(TO_SAY_HELLO, wire.receive()).await.map_err(|_| Closed(None))??;
    let ClientMessage::Hello(hello) = first else {
        return Err(Closed(Some(close_code::PROTOCOL)));
    };
    let (had_sign_in, at) = (hello.sign_in.is_some(), site.clone());
    let arrival = site.runner.transact(None, move |_, txn| Visitor::arrive(&at, txn, &hello)).await;
    let Arrival { visitor, route, token, refusal } = arrival.and_then(Result::ok).ok_or(FAILED)?;
    if token.is_some() || (had_sign_in && visitor.sign_in.is_none()) {
        wire.send(encode(&ServerMessage::SignIn { token: token.as_deref() })).await?;
    }
    let note = refusal.map(|it| Note::new(wording::refusal(visitor.language(), &it), Tone::Bad));
    Ok(State { site, visitor, route, note, welcomed: None, live_seek: None })
}

impl<'a> Connection<'a> {
    fn new(wire: &'a mut Wire, limits: &'a Limits, state: State) -> Self {
        Self {
            wire,
            limits,
            state,
            place: None,
            stranger: UserId::new(Platform::Web, fastrand::u64(..)),
            shown: None,
            is_public: false,
            next_poll: None,
            game_changes: None,
            other_changes: None,
            is_visible: true,
            present_at: None,
            lag: LagQuota::default(),
            parts: String::new(),
            work: None,
        }
    }

    async fn serve(&mut self) -> Result<Infallible, Closed> {
        self.refresh().await?;
        loop {
            tokio::select! {
                message = self.wire.receive() => self.answer(message?).await?,
                version = next_change(&mut self.game_changes) => self.follow(version).await?,
                version = next_change(&mut self.other_changes) => {
                    self.refresh_shared(version.into()).await?;
                }
                Some(()) = OptionFuture::from(self.next_poll.map(sleep_until)) => self.poll().await?,
                worked = async { self.work.as_mut()?.await }, if self.work.is_some() => {
                    self.take_up(worked);
                    self.refresh().await?;
                }
            }
        }
    }

    /// Work that has failed leaves a note too, or its screen would start it again.
    fn take_up(&mut self, worked: Option<Worked>) {
        let (note, rest) = worked.unwrap_or_else(|| {
            let position = self.state.note.as_ref().and_then(|note| note.position);
            let failed = Note::new(wording::failure(self.state.language(), None), Tone::Bad);
            (Some(Note { position, ..failed }), None)
        });
        (self.state.note, self.work) = (note, None);
        if let Some((user, work)) = rest {
            self.work = Some(Box::pin(work_off(self.state.site.clone(), user, work, false)));
        }
    }

    async fn answer(&mut self, message: ClientMessage) -> Result<(), Closed> {
        let (sender, service) =
            (self.state.user().unwrap_or(self.stranger), self.state.site.runner.service());
        if self.limits.messages.exhausted_until(sender, service.read_clock()).is_some() {
            return Err(Closed(Some(close_code::POLICY)));
        }
        let cost = if let ClientMessage::Part { .. } = message { COST_OF_PART } else { 1.0 };
        self.limits.messages.spend(sender, service.read_clock(), cost);
        if let Some((game, user)) = self.present_at {
            service.presence.confirm(game, user);
        }
        match self.assemble(message)? {
            ClientMessage::Hello(_) | ClientMessage::Part { .. } => {
                Err(Closed(Some(close_code::PROTOCOL)))
            }
            ClientMessage::Ping => self.wire.send(encode(&ServerMessage::Pong)).await,
            ClientMessage::Visible { visible } => {
                self.is_visible = visible;
                self.update_presence().await;
                if visible { self.refresh().await } else { Ok(()) }
            }
            ClientMessage::Open { route } => {
                self.state.route = Route::read(&self.state.site.addresses, &route);
                (self.state.note, self.work) = (None, None);
                self.refresh().await?;
                if let Some(work) = self.work.take() {
                    self.work = Some(Box::pin(async {
                        sleep(BEFORE_SEARCHING).await;
                        work.await
                    }));
                }
                Ok(())
            }
            ClientMessage::Act(act) => {
                let id = act.id;
                let refusal = self.act(act).await?.map(RichText);
                self.wire.send(encode(&ServerMessage::Done { id, refusal })).await
            }
        }
    }

    /// Gives the whole message at its last part, and a ping at the others, whose answers show a page
    /// with a slow upload that the socket lives. Strangers and guests get no room for parts.
    fn assemble(&mut self, message: ClientMessage) -> Result<ClientMessage, Closed> {
        let ClientMessage::Part { text, is_last } = message else { return Ok(message) };
        let has_account = self.state.user().is_some_and(|it| it.platform != Platform::Web);
        if !has_account || self.parts.len() + text.len() > MOST_BYTES_IN_PARTS {
            return Err(Closed(Some(close_code::SIZE)));
        }
        self.parts += &text;
        if !is_last {
            return Ok(ClientMessage::Ping);
        }
        ClientMessage::read(&mem::take(&mut self.parts)).ok_or(Closed(Some(close_code::INVALID)))
    }

    /// Returns why not, if it was refused.
    async fn act(&mut self, act: Act) -> Result<Option<Text>, Closed> {
        let is_move = matches!(act.action, Action::Game(_, _, GameAction::Move));
        // Only a move that is played counts for the quota, or refused ones would fill it.
        let mut quota = self.lag;
        let forgiven = self.forgive_lag(&mut quota, &act).unwrap_or_default();
        let arrived = Arrived { at: Instant::now(), forgiven, act };
        let (state, user, language) =
            (self.state.clone(), self.state.user(), self.state.language());
        let taken = self.state.site.runner.transact(user, move |service, txn| {
            state.clone().take_turn(service, txn, Some(&arrived))
        });
        let refusal = match taken.await {
            Some(Ok(turn)) => {
                (self.work, self.lag) = (None, quota);
                return self.settle(turn).await.map(|()| None);
            }
            Some(Err(Error::Refused(refusal))) => refusal,
            Some(Err(Error::Store(error))) => {
                tracing::error!(%error, "an action on the page failed");
                return Ok(Some(wording::failure(language, Some(&error))));
            }
            None => return Ok(Some(wording::failure(language, None))),
        };
        if let Refusal::AlreadyPlaying(id) | Refusal::AiGameInProgress(id) = refusal {
            self.state.route = Route::Game(id, None);
        }
        self.refresh().await?;
        // A move that is sent again, since its answer was lost, finds the game past it. The screen tells all.
        let is_told = matches!(refusal, Refusal::AiGameInProgress(_))
            || (is_move && matches!(refusal, Refusal::MovedOn(_)));
        Ok((!is_told).then(|| wording::refusal(language, &refusal)))
    }

    /// None unless the act is a move in the live game on the screen.
    fn forgive_lag(&self, quota: &mut LagQuota, act: &Act) -> Option<Duration> {
        let is_moved_in = |game: &GameSummary| {
            act.action == Action::Game(game.id, game.revision, GameAction::Move)
        };
        let (game, since) = self.shown.as_ref().filter(|(game, _)| is_moved_in(game))?;
        let thought = Duration::try_from_secs_f64(act.thought? / 1000.0).ok()?;
        Some(quota.forgive(game.terms.time_control.clock()?, since.elapsed(), thought))
    }

    /// The game on the screen has reached this version.
    async fn follow(&mut self, version: u32) -> Result<(), Closed> {
        if self.shown.as_ref().is_some_and(|(game, _)| game.version >= version) {
            return Ok(());
        }
        self.refresh_shared(version.into()).await
    }

    async fn poll(&mut self) -> Result<(), Closed> {
        self.next_poll = Some(time::Instant::now() + Duration::from_secs(POLL_SECONDS));
        let period = self.state.site.runner.now().0 / 1000 / POLL_SECONDS;
        if self.is_visible { self.refresh_shared(period).await } else { Ok(()) }
    }

    /// Those who are not signed in share one screen for each `version` of what they watch.
    async fn refresh_shared(&mut self, version: u64) -> Result<(), Closed> {
        if !self.is_public || self.state.user().is_some() {
            return self.refresh().await;
        }
        sleep(Duration::from_millis(fastrand::u64(WATCHERS_SPREAD_MILLIS))).await;
        let key =
            (self.state.route.write(&self.state.site.addresses), self.state.language(), version);
        let (shared, state) = (self.limits.shared.get_with(key, Arc::default), self.state.clone());
        let made = shared
            .get_or_init(async || look(state).await.ok().map(|turn| (turn.screen, turn.game)));
        let (screen, game) = made.await.clone().ok_or(FAILED)?;
        self.shown = game.map(|game| (game, Instant::now()));
        self.wire.send(screen).await
    }

    async fn refresh(&mut self) -> Result<(), Closed> {
        self.subscribe_to_game();
        let turn = look(self.state.clone()).await?;
        self.settle(turn).await
    }

    /// Sends a turn's screen. If that depends on something that was not followed while it was made, a
    /// change may have been missed, so it is made again first.
    async fn settle(&mut self, mut turn: Turn) -> Result<(), Closed> {
        loop {
            self.state = turn.state.clone();
            if let Some((user, work)) = turn.work.take() {
                self.work = Some(Box::pin(work_off(self.state.site.clone(), user, work, true)));
            }
            if self.place.as_ref().is_none_or(|(user, _)| *user != self.state.user()) {
                let place =
                    self.limits.admit(self.state.user()).ok_or(Closed(Some(close_code::AGAIN)))?;
                self.place = Some((self.state.user(), place));
            }
            for message in mem::take(&mut turn.preface) {
                self.wire.send(message).await?;
            }
            let is_new_topic = resubscribe(&self.state.site, &mut self.other_changes, turn.topic);
            if !(self.subscribe_to_game() | is_new_topic) {
                return self.show(turn).await;
            }
            turn = look(self.state.clone()).await?;
        }
    }

    async fn show(
        &mut self,
        Turn { screen, game, is_public, is_polled, .. }: Turn,
    ) -> Result<(), Closed> {
        let before = self.shown.take().filter(|(old, _)| {
            game.as_ref().is_some_and(|it| (it.id, it.revision) == (old.id, old.revision))
        });
        self.shown = game.map(|game| (game, before.map_or_else(Instant::now, |(_, since)| since)));
        self.is_public = is_public;
        self.next_poll =
            is_polled.then(|| time::Instant::now() + Duration::from_secs(POLL_SECONDS));
        self.update_presence().await;
        self.wire.send(screen).await?;

        // The mover can now see the board, so their clock starts.
        let own_turn = self.shown.as_ref().map(|(game, _)| game).filter(|it| it.is_own_turn());
        let waiting =
            own_turn.filter(|it| it.awaits_showing || (it.is_live() && it.deadline.is_none()));
        if let Some(game) = waiting.filter(|_| self.is_visible) {
            let (venue, revision) = (game.venue_id(game.turn()), game.revision);
            let started = self.state.site.runner.transact(self.state.user(), move |_, txn| {
                Ok(transport::note_delivered(txn, venue, revision)?)
            });
            started.await.and_then(Result::ok).ok_or(FAILED)?;
        }
        Ok(())
    }

    /// Says whether the subscription is new.
    fn subscribe_to_game(&mut self) -> bool {
        resubscribe(
            &self.state.site,
            &mut self.game_changes,
            self.state.route.game().map(Topic::Game),
        )
    }

    /// Tells the service which game this player has before their eyes. The chat catches up on one that they have left.
    async fn update_presence(&mut self) {
        let own =
            self.shown.as_ref().filter(|(game, _)| self.is_visible && game.own_side.is_some());
        let now = own.map(|(game, _)| game.id).zip(self.state.user());
        let (before, runner) = (mem::replace(&mut self.present_at, now), &self.state.site.runner);
        if before == now {
            return;
        }
        now.inspect(|&(game, user)| runner.service().presence.enter(game, user));
        if let Some((game, user)) = before
            && let Some(missed) = runner.service().presence.leave(game, user)
            && let Some(Err(error)) = runner
                .transact(None, move |_, txn| Ok(presence::catch_up(txn, game, user, missed)?))
                .await
        {
            tracing::error!(%error, "the chat could not catch up on a game");
        }
    }
}

/// The screen as it stands.
async fn look(state: State) -> Result<Turn, Closed> {
    let (site, user) = (state.site.clone(), state.user());
    let turn = site
        .runner
        .transact(user, move |service, txn| state.clone().take_turn(service, txn, None))
        .await;
    turn.ok_or(FAILED)?
        .inspect_err(|error| tracing::error!(%error, "a screen could not be made"))
        .map_err(|_| FAILED)
}

/// Runs until there is something to show. None if the work has failed.
async fn work_off(
    site: Arc<Site>,
    user: UserId,
    mut work: Work,
    mut is_first: bool,
) -> Option<Worked> {
    loop {
        let step = move |engine: &mut _, time| (work(engine, time), work);
        let (step, rest) = site.runner.search(user, mem::take(&mut is_first), step).await?;
        match step {
            Step::More(None) => work = rest,
            Step::More(progress) => return Some((progress, Some((user, rest)))),
            Step::Done(note) => return Some((Some(note), None)),
            Step::Save(save) => {
                let saved = site.runner.transact(Some(user), move |_, txn| Ok(save(txn)?)).await?;
                saved
                    .inspect_err(|error| tracing::error!(%error, "findings were not stored"))
                    .ok()?;
                return Some((None, None));
            }
        }
    }
}

/// Follows `topic` in place of whatever was followed, and says whether that is a new one.
fn resubscribe(site: &Site, subscription: &mut Option<Subscription>, topic: Option<Topic>) -> bool {
    let differs = subscription.as_ref().map(|it| it.topic) != topic;
    if differs {
        *subscription = topic.map(|topic| site.hub.subscribe(topic));
    }
    differs && topic.is_some()
}

async fn next_change(subscription: &mut Option<Subscription>) -> u32 {
    match subscription {
        Some(subscription) => subscription.changed().await,
        None => pending().await,
    }
}
