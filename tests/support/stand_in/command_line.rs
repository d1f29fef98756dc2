//! Reads a slash command as Discord's app does, by what the bot has registered.

use serde_json::{Value, json};

use super::{Id, World, uploads, wire};

pub const SUBCOMMAND: u64 = 1;
const TEXT: u64 = 3;
const USER: u64 = 6;
const ROLE: u64 = 8;
const ATTACHMENT: u64 = 11;

/// The `data` of an interaction for a line such as `/play opponent:@Bob level:3`. While it is being
/// typed, its last option has the focus. A line that the app would not send fails the test.
pub fn parse(world: &World, line: &str, channel: Id, is_being_typed: bool) -> Value {
    let mut words = line.strip_prefix('/').expect("a command starts with a slash").split(' ');
    let name = words.next().unwrap();
    let command = world.commands.iter().find(|command| command["name"] == name);
    let command = command.unwrap_or_else(|| panic!("/{name} is not registered"));
    let subcommand = (command["options"][0]["type"] == SUBCOMMAND).then(|| {
        let typed = words.next().unwrap_or_else(|| panic!("/{name} needs a subcommand"));
        let found = wire::list(&command["options"]).iter().find(|option| option["name"] == typed);
        found.unwrap_or_else(|| panic!("/{name} has no subcommand {typed}"))
    });
    let declared = wire::list(&subcommand.unwrap_or(command)["options"]);

    let mut given: Vec<(&Value, String)> = Vec::new();
    for word in words {
        let starts = word.split_once(':').and_then(|(name, value)| {
            Some((declared.iter().find(|option| option["name"] == name)?, value.to_owned()))
        });
        match (starts, given.last_mut()) {
            (Some(option), _) => given.push(option),
            (None, Some((_, value))) => value.extend([" ", word]),
            (None, None) => panic!("/{name} has no option {word}"),
        }
    }

    let mut data = json!({ "id": wire::command_id(name).to_string(), "name": name, "type": 1 });
    let mut options = Vec::new();
    for (option, text) in given {
        let value = match option["type"].as_u64().unwrap() {
            TEXT => Value::from(text),
            USER => {
                let id = find_user(world, &text);
                data["resolved"]["users"][id.to_string()] = wire::user(world, id);
                if let Some(server) = world.channels[&channel].server {
                    data["resolved"]["members"][id.to_string()] = wire::member(world, server, id);
                }
                id.to_string().into()
            }
            ROLE => {
                let mut role = world.everyone_role(world.channels[&channel].server.unwrap());
                let name = text.trim_start_matches('@');
                let id = wire::role_id(name).to_string();
                (role["id"], role["name"]) = (id.clone().into(), name.into());
                data["resolved"]["roles"][&id] = role;
                id.into()
            }
            ATTACHMENT => {
                let id = options.len() as u64 + 1;
                data["resolved"]["attachments"][id.to_string()] =
                    uploads::describe(world, id, &text);
                id.to_string().into()
            }
            _ => text.parse().unwrap(),
        };
        assert!(is_allowed(option, &value), "{value} is no value of {option}");
        options.push(json!({ "name": option["name"], "type": option["type"], "value": value }));
    }
    if is_being_typed {
        options.last_mut().expect("an option is being typed")["focused"] = true.into();
    }
    data["options"] = match subcommand {
        Some(it) => json!([{ "name": it["name"], "type": SUBCOMMAND, "options": options }]),
        None => options.into(),
    };
    data
}

/// By `@Name`, or by `<@id>`, which is how a `Player` displays.
fn find_user(world: &World, text: &str) -> Id {
    let named = || world.users.iter().find(|(_, user)| text.strip_prefix('@') == Some(&user.name));
    let found = wire::mentions(text).next().or_else(|| Some(*named()?.0));
    found.unwrap_or_else(|| panic!("nobody is {text}"))
}

fn is_allowed(option: &Value, value: &Value) -> bool {
    let choices = wire::list(&option["choices"]);
    let bounds = option["min_value"].as_i64().zip(option["max_value"].as_i64());
    (choices.is_empty() || choices.iter().any(|choice| choice["value"] == *value))
        && bounds.is_none_or(|(least, most)| {
            value.as_i64().is_some_and(|number| (least..=most).contains(&number))
        })
}
