//! The opening explorer: the book's moves in a position, and how each has fared in the games that
//! the caller may see.
//!
//! Those are counted anew each time, from the latest games in the indexes by player and by server.
//! Nothing is stored for it, so a voided game, a forgotten player and a channel that has become
//! private show at once.

use std::cmp::Reverse;

use super::{
    Result, Session, access,
    analysis::{self, BoardView},
    fair_play,
};
use crate::{
    engine::{
        Score,
        book::{Book, BookExit},
    },
    model::GameId,
    notation::Pdn,
    rules::{Colour, Game, Position, Route, RuleSet, Square},
    store::{
        damage,
        records::{GameRecord, Tally},
    },
};

/// The explorer goes no further into a game.
pub const MOST_PLIES: usize = 24;
/// So many of the caller's latest games count, and as many of their server's.
const GAMES_COUNTED: usize = 1_000;

#[derive(Default)]
pub struct OpeningView {
    /// The book's moves, the best first, and then the others that were played, the most frequent first.
    pub moves: Vec<OpeningMove>,
    /// The caller's games against the AI in which this counts as a hint.
    pub aided: Vec<GameId>,
}

pub struct OpeningMove {
    pub route: Route,
    /// For the side that plays it. None if it is not in the book.
    pub score: Option<Score>,
    /// White's wins, draws and losses.
    pub results: Tally,
}

/// From the start, as many of these moves as are legal and within the explorer's reach.
pub fn line(
    session: &Session,
    rules: RuleSet,
    moves: impl IntoIterator<Item: AsRef<[Square]>>,
) -> Game {
    Game::new(Position::START, rules)
        .with_quiet_limit(session.service.options.quiet_plies_to_draw)
        .continued(moves.into_iter().take(MOST_PLIES))
}

/// A game up to the last position in which the book had moves for it.
pub fn line_to_exit(game: &Game, exit: BookExit) -> Game {
    let ply = match exit {
        BookExit::LeftBy(ply) | BookExit::EndedWith(ply) => ply,
        BookExit::Never => game.routes().len(),
    };
    game.at_ply(ply.min(MOST_PLIES - 1))
}

/// The book is the engine's advice, so it is refused wherever the analysis board's engine is.
pub fn explore(session: &mut Session, line: &Game) -> Result<OpeningView> {
    session.check_not_guest()?;
    let aided = fair_play::admit_whole_game(session, line)?;
    if line.routes().len() >= MOST_PLIES || line.outcome().is_some() {
        return Ok(OpeningView { moves: Vec::new(), aided });
    }
    let unplayed = |route, score| OpeningMove { route, score, results: Tally::default() };
    let book = Book::EMBEDDED.moves(line).into_iter();
    let mut moves: Vec<_> = book.map(|it| unplayed(it.route, Some(it.score))).collect();
    // One record at a time, since holding them all costs more than reading them.
    let (txn, server) = (&*session.txn, session.caller.origin.server);
    for id in txn.latest_game_ids(session.player_id(), server, GAMES_COUNTED)? {
        let Some(game) = damage::or_default(txn.game(id))? else { continue };
        let Some(end) = game.end().filter(|end| end.reason.counts()) else { continue };
        let Some(played) = move_after(line, &game) else { continue };
        if !access::may_show_game(session, &game) {
            continue;
        }
        let known = moves.iter().position(|it| it.route.as_move() == played.as_move());
        let index = known.unwrap_or_else(|| {
            moves.push(unplayed(played, None));
            moves.len() - 1
        });
        *moves[index].results.count_of(end.result_for(Colour::White)) += 1;
    }
    moves.sort_by_key(|it| Reverse((it.score, it.results.games())));
    Ok(OpeningView { moves, aided })
}

/// Puts the line on an analysis board of the caller's.
pub fn analyse(session: &mut Session, line: Game) -> Result<BoardView> {
    analysis::import(session, Ok(Pdn::new(line)))
}

/// What was played when a game first had the line's position, by whatever order of moves.
fn move_after(line: &Game, game: &GameRecord) -> Option<Route> {
    let (wanted, mut position) = (line.position(), game.terms.start());
    for squares in game.played.0.iter().take(MOST_PLIES) {
        if game.terms.rules != line.rules() || position.occupied().len() < wanted.occupied().len() {
            break;
        }
        let route = Route::walk(&position, line.rules(), squares)?;
        if position == *wanted {
            return position.route_of(line.rules(), route.as_move());
        }
        position = position.play(route.as_move());
    }
    None
}
