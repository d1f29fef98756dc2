//! Writes the moves of a game with their marks, comments and variations, in short lines.

use std::{
    fmt::{self, Write},
    mem,
};

use super::{MoveNode, MoveTree, Nag, NodeId};
use crate::rules::Colour;

const LINE_WIDTH: usize = 80;

/// What is yet to be written. Each node comes with the ply of its move, or of the move after it.
enum Task {
    After(NodeId, usize),
    Variation(NodeId, usize),
    Close,
}

struct Writer<'a, 'f> {
    out: &'a mut fmt::Formatter<'f>,
    column: usize,
    /// Whether a bracket waits to be written with the next word.
    opens: bool,
    /// Black's move needs its number unless it comes right after White's.
    is_interrupted: bool,
}

/// `first` is the side that has the first move.
pub(super) fn write(out: &mut fmt::Formatter<'_>, tree: &MoveTree, first: Colour) -> fmt::Result {
    let mut writer = Writer { out, column: 0, opens: false, is_interrupted: true };
    writer.comment(&tree[MoveTree::ROOT].annotation.comment)?;
    let mut tasks = vec![Task::After(MoveTree::ROOT, usize::from(first == Colour::Black))];
    while let Some(task) = tasks.pop() {
        match task {
            Task::After(node, ply) => {
                let Some((&next, others)) = tree[node].children.split_first() else { continue };
                writer.ply(&tree[next], ply)?;
                tasks.push(Task::After(next, ply + 1));
                tasks.extend(others.iter().rev().map(|&other| Task::Variation(other, ply)));
            }
            Task::Variation(node, ply) => {
                (writer.opens, writer.is_interrupted) = (true, true);
                writer.ply(&tree[node], ply)?;
                tasks.extend([Task::Close, Task::After(node, ply + 1)]);
            }
            Task::Close => writer.close()?,
        }
    }
    writer.word("*")?;
    writer.end_line()
}

impl Writer<'_, '_> {
    /// White has the even plies.
    fn ply(&mut self, MoveNode { route, annotation, .. }: &MoveNode, ply: usize) -> fmt::Result {
        let Some(route) = route else { return Ok(()) };
        self.comment(&annotation.introduction)?;
        let mut word = String::with_capacity(LINE_WIDTH);
        match (ply % 2, mem::take(&mut self.is_interrupted)) {
            (0, _) => write!(word, "{}. {route}", ply / 2 + 1),
            (_, true) => write!(word, "{}... {route}", ply / 2 + 1),
            _ => write!(word, "{route}"),
        }?;
        // PDN has signs only for the marks that judge a move, and room for one of them.
        let mut marks = annotation.marks.iter().peekable();
        word.extend(marks.next_if(|mark| Nag::OF_MOVES.contains(mark)).map(Nag::to_string));
        self.word(&word)?;
        marks.try_for_each(|mark| self.word(&format!("${}", mark.number())))?;
        self.comment(&annotation.comment)
    }

    fn comment(&mut self, text: &str) -> fmt::Result {
        if text.is_empty() {
            return Ok(());
        }
        self.is_interrupted = true;
        // Nothing can be escaped in braces, but a comment that has a line to itself needs none.
        if text.contains('}') {
            if self.opens {
                self.word("")?;
            }
            self.end_line()?;
            return writeln!(self.out, "% {text}");
        }
        let (text, mut start) = (format!("{{{text}}}"), 0);
        for (index, _) in text.match_indices(' ') {
            // At the start of a line, these would be taken for a tag and for a line to skip.
            if !text[index + 1..].starts_with(['[', '%']) {
                self.word(&text[mem::replace(&mut start, index + 1)..index])?;
            }
        }
        self.word(&text[start..])
    }

    fn close(&mut self) -> fmt::Result {
        if self.column >= LINE_WIDTH {
            self.end_line()?;
        }
        (self.column, self.is_interrupted) = (self.column + 1, true);
        self.out.write_str(")")
    }

    fn word(&mut self, word: &str) -> fmt::Result {
        let bracket = if mem::take(&mut self.opens) { "(" } else { "" };
        let width = bracket.len() + word.chars().count();
        if self.column + 1 + width > LINE_WIDTH {
            self.end_line()?;
        }
        let space = if self.column > 0 { " " } else { "" };
        self.column += space.len() + width;
        [space, bracket, word].into_iter().try_for_each(|part| self.out.write_str(part))
    }

    fn end_line(&mut self) -> fmt::Result {
        if mem::take(&mut self.column) > 0 { writeln!(self.out) } else { Ok(()) }
    }
}
