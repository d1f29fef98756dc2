//! Who sits at the keyboard. A person is known by name alone.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use crate::{
    chat::{Account, Person},
    front_end::{command::Directory, words::folded},
    model::{Platform, UserId},
};

const MAX_NAME_LENGTH: usize = 32;
/// Whoever started the program keeps this id, and so their games, under any login name.
const OWNER: UserId = UserId::new(Platform::Terminal, 0);

#[derive(Clone)]
pub struct People {
    owner: Person,
    seated: Person,
    /// Holds a guest's name while they have the keyboard, so that they still have it after a
    /// restart.
    seat_file: PathBuf,
}

impl People {
    pub fn new(data_folder: &Path) -> Self {
        let login =
            ["USER", "USERNAME", "LOGNAME"].iter().find_map(|key| tidy(&env::var(key).ok()?));
        let name = login.unwrap_or_else(|| "Player".into());
        let owner = Person { id: OWNER, name, account: Account::Human };
        let mut people = Self { seated: owner.clone(), owner, seat_file: data_folder.join("seat") };
        let guest = fs::read_to_string(&people.seat_file).ok().and_then(|name| people.named(&name));
        if let Some(guest) = guest.filter(|guest| guest.account == Account::Human) {
            people.seated = guest;
        }
        people
    }

    pub fn seated(&self) -> &Person {
        &self.seated
    }

    pub fn owner(&self) -> &Person {
        &self.owner
    }

    /// The same name, in any case or spacing, is always the same person.
    pub fn named(&self, typed: &str) -> Option<Person> {
        let name = tidy(typed)?;
        let key = folded(&name);
        if key == folded(&self.owner.name) {
            return Some(self.owner.clone());
        }
        let id = UserId::new(Platform::Terminal, 1 + u64::from(crc32fast::hash(key.as_bytes())));
        Some(Person {
            id,
            name,
            account: if key == "dama" { Account::Dama } else { Account::Human },
        })
    }

    /// Hands over the keyboard, unless it is to the AI. Says whether it is now theirs.
    pub fn seat(&mut self, person: &Person) -> bool {
        if person.account == Account::Human && person.id != self.seated.id {
            // A failure is harmless: the next start then begins with the owner, and `/as` still
            // works.
            let _ = if person.id == OWNER {
                fs::remove_file(&self.seat_file)
            } else {
                fs::write(&self.seat_file, &person.name)
            };
            self.seated = if person.id == OWNER { &self.owner } else { person }.clone();
        }
        person.id == self.seated.id
    }
}

impl Directory for People {
    fn find(&self, typed: &str) -> Option<Person> {
        self.named(typed)
    }
}

fn tidy(typed: &str) -> Option<String> {
    let words: Vec<_> = typed.trim().trim_start_matches('@').split_whitespace().collect();
    let name: String = words.join(" ").chars().take(MAX_NAME_LENGTH).collect();
    (!name.is_empty()).then(|| name.trim_end().to_owned())
}
