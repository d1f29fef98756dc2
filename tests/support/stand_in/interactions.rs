//! Interactions: one response within three seconds, and then a token for fifteen minutes.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{
    BOT, Id, Message, Stopwatch, World, limits,
    rest::{Body, Outcome, Refusal},
    wire,
};

const TO_RESPOND: Duration = Duration::from_secs(3);
const EXTERNAL_FOLLOW_UPS: u32 = 5;
const TOKEN_LIFE: Duration = Duration::from_mins(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Command,
    Typing,
    Press(Id),
}

pub struct Interaction {
    pub user: Id,
    pub channel: Id,
    pub occasion: Occasion,
    pub sent: Instant,
    /// With one, a late response is taken if the machine was too busy for an earlier one.
    stopwatch: Option<Stopwatch>,
    /// How long its first response took.
    pub answered_after: Option<Duration>,
    /// The message that the response posted or edited.
    pub message: Option<Id>,
    /// The label and the value of each suggestion.
    pub suggestions: Vec<(String, String)>,
    /// Set by a test: Discord has forgotten it, through no fault of the bot's.
    pub expired: bool,
    /// Whose own install it came through.
    pub(super) installer: Option<Id>,
    /// Its new messages are ephemeral, whatever the bot asks for.
    is_muted: bool,
    follow_ups: u32,
}

impl Interaction {
    fn blank_message(&self, id: Id, body: &Body) -> Message {
        let is_private =
            body.json["flags"].as_u64().is_some_and(|flags| flags & wire::EPHEMERAL != 0);
        let only_for = (is_private || self.is_muted).then_some(self.user);
        Message { channel: self.channel, only_for, interaction: Some(id), ..Message::default() }
    }
}

impl World {
    pub(super) fn interact(
        &mut self,
        user: Id,
        channel: Id,
        occasion: Occasion,
        data: Value,
    ) -> Id {
        let id = self.new_id();
        let mut event = wire::interaction(self, id, user, channel);
        let installer = self.installer(user, occasion);
        event["authorizing_integration_owners"] = self.owners(channel, installer);
        event["context"] = self.context(channel).into();
        if occasion == Occasion::Command {
            self.assert_offered(&data["name"], user, channel);
        }
        event["data"] = data;
        event["type"] = match occasion {
            Occasion::Command => 2,
            Occasion::Typing => 4,
            Occasion::Press(message) => {
                event["message"] = wire::message(self, &self.messages[&message]);
                3
            }
        }
        .into();
        let (answered_after, message, suggestions, expired) = Default::default();
        let sent = Instant::now();
        let interaction = Interaction {
            user,
            channel,
            occasion,
            sent,
            stopwatch: self.excuses_a_busy_machine.then(Stopwatch::start),
            answered_after,
            message,
            suggestions,
            expired,
            installer,
            is_muted: self.forces_privacy(user, channel),
            follow_ups: 0,
        };
        self.interactions.insert(id, interaction);
        self.gateway.dispatch(self.channels[&channel].server, "INTERACTION_CREATE", &event);
        id
    }

    /// A quarter of an hour passes for every interaction so far.
    pub fn expire_interactions(&mut self) {
        for interaction in self.interactions.values_mut() {
            interaction.expired = true;
        }
    }

    pub(super) fn respond(
        &mut self,
        id: Id,
        Body { mut json, files }: Body,
        with_response: bool,
    ) -> Outcome {
        const UNKNOWN: Refusal = Refusal(404, 10_062, "Unknown interaction");
        let asked = self.interactions.get(&id).filter(|asked| !asked.expired).ok_or(UNKNOWN)?;
        let (&Interaction { channel, occasion, .. }, after) = (asked, asked.sent.elapsed());
        if asked.answered_after.is_some() {
            return Err(Refusal(400, 40_060, "Interaction has already been acknowledged."));
        }
        if asked.stopwatch.map_or(after > TO_RESPOND, |it| it.has_overrun(TO_RESPOND)) {
            self.violations.push(format!("a response to a {occasion:?} took {after:?}"));
            return Err(UNKNOWN);
        }
        if !self.channels.contains_key(&channel) {
            return Err(Refusal(404, 10_003, "Unknown Channel"));
        }
        let body = Body { json: json["data"].take(), files };
        let blank = asked.blank_message(id, &body);
        let mut suggestions = Vec::new();
        let message = match (json["type"].as_u64().unwrap_or_default(), occasion) {
            (8, Occasion::Typing) => {
                self.enforce(limits::choices(&body.json))?;
                let text = |value: &Value| value.as_str().unwrap().to_owned();
                let choices = wire::list(&body.json["choices"]).iter();
                suggestions
                    .extend(choices.map(|choice| (text(&choice["name"]), text(&choice["value"]))));
                None
            }
            (4, Occasion::Command | Occasion::Press(_)) => Some(self.create(blank, body)?),
            (5, Occasion::Command | Occasion::Press(_)) => {
                let id = self.new_id();
                Some(self.publish(Message { id, author: BOT, loading: true, ..blank }))
            }
            (6, Occasion::Press(pressed)) => Some(pressed),
            (7, Occasion::Press(pressed)) => {
                self.existing(pressed)?;
                self.edit(pressed, body)?;
                Some(pressed)
            }
            (kind, _) => {
                let limit = format!("a {occasion:?} cannot have a response of type {kind}");
                return self.enforce(Err(limit)).map(|()| Value::Null);
            }
        };
        let asked = self.interactions.get_mut(&id).unwrap();
        (asked.answered_after, asked.message, asked.suggestions) =
            (Some(after), message, suggestions);
        if !with_response {
            return Ok(Value::Null);
        }
        let mut response = json!({
            "interaction": { "id": id.to_string(), "type": 2 }, "resource": { "type": json["type"] },
        });
        if let Some(message) = message.and_then(|id| self.messages.get(&id)) {
            response["interaction"]["response_message_id"] = message.id.to_string().into();
            response["interaction"]["response_message_ephemeral"] = message.is_private().into();
            if !message.loading {
                response["resource"]["message"] = wire::message(self, message);
            }
        }
        Ok(response)
    }

    /// A token works from the first response until it expires.
    fn webhook(&self, interaction: Id) -> Result<(&Interaction, Id), Refusal> {
        let is_alive = |asked: &&Interaction| !asked.expired && asked.sent.elapsed() < TOKEN_LIFE;
        let asked = self.interactions.get(&interaction).filter(is_alive);
        let asked = asked.ok_or(Refusal(401, 50_027, "Invalid Webhook Token"))?;
        Ok((asked, asked.message.ok_or(Refusal(404, 10_015, "Unknown Webhook"))?))
    }

    /// The message that an interaction's token leads to: a follow-up, or for 0 the original.
    pub(super) fn response(&self, interaction: Id, follow_up: Id) -> Result<Id, Refusal> {
        let (_, original) = self.webhook(interaction)?;
        let message = self.existing(if follow_up == 0 { original } else { follow_up })?;
        let is_its_own = message.id == original || message.interaction == Some(interaction);
        is_its_own.then_some(message.id).ok_or(Refusal(404, 10_008, "Unknown Message"))
    }

    /// It needs no right to write in the channel. After a deferral, it fills that in instead.
    pub(super) fn follow_up(&mut self, interaction: Id, body: Body) -> Outcome {
        let (asked, original) = self.webhook(interaction)?;
        if !self.channels.contains_key(&asked.channel) {
            return Err(Refusal(404, 10_003, "Unknown Channel"));
        }
        if self.messages.get(&original).is_some_and(|original| original.loading) {
            return self.edit(original, body);
        }
        if self.is_external(asked.channel) && asked.follow_ups == EXTERNAL_FOLLOW_UPS {
            self.violations.push("a user install's token made too many follow-ups".into());
            return Err(Refusal(
                400,
                40_094,
                "This interaction has hit the maximum number of follow up messages",
            ));
        }
        let id = self.create(asked.blank_message(interaction, &body), body)?;
        self.interactions.get_mut(&interaction).unwrap().follow_ups += 1;
        Ok(wire::message(self, &self.messages[&id]))
    }
}
