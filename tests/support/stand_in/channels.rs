//! What the bot can do in a channel, and what keeps it from that.

use std::time::Duration;

use axum::body::Bytes;
use serde_json::Value;

use super::{
    BOT, ChannelKind, File, Id, Message, World, limits, permission,
    rest::{Body, Outcome, Refusal},
    wire,
    world::Channel,
};

const UNKNOWN_MESSAGE: Refusal = Refusal(404, 10_008, "Unknown Message");
const THREAD_ARCHIVED: Refusal = Refusal(400, 50_083, "Thread is archived");
const THREAD_LOCKED: Refusal = Refusal(403, 160_005, "Thread is locked");

impl World {
    fn reach(&self, channel: Id) -> Result<ChannelKind, Refusal> {
        let found = self.channels.get(&channel).ok_or(Refusal(404, 10_003, "Unknown Channel"))?;
        self.need(channel, permission::VIEW).or(Err(Refusal(403, 50_001, "Missing Access")))?;
        Ok(found.kind)
    }

    fn need(&self, channel: Id, needed: u64) -> Result<(), Refusal> {
        let is_held = self.permissions(channel) & needed == needed;
        is_held.then_some(()).ok_or(Refusal(403, 50_013, "Missing Permissions"))
    }

    pub(super) fn existing(&self, message: Id) -> Result<&Message, Refusal> {
        self.messages.get(&message).filter(|message| !message.deleted).ok_or(UNKNOWN_MESSAGE)
    }

    /// A message that the bot can reach through its channel, which an ephemeral one is not.
    pub(super) fn own_message(&self, channel: Id, id: Id) -> Result<Id, Refusal> {
        self.reach(channel)?;
        match self.existing(id)? {
            message if message.channel != channel || message.is_private() => Err(UNKNOWN_MESSAGE),
            message if message.author != BOT => Err(Refusal(403, 50_013, "Missing Permissions")),
            _ => Ok(id),
        }
    }

    fn must_be_active(&self, message: Id) -> Result<(), Refusal> {
        match self.channels[&self.messages[&message].channel].kind {
            ChannelKind::Thread { archived: true, .. } => Err(THREAD_ARCHIVED),
            _ => Ok(()),
        }
    }

    pub(super) fn post(&mut self, channel: Id, body: Body) -> Outcome {
        match self.reach(channel)? {
            ChannelKind::Text | ChannelKind::Friends { .. } => {
                self.need(channel, permission::SEND)?;
            }
            ChannelKind::Thread { locked: true, .. } => return Err(THREAD_LOCKED),
            ChannelKind::Thread { .. } => self.need(channel, permission::SEND_IN_THREADS)?,
            ChannelKind::Private { with } if self.users[&with].accepts_dms => {}
            ChannelKind::Private { .. } => {
                return Err(Refusal(403, 50_007, "Cannot send messages to this user"));
            }
        }
        let reply_to = wire::id(&body.json["message_reference"]["message_id"]);
        if reply_to.is_some() && self.need(channel, permission::HISTORY).is_err() {
            return Err(Refusal(
                400,
                160_002,
                "Cannot reply without permission to read message history",
            ));
        }
        let nonce = body.json["nonce"]
            .as_str()
            .filter(|_| body.json["enforce_nonce"] == true)
            .map(str::to_owned);
        if let Some(earlier) =
            nonce.as_ref().and_then(|nonce| self.messages.get(self.nonces.get(nonce)?))
        {
            return Ok(wire::message(self, earlier));
        }
        let id = self.create(Message { channel, reply_to, ..Message::default() }, body)?;
        self.nonces.extend(nonce.map(|nonce| (nonce, id)));
        Ok(wire::message(self, &self.messages[&id]))
    }

    /// Makes a new message of the bot's, and notifies those whom it may.
    pub(super) fn create(&mut self, blank: Message, body: Body) -> Result<Id, Refusal> {
        let (json, files) = self.accept(blank.channel, body)?;
        let mut message = Message { id: self.new_id(), author: BOT, ..blank };
        message.apply(&json, files);
        let is_empty =
            message.content.is_empty() && message.files.is_empty() && message.rows.is_empty();
        self.enforce(if is_empty { Err("a message is empty".into()) } else { Ok(()) })?;
        if let ChannelKind::Private { with } = self.channels[&message.channel].kind {
            message.notified.extend((!message.is_private()).then_some(with));
        } else if !message.is_private() {
            let allowed =
                wire::list(&json["allowed_mentions"]["users"]).iter().filter_map(wire::id);
            let is_mentioned = |user: &Id| wire::mentions(&message.content).any(|id| id == *user);
            message.notified = allowed.filter(is_mentioned).collect();
        }
        Ok(self.publish(message))
    }

    /// Adds anyone's message to its channel, which reopens an archived thread, and tells the bot.
    pub(super) fn publish(&mut self, message: Message) -> Id {
        let (id, channel) = (message.id, &self.channels[&message.channel]);
        let server = channel.server;
        if !message.is_private() {
            if let ChannelKind::Thread { locked: false, .. } = channel.kind {
                self.set_thread(message.channel, false, false);
            }
            if self.permissions(message.channel) & permission::VIEW != 0 {
                let event = wire::message_event(self, &message);
                self.gateway.dispatch(server, "MESSAGE_CREATE", &event);
            }
        }
        self.messages.insert(id, message);
        id
    }

    pub(super) fn edit(&mut self, id: Id, body: Body) -> Outcome {
        self.must_be_active(id)?;
        let (json, files) = self.accept(self.messages[&id].channel, body)?;
        let message = self.messages.get_mut(&id).unwrap();
        message.apply(&json, files);
        message.edits += 1;
        Ok(wire::message(self, &self.messages[&id]))
    }

    pub(super) fn delete(&mut self, id: Id) -> Outcome {
        self.must_be_active(id)?;
        self.delete_message(id);
        Ok(Value::Null)
    }

    /// Checks a send or an edit, and gives its files their ids and alt texts.
    fn accept(
        &mut self,
        channel: Id,
        Body { json, mut files }: Body,
    ) -> Result<(Value, Vec<File>), Refusal> {
        self.enforce(limits::message(&json, &files, self.upload_limit))?;
        for file in &mut files {
            if self.app_permissions(channel) & permission::ATTACH == 0 {
                return Err(Refusal(403, 50_013, "Missing Permissions"));
            }
            let entry = wire::list(&json["attachments"])
                .iter()
                .find(|entry| wire::id(&entry["id"]) == Some(file.id));
            file.description =
                entry.and_then(|entry| Some(entry["description"].as_str()?.to_owned()));
            file.id = self.new_id();
            if !self.keeps_history {
                file.bytes = Bytes::new();
            }
        }
        Ok((json, files))
    }

    pub(super) fn open_thread(&mut self, parent: Id, message: Id, json: &Value) -> Outcome {
        if self.reach(parent)? != ChannelKind::Text {
            return Err(Refusal(400, 50_024, "Cannot execute action on this channel type"));
        }
        self.need(parent, permission::CREATE_THREADS)?;
        self.own_message(parent, message)?;
        self.enforce(limits::text(json, "name", 1..=100).and(limits::thread(json)))?;
        if self.channels.contains_key(&message) {
            return Err(Refusal(
                400,
                160_004,
                "A thread has already been created for this message",
            ));
        }
        let kind = ChannelKind::Thread { parent, archived: false, locked: false };
        let mut thread =
            Channel::new(json["name"].as_str().unwrap(), self.channels[&parent].server, kind);
        if let Some(minutes) = json["auto_archive_duration"].as_u64() {
            thread.auto_archive_duration = minutes;
        }
        self.channels.insert(message, thread);
        self.tell_of_channel("THREAD_CREATE", message);
        Ok(wire::channel(self, message))
    }

    /// An archived thread takes no change but one that opens it. Opening it, or a new
    /// `auto_archive_duration`, restarts its idle time.
    pub(super) fn edit_thread(&mut self, id: Id, json: &Value) -> Outcome {
        let was_archived = match self.reach(id)? {
            ChannelKind::Thread { locked: true, .. } => return Err(THREAD_LOCKED),
            ChannelKind::Thread { archived, .. } => archived,
            _ => return Err(Refusal(403, 50_013, "Missing Permissions")),
        };
        if was_archived && json["archived"] != false {
            return Err(THREAD_ARCHIVED);
        }
        self.enforce(limits::thread(json))?;
        if let Some(archived) = json["archived"].as_bool().filter(|new| *new != was_archived) {
            self.set_thread(id, archived, false);
        }
        let thread = self.channels.get_mut(&id).unwrap();
        if let Some(name) = json["name"].as_str() {
            name.clone_into(&mut thread.name);
        }
        if let Some(minutes) = json["auto_archive_duration"].as_u64()
            && minutes != thread.auto_archive_duration
        {
            (thread.auto_archive_duration, thread.idle) = (minutes, Duration::ZERO);
        }
        Ok(wire::channel(self, id))
    }
}
