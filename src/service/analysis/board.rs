//! A player's board, and the variations on it.

use super::{
    source::{self, GameTags, StudyView},
    tree::{self, VariationNumbers},
};
use crate::{
    learn::review::{BadMove, FlaggedMove, Review, Reviewer},
    model::PlayerId,
    notation::{Annotation, MoveTree, Nag, NodeId, Pdn, PdnResult},
    rules::{Colour, Game, Position, Route},
    service::{GameView, Refusal, Result, Session, StudyRefusal, games, refusal::ensure},
    store::{
        self, Txn,
        records::{
            BoardRecord, ImportedGame, Line, MistakeRecord, ReviewRecord, Sides, Subject, Variation,
        },
    },
};

/// A further variation takes the place of the oldest.
const MOST_VARIATIONS: usize = 40;
const LONGEST_VARIATION: usize = 500;

/// A position on one of the caller's boards. The client keeps it, so looking around stores nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardPlace {
    pub subject: Subject,
    /// None is the game itself.
    pub variation: Option<u32>,
    /// How many plies are on the board.
    pub ply: usize,
}

#[derive(Clone, Debug)]
pub struct BoardView {
    pub place: BoardPlace,
    /// None for an imported game or a study.
    pub played: Option<GameView>,
    pub study: Option<StudyView>,
    /// Those of an imported game or a study.
    pub tags: GameTags,
    /// The game itself.
    pub main: Game,
    /// The game or the variation that the place is in, from its start to its end.
    pub line: Game,
    /// The game's bad moves, if it has been reviewed.
    pub flagged: Vec<FlaggedMove>,
    /// Whether it is a study, or came with a comment, a mark or a variation.
    pub is_annotated: bool,
    /// Those of the line's start and of its moves, as far as they are not the player's own.
    pub annotations: Vec<Annotation>,
    pub branches: Vec<Branch>,
}

/// A move that the game or a variation has in place of the line's.
#[derive(Clone, Debug)]
pub struct Branch {
    pub route: Route,
    pub marks: Vec<Nag>,
    /// Right after the move.
    pub place: BoardPlace,
}

/// A place past the end, or in a variation that is gone, becomes the nearest one there is.
pub fn view(session: &Session, place: BoardPlace) -> Result<BoardView> {
    Ok(Board::load(session, place)?.view)
}

/// All that is on a board, with the caller's own variations. One of the bot's games has no tags.
pub fn export(session: &Session, place: BoardPlace) -> Result<Pdn> {
    Ok(Board::load(session, place)?.with_own_variations().0)
}

impl BoardPlace {
    pub fn end_of(subject: Subject) -> Self {
        Self { subject, variation: None, ply: usize::MAX }
    }
}

impl BoardView {
    /// The line as far as the place.
    pub fn game(&self) -> Game {
        self.line.at_ply(self.place.ply)
    }

    /// How many plies the line shares with the game.
    pub fn fork(&self) -> usize {
        shared_plies(&self.line, &self.main)
    }

    /// That of the move which leads to `ply` in the line, or at 0 that of the whole game.
    pub fn annotation(&self, ply: usize) -> &Annotation {
        static NONE: Annotation =
            Annotation { introduction: String::new(), marks: Vec::new(), comment: String::new() };
        self.annotations.get(ply).unwrap_or(&NONE)
    }

    /// The other moves that can be made after `ply` plies of the line.
    pub fn branches(&self, ply: usize) -> impl Iterator<Item = &Branch> {
        self.branches.iter().filter(move |it| it.place.ply == ply + 1)
    }

    /// The side from which a board without a game of the bot's is seen at first: White in a game,
    /// and the mover in a position or a study.
    pub fn first_side(&self) -> Colour {
        let is_game = self.study.is_none() && !self.main.routes().is_empty();
        if is_game { Colour::White } else { self.main.start().turn() }
    }

    pub fn own_study(&self) -> Option<&StudyView> {
        self.study.as_ref().filter(|it| it.is_own)
    }

    /// Homework that the caller has yet to finish.
    pub fn task(&self) -> Option<&StudyView> {
        self.study.as_ref().filter(|it| it.is_task)
    }

    pub(super) fn check_not_task(&self) -> Result<(), StudyRefusal> {
        ensure(self.task().is_none(), StudyRefusal::HomeworkIsOpen)
    }

    pub fn is_running(&self) -> bool {
        self.played.as_ref().is_some_and(|played| played.end().is_none())
    }

    /// The result at the place. At the end of the game itself, that may be a resignation or the like.
    pub fn result(&self) -> PdnResult {
        let is_at_end =
            self.place.variation.is_none() && self.place.ply == self.main.routes().len();
        if !is_at_end || self.main.outcome().is_some() {
            return self.game().outcome().into();
        }
        self.tags.result.unwrap_or(PdnResult::Unfinished)
    }

    /// The move that the game went on with after `ply`, if the review has flagged it.
    pub fn flagged_at(&self, ply: usize) -> Option<&FlaggedMove> {
        self.flagged.iter().find(|it| it.ply == ply && self.place.variation.is_none())
    }

    /// The flagged moves that are practised along with this one: those of its side that have a grade.
    pub fn to_practise<'a>(
        &'a self,
        with: &'a FlaggedMove,
    ) -> impl Iterator<Item = &'a FlaggedMove> {
        let own = self.flagged.iter().filter(|it| it.colour == with.colour);
        own.filter(|it| it.grade.is_some() || it.ply == with.ply)
    }

    /// The moves of the line alone. The game itself has its names, date and result.
    pub fn pdn(&self) -> Pdn {
        let line = self.line.clone();
        if self.place.variation.is_some() { Pdn::new(line) } else { self.tags.around(line) }
    }
}

/// A board with its stored record.
#[derive(Clone)]
pub(super) struct Board {
    pub view: BoardView,
    pub review: Option<Review>,
    /// The game without the player's own variations.
    pub source: Pdn,
    /// The line in the source's tree, as far as that has it.
    path: Vec<NodeId>,
    record: BoardRecord,
}

impl Board {
    /// Anyone can read a shared study, even without being signed in.
    pub fn load(session: &Session, place: BoardPlace) -> Result<Self> {
        if !matches!(place.subject, Subject::Study(_)) {
            session.check_not_guest()?;
        }
        let record = stored(session, place.subject)?;
        Ok(match place.subject {
            Subject::Game(id) => {
                let played = games::view(session, id)?;
                let result = played.result().unwrap_or(PdnResult::Unfinished);
                let source = Pdn::new(played.game.clone()).with_result(result);
                Self::new(place, source, Some(played), None, record)
            }
            Subject::Imported(_) => {
                let imported =
                    record.imported.as_ref().ok_or(Refusal::BoardIsGone(store::MOST_BOARDS))?;
                Self::new(place, source::of_record(session, imported)?, None, None, record)
            }
            Subject::Study(id) => {
                let (source, study) = source::of_study(session, id)?;
                let place = if study.is_task { BoardPlace::end_of(place.subject) } else { place };
                Self::new(place, source, None, Some(study), record)
            }
        })
    }

    /// The end of a game that the caller has brought. If they bring it again, it is the same board.
    pub fn of_import(session: &Session, imported: ImportedGame) -> Result<Self> {
        session.check_not_guest()?;
        let source = source::of_record(session, &imported)?;
        let fresh = BoardRecord { imported: Some(imported), ..BoardRecord::default() };
        let subject = Subject::Imported(crc32fast::hash(source.to_string().as_bytes()));
        let known = Some(stored(session, subject)?).filter(|it| it.imported == fresh.imported);
        Ok(Self::new(BoardPlace::end_of(subject), source, None, None, known.unwrap_or(fresh)))
    }

    fn new(
        place: BoardPlace,
        source: Pdn,
        played: Option<GameView>,
        study: Option<StudyView>,
        record: BoardRecord,
    ) -> Self {
        let main = source.game().clone();
        let review = record.review.as_ref().map(|review| read_review(review, &main));
        let flagged =
            review.iter().flat_map(|it| &it.bad_moves).map(|it| it.flagged(&main)).collect();
        let view = BoardView {
            place,
            played,
            is_annotated: study.is_some() || tree::is_annotated(source.tree()),
            study,
            tags: GameTags::of(&source),
            line: main.clone(),
            main,
            flagged,
            annotations: Vec::new(),
            branches: Vec::new(),
        };
        let mut board = Self { view, review, source, path: Vec::new(), record };
        board.enter(place.variation);
        board
    }

    /// Puts the place into one of the player's variations or of the source's, or else into the game.
    fn enter(&mut self, variation: Option<u32>) {
        let (moves, numbers) = (self.source.tree(), VariationNumbers::of(self.source.tree()));
        if let Some(own) = self.record.variations.iter().find(|it| Some(it.number) == variation) {
            (self.view.line, self.view.place.variation) = (self.line_of(own), variation);
            self.path = tree::follow(moves, MoveTree::ROOT, self.view.line.routes());
        } else {
            let first = variation.and_then(|it| numbers.first_node(it));
            self.path = tree::path_through(moves, first.unwrap_or(MoveTree::ROOT));
            self.view.place.variation = numbers.variation(tree::end_of(&self.path));
            let fork = self.path.iter().take_while(|&&it| numbers.variation(it).is_none()).count();
            let routes = self.path[fork..].iter().filter_map(|&node| moves[node].route.as_ref());
            self.view.line = self.view.main.at_ply(fork - 1).continued(routes.map(Route::squares));
        }
        self.view.place.ply = self.view.place.ply.min(self.view.line.routes().len());
        self.view.annotations = self.path.iter().map(|&it| moves[it].annotation.clone()).collect();
        self.view.branches = self.branches(&numbers);
    }

    /// A takeback can leave a variation without its start, and then only its legal part counts.
    fn line_of(&self, variation: &Variation) -> Game {
        self.view.main.at_ply(variation.from).continued(&variation.moves.0)
    }

    /// The source's in their order, and then the player's own, the newest first.
    fn branches(&self, numbers: &VariationNumbers) -> Vec<Branch> {
        let (moves, mut found) = (self.source.tree(), Vec::new());
        let after = |variation, ply| BoardPlace { variation, ply: ply + 1, ..self.view.place };
        for (ply, &node) in self.path.iter().enumerate() {
            for &other in
                moves[node].children.iter().filter(|&it| Some(it) != self.path.get(ply + 1))
            {
                let (marks, place) =
                    (moves[other].annotation.marks.clone(), after(numbers.variation(other), ply));
                found.extend(moves[other].route.clone().map(|route| Branch {
                    route,
                    marks,
                    place,
                }));
            }
        }
        for own in self.record.variations.iter().rev() {
            let line = self.line_of(own);
            let ply = shared_plies(&line, &self.view.line);
            if let Some(route) = line.routes().get(ply).cloned()
                && !found
                    .iter()
                    .any(|it| it.place.ply == ply + 1 && it.route.as_move() == route.as_move())
            {
                found.push(Branch {
                    route,
                    marks: Vec::new(),
                    place: after(Some(own.number), ply),
                });
            }
        }
        found
    }

    /// The source's tree with the whole of the line in it, and the line's path there.
    pub fn with_line(&self) -> (MoveTree, Vec<NodeId>) {
        let (mut moves, mut path) = (self.source.tree().clone(), self.path.clone());
        tree::insert(&mut moves, &mut path, self.view.line.routes(), self.is_closed());
        (moves, path)
    }

    /// The source with all of the player's variations, and the line's path there. The line is added
    /// first, so it is the one that continues a position or an unfinished game.
    pub fn with_own_variations(&self) -> (Pdn, Vec<NodeId>) {
        let (mut moves, path) = self.with_line();
        let mut own: Vec<_> = self.record.variations.iter().collect();
        own.sort_by_key(|it| it.number);
        for line in own.into_iter().map(|it| self.line_of(it)) {
            let mut known = tree::follow(&moves, MoveTree::ROOT, line.routes());
            tree::insert(&mut moves, &mut known, line.routes(), self.is_closed());
        }
        (self.source.clone().with_tree(moves), path)
    }

    /// Whether moves after the game's last are no part of it.
    fn is_closed(&self) -> bool {
        self.view.played.is_some() || self.source.result() != PdnResult::Unfinished
    }

    /// The player's own.
    pub fn variations(&self) -> &[Variation] {
        &self.record.variations
    }

    pub fn drop_variations(mut self, session: &mut Session) -> Result<()> {
        if !self.record.variations.is_empty() {
            self.record.variations.clear();
            self.save(session)?;
        }
        Ok(())
    }

    /// Enters a line from the place, and moves the place past its first move.
    pub fn play(&mut self, routes: &[Route]) -> Result<(), Refusal> {
        let wanted = self.view.game().continued(routes.iter().map(Route::squares));
        let (ply, plies) = (self.view.place.ply, wanted.routes().len());
        let fork = shared_plies(&wanted, &self.view.main);
        ensure(plies > ply && plies - fork <= LONGEST_VARIATION, Refusal::VariationIsFull)?;
        self.view.place.ply += 1;
        if shared_plies(&wanted, &self.view.line) == plies {
            return Ok(());
        }
        let moves = self.source.tree();
        let known = self.path.get(ply).map(|&it| tree::follow(moves, it, &wanted.routes()[ply..]));
        let variation = match known.filter(|path| ply + path.len() > plies) {
            Some(path) => VariationNumbers::of(moves).variation(tree::end_of(&path)),
            None if fork == plies => None,
            None => {
                // A study's main line can change, so nothing is counted from there.
                let from = if self.view.study.is_some() { 0 } else { fork };
                Some(self.variation_with(from, Line::of(&wanted.routes()[from..])).number)
            }
        };
        self.enter(variation);
        Ok(())
    }

    /// A variation that has these moves: one that had them, one that they continue, or a new one.
    fn variation_with(&mut self, from: usize, moves: Line) -> Variation {
        let variations = &mut self.record.variations;
        if let Some(known) =
            variations.iter().find(|it| it.from == from && it.moves.0.starts_with(&moves.0))
        {
            return known.clone();
        }
        let begun =
            variations.iter().position(|it| it.from == from && moves.0.starts_with(&it.moves.0));
        let next = variations.iter().map(|it| it.number.saturating_add(1)).max().unwrap_or(1);
        let variation = Variation {
            number: begun.map_or(next, |index| variations.remove(index).number),
            from,
            moves,
        };
        variations.push(variation.clone());
        variations.drain(..variations.len().saturating_sub(MOST_VARIATIONS));
        variation
    }

    /// The stored review, unless another release made it, whose verdicts may differ from ours.
    pub fn current_review(&self) -> Option<&Review> {
        let signature = self.record.review.as_ref()?.signature?;
        self.review.as_ref().filter(|_| signature == Reviewer::signature())
    }

    pub fn set_review(&mut self, review: &Review) {
        let record = |bad: &BadMove| {
            let (better, punishment) = (Line::of(&bad.better), Line::of(&bad.punishment));
            MistakeRecord { ply: bad.ply, loss: bad.loss, better, punishment }
        };
        let ([white, black], advantages) = (review.accuracy, review.advantages.clone());
        let mistakes = review.bad_moves.iter().map(record).collect();
        let (accuracy, signature) = (Sides { white, black }, Some(Reviewer::signature()));
        self.record.review = Some(ReviewRecord { advantages, accuracy, mistakes, signature });
    }

    pub fn save(self, session: &mut Session) -> Result<BoardView> {
        let player = session.enrol()?.id;
        session.txn.save_board(player, self.view.place.subject, &self.record)?;
        Ok(self.view)
    }

    /// Stores what a search has found. The player may have added variations while it ran, so their
    /// record is read again. Nothing is stored for a player who has been forgotten meanwhile.
    pub fn amend<T>(
        &self,
        txn: &mut Txn,
        player: PlayerId,
        change: impl FnOnce(&mut Self) -> T,
    ) -> store::Result<T> {
        let (mut board, subject) = (self.clone(), self.view.place.subject);
        board.record = txn.board(player, subject)?.unwrap_or(board.record);
        let changed = change(&mut board);
        if txn.player(player)?.is_some() {
            txn.save_board(player, subject, &board.record)?;
        }
        Ok(changed)
    }
}

fn stored(session: &Session, subject: Subject) -> store::Result<BoardRecord> {
    Ok(session
        .player_id()
        .map_or(Ok(None), |it| session.txn.board(it, subject))?
        .unwrap_or_default())
}

fn shared_plies(one: &Game, other: &Game) -> usize {
    one.routes()
        .iter()
        .zip(other.routes())
        .take_while(|(one, other)| one.as_move() == other.as_move())
        .count()
}

fn read_review(record: &ReviewRecord, game: &Game) -> Review {
    let routes = |from: Position, line: &Line| {
        Game::new(from, game.rules()).continued(&line.0).routes().to_vec()
    };
    let read = |MistakeRecord { ply, loss, better, punishment }: &MistakeRecord| {
        let (&before, played) = game.history().nth(*ply)?;
        let (better, punishment) =
            (routes(before, better), routes(before.play(played.as_move()), punishment));
        Some(BadMove { ply: *ply, colour: before.turn(), loss: *loss, better, punishment })
    };
    Review {
        advantages: record.advantages.clone(),
        accuracy: [record.accuracy.white, record.accuracy.black],
        bad_moves: record.mistakes.iter().filter_map(read).collect(),
    }
}
