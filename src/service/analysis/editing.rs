//! Changes to a board: moves on any, and comments, marks and the order of lines in a study.

use super::{
    board::{self, Board, BoardPlace, BoardView},
    studies,
    tree::{self, VariationNumbers},
};
use crate::{
    model::StudyId,
    notation::{Annotation, MoveTree, Nag, NodeId, PdnResult},
    rules::Route,
    service::{Result, Session, StudyRefusal, refusal::ensure},
    store::records::StudyRecord,
};

/// Of one that is typed, in characters.
pub const LONGEST_COMMENT: usize = 1_000;

/// Each is about the move that has led to a place.
#[derive(Clone, Copy)]
pub enum StudyEdit<'a> {
    /// Takes the place of its comment. At the start, it is about the whole study.
    Comment(&'a str),
    /// Takes the place of the mark that judges it.
    Mark(Option<Nag>),
    /// Deletes it, with all that follows, if the study still has this revision. A variation takes
    /// the place of a deleted move, and a second press must not delete that too.
    Cut(u32),
    /// Makes its line the main one.
    Promote,
}

/// Plays the first move of a line, and keeps the others as a variation to step through. In a study
/// of the caller's they become part of it.
pub fn play(session: &mut Session, place: BoardPlace, line: &[Route]) -> Result<BoardView> {
    session.check_not_guest()?;
    let mut board = Board::load(session, place)?;
    board.view.check_not_task()?;
    let before = board.variations().to_vec();
    board.play(line)?;
    match board.view.own_study().map(|it| it.id) {
        Some(id) if !tree::is_in_tree(board.view.place.variation) => {
            rewrite(session, id, board, None)
        }
        _ if board.variations() == before => Ok(board.view),
        _ => board.save(session),
    }
}

/// A board that is no study becomes one first, so that no newer board pushes its comments out.
pub fn edit(session: &mut Session, place: BoardPlace, edit: StudyEdit) -> Result<BoardView> {
    let (mut board, mut place) = (Board::load(session, place)?, place);
    if board.view.study.is_none() {
        place = studies::keep(session, place, "")?.place;
        board = Board::load(session, place)?;
    }
    let study = board.view.own_study().ok_or(StudyRefusal::OnlyForAuthor)?;
    let is_stale = matches!(edit, StudyEdit::Cut(seen) if seen != study.revision);
    // A place that is gone is loaded as the nearest one, whose move was not meant.
    ensure(board.view.place == place && !is_stale, StudyRefusal::Changed)?;
    rewrite(session, study.id, board, Some(edit))
}

/// Stores the study with the board's line in it.
fn rewrite(
    session: &mut Session,
    id: StudyId,
    board: Board,
    edit: Option<StudyEdit>,
) -> Result<BoardView> {
    let (study, place) = (studies::own(session, id)?, board.view.place);
    let (mut moves, mut path) = board.with_line();
    if let Some(edit) = edit {
        apply(&mut moves, &mut path, place.ply, edit)?;
    }
    let variation = VariationNumbers::of(&moves).variation(tree::end_of(&path));
    let (before, mut pdn) = (board.source.game(), board.source.clone().with_tree(moves));
    let solution = ..study.solution.unwrap_or(0);
    let is_kept = before.routes().get(solution) == pdn.game().routes().get(solution);
    ensure(is_kept, StudyRefusal::SolutionIsFixed)?;
    if pdn.game().routes() != before.routes() {
        let result = PdnResult::from(pdn.game().outcome());
        pdn = pdn.with_result(result);
    }
    session.txn.save_study(id, StudyRecord { pdn: studies::written(&pdn)?, ..study })?;
    board.drop_variations(session)?;
    board::view(session, BoardPlace { variation, ply: place.ply.min(path.len() - 1), ..place })
}

fn apply(
    moves: &mut MoveTree,
    path: &mut Vec<NodeId>,
    ply: usize,
    edit: StudyEdit,
) -> Result<(), StudyRefusal> {
    let annotation = &mut moves.node_mut(path[ply]).annotation;
    match edit {
        StudyEdit::Comment(text) => {
            let mut new = Annotation { marks: annotation.marks.clone(), ..Annotation::default() };
            new.add_comment(text);
            // The page's form sends a comment back with each mark, and one from a file may be longer.
            if new.comment != annotation.text() {
                let fits = new.comment.chars().count() <= LONGEST_COMMENT;
                ensure(fits, StudyRefusal::CommentTooLong(LONGEST_COMMENT))?;
                *annotation = new;
            }
        }
        StudyEdit::Mark(_) | StudyEdit::Cut(_) if ply == 0 => return Err(StudyRefusal::NoMoveHere),
        StudyEdit::Mark(mark) => {
            annotation.marks.retain(|&it| !Nag::OF_MOVES.contains(&it) && Some(it) != mark);
            annotation.marks.splice(..0, mark);
        }
        StudyEdit::Cut(_) => {
            tree::cut(moves, path[ply]);
            path.truncate(ply);
        }
        StudyEdit::Promote => tree::promote(moves, path),
    }
    Ok(())
}
