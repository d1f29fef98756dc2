//! The review of a game or a variation. It is kept with its board, so asking again costs no engine time.

use std::ops::Range;

use super::{
    board::{Board, BoardPlace, BoardView},
    source,
};
use crate::{
    engine::book::{Book, BookExit},
    learn::review::{FlaggedMove, Review, Reviewer},
    model::{GameId, PlayerId},
    rules::Colour,
    service::{Length, Permit, Refusal, Result, Session, fair_play, quota, refusal::ensure},
    store::{self, Txn},
};

const LISTED_PER_SIDE: usize = 6;

/// A review without the engine's lines, which only [`help`](super::help) gives, one move at a time.
pub struct ReviewView {
    /// It has the flagged moves.
    pub board: BoardView,
    /// One for each position, from -1 (Black wins) to 1 (White wins).
    pub advantages: Vec<f32>,
    /// White's and Black's, in percent.
    pub accuracy: [Option<u8>; 2],
    /// For White and for Black, the plies over which they slowly lost the game, if they did.
    pub slides: [Option<Range<usize>>; 2],
    pub book_exit: Option<BookExit>,
}

pub enum ReviewProgress {
    Done(Box<ReviewView>),
    Begun(Box<ReviewSearch>),
}

pub struct ReviewSearch {
    board: Board,
    player: PlayerId,
    reviewer: Reviewer,
    _permit: Permit,
}

/// A review that is yet to be stored.
pub struct FinishedReview {
    board: Board,
    player: PlayerId,
    review: Review,
}

/// Reviews the line that a place is in. A variation or a study becomes a board of its own. It also
/// gives the caller's games against the AI in which this counts as a hint.
pub fn review(session: &mut Session, place: BoardPlace) -> Result<(ReviewProgress, Vec<GameId>)> {
    let mut board = Board::load(session, place)?;
    ensure(!board.view.is_running(), Refusal::NoReviewWhileRunning)?;
    board.view.check_not_task()?;
    if board.view.place.variation.is_some() || board.view.study.is_some() {
        board = Board::of_import(session, source::record_of(&board.view.pdn()))?;
    }
    ensure(board.view.main.routes().len() >= 2, Refusal::TooShortToReview)?;
    let aided = fair_play::admit_whole_game(session, &board.view.main)?;
    if let Some(review) = board.current_review() {
        return Ok((ReviewProgress::Done(Box::new(ReviewView::of(&board, review))), aided));
    }
    let (player, permit) = (session.enrol()?.id, quota::reserve_engine(session, Length::Long)?);
    let reviewer = Reviewer::new(board.view.main.clone());
    let search = ReviewSearch { board, player, reviewer, _permit: permit };
    Ok((ReviewProgress::Begun(Box::new(search)), aided))
}

impl ReviewView {
    /// The flagged moves of a side that a summary has room for: its worst, in the game's order.
    pub fn worst(&self, colour: Colour) -> Vec<&FlaggedMove> {
        let mut own: Vec<_> = self.board.flagged.iter().filter(|it| it.colour == colour).collect();
        own.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        own.truncate(LISTED_PER_SIDE);
        own.sort_by_key(|it| it.ply);
        own
    }

    fn of(board: &Board, review: &Review) -> Self {
        let flagged = review.bad_moves.iter().map(|it| it.flagged(&board.view.main)).collect();
        Self {
            board: BoardView { flagged, ..board.view.clone() },
            advantages: review.advantages.clone(),
            accuracy: review.accuracy,
            slides: Colour::BOTH.map(|colour| review.slide(colour)),
            book_exit: Book::EMBEDDED.exit(&board.view.main),
        }
    }
}

impl ReviewSearch {
    /// Searches for a fifth of a second at most. The last step returns the review.
    pub fn step(&mut self) -> Option<FinishedReview> {
        let review = self.reviewer.step()?;
        Some(FinishedReview { board: self.board.clone(), player: self.player, review })
    }

    pub fn percent_done(&self) -> usize {
        self.reviewer.progress()
    }
}

impl FinishedReview {
    pub fn view(&self) -> ReviewView {
        ReviewView::of(&self.board, &self.review)
    }

    pub fn save(&self, txn: &mut Txn) -> store::Result<()> {
        self.board.amend(txn, self.player, |board| board.set_review(&self.review))
    }
}
