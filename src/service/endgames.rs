//! The endgame trainer: a player's stars, and the position that they have in each ending.
//!
//! Whatever plays an ending is refused with [`Refusal::EndgameUnsolved`] until its tables are there.
//! [`solve`] gives the work that makes them.

use std::{
    panic,
    thread::{self, JoinHandle},
    time::Duration,
};

use parking_lot::Mutex;

use super::{
    Length, Permit, Refusal, Result, Session, fair_play, quota, refusal::ensure, settings,
};
use crate::{
    learn::endgames::{Drill, DrillMove, DrillState, Endgame},
    model::GameId,
    notation,
    rules::{Game, Route, RuleSet, Square},
    store::{
        self, damage,
        records::{DrillRecord, EndgameRecord, Line, TrainingRecord},
    },
};

/// A rule set's endings in order, each with the levels that the caller has passed.
pub struct EndgameCourse {
    pub rules: RuleSet,
    pub endgames: Vec<(&'static Endgame, u8)>,
}

/// The caller's position in an ending.
pub struct DrillView {
    pub endgame: &'static Endgame,
    pub game: Game,
    pub state: DrillState,
    pub revision: u32,
    /// From 0.
    pub level: u8,
    pub stars: u8,
    /// It earns no star, since a right move has been shown.
    pub is_helped: bool,
    /// The caller's games against the AI that this has just counted as a hint in.
    pub aided: Vec<GameId>,
}

/// A position that waits for a move. It can be had without the tables.
pub struct OpenDrill {
    pub endgame: &'static Endgame,
    pub game: Game,
    pub revision: u32,
}

/// A caller's wait for an ending's tables, which are solved apart from the engine's pool.
pub struct Solving {
    endgame: &'static Endgame,
    _permit: Permit,
}

impl EndgameCourse {
    /// The first ending without a star, or else the first that has some left to earn.
    pub fn next(&self) -> Option<&'static Endgame> {
        let below = |most| self.endgames.iter().find(|&&(_, stars)| stars < most);
        below(1).or(below(Endgame::LEVELS)).map(|&(endgame, _)| endgame)
    }
}

impl Solving {
    /// Says whether it is done. It waits only a moment, so the engine's pool can call it between
    /// its searches.
    pub fn step(&self) -> bool {
        const MOMENT: Duration = Duration::from_millis(2);
        /// One thread serves all who wait, so that solving never takes more than a core.
        static SOLVER: Mutex<Option<JoinHandle<()>>> = Mutex::new(None);

        let endgame = self.endgame;
        let mut solver = SOLVER.lock();
        if let Some(Err(cause)) = solver.take_if(|it| it.is_finished()).map(JoinHandle::join) {
            panic::resume_unwind(cause);
        }
        if solver.is_none() && !endgame.is_solved() {
            match thread::Builder::new().name("endgames".into()).spawn(|| endgame.solve()) {
                Ok(thread) => *solver = Some(thread),
                Err(_) => endgame.solve(),
            }
        }
        drop(solver);
        thread::sleep(MOMENT);
        endgame.is_solved()
    }
}

/// A process does it once for each ending, so it is done even for a caller without engine time.
pub fn solve(session: &Session, endgame: &'static Endgame) -> Result<Solving> {
    session.check_not_guest()?;
    let permit = quota::reserve_beyond_share(session, Length::Short)?;
    Ok(Solving { endgame, _permit: permit })
}

/// Without `rules`, the course that the caller last played in, or else that of their server.
pub fn course(session: &Session, rules: Option<RuleSet>) -> Result<EndgameCourse> {
    session.check_not_guest()?;
    let training = stored(session)?;
    let latest = training.endgames.first().and_then(|it| Endgame::named(&it.name));
    let rules = rules.or(latest.map(|it| it.rules)).unwrap_or(settings::of_server(session)?.rules);
    let stars = |endgame: &Endgame| training.of(endgame.name).map_or(0, |it| it.stars);
    Ok(EndgameCourse {
        rules,
        endgames: Endgame::course(rules).map(|it| (it, stars(it))).collect(),
    })
}

/// The caller's unfinished position in an ending, or else in the one that they last played. An
/// unreadable record has none.
pub fn open(session: &Session, endgame: Option<&Endgame>) -> store::Result<Option<OpenDrill>> {
    let training = damage::or_default(stored(session))?;
    let record = endgame.map_or(training.endgames.first(), |it| training.of(it.name));
    Ok(record.filter(|it| !it.drill.is_over).and_then(|record| {
        let endgame = Endgame::named(&record.name)?;
        Some(OpenDrill { endgame, game: replay(endgame, record), revision: record.revision })
    }))
}

/// The caller's latest position in an ending, even if it is over. Their first one is dealt.
pub fn view(session: &mut Session, endgame: &'static Endgame) -> Result<DrillView> {
    match load(session, endgame)? {
        Some((record, drill)) => save(session, record, drill),
        None => deal(session, endgame),
    }
}

/// The caller's unfinished position in an ending, or else a new one.
pub fn practise(session: &mut Session, endgame: &'static Endgame) -> Result<DrillView> {
    match open(session, Some(endgame))? {
        Some(_) => view(session, endgame),
        None => deal(session, endgame),
    }
}

/// A new position of the first level that the caller has not passed, or else of the last.
pub fn deal(session: &mut Session, endgame: &'static Endgame) -> Result<DrillView> {
    session.check_not_guest()?;
    let training = stored(session)?;
    let last = training.of(endgame.name);
    let (stars, revision) = last.map_or((0, 0), |it| (it.stars, it.revision));
    let level = stars.min(Endgame::LEVELS - 1);
    let drill = Drill::deal(endgame, level, last.map(|it| it.drill.start), &mut session.chance)
        .ok_or(Refusal::EndgameUnsolved)?;
    let record = EndgameRecord {
        name: endgame.name.into(),
        stars,
        revision: revision.wrapping_add(1),
        drill: DrillRecord {
            level,
            start: *drill.game.start(),
            played: Line::default(),
            is_helped: false,
            is_over: false,
        },
    };
    save(session, record, drill)
}

/// A mistake is not played. A position that is won or held without one, and without a hint, passes
/// its level.
pub fn play(
    session: &mut Session,
    endgame: &'static Endgame,
    revision: u32,
    squares: &[Square],
) -> Result<(Route, DrillMove, DrillView)> {
    let seen =
        load(session, endgame)?.filter(|(it, _)| it.revision == revision && !it.drill.is_over);
    let (mut record, mut drill) = seen.ok_or(Refusal::DrillMovedOn)?;
    let route = notation::resolve(drill.game.position(), endgame.rules, squares)
        .map_err(Refusal::IllegalMove)?;
    let played = drill.play(&route, &mut session.chance).ok_or(Refusal::DrillMovedOn)?;
    match played {
        DrillMove::Mistake(_) => record.drill.is_helped = true,
        DrillMove::Sound { .. } => record.revision = revision.wrapping_add(1),
    }
    if !record.drill.is_helped && drill.state().is_passed() {
        record.stars = record.stars.max(record.drill.level.saturating_add(1));
    }
    Ok((route, played, save(session, record, drill)?))
}

pub fn hint(session: &mut Session, endgame: &'static Endgame) -> Result<(Route, DrillView)> {
    let open = load(session, endgame)?.filter(|(it, _)| !it.drill.is_over);
    let (mut record, drill) = open.ok_or(Refusal::DrillMovedOn)?;
    let best = drill.best().ok_or(Refusal::DrillMovedOn)?;
    record.drill.is_helped = true;
    Ok((best, save(session, record, drill)?))
}

fn stored(session: &Session) -> store::Result<TrainingRecord> {
    session.player_id().map_or(Ok(TrainingRecord::default()), |player| session.txn.training(player))
}

fn replay(endgame: &Endgame, record: &EndgameRecord) -> Game {
    Game::new(record.drill.start, endgame.rules).continued(&record.drill.played.0)
}

fn load(session: &Session, endgame: &'static Endgame) -> Result<Option<(EndgameRecord, Drill)>> {
    session.check_not_guest()?;
    ensure(endgame.is_solved(), Refusal::EndgameUnsolved)?;
    let record = stored(session)?.of(endgame.name).cloned();
    Ok(record.and_then(|record| {
        let drill = Drill::new(endgame, replay(endgame, &record))?;
        Some((record, drill))
    }))
}

/// Makes this ending the caller's latest. Every view comes from here, since each tells what the
/// tables say of its positions, and a player can steer those towards a game of their own.
fn save(session: &mut Session, mut record: EndgameRecord, drill: Drill) -> Result<DrillView> {
    let (state, Drill { endgame, game }) = (drill.state(), drill);
    let aided = fair_play::admit_whole_game(session, &game)?;
    record.drill.played = Line::of(game.routes());
    record.drill.is_over = state.is_over();
    let EndgameRecord { stars, revision, drill: DrillRecord { level, is_helped, .. }, .. } = record;

    let mut training = stored(session)?;
    if training.endgames.first() != Some(&record) {
        training.endgames.retain(|it| it.name != record.name);
        training.endgames.insert(0, record);
        let player = session.enrol()?.id;
        session.txn.save_training(player, &training)?;
    }
    Ok(DrillView { endgame, game, state, revision, level, stars, is_helped, aided })
}
