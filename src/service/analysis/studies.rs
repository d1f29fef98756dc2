//! Studies: boards that are kept under a name, and that others can read once they are shared.
//!
//! There is one text of a study, which only its author changes. A reader's board reads it anew each
//! time and adds only the moves that they try, so whatever is deleted is gone for everyone.

use std::cmp::Reverse;

use super::{
    board::{self, Board, BoardPlace, BoardView},
    source::{self, MOST_KIB, MOST_PLIES, StudyView},
    tree::{self, VariationNumbers},
};
use crate::{
    model::StudyId,
    notation::{NodeId, Pdn, PdnReader, push_words},
    rules::{Game, Position},
    service::{Refusal, Result, Session, StudyRefusal, access, refusal::ensure, settings},
    store::records::{StudyRecord, Subject},
};

/// For each author, homework included.
pub const MOST_STUDIES: usize = 50;
/// In characters.
pub const LONGEST_NAME: usize = 60;

/// The caller's, the one that was changed last first.
pub fn list(session: &Session) -> Result<Vec<StudyView>> {
    let mut own = all_own(session)?;
    own.sort_by_key(|(_, study)| Reverse(study.changed));
    own.into_iter().map(|(id, study)| Ok(source::describe(session, id, study)?)).collect()
}

/// At its start, or in homework where the caller has got to.
pub fn open(session: &Session, id: StudyId) -> Result<BoardView> {
    board::view(session, BoardPlace { subject: Subject::Study(id), variation: None, ply: 0 })
}

/// A study of the starting position.
pub fn create(session: &mut Session, name: &str) -> Result<BoardView> {
    let start = Game::new(Position::START, settings::of_server(session)?.rules);
    let pdn = Pdn::new(start.with_quiet_limit(session.service.options.quiet_plies_to_draw));
    let id = add(session, &pdn, checked_name(name)?, None)?;
    open(session, id)
}

/// Makes a study of a board, and moves the caller's variations there. A study of their own only
/// gets the name, if there is one.
pub fn keep(session: &mut Session, place: BoardPlace, name: &str) -> Result<BoardView> {
    let (board, name) = (Board::load(session, place)?, checked_name(name)?);
    if let Some(id) = board.view.own_study().map(|it| it.id) {
        let study = own(session, id)?;
        session.txn.save_study(id, StudyRecord { name: name.or(study.name.clone()), ..study })?;
        return board::view(session, place);
    }
    let (pdn, path) = content(&board)?;
    let id = add(session, &pdn, name.or_else(|| default_name(&board.view)), None)?;
    let variation = VariationNumbers::of(pdn.tree()).variation(tree::end_of(&path));
    let place = BoardPlace { subject: Subject::Study(id), variation, ..board.view.place };
    board.drop_variations(session)?;
    board::view(session, place)
}

/// Whoever has its address can read a study while it is shared.
pub fn share(session: &mut Session, id: StudyId, is_shared: bool) -> Result<()> {
    let study = own(session, id)?;
    Ok(session.txn.save_study(id, StudyRecord { is_shared, ..study })?)
}

/// Shares a study for a post in the caller's channel, and gives its start.
pub fn post(session: &mut Session, id: StudyId) -> Result<BoardView> {
    access::check_not_barred(session, session.caller.origin.server)?;
    share(session, id, true)?;
    open(session, id)
}

pub fn delete(session: &mut Session, id: StudyId) -> Result<()> {
    let author = own(session, id)?.author;
    Ok(session.txn.delete_study(author, id)?)
}

/// Call it for each board that is shown. If that is a shared study of the caller's, those who
/// follow it go there too.
pub fn lead(session: &mut Session, board: &BoardView) -> Result<()> {
    let BoardPlace { variation, ply, .. } = board.place;
    match board.own_study().filter(|it| it.is_shared && tree::is_in_tree(variation)) {
        Some(study) => Ok(session.txn.save_author_place(study.id, (variation, ply))?),
        None => Ok(()),
    }
}

/// A study where its author is. A [`Subscriber`](crate::service::Subscriber) hears when that changes.
pub fn follow(session: &Session, id: StudyId) -> Result<BoardView> {
    let (variation, ply) = session.txn.author_place(id)?;
    board::view(session, BoardPlace { subject: Subject::Study(id), variation, ply })
}

fn all_own(session: &Session) -> Result<Vec<(StudyId, StudyRecord)>> {
    session.check_not_guest()?;
    Ok(session.player_id().map_or(Ok(Vec::new()), |it| session.txn.studies_of(it))?)
}

pub(super) fn own(session: &Session, id: StudyId) -> Result<StudyRecord> {
    let (study, _) = source::find(session, id)?;
    ensure(Some(study.author) == session.player_id(), StudyRefusal::OnlyForAuthor)?;
    Ok(study)
}

/// What a new study gets of a board, and the path of the board's line in that. Of someone else's
/// study it gets only the moves, so that their words stay theirs to delete.
pub(super) fn content(board: &Board) -> Result<(Pdn, Vec<NodeId>), Refusal> {
    ensure(!board.view.is_running(), StudyRefusal::GameIsRunning)?;
    board.view.check_not_task()?;
    let (pdn, path) = board.with_own_variations();
    if board.view.study.as_ref().is_none_or(|it| it.is_own) {
        return Ok((pdn, path));
    }
    let mut moves = pdn.tree().clone();
    tree::drop_annotations(&mut moves);
    Ok((Pdn::new(pdn.game().clone()).with_result(pdn.result()).with_tree(moves), path))
}

/// The players of the bot's games are never named, since they could not take that back.
pub(super) fn default_name(board: &BoardView) -> Option<String> {
    match (&board.study, &board.played) {
        (Some(study), _) => study.name.clone().filter(|_| study.is_own),
        (None, Some(played)) => Some(format!("Dama {}", played.id)),
        (None, None) => board.tags.event.clone(),
    }
}

pub(super) fn add(
    session: &mut Session,
    pdn: &Pdn,
    name: Option<String>,
    solution: Option<usize>,
) -> Result<StudyId> {
    ensure(all_own(session)?.len() < MOST_STUDIES, StudyRefusal::TooMany(MOST_STUDIES))?;
    // A button names a study by its id, and anyone can forge a button.
    let id = StudyId(getrandom::u64().map_err(|_| Refusal::NoRandomness)?);
    let (author, changed, pdn) = (session.enrol()?.id, session.txn.now(), written(pdn)?);
    let study = StudyRecord { author, name, changed, pdn, is_shared: false, solution };
    session.txn.save_study(id, study)?;
    Ok(id)
}

/// Refuses what is too large, and what could not be read again.
pub(super) fn written(pdn: &Pdn) -> Result<String, StudyRefusal> {
    let most = PdnReader::MAX_DEPTH;
    ensure(tree::depth(pdn.tree()) <= most, StudyRefusal::TooDeep(most))?;
    let text = pdn.to_string();
    let fits = text.len() <= MOST_KIB << 10 && pdn.game().routes().len() <= MOST_PLIES;
    ensure(fits, StudyRefusal::Full(MOST_KIB, MOST_PLIES)).map(|()| text)
}

/// On one line. None if nothing was typed.
fn checked_name(typed: &str) -> Result<Option<String>, StudyRefusal> {
    let mut name = String::new();
    push_words(&mut name, typed);
    ensure(name.chars().count() <= LONGEST_NAME, StudyRefusal::NameTooLong(LONGEST_NAME))?;
    Ok(Some(name).filter(|it| !it.is_empty()))
}
