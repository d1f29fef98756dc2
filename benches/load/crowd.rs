//! The players, and how long they have waited.

use std::{
    fmt, thread,
    time::{Duration, Instant},
};

use dama::synthetic::{self, Script};

use crate::stand_in::{Handle, Id, Message, Pending, Player};

/// A prime, so that steps of this length reach every game before any is reached again.
const STRIDE: u64 = 7_368_787;
const TO_RESPOND: Duration = Duration::from_secs(3);
const NEVER: Duration = Duration::MAX;

pub struct Crowd {
    discord: Handle,
    script: Script,
    /// For each game, the moves since it was seeded.
    played: Vec<usize>,
    turns: u64,
}

impl Crowd {
    pub fn new(discord: &Handle, games: u64) -> Self {
        Self {
            discord: discord.clone(),
            script: Script::default(),
            played: vec![0; games as usize],
            turns: 0,
        }
    }

    pub fn next_move(&mut self) -> Pending {
        self.next_move_and_game().1
    }

    /// Moves in a game far from the last, so that no cache helps.
    pub fn next_move_and_game(&mut self) -> (u64, Pending) {
        let index = (self.turns * STRIDE) as usize % self.played.len();
        let (game, earlier) = (index as u64 + 1, self.played[index]);
        self.turns += 1;
        self.played[index] += 1;
        (game, self.move_in(game, earlier))
    }

    /// The bot has not played the last move in this game.
    pub fn take_back(&mut self, game: u64) {
        self.played[game as usize - 1] -= 1;
    }

    /// Moves in a game that has had this many moves since it was seeded.
    pub fn move_in(&mut self, game: u64, earlier: usize) -> Pending {
        let turn = self.script.turn(game, earlier);
        let mut player = self.discord.person(&turn.name).at(synthetic::channel_of(game));
        {
            let mut world = self.discord.world();
            let user = world.users.remove(&player.id).unwrap();
            world.users.insert(turn.user, user);
        }
        player.id = turn.user;
        player.send_command(&format!("/move move:{}", turn.route))
    }
}

/// Someone whom the bot has never seen.
pub fn stranger(discord: &Handle) -> Player {
    discord.person("Stranger").at(synthetic::channel_of(fastrand::u64(..)))
}

/// What was sent, and how long after it was due.
#[derive(Default)]
pub struct Sent(pub Vec<(Id, Duration)>);

/// Sends on a timetable, whether or not the bot keeps up.
pub fn steadily(
    per_second: u32,
    mut goes_on: impl FnMut(Duration) -> bool,
    mut ask: impl FnMut() -> Pending,
) -> Sent {
    let (began, mut sent) = (Instant::now(), Sent::default());
    loop {
        let due = Duration::from_secs(sent.0.len() as u64) / per_second;
        if !goes_on(due) {
            return sent;
        }
        thread::sleep(due.saturating_sub(began.elapsed()));
        let id = ask().id;
        sent.0.push((id, began.elapsed().saturating_sub(due)));
    }
}

/// Keeps a number of requests under way.
pub fn flat_out(
    discord: &Handle,
    at_once: usize,
    time: Duration,
    mut ask: impl FnMut() -> Pending,
) -> Sent {
    let (began, mut sent, mut open) = (Instant::now(), Sent::default(), Vec::new());
    while began.elapsed() < time {
        while open.len() < at_once {
            let id = ask().id;
            open.push(id);
            sent.0.push((id, Duration::ZERO));
        }
        thread::sleep(Duration::from_millis(2));
        let world = discord.world();
        open.retain(|id| {
            let asked = &world.interactions[id];
            asked.answered_after.is_none() && asked.sent.elapsed() < TO_RESPOND
        });
    }
    sent
}

impl Sent {
    /// Waits for the answers, and checks that each is what was asked for, or a refusal for lack of
    /// time. One that Discord would no longer take counts as never given.
    pub fn waits(&self, discord: &Handle, is_right: impl Fn(&Message) -> bool) -> Waits {
        let deadline = Instant::now() + TO_RESPOND;
        let wait = |&(id, lateness): &(Id, Duration)| {
            let left = deadline.saturating_duration_since(Instant::now());
            let took =
                discord.wait_at_most(left, |world| world.interactions[&id].answered_after)?;
            let world = discord.world();
            // A refusal is private, and so may have been cleared away with another batch's answers.
            if let Some(answer) = world.messages.get(&world.interactions[&id].message?) {
                assert!(is_right(answer) || answer.says("too busy"), "{answer:?}");
            }
            Some(took + lateness)
        };
        let mut waits: Vec<_> = self.0.iter().map(|sent| wait(sent).unwrap_or(NEVER)).collect();
        waits.sort();
        discord.world().messages.retain(|_, message| !message.is_private());
        Waits(waits)
    }
}

/// The shortest first.
pub struct Waits(pub Vec<Duration>);

impl fmt::Display for Waits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.0.len();
        let [p50, p99, most] = [50, 99, 100].map(|percent| {
            let wait = self.0[(count * percent).div_ceil(100) - 1];
            if wait == NEVER { "too late".into() } else { format!("{wait:.1?}") }
        });
        write!(f, "{count} in all: p50 {p50}, p99 {p99}, slowest {most}")
    }
}
