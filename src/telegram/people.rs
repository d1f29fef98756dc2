//! Finds out whom a command means. Telegram has no way to look a person up by name.

use std::{collections::HashSet, time::Duration};

use super::{
    callback, chats,
    commands::{CommandLine, OpenPerson, References},
    wire::{ChatMessage, Me, User},
};
use crate::{
    chat::{Account, Button, Content, Control, Message, Person, RepliedTo, Upload},
    front_end::{Cache, cache, words::folded},
    model::Language,
    text::{say, vocabulary::plain_digits},
};

const USERNAME_LIFETIME: Duration = Duration::from_hours(24);
const MOST_CHOICES: usize = 24;

pub struct PersonFinder {
    me: Me,
    /// The members who have lately used the bot, by group and `@name` in lower case.
    usernames: Cache<(i64, String), Person>,
}

impl PersonFinder {
    pub fn new(me: Me) -> Self {
        Self { me, usernames: cache::expiring(USERNAME_LIFETIME) }
    }

    pub fn person(&self, user: &User) -> Person {
        let account = match user {
            _ if user.id == self.me.id => Account::Dama,
            _ if user.is_bot => Account::OtherBot,
            _ => Account::Human,
        };
        let name = format!("{} {}", user.first_name, user.last_name.as_deref().unwrap_or_default());
        Person { id: chats::user(user.id), name: name.trim().to_owned(), account }
    }

    pub fn remember(&self, group: i64, user: &User) {
        if let Some(name) = &user.username {
            self.usernames.insert((group, format!("@{name}").to_lowercase()), self.person(user));
        }
    }

    pub fn forget(&self, user: i64) {
        for (key, _) in self.usernames.iter().filter(|(_, it)| it.id == chats::user(user)) {
            self.usernames.invalidate(&*key);
        }
    }

    /// `board` is the bot's message that the command replies to.
    pub fn references(
        &self,
        message: &ChatMessage,
        line: &CommandLine,
        board: Option<&RepliedTo>,
    ) -> References {
        let units: Vec<_> = message.text.as_deref().unwrap_or_default().encode_utf16().collect();
        let picked = message.entities.iter().filter_map(|entity| {
            let words = units.get(entity.offset..)?.get(..entity.length)?;
            Some((String::from_utf16_lossy(words), self.person(entity.user.as_ref()?)))
        });
        let author = message.replied_to().and_then(ChatMessage::author);
        let author = author.filter(|it| it.id != self.me.id && message.chat.is_group());
        let named = line.rest.split([' ', ':', '=']).filter_map(|word| {
            let name = word.strip_prefix('@')?;
            let is = |username: &str| name.eq_ignore_ascii_case(username);
            let person = match author {
                _ if is(&self.me.username) => Person {
                    id: chats::user(self.me.id),
                    name: word.into(),
                    account: Account::Dama,
                },
                Some(author) if author.username.as_deref().is_some_and(is) => self.person(author),
                _ => self.usernames.get(&(message.chat.id, word.to_lowercase()))?,
            };
            Some((word.to_owned(), person))
        });
        let document =
            message.document.as_ref().or_else(|| message.replied_to()?.document.as_ref());
        References {
            file: document.map(|it| Upload {
                name: it.name.clone().unwrap_or_default(),
                content: Content::Remote { source: it.id.clone(), size: it.size.unwrap_or(0) },
            }),
            mentioned: picked.chain(named).collect(),
            replied_to: author.map(|author| self.person(author)),
            game: board.and_then(|board| Control::all_of(board).find_map(|control| control.game())),
        }
    }
}

/// The one among the `known` people whose name or number was typed. If that is not clear, the error
/// is a question with a button for each of them.
pub fn identify(
    open: &OpenPerson,
    mut known: Vec<Person>,
    language: Language,
) -> Result<Person, Box<Message>> {
    let (mut seen, typed) = (HashSet::new(), folded(&open.typed));
    known.retain(|person| seen.insert(person.id));
    let number = plain_digits(&typed).parse().ok().filter(|&id| id > 0).map(chats::user);
    // Anyone can take any name, so `@ada` must not pass for someone who is merely called that.
    let is_meant = |it: &&Person| match number {
        Some(id) => it.id == id,
        None => !typed.is_empty() && !typed.starts_with('@') && folded(&it.name) == typed,
    };
    match (&known.iter().filter(is_meant).collect::<Vec<_>>()[..], number) {
        (&[only], _) => return Ok(only.clone()),
        // Lists show someone who is not stored by their number, so that has to name them too.
        (_, Some(id)) if open.command != "play" => {
            return Ok(Person { id, name: typed, account: Account::Human });
        }
        _ => {}
    }
    known.sort_by_key(|person| !folded(&person.name).contains(typed.trim_start_matches('@')));
    let choices = known.iter().map(|person| Button::new(open.filled(person), &person.name));
    // Longer data would be stored, and a person's id must not outlive their `/forget` there.
    let choices: Vec<_> = choices.filter(|it| callback::fits(&it.id)).take(MOST_CHOICES).collect();
    let question = say!(language, telegram_who_is_that, has_choices = !choices.is_empty());
    Err(Box::new(Message::new(language, question).with_buttons(choices)))
}
