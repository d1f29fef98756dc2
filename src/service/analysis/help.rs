//! The engine on a board: its best lines, its moves as an opponent, and its word on a reviewed move.

use std::time::Duration;

use super::board::{Board, BoardPlace, BoardView};
use crate::{
    engine::{Analysis, Engine, Search},
    learn::review::Alternative,
    model::{AiStrength, GameId, PlayerId},
    notation,
    rules::{Colour, Game, Route, Square},
    service::{
        Length, Permit, Refusal, Result, Session, VoteRefusal, access, fair_play, quota,
        refusal::ensure,
    },
    store::{self, Txn},
};

const LINES: usize = 3;
const FEWEST_NODES: u64 = 3_000;

/// What a player wants of the engine on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Nothing but a review's findings, at their moves.
    Plain,
    Engine,
    /// The player looks for a better move than the game's.
    Practice,
    /// The AI answers with this colour.
    Versus(AiStrength, Colour),
}

/// How long the engine thinks, in milliseconds. Even the long time allows an answer within two seconds.
#[derive(Clone, Copy)]
pub enum Effort {
    Usual = 300,
    Long = 1_500,
}

#[derive(Default)]
pub struct EngineHelp {
    /// The caller's games against the AI in which this counts as a hint.
    pub aided: Vec<GameId>,
    pub explanation: Option<Explanation>,
    /// The search that the mode needs here, or why the caller's quota does not allow it.
    pub search: Option<Result<BoardSearch, Refusal>>,
}

/// A review's two lines for a bad move.
#[derive(Clone)]
pub struct Explanation {
    /// The move, and then what punishes it.
    pub played: Vec<Route>,
    pub better: Vec<Route>,
}

pub enum BoardSearch {
    Lines(Box<LineSearch>),
    Reply(Box<AiReply>),
}

pub struct LineSearch {
    game: Game,
    effort: Effort,
    _permit: Permit,
}

pub struct AiReply {
    board: Board,
    player: PlayerId,
    search: Search,
    _permit: Permit,
}

/// The AI's move, which is yet to be put on the board.
pub struct FoundReply {
    board: Board,
    player: PlayerId,
    route: Option<Route>,
}

pub enum PracticeMove {
    /// With the line that begins with the move.
    Judged(PracticeVerdict, Vec<Route>),
    /// The review has no word on the move, so the engine must look at it.
    Unknown(Box<AlternativeSearch>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PracticeVerdict {
    Best,
    AsGood,
    Worse,
    AsInTheGame,
}

pub struct AlternativeSearch {
    game: Game,
    better: Route,
    tried: Route,
    _permit: Permit,
}

/// Refused where fair play keeps the engine out. The board can still be [viewed](super::view) then.
pub fn help(
    session: &mut Session,
    place: BoardPlace,
    mode: Mode,
    effort: Effort,
) -> Result<EngineHelp> {
    let board = Board::load(session, place)?;
    let (game, explanation) = (board.view.game(), explanation(&board));
    if mode == Mode::Plain && explanation.is_none() {
        return Ok(EngineHelp::default());
    }
    session.check_not_guest()?;
    board.view.check_not_task()?;
    check_fair_play(session, &board.view)?;
    let (position, shown) = (*game.position(), board.view.played.as_ref().map(|it| it.id));
    let search = match mode {
        _ if game.outcome().is_some() => None,
        Mode::Engine => Some(quota::reserve_engine(session, Length::Short).map(|permit| {
            BoardSearch::Lines(Box::new(LineSearch { game, effort, _permit: permit }))
        })),
        Mode::Versus(ai, colour) if colour == position.turn() => {
            access::check_not_barred(session, session.caller.origin.server)?;
            let (player, seed) = (session.enrol()?.id, session.chance.u64(..));
            let search = Search::new().strength(ai.strength()).seed(seed);
            Some(quota::reserve_engine(session, Length::Short).map(|permit| {
                BoardSearch::Reply(Box::new(AiReply { board, player, search, _permit: permit }))
            }))
        }
        _ => None,
    };
    let is_given = !matches!(search, Some(Err(_)));
    let aided = if is_given { fair_play::note_aid(session, &position, shown)? } else { Vec::new() };
    Ok(EngineHelp { aided, explanation: explanation.filter(|_| mode == Mode::Plain), search })
}

/// Judges a move that is tried in place of a flagged one. None if no move is flagged there.
pub fn practise(
    session: &mut Session,
    place: BoardPlace,
    squares: &[Square],
) -> Result<Option<PracticeMove>> {
    let Some(known) = help(session, place, Mode::Plain, Effort::Usual)?.explanation else {
        return Ok(None);
    };
    let game = Board::load(session, place)?.view.game();
    let tried =
        notation::resolve(game.position(), game.rules(), squares).map_err(Refusal::IllegalMove)?;
    let Some(better) = known.better.first().cloned() else { return Ok(None) };
    for (verdict, line) in
        [(PracticeVerdict::AsInTheGame, known.played), (PracticeVerdict::Best, known.better)]
    {
        if line.first().is_some_and(|first| first.as_move() == tried.as_move()) {
            return Ok(Some(PracticeMove::Judged(verdict, line)));
        }
    }
    let permit = quota::reserve_engine(session, Length::Short)?;
    let search = AlternativeSearch { game, better, tried, _permit: permit };
    Ok(Some(PracticeMove::Unknown(Box::new(search))))
}

/// Neither the position, nor its line, nor the game may be close to a rated game of the caller's.
fn check_fair_play(session: &Session, board: &BoardView) -> Result<()> {
    let is_voted_on = board.played.as_ref().is_some_and(|it| it.is_vote());
    ensure(!(board.is_running() && is_voted_on), VoteRefusal::EngineIsClosed)?;
    let is_between_people = board.played.as_ref().is_some_and(|it| !it.is_against_ai());
    ensure(!(board.is_running() && is_between_people), Refusal::NoAnalysisWhileRunning)?;
    for game in [&board.game(), &board.line, &board.main] {
        fair_play::objection(session, game)?.map_or(Ok(()), Err)?;
    }
    Ok(())
}

fn explanation(Board { view, review, .. }: &Board) -> Option<Explanation> {
    let ply = view.flagged_at(view.place.ply)?.ply;
    let bad = review.as_ref()?.bad_moves.iter().find(|it| it.ply == ply)?;
    let played = view.main.routes().get(ply).into_iter().chain(&bad.punishment).cloned().collect();
    Some(Explanation { played, better: bad.better.clone() })
}

impl LineSearch {
    /// The best lines, the best first. However little `time` a busy engine has, each gets a look.
    pub fn search(&self, engine: &mut Engine, time: Duration) -> Vec<Analysis> {
        let time = time.min(Duration::from_millis(self.effort as u64));
        let lines = engine.analyse_lines(&self.game, &Search::new().time(time), LINES);
        if lines.first().is_some_and(|best| best.nodes >= FEWEST_NODES) {
            return lines;
        }
        engine.analyse_lines(&self.game, &Search::new().nodes(FEWEST_NODES), LINES)
    }
}

impl AiReply {
    pub fn search(&self, engine: &mut Engine, time: Duration) -> FoundReply {
        let found = engine.analyse(&self.board.view.game(), &self.search.clone().time(time));
        FoundReply {
            board: self.board.clone(),
            player: self.player,
            route: found.map(|it| it.best),
        }
    }
}

impl FoundReply {
    /// The board afterwards, and why the move is not on it, if it is not.
    pub fn save(&self, txn: &mut Txn) -> store::Result<(BoardView, Option<Refusal>)> {
        self.board.amend(txn, self.player, |board| {
            let refusal = board.play(self.route.as_slice()).err();
            (board.view.clone(), refusal)
        })
    }
}

impl AlternativeSearch {
    /// The verdict, and the line that begins with the move.
    pub fn search(&self) -> (PracticeVerdict, Vec<Route>) {
        match Alternative::of(&self.game, &self.better, &self.tried) {
            Some(it) if it.is_as_good => (PracticeVerdict::AsGood, it.analysis.line),
            Some(it) => (PracticeVerdict::Worse, it.analysis.line),
            None => (PracticeVerdict::Worse, vec![self.tried.clone()]),
        }
    }
}
