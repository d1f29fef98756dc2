//! What the bot shows, on any platform.

use super::Person;
use crate::{
    model::{GameId, Language, UserId},
    render::Scene,
    text::Text,
};

#[derive(Clone, Debug, Default)]
pub struct Message {
    /// The language of the text, for whatever a front end has to add to it.
    pub language: Language,
    pub text: Text,
    pub picture: Option<Picture>,
    pub attachment: Option<Attachment>,
    /// A front end wraps these to fit; see [`Capabilities::lay_out`](super::Capabilities::lay_out).
    pub rows: Vec<Row>,
    /// Turns the picture into a board of buttons. It is shown only where the platform has room for one.
    pub keyboard_offer: Option<Button>,
    /// Who is notified. The text mentions each of them.
    pub pings: Vec<UserId>,
    /// It is no news for a whole group, so it is posted without a sound unless it pings somebody.
    pub is_quiet: bool,
    /// Whose answer it waits for. People who share a keyboard take turns by this.
    pub awaits: Option<Person>,
    /// It holds the code of this invitation, and is to be written over once that is closed.
    pub invitation: Option<GameId>,
}

/// What is offered to someone who types the bot's name in a chat.
#[derive(Default)]
pub struct InlineAnswer {
    pub results: Vec<InlineResult>,
    /// Why what they typed was not followed.
    pub objection: Option<Text>,
}

pub struct InlineResult {
    pub title: Text,
    pub description: Text,
    /// What they send by picking it.
    pub message: Message,
}

/// A board, which the front end draws.
#[derive(Clone, Debug)]
pub struct Picture {
    pub scene: Scene,
    /// For those who cannot see it. The most important comes first, so it can be cut at the end.
    pub description: String,
    /// The reader would rather have characters than an image.
    pub as_text: bool,
    /// The reader would rather tap on the board itself, where the platform has room for that.
    pub as_keyboard: bool,
}

/// A finished file: a PDN, a GIF or a graph.
#[derive(Clone, Debug)]
pub struct Attachment {
    pub name: String,
    pub bytes: Vec<u8>,
    pub description: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

#[derive(Clone, Debug)]
pub struct Button {
    /// What pressing it means. Unique in its message, or empty for a link.
    pub id: String,
    /// A front end shortens one that it has no room for.
    pub label: String,
    pub style: Style,
    pub enabled: bool,
    /// It opens this address, and the bot hears nothing of the press.
    pub url: Option<String>,
    /// Where the platform can, it opens this instead.
    pub app: Option<AppLink>,
    /// It lets the reader pick a chat, and begins an inline query there.
    pub opens_inline: bool,
}

/// The page, shown inside a chat app that tells it who is looking.
#[derive(Clone, Debug)]
pub struct AppLink {
    pub url: String,
    /// Stands for the address in a link that can carry no more than a word.
    pub token: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Primary,
    /// Green: accept, or confirm something harmless.
    Accept,
    /// Red: decline, or destroy something.
    Decline,
}

/// A list to pick from.
#[derive(Clone, Debug)]
pub struct Menu {
    pub id: String,
    pub prompt: String,
    pub choices: Vec<Choice>,
    /// Whether any number of choices can be picked at once, from one to all.
    pub several: bool,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub label: String,
    pub value: String,
}

impl Message {
    pub fn new(language: Language, text: Text) -> Self {
        Self { language, text, ..Self::default() }
    }

    pub fn with_picture(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub fn with_attachment(self, attachment: Attachment) -> Self {
        Self { attachment: Some(attachment), ..self }
    }

    /// Adds a group of buttons, which begins a new row.
    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.rows.extend((!buttons.is_empty()).then_some(Row::Buttons(buttons)));
        self
    }

    /// Adds the answers to a question whose yes destroys something: that is red, and the no grey.
    pub fn with_warning_buttons(self, yes: Button, no: Button) -> Self {
        self.with_buttons([yes.styled(Style::Decline), no])
    }

    pub fn with_menu(mut self, menu: Menu) -> Self {
        self.rows.push(Row::Menu(menu));
        self
    }

    /// The ids of its buttons and menus.
    pub fn control_ids(&self) -> Vec<String> {
        let ids = |row: &Row| match row {
            Row::Buttons(buttons) => buttons.iter().map(|button| button.id.clone()).collect(),
            Row::Menu(menu) => vec![menu.id.clone()],
        };
        self.rows.iter().flat_map(ids).filter(|id| !id.is_empty()).collect()
    }

    /// Puts a line above the text.
    pub fn under(self, line: Text) -> Self {
        Self { text: Text::lines([line, self.text]), ..self }
    }
}

impl Button {
    #[allow(clippy::needless_pass_by_value)]
    pub fn new(id: impl ToString, label: impl ToString) -> Self {
        let (id, label) = (id.to_string(), label.to_string());
        Self {
            id,
            label,
            style: Style::Plain,
            enabled: true,
            url: None,
            app: None,
            opens_inline: false,
        }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}
