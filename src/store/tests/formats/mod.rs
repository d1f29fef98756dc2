//! The stores and backups in `tests/data/formats`, which every later release must open.

mod sample;

use std::{fs, path::PathBuf, sync::Arc};

use super::*;
use crate::{
    chat::{
        Bot, Options,
        tests::world::{World, assert_says},
    },
    model::{Clock, Platform},
    store::{backup, folder::FORMAT, migration::format1, schema},
};

/// What turns a line of format 1's list into the line of the migrated record.
const SINCE_FORMAT_1: &[(&str, &str)] = &[
    (
        "PULSE () (Timestamp(1800010800000), 10800000)",
        "HEARTBEATS Discord Uptime(Discord, 1800000000000)\n\
         HEARTBEATS Terminal Uptime(Terminal, 1800000000000)",
    ),
    ("Uptime(18", "Uptime(Discord, 18"),
    ("edition:", "view_version:"),
    (", blocked: ", ", zone: None, blocked: "),
    ("20833, days: 4", "20833, days: 4, midnights: None"),
    (" home: ", " venues: Shared(Venue { home: "),
    (", created: ", " }), created: "),
    // The one game against the AI.
    (
        "White }), quiet_limit: 100, days_per_move: 3",
        "White }), quiet_limit: 100, time_control: None",
    ),
    ("days_per_move: 3", "time_control: DaysPerMove(3)"),
    ("days_per_move: 5", "time_control: DaysPerMove(5)"),
    ("OUTBOX GameId(", "OUTBOX VenueId { platform: Discord, game: GameId("),
    ("SHOWN GameId(", "SHOWN VenueId { platform: Discord, game: GameId("),
    (") Owed {", "), side: White } OutboxEntry {"),
    (") Shown {", "), side: White } Shown {"),
    ("plans: [] }", "plans: [], is_flipped: false }"),
    ("[b6, b5]])] }", "[b6, b5]])], is_flipped: false }"),
    ("}) }), played:", "}), is_too_short_to_rate: false }), played:"),
    ("1152921504606846976 } }] }", "1152921504606846976 } }], stale: [], thread: None }"),
    ("has_played: true }", "has_played: true, nicknames: [] }"),
    ("has_played: false }", "has_played: false, nicknames: [] }"),
    ("nicknames: []", "nicknames: [], time_off: TimeOff { until: None, taken: [] }"),
    (" }, sides: ", ", forbids_time_off: false }, sides: "),
    ("news: None", "news: None, clocks: None, invitation: None"),
    ("left_at: None }", "purge_at: None, ai_threads: false }"),
    (
        "left_at: Some(Timestamp(1800010800000)) }",
        "purge_at: Some(Uptime(Discord, 1802592000000)), ai_threads: false }",
    ),
    ("games: [(GameId(1), 1)] }", "games: [(GameId(1), 1)], cursor: None }"),
    ("clocks: None", "clocks: None, fixture: None"),
    ("ai_threads: false", "ai_threads: false, only_managers_organise: false"),
    (
        "posted: Some((20833, ChannelId { platform: Discord, number: 2 })) }",
        "posted: Some((20833, ChannelId { platform: Discord, number: 2 })) }\n\
         RUNNING_ON_SERVER (ServerId { platform: Discord, number: 1 }, GameId(1)) ()\n\
         RUNNING_ON_SERVER (ServerId { platform: Discord, number: 1 }, GameId(3)) ()",
    ),
    ("invitation: None", "invitation: None, is_unaided: false"),
    ("forbids_time_off: false", "forbids_time_off: false, is_adaptive: false"),
    ("is_too_short_to_rate: false", "is_too_short_to_rate: false, adaptation: None"),
    ("taken: [] }", "taken: [] }, adaptive_strength: None"),
    ("autoplays_lone_moves: false", "autoplays_lone_moves: false, wants_adaptive_ai: false"),
    ("Ai(Level(1))", "Ai(Level(Level(1)))"),
    ("level: Level(2)", "ai_strength: Level(Level(2))"),
    ("CHORES (", "SCHEDULED_JOBS (Discord, "),
    (" 1869484538)", " (0, 2, 1152921504606846976))"),
    (" 2271153025)", " (1, 9, 0))"),
    (" 2344762858)", " (2, 1, 0))"),
    ("is_flipped: false", "is_flipped: false, is_absent: false"),
    (" }), created: ", ", external: None }), created: "),
    ("is_absent: false", "is_absent: false, is_unreachable: false"),
    ("fate: Accepted", "fate: Accepted, is_external: false"),
    (" invitation: ", " vote: None, seek: None, invitation: "),
    (" plans: ", " said: None, plans: "),
    (" takes_challenges: ", " is_on_leaderboard: false, takes_challenges: "),
    (" has_played: ", " blocked_opponents: [], last_terms: None, has_played: "),
    (" barred: ", " keeps_to_members: false, zone: None, barred: "),
    ("organise: false", "organise: false, organisers_role: None, channels: []"),
    ("Prey(", "Victims("),
];

/// The same for format 2, whose records may gain fields.
const SINCE_FORMAT_2: &[(&str, &str)] = &[
    (" invitation: ", " vote: None, seek: None, invitation: "),
    (" plans: ", " said: None, plans: "),
    (" takes_challenges: ", " is_on_leaderboard: false, takes_challenges: "),
    (" has_played: ", " blocked_opponents: [], last_terms: None, has_played: "),
    (" barred: ", " keeps_to_members: false, zone: None, barred: "),
    ("staircase: ", "adaptive_strength: "),
    ("Staircase {", "AdaptiveStrength {"),
    ("slips: ", "mistakes: "),
    ("STUDIES ", "BOARDS "),
    ("StudyRecord {", "BoardRecord {"),
    ("result: Some(\"1-0\") }", "result: Some(\"1-0\"), pdn: None }"),
    ("organise: false", "organise: false, organisers_role: None, channels: []"),
    ("Prey(", "Victims("),
    ("SlipRecord {", "MistakeRecord {"),
    ("Line([[a6, a5]]) }] })", "Line([[a6, a5]]) }], signature: None })"),
    (", blocked: ", ", zone: None, blocked: "),
    ("20833, days: 4", "20833, days: 4, midnights: None"),
    (", phase: ", ", zone: None, phase: "),
    ("is_flipped: false", "is_flipped: false, is_absent: false"),
    ("is_flipped: true", "is_flipped: true, is_absent: false"),
    (" }), created: ", ", external: None }), created: "),
    ("is_absent: false", "is_absent: false, is_unreachable: false"),
    ("fate: Accepted", "fate: Accepted, is_external: false"),
    ("revision: Some(1) }", "revision: Some(1), view_version: 0 }"),
    ("is_picking: true", "is_picking: true, waiting_since: None, hides_offer: false"),
    ("is_picking: false", "is_picking: false, waiting_since: None, hides_offer: false"),
    (" }, organiser: ", ", points: Standard }, organiser: "),
    ("wants_bye: false", "wants_bye: false, is_bye_void: false"),
    ("is_adjudicated: true", "is_adjudicated: true, forfeit: None"),
    ("is_adjudicated: false", "is_adjudicated: false, forfeit: None"),
    ("forfeit: None", "forfeit: None, readiness: None, is_agreed: false"),
    ("void: false", "void: false, sat_out: None, checked_in: None, inherited_forfeits: 0"),
    (" }, organiser: ", ", pace: Continuous, is_weekly: false }, organiser: "),
    (
        ", phase: ",
        ", zone_giver: None, schedule: Schedule { first_date: None, warn_at: None, deadline: None, is_break: false, \
         paused_at: None }, earlier_evenings: [], invitations: [], phase: ",
    ),
];

/// The indexes that format 1 lacks, for its one finished game and its open challenge. They come last.
fn archive_of_format_1() -> String {
    let server = "ServerId { platform: Discord, number: 1 }";
    let owners = [
        ("ARCHIVE", "PLAYER".to_owned()),
        ("ARCHIVE_ON_SERVER", format!("(PLAYER, {server})")),
        ("RATED_GAMES", format!("(PLAYER, Some({server}), Slow)")),
    ];
    let lines = owners.iter().flat_map(|(table, owner)| {
        ["PlayerId(2)", "PlayerId(3)"].map(|player| {
            let owner = owner.replace("PLAYER", player);
            format!("{table} ({owner}, (Timestamp(1800000000000), GameId(2))) ()\n")
        })
    });
    lines.chain([format!("WAITING ((Some({server}), Slow), GameId(5)) ()\n")]).collect()
}

pub fn sample_of(format: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/formats").join(format.to_string())
}

fn list_of(format: u32) -> String {
    fs::read_to_string(sample_of(format).join("records.txt")).unwrap()
}

fn list_today(format: u32, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(list_of(format), |list, (old, new)| list.replace(old, new))
}

/// Every record, a line each.
fn describe(store: &Store) -> String {
    let line = |entry: sled::Result<RawEntry>| {
        let (key, value) = entry.unwrap();
        let table = schema::table(key[0]).unwrap();
        let [key, value] = [table.read_key(&key), table.read_value(&value)].map(Option::unwrap);
        format!("{} {key:?} {value:?}\n", table.name())
    };
    store.tree.read().database().unwrap().iter().map(line).collect()
}

#[track_caller]
fn assert_same_lines(found: &str, expected: &str) {
    found.lines().zip(expected.lines()).for_each(|(found, expected)| assert_eq!(found, expected));
    assert_eq!(found.lines().count(), expected.lines().count());
}

/// Opens what began as the sample of format 1, and compares every record.
#[track_caller]
pub fn open_migrated(data_folder: &Path) -> Store {
    let store = Store::open(data_folder).unwrap();
    assert_same_lines(&describe(&store), &(list_today(1, SINCE_FORMAT_1) + &archive_of_format_1()));
    store
}

/// The same for the sample of format 2.
#[track_caller]
fn open_format_2(data_folder: &Path) -> Store {
    let store = Store::open(data_folder).unwrap();
    assert_same_lines(&describe(&store), &list_today(2, SINCE_FORMAT_2));
    store
}

struct YearsLater;

impl Clock for YearsLater {
    fn now(&self) -> Timestamp {
        NOW + Timestamp::DAY * 1000
    }
}

fn play_on(store: Store) {
    let mut world = World::new();
    let options = Options { requests_per_second: 0, ..Options::default() };
    world.bot = Bot::new(store, options, Arc::new(YearsLater), 1);
    world.bot.heartbeat(Platform::Discord, true).unwrap();
    assert_eq!(world.bot.fire_alarms(Platform::Discord).unwrap(), []);
    // Bob had planned his answer, and the AI had yet to make its own.
    world.play("h3-h4");
    assert_eq!([1, sample::AGAINST_AI].map(|game| world.game(game).played.0.len()), [4, 2]);
    assert_says!(world.run("Carol", "leaderboard"), "Alice");
    assert_says!(world.run("Carol", "export format=fen game=#2"), "W:W");
}

#[test]
fn the_frozen_types_read_format_1_as_its_release_did() {
    let mut found = Vec::new();
    backup::read(&sample_of(1).join("dama.backup"), |entries| {
        let line = |&(key, value)| format!("{:?}", format1::Entry::read(key, value).unwrap());
        found.extend(entries.iter().map(line));
        Ok(())
    })
    .unwrap();
    assert_same_lines(&found.join("\n"), &list_of(1));
}

#[test]
fn a_store_of_format_1_opens_with_all_its_records() {
    let folder = copy_of(&sample_of(1).join("data"));
    drop(open_migrated(folder.path()));
    play_on(open_migrated(folder.path()));
}

#[test]
fn a_backup_of_format_1_restores_with_all_its_records() {
    let folder = TempDir::new().unwrap();
    backup::restore(
        &sample_of(1).join("dama.backup"),
        folder.path(),
        false,
        crate::service::accounts::erase,
    )
    .unwrap();
    play_on(open_migrated(folder.path()));
}

#[test]
fn a_store_of_format_2_opens_with_all_its_records() {
    let folder = copy_of(&sample_of(2).join("data"));
    play_on(open_format_2(folder.path()));
}

#[test]
fn a_backup_of_format_2_restores_with_all_its_records() {
    let folder = TempDir::new().unwrap();
    backup::restore(
        &sample_of(2).join("dama.backup"),
        folder.path(),
        false,
        crate::service::accounts::erase,
    )
    .unwrap();
    play_on(open_format_2(folder.path()));
}

#[test]
fn a_record_of_every_table_comes_back_from_a_backup() {
    let (world, folder) = (sample::world(), TempDir::new().unwrap());
    let (written, file) = (describe(world.bot.store()), folder.path().join("copy"));
    for name in (0..=u8::MAX).filter_map(schema::table).map(schema::AnyTable::name) {
        let is_there = written.lines().any(|line| line.split(' ').next() == Some(name));
        assert!(is_there, "the sample has nothing in {name}");
    }
    world.bot.store().back_up(&file, NOW, &mut || true).unwrap();
    backup::restore(&file, folder.path(), false, crate::service::accounts::erase).unwrap();
    let store = Store::open(folder.path()).unwrap();
    assert_same_lines(&describe(&store), &written);
    play_on(store);
}

/// A sample that exists is left alone, for it stands for the stores that people have.
#[test]
#[ignore = "writes into tests/data"]
fn write_the_sample_of_this_format() {
    let folder = sample_of(FORMAT);
    fs::create_dir_all(files::parent(&folder)).unwrap();
    fs::create_dir(&folder).unwrap();
    let world = sample::world();
    let (store, file) = (world.bot.store(), folder.join("dama.backup"));
    fs::write(folder.join("records.txt"), describe(store)).unwrap();
    store.back_up(&file, world.bot.now(), &mut || true).unwrap();
    backup::restore(&file, &folder.join("data"), false, crate::service::accounts::erase).unwrap();
    fs::remove_file(folder.join("data/lock")).unwrap();
}
