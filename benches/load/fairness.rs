//! How long turn notices take when others crowd a channel, or Discord is slow. Each case has a bot
//! of its own, and Discord's limit of five messages in five seconds for a channel.

use std::{
    thread,
    time::{Duration, Instant},
};

use dama::synthetic;

use crate::{
    builds::Build,
    crowd::{Crowd, Waits, steadily, stranger},
    rig::Rig,
    stand_in::{BOT, Call, Handle},
};

const GAMES: u64 = 100_000;
const SECOND: Duration = Duration::from_secs(1);

pub fn run() {
    for (name, case) in [
        ("nobody in the way", baseline as fn(&mut Rig)),
        ("three bystanders each mention the bot with a move once a second", bystanders),
        ("60 games in one limited channel", |rig| crowded_channel(rig, false)),
        ("60 games in one hanging channel", |rig| crowded_channel(rig, true)),
        ("150 ms for every call, with old boards to remove", slow_discord),
    ] {
        let mut rig = Rig::start(&Build::today(), GAMES);
        rig.discord.world().rate_limits.per_channel = true;
        println!("{name}");
        case(&mut rig);
        println!("  {} calls got a 429", rig.discord.world().traffic.with_status(429));
    }
}

/// The games of one channel. The first is left out, as starting the rig may have moved in it.
fn games_beside(game: u64) -> impl Iterator<Item = u64> {
    (game..GAMES).step_by(synthetic::CHANNELS as usize).skip(1)
}

/// Moves in these games, one at a time, and times each until the opponent is told.
fn time_notices(
    discord: &Handle,
    crowd: &mut Crowd,
    games: impl Iterator<Item = u64>,
    pause: Duration,
) -> Waits {
    let time = |game| {
        thread::sleep(pause);
        let (began, asked) = (Instant::now(), crowd.move_in(game, 0).id);
        discord.wait_until("a turn notice", |world| {
            let mut later = world.messages.range(asked..).map(|(_, message)| message);
            later.any(|it| it.channel == synthetic::channel_of(game) && !it.notified.is_empty())
        });
        began.elapsed()
    };
    let mut waits: Vec<_> = games.map(time).collect();
    waits.sort();
    Waits(waits)
}

fn baseline(rig: &mut Rig) {
    println!("  notices: {}", time_notices(&rig.discord, &mut rig.crowd, 10..30, SECOND / 10));
}

fn bystanders(rig: &mut Rig) {
    let bystanders = [(); 3].map(|()| stranger(&rig.discord).at(synthetic::channel_of(5)));
    let waits = thread::scope(|scope| {
        scope.spawn(|| {
            for bystander in bystanders.iter().cycle().take(60) {
                bystander.write(&format!("<@{BOT}> e3-e4"), None);
                thread::sleep(SECOND / 3);
            }
        });
        time_notices(&rig.discord, &mut rig.crowd, games_beside(5).take(7), SECOND * 5 / 2)
    });
    println!("  notices there: {waits}");
}

fn crowded_channel(rig: &mut Rig, hangs: bool) {
    if hangs {
        rig.discord.world().traffic.hanging.insert(synthetic::channel_of(5));
    }
    for game in games_beside(5).take(60) {
        rig.crowd.move_in(game, 0);
    }
    let waits = time_notices(&rig.discord, &mut rig.crowd, 10..50, SECOND / 4);
    println!("  notices elsewhere: {waits}");
}

fn slow_discord(rig: &mut Rig) {
    rig.discord.world().traffic.latency = Duration::from_millis(150);
    let (owed, began) = (rig.gauge("dama_outbox_games"), Instant::now());
    let removals = |rig: &Rig| rig.discord.world().traffic.of(Call::Delete).count();
    let before = removals(rig);
    let moves = steadily(50, |due| due < SECOND * 10, || rig.crowd.next_move()).0.len();
    while owed() > 0 || removals(rig) - before < moves {
        thread::sleep(SECOND / 20);
    }
    let rate = moves as f64 / began.elapsed().as_secs_f64();
    println!("  {moves} moves were told and tidied at {rate:.1} a second");
}
