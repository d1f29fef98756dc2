//! The measurements. They follow each other in one run of the bot, so memory and backlog add up.

use std::{
    fs::{self, File},
    io::Write,
    process::{self as this, Command, Stdio},
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    thread,
    time::{Duration, Instant, SystemTime},
};

use crate::{
    crowd::{Sent, Waits, flat_out, steadily, stranger},
    process::{cpu_time, megabytes},
    rig::Rig,
    stand_in::{Call, Message},
};

const MOVES_PER_SECOND: u32 = 500;
const WAITING_GAMES: u64 = 200;
/// A man is missing on each side, or the AI's first move would cost no search.
const GAME_OUT_OF_BOOK: &str = "/play level:6 colour:black position:W:\
    Wb2,c2,d2,e2,f2,g2,h2,a3,b3,c3,d3,e3,f3,g3,h3:Ba6,b6,c6,d6,e6,f6,g6,h6,a7,b7,c7,d7,e7,f7,g7";
const AT_ONCE: usize = 64;
const SECOND: Duration = Duration::from_secs(1);

fn seconds(count: u32) -> impl Fn(Duration) -> bool {
    move |elapsed| elapsed < SECOND * count
}

fn confirms_move(answer: &Message) -> bool {
    answer.says("You played") && answer.has_board()
}

fn move_steadily(rig: &mut Rig, per_second: u32, goes_on: impl FnMut(Duration) -> bool) -> Sent {
    steadily(per_second, goes_on, || rig.crowd.next_move())
}

/// Prints how the requests that `send` makes have fared and what they have cost, and returns their rate.
fn measure(
    rig: &mut Rig,
    is_right: fn(&Message) -> bool,
    send: impl FnOnce(&mut Rig) -> Sent,
) -> u32 {
    let processes = [rig.dama.process_id(), this::id()];
    let turned_away = rig.gauge("dama_turned_away_total");
    let (earlier, began, before) = (turned_away(), Instant::now(), processes.map(cpu_time));
    let waits = send(rig).waits(&rig.discord, is_right);
    let count = waits.0.len() as u32;
    let [bot, stand_in] = [0, 1].map(|which| {
        (cpu_time(processes[which]).saturating_sub(before[which]) / count).as_micros()
    });
    let per_second = (f64::from(count) / began.elapsed().as_secs_f64()) as u32;
    println!("  {per_second} a second, {waits}");
    println!("  {} turned away", turned_away() - earlier);
    println!("  CPU time for each: {bot} µs in the bot, {stand_in} µs in the stand-in");
    per_second
}

/// What no move can be quicker than: an answer without a write or a picture, and the disk's flush.
pub fn baseline(rig: &mut Rig) {
    let ask = |rig: &Rig| stranger(&rig.discord).send_command("/games");
    measure(rig, Message::is_private, |rig| steadily(MOVES_PER_SECOND, seconds(3), || ask(rig)));
    measure(rig, Message::is_private, |rig| {
        flat_out(&rig.discord, AT_ONCE, SECOND * 3, || ask(rig))
    });

    let mut file = File::create(rig.dama.path("flushed")).unwrap();
    let append = |_| {
        let began = Instant::now();
        file.write_all(&[1; 1000]).and_then(|()| file.sync_data()).unwrap();
        began.elapsed()
    };
    let mut flushes: Vec<_> = (0..500).map(append).collect();
    flushes.sort();
    println!("  the disk, to 1 kB and a flush: {}", Waits(flushes));
}

pub fn moves(rig: &mut Rig) {
    let owed = rig.gauge("dama_outbox_games");
    let print_drain = |rig: &mut Rig, when: &str, pass: &dyn Fn(&mut Rig)| {
        let calls = |rig: &Rig| {
            let world = rig.discord.world();
            let posts = world.traffic.served.get(&Call::Post).copied().unwrap_or(0);
            [posts, world.traffic.of(Call::Delete).count()]
        };
        let (began, before) = (Instant::now(), calls(rig));
        pass(rig);
        let (time, after) = (began.elapsed().as_secs_f64(), calls(rig));
        let [notices, removals] = [0, 1].map(|kind| (after[kind] - before[kind]) as f64 / time);
        println!(
            "  {when}: {notices:.1} notices and {removals:.1} removals a second; {} games are owed a notice",
            owed()
        );
    };
    print_drain(rig, "meanwhile", &|rig| {
        measure(rig, confirms_move, |rig| move_steadily(rig, MOVES_PER_SECOND, seconds(20)));
    });
    print_drain(rig, "afterwards", &|_| thread::sleep(SECOND * 5));
    rig.print_memory();
}

/// Moves at two rates, while new games at level 6 keep the engine's queue full.
pub fn ai(rig: &mut Rig) {
    move_beside_searches(rig, MOVES_PER_SECOND / 5);
    move_beside_searches(rig, MOVES_PER_SECOND);
}

fn move_beside_searches(rig: &mut Rig, per_second: u32) {
    let waiting = rig.gauge("dama_waiting_searches");
    let (discord, is_over) = ((*rig.discord).clone(), AtomicBool::new(false));
    let keep_queue_full = || {
        let (mut sent, mut lengths) = (Sent::default(), Vec::new());
        while !is_over.load(SeqCst) {
            let length = waiting();
            lengths.push(length);
            // Some more, for those that are done before the next look.
            for _ in length..WAITING_GAMES * 2 {
                let asked = stranger(&discord).send_command(GAME_OUT_OF_BOOK);
                sent.0.push((asked.id, Duration::ZERO));
            }
            sent.0.last().inspect(|(id, _)| {
                discord.wait_for("a new game", |world| world.interactions[id].answered_after);
            });
            thread::sleep(SECOND / 10);
        }
        lengths.sort_unstable();
        (sent, lengths[lengths.len() / 2])
    };
    let (new_games, median) = thread::scope(|scope| {
        let filler = scope.spawn(keep_queue_full);
        measure(rig, confirms_move, |rig| move_steadily(rig, per_second, seconds(8)));
        is_over.store(true, SeqCst);
        filler.join().unwrap()
    });
    println!("  /play: {}", new_games.waits(&discord, Message::has_board));
    println!("  the median length of the engine's queue was {median}");
    rig.print_memory();
    while waiting() > 0 {
        thread::sleep(SECOND / 4);
    }
}

pub fn peak(rig: &mut Rig) {
    top_rate(rig);
    rig.print_memory();
}

pub fn top_rate(rig: &mut Rig) -> u32 {
    measure(rig, confirms_move, |rig| {
        flat_out(&rig.discord, AT_ONCE, SECOND * 6, || rig.crowd.next_move())
    })
}

/// A start after `kill -9`, with sled's log to read and the outbox's backlog to take up.
pub fn crash(rig: &mut Rig) {
    println!("  {} games are owed a notice", rig.gauge("dama_outbox_games")());
    rig.dama.kill();
    rig.resume();
}

/// The same moves, during a backup and then during a compaction.
pub fn upkeep(rig: &mut Rig) {
    let (data, file) = (rig.dama.data_folder(), rig.dama.path("backup"));
    let mut backup = Command::new(&rig.dama.program);
    backup.args(["backup", "--data"]).args([&data, &file]);
    let mut backup = backup.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let began = Instant::now();
    measure(rig, confirms_move, |rig| {
        move_steadily(rig, MOVES_PER_SECOND, |_| backup.try_wait().unwrap().is_none())
    });
    assert!(backup.wait().unwrap().success());
    let size = megabytes(fs::metadata(file).unwrap().len());
    println!("  a backup of {size} MB took {:.1?}", began.elapsed());
    rig.print_memory();

    let generations = fs::read_dir(data.join("store")).unwrap();
    let mut seals = generations.map(|folder| folder.unwrap().path().join("sealed"));
    let seal = seals.find(|seal| seal.exists()).unwrap();
    // Old files are compacted whatever their size.
    File::open(&seal).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    measure(rig, confirms_move, |rig| move_steadily(rig, MOVES_PER_SECOND, |_| seal.exists()));
    thread::sleep(SECOND);
    println!("  compacted:{}", rig.dama.logs("compacted").rsplit_once("the store").unwrap().1);
    rig.print_memory();
}
