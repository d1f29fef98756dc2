//! What a board shows before its player adds to it: a game that they brought, or a study.

use super::tree;
use crate::{
    model::{StudyId, Timestamp},
    notation::{MoveTree, Pdn, PdnReader, PdnResult},
    rules::{Game, RuleSet},
    service::{Refusal, Result, Session, StudyRefusal, fair_play},
    store::{
        self,
        records::{HomeworkRecord, HomeworkState, ImportedGame, Line, Sides, StudyRecord},
    },
};

/// Of the game itself.
pub(super) const MOST_PLIES: usize = 1_000;
/// Of a game's PDN, with all its tags, comments and variations.
pub(super) const MOST_KIB: usize = 64;
/// Of a name or a date in a heading.
const LONGEST_TAG: usize = 40;

/// What a file has said about a game.
#[derive(Clone, Debug, Default)]
pub struct GameTags {
    pub names: Sides<Option<String>>,
    pub date: Option<String>,
    pub result: Option<PdnResult>,
    pub event: Option<String>,
    /// Every tag that has a value, by its name, and uncut.
    pub all: Vec<(String, String)>,
}

/// A study, as one reader sees it.
#[derive(Clone, Debug)]
pub struct StudyView {
    pub id: StudyId,
    pub name: Option<String>,
    pub author: String,
    pub changed: Timestamp,
    /// A checksum of its text.
    pub revision: u32,
    /// The reader is its author, who alone can change it.
    pub is_own: bool,
    pub is_shared: bool,
    /// For homework, how many moves are to be found.
    pub homework: Option<usize>,
    /// It is homework that the reader has yet to finish, so they see only the moves found so far.
    pub is_task: bool,
}

impl GameTags {
    /// Those that a list of games needs.
    pub(super) fn of_record(imported: &ImportedGame) -> Self {
        let results = [PdnResult::WhiteWins, PdnResult::BlackWins, PdnResult::Draw];
        let result = results.into_iter().find(|it| Some(it.to_string()) == imported.result);
        let (names, date) = (imported.names.clone(), imported.date.clone());
        Self { names, date, result, ..Self::default() }
    }

    pub(super) fn of(pdn: &Pdn) -> Self {
        let is_known = |value: &str| value.contains(|sign| !"?. ".contains(sign));
        let tag = |name| {
            let known = pdn.tag(name).map(str::trim).filter(|it| is_known(it));
            known.map(|value| value.chars().take(LONGEST_TAG).collect())
        };
        let all = pdn.tags().chain(pdn.tag("Result").map(|unusual| ("Result", unusual)));
        Self {
            names: Sides { white: tag("White"), black: tag("Black") },
            date: tag("Date"),
            result: Some(pdn.result()).filter(|&it| it != PdnResult::Unfinished),
            event: tag("Event"),
            all: all.filter(|it| is_known(it.1)).map(|it| (it.0.into(), it.1.into())).collect(),
        }
    }

    /// A game with the names, the date and the result.
    pub(super) fn around(&self, game: Game) -> Pdn {
        let Self { names, date, result, .. } = self;
        let tags = [("Date", date), ("White", &names.white), ("Black", &names.black)];
        let known = tags.into_iter().filter_map(|(name, value)| Some((name, value.as_ref()?)));
        let pdn = known.fold(Pdn::new(game), |pdn, (name, value)| pdn.with_tag(name, value));
        pdn.with_result(result.unwrap_or(PdnResult::Unfinished))
    }
}

/// The whole text is stored only if it says more than the other fields do.
pub(super) fn record_of(pdn: &Pdn) -> ImportedGame {
    let (tags, game) = (GameTags::of(pdn), pdn.game());
    ImportedGame {
        pdn: (tags.around(game.clone()) != *pdn).then(|| pdn.to_string()),
        rules: game.rules(),
        start: *game.start(),
        quiet_limit: game.quiet_limit(),
        played: Line::of(game.routes()),
        names: tags.names,
        date: tags.date,
        result: tags.result.map(|it| it.to_string()),
    }
}

pub(super) fn of_record(session: &Session, imported: &ImportedGame) -> Result<Pdn, Refusal> {
    if let Some(text) = &imported.pdn {
        return read(session, text);
    }
    let start = Game::new(imported.start, imported.rules).with_quiet_limit(imported.quiet_limit);
    Ok(GameTags::of_record(imported).around(start.continued(&imported.played.0)))
}

/// A game that the bot has written itself. Each step of a request loads its board anew, so the
/// session keeps the last text that was parsed.
pub(super) fn read(session: &Session, text: &str) -> Result<Pdn, Refusal> {
    let mut last = session.last_parsed.borrow_mut();
    let parsed = match last.take().filter(|(known, _)| known == text) {
        Some(parsed) => parsed,
        None => (text.to_owned(), parse(text)?),
    };
    Ok(last.insert(parsed).1.clone())
}

fn parse(text: &str) -> Result<Pdn, Refusal> {
    let mut games = PdnReader::new(text.as_bytes(), RuleSet::default()).map_err(Refusal::NotPdn)?;
    let game = games.next().ok_or(StudyRefusal::Gone)?;
    game.map_err(|error| Refusal::UnreadableGame(Box::new(error)))
}

/// A study that the caller may read, with how far they are if it is homework for them to do.
pub(super) fn find(
    session: &Session,
    id: StudyId,
) -> Result<(StudyRecord, Option<HomeworkRecord>)> {
    let is_own = |study: &StudyRecord| Some(study.author) == session.player_id();
    let study = session.txn.study(id)?.filter(|it| it.is_shared || is_own(it));
    let study = study.ok_or(StudyRefusal::Gone)?;
    if study.solution.is_none() || is_own(&study) {
        return Ok((study, None));
    }
    let attempt = session.player_id().map_or(Ok(None), |it| session.txn.homework(id, it))?;
    Ok((study, Some(attempt.unwrap_or_default()).filter(|it| it.state == HomeworkState::Open)))
}

/// As much of a study as the caller may see. Nothing else reads one for a board, so no way of
/// looking at it shows the solution of open homework, or advice on the caller's rated game.
pub(super) fn of_study(session: &Session, id: StudyId) -> Result<(Pdn, StudyView)> {
    let (study, attempt) = find(session, id)?;
    let mut pdn = read(session, &study.pdn)?;
    if Some(study.author) != session.player_id()
        && let Some(game) = fair_play::game_advised_on(session, || tree::positions(&pdn))?
    {
        return Err(StudyRefusal::ShowsOwnGame(game).into());
    }
    if let Some(attempt) = attempt {
        let found = pdn.game().at_ply(attempt.plies);
        let mut tree = MoveTree::of(&found);
        tree.node_mut(MoveTree::ROOT).annotation = pdn.tree()[MoveTree::ROOT].annotation.clone();
        pdn = Pdn::new(found).with_tree(tree);
    }
    Ok((pdn, StudyView { is_task: attempt.is_some(), ..describe(session, id, study)? }))
}

pub(super) fn describe(
    session: &Session,
    id: StudyId,
    study: StudyRecord,
) -> store::Result<StudyView> {
    let author = store::damage::or_default(session.txn.player(study.author))?;
    Ok(StudyView {
        id,
        name: study.name,
        author: author.map_or_else(|| "?".into(), |it| it.name),
        changed: study.changed,
        revision: crc32fast::hash(study.pdn.as_bytes()),
        is_own: Some(study.author) == session.player_id(),
        is_shared: study.is_shared,
        homework: study.solution.map(|plies| plies.div_ceil(2)),
        is_task: false,
    })
}
