//! Reads lines: with editing, history and completion at a terminal, and as they come from a pipe.

use std::io::{self, BufRead, IsTerminal, Write};

use rustyline::{
    CompletionType, Config, Context, Editor, Helper,
    completion::{Completer, Pair},
    error::ReadlineError,
    highlight::Highlighter,
    hint::Hinter,
    history::DefaultHistory,
    validate::Validator,
};

use super::{screen, styled::safe};

/// From the line as far as the cursor, to where its last word begins and what that could become.
pub type Complete<'a> = Box<dyn Fn(&str) -> (usize, Vec<Pair>) + 'a>;

/// It has no editor unless both ends are a terminal.
pub struct Keyboard<'a>(Option<Editor<Tab<'a>, DefaultHistory>>);

struct Tab<'a>(Complete<'a>);

impl<'a> Keyboard<'a> {
    pub fn new() -> Self {
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List);
        let can_edit = io::stdin().is_terminal() && screen::is_capable();
        Self(can_edit.then(|| Editor::with_config(config.build()).ok()).flatten())
    }

    pub fn is_interactive(&self) -> bool {
        self.0.is_some()
    }

    /// The width of the window.
    pub fn columns(&mut self) -> Option<usize> {
        self.0.as_mut()?.dimensions().map(|(columns, _)| columns.into())
    }

    /// The next line, or none at the end of input and after Ctrl-C or Ctrl-D.
    pub fn read(&mut self, name: &str, complete: Complete<'a>) -> io::Result<Option<String>> {
        let prompt = format!("{}> ", safe(name));
        let Some(editor) = &mut self.0 else { return read_unedited(&prompt) };
        editor.set_helper(Some(Tab(complete)));
        match editor.readline(&prompt) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            // Bytes that are no UTF-8 spoil only their line.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(String::new()))
            }
            Err(ReadlineError::Io(error)) => Err(error),
            Err(other) => Err(io::Error::other(other)),
        }
    }
}

fn read_unedited(prompt: &str) -> io::Result<Option<String>> {
    let (mut out, mut bytes) = (io::stdout(), Vec::new());
    write!(out, "{prompt}")?;
    out.flush()?;
    let has_ended = io::stdin().lock().read_until(b'\n', &mut bytes)? == 0;
    let line = String::from_utf8_lossy(&bytes);
    let line = line.trim_start_matches('\u{feff}').trim();
    // A pipe does not echo, and the output should read as the conversation that it was.
    if has_ended || !io::stdin().is_terminal() {
        writeln!(out, "{}", safe(line))?;
    }
    Ok((!has_ended).then(|| line.to_owned()))
}

impl Completer for Tab<'_> {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        Ok(self.0(&line[..cursor]))
    }
}

impl Hinter for Tab<'_> {
    type Hint = String;
}

impl Highlighter for Tab<'_> {}
impl Validator for Tab<'_> {}
impl Helper for Tab<'_> {}
