//! Long runs with live games on all three front ends: an overload, and an hour of faults.

use std::{
    collections::{BTreeMap, VecDeque},
    fs::{self, File},
    path::Path,
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    thread,
    time::{Duration, Instant},
};

use dama::{
    model::Platform,
    synthetic::{self, LiveGame, Sandbox},
};
use fastrand::Rng;

use crate::{
    builds::Build,
    crowd::{Waits, steadily, stranger},
    page, parts,
    process::{disk, memory, peak_memory},
    regulars::{self, CLOCK, Regular},
    rig::{CONFIG, Rig},
    stand_in::{
        Call, Fault, Id, PAGE_CONFIG, SERVER, World,
        telegram::{self, Telegram},
    },
};

/// Of live games, on each front end.
const TABLES: usize = 4;
/// What the bot has logged and the regulars have seen, until the next run.
const JOURNALS: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/strain");
const SECOND: Duration = Duration::from_secs(1);
/// The regulars have begun their games by then.
const SETTLING: Duration = Duration::from_secs(10);
/// The target for the p99 of a move at 500 a second.
const NORMAL: Duration = Duration::from_millis(25);
/// About what Discord lets through.
const MOVES_OF_A_BUSY_DAY: u32 = 20;
const LINES_OF_A_REPORT: u32 = 10;

/// Sends three times as many moves as the bot can answer, and then times its recovery.
pub fn overload(games: u64, minutes: u32) {
    beside_live_games(games, |rig, _, _| {
        println!("the top rate");
        let per_second = 3 * parts::top_rate(rig);
        println!("overload: {per_second} moves a second");
        Flood::default().run(rig, per_second, minutes, |_| ());

        let ended = Instant::now();
        let mut last_slow = Duration::ZERO;
        while ended.elapsed() < 20 * SECOND {
            let asked = stranger(&rig.discord).send_command("/games").id;
            let answered = |world: &World| world.interactions[&asked].answered_after;
            if rig.discord.wait_at_most(NORMAL, answered).is_none() {
                last_slow = ended.elapsed();
            }
            thread::sleep(SECOND / 20);
        }
        println!("  every reply took under {NORMAL:?} from {last_slow:.1?} after its end");
    });
}

/// Ordinary play of every kind, with a fault from a stand-in every second.
pub fn soak(games: u64, minutes: u32) {
    beside_live_games(games, |rig, telegram, is_over| {
        let discord = (*rig.discord).clone();
        let loners = [(); TABLES].map(|()| {
            [
                Regular::Discord(discord.clone(), discord.person("Reader").in_private()),
                Regular::Telegram(telegram.clone(), telegram.user("Reader")),
            ]
        });
        println!("soak: {MOVES_OF_A_BUSY_DAY} moves a second, and a fault");
        thread::scope(|scope| {
            for (seed, loner) in (0..).zip(loners.as_flattened()) {
                scope.spawn(move || loner.browse(&mut Rng::with_seed(seed), is_over));
            }
            let mut chance = Rng::with_seed(1);
            let each_second = |rig: &Rig| inject_fault(rig, telegram, &mut chance);
            Flood::default().run(rig, MOVES_OF_A_BUSY_DAY, minutes, each_second);
            is_over.store(true, SeqCst);
        });
    });
}

fn inject_fault(rig: &Rig, telegram: &telegram::Handle, chance: &mut Rng) {
    let calls = [Call::Respond, Call::Post, Call::Edit, Call::EditResponse, Call::Delete];
    let faults = [
        Fault::Status(502),
        Fault::RateLimit { wait: SECOND, global: false },
        Fault::LostAnswer,
        Fault::Slow(2 * SECOND),
    ];
    let methods = ["getUpdates", "sendPhoto", "editMessageMedia", "answerCallbackQuery"];
    let telegram_faults = [
        telegram::Fault::Status(502),
        telegram::Fault::Limited(1),
        telegram::Fault::LostAnswer,
        telegram::Fault::Slow(2),
    ];
    match chance.u8(..200) {
        0 => rig.discord.world().gateway.close(4_000),
        1 => rig.discord.world().inject(Call::Post, [Fault::Hang]),
        2..100 => rig.discord.world().inject(chance.choice(calls).unwrap(), chance.choice(faults)),
        _ => {
            telegram
                .world()
                .inject(chance.choice(methods).unwrap(), chance.choice(telegram_faults));
        }
    }
}

/// Runs `strain` while the regulars play, and then tells how their games have ended.
fn beside_live_games(games: u64, strain: impl FnOnce(&mut Rig, &telegram::Handle, &AtomicBool)) {
    let (telegram, is_over) = (Telegram::start(), &AtomicBool::new(false));
    telegram.world().has_flood_limits = false;
    let config = format!("{CONFIG}\ntelegram.flood_limits = false\n{PAGE_CONFIG}");
    let mut rig = Rig::prepare(&Build::today(), games, Some(&telegram), &config);
    let on_page = page::begin_games(&rig.dama.data_folder(), TABLES, CLOCK);
    rig.dama.resume();

    let in_chats = (1..=TABLES as i64).flat_map(|table| {
        let channel = rig.discord.world().add_channel(SERVER, "live");
        telegram.world().add_group(-table);
        let on_discord =
            |name| Regular::Discord(rig.discord.clone(), rig.discord.person(name).at(channel));
        let on_telegram =
            |name| Regular::Telegram(telegram.clone(), telegram.user(name).in_group(-table));
        [on_discord("Host"), on_discord("Guest"), on_telegram("Host"), on_telegram("Guest")]
    });
    let (in_chats, address) = (in_chats.collect::<Vec<_>>(), rig.dama.page_address());
    let journals = Path::new(JOURNALS);
    fs::create_dir_all(journals).unwrap();
    thread::scope(|scope| {
        for (seed, regular) in (0..).zip(&in_chats) {
            let journal = File::create(journals.join(format!("regular-{seed}"))).unwrap();
            let mut chance = Rng::with_seed(seed);
            scope.spawn(move || regular.play(seed % 2 == 0, &mut chance, is_over, journal));
        }
        let seats =
            on_page.iter().flat_map(|it| it.sign_ins.iter().map(|sign_in| (&it.route, sign_in)));
        for (seed, (route, sign_in)) in (0..).zip(seats) {
            scope.spawn(move || {
                let mut chance = Rng::with_seed(seed);
                let play =
                    regulars::play_on_page(address, route.clone(), sign_in, &mut chance, is_over);
                page::runtime().block_on(play);
            });
        }
        thread::sleep(SETTLING);
        strain(&mut rig, &telegram, is_over);
        is_over.store(true, SeqCst);
    });
    println!("  {} MB of memory at most", peak_memory(rig.dama.process_id()));
    rig.dama.stop();
    fs::write(journals.join("bot"), rig.dama.log()).unwrap();
    report(&Sandbox::open(&rig.dama.data_folder()).unwrap().live_games_after(games).unwrap());
}

fn report(live: &[LiveGame]) {
    let front_end = |game: &LiveGame| match game.channel.platform {
        Platform::Telegram => "Telegram",
        _ if (0..TABLES as u64).any(|it| synthetic::channel_of(it) == game.channel.number) => {
            "the page"
        }
        _ => "Discord",
    };
    for name in ["Discord", "Telegram", "the page"] {
        let games: Vec<_> = live.iter().filter(|game| front_end(game) == name).collect();
        let plies: usize = games.iter().map(|game| game.plies).sum();
        let lost = games.iter().filter(|game| game.ran_out_of_time.is_some()).count();
        println!(
            "  {name}: {} live games of {plies} plies, {lost} ended by the clock",
            games.len()
        );
        for LiveGame { id, plies, ran_out_of_time, .. } in games {
            if let Some(time) = ran_out_of_time {
                println!("    game {} at {}, after {plies} plies; see {JOURNALS}", id.0, time.0);
            }
        }
    }
}

/// Moves in the seeded games, of which the bot may play only some.
#[derive(Default)]
struct Flood {
    /// The games and the interactions whose time to be answered is not over, the oldest first.
    open: VecDeque<(u64, Id, Instant)>,
    answers: BTreeMap<&'static str, u32>,
    waits: Vec<Duration>,
}

impl Flood {
    fn run(
        mut self,
        rig: &mut Rig,
        per_second: u32,
        minutes: u32,
        mut each_second: impl FnMut(&Rig),
    ) {
        let seconds = 60 * minutes;
        let began = Instant::now();
        for second in 1..=seconds {
            each_second(rig);
            steadily(
                per_second,
                |due| due < SECOND && began.elapsed() < SECOND * second,
                || {
                    let (game, asked) = rig.crowd.next_move_and_game();
                    self.open.push_back((game, asked.id, Instant::now()));
                    self.settle(rig);
                    asked
                },
            );
            thread::sleep((SECOND * second).saturating_sub(began.elapsed()));
            if second % (seconds / LINES_OF_A_REPORT) == 0 {
                self.report(rig, second);
            }
        }
    }

    /// Counts the answers that are final, and clears them away.
    fn settle(&mut self, rig: &mut Rig) {
        while let Some((game, id, _)) = self.open.pop_front_if(|it| it.2.elapsed() > 3 * SECOND) {
            let mut world = rig.discord.world();
            let (wait, message) =
                (world.interactions[&id].answered_after, world.interactions[&id].message);
            let kind = match message.and_then(|id| world.messages.remove(&id)) {
                Some(answer) if answer.says("You played") => "played",
                Some(answer) if answer.says("too busy") => "too busy",
                Some(_) => "refused",
                None => "unanswered",
            };
            if kind != "played" {
                rig.crowd.take_back(game);
                world.interactions.remove(&id);
            }
            *self.answers.entry(kind).or_default() += 1;
            self.waits.extend(wait);
        }
    }

    fn report(&mut self, rig: &Rig, second: u32) {
        let (answers, mut waits) =
            (std::mem::take(&mut self.answers), std::mem::take(&mut self.waits));
        waits.sort();
        let memory = memory(rig.dama.process_id());
        let disk = disk(&rig.dama.data_folder());
        println!(
            "  {second:4} s: {memory} MB of memory, {disk} MB of disk; {answers:?}; {}",
            Waits(waits)
        );
    }
}
