//! Buttons and menus as numbered choices, and which of them a typed line stands for.

use super::inbox::Origin;
use crate::{
    chat::{Action, Audience, Button, Menu, Message, Row},
    front_end::words::folded,
    model::{Language, MessageId},
    text::{Text, say, vocabulary::plain_digits},
};

/// What can be chosen now.
#[derive(Default)]
pub struct NumberedChoices(Vec<Choice>);

struct Choice {
    number: usize,
    label: String,
    /// A menu's prompt. Buttons have none.
    heading: Text,
    origin: Origin,
    control: Control,
    /// Whether it is under a game's board. A typed move is then sent as a move, and not matched
    /// with a label.
    is_on_board: bool,
    is_printed: bool,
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
pub struct ChoiceGroup {
    pub heading: Text,
    pub items: Vec<Text>,
}

impl NumberedChoices {
    /// Numbers what can be pressed in a message.
    pub fn add(&mut self, origin: Origin, message: &Message) {
        let (first, is_on_board) = (self.0.len(), message.awaits.is_some());
        let choice = |label: &str, heading, control| Choice {
            number: 0,
            label: label.into(),
            heading,
            origin,
            control,
            is_on_board,
            is_printed: false,
        };
        for row in &message.rows {
            match row {
                Row::Buttons(buttons) => {
                    let enabled = buttons.iter().filter(|button| button.enabled);
                    self.0.extend(
                        enabled.map(|it| choice(&it.label, Text::default(), Control::button(it))),
                    );
                }
                Row::Menu(menu) => {
                    let prompt = Text::words(&menu.prompt);
                    let heading = if menu.several {
                        say!(message.language, terminal_pick_several, prompt)
                    } else {
                        prompt
                    };
                    self.0.extend(menu.choices.iter().map(|it| {
                        choice(&it.label, heading.clone(), Control::pick(menu, &it.value))
                    }));
                }
            }
        }
        self.number_from(first);
    }

    /// Returns the choices that have not been printed, and marks them as printed.
    pub fn take_unprinted(&mut self) -> Vec<ChoiceGroup> {
        let unprinted: Vec<_> = self.0.iter().filter(|choice| !choice.is_printed).collect();
        // Rows of buttons are narrow only to fit a phone, so they are joined here.
        let groups =
            unprinted.chunk_by(|one, next| one.heading == next.heading).map(|run| ChoiceGroup {
                heading: run[0].heading.clone(),
                items: run.iter().map(|choice| choice.text()).collect(),
            });
        let groups = groups.collect();
        self.0.iter_mut().for_each(|choice| choice.is_printed = true);
        groups
    }

    pub fn print_again(&mut self) {
        self.0.iter_mut().for_each(|choice| choice.is_printed = false);
    }

    /// Drops all but those under a message for everyone, such as a game's board.
    pub fn keep_public(&mut self) {
        self.0.retain(|choice| choice.origin.audience == Audience::Everyone);
    }

    /// Numbers the choices from `first` on. One whose label is a number gets that number, so that
    /// typing 3 picks the label 3.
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

    /// The press that a line stands for: it holds only numbers, or one choice's label, or several
    /// labels of a menu that allows them.
    pub fn read(&self, line: &str, language: Language) -> Option<Result<(Action, Origin), Text>> {
        let line = &plain_digits(line);
        let words =
            line.split([' ', '\t', ',', '،', ';', '[', ']']).filter(|word| !word.is_empty());
        let words: Vec<_> = words.map(|word| word.trim_end_matches(['.', ')'])).collect();
        if words.iter().all(|word| !word.is_empty() && word.bytes().all(|it| it.is_ascii_digit())) {
            return Some(self.by_numbers(&words, language));
        }
        if let Some(choice) = self.labelled(line) {
            let is_route = line.matches(|sign: char| sign.is_ascii_digit()).count() > 1;
            return (!(is_route && choice.is_on_board)).then(|| Ok(press(choice, &[choice])));
        }
        let picked: Vec<_> = words.iter().map(|word| self.labelled(word)).collect::<Option<_>>()?;
        let first = picked.first()?;
        picked.iter().all(|it| it.goes_with(first)).then(|| Ok(press(first, &picked)))
    }

    /// The only choice with this label.
    fn labelled(&self, label: &str) -> Option<&Choice> {
        let mut labelled = self.0.iter().filter(|choice| letters(&choice.label) == letters(label));
        labelled.next().filter(|_| labelled.next().is_none())
    }

    fn by_numbers(&self, numbers: &[&str], language: Language) -> Result<(Action, Origin), Text> {
        let numbers: Vec<_> = numbers.iter().map(|number| number.parse().ok()).collect();
        let picked: Vec<_> =
            self.0.iter().filter(|it| numbers.contains(&Some(it.number))).collect();
        let is_offered =
            |number: &Option<usize>| picked.iter().any(|it| Some(it.number) == *number);
        let Some(first) = picked.first().filter(|_| numbers.iter().all(is_offered)) else {
            return Err(say!(language, terminal_no_choice, count = self.0.len()));
        };
        if picked.len() > 1 && !picked.iter().all(|it| it.goes_with(first)) {
            return Err(say!(language, terminal_one_choice));
        }
        Ok(press(first, &picked))
    }
}

impl Choice {
    /// Whether both are in one menu that allows several picks.
    fn goes_with(&self, other: &Self) -> bool {
        self.control.allows_several && self.control.id == other.control.id
    }

    fn text(&self) -> Text {
        let number = Text::words(format!("[{}]", self.number)).strong();
        if self.label == self.number.to_string() {
            return number;
        }
        // The label may hold a name, and has its marks of direction already.
        let label = self.label.replace('\n', " ");
        number.then(Text::words(format!(" {label}")))
    }
}

/// A press on the control of `first`, with whatever of a menu is `picked`.
fn press(first: &Choice, picked: &[&Choice]) -> (Action, Origin) {
    let picks = picked.iter().filter_map(|choice| choice.control.pick.clone()).collect();
    let Origin { id: message, audience } = first.origin;
    (Action::Press { id: first.control.id.clone(), picks, message, audience }, first.origin)
}

/// A label without what nobody would type, such as an arrow or a closing mark.
fn letters(label: &str) -> String {
    let letters: String =
        folded(&plain_digits(label)).chars().filter(|sign| sign.is_alphanumeric()).collect();
    if letters.is_empty() { label.into() } else { letters }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chat::{self, Account, Person},
        model::{Platform, UserId},
    };

    const ORIGIN: Origin =
        Origin { id: MessageId::new(Platform::Terminal, 1), audience: Audience::Caller };

    fn buttons(labels: &[&str]) -> Message {
        Message::default().with_buttons(labels.iter().map(|label| Button::new(label, label)))
    }

    /// The id and the picks of what the line presses.
    fn pressed(message: &Message, line: &str) -> Option<Result<String, ()>> {
        let mut choices = NumberedChoices::default();
        choices.add(ORIGIN, message);
        Some(match choices.read(line, Language::English)? {
            Ok((Action::Press { id, picks, .. }, _)) => Ok(id + &picks.concat()),
            _ => Err(()),
        })
    }

    #[test]
    fn a_label_that_is_a_number_keeps_it() {
        let message = buttons(&["Skip", "2", "0", "1"]);
        for (line, id) in [("0", "0"), ("1", "1"), ("2.", "2"), ("[3]", "Skip"), ("skip!", "Skip")]
        {
            assert_eq!(pressed(&message, line), Some(Ok(id.into())), "{line}");
        }
        assert_eq!(pressed(&message, "99999999999999999999999"), Some(Err(())));
    }

    #[test]
    fn several_numbers_or_labels_need_a_menu_that_allows_them() {
        let choices = ["a", "b", "c"].map(|it| chat::Choice { label: it.into(), value: it.into() });
        let with_menu = |several| {
            let menu =
                Menu { id: "m".into(), prompt: "?".into(), choices: choices.to_vec(), several };
            buttons(&["Done"]).with_menu(menu)
        };
        assert_eq!(pressed(&with_menu(true), "4, 2 2"), Some(Ok("mac".into())));
        assert_eq!(pressed(&with_menu(true), "A, c"), Some(Ok("mac".into())));
        assert_eq!(pressed(&with_menu(false), "a c"), None);
        assert_eq!(pressed(&with_menu(true), "1 2"), Some(Err(())));
        assert_eq!(pressed(&with_menu(false), "2 3"), Some(Err(())));
    }

    #[test]
    fn a_route_answers_a_question_but_is_a_move_under_a_board() {
        let question = buttons(&["d4xd6", "e3"]);
        assert_eq!(pressed(&question, "D4 x D6"), Some(Ok("d4xd6".into())));
        let mover = Person {
            id: UserId::new(Platform::Terminal, 1),
            name: "Bob".into(),
            account: Account::Human,
        };
        let board = Message { awaits: Some(mover), ..question };
        assert_eq!(pressed(&board, "d4xd6"), None);
        assert_eq!(pressed(&board, "e3"), Some(Ok("e3".into())));
    }
}
