//! A player's board, and the variations on it.

use crate::{
    learn::review::{BadMove, FlaggedMove, Review, Reviewer},
    model::PlayerId,
    notation::{Pdn, PdnResult},
    rules::{Game, Position, Route},
    service::{GameView, Refusal, Result, Session, games, refusal::ensure},
    store::{
        self, Txn,
        records::{
            ImportedGame, Line, MistakeRecord, ReviewRecord, Sides, StudyRecord, Subject, Variation,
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
    /// None for an imported game.
    pub played: Option<GameView>,
    /// Those of an imported game.
    pub tags: GameTags,
    /// The game itself.
    pub main: Game,
    /// The game or the variation that the place is in, from its start to its end.
    pub line: Game,
    /// The game's bad moves, if it has been reviewed.
    pub flagged: Vec<FlaggedMove>,
}

/// What a file has said about a game.
#[derive(Clone, Debug, Default)]
pub struct GameTags {
    pub names: Sides<Option<String>>,
    pub date: Option<String>,
    pub result: Option<PdnResult>,
}

/// A place past the end, or in a variation that is gone, becomes the nearest one there is.
pub fn view(session: &Session, place: BoardPlace) -> Result<BoardView> {
    Ok(Study::load(session, place)?.view)
}

/// Plays the first move of a line, and keeps the others as a variation to step through.
pub fn play(session: &mut Session, place: BoardPlace, line: &[Route]) -> Result<BoardView> {
    let mut study = Study::load(session, place)?;
    let before = study.record.variations.clone();
    study.play(line)?;
    if study.record.variations == before { Ok(study.view) } else { study.save(session) }
}

/// The other moves that the game or a variation has at a place, each with where it leads.
pub fn branches(session: &Session, place: BoardPlace) -> Result<Vec<(Route, BoardPlace)>> {
    let Study { view: BoardView { place, main, line, .. }, record, .. } =
        Study::load(session, place)?;
    let variations = record.variations.iter().rev();
    let variations =
        variations.map(|it| (Some(it.number), main.at_ply(it.from).continued(&it.moves.0)));
    let mut found: Vec<(Route, BoardPlace)> = Vec::new();
    for (variation, other) in [(None, main.clone())].into_iter().chain(variations) {
        if let Some(next) = other.routes().get(place.ply)
            && shared_plies(&other, &line) == place.ply
            && found.iter().all(|(known, _)| known.as_move() != next.as_move())
        {
            found.push((next.clone(), BoardPlace { variation, ply: place.ply + 1, ..place }));
        }
    }
    Ok(found)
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

    pub fn is_running(&self) -> bool {
        self.played.as_ref().is_some_and(|played| played.end().is_none())
    }

    /// The result at the place. At the end of the game itself, that may be a resignation or the like.
    pub fn result(&self) -> PdnResult {
        let is_at_end =
            self.place.variation.is_none() && self.place.ply == self.main.routes().len();
        match self.played.as_ref().and_then(|it| it.end()).filter(|end| end.reason.counts()) {
            _ if !is_at_end || self.main.outcome().is_some() => self.game().outcome().into(),
            Some(end) => PdnResult::of_winner(end.winner),
            None => self.tags.result.unwrap_or(PdnResult::Unfinished),
        }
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

    /// The line. An imported game has its tags, and a variation has none.
    pub fn pdn(&self) -> Pdn {
        let pdn = Pdn::new(self.line.clone());
        if self.place.variation.is_some() {
            return pdn;
        }
        let GameTags { names, date, result } = &self.tags;
        let tags = [("Date", date), ("White", &names.white), ("Black", &names.black)];
        let known = tags.into_iter().filter_map(|(name, value)| Some((name, value.as_ref()?)));
        let pdn = known.fold(pdn, |pdn, (name, value)| pdn.with_tag(name, value));
        pdn.with_result(result.unwrap_or(PdnResult::Unfinished))
    }
}

impl GameTags {
    pub(super) fn of(imported: &ImportedGame) -> Self {
        let results = [PdnResult::WhiteWins, PdnResult::BlackWins, PdnResult::Draw];
        let result = results.into_iter().find(|it| Some(it.to_string()) == imported.result);
        Self { names: imported.names.clone(), date: imported.date.clone(), result }
    }
}

/// A board with its stored record.
#[derive(Clone)]
pub(super) struct Study {
    pub view: BoardView,
    pub review: Option<Review>,
    record: StudyRecord,
}

impl Study {
    pub fn load(session: &Session, place: BoardPlace) -> Result<Self> {
        session.check_not_guest()?;
        let record = stored(session, place.subject)?;
        match place.subject {
            Subject::Game(id) => Self::new(place, Some(games::view(session, id)?), record),
            Subject::Imported(_) => Self::new(place, None, record),
        }
    }

    /// The end of a game that the caller has brought. If they bring it again, it is the same board.
    pub fn of_import(session: &Session, imported: ImportedGame) -> Result<Self> {
        session.check_not_guest()?;
        let fresh = StudyRecord { imported: Some(imported), ..StudyRecord::default() };
        let pdn =
            Self::new(BoardPlace::end_of(Subject::Imported(0)), None, fresh.clone())?.view.pdn();
        let subject = Subject::Imported(crc32fast::hash(pdn.to_string().as_bytes()));
        let known = Some(stored(session, subject)?).filter(|it| it.imported == fresh.imported);
        Self::new(BoardPlace::end_of(subject), None, known.unwrap_or(fresh))
    }

    fn new(mut place: BoardPlace, played: Option<GameView>, record: StudyRecord) -> Result<Self> {
        let main = match (&played, &record.imported) {
            (Some(played), _) => played.game.clone(),
            (None, Some(it)) => Game::new(it.start, it.rules)
                .with_quiet_limit(it.quiet_limit)
                .continued(&it.played.0),
            (None, None) => return Err(Refusal::BoardIsGone(store::MOST_STUDIES).into()),
        };
        let variation = record.variations.iter().find(|it| Some(it.number) == place.variation);
        // A takeback can leave a variation without its start, and then only its legal part counts.
        let line = variation
            .map_or_else(|| main.clone(), |it| main.at_ply(it.from).continued(&it.moves.0));
        (place.variation, place.ply) =
            (variation.map(|it| it.number), place.ply.min(line.routes().len()));
        let review = record.review.as_ref().map(|review| read_review(review, &main));
        let flagged =
            review.iter().flat_map(|it| &it.bad_moves).map(|it| it.flagged(&main)).collect();
        let tags = record.imported.as_ref().map(GameTags::of).unwrap_or_default();
        Ok(Self { view: BoardView { place, played, tags, main, line, flagged }, review, record })
    }

    /// Enters a line from the place, and moves the place past its first move.
    pub fn play(&mut self, routes: &[Route]) -> Result<(), Refusal> {
        let wanted = self.view.game().continued(routes.iter().map(Route::squares));
        let (plies, fork) = (wanted.routes().len(), shared_plies(&wanted, &self.view.main));
        ensure(
            plies > self.view.place.ply && plies - fork <= LONGEST_VARIATION,
            Refusal::VariationIsFull,
        )?;
        self.view.place.ply += 1;
        if shared_plies(&wanted, &self.view.line) < plies {
            let variation = (fork < plies)
                .then(|| self.variation_with(fork, Line::of(&wanted.routes()[fork..])));
            let BoardView { place, main, line, .. } = &mut self.view;
            place.variation = variation.as_ref().map(|it| it.number);
            *line = variation
                .map_or_else(|| main.clone(), |it| main.at_ply(fork).continued(&it.moves.0));
        }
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
        session.txn.save_study(player, self.view.place.subject, &self.record)?;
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
        let (mut study, subject) = (self.clone(), self.view.place.subject);
        study.record = txn.study(player, subject)?.unwrap_or(study.record);
        let changed = change(&mut study);
        if txn.player(player)?.is_some() {
            txn.save_study(player, subject, &study.record)?;
        }
        Ok(changed)
    }
}

fn stored(session: &Session, subject: Subject) -> store::Result<StudyRecord> {
    Ok(session
        .player_id()
        .map_or(Ok(None), |it| session.txn.study(it, subject))?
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
