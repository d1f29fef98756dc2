//! Prints messages, and remembers what the next line can refer to.

use std::{
    env,
    io::{self, IsTerminal, Write},
};

use super::{
    choices::{Choices, Group},
    files,
    inbox::{Change, Origin},
    styled::Styled,
};
use crate::{
    bot::{Attachment, Audience, Message, Picture, RepliedTo, Row},
    model::Language,
    render::{self, Scene, TextStyle},
    text::{Text, say},
};

/// Longer lines are hard to read, however wide the window.
const WIDEST: usize = 80;

pub struct Screen {
    is_coloured: bool,
    /// The width of the window, if there is one.
    pub columns: Option<usize>,
    /// The locale's, until a private message shows that the player has chosen another.
    pub language: Language,
    pub choices: Choices,
    /// The last board with controls. What is typed answers it, and so means its game.
    pub board: Option<RepliedTo>,
    /// How many messages it has shown.
    pub shown: usize,
    last: Option<(Origin, Message)>,
    /// Whether choices have been printed since the last line was typed.
    has_new_choices: bool,
    /// The last board printed since then, which is still in sight.
    drawn: Option<Scene>,
}

/// Whether standard output is a terminal that understands escape codes.
pub fn is_capable() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|kind| kind != "dumb")
}

impl Screen {
    pub fn new(language: Language) -> Self {
        let is_coloured = is_capable() && env::var_os("NO_COLOR").is_none_or(|it| it.is_empty());
        let (columns, choices, board, shown, last, has_new_choices, drawn) = Default::default();
        Self { is_coloured, columns, language, choices, board, shown, last, has_new_choices, drawn }
    }

    pub fn is_coloured(&self) -> bool {
        self.is_coloured
    }

    /// The next choices replace those printed so far. Until there are any, these still hold.
    pub fn line_was_typed(&mut self) {
        (self.has_new_choices, self.drawn) = (false, None);
    }

    pub fn say(&self, text: &Text) -> io::Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        let columns = self.columns.map_or(usize::MAX, |columns| columns.min(WIDEST));
        writeln!(io::stdout(), "{}", Styled::new(text, self.is_coloured).wrapped(columns))
    }

    /// Prints a message. It leaves out a board that is in sight, and what an edit does not change.
    pub fn show(&mut self, Change { origin, message }: Change) -> io::Result<()> {
        self.choices.withdraw(origin.id);
        self.board.take_if(|board| board.message == origin.id);
        let Some(message) = message else { return Ok(()) };
        let old = self.last.take().filter(|(last, _)| last.id == origin.id).map(|(_, old)| old);
        let old = old.unwrap_or_default();
        if origin.audience == Audience::Caller {
            self.language = message.language;
        }
        self.shown += 1;

        let picture = message.picture.as_ref();
        let in_sight = self.drawn.clone().or(old.picture.map(|old| old.scene));
        let new_picture = picture.filter(|new| in_sight.as_ref() != Some(&new.scene));
        if message.text != old.text || new_picture.is_some() {
            writeln!(io::stdout())?;
            self.say(&message.text)?;
        }
        if let Some(picture) = new_picture {
            self.draw(picture)?;
        }
        if let Some(new) = &message.attachment
            && old.attachment.is_none_or(|old| old.bytes != new.bytes)
        {
            self.save(new)?;
        }
        self.offer(origin, &message)?;
        // A post for everyone, such as the daily puzzle's, waits for no move.
        let takes_moves = origin.audience == Audience::Caller || message.awaits.is_some();
        if takes_moves && picture.is_some() && !message.rows.is_empty() {
            self.board = Some(RepliedTo { message: origin.id, controls: controls(&message.rows) });
        }
        self.last = Some((origin, message));
        Ok(())
    }

    fn draw(&mut self, picture: &Picture) -> io::Result<()> {
        self.drawn = Some(picture.scene.clone());
        let is_plain = picture.as_text || !self.is_coloured;
        let style = if is_plain { TextStyle::Plain } else { TextStyle::Coloured };
        writeln!(io::stdout(), "\n{}\n", render::text(&picture.scene, style))
    }

    fn save(&self, attachment: &Attachment) -> io::Result<()> {
        self.say(&match files::save(attachment) {
            Ok(path) => say!(self.language, terminal_saved, path = Text::code(path.display())),
            Err(cause) => {
                let (name, cause) = (Text::code(&attachment.name), Text::words(cause));
                say!(self.language, terminal_not_saved, name, cause)
            }
        })
    }

    fn offer(&mut self, origin: Origin, message: &Message) -> io::Result<()> {
        if !message.rows.is_empty() && !self.has_new_choices {
            (self.choices, self.has_new_choices) = (Choices::default(), true);
        }
        let columns = self.columns.map_or(WIDEST, |columns| columns.min(WIDEST));
        for Group { heading, items } in self.choices.add(origin, message) {
            self.say(&heading)?;
            let (mut line, mut width) = (Vec::new(), 0);
            for item in items.iter().map(|item| Styled::new(item, self.is_coloured)) {
                if width > 0 && width + item.width() > columns {
                    writeln!(io::stdout(), "{}", line.join("  "))?;
                    (line, width) = (Vec::new(), 0);
                }
                width += item.width() + 2;
                line.push(item.to_string());
            }
            writeln!(io::stdout(), "{}", line.join("  "))?;
        }
        Ok(())
    }
}

fn controls(rows: &[Row]) -> Vec<String> {
    let ids = |row: &Row| match row {
        Row::Buttons(buttons) => buttons.iter().map(|button| button.id.clone()).collect(),
        Row::Menu(menu) => vec![menu.id.clone()],
    };
    rows.iter().flat_map(ids).collect()
}
