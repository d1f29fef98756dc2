//! Discord's limits on what is sent to it. Each check returns the first one that is broken.

use std::{collections::HashSet, ops::RangeInclusive};

use serde_json::Value;

use super::{
    File,
    command_line::SUBCOMMAND,
    wire::{self, list},
};

/// The style of a button that opens an address.
const LINK: u64 = 5;

type Checked = Result<(), String>;

fn require(holds: bool, limit: &str) -> Checked {
    if holds { Ok(()) } else { Err(limit.into()) }
}

/// A missing text counts as empty.
pub fn text(object: &Value, key: &str, allowed: RangeInclusive<usize>) -> Checked {
    let text = object[key].as_str().unwrap_or_default();
    let length = if text.trim().is_empty() { 0 } else { text.chars().count() };
    require(allowed.contains(&length), &format!("{key} must have {allowed:?} characters: {text:?}"))
}

fn items<'a>(
    object: &'a Value,
    key: &str,
    allowed: RangeInclusive<usize>,
) -> Result<&'a [Value], String> {
    let items = list(&object[key]);
    require(allowed.contains(&items.len()), &format!("{} {key} are not {allowed:?}", items.len()))?;
    Ok(items)
}

fn distinct<'a>(objects: impl IntoIterator<Item = &'a Value>, key: &str) -> Checked {
    let mut seen = HashSet::new();
    let twice = objects.into_iter().map(|object| &object[key]).find(|value| !seen.insert(*value));
    twice.map_or(Ok(()), |value| Err(format!("the {key} {value} is there twice")))
}

pub fn message(json: &Value, files: &[File], upload_limit: usize) -> Checked {
    text(json, "content", 0..=2_000)?;
    let mut commands = wire::command_mentions(json["content"].as_str().unwrap_or_default());
    require(commands.all(|(name, id)| id == wire::command_id(name)), "a command's id is wrong")?;
    text(json, "nonce", 0..=25)?;
    let mentions = &json["allowed_mentions"];
    require(mentions.is_object(), "every send and edit must set allowed_mentions")?;
    require(
        list(&mentions["parse"]).is_empty(),
        "allowed_mentions must name those who are pinged",
    )?;
    require(
        list(&json["embeds"]).is_empty(),
        "an embed needs a permission that the bot does not ask for",
    )?;
    for attachment in items(json, "attachments", 0..=10)? {
        text(attachment, "description", 0..=1_024)?;
    }
    require(
        files.iter().map(|file| file.bytes.len()).sum::<usize>() <= upload_limit,
        "the upload is too large",
    )?;
    let rows = items(json, "components", 0..=5)?;
    let components = rows.iter().flat_map(|row| list(&row["components"]));
    distinct(components.filter(|it| it["style"] != LINK), "custom_id")?;
    rows.iter().try_for_each(row)
}

fn row(row: &Value) -> Checked {
    let components = items(row, "components", 1..=5)?;
    components.iter().try_for_each(|component| {
        if component["style"] == LINK {
            require(component["custom_id"].is_null(), "a link button has no custom_id")?;
            let url = component["url"].as_str().unwrap_or_default();
            let is_known =
                ["http://", "https://", "discord://"].iter().any(|it| url.starts_with(it));
            require(is_known, "a link button's scheme is not supported")?;
            text(component, "url", 1..=512)?;
        } else {
            require(component["url"].is_null(), "only a link button has a url")?;
            text(component, "custom_id", 1..=100)?;
        }
        if component["type"] == 2 {
            return text(component, "label", 1..=80);
        }
        require(component["type"] == 3 && components.len() == 1, "a menu needs a row of its own")?;
        text(component, "placeholder", 0..=150)?;
        let options = items(component, "options", 1..=25)?;
        let most = component["max_values"].as_u64().unwrap_or(1);
        require(most <= options.len() as u64, "max_values must not exceed the options")?;
        distinct(options, "value")?;
        options.iter().try_for_each(|option| {
            text(option, "label", 1..=100).and(text(option, "value", 1..=100))
        })
    })
}

/// A new thread or a change to one.
pub fn thread(json: &Value) -> Checked {
    if let Some(name) = json["name"].as_str() {
        text(json, "name", 1..=100)?;
        require(!name.contains(char::is_control), "a thread's name has a control character")?;
    }
    let minutes = json["auto_archive_duration"].as_u64();
    require(
        minutes.is_none_or(|minutes| [60, 1_440, 4_320, 10_080].contains(&minutes)),
        "there is no such auto_archive_duration",
    )
}

pub fn choices(object: &Value) -> Checked {
    let choices = items(object, "choices", 0..=25)?;
    choices
        .iter()
        .try_for_each(|choice| text(choice, "name", 1..=100).and(text(choice, "value", 1..=100)))
}

pub fn commands(commands: &Value) -> Checked {
    require(list(commands).len() <= 100, "there are over 100 commands")?;
    distinct_names(list(commands))?;
    list(commands).iter().try_for_each(|it| {
        require(characters(it) <= 8_000, "a command's names and descriptions are too long in all")?;
        command(it)
    })
}

/// Or a subcommand.
fn command(json: &Value) -> Checked {
    described(json)?;
    let options = items(json, "options", 0..=25)?;
    distinct_names(options)?;
    if options.iter().any(|option| option["type"] == SUBCOMMAND) {
        let is_plain = |it: &Value| it["type"] == SUBCOMMAND && it["required"] != true;
        require(options.iter().all(is_plain), "subcommands rule out other options")?;
        return options.iter().try_for_each(command);
    }
    require(
        options.is_sorted_by_key(|option| option["required"] != true),
        "required options come first",
    )?;
    options.iter().try_for_each(option)
}

/// Of a command, option or choice with all that is in it. A text counts in its longest language.
fn characters(json: &Value) -> usize {
    let longest = |key: &str| {
        let translations = &json[format!("{key}_localizations")];
        let texts = [&json[key], &translations["de"], &translations["tr"]];
        texts.map(|text| text.as_str().map_or(0, |text| text.chars().count())).into_iter().max()
    };
    let parts = list(&json["options"]).iter().chain(list(&json["choices"])).map(characters);
    ["name", "description", "value"].into_iter().filter_map(longest).chain(parts).sum()
}

fn option(option: &Value) -> Checked {
    described(option)?;
    choices(option)?;
    for key in ["min_value", "max_value", "min_length", "max_length"] {
        require(!option.get(key).is_some_and(Value::is_null), &format!("{key} is not nullable"))?;
    }
    let fixed = list(&option["choices"]);
    require(fixed.is_empty() || option["autocomplete"] != true, "choices rule out autocomplete")?;
    fixed.iter().try_for_each(|choice| translated(&choice["name_localizations"]))
}

/// In each locale, a name may be neither the localised nor the default name of another.
fn distinct_names(objects: &[Value]) -> Checked {
    distinct(objects, "name")?;
    for (object, locale) in objects.iter().flat_map(|it| [(it, "de"), (it, "tr")]) {
        let local = &object["name_localizations"][locale];
        let mut others = objects.iter().filter(|other| other["name"] != object["name"]);
        let is_taken =
            others.any(|it| it["name"] == *local || it["name_localizations"][locale] == *local);
        require(local.is_null() || !is_taken, &format!("the name {local} is there twice"))?;
    }
    Ok(())
}

fn described(object: &Value) -> Checked {
    let local = object["name_localizations"].as_object().into_iter().flat_map(|it| it.values());
    for name in local.chain([&object["name"]]).map(|name| name.as_str().unwrap_or_default()) {
        require((1..=32).contains(&name.chars().count()), "a name has 1 to 32 characters")?;
        let is_fit = |sign: char| sign.is_lowercase() || sign.is_numeric() || "-_".contains(sign);
        require(name.chars().all(is_fit), &format!("the name {name:?} is not in lower case"))?;
    }
    text(object, "description", 1..=100)?;
    translated(&object["description_localizations"])
}

fn translated(translations: &Value) -> Checked {
    require(translations.get("ar").is_none(), "Discord documents no Arabic locale")?;
    ["de", "tr"].into_iter().try_for_each(|locale| text(translations, locale, 1..=100))
}
