//! The JSON in which Discord describes things.

use serde_json::{Value, json};

use super::{BOT, ChannelKind, Id, Message, World, bot_role, permission, world::APPLICATION};

pub const EPHEMERAL: u64 = 1 << 6;
const LONG_AGO: &str = "2024-01-01T00:00:00Z";

/// An id, which can come as a number or as a string.
pub fn id(value: &Value) -> Option<Id> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

/// The items of an array that may be missing.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The people whom a text mentions.
pub fn mentions(content: &str) -> impl Iterator<Item = Id> {
    let after_signs = content.split("<@").skip(1);
    after_signs.filter_map(|rest| rest.trim_start_matches('!').split_once('>')?.0.parse().ok())
}

/// The name and the id in each `</name:id>`.
pub fn command_mentions(content: &str) -> impl Iterator<Item = (&str, Id)> {
    content.split("</").skip(1).filter_map(|rest| {
        let (name, id) = rest.split_once('>')?.0.split_once(':')?;
        Some((name, id.parse().ok()?))
    })
}

/// It depends on the name alone, so that it is the same in every run. A subcommand has its command's.
pub fn command_id(name: &str) -> Id {
    name.bytes()
        .take_while(|&letter| letter != b' ')
        .fold(0, |id, letter| (id * 31 + Id::from(letter)) % 9_000)
        + 1_000
}

/// The portal's settings, as the README says to make them.
pub fn application() -> Value {
    json!({
        "id": APPLICATION.to_string(), "name": "Dama", "description": "", "verify_key": "", "flags": 0,
        "bot_public": true, "bot_require_code_grant": false, "interactions_endpoint_url": null,
        "privacy_policy_url": "https://example.org/privacy",
        "terms_of_service_url": "https://example.org/terms",
        "integration_types_config": { "0": { "oauth2_install_params": {
            "scopes": ["applications.commands", "bot"], "permissions": permission::INVITED.to_string(),
        } } },
    })
}

pub fn server(world: &World, id: Id) -> Value {
    let [channels, threads] = world.listed_channels(id);
    let role = json!({
        "id": bot_role(id).to_string(), "name": "Dama", "color": 0, "colors": { "primary_color": 0 },
        "hoist": false, "managed": true, "mentionable": false, "position": 1, "flags": 0,
        "permissions": permission::INVITED.to_string(), "tags": { "bot_id": BOT.to_string() },
    });
    json!({
        "id": id.to_string(), "name": "Coffee house", "owner_id": "1", "joined_at": LONG_AGO,
        "verification_level": 0, "default_message_notifications": 1, "explicit_content_filter": 0,
        "mfa_level": 0, "system_channel_flags": 0, "premium_tier": 0, "nsfw_level": 0,
        "preferred_locale": "en-US", "premium_progress_bar_enabled": false, "large": false,
        "member_count": 3, "roles": [world.everyone_role(id), role], "emojis": [], "features": [],
        "stickers": [], "voice_states": [], "members": [], "channels": channels, "threads": threads,
        "presences": [],
        "stage_instances": [], "guild_scheduled_events": [],
    })
}

pub fn user(world: &World, id: Id) -> Value {
    let user = &world.users[&id];
    json!({
        "id": id.to_string(), "username": format!("user{id}"),
        "global_name": (!user.name.is_empty()).then_some(&user.name),
        "discriminator": "0", "bot": user.is_bot,
    })
}

/// Roles are known by their names.
pub fn role_id(name: &str) -> Id {
    crc32fast::hash(name.as_bytes()).into()
}

pub fn member(world: &World, server: Id, id: Id) -> Value {
    let manages = match &world.users[&id] {
        user if user.is_administrator => permission::ADMINISTRATOR,
        user if user.manages_servers => permission::MANAGE_SERVER,
        _ => 0,
    };
    let apps =
        if world.users[&id].may_use_external_apps { permission::USE_EXTERNAL_APPS } else { 0 };
    let roles: Vec<_> = world.users[&id].roles.iter().map(|it| role_id(it).to_string()).collect();
    json!({
        "user": user(world, id), "roles": roles, "joined_at": LONG_AGO, "deaf": false, "mute": false,
        "flags": 0, "permissions": (permission::INVITED | manages | apps).to_string(),
        "nick": world.users[&id].nicknames.get(&server),
    })
}

pub fn channel(world: &World, id: Id) -> Value {
    let channel = &world.channels[&id];
    let mut json = match channel.kind {
        ChannelKind::Text => json!({ "type": 0, "name": channel.name }),
        ChannelKind::Private { with } => json!({ "type": 1, "recipients": [user(world, with)] }),
        ChannelKind::Friends { is_group } => json!({ "type": if is_group { 3 } else { 1 } }),
        ChannelKind::Thread { parent, archived, locked } => json!({
            "type": if channel.is_private_thread { 12 } else { 11 },
            "name": channel.name, "parent_id": parent.to_string(),
            "thread_metadata": {
                "archived": archived, "locked": locked,
                "auto_archive_duration": channel.auto_archive_duration,
            },
        }),
    };
    json["id"] = id.to_string().into();
    if let Some(server) = channel.server {
        json["guild_id"] = server.to_string().into();
    }
    json
}

pub fn message(world: &World, message: &Message) -> Value {
    let files = message.files.iter().map(|file| {
        let url = format!("http://{}/files/{}", world.address, file.id);
        json!({
            "id": file.id.to_string(), "filename": file.name, "description": file.description,
            "size": file.bytes.len(), "url": url, "proxy_url": url,
        })
    });
    let mentioned = mentions(&message.content).filter(|id| world.users.contains_key(id));
    json!({
        "id": message.id.to_string(), "channel_id": message.channel.to_string(),
        "author": user(world, message.author), "content": message.content, "timestamp": LONG_AGO,
        "type": if message.reply_to.is_some() { 19 } else { 0 },
        "flags": if message.is_private() { EPHEMERAL } else { 0 },
        "mentions": mentioned.map(|id| user(world, id)).collect::<Value>(),
        "attachments": files.collect::<Value>(), "components": message.rows, "embeds": [],
        "tts": false, "pinned": false, "mention_everyone": false, "mention_roles": [],
        "webhook_id": message.interaction.map(|_| APPLICATION.to_string()),
    })
}

/// A new message as the bot is told of it. Without the privileged intent, it has its content only
/// if it is the bot's own, is private or mentions the bot. A reply to the bot counts as a mention,
/// unless its ping is off or it answers an interaction's response. The bot's role does not count.
pub fn message_event(world: &World, new: &Message) -> Value {
    let mut json = message(world, new);
    let mut is_for_bot = mentions(&new.content).any(|id| id == BOT) || new.author == BOT;
    if let Some(earlier) = new.reply_to.and_then(|id| world.messages.get(&id)) {
        json["referenced_message"] = message(world, earlier);
        if !new.is_quiet && earlier.interaction.is_none() {
            json["mentions"].as_array_mut().unwrap().push(user(world, earlier.author));
            is_for_bot |= earlier.author == BOT;
        }
    }
    if let Some(server) = world.channels[&new.channel].server {
        json["guild_id"] = server.to_string().into();
        json["member"] = member(world, server, new.author);
        if new.content.contains(&format!("<@&{}>", bot_role(server))) {
            json["mention_roles"] = json!([bot_role(server).to_string()]);
        }
        if !is_for_bot {
            json["content"] = "".into();
        }
    }
    json
}

/// What all kinds of interaction have in common.
pub fn interaction(world: &World, id: Id, from: Id, place: Id) -> Value {
    let mut json = json!({
        "id": id.to_string(), "application_id": APPLICATION.to_string(), "version": 1,
        "token": format!("secret-token-{id}"), "locale": world.users[&from].locale,
        "channel_id": place.to_string(), "channel": channel(world, place),
        "app_permissions": world.app_permissions(place).to_string(),
        "entitlements": [], "attachment_size_limit": world.upload_limit,
    });
    if let Some(server) = world.channels[&place].server {
        json["guild_id"] = server.to_string().into();
        json["member"] = member(world, server, from);
    } else {
        json["user"] = user(world, from);
    }
    json
}
