//! Buttons and menus as an inline keyboard.

use serde_json::json;

use super::{
    callback::Callback,
    entities,
    links::{self, AppEntry},
    wire::{Disabled, InlineKey, InlineKeyboard},
};
use crate::{
    chat::{Button, Choice, Menu, Row, Style},
    model::Language,
    text::{bidi, say},
};

pub const KEYS_PER_ROW: usize = 8;
pub const MOST_KEYS: usize = 100;
/// About this many characters fit a row on a phone, and each key loses `MARGINS` of them. The keys
/// of a row are equally wide, and Telegram cuts a label that does not fit.
const ROW_WIDTH: usize = 40;
const MARGINS: usize = 3;
const TICKED: &str = "✅ ";
const UNTICKED: &str = "⬜ ";

pub fn key(label: &str, callback: &Callback, style: Style) -> InlineKey {
    let style = match style {
        Style::Plain => None,
        Style::Primary => Some("primary"),
        Style::Accept => Some("success"),
        Style::Decline => Some("danger"),
    };
    let text = entities::one_line(label);
    InlineKey {
        // Telegram refuses a blank label, and a name can be blank.
        text: if text.trim().is_empty() { "–".into() } else { text },
        callback_data: Some(callback.to_string()),
        style: style.map(Into::into),
        ..InlineKey::default()
    }
}

/// Lays out `rows` below the finished rows in `above`.
pub fn of(
    language: Language,
    entry: AppEntry,
    mut above: Vec<Vec<InlineKey>>,
    rows: &[Row],
) -> InlineKeyboard {
    let mut room = MOST_KEYS - above.iter().map(Vec::len).sum::<usize>();
    let groups = rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => {
            vec![buttons.iter().flat_map(|it| button(language, entry, it)).collect()]
        }
        Row::Menu(list) => menu(language, list),
    });
    for mut group in groups {
        group.truncate(room);
        room -= group.len();
        above.extend(wrap(&group));
    }
    InlineKeyboard { inline_keyboard: above }
}

/// A link that is also an app gets a key for each, since the app opens only inside Telegram.
fn button(language: Language, entry: AppEntry, button: &Button) -> Vec<InlineKey> {
    let key = key(&button.label, &Callback::Control(button.id.clone()), button.style);
    if !button.enabled {
        return vec![InlineKey { callback_data: None, disabled: Some(Disabled {}), ..key }];
    }
    if button.opens_inline {
        let chats = Some(json!({ "allow_user_chats": true, "allow_group_chats": true }));
        return vec![InlineKey {
            callback_data: None,
            switch_inline_query_chosen_chat: chats,
            ..key
        }];
    }
    let app = button.app.as_ref().and_then(|app| entry.key(app, &key));
    let Some(url) = &button.url else { return vec![app.unwrap_or(key)] };
    let link = match app {
        Some(_) => InlineKey {
            text: say!(language, button_in_browser).to_string(),
            ..InlineKey::default()
        },
        None => InlineKey { callback_data: None, ..key },
    };
    let link = links::fits_key(url).then(|| InlineKey { url: Some(url.clone()), ..link });
    app.into_iter().chain(link).collect()
}

fn menu(language: Language, menu: &Menu) -> Vec<Vec<InlineKey>> {
    let choices = menu.choices.iter().map(|Choice { label, value }| {
        let (id, value) = (menu.id.clone(), value.clone());
        if menu.several {
            key(&format!("{UNTICKED}{label}"), &Callback::Tick(id, value), Style::Plain)
        } else {
            key(label, &Callback::Pick(id, value), Style::Plain)
        }
    });
    let submit = menu.several.then(|| {
        let label = say!(language, telegram_button_submit).to_string();
        vec![key(&label, &Callback::Submit(menu.id.clone()), Style::Accept)]
    });
    [choices.collect()].into_iter().chain(submit).collect()
}

/// As few rows as show every label whole, filled evenly.
fn wrap(keys: &[InlineKey]) -> Vec<Vec<InlineKey>> {
    let width = |key: &InlineKey| key.text.chars().filter(|&it| !bidi::is_mark(it)).count();
    let widest = keys.iter().map(width).max().unwrap_or(0);
    let fitting = (ROW_WIDTH / (widest + MARGINS)).clamp(1, KEYS_PER_ROW);
    let rows = keys.len().div_ceil(fitting).max(1);
    keys.chunks(keys.len().div_ceil(rows).max(1)).map(<[InlineKey]>::to_vec).collect()
}

/// The ticks live in the keyboard itself, so they take no store and outlast a restart.
pub fn is_ticked(key: &InlineKey) -> bool {
    key.text.starts_with(TICKED)
}

/// Ticks or unticks the key that has this data.
pub fn toggle(keyboard: &mut InlineKeyboard, data: &str) {
    let mut keys = keyboard.inline_keyboard.iter_mut().flatten();
    if let Some(key) = keys.find(|key| key.callback_data.as_deref() == Some(data)) {
        let (old, new) = if is_ticked(key) { (TICKED, UNTICKED) } else { (UNTICKED, TICKED) };
        key.text = key.text.replacen(old, new, 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn widths(label: &str, count: usize) -> Vec<usize> {
        let row = Row::Buttons(vec![Button::new("id", label); count]);
        of(Language::English, AppEntry::Private, Vec::new(), &[row])
            .inline_keyboard
            .iter()
            .map(Vec::len)
            .collect()
    }

    #[test]
    fn rows_hold_as_many_keys_as_can_be_read_and_no_more_than_telegram_takes() {
        assert_eq!(widths("e3", 8), [8]);
        assert_eq!(widths("e3", 9), [5, 4]);
        assert_eq!(widths("Withdraw", 3), [3]);
        assert_eq!(widths("Rule: capturing is compulsory", 2), [1, 1]);
        assert_eq!(widths("e3", 300).iter().sum::<usize>(), MOST_KEYS);
    }
}
