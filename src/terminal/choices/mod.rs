//! Buttons and menus, as choices with numbers.

mod read;
#[cfg(test)]
mod tests;

use super::inbox::Origin;
use crate::{
    bot::{Button, Menu, Message, Row},
    model::MessageId,
    text::{Text, say},
};

/// What can be chosen now.
#[derive(Default)]
pub struct Choices(Vec<Choice>);

struct Choice {
    number: usize,
    label: String,
    origin: Origin,
    control: Control,
    /// It stands under a game's board, where a typed route is a move and needs no confirming.
    is_on_board: bool,
}

struct Control {
    id: String,
    /// In a menu, the value.
    pick: Option<String>,
    allows_several: bool,
}

impl Control {
    fn button(button: &Button) -> Self {
        Self { id: button.id.clone(), pick: None, allows_several: false }
    }

    fn pick(menu: &Menu, value: &str) -> Self {
        Self { id: menu.id.clone(), pick: Some(value.into()), allows_several: menu.several }
    }
}

/// Choices that are printed together.
pub struct Group {
    pub heading: Text,
    pub items: Vec<Text>,
}

impl Choices {
    /// Numbers what can be pressed in a message, and returns it for printing.
    pub fn add(&mut self, origin: Origin, message: &Message) -> Vec<Group> {
        let (first, mut groups) = (self.0.len(), Vec::<(Text, usize)>::new());
        let is_on_board = message.awaits.is_some();
        let choice = |label: &str, control| Choice {
            number: 0,
            label: label.into(),
            origin,
            control,
            is_on_board,
        };
        for row in &super::inbox::PLACE.capabilities.lay_out(&message.rows) {
            let before = self.0.len();
            let heading = match row {
                Row::Buttons(buttons) => {
                    let enabled = buttons.iter().filter(|button| button.enabled);
                    self.0.extend(enabled.map(|it| choice(&it.label, Control::button(it))));
                    Text::default()
                }
                Row::Menu(menu) => {
                    let picks = menu.choices.iter();
                    self.0
                        .extend(picks.map(|it| choice(&it.label, Control::pick(menu, &it.value))));
                    let prompt = Text::words(&menu.prompt);
                    if menu.several {
                        say!(message.language, terminal_pick_several, prompt)
                    } else {
                        prompt
                    }
                }
            };
            // Rows of buttons are narrow only for a phone's sake, so they run on here.
            match groups.last_mut() {
                Some((last, count)) if last.is_empty() && heading.is_empty() => {
                    *count += self.0.len() - before;
                }
                _ => groups.push((heading, self.0.len() - before)),
            }
        }
        self.number_from(first);
        let mut items = self.0[first..].iter().map(Choice::text);
        let group =
            |(heading, count)| Group { heading, items: items.by_ref().take(count).collect() };
        groups.into_iter().filter(|&(_, count)| count > 0).map(group).collect()
    }

    /// A label that is a number keeps it, so that typing 3 never means another number.
    fn number_from(&mut self, first: usize) {
        let is_free = |choices: &[Choice], number| choices.iter().all(|it| it.number != number);
        for index in first..self.0.len() {
            let own = self.0[index].label.parse().ok().filter(|&own| is_free(&self.0, own));
            self.0[index].number = own.unwrap_or(0);
        }
        let mut next = 1;
        for index in first..self.0.len() {
            if self.0[index].number == 0 && self.0[index].label != "0" {
                while !is_free(&self.0, next) {
                    next += 1;
                }
                self.0[index].number = next;
            }
        }
    }

    pub fn withdraw(&mut self, message: MessageId) {
        self.0.retain(|choice| choice.origin.id != message);
    }
}

impl Choice {
    fn text(&self) -> Text {
        let number = Text::words(format!("[{}]", self.number)).strong();
        if self.label == self.number.to_string() {
            return number;
        }
        number.then(Text::words(" ")).then(Text::quoted(&self.label))
    }
}
