//! Positions and games that a player brings. Each becomes a board of theirs.

use super::{
    board::{Board, BoardView},
    source::{GameTags, MOST_KIB, MOST_PLIES, record_of},
};
use crate::{
    model::PlayerId,
    notation::{Pdn, PdnError, PdnReader},
    rules::{Game, Position, RuleSet},
    service::{Refusal, Result, Session, refusal::ensure},
    store::records::{ImportedGame, Subject},
};

/// A front end takes no larger file.
pub const LARGEST_FILE: usize = 512 << 10;
const MOST_GAMES: usize = 500;

/// The games of a file that could be read.
pub enum FileContents {
    Nothing,
    One(Box<BoardView>),
    /// They are kept as the caller's file of this number, until they bring another.
    Several(u32),
}

/// Whether a text begins as a FEN does, with a letter and a colon.
pub fn looks_like_fen(text: &str) -> bool {
    text.split_once(':').is_some_and(|(turn, _)| turn.trim().chars().count() == 1)
}

pub fn import_position(
    session: &mut Session,
    start: Position,
    rules: RuleSet,
) -> Result<BoardView> {
    let game =
        Game::new(start, rules).with_quiet_limit(session.service.options.quiet_plies_to_draw);
    import(session, Ok(Pdn::new(game)))
}

/// One game, as a [`PdnReader`] has read it.
pub fn import(session: &mut Session, game: Result<Pdn, PdnError>) -> Result<BoardView> {
    Board::of_import(session, checked(1, game)?)?.save(session)
}

/// Reads a PDN file, and also gives the fault of each game in it that cannot be opened. `rules` are
/// those of a game that names none.
pub fn import_file(
    session: &mut Session,
    bytes: &[u8],
    rules: RuleSet,
) -> Result<(FileContents, Vec<Refusal>)> {
    session.check_not_guest()?;
    let (mut sound, mut faults) = (Vec::new(), Vec::new());
    for (number, game) in (1..).zip(PdnReader::new(bytes, rules).map_err(Refusal::NotPdn)?) {
        ensure(number <= MOST_GAMES, Refusal::FileHasTooManyGames(MOST_GAMES))?;
        match checked(number, game) {
            Ok(imported) => sound.push((number, imported)),
            Err(fault) => faults.push(fault),
        }
    }
    let contents = match &sound[..] {
        [] => FileContents::Nothing,
        [(_, only)] => {
            FileContents::One(Box::new(Board::of_import(session, only.clone())?.save(session)?))
        }
        _ => {
            let (player, file) = (session.enrol()?.id, crc32fast::hash(bytes));
            session.txn.save_file_games(player, file, &sound)?;
            FileContents::Several(file)
        }
    };
    Ok((contents, faults))
}

/// Each game of the caller's file, with its number there and its length in plies.
pub fn file_games(session: &Session, file: u32) -> Result<Vec<(usize, GameTags, usize)>> {
    let games = stored_games(session, file)?.into_iter();
    Ok(games
        .map(|(number, game)| (number, GameTags::of_record(&game), game.played.0.len()))
        .collect())
}

pub fn import_file_game(session: &mut Session, file: u32, number: usize) -> Result<BoardView> {
    let found = stored_games(session, file)?.into_iter().find(|&(its, _)| its == number);
    Board::of_import(session, found.ok_or(Refusal::FileIsGone)?.1)?.save(session)
}

/// Copies the game that another player has pasted for all to see. Their variations stay theirs.
pub fn import_shared(session: &mut Session, by: PlayerId, subject: Subject) -> Result<BoardView> {
    let shared = session.txn.board(by, subject)?.and_then(|record| record.imported);
    Board::of_import(session, shared.ok_or(Refusal::SharedGameIsGone)?)?.save(session)
}

fn stored_games(session: &Session, file: u32) -> Result<Vec<(usize, ImportedGame)>> {
    let games =
        session.player_id().map_or(Ok(Vec::new()), |it| session.txn.file_games(it, file))?;
    Ok(ensure(!games.is_empty(), Refusal::FileIsGone).map(|()| games)?)
}

fn checked(number: usize, game: Result<Pdn, PdnError>) -> Result<ImportedGame, Refusal> {
    let pdn = game.map_err(|error| Refusal::UnreadableGame(Box::new(error)))?;
    ensure(pdn.game().routes().len() <= MOST_PLIES, Refusal::GameTooLong(number, MOST_PLIES))?;
    let record = record_of(&pdn);
    let fits = record.pdn.as_ref().is_none_or(|text| text.len() <= MOST_KIB << 10);
    ensure(fits, Refusal::GameTooLarge(number, MOST_KIB)).map(|()| record)
}
