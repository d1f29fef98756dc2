//! An analysis board: a game, the variations that its player has tried in it, and a place in one of them.
//!
//! The place lives in the buttons, so looking around stores nothing and an old message still works.

use crate::{
    bot::{
        controls::{Cursor, Field, Mode},
        game_ui::{bottom_for, exercise},
        ui::{Context, Halt},
    },
    learn::review::{Review, Slip},
    model::{Language, PlayerId},
    notation::{Pdn, PdnResult},
    render::{Caption, Name},
    rules::{Colour, Game, Position, Route},
    service::{GameView, fair_play, games},
    store::{
        self, Txn,
        records::{
            Exercise, ImportedGame, Line, MistakeRecord, ReviewRecord, Sides, StudyRecord, Subject,
            Variation,
        },
    },
    text::{Text, say},
    wording,
    wording::Names,
};

/// A further variation takes the place of the oldest.
const MOST_VARIATIONS: usize = 40;
const LONGEST_VARIATION: usize = 500;
/// Of a name or a date from a file.
const LONGEST_TAG: usize = 40;

#[derive(Clone)]
pub struct Board {
    pub at: Cursor,
    /// None for an imported game.
    pub played: Option<GameView>,
    /// The game itself.
    pub main: Game,
    /// The game or the variation that the cursor is in, from its start to its end.
    pub line: Game,
    pub review: Option<Review>,
    record: StudyRecord,
    is_changed: bool,
}

impl Board {
    /// The board that a control names.
    pub fn load(cx: &Context, at: Cursor) -> Result<Self, Halt> {
        let record = stored(cx, at.subject)?;
        if let Subject::Game(id) = at.subject {
            let played = games::view(cx, id)?;
            return Ok(Self::new(at, played.game.clone(), Some(played), record));
        }
        let main = record.imported.as_ref().map(replay);
        let main = main.ok_or_else(|| {
            cx.refuse(say!(cx.language, analysis_is_gone, most = store::MOST_STUDIES))
        })?;
        Ok(Self::new(at, main, None, record))
    }

    /// The end of one of the bot's games.
    pub fn of_game(cx: &Context, played: GameView, mode: Mode) -> store::Result<Self> {
        let at = Cursor::new(Subject::Game(played.id), Cursor::END, bottom_for(&played), mode);
        Ok(Self::new(at, played.game.clone(), Some(played), stored(cx, at.subject)?))
    }

    /// The end of a game that the caller has brought. If they bring it again, it is the same board.
    pub fn of_import(cx: &Context, imported: ImportedGame) -> store::Result<Self> {
        let main = replay(&imported);
        let subject = Subject::Imported(crc32fast::hash(
            as_pdn(&imported, main.clone()).to_string().as_bytes(),
        ));
        let bottom = if main.routes().is_empty() { main.start().turn() } else { Colour::White };
        let known = Some(stored(cx, subject)?).filter(|it| it.imported.as_ref() == Some(&imported));
        let record = known
            .unwrap_or_else(|| StudyRecord { imported: Some(imported), ..StudyRecord::default() });
        let at = Cursor::new(subject, Cursor::END, bottom, Mode::Engine);
        Ok(Self { is_changed: true, ..Self::new(at, main, None, record) })
    }

    /// A cursor past the end, or in a variation that is gone, moves to the nearest place there is.
    fn new(mut at: Cursor, main: Game, played: Option<GameView>, record: StudyRecord) -> Self {
        let variation = record.variations.iter().find(|it| Some(it.number) == at.variation);
        let line =
            variation.map_or_else(|| main.clone(), |it| continued(main.at_ply(it.from), &it.moves));
        at.variation = variation.map(|it| it.number);
        at.ply = at.ply.min(line.routes().len());
        let review = record.review.as_ref().map(|review| read_review(review, &main));
        Self { at, played, main, line, review, record, is_changed: false }
    }

    /// The line as far as the cursor.
    pub fn game(&self) -> Game {
        self.line.at_ply(self.at.ply)
    }

    /// How many plies the line shares with the game.
    pub fn fork(&self) -> usize {
        shared_plies(&self.line, &self.main)
    }

    pub fn is_running(&self) -> bool {
        self.played.as_ref().is_some_and(|played| played.end().is_none())
    }

    /// The result at the cursor. At the end of the game itself, that may be a resignation or the like.
    pub fn result(&self) -> PdnResult {
        let is_at_end = self.at.variation.is_none() && self.at.ply == self.main.routes().len();
        let end = self.played.as_ref().and_then(|played| played.end());
        match (end.filter(|end| end.reason.counts()), &self.record.imported) {
            _ if !is_at_end || self.main.outcome().is_some() => self.game().outcome().into(),
            (Some(end), _) => PdnResult::of_winner(end.winner),
            (None, imported) => imported.as_ref().map_or(PdnResult::Unfinished, result_of),
        }
    }

    /// Whether its player has only looked at the game, and has neither moved nor asked for more.
    pub fn is_passive(&self) -> bool {
        self.at.mode == Mode::Plain && self.at.variation.is_none()
    }

    /// What the review has found about the move that the game went on with here.
    pub fn slip(&self) -> Option<&Slip> {
        let review = self.review.as_ref().filter(|_| self.at.variation.is_none())?;
        review.slips.iter().find(|slip| slip.ply == self.at.ply)
    }

    /// Enters a line from the cursor, and moves the cursor past its first move. False if it cannot be.
    pub fn play(&mut self, routes: &[Route]) -> bool {
        let wanted = continued(self.game(), &Line::of(routes));
        let (plies, fork) = (wanted.routes().len(), shared_plies(&wanted, &self.main));
        if plies == self.at.ply || plies - fork > LONGEST_VARIATION {
            return false;
        }
        self.at.ply += 1;
        if shared_plies(&wanted, &self.line) == plies {
            return true;
        }
        if fork == plies {
            (self.at.variation, self.line) = (None, self.main.clone());
            return true;
        }
        let Variation { number, moves, .. } =
            self.variation_with(fork, Line::of(&wanted.routes()[fork..]));
        (self.at.variation, self.line) = (Some(number), continued(self.main.at_ply(fork), &moves));
        true
    }

    /// A variation that has these moves: one that had them, one that they continue, or a new one.
    fn variation_with(&mut self, from: usize, moves: Line) -> Variation {
        let variations = &mut self.record.variations;
        if let Some(known) =
            variations.iter().find(|it| it.from == from && it.moves.0.starts_with(&moves.0))
        {
            return known.clone();
        }
        self.is_changed = true;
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

    pub fn set_review(&mut self, review: Review) {
        (self.record.review, self.review) = (Some(write_review(&review)), Some(review));
        self.is_changed = true;
    }

    /// Why the engine stays out of this board, if it does.
    pub fn objection(&self, cx: &Context) -> store::Result<Option<Text>> {
        if self.is_running() && self.played.as_ref().is_some_and(|played| !played.is_against_ai()) {
            return Ok(Some(say!(cx.language, analysis_game_is_running)));
        }
        for game in [&self.game(), &self.line, &self.main] {
            if let Some(why) = fair_play::objection(cx, game)? {
                return Ok(Some(wording::refusal(cx.language, &why)));
            }
        }
        Ok(None)
    }

    /// Notes that the engine helps here, and says which games against the AI that counts as a hint in.
    pub fn note_aid(&self, cx: &mut Context) -> store::Result<Text> {
        let shown = self.played.as_ref().map(|played| played.id);
        let aided = fair_play::note_aid(cx, self.game().position(), shown)?;
        Ok(wording::aided_games(cx.language, &aided))
    }

    /// Stores what has been added to it.
    pub fn save(&mut self, cx: &mut Context) -> store::Result<()> {
        if std::mem::take(&mut self.is_changed) {
            let player = cx.enrol()?.id;
            cx.txn.save_study(player, self.at.subject, &self.record)?;
        }
        Ok(())
    }

    /// Makes a change at the end of some work, by when the record may have moved on. Nothing is
    /// stored for a player who has been forgotten meanwhile.
    pub fn amended(
        &self,
        txn: &mut Txn,
        player: PlayerId,
        change: impl FnOnce(&mut Self),
    ) -> store::Result<Self> {
        let mut board = self.clone();
        if let Some(record) = txn.study(player, self.at.subject)? {
            board.record = record;
        }
        change(&mut board);
        if txn.player(player)?.is_some() {
            txn.save_study(player, board.at.subject, &board.record)?;
        }
        Ok(board)
    }

    /// Has the caller's typed moves come to this place.
    pub fn take_focus(&self, cx: &mut Context) -> store::Result<()> {
        exercise::note_use_at(cx, Exercise::Analysis, Some(self.at.write()))
    }

    /// Who played, or nothing for a position.
    pub fn title(&self, language: Language) -> Text {
        match (&self.played, &self.record.imported) {
            (Some(played), _) => played.title(language),
            (None, Some(imported)) if imported.names != Sides::default() => {
                players(language, imported)
            }
            (None, _) => Text::default(),
        }
    }

    pub fn name(&self, language: Language, colour: Colour) -> Text {
        match &self.played {
            Some(played) => played.name(language, colour),
            None => name_in(language, self.record.imported.as_ref(), colour),
        }
    }

    pub fn drawn_names(&self, language: Language) -> [Name; 2] {
        let drawn = |colour| {
            Name::new(
                &self.name(language, colour).to_string(),
                &name_in(language, None, colour).to_string(),
            )
        };
        self.played.as_ref().map_or_else(|| Colour::BOTH.map(drawn), |it| it.drawn_names(language))
    }

    pub fn caption(&self, language: Language) -> Caption {
        let [white, black] = self.drawn_names(language);
        Caption::new(white, black, say!(language, caption_move).to_string())
            .at_ply(&self.line, self.at.ply)
    }

    /// The line, if it is an imported game or a variation.
    pub fn own_pdn(&self) -> Pdn {
        match self.record.imported.as_ref().filter(|_| self.at.variation.is_none()) {
            Some(imported) => as_pdn(imported, self.line.clone()),
            None => Pdn::new(self.line.clone()),
        }
    }
}

/// The place that the caller's typed moves go to, if an analysis board has them.
pub fn in_focus(cx: &Context) -> store::Result<Option<Cursor>> {
    Ok(exercise::focus(cx)?.and_then(|focus| Cursor::read(&focus.cursor?)))
}

/// A game with as much of its tags as a board shows.
pub fn import(pdn: &Pdn) -> ImportedGame {
    let tag = |name| {
        let known =
            pdn.tag(name).map(str::trim).filter(|it| it.contains(|sign| !"?. ".contains(sign)));
        known.map(|value| value.chars().take(LONGEST_TAG).collect())
    };
    let game = pdn.game();
    ImportedGame {
        rules: game.rules(),
        start: *game.start(),
        quiet_limit: game.quiet_limit(),
        played: Line::of(game.routes()),
        names: Sides { white: tag("White"), black: tag("Black") },
        date: tag("Date"),
        result: (pdn.result() != PdnResult::Unfinished).then(|| pdn.result().to_string()),
    }
}

pub fn players(language: Language, imported: &ImportedGame) -> Text {
    let [white, black] = Colour::BOTH.map(|colour| name_in(language, Some(imported), colour));
    say!(language, analysis_players, white, black)
}

fn name_in(language: Language, imported: Option<&ImportedGame>, colour: Colour) -> Text {
    match (imported.and_then(|it| it.names[colour].as_ref()), colour) {
        (Some(name), _) => Text::quoted(name),
        (None, Colour::White) => say!(language, choice_white),
        (None, Colour::Black) => say!(language, choice_black),
    }
}

fn as_pdn(imported: &ImportedGame, game: Game) -> Pdn {
    let tags = [
        ("Date", &imported.date),
        ("White", &imported.names.white),
        ("Black", &imported.names.black),
    ];
    let known = tags.into_iter().filter_map(|(name, value)| Some((name, value.as_ref()?)));
    let pdn = known.fold(Pdn::new(game), |pdn, (name, value)| pdn.with_tag(name, value));
    pdn.with_result(result_of(imported))
}

fn result_of(imported: &ImportedGame) -> PdnResult {
    let results = [PdnResult::WhiteWins, PdnResult::BlackWins, PdnResult::Draw];
    let known = results.into_iter().find(|it| Some(it.to_string()) == imported.result);
    known.unwrap_or(PdnResult::Unfinished)
}

fn stored(cx: &Context, subject: Subject) -> store::Result<StudyRecord> {
    Ok(cx.player_id().map_or(Ok(None), |player| cx.txn.study(player, subject))?.unwrap_or_default())
}

fn replay(imported: &ImportedGame) -> Game {
    let start = Game::new(imported.start, imported.rules).with_quiet_limit(imported.quiet_limit);
    continued(start, &imported.played)
}

/// `game` with as many of the moves as are legal. A takeback can leave a variation without its start.
pub fn continued(mut game: Game, Line(moves): &Line) -> Game {
    for squares in moves {
        if game.play(squares).is_err() {
            break;
        }
    }
    game
}

fn shared_plies(one: &Game, other: &Game) -> usize {
    one.routes()
        .iter()
        .zip(other.routes())
        .take_while(|(one, other)| one.as_move() == other.as_move())
        .count()
}

fn write_review(review: &Review) -> ReviewRecord {
    let slip = |slip: &Slip| MistakeRecord {
        ply: slip.ply,
        loss: slip.loss,
        better: Line::of(&slip.better),
        punishment: Line::of(&slip.punishment),
    };
    let [white, black] = review.accuracy;
    ReviewRecord {
        advantages: review.advantages.clone(),
        accuracy: Sides { white, black },
        slips: review.slips.iter().map(slip).collect(),
    }
}

fn read_review(record: &ReviewRecord, game: &Game) -> Review {
    let routes = |from: Position, line: &Line| {
        continued(Game::new(from, game.rules()), line).routes().to_vec()
    };
    let slip = |slip: &MistakeRecord| {
        let (&before, played) = game.history().nth(slip.ply)?;
        Some(Slip {
            ply: slip.ply,
            colour: before.turn(),
            loss: slip.loss,
            better: routes(before, &slip.better),
            punishment: routes(before.play(played.as_move()), &slip.punishment),
        })
    };
    Review {
        advantages: record.advantages.clone(),
        accuracy: [record.accuracy.white, record.accuracy.black],
        slips: record.slips.iter().filter_map(slip).collect(),
    }
}
