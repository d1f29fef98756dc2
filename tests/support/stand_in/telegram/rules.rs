//! What Telegram takes as the content of a message.

use serde_json::Value;

use super::{Key, message::Media};

/// An error, as the Bot API words it.
pub struct Refusal {
    pub code: u16,
    pub description: String,
    pub parameters: Option<Value>,
    /// No bot that follows the documentation meets it.
    pub is_violation: bool,
}

pub type Outcome<T = Value> = Result<T, Refusal>;

/// A refusal that depends on what has happened in the chat.
pub fn refusal(code: u16, description: &str) -> Refusal {
    Refusal { code, description: description.into(), parameters: None, is_violation: false }
}

pub fn require(holds: bool, description: &str) -> Outcome<()> {
    let violation =
        || Refusal { is_violation: true, ..refusal(400, &format!("Bad Request: {description}")) };
    holds.then_some(()).ok_or_else(violation)
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The text or the caption in an object, with its entities.
pub fn words(json: &Value, has_media: bool) -> Outcome<(String, Vec<Value>)> {
    let (field, entities, most) = if has_media {
        ("caption", "caption_entities", 1_024)
    } else {
        ("text", "entities", 4_096)
    };
    let (text, entities) = (json[field].as_str().unwrap_or_default(), list(&json[entities]));
    require(has_media || !text.trim().is_empty(), "message text is empty")?;
    require(text.chars().count() <= most, "message is too long")?;
    require(json["parse_mode"].is_null(), "the stand-in parses no markup")?;
    require(entities.len() <= 100, "entities would be dropped")?;
    let span = |entity: &Value| {
        let [offset, length] =
            ["offset", "length"].map(|key| entity[key].as_u64().unwrap_or(0) as usize);
        offset..offset + length
    };
    for entity in entities {
        let own = span(entity);
        require(
            !own.is_empty() && own.end <= text.encode_utf16().count(),
            "an entity is out of bounds",
        )?;
        let overlaps = |other: &&Value| span(other).start < own.end && own.start < span(other).end;
        let is_code = entity["type"] == "code" || entity["type"] == "pre";
        require(
            !is_code || entities.iter().filter(overlaps).count() == 1,
            "code cannot be nested",
        )?;
    }
    Ok((text.into(), entities.into()))
}

pub fn keyboard(chat: i64, markup: &Value) -> Outcome<Vec<Vec<Key>>> {
    let rows = list(&markup["inline_keyboard"]);
    let rows: Vec<Vec<_>> =
        rows.iter().map(|row| list(row).iter().cloned().map(Key).collect()).collect();
    require(rows.iter().all(|row| (1..=8).contains(&row.len())), "a row holds 1 to 8 buttons")?;
    require(rows.iter().flatten().count() <= 100, "too many buttons")?;
    require(markup.to_string().len() <= 10_000, "reply markup is too long")?;
    for key in rows.iter().flatten() {
        let kinds =
            ["callback_data", "url", "web_app", "disabled", "switch_inline_query_chosen_chat"]
                .iter()
                .filter(|kind| !key.0[kind].is_null());
        require(kinds.count() == 1, "a button must be of exactly one kind")?;
        require(!key.label().trim().is_empty(), "a button has no text")?;
        require(
            key.data().is_none_or(|data| (1..=64).contains(&data.len())),
            "BUTTON_DATA_INVALID",
        )?;
        require(key.app().is_none() || chat > 0, "BUTTON_TYPE_INVALID")?;
        require(
            key.app().is_none_or(|url| url.starts_with("https://")),
            "Only HTTPS links are allowed",
        )?;
        require(key.url().or(key.app()).is_none_or(has_public_host), "Wrong HTTP URL")?;
        let styles = ["primary", "success", "danger"];
        require(key.style().is_none_or(|style| styles.contains(&style)), "invalid button style")?;
    }
    Ok(rows)
}

/// A host needs a dot, unless it is an IPv6 address.
fn has_public_host(url: &str) -> bool {
    url.split('/').nth(2).is_some_and(|host| host.contains(['.', '[']))
}

pub fn media(kind: &str, upload: Option<&Media>) -> Outcome<Media> {
    require(upload.is_some_and(|file| !file.bytes.is_empty()), "the file is missing or empty")?;
    let media = Media { kind: kind.into(), ..upload.unwrap().clone() };
    let (start, megabytes): (&[u8], _) = match kind {
        "photo" => (b"\x89PNG", 10),
        "animation" => (b"GIF8", 50),
        _ => (b"", 50),
    };
    require(media.bytes.starts_with(start), "IMAGE_PROCESS_FAILED")?;
    require(media.bytes.len() <= megabytes << 20, "file is too big")?;
    Ok(media)
}

pub fn commands(commands: &[Value]) -> Outcome<()> {
    require(commands.len() <= 100, "BOT_COMMANDS_TOO_MUCH")?;
    commands.iter().try_for_each(|command| {
        let [name, about] =
            ["command", "description"].map(|key| command[key].as_str().unwrap_or_default());
        let is_plain =
            name.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit() || it == b'_');
        require(is_plain && (1..=32).contains(&name.len()), "BOT_COMMAND_INVALID")?;
        require((1..=256).contains(&about.chars().count()), "BOT_COMMAND_DESCRIPTION_INVALID")
    })
}
