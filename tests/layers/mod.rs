//! Which part of `src` may use which, as `docs/architecture.md` lays it down.

mod imports;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    fs,
    sync::LazyLock,
};

use imports::{Import, Path, imports};

/// The folders of `chat`. Each may use only those before it.
const CHAT_LAYERS: [&str; 7] =
    ["protocol", "controls", "ui", "game_ui", "features", "router", "background"];
/// The modules in which no file may import itself by way of others.
const WITHOUT_CIRCLES: [&str; 11] = [
    "rules",
    "notation",
    "tournament",
    "engine",
    "learn",
    "service",
    "chat",
    "jobs",
    "discord",
    "telegram",
    "web",
];
/// The parts that show the service to people, and decide nothing.
const FRONT_ENDS: [&str; 3] = ["chat", "web", "wording"];
/// All that those may ask of a transaction: the time, and the records of their own messages.
const OPEN_TO_FRONT_ENDS: &str = "now savepoint roll_back uptime has_changes dirty_games wakes_ai games_awaiting_ai \
    has_seen note_event prune_recent outbox_entry update_outbox games_in_outbox shown set_shown \
    take_shown direct_notice set_direct_notice schedule unschedule scheduled_jobs due_jobs focus \
    save_focus drop_focus aliases save_alias long_id save_long_id server_language purge_time \
    schedule_purge note_membership inline_message set_inline_message has_early_answer note_early_answer";

static IMPORTS: LazyLock<BTreeSet<Import>> =
    LazyLock::new(|| imports(&|file| read(&format!("src/{file}"))));

/// Cargo runs tests in the package's root.
fn read(file: &str) -> Option<String> {
    fs::read_to_string(file).ok()
}

/// Each module in the table under "Layout", with those that its last column allows.
fn allowed_uses(manual: &str) -> BTreeMap<&str, Vec<&str>> {
    let table = manual.lines().skip_while(|line| !line.starts_with("| In `src`")).skip(2);
    let mut allowed = BTreeMap::new();
    for row in table.take_while(|line| line.starts_with('|')) {
        let cells: Vec<_> = row.split('|').collect();
        let [modules, uses] = [cells[1], cells[3]]
            .map(|cell| cell.split(',').map(|name| name.trim_matches([' ', '`'])));
        let mut uses: Vec<_> = uses.collect();
        if uses.contains(&"the above") {
            uses.extend(allowed.keys());
        }
        allowed.extend(modules.map(|module| (module, uses.clone())));
    }
    allowed
}

/// Why `chat`'s layers forbid an import, if they do.
fn breach_in_chat(import: &Import) -> Option<&'static str> {
    let [from, to] =
        [&import.from, &import.to].map(|path| path.iter().map(String::as_str).collect::<Vec<_>>());
    let layer = |folder: &str| CHAT_LAYERS.iter().position(|layer| *layer == folder);
    match (&from[..], &to[..]) {
        (["chat", "features", one, ..], ["chat", "features", other, ..]) if one != other => {
            Some("what two features share belongs in an earlier layer")
        }
        (["chat", own, ..], ["chat", other, ..]) if layer(own)? < layer(other)? => {
            Some("that layer comes later")
        }
        _ => None,
    }
}

/// The shortest circle through each file that is in one.
fn circles(imports: &BTreeSet<Import>) -> BTreeSet<Vec<&Path>> {
    let mut needs = BTreeMap::<_, Vec<_>>::new();
    for import in imports.iter().filter(|import| import.is_needed) {
        needs.entry(&import.from).or_default().push(&import.to);
    }
    let circle_through = |start| {
        let (mut seen, mut ways) = (BTreeSet::new(), VecDeque::from([vec![start]]));
        while let Some(mut way) = ways.pop_front() {
            let next = needs.get(way.last()?).map_or(&[][..], Vec::as_slice);
            if next.contains(&start) {
                // The same circle is found from each of its files.
                let first = (0..way.len()).min_by_key(|&index| way[index])?;
                way.rotate_left(first);
                return Some(way);
            }
            let unseen = next.iter().filter(|&&file| seen.insert(file));
            ways.extend(unseen.map(|&file| [&way[..], &[file]].concat()));
        }
        None
    };
    needs.keys().copied().filter_map(circle_through).collect()
}

fn chain<'a>(files: impl IntoIterator<Item = &'a Path>) -> String {
    files.into_iter().map(|file| file.join("::")).collect::<Vec<_>>().join(" -> ")
}

#[track_caller]
fn assert_none(faults: impl Iterator<Item = String>) {
    let faults: BTreeSet<_> = faults.collect();
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn a_module_uses_only_those_that_the_manual_allows() {
    let manual = read("docs/architecture.md").unwrap();
    let allowed = allowed_uses(&manual);
    assert_none(IMPORTS.iter().filter_map(|Import { from, to, .. }| {
        let (own, other) = (from.first()?.as_str(), to.first()?.as_str());
        let Some(uses) = allowed.get(own) else { return Some(format!("{own} has no row")) };
        (own != other && !uses.contains(&other) && !uses.contains(&"all"))
            .then(|| chain([from, to]))
    }));
}

#[test]
fn the_layers_of_the_chat_use_only_earlier_ones() {
    assert_none(IMPORTS.iter().filter_map(|import| {
        breach_in_chat(import).map(|why| format!("{}: {why}", chain([&import.from, &import.to])))
    }));
}

#[test]
fn a_front_end_reaches_games_and_players_only_through_the_service() {
    let files: BTreeSet<_> = IMPORTS.iter().map(|import| &import.from).collect();
    let mut calls = Vec::new();
    for file in files.iter().filter(|it| it.first().is_some_and(|top| FRONT_ENDS.contains(&&**top)))
    {
        let path = format!("src/{}", file.join("/"));
        let text = read(&format!("{path}.rs")).or_else(|| read(&format!("{path}/mod.rs"))).unwrap();
        let code: String =
            text.split("#[cfg(test)]\nmod tests {").next().unwrap().split_whitespace().collect();
        let methods = code.split("txn.").skip(1).map(|rest| rest.split('(').next().unwrap());
        calls.extend(methods.map(|method| (path.clone(), method.to_owned())));
    }
    assert!(calls.iter().any(|(_, method)| method == "update_outbox"));
    let is_open = |method: &str| OPEN_TO_FRONT_ENDS.split_whitespace().any(|it| it == method);
    assert_none(
        calls.iter().filter(|it| !is_open(&it.1)).map(|(path, it)| format!("{path}: {it}")),
    );
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let is_checked =
        |file: &&Path| file.first().is_some_and(|top| WITHOUT_CIRCLES.contains(&&**top));
    assert_none(
        circles(&IMPORTS).into_iter().filter(|circle| circle.iter().any(is_checked)).map(chain),
    );
}

#[test]
fn faults_are_found_behind_re_exports_and_in_macros_but_not_in_tests() {
    let files = BTreeMap::from([
        ("lib.rs", "mod chat;"),
        ("chat/mod.rs", "mod protocol; mod router; mod ui; pub use router::route as send;"),
        ("chat/protocol.rs", "pub fn play() { dbg!(crate::chat::send()); }"),
        ("chat/router.rs", "use super::{protocol, ui::Page}; pub fn route() { protocol::play() }"),
        ("chat/ui.rs", "pub struct Page; #[cfg(test)] mod tests { use crate::chat::send; }"),
    ]);
    let found = imports(&|file| files.get(file).map(ToString::to_string));
    let breaches = found.iter().filter(|import| breach_in_chat(import).is_some());
    let breaches: Vec<_> = breaches.map(|import| chain([&import.from, &import.to])).collect();
    assert_eq!(breaches, ["chat::protocol -> chat::router"]);
    let circles: Vec<_> = circles(&found).into_iter().map(chain).collect();
    assert_eq!(circles, ["chat::protocol -> chat::router"]);
}
