//! Homework: a study whose first moves its readers have to find, and whose author sees who has.

use super::{
    board::{self, Board, BoardPlace, BoardView},
    source, studies,
    tree::{self, VariationNumbers},
};
use crate::{
    model::{StudyId, Timestamp},
    notation::{MoveTree, Nag, Pdn},
    rules::{Game, Route},
    service::{Result, Session, StudyRefusal, refusal::ensure},
    store::{
        damage,
        records::{HomeworkRecord, HomeworkState, Subject},
    },
};

/// That a solver can be asked to find.
const MOST_MOVES: usize = 5;
const MOST_SOLVERS: usize = 200;

pub enum HomeworkVerdict {
    /// With the author's comment on that move, or nothing.
    Wrong(String),
    /// The answer has been played, and there is more to find.
    Right,
    Solved,
}

/// How someone has fared.
pub struct HomeworkResult {
    pub name: String,
    pub state: HomeworkState,
    pub mistakes: u32,
    pub at: Timestamp,
}

/// The solutions that homework at the board's place can have: its line up to each of the mover's
/// next moves, the shortest first.
pub fn solutions(board: &BoardView) -> Vec<&[Route]> {
    let rest = &board.line.routes()[board.place.ply..];
    (1..=rest.len()).step_by(2).take(MOST_MOVES).map(|plies| &rest[..plies]).collect()
}

/// Makes a new study that begins at a place, with so many moves to be found in the place's line.
pub fn set(session: &mut Session, place: BoardPlace, moves: usize) -> Result<BoardView> {
    let board = Board::load(session, place)?;
    let ((whole, path), view) = (studies::content(&board)?, &board.view);
    let solution =
        moves.checked_sub(1).and_then(|index| solutions(view).get(index).map(|it| it.len()));
    let solution = solution.ok_or(StudyRefusal::NoSolution)?;

    let start = Game::new(*view.game().position(), view.main.rules())
        .with_quiet_limit(view.main.quiet_limit());
    let (mut all, mut rest) = (whole.tree().clone(), MoveTree::of(&start));
    tree::promote(&mut all, &path);
    tree::copy_from(&all, path[view.place.ply], &mut rest);
    let (pdn, name) = (Pdn::new(start).with_tree(rest), studies::default_name(view));
    let id = studies::add(session, &pdn, name, Some(solution))?;
    studies::open(session, id)
}

/// Judges a move. Besides the solution's, any that the author has marked as good solves it. There is
/// no verdict if the caller is no longer at that place, as when a move is sent twice.
pub fn solve(
    session: &mut Session,
    place: BoardPlace,
    route: &Route,
) -> Result<(Option<HomeworkVerdict>, BoardView)> {
    let Subject::Study(id) = place.subject else { return Err(StudyRefusal::Gone.into()) };
    let (study, attempt) = source::find(session, id)?;
    let Some(mut attempt) = attempt.filter(|it| it.plies == place.ply) else {
        return Ok((None, board::view(session, place)?));
    };
    let pdn = source::read(session, &study.pdn)?;
    let moves = pdn.tree();
    let here = moves.line_from(MoveTree::ROOT).nth(place.ply).ok_or(StudyRefusal::NoSolution)?;
    let known = tree::with_move(moves, &moves[here].children, route);
    let is_solution = known == moves[here].children.first().copied();
    let is_good = |mark: &Nag| Nag::OF_MOVES[..2].contains(mark);

    let mut place = BoardPlace { variation: None, ..place };
    let verdict = match known {
        Some(_) if is_solution && Some(place.ply + 1) < study.solution => {
            attempt.plies += 2;
            HomeworkVerdict::Right
        }
        Some(node) if is_solution || moves[node].annotation.marks.iter().any(is_good) => {
            attempt.state = HomeworkState::Solved;
            (place.variation, place.ply) =
                (VariationNumbers::of(moves).variation(node), place.ply + 1);
            HomeworkVerdict::Solved
        }
        _ => {
            attempt.mistakes = attempt.mistakes.saturating_add(1);
            HomeworkVerdict::Wrong(known.map(|it| moves[it].annotation.text()).unwrap_or_default())
        }
    };
    save(session, id, attempt)?;
    Ok((Some(verdict), board::view(session, place)?))
}

/// Opens the whole study for the caller, at the move that they did not find.
pub fn give_up(session: &mut Session, place: BoardPlace) -> Result<BoardView> {
    let Subject::Study(id) = place.subject else { return Err(StudyRefusal::Gone.into()) };
    let Some(attempt) = source::find(session, id)?.1 else { return board::view(session, place) };
    save(session, id, HomeworkRecord { state: HomeworkState::GaveUp, ..attempt })?;
    board::view(session, BoardPlace { variation: None, ply: attempt.plies + 1, ..place })
}

/// For its author: everyone who has tried it and whom they do not block. Those who solved it come
/// first, in that order.
pub fn results(session: &Session, id: StudyId) -> Result<Vec<HomeworkResult>> {
    studies::own(session, id)?;
    let mut results = Vec::new();
    for (solver, HomeworkRecord { state, mistakes, changed, .. }) in session.txn.all_homework(id)? {
        let solver = damage::or_default(session.txn.player(solver))?;
        let solver =
            solver.filter(|it| session.player.as_ref().is_none_or(|own| !own.blocks(it.user)));
        results.extend(solver.map(|it| HomeworkResult {
            name: it.name,
            state,
            mistakes,
            at: changed,
        }));
    }
    results.sort_by_key(|it| (it.state != HomeworkState::Solved, it.at));
    Ok(results)
}

fn save(session: &mut Session, id: StudyId, attempt: HomeworkRecord) -> Result<()> {
    session.check_not_guest()?;
    let solver = session.enrol()?.id;
    if session.txn.homework(id, solver)?.is_none() {
        let has_room = session.txn.all_homework(id)?.len() < MOST_SOLVERS;
        ensure(has_room, StudyRefusal::TooManySolvers(MOST_SOLVERS))?;
    }
    Ok(session.txn.save_homework(id, solver, attempt)?)
}
