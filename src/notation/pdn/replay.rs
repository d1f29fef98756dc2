//! Plays a game and its variations through on the board, and builds their tree.

use std::mem;

use super::{
    Annotation, MoveTree, NodeId, PdnFault, WrittenMove,
    parser::{Element, Fault, Ply},
};
use crate::{
    notation::{normalise::excerpt, read_move},
    rules::{Colour, Game, Route},
};

struct Replay<'a> {
    /// As far as the last move of the innermost open line.
    game: &'a mut Game,
    tree: MoveTree,
    line: OpenLine,
    /// The lines that `line` is a variation of, the game itself first.
    outer: Vec<OpenLine>,
    /// Of the game's next move, as the file counts.
    number: usize,
}

/// The game, or a variation whose end has not been reached.
#[derive(Default)]
struct OpenLine {
    /// Its last move so far.
    last: Option<NodeId>,
    plies: usize,
    /// What has been said since a bracket. It is about the next move, if one comes.
    pending: Option<Annotation>,
}

/// Leaves `game` at its end. Only a move of the game itself can be a fault: where a variation
/// cannot be played, its text is kept as a comment, since brackets often hold mere words.
pub(super) fn replay(game: &mut Game, elements: &[Element]) -> Result<MoveTree, Fault> {
    let tree = MoveTree::of(game);
    let mut replay = Replay { game, tree, line: OpenLine::default(), outer: Vec::new(), number: 1 };
    let mut elements = elements.iter();
    while let Some(element) = elements.next() {
        match element {
            Element::Ply(ply) if replay.outer.is_empty() => replay.play_in_game(ply)?,
            Element::Ply(ply) if replay.play_in_variation(ply) => {}
            Element::Ply(Ply { rest, .. }) => {
                let end = skip_variation(&mut elements);
                let text = rest[..rest.len() - end.len()].replace(['{', '}'], " ");
                replay.annotation().add_comment(&text);
                replay.close();
            }
            Element::Comment(text) => replay.annotation().add_comment(text),
            Element::Marks(marks) if replay.outer.is_empty() && replay.line.last.is_none() => {
                for mark in marks {
                    replay.annotation().add_comment(&mark.to_string());
                }
            }
            Element::Marks(marks) => match replay.line.last {
                Some(last) => replay.tree.node_mut(last).annotation.add_marks(marks),
                None => replay.annotation().add_marks(marks),
            },
            Element::Open => replay.open(),
            Element::Close { .. } => replay.close(),
        }
    }
    replay.settle();
    Ok(replay.tree)
}

/// Passes the end of the open variation, and returns the file's text from its bracket on.
fn skip_variation<'a>(elements: &mut std::slice::Iter<Element<'a>>) -> &'a str {
    let mut depth = 0;
    for element in elements {
        match element {
            Element::Open => depth += 1,
            Element::Close { rest } if depth == 0 => return rest,
            Element::Close { .. } => depth -= 1,
            _ => {}
        }
    }
    ""
}

impl Replay<'_> {
    fn play_in_game(&mut self, ply: &Ply) -> Result<(), Fault> {
        let (number, game) = (ply.number.unwrap_or(self.number), &mut *self.game);
        let mover = game.position().turn();
        let written = || WrittenMove { number, mover, text: excerpt(&ply.text) };
        let game_over = || (PdnFault::GameOver(written()), ply.line);
        let route = match read_move(game.position(), game.rules(), &ply.text) {
            Ok(route) => game.play(route.squares()).map_err(|_| game_over())?,
            Err(_) if game.outcome().is_some() => return Err(game_over()),
            Err(error) => return Err((PdnFault::Move(written(), error), ply.line)),
        };
        self.number = number.saturating_add(usize::from(mover == Colour::Black));
        self.add(self.line.last.unwrap_or(MoveTree::ROOT), route);
        Ok(())
    }

    /// Says whether it is a legal move there.
    fn play_in_variation(&mut self, ply: &Ply) -> bool {
        let replaced = || self.tree[self.outer.last()?.last?].parent;
        let Some(parent) = self.line.last.or_else(replaced) else { return false };
        let read = read_move(self.game.position(), self.game.rules(), &ply.text).ok();
        let played = read.and_then(|route| self.game.play(route.squares()).ok());
        played.map(|route| self.add(parent, route)).is_some()
    }

    fn add(&mut self, parent: NodeId, route: Route) {
        let node = self.tree.add(parent, route);
        let Annotation { comment, marks, .. } = self.line.pending.take().unwrap_or_default();
        self.tree.node_mut(node).annotation =
            Annotation { introduction: comment, marks, ..Annotation::default() };
        (self.line.last, self.line.plies) = (Some(node), self.line.plies + 1);
    }

    /// Where a comment goes at this point.
    fn annotation(&mut self) -> &mut Annotation {
        match &mut self.line.pending {
            Some(pending) => pending,
            None => &mut self.tree.node_mut(self.line.last.unwrap_or(MoveTree::ROOT)).annotation,
        }
    }

    /// A variation stands in place of the move before it.
    fn open(&mut self) {
        if self.line.last.is_some() {
            self.game.undo();
        }
        let variation = OpenLine { pending: Some(Annotation::default()), ..OpenLine::default() };
        self.outer.push(mem::replace(&mut self.line, variation));
    }

    fn close(&mut self) {
        let Some(outer) = self.outer.pop() else { return };
        if self.line.last.is_some() {
            self.settle();
        }
        let closed = mem::replace(&mut self.line, outer);
        for _ in 0..closed.plies {
            self.game.undo();
        }
        if let Some(route) = self.line.last.and_then(|last| self.tree[last].route.as_ref()) {
            // It was legal before the variation.
            drop(self.game.play(route.squares()));
        }
        let Some(said) = closed.pending else {
            // A move that follows a whole variation can be introduced, unless it follows the first
            // move of another: that one's variations are written after its line.
            if self.outer.is_empty() || self.line.plies > 1 {
                self.line.pending.get_or_insert_default();
            }
            return;
        };
        // Brackets without a move are a remark on the move before them, as `(?)` is.
        if !said.comment.is_empty() {
            self.annotation().add_comment(&format!("({})", said.comment));
        }
        if let Some(last) = self.line.last {
            self.tree.node_mut(last).annotation.add_marks(&said.marks);
        }
    }

    /// No move follows, so what is pending is about the line's last.
    fn settle(&mut self) {
        let said = self.line.pending.take().unwrap_or_default();
        self.annotation().add_comment(&said.comment);
    }
}
