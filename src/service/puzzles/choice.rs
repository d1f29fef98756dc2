//! Which puzzle a player gets.

use super::{
    attempt::{self, PuzzleAttempt, PuzzleView},
    daily,
};
use crate::{
    learn::puzzles::{Collection, Difficulty, Motif, Puzzle},
    rules::RuleSet,
    service::{Refusal, Result, Session, refusal::ensure, settings},
    store::{self, records::PuzzleChoice},
};

/// The next puzzle is one of this many unseen ones, the nearest to the player's rating.
const SHORTLIST: usize = 10;

/// Which puzzles a player wants.
#[derive(Clone, Copy, Debug, Default)]
pub struct PuzzleFilter {
    pub theme: Option<Motif>,
    pub difficulty: Option<Difficulty>,
    /// None follows the server.
    pub rules: Option<RuleSet>,
}

pub fn filter(session: &Session) -> store::Result<PuzzleFilter> {
    let stored = session.player_id().map(|player| session.txn.puzzle_choice(player));
    let PuzzleChoice { theme, difficulty, rules } = stored.transpose()?.unwrap_or_default();
    let difficulty = difficulty.as_deref().and_then(Difficulty::named);
    Ok(PuzzleFilter { theme: theme.as_deref().and_then(Motif::named), difficulty, rules })
}

pub fn set_filter(session: &mut Session, filter: PuzzleFilter) -> store::Result<()> {
    let (player, theme) = (session.enrol()?.id, filter.theme.map(|it| it.name().into()));
    let difficulty = filter.difficulty.map(|it| it.name.into());
    session.txn.save_puzzle_choice(player, &PuzzleChoice { theme, difficulty, rules: filter.rules })
}

/// The caller's unfinished puzzle. Without one, it clears their filter and gives them a new one.
pub fn resume(session: &mut Session) -> Result<PuzzleView> {
    session.check_not_guest()?;
    let shown = PuzzleAttempt::find(session, |solver| solver.in_view)?;
    let begun = shown.filter(|it| !it.progress.is_over && it.progress.plies > 0);
    if let Some(attempt) = begun.or(unfinished(session)?) {
        return attempt.save(session);
    }
    set_filter(session, PuzzleFilter::default())?;
    next(session)
}

/// A puzzle that passes the caller's filter. They keep their last one, if it passes too, until they
/// have solved or failed it. Otherwise they could raise their rating by skipping the hard ones.
pub fn next(session: &mut Session) -> Result<PuzzleView> {
    session.check_not_guest()?;
    let PuzzleFilter { theme, difficulty, rules } = filter(session)?;
    let rules = rules.unwrap_or(settings::of_server(session)?.rules);
    let passes = |puzzle: &Puzzle| {
        (puzzle.line.rules() == rules || puzzle.holds_under_both)
            && difficulty.is_none_or(|it| (it.from..it.below).contains(&puzzle.rating))
            && theme.is_none_or(|theme| puzzle.themes.contains(&theme))
    };
    if let Some(kept) =
        unfinished(session)?.filter(|it| !it.progress.has_erred && passes(it.puzzle))
    {
        return kept.save(session);
    }
    let player = session.enrol()?.id;
    let solver = session.txn.solver(player)?;
    let today = daily::today(session, solver.streak)?;
    let mut wanted = Collection::embedded().around(solver.rating.value as u16);
    wanted.retain(|puzzle| passes(puzzle));
    ensure(!wanted.is_empty(), Refusal::NoPuzzleOfKind)?;
    let todays = daily::of(session.txn, today, today)?.map(|(_, puzzle)| puzzle.id);
    let mut shortlist = Vec::new();
    for puzzle in wanted {
        if shortlist.len() == SHORTLIST {
            break;
        } else if Some(puzzle.id) != todays && attempt::progress(session, player, puzzle)?.is_none()
        {
            shortlist.push(puzzle);
        }
    }
    let puzzle = session.chance.choice(shortlist).ok_or(Refusal::AllPuzzlesSeen)?;
    let mut attempt = PuzzleAttempt::begin(session, puzzle)?;
    attempt.solver.current = Some(puzzle.id.0);
    attempt.save(session)
}

fn unfinished(session: &Session) -> store::Result<Option<PuzzleAttempt>> {
    Ok(PuzzleAttempt::find(session, |solver| solver.current)?.filter(|it| !it.progress.is_over))
}
