//! A person at Discord's app, who types, taps and reads.

use std::fmt;

use serde_json::json;

use super::{
    BOT, Control, GENERAL, Handle, Id, Message, World, bot_role, command_line,
    interactions::Occasion,
};

/// A person, looking at one channel.
#[derive(Clone)]
pub struct Player {
    pub id: Id,
    pub channel: Id,
    discord: Handle,
}

/// An interaction that has been sent. Nobody has waited for its answer yet.
pub struct Pending {
    pub id: Id,
    discord: Handle,
}

impl Player {
    pub(super) fn new(discord: Handle, id: Id) -> Self {
        Self { id, channel: GENERAL, discord }
    }

    /// The same person, in another channel.
    pub fn at(&self, channel: Id) -> Self {
        Self { channel, ..self.clone() }
    }

    pub fn in_private(&self) -> Self {
        self.at(self.discord.world().private_channel(self.id))
    }

    pub fn speaking(self, locale: &str) -> Self {
        self.discord.world().users.get_mut(&self.id).unwrap().locale = locale.into();
        self
    }

    /// Sets a nickname on the server of this channel.
    pub fn nicknamed(self, nickname: &str) -> Self {
        {
            let mut world = self.discord.world();
            let server = world.channels[&self.channel].server.unwrap();
            world.users.get_mut(&self.id).unwrap().nicknames.insert(server, nickname.into());
        }
        self
    }

    /// Adds the app to their account.
    pub fn installing(self) -> Self {
        self.discord.world().users.get_mut(&self.id).unwrap().has_installed = true;
        self
    }

    /// They are in no server of the bot's.
    pub fn stranger(self) -> Self {
        self.discord.world().users.get_mut(&self.id).unwrap().shares_a_server = false;
        self
    }

    pub fn with_roles(self, names: &[&'static str]) -> Self {
        self.discord.world().users.get_mut(&self.id).unwrap().roles = names.to_vec();
        self
    }

    pub fn managing_the_server(self) -> Self {
        self.discord.world().users.get_mut(&self.id).unwrap().manages_servers = true;
        self
    }

    /// Sends a line such as `/play opponent:@Bob level:3`, and returns the answer.
    #[track_caller]
    pub fn command(&self, line: &str) -> Message {
        self.send_command(line).answer()
    }

    pub fn send_command(&self, line: &str) -> Pending {
        let data = command_line::parse(&self.discord.world(), line, self.channel, false);
        self.send(Occasion::Command, data)
    }

    /// The labels and values that are suggested for the last option of the line.
    #[track_caller]
    pub fn suggestions(&self, line: &str) -> Vec<(String, String)> {
        let data = command_line::parse(&self.discord.world(), line, self.channel, true);
        let Pending { id, .. } = self.send(Occasion::Typing, data);
        self.discord.wait_for("suggestions", |world| {
            let asked = &world.interactions[&id];
            asked.answered_after.map(|_| asked.suggestions.clone())
        })
    }

    /// Presses a button or picks a menu's choice, and returns the new or the changed message.
    #[track_caller]
    pub fn press(&self, message: &Message, label: &str) -> Message {
        self.send_press(message, label).answer()
    }

    #[track_caller]
    pub fn send_press(&self, message: &Message, label: &str) -> Pending {
        let Some(control) = message.control(label) else {
            panic!("{label:?} is not on:\n{message:?}")
        };
        self.operate(message, &[control])
    }

    /// Presses the green button.
    #[track_caller]
    pub fn accept(&self, message: &Message) -> Message {
        self.send_press_of_style(message, 3).answer()
    }

    /// Presses the red button of a question that destroys something.
    #[track_caller]
    pub fn confirm(&self, question: &Message) -> Message {
        self.decline(question)
    }

    /// Presses the red button.
    #[track_caller]
    pub fn decline(&self, message: &Message) -> Message {
        self.send_press_of_style(message, 4).answer()
    }

    #[track_caller]
    pub fn send_press_of_style(&self, message: &Message, style: u64) -> Pending {
        let found = message.controls().into_iter().find(|control| control.style == Some(style));
        let Some(button) = found else { panic!("no button of style {style} is on:\n{message:?}") };
        self.operate(message, &[button])
    }

    /// Uses one button, or any choices of one menu. They may be gone from the message by now, as
    /// they can be on a phone that has not caught up.
    pub fn operate(&self, message: &Message, controls: &[Control]) -> Pending {
        assert!(
            message.only_for.is_none_or(|reader| reader == self.id),
            "that is another's private message"
        );
        let values: Vec<_> = controls.iter().filter_map(|control| control.value.as_ref()).collect();
        let data = if values.is_empty() {
            json!({ "custom_id": controls[0].id, "component_type": 2 })
        } else {
            json!({ "custom_id": controls[0].id, "component_type": 3, "values": values })
        };
        let id = self.discord.change(|world| {
            // A world that keeps no history may have dropped it.
            let dropped = || Message { deleted: true, ..message.clone() };
            world.messages.entry(message.id).or_insert_with(dropped);
            world.interact(self.id, message.channel, Occasion::Press(message.id), data)
        });
        Pending { id, discord: self.discord.clone() }
    }

    fn send(&self, occasion: Occasion, data: serde_json::Value) -> Pending {
        let id = self.discord.change(|world| world.interact(self.id, self.channel, occasion, data));
        Pending { id, discord: self.discord.clone() }
    }

    /// Says something to the bot, with a mention unless they are in private, and returns its answer.
    #[track_caller]
    pub fn say(&self, text: &str) -> Message {
        let on_server = self.discord.world().channels[&self.channel].server.is_some();
        let mention = if on_server { format!("<@{BOT}> ") } else { String::new() };
        self.sees_after(self.write(&format!("{mention}{text}"), None))
    }

    /// Picks the bot's role for the mention instead of the bot, and returns its answer.
    #[track_caller]
    pub fn say_to_role(&self, text: &str) -> Message {
        let server = self.discord.world().channels[&self.channel].server.unwrap();
        self.sees_after(self.write(&format!("<@&{}> {text}", bot_role(server)), None))
    }

    /// Replies with the ping turned off, and returns the bot's answer.
    #[track_caller]
    pub fn reply_quietly(&self, to: &Message, text: &str) -> Message {
        let (content, reply_to) = (text.into(), Some(to.id));
        self.sees_after(self.publish(Message {
            content,
            reply_to,
            is_quiet: true,
            ..Message::default()
        }))
    }

    /// Replies to a message of the bot's, and returns its answer. If that message is an
    /// interaction's response, the bot does not get the text.
    #[track_caller]
    pub fn reply(&self, to: &Message, text: &str) -> Message {
        self.sees_after(self.write(text, Some(to.id)))
    }

    /// Writes exactly this in the channel, and waits for nothing.
    pub fn write(&self, content: &str, reply_to: Option<Id>) -> Id {
        self.publish(Message { content: content.into(), reply_to, ..Message::default() })
    }

    fn publish(&self, message: Message) -> Id {
        self.discord.change(|world| {
            let id = world.new_id();
            world.publish(Message { id, channel: self.channel, author: self.id, ..message })
        })
    }

    /// Waits for the bot's first message to all in this channel after the given one.
    #[track_caller]
    pub fn sees_after(&self, earlier: Id) -> Message {
        self.discord.wait_for("an answer", |world| {
            let mut later = world.messages.range(earlier + 1..).map(|(_, message)| message);
            let is_answer =
                |message: &&Message| message.author == BOT && message.channel == self.channel;
            later.find(|message| is_answer(message) && !message.is_private()).cloned()
        })
    }

    /// Waits until such a message of the bot's is in this channel, and returns the newest.
    #[track_caller]
    pub fn sees(&self, what: &str, fits: impl Fn(&Message) -> bool) -> Message {
        self.discord.wait_for(what, |world| {
            world.shown_to(self.id, self.channel).rfind(|message| fits(message)).cloned()
        })
    }

    #[track_caller]
    pub fn reads(&self, words: &str) -> Message {
        self.sees(&format!("{words:?}"), |message| message.says(words))
    }

    /// Waits for a control with this label, and presses it on the newest message that has it.
    #[track_caller]
    pub fn tap(&self, label: &str) -> Message {
        self.press(&self.sees(&format!("[{label}]"), |message| message.offers(label)), label)
    }

    /// The bot's messages that are in this channel now, oldest first.
    pub fn screen(&self) -> Vec<Message> {
        self.discord.world().shown_to(self.id, self.channel).cloned().collect()
    }

    /// Every message that has notified this person, anywhere.
    pub fn notifications(&self) -> Vec<Message> {
        self.discord.world().notifications(self.id).into_iter().cloned().collect()
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<@{}>", self.id)
    }
}

impl Pending {
    /// Waits for the message that the bot posts or changes; after a deferral, for its content.
    #[track_caller]
    pub fn answer(&self) -> Message {
        self.discord.wait_for("an interaction's answer", |world| self.answer_in(world))
    }

    pub fn answer_in(&self, world: &World) -> Option<Message> {
        let message = world.messages.get(&world.interactions[&self.id].message?)?;
        (!message.loading).then(|| message.clone())
    }
}
