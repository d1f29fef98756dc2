//! A whole channel votes within one window, beside a few who do. The targets are 100 ms at p99, and
//! three calls to the channel.

use std::time::Duration;

use crate::{
    crowd::steadily,
    process::cpu_time,
    stand_in::{Call, Dama, StandIn, World},
};

const CONFIG: &str = "log.level = 'info'\nlimits.requests_per_second = 5\nbackup.every_hours = 0";
/// The votes are spread over this much of the window of 10 s.
const SPREAD: Duration = Duration::from_secs(8);
const BASELINE: u32 = 200;
const VOTERS: u32 = 1_000;

pub fn run() {
    for voters in [BASELINE, VOTERS] {
        let discord = StandIn::start();
        discord.world().excuses_a_busy_machine = false;
        let dama = Dama::start_with(&discord, CONFIG);
        let host = discord.person("Host");
        let board = host.command("/vote level:1 window:10s");
        let people: Vec<_> = (0..voters).map(|it| discord.person(&format!("Voter{it}"))).collect();
        let (calls, time) = (channel_calls(&discord.world()), cpu_time(dama.process_id()));

        // Every second one taps, and the others type. The bot has seen none of them before.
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
        let cost = cpu_time(dama.process_id()).saturating_sub(time) / voters;

        let next = host.reads("Dama played");
        assert!(next.says(&format!("({})", voters / 2)), "votes are missing: {next:?}");
        discord.wait_until("the old board to go", |world| !world.messages.contains_key(&board.id));
        let calls = channel_calls(&discord.world()) - calls;
        println!("{voters} voters in one window");
        println!("  {waits}; {cost:.1?} of CPU time for each");
        println!("  {calls} calls to the channel, until the next board has replaced this one");
    }
}

/// All but the private answers, be they made to the channel or through an interaction's token.
fn channel_calls(world: &World) -> usize {
    world.traffic.records.iter().filter(|record| record.call != Call::Respond).count()
}
