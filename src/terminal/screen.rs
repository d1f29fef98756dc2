//! Lays messages out as text, and remembers what the next line can refer to.

use std::{
    env,
    fs::{self, File},
    io::{self, IsTerminal, Write},
    mem,
    path::{self, PathBuf},
};

use super::{
    choices::{ChoiceGroup, NumberedChoices},
    inbox::{MessageChange, Origin},
    legend::Legend,
    styled::Styled,
};
use crate::{
    chat::{Attachment, Audience, Message, Picture, RepliedTo},
    model::Language,
    render::{self, TextStyle},
    text::{Text, say},
};

/// Longer lines are hard to read, however wide the window.
const MAX_COLUMNS: usize = 80;

#[derive(Default)]
pub struct Screen {
    is_coloured: bool,
    /// The width of the window, if there is one.
    pub columns: Option<usize>,
    /// The locale's, until a private message shows that the player has chosen another.
    pub language: Language,
    pub choices: NumberedChoices,
    /// The last board with buttons. A typed line counts as a reply to it, and so goes to its game.
    pub board: Option<RepliedTo>,
    /// What is still to be printed.
    output: String,
    legend: Legend,
    last: Option<(Origin, Message)>,
    /// The last message for everyone that waits for someone, such as a game's board.
    awaiting: Option<(Origin, Message)>,
    since_input: SinceInput,
}

/// What has happened since the last line was typed.
#[derive(Default)]
struct SinceInput {
    /// The line was an attempt at a move.
    is_move: bool,
    has_message: bool,
    has_choices: bool,
    /// The last board printed, which is still in sight.
    board: Option<String>,
}

/// Whether standard output is a terminal that understands escape codes.
pub fn is_capable() -> bool {
    io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|kind| kind != "dumb")
}

impl Screen {
    pub fn new(language: Language) -> Self {
        let is_coloured = is_capable() && env::var_os("NO_COLOR").is_none_or(|it| it.is_empty());
        Self { is_coloured, language, ..Self::default() }
    }

    pub fn is_coloured(&self) -> bool {
        self.is_coloured
    }

    pub fn take_output(&mut self) -> String {
        mem::take(&mut self.output)
    }

    /// After a typed line, the next choices replace those printed so far. Until then the old ones
    /// still work.
    pub fn line_was_typed(&mut self) {
        self.since_input = SinceInput::default();
    }

    /// Marks the typed line as a move. A private answer is then a refusal, and keeps the board's
    /// choices.
    pub fn line_is_a_move(&mut self) {
        self.since_input.is_move = true;
    }

    /// While the prompt is shown, new choices are added to the old ones, since the player may be
    /// typing one of those.
    pub fn prompt_is_shown(&mut self) {
        self.since_input.has_choices = true;
    }

    /// Whether a message has come since the last line.
    pub fn has_answer(&self) -> bool {
        self.since_input.has_message
    }

    pub fn say(&mut self, text: &Text) {
        if !text.is_empty() {
            let columns = self.columns.map_or(usize::MAX, |columns| columns.min(MAX_COLUMNS));
            self.print(&Styled::new(text, self.is_coloured).wrapped(columns).to_string());
        }
    }

    /// Shows a message. It leaves out a board that is in sight, and what an edit does not change.
    pub fn show(&mut self, MessageChange { origin, message }: MessageChange) {
        self.choices.withdraw(origin.id);
        self.board.take_if(|board| board.message == origin.id);
        self.awaiting.take_if(|(awaiting, _)| awaiting.id == origin.id);
        let Some(message) = message else { return };
        if origin.audience == Audience::Everyone && message.awaits.is_some() {
            self.awaiting = Some((origin, message.clone()));
        }
        let old = self.last.take().filter(|(last, _)| last.id == origin.id).map(|(_, old)| old);
        let old = old.unwrap_or_default();
        if origin.audience == Audience::Caller {
            self.language = message.language;
        }
        self.since_input.has_message = true;

        let in_sight = self.since_input.board.clone();
        let in_sight = in_sight.or_else(|| old.picture.map(|old| self.drawn(&old)));
        let picture = message.picture.as_ref();
        let new_picture = picture.filter(|new| in_sight != Some(self.drawn(new)));
        if message.text != old.text || new_picture.is_some() {
            self.print("");
            self.say(&message.text);
        }
        if let Some(picture) = new_picture {
            self.draw(picture);
        }
        if let Some(new) = &message.attachment
            && old.attachment.is_none_or(|old| old.bytes != new.bytes)
        {
            self.save(new);
        }
        self.offer(origin, &message);
        self.last = Some((origin, message));
    }

    /// Lists the choices again, unless the last line has brought new ones.
    pub fn repeat_choices(&mut self) {
        if !self.since_input.has_choices {
            self.choices.print_again();
            self.list_choices();
        }
    }

    /// Offers the board's choices again, after a private message that replaced them has gone.
    pub fn return_to_board(&mut self) {
        if let Some((origin, message)) = self.awaiting.clone() {
            self.offer(origin, &message);
        }
    }

    fn print(&mut self, line: &str) {
        self.output.extend([line, "\n"]);
    }

    fn drawn(&self, picture: &Picture) -> String {
        let is_plain = picture.as_text || !self.is_coloured;
        render::text(&picture.scene, if is_plain { TextStyle::Plain } else { TextStyle::Coloured })
    }

    fn draw(&mut self, picture: &Picture) {
        let board = self.drawn(picture);
        self.print(&format!("\n{board}\n"));
        self.since_input.board = Some(board);
        let legend = self.legend.explain_new(&picture.scene, self.language);
        if !legend.is_empty() {
            self.say(&legend);
            self.print("");
        }
    }

    fn save(&mut self, attachment: &Attachment) {
        self.say(&match save(attachment) {
            Ok(path) => say!(self.language, terminal_saved, path = Text::code(path.display())),
            Err(cause) => {
                let (name, cause) = (Text::code(&attachment.name), Text::words(cause));
                say!(self.language, terminal_not_saved, name, cause)
            }
        });
    }

    fn offer(&mut self, origin: Origin, message: &Message) {
        if !message.rows.is_empty() && !mem::replace(&mut self.since_input.has_choices, true) {
            if self.since_input.is_move && origin.audience == Audience::Caller {
                self.choices.keep_public();
                self.choices.print_again();
            } else {
                self.choices = NumberedChoices::default();
            }
        }
        self.choices.add(origin, message);
        self.list_choices();
        // A post for everyone, such as the daily puzzle's, waits for no move.
        let takes_moves = origin.audience == Audience::Caller || message.awaits.is_some();
        if takes_moves && message.picture.is_some() && !message.rows.is_empty() {
            self.board = Some(RepliedTo { message: origin.id, controls: message.control_ids() });
        }
    }

    fn list_choices(&mut self) {
        let columns = self.columns.map_or(MAX_COLUMNS, |columns| columns.min(MAX_COLUMNS));
        for ChoiceGroup { heading, items } in self.choices.take_unprinted() {
            self.say(&heading);
            let (mut line, mut width) = (Vec::new(), 0);
            for item in &items {
                let item = Styled::new(item, self.is_coloured);
                if width > 0 && width + item.width() > columns {
                    self.print(&line.join("  "));
                    (line, width) = (Vec::new(), 0);
                }
                width += item.width() + 2;
                line.push(item.to_string());
            }
            self.print(&line.join("  "));
        }
    }
}

/// Writes a new file in the working folder, numbered if its name is taken, and returns its path.
fn save(attachment: &Attachment) -> io::Result<PathBuf> {
    let name =
        attachment.name.replace(|sign: char| !sign.is_alphanumeric() && !".-".contains(sign), "_");
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let (mut path, mut copy) = (PathBuf::from(&name), 1);
    let mut file = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => copy += 1,
            opened => break opened?,
        }
        path = format!("{stem}-{copy}{extension}").into();
    };
    file.write_all(&attachment.bytes).inspect_err(|_| drop(fs::remove_file(&path)))?;
    Ok(path::absolute(&path).unwrap_or(path))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chat::{Account, Button, Person},
        model::{MessageId, Platform, UserId},
        notation::Fen,
        render::Scene,
    };

    const BOARD: Origin =
        Origin { id: MessageId::new(Platform::Terminal, 1), audience: Audience::Everyone };
    const PICKER: Origin =
        Origin { id: MessageId::new(Platform::Terminal, 2), audience: Audience::Caller };

    fn board(text: &str, fen: &str, button: &str) -> Message {
        let scene = Scene::new(fen.parse::<Fen>().unwrap().0);
        let id = UserId::new(Platform::Terminal, 0);
        let awaits = Some(Person { id, name: "Alice".into(), account: Account::Human });
        Message { awaits, ..Message::new(Language::English, Text::words(text)) }
            .with_picture(Picture {
                scene,
                description: String::new(),
                as_text: true,
                as_keyboard: false,
            })
            .with_buttons([Button::new(button, button)])
    }

    /// What is printed when a message changes after a typed line.
    fn shown(screen: &mut Screen, origin: Origin, message: Option<Message>) -> String {
        screen.line_was_typed();
        screen.show(MessageChange { origin, message });
        screen.take_output()
    }

    #[test]
    fn an_edit_prints_only_what_it_changes() {
        let mut screen = Screen::default();
        let mut edit =
            |text, fen, button| shown(&mut screen, BOARD, Some(board(text, fen, button)));
        edit("Your move.", "W:Wa2:Bh7", "More");
        assert_eq!(edit("Your move.", "W:Wa2:Bh7", "Resign"), "[1] Resign\n");
        assert_eq!(edit("Really?", "W:Wa2:Bh7", "Yes"), "\nReally?\n[1] Yes\n");
        let moved = edit("Really?", "W:Wa3:Bh6", "a3");
        assert!(moved.contains("Really?") && moved.contains("3  w") && moved.ends_with("[1] a3\n"));
    }

    #[test]
    fn when_a_picker_goes_the_board_s_choices_come_back() {
        let mut screen = Screen::default();
        shown(&mut screen, BOARD, Some(board("Your move.", "W:Wa2:Bh7", "a2")));
        shown(&mut screen, PICKER, Some(board("Where to?", "W:Wa2:Bh7", "Cancel")));
        shown(&mut screen, PICKER, None);
        screen.return_to_board();
        assert_eq!(screen.take_output(), "[1] a2\n");
        assert_eq!(screen.board.unwrap().message, BOARD.id);
    }
}
