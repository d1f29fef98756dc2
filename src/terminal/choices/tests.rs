use super::*;
use crate::{
    bot::{self, Account, Action, Audience, Person},
    model::{Language, Platform, UserId},
};

const ORIGIN: Origin =
    Origin { id: MessageId::new(Platform::Terminal, 1), audience: Audience::Caller };

fn buttons(labels: &[&str]) -> Message {
    Message::default().with_buttons(labels.iter().map(|label| Button::new(label, label)))
}

/// The id and the picks of what the line presses.
fn pressed(message: &Message, line: &str) -> Option<Result<String, ()>> {
    let mut choices = Choices::default();
    choices.add(ORIGIN, message);
    Some(match choices.read(line, Language::English)? {
        Ok((Action::Press { id, picks, .. }, _)) => Ok(id + &picks.concat()),
        _ => Err(()),
    })
}

#[test]
fn a_label_that_is_a_number_keeps_it() {
    let message = buttons(&["Skip", "2", "0", "1"]);
    for (line, id) in [("0", "0"), ("1", "1"), ("2.", "2"), ("[3]", "Skip"), ("skip!", "Skip")] {
        assert_eq!(pressed(&message, line), Some(Ok(id.into())), "{line}");
    }
    assert_eq!(pressed(&message, "99999999999999999999999"), Some(Err(())));
}

#[test]
fn several_numbers_need_a_menu_that_allows_them() {
    let choices = ["a", "b", "c"].map(|it| bot::Choice { label: it.into(), value: it.into() });
    let with_menu = |several| {
        let menu = Menu { id: "m".into(), prompt: "?".into(), choices: choices.to_vec(), several };
        buttons(&["Done"]).with_menu(menu)
    };
    assert_eq!(pressed(&with_menu(true), "4, 2 2"), Some(Ok("mac".into())));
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
