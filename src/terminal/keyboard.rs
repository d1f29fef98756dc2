//! Reads lines: with editing, history and completion at a terminal, and as they come from a pipe.

use std::{
    io::{self, BufRead, IsTerminal, Write},
    sync::mpsc::{self, Sender},
    thread,
};

use rustyline::{
    CompletionType, Config, Context, Editor, ExternalPrinter, Helper,
    completion::{Completer, Pair},
    error::ReadlineError,
    highlight::Highlighter,
    hint::Hinter,
    history::DefaultHistory,
    validate::Validator,
};
use tokio_util::sync::CancellationToken;

use super::{screen, styled::safe};

/// Takes the line up to the cursor. Gives where its last word begins, and the completions of that
/// word.
pub type Complete<'a> = Box<dyn Fn(&str) -> (usize, Vec<Pair>) + 'a>;

/// Prints a text above the prompt, while a line is being read.
pub type Printer<'a> = &'a (dyn Fn(String) + Sync);

/// Has a line editor only if standard input and output are both terminals.
pub struct Keyboard<'a> {
    editor: Option<Editor<Tab<'a>, DefaultHistory>>,
    /// Takes what the editor is to print above the line that is being edited.
    to_editor: Option<Sender<String>>,
}

struct Tab<'a>(Complete<'a>);

impl<'a> Keyboard<'a> {
    pub fn new() -> Self {
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List);
        let can_edit = io::stdin().is_terminal() && screen::is_capable();
        let mut editor = can_edit.then(|| Editor::with_config(config.build()).ok()).flatten();
        let printer = editor.as_mut().and_then(|editor| editor.create_external_printer().ok());
        let to_editor = printer.map(|mut printer| {
            // Printing blocks while the editor searches or completes, so it has a thread of its
            // own.
            let (sender, texts) = mpsc::channel();
            thread::spawn(move || texts.into_iter().try_for_each(|text| printer.print(text)));
            sender
        });
        Self { editor, to_editor }
    }

    pub fn is_interactive(&self) -> bool {
        self.editor.is_some()
    }

    /// The width of the window.
    pub fn columns(&mut self) -> Option<usize> {
        self.editor.as_mut()?.dimensions().map(|(columns, _)| columns.into())
    }

    /// The next line, or none at the end of input and after Ctrl-C or Ctrl-D.
    ///
    /// `meanwhile` runs on another thread, and must return once its token is cancelled.
    pub fn read(
        &mut self,
        name: &str,
        complete: Complete<'a>,
        meanwhile: impl FnOnce(Printer, &CancellationToken) + Send,
    ) -> io::Result<Option<String>> {
        let prompt = format!("{}> ", safe(name));
        let print = |text: String| match &self.to_editor {
            Some(editor) => drop(editor.send(text)),
            // If this fails, so does the next write, which reports it.
            None => drop(write(&format!("\n{text}{prompt}"))),
        };
        if self.editor.is_none() {
            write(&prompt)?;
        }
        let line_has_ended = CancellationToken::new();
        let line = thread::scope(|scope| {
            let _cancel = line_has_ended.drop_guard_ref();
            scope.spawn(|| meanwhile(&print, &line_has_ended));
            match &mut self.editor {
                Some(editor) => read_edited(editor, &prompt, complete),
                None => read_unedited(),
            }
        })?;
        // A pipe does not echo, so the line is printed to make the output read as a conversation.
        if self.editor.is_none() && (line.is_none() || !io::stdin().is_terminal()) {
            write(&format!("{}\n", safe(line.as_deref().unwrap_or_default())))?;
        }
        Ok(line)
    }
}

pub fn write(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

fn read_edited<'a>(
    editor: &mut Editor<Tab<'a>, DefaultHistory>,
    prompt: &str,
    complete: Complete<'a>,
) -> io::Result<Option<String>> {
    editor.set_helper(Some(Tab(complete)));
    match editor.readline(prompt) {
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

fn read_unedited() -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let has_ended = io::stdin().lock().read_until(b'\n', &mut bytes)? == 0;
    let line = String::from_utf8_lossy(&bytes);
    Ok((!has_ended).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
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
