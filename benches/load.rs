//! The real binary under load, through the stand-in for Discord. It needs Linux's `/proc`.
//!
//! `cargo bench --bench load -- [GAMES] [PART]...` runs the named parts, or else those in `PARTS`, on a
//! store of that many open games. `docs/performance.md` says what each part does.

#![allow(clippy::unwrap_used, reason = "a benchmark that cannot run has nothing to report")]

#[path = "load/archive.rs"]
mod archive;
#[path = "features/builds.rs"]
mod builds;
#[path = "load/crowd.rs"]
mod crowd;
#[path = "load/disk.rs"]
mod disk;
#[path = "load/fairness.rs"]
mod fairness;
#[path = "load/openings.rs"]
mod openings;
#[path = "load/page.rs"]
mod page;
#[path = "load/parts.rs"]
mod parts;
#[path = "load/process.rs"]
mod process;
#[path = "load/regulars.rs"]
mod regulars;
#[path = "load/rig.rs"]
mod rig;
#[path = "load/seeks.rs"]
mod seeks;
#[path = "../tests/support/stand_in/mod.rs"]
mod stand_in;
#[path = "load/strain.rs"]
mod strain;
#[path = "load/telegram.rs"]
mod telegram;
#[path = "load/votes.rs"]
mod votes;
#[path = "load/web.rs"]
mod web;

use builds::Build;
use rig::Rig;

type Part = (&'static str, fn(&mut Rig));

const PARTS: [Part; 6] = [
    ("baseline", parts::baseline),
    ("moves", parts::moves),
    ("ai", parts::ai),
    ("peak", parts::peak),
    ("crash", parts::crash),
    ("upkeep", parts::upkeep),
];

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return;
    }
    let games = arguments.iter().find_map(|argument| argument.parse().ok()).unwrap_or(100_000);
    let is_named = |part: &str| arguments.iter().any(|argument| argument == part);
    if is_named("archive") {
        return archive::run();
    }
    if is_named("disk") {
        return disk::run(games);
    }
    if is_named("openings") {
        return openings::run(games);
    }
    if is_named("seeks") {
        return seeks::run(games);
    }
    if is_named("telegram") {
        return telegram::run(games);
    }
    let minutes = arguments.iter().find_map(|it| it.strip_suffix("min")?.parse().ok());
    if is_named("overload") {
        return strain::overload(games, minutes.unwrap_or(5));
    }
    if is_named("soak") {
        return strain::soak(games, minutes.unwrap_or(60));
    }
    if is_named("votes") {
        return votes::run();
    }
    if is_named("web") {
        return web::run();
    }
    if is_named("fairness") {
        return fairness::run();
    }
    let runs_all = !PARTS.iter().any(|(name, _)| is_named(name));
    for build in Build::baseline().into_iter().chain([Build::today()]) {
        let mut rig = Rig::start(&build, games);
        for (name, part) in PARTS.into_iter().filter(|(name, _)| runs_all || is_named(name)) {
            println!("{name}");
            part(&mut rig);
        }
        if build.is_baseline {
            // It was made for the stand-in of its day.
            rig.discord.world().violations.clear();
        }
    }
}
