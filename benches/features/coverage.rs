//! What a build offers, and what of it no scenario tries.

use std::{collections::BTreeSet, fs, process::Command};

use serde_json::Value;

use crate::{
    builds::Build,
    script::{Action, Script, words},
};

type Names = BTreeSet<String>;

/// The tags of its buttons, as `controls!` declares them.
pub fn controls(build: &Build) -> Names {
    let modules = fs::read_dir(build.checkout.join("src")).unwrap().flatten();
    let files = modules.filter_map(|it| fs::read_dir(it.path().join("controls")).ok()).flatten();
    let source: String = files.map(|it| fs::read_to_string(it.unwrap().path()).unwrap()).collect();
    let tag =
        |line: &str| Some(line.strip_prefix("        \"")?.split_once("\" => ")?.0.to_owned());
    source.lines().filter_map(tag).collect()
}

pub fn subcommands(build: &Build) -> Names {
    let help = Command::new(&build.program).arg("--help").output().unwrap().stdout;
    let help = String::from_utf8(help).unwrap();
    let list = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    list.map_while(|line| words(line).next()).filter(|&it| it != "help").map(Into::into).collect()
}

/// The variants of the page's actions, as they are written in JSON.
fn page_actions(build: &Build) -> Names {
    let source = fs::read_to_string(build.checkout.join("src/web/action.rs")).unwrap();
    let variant = |line: &str| {
        let rest = line.strip_prefix("    ").filter(|it| it.starts_with(char::is_uppercase))?;
        let (first, rest) = words(rest).next()?.split_at(1);
        Some(first.to_lowercase() + rest)
    };
    source.lines().filter_map(variant).collect()
}

/// Each command that is registered with Discord, such as `/tournament edit`, with its options.
pub fn commands(registered: &[Value]) -> Vec<(String, Names)> {
    let name = |it: &Value| it["name"].as_str().unwrap().to_owned();
    let options = |it: &Value| it["options"].as_array().cloned().unwrap_or_default();
    let entry = |line, it: &Value| (line, options(it).iter().map(name).collect());
    let entries = |it: &Value| match &options(it)[..] {
        all @ [first, ..] if first["type"] == 1 => {
            all.iter().map(|sub| entry(format!("/{} {}", name(it), name(sub)), sub)).collect()
        }
        _ => vec![entry(format!("/{}", name(it)), it)],
    };
    registered.iter().flat_map(entries).collect()
}

pub fn is_call_of(line: &str, command: &str) -> bool {
    line.strip_prefix(command).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
}

pub fn gaps(script: &Script, build: &Build, commands: &[(String, Names)]) -> Vec<String> {
    let mut presses = controls(build);
    let (mut clicks, mut runs) = (page_actions(build), subcommands(build));
    let mut commands: Names = commands.iter().map(|(name, _)| name.clone()).collect();
    for step in script.scenarios.iter().flat_map(|it| &it.steps) {
        match Action::read(&step.text) {
            Action::Send(line) => commands.retain(|it| !is_call_of(line, it)),
            Action::Press(pattern) => presses.retain(|it| pattern.words().all(|word| word != it)),
            Action::Click(pattern, _) => clicks.retain(|it| pattern.words().all(|word| word != it)),
            Action::Run(line) => runs.retain(|it| !is_call_of(line, it)),
            _ => {}
        }
    }
    // Each run begins with it.
    runs.remove("serve");
    let kinds = [
        ("command", commands),
        ("button", presses),
        ("page's action", clicks),
        ("subcommand", runs),
    ];
    let gaps = kinds.into_iter().flat_map(|(kind, names)| {
        let missing = names.into_iter().filter(|name| !script.untimed.contains(name));
        missing.map(move |name| format!("No scenario has the {kind} {name}"))
    });
    gaps.collect()
}
