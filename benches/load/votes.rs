//! A whole channel votes within one window, beside a smaller one. The targets are 100 ms at p99, and
//! three calls to the channel.

use std::{
    thread,
    time::{Duration, Instant},
};

use crate::{
    crowd::{Waits, steadily},
    process::cpu_time,
    stand_in::{
        Call, Dama, StandIn,
        telegram::{GROUP, Telegram},
    },
};

const CONFIG: &str = "log.level = 'info'\nlimits.requests_per_second = 5\nbackup.every_hours = 0";
const START: &str = "/vote level:1 window:10s";
/// The votes are spread over this much of the window.
const SPREAD: Duration = Duration::from_secs(8);
const BASELINE: u32 = 200;
const VOTERS: u32 = 1_000;

/// The waits, the processor time of all votes, and the calls that were no private answers.
type Figures = (Waits, Duration, usize);
type Platform = (&'static str, fn(u32) -> Figures);

pub fn run() {
    for (name, measure) in [("Discord", on_discord), ("Telegram", on_telegram)] as [Platform; 2] {
        for voters in [BASELINE, VOTERS] {
            let (waits, time, calls) = measure(voters);
            println!("{voters} voters in one window on {name}");
            println!("  {waits}; {:.1?} of CPU time for each", time / voters);
            println!("  {calls} calls to the channel, until the next board has replaced this one");
        }
    }
}

/// Every second voter taps, and the others type. The bot has seen none of them before.
fn on_discord(voters: u32) -> Figures {
    let discord = StandIn::start();
    discord.world().excuses_a_busy_machine = false;
    let dama = Dama::start_with(&discord, CONFIG);
    let host = discord.person("Host");
    let board = host.command(START);
    let people: Vec<_> = (0..voters).map(|it| discord.person(&format!("Voter{it}"))).collect();
    let calls =
        || discord.world().traffic.records.iter().filter(|it| it.call != Call::Respond).count();
    let (earlier_calls, earlier_time) = (calls(), cpu_time(dama.process_id()));

    let mut turns = people.iter().zip("abcdefgh".chars().cycle()).enumerate();
    let sent = steadily(
        voters / SPREAD.as_secs() as u32,
        |due| due < SPREAD,
        || match turns.next().unwrap() {
            (number, (voter, _)) if number % 2 == 0 => voter.send_press(&board, "e3-e4"),
            (_, (voter, file)) => voter.send_command(&format!("/move move:{file}3-{file}4")),
        },
    );
    let waits = sent.waits(&discord, |receipt| receipt.says("Your vote"));
    let time = cpu_time(dama.process_id()).saturating_sub(earlier_time);

    host.reads("Dama played").must_say(&format!("({})", voters / 2));
    discord.wait_until("the old board to go", |world| {
        world.shown_to(host.id, host.channel).all(|it| it.id != board.id)
    });
    (waits, time, calls() - earlier_calls)
}

/// All tap, and are answered by a toast.
fn on_telegram(voters: u32) -> Figures {
    let telegram = Telegram::start();
    let dama = Dama::start_telegram(&telegram, CONFIG);
    let host = telegram.user("Host").in_group(GROUP);
    let board = host.say(START);
    let people: Vec<_> =
        (0..voters).map(|it| telegram.user(&format!("Voter{it}")).in_group(GROUP)).collect();
    let calls = || -> usize {
        let is_to_chat =
            |method: &str| ["send", "edit", "delete"].iter().any(|it| method.starts_with(it));
        telegram.world().calls.iter().filter(|it| is_to_chat(it.0)).map(|(_, count)| count).sum()
    };
    let (earlier_calls, earlier_time) = (calls(), cpu_time(dama.process_id()));

    let (began, key) = (Instant::now(), board.key("e3-e4").unwrap());
    let mut turns = (0..).zip(&people).map(|(it, voter)| (SPREAD * it / voters, voter)).peekable();
    let (mut open, mut waits) = (Vec::new(), Vec::new());
    while waits.len() < people.len() {
        while let Some((due, voter)) = turns.next_if(|&(due, _)| due <= began.elapsed()) {
            open.push((voter.send_press(&board, key), due));
        }
        thread::sleep(Duration::from_millis(1));
        let world = telegram.world();
        open.retain(|&(query, due)| {
            let waited = began.elapsed().saturating_sub(due);
            assert!(waited < Duration::from_secs(30), "a vote has no answer");
            waits.extend(world.queries[query].answer.as_ref().map(|_| waited));
            world.queries[query].answer.is_none()
        });
    }
    waits.sort();
    let time = cpu_time(dama.process_id()).saturating_sub(earlier_time);

    host.reads("Dama played").must_say(&format!("({voters})"));
    telegram.wait_until("the old board to go", |world| world.messages[board.number].deleted);
    (Waits(waits), time, calls() - earlier_calls)
}
