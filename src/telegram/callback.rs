//! What a button's `callback_data` means, and how any of it is made to fit 64 bytes.

use std::fmt;

use super::wire::InlineKeyboard;
use crate::{jobs::Executor, rules::Square};

const MOST_BYTES: usize = 64;
/// Marks data that is only a key to the real data in the store.
const STORED: char = '=';

/// Each form has its own first character. A control's id begins with a letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Callback {
    Control(String),
    /// A menu's id, and one of its values.
    Pick(String, String),
    /// Ticks or unticks a value in a menu that allows several.
    Tick(String, String),
    /// Sends the ticked values of the menu with this id.
    Submit(String),
    /// A square of the keyboard board on which there is nothing to do.
    Square(Square),
    /// A command's line, with its slash.
    Command(String),
}

impl Callback {
    /// Data of no known form counts as a control's id, which the bot then refuses.
    pub fn read(data: &str) -> Self {
        let pair = |rest: &str| rest.split_once('|').map(|(id, value)| (id.into(), value.into()));
        let own = data.split_at_checked(1).and_then(|(sign, rest)| match sign {
            "|" => pair(rest).map(|(id, value)| Self::Pick(id, value)),
            "+" => pair(rest).map(|(id, value)| Self::Tick(id, value)),
            "!" => Some(Self::Submit(rest.into())),
            "." => rest.parse().ok().map(Self::Square),
            "/" => Some(Self::Command(data.into())),
            _ => None,
        });
        own.unwrap_or_else(|| Self::Control(data.into()))
    }

    /// The id of the control or the menu that it belongs to.
    pub fn into_id(self) -> Option<String> {
        match self {
            Self::Control(id) | Self::Pick(id, _) | Self::Tick(id, _) | Self::Submit(id) => {
                Some(id)
            }
            Self::Square(_) | Self::Command(_) => None,
        }
    }
}

impl fmt::Display for Callback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Control(data) | Self::Command(data) => f.write_str(data),
            Self::Pick(id, value) => write!(f, "|{id}|{value}"),
            Self::Tick(id, value) => write!(f, "+{id}|{value}"),
            Self::Submit(id) => write!(f, "!{id}"),
            Self::Square(square) => write!(f, ".{square}"),
        }
    }
}

pub fn fits(data: &str) -> bool {
    data.len() <= MOST_BYTES
}

/// Stores the data that is too long, and puts its key on the button. If the store takes nothing,
/// the message still goes out, and those buttons say that they are unknown.
pub async fn shorten(store: &Executor, keyboard: &mut InlineKeyboard) {
    let keys = keyboard.inline_keyboard.iter_mut().flatten();
    let long: Vec<_> =
        keys.filter_map(|key| key.callback_data.as_mut()).filter(|data| !fits(data)).collect();
    if long.is_empty() {
        return;
    }
    let ids: Vec<String> = long.iter().map(|data| String::clone(data)).collect();
    let mut keys = store.call_or_log(move |bot| bot.save_long_ids(&ids)).await.into_iter();
    for data in long {
        *data = format!("{STORED}{}", keys.next().unwrap_or_default());
    }
}

pub async fn expand(store: &Executor, data: &str) -> Callback {
    let Some(key) = data.strip_prefix(STORED).map(str::to_owned) else {
        return Callback::read(data);
    };
    Callback::read(&store.call_or_log(move |bot| bot.long_id(&key)).await.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn data_that_was_sent_stays_readable() {
        for (data, callback) in [
            ("pick:#7:3:e3", Callback::Control("pick:#7:3:e3".into())),
            ("|rule_menu:p|draws", Callback::Pick("rule_menu:p".into(), "draws".into())),
            ("+quiz_answer:7:0:|2", Callback::Tick("quiz_answer:7:0:".into(), "2".into())),
            ("!quiz_answer:7:0:", Callback::Submit("quiz_answer:7:0:".into())),
            (".e4", Callback::Square("e4".parse().unwrap())),
            ("/hint game:7", Callback::Command("/hint game:7".into())),
            (".z9", Callback::Control(".z9".into())),
            ("ş", Callback::Control("ş".into())),
        ] {
            assert_eq!(Callback::read(data), callback);
            assert_eq!(callback.to_string(), data);
        }
    }
}
