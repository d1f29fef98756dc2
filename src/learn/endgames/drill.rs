//! One position that is played out: what each move is worth, and how Black answers.

use std::cmp::Reverse;

use fastrand::Rng;

use super::course::{Endgame, EndgameGoal, TABLES};
use crate::{
    engine::tables::{Verdict, Wdl},
    rules::{Colour, Game, Move, Outcome, Position, Route, RuleSet},
};

/// A game of a solved ending. Unless it is over, White is to move.
#[derive(Clone, Debug)]
pub struct Drill {
    pub endgame: &'static Endgame,
    pub game: Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillState {
    /// The quickest win takes this many moves.
    ToWin(usize),
    /// The draw is to be held for this many more moves.
    ToHold(usize),
    Won,
    Held,
    /// Every way to the win would repeat a position once too often.
    Drawn,
}

/// What a legal move has led to.
#[derive(Clone, Debug)]
pub enum DrillMove {
    /// It is played, and Black has answered unless that was the end.
    Sound {
        reply: Option<Route>,
        /// A move that would have won sooner, and by how many moves.
        quicker: Option<(Route, usize)>,
    },
    /// It is not played.
    Mistake(DrillMistake),
}

#[derive(Clone, Debug)]
pub struct DrillMistake {
    pub spoiled: Spoiled,
    /// Black's best answer, where that shows why.
    pub reply: Option<Route>,
    pub right: Route,
}

/// What a mistake does to the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spoiled {
    Draws,
    Loses,
    /// It brings a position about for the third time, or lets Black do so.
    Repeats,
    /// The win would come after [`Drill::MOST_MOVES`].
    TooSlow,
}

impl Drill {
    /// A win must come within this many moves, so the usual draw limit is never reached.
    pub const MOST_MOVES: usize = Game::DEFAULT_QUIET_LIMIT as usize / 2;

    /// None until the tables are solved.
    pub fn new(endgame: &'static Endgame, game: Game) -> Option<Self> {
        TABLES.probe(game.start(), endgame.rules).map(|_| Self { endgame, game })
    }

    pub fn state(&self) -> DrillState {
        let (routes, outcome) = (self.game.routes(), self.game.outcome());
        match self.endgame.goal {
            EndgameGoal::Hold(moves) => {
                let left = moves.saturating_sub(routes.len().div_ceil(2));
                let is_safe = routes.iter().step_by(2).any(|own| own.as_move().makes_progress());
                if left == 0 || is_safe || outcome.is_some() {
                    DrillState::Held
                } else {
                    DrillState::ToHold(left)
                }
            }
            EndgameGoal::Win => match outcome {
                Some(Outcome::Win(Colour::White, _)) => DrillState::Won,
                Some(_) => DrillState::Drawn,
                None => match self.moves().filter_map(|(_, worth)| worth.ok()).max() {
                    Some(Verdict::Win(plies)) => DrillState::ToWin(usize::from(plies).div_ceil(2)),
                    _ => DrillState::Drawn,
                },
            },
        }
    }

    /// The quickest win. In a hold, a move that makes the draw safe, or else leaves Black the
    /// least to try.
    pub fn best(&self) -> Option<Route> {
        let (position, rules) = (self.game.position(), self.game.rules());
        let sound = self.moves().filter_map(|(it, worth)| Some((it, worth.ok()?)));
        let (best, _) = sound.max_by_key(|&(it, verdict)| {
            let after = position.play(it);
            let worst_try = (verdict == Verdict::Draw).then(|| {
                let tries = options(&after, rules).filter(|&(_, it)| it == Verdict::Draw);
                tries.map(|(tried, _)| danger(&after.play(tried), rules)).max()
            });
            (verdict, it.makes_progress(), Reverse(worst_try))
        })?;
        position.route_of(rules, best)
    }

    /// Plays a legal move and Black's answer, unless it is a mistake. None if the drill is over.
    pub fn play(&mut self, route: &Route, chance: &mut Rng) -> Option<DrillMove> {
        let best = self.best().filter(|_| !self.state().is_over())?;
        let after = self.game.clone().continued([route.squares()]);
        let verdict = match self.judge(route.as_move()) {
            Ok(verdict) => verdict,
            Err(spoiled) => {
                let is_punished = matches!(spoiled, Spoiled::Draws | Spoiled::Loses);
                let reply = is_punished.then(|| answer(&after, chance)).flatten();
                return Some(DrillMove::Mistake(DrillMistake { spoiled, reply, right: best }));
            }
        };
        let quicker = match (verdict, self.judge(best.as_move())) {
            (Verdict::Win(plies), Ok(Verdict::Win(least))) if least < plies => {
                Some((best, usize::from(plies - least) / 2))
            }
            _ => None,
        };
        self.game = after;
        let is_held = matches!(self.endgame.goal, EndgameGoal::Hold(_)) && self.state().is_over();
        let reply = if is_held { None } else { answer(&self.game, chance) };
        let reply = reply.and_then(|reply| self.game.play(reply.squares()).ok());
        Some(DrillMove::Sound { reply, quicker })
    }

    fn moves(&self) -> impl Iterator<Item = (Move, Result<Verdict, Spoiled>)> {
        let moves = self.game.position().legal_moves(self.game.rules()).to_vec();
        moves.into_iter().map(|it| (it, self.judge(it)))
    }

    /// A move's verdict in this game, if it keeps to the goal.
    fn judge(&self, played: Move) -> Result<Verdict, Spoiled> {
        let (game, rules) = (&self.game, self.game.rules());
        let after = game.position().play(played);
        let is_third = |position: &Position| occurrences(game, position) >= 2;
        let repeats = || {
            is_third(&after) || after.legal_moves(rules).iter().any(|&it| is_third(&after.play(it)))
        };
        match (verdict(&after, rules).before(false), self.endgame.goal) {
            (verdict, EndgameGoal::Hold(_)) if verdict >= Verdict::Draw => Ok(verdict),
            (Verdict::Loss(_), _) => Err(Spoiled::Loses),
            (Verdict::Draw, _) => Err(Spoiled::Draws),
            (Verdict::Win(plies), _)
                if game.routes().len() + usize::from(plies) > 2 * Self::MOST_MOVES =>
            {
                Err(Spoiled::TooSlow)
            }
            _ if rules.draws_by_repetition() && repeats() => Err(Spoiled::Repeats),
            (verdict, _) => Ok(verdict),
        }
    }
}

impl DrillState {
    pub fn is_over(self) -> bool {
        !matches!(self, Self::ToWin(_) | Self::ToHold(_))
    }

    pub fn is_passed(self) -> bool {
        matches!(self, Self::Won | Self::Held)
    }
}

/// Black's move: the quickest win or the longest resistance. Of equal ones it takes one that gives
/// nothing away, leads somewhere new, and leaves White the most ways to go wrong.
fn answer(game: &Game, chance: &mut Rng) -> Option<Route> {
    let (position, rules) = (game.position(), game.rules());
    let (best, _) = options(position, rules).max_by_key(|&(it, verdict)| {
        let after = position.play(it);
        let is_new = occurrences(game, &after) == 0;
        (verdict, !after.must_capture(), is_new, danger(&after, rules), chance.u32(..))
    })?;
    position.route_of(rules, best).filter(|_| game.outcome().is_none())
}

/// The percent of the mover's moves that are traps, and of those that spoil the result in any way.
pub(super) fn danger(position: &Position, rules: RuleSet) -> (usize, usize) {
    let (all, spoiling) = (position.legal_moves(rules).len().max(1), spoiling(position, rules));
    let traps = spoiling.iter().filter(|after| !after.must_capture()).count();
    (100 * traps / all, 100 * spoiling.len() / all)
}

/// How many moves spoil the result though they leave nothing to be taken.
pub(super) fn traps(position: &Position, rules: RuleSet) -> usize {
    spoiling(position, rules).iter().filter(|after| !after.must_capture()).count()
}

/// The positions after the moves that spoil the result.
fn spoiling(position: &Position, rules: RuleSet) -> Vec<Position> {
    let result = Wdl::from(verdict(position, rules));
    let worse = options(position, rules).filter(|&(_, it)| Wdl::from(it) < result);
    worse.map(|(it, _)| position.play(it)).collect()
}

/// Each legal move, with its verdict for the mover.
pub(super) fn options(
    position: &Position,
    rules: RuleSet,
) -> impl Iterator<Item = (Move, Verdict)> {
    let moves = position.legal_moves(rules).to_vec().into_iter();
    moves.map(move |it| (it, verdict(&position.play(it), rules).before(false)))
}

/// The tables hold all that can come of a solved ending.
pub(super) fn verdict(position: &Position, rules: RuleSet) -> Verdict {
    TABLES.probe(position, rules).unwrap_or(Verdict::Draw)
}

fn occurrences(game: &Game, position: &Position) -> usize {
    game.history().filter(|(earlier, _)| *earlier == position).count()
}
