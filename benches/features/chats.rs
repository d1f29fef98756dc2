//! Discord and Telegram, reduced to what a scenario needs: typing, pressing and the answer.

use std::{collections::HashMap, time::Duration};

use dama::synthetic;

use crate::stand_in::{
    self, Id, Message, Pending, Player, World, permission,
    telegram::{self, User},
};

/// A press that has not changed its message by then leaves it as it is.
const FOR_A_CHANGE: Duration = Duration::from_secs(2);

/// Does something, and returns the text of the answer as soon as that is there.
pub type Deed = Box<dyn Fn() -> String>;

/// Someone whom a step names.
#[derive(Clone, Copy)]
pub struct Actor {
    /// `'N'` is a newcomer, of whom there can be many.
    pub name: (char, usize),
    pub is_in_private: bool,
    /// For a player whom the store knows.
    pub account: Option<u64>,
}

/// A server or a group that is new, and its people. `A` manages it.
pub trait Chat {
    /// `named` is the person for whom `{}` stands in the line.
    fn send(&mut self, who: Actor, line: &str, named: Option<Actor>) -> Deed;
    /// Suggestions on Discord, and an inline query on Telegram, whose first result is then sent.
    fn suggest(&mut self, who: Actor, line: &str) -> Deed;
    /// The id and the label of each control that they can see, the latest first, and its press.
    fn find(&mut self, who: Actor, fits: &dyn Fn(&str) -> bool) -> Option<Deed>;
    fn upload(&mut self, name: &str, contents: String);
}

pub struct Discord {
    handle: stand_in::Handle,
    channel: Id,
    people: HashMap<(char, usize), Player>,
}

impl Discord {
    pub fn new(handle: &stand_in::Handle) -> Self {
        let mut world = handle.world();
        let server = world.add_server();
        let channel = world.add_channel(server, "dama");
        // Then all that happens stays in sight.
        world.deny(channel, permission::CREATE_THREADS);
        Self { handle: handle.clone(), channel, people: HashMap::new() }
    }

    fn player(&mut self, who: Actor) -> Player {
        let player = self.people.entry(who.name).or_insert_with(|| {
            let mut player = self.handle.person(&name(who)).at(self.channel);
            if let Some(account) = who.account {
                let mut world = self.handle.world();
                let user = world.users.remove(&player.id).unwrap();
                world.users.insert(account, user);
                world.servers.insert(synthetic::server_of(1));
                (player.id, player.channel) =
                    (account, world.add_channel(synthetic::server_of(1), "dama"));
            }
            if who.name.0 == 'A' { player.managing_the_server() } else { player }
        });
        if who.is_in_private { player.in_private() } else { player.clone() }
    }
}

fn name(who: Actor) -> String {
    format!("Player {}{}", who.name.0, who.name.1)
}

/// The text and the links. A press is often acknowledged first, and its message changed or deleted later.
fn answer(discord: &stand_in::Handle, pending: &Pending, pressed: Option<&Message>) -> String {
    let answered = |world: &World| {
        let message = world.messages.get(&world.interactions[&pending.id].message?);
        message.is_none_or(|it| !it.loading).then(|| message.cloned().unwrap_or_default())
    };
    let is_new = |it: &Message| pressed.is_none_or(|old| (old.id, old.edits) != (it.id, it.edits));
    let first = discord.wait_for("an answer", answered);
    let changed = discord.wait_at_most(FOR_A_CHANGE, |world| answered(world).filter(is_new));
    let message = changed.unwrap_or(first);
    format!("{} {}", message.content, message.links().join(" "))
}

impl Chat for Discord {
    fn send(&mut self, who: Actor, line: &str, named: Option<Actor>) -> Deed {
        let line =
            line.replace("{}", &named.map(|it| self.player(it).to_string()).unwrap_or_default());
        let (player, discord) = (self.player(who), self.handle.clone());
        if line.starts_with('/') {
            Box::new(move || answer(&discord, &player.send_command(&line), None))
        } else {
            Box::new(move || player.say(&line).content)
        }
    }

    fn suggest(&mut self, who: Actor, line: &str) -> Deed {
        let (player, line) = (self.player(who), line.to_owned());
        Box::new(move || format!("{:?}", player.suggestions(&line)))
    }

    fn find(&mut self, who: Actor, fits: &dyn Fn(&str) -> bool) -> Option<Deed> {
        let player = self.player(who);
        let world = self.handle.world();
        let messages = world.messages.range(self.channel..).rev().map(|(_, message)| message);
        let mut seen = messages.filter(|it| {
            it.channel == player.channel && it.only_for.is_none_or(|reader| reader == player.id)
        });
        let (message, control) = seen.find_map(|message| {
            let mut controls = message.controls().into_iter().filter(|it| it.enabled);
            let value = |it: &stand_in::Control| it.value.clone().unwrap_or_default();
            let found = controls.find(|it| fits(&format!("{} {} {}", it.id, value(it), it.label)));
            Some((message.id, [found?]))
        })?;
        let discord = self.handle.clone();
        Some(Box::new(move || {
            let pressed = discord.world().messages[&message].clone();
            answer(&discord, &player.operate(&pressed, &control), Some(&pressed))
        }))
    }

    fn upload(&mut self, name: &str, contents: String) {
        self.handle.world().uploads.insert(name.into(), contents.into());
    }
}

pub struct Telegram {
    handle: telegram::Handle,
    group: i64,
    /// The number of the first message since the group was made.
    first: usize,
    people: HashMap<(char, usize), User>,
    files: HashMap<String, String>,
}

impl Telegram {
    pub fn new(handle: &telegram::Handle) -> Self {
        let mut world = handle.world();
        let (group, first) = (telegram::GROUP - world.chats.len() as i64, world.messages.len());
        world.add_group(group);
        let (people, files) = Default::default();
        Self { handle: handle.clone(), group, first, people, files }
    }

    fn user(&mut self, who: Actor) -> User {
        let user = self.people.entry(who.name).or_insert_with(|| {
            let user = self.handle.user(&name(who)).in_group(self.group);
            if who.name.0 == 'A' { user.promoted() } else { user }
        });
        if who.is_in_private { user.in_private() } else { user.clone() }
    }

    /// `act` returns the number of its query, if it is a press.
    fn deed(&self, user: User, act: impl Fn(&User) -> Option<usize> + 'static) -> Deed {
        let (handle, first) = (self.handle.clone(), self.first);
        Box::new(move || {
            let (changes, edits) = {
                let world = handle.world();
                (world.changes, edits_tried(&world))
            };
            let query = act(&user);
            let toast = |world: &telegram::World| world.queries[query?].answer.clone();
            let answer = |world: &telegram::World| {
                let mut later = seen(world, first, &user).filter(|it| it.changed > changes);
                let message = later.find(|it| !is_placeholder(it)).map(|it| it.text.clone());
                // An edit that would leave the message as it is changes nothing, but is the answer.
                let is_all = |toast: &String| !toast.is_empty() || edits_tried(world) > edits;
                message.or_else(|| toast(world).filter(is_all))
            };
            handle.wait_for("an answer", |world| answer(world).or_else(|| toast(world)));
            handle.wait_at_most(FOR_A_CHANGE, answer).unwrap_or_default()
        })
    }
}

fn edits_tried(world: &telegram::World) -> usize {
    let is_edit = |method: &str| method.starts_with("edit") || method.starts_with("delete");
    world.calls.iter().filter(|(method, _)| is_edit(method)).map(|(_, count)| count).sum()
}

fn is_placeholder(message: &telegram::Message) -> bool {
    message.text.ends_with('…') && message.media.is_none()
}

/// The bot's messages that someone can see, the latest first.
fn seen<'a>(
    world: &'a telegram::World,
    first: usize,
    user: &'a User,
) -> impl Iterator<Item = &'a telegram::Message> {
    world.messages[first..].iter().rev().filter(|it| {
        let is_bots = it.author == telegram::BOT || it.inline_id.is_some();
        is_bots && it.chat == user.chat && !it.deleted && it.only_for.is_none_or(|id| id == user.id)
    })
}

impl Chat for Telegram {
    /// A person is named by a reply to them, a file has the command as its caption, and `menu` is left out.
    fn send(&mut self, who: Actor, line: &str, named: Option<Actor>) -> Deed {
        let mut user = self.user(who);
        // An ephemeral command does not tell which message it answers.
        user.has_old_commands = named.is_some();
        let file =
            line.split_once(" file:").map(|(_, name)| (name.to_owned(), self.files[name].clone()));
        let is_typed =
            |word: &&str| *word != "menu" && !word.ends_with(":{}") && !word.starts_with("file:");
        let line = line.split(' ').filter(is_typed).collect::<Vec<_>>().join(" ");
        let earlier = named.map(|it| self.user(it).write("Hello"));
        self.deed(user, move |user| {
            match &file {
                Some((name, contents)) => user.send_document(name, contents.as_bytes(), &line),
                None => user.write_reply(earlier.as_ref(), &line),
            };
            None
        })
    }

    fn suggest(&mut self, who: Actor, line: &str) -> Deed {
        let (user, line) = (self.user(who), line.to_owned());
        Box::new(move || user.challenge_inline(&line).text)
    }

    fn find(&mut self, who: Actor, fits: &dyn Fn(&str) -> bool) -> Option<Deed> {
        let user = self.user(who);
        let (message, key) = seen(&self.handle.world(), self.first, &user).find_map(|message| {
            let is_wanted = |key: &&telegram::Key| {
                key.data().is_some_and(|data| fits(&format!("{data} {}", key.label())))
            };
            message.keys().find(is_wanted).map(|key| (message.clone(), key.clone()))
        })?;
        Some(self.deed(user, move |user| Some(user.send_press(&message, &key))))
    }

    fn upload(&mut self, name: &str, contents: String) {
        self.files.insert(name.into(), contents);
    }
}

impl Drop for Telegram {
    /// The pictures of a whole run would fill the memory.
    fn drop(&mut self) {
        for message in &mut self.handle.world().messages[self.first..] {
            message.media.iter_mut().for_each(|media| media.bytes.clear());
        }
    }
}
