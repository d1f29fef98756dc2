//! Buttons, menus and suggestions, within Discord's limits.

use serenity::{
    all::ButtonStyle,
    builder::{
        AutocompleteChoice, CreateActionRow, CreateAutocompleteResponse, CreateButton,
        CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    },
};

use super::markdown::{length, shorten};
use crate::chat::{Button, Capabilities, Menu, Row, Style, Suggestion};

pub const CAPABILITIES: Capabilities = Capabilities {
    shared_channels: true,
    private_replies: true,
    must_answer_commands: true,
    repeats_requests: false,
    prompts_for_options: true,
    folds_menus: true,
    busy_games_in_private: false,
    inline_queries: false,
    thread_idle_limit: Some(std::time::Duration::from_hours(7 * 24)),
    button_rows: 5,
    buttons_per_row: 5,
    control_id_length: 100,
    suggestions: MOST_CHOICES,
    attachment_size: 10 << 20,
    inline_images: true,
};

const MOST_CHOICES: usize = 25;
const LABEL_LENGTH: usize = 80;
const PROMPT_LENGTH: usize = 150;
const CHOICE_LENGTH: usize = 100;

pub fn rows(rows: &[Row]) -> Vec<CreateActionRow> {
    let rows = CAPABILITIES.lay_out(rows);
    let shown = rows.iter().filter_map(|row| match row {
        Row::Buttons(buttons) => {
            Some(CreateActionRow::Buttons(buttons.iter().map(button).collect()))
        }
        Row::Menu(list) => {
            (!list.choices.is_empty()).then(|| CreateActionRow::SelectMenu(menu(list)))
        }
    });
    shown.take(CAPABILITIES.button_rows).collect()
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Plain => ButtonStyle::Secondary,
        Style::Primary => ButtonStyle::Primary,
        Style::Accept => ButtonStyle::Success,
        Style::Decline => ButtonStyle::Danger,
    };
    (button.url.as_ref())
        .map_or_else(|| CreateButton::new(&button.id).style(style), CreateButton::new_link)
        .label(label(&button.label, LABEL_LENGTH))
        .disabled(!button.enabled)
}

fn menu(menu: &Menu) -> CreateSelectMenu {
    let options: Vec<_> = (menu.choices.iter().take(MOST_CHOICES))
        .map(|choice| {
            CreateSelectMenuOption::new(label(&choice.label, CHOICE_LENGTH), &choice.value)
        })
        .collect();
    let most = if menu.several { options.len() as u8 } else { 1 };
    CreateSelectMenu::new(&menu.id, CreateSelectMenuKind::String { options })
        .placeholder(shorten(&menu.prompt, PROMPT_LENGTH))
        .max_values(most)
}

/// A value cannot be cut, so a suggestion with too long a one is left out.
pub fn suggestions(suggestions: &[Suggestion]) -> CreateAutocompleteResponse {
    let fitting =
        suggestions.iter().filter(|suggestion| length(&suggestion.value) <= CHOICE_LENGTH);
    let choices = fitting.take(MOST_CHOICES).map(|suggestion| {
        AutocompleteChoice::new(label(&suggestion.label, CHOICE_LENGTH), suggestion.value.as_str())
    });
    CreateAutocompleteResponse::new().set_choices(choices.collect())
}

/// Discord refuses a blank label, and a name can be blank.
pub fn label(text: &str, most: usize) -> String {
    if text.trim().is_empty() { "–".into() } else { shorten(text.trim(), most) }
}
