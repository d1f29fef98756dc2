//! A position's steps, each with what it does to the opponent's captures.

#![expect(clippy::inline_always, reason = "only inlined code gets its caller's instructions")]

use crate::rules::{Direction, Move, Position, Square, Squares};

/// A step, by whether the opponent has a capture before it and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StepKind {
    /// Neither before nor after.
    Quiet,
    /// Only after: it makes the opponent capture, as each move of a combination does.
    Sacrifice,
    /// Only before: it parries a threat.
    Evasion,
    /// Both before and after.
    IgnoresThreat,
}

/// A move that captures nothing. From the lowest bit: 6 of its target, 6 of its origin, and
/// the flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step(pub u16);

impl Step {
    const FORCES: u16 = 1 << 12;
    const KINGS: u16 = 1 << 13;
    const CROWNS: u16 = 1 << 14;
    /// It is the same for all steps of a position.
    pub const THREATENED: u16 = 1 << 15;

    #[inline]
    fn new(ends: Ends, threatened: bool, forces: bool) -> Self {
        Self(ends.0).with(Self::THREATENED, threatened).with(Self::FORCES, forces)
    }

    #[inline]
    pub fn with(self, flag: u16, is_set: bool) -> Self {
        Self(self.0 | (flag * u16::from(is_set)))
    }

    /// The step between these squares, if the position has one.
    #[inline]
    pub fn between(position: &Position, ends: Ends, threatened: bool) -> Option<Self> {
        let (from, to) = (ends.from(), ends.to());
        (position.own().contains(from) && position.step_targets(from).contains(to)).then(|| {
            let is_kings = position.kings().contains(from);
            Self::new(ends, threatened, forces(position, from, to))
                .with(Self::KINGS, is_kings)
                .with(Self::CROWNS, !is_kings & position.turn().far_rank().contains(to))
        })
    }

    #[inline]
    pub fn ends(self) -> Ends {
        Ends(self.0 & 0xfff)
    }

    #[inline]
    pub fn kind(self) -> StepKind {
        match u8::from(self.0 & Self::THREATENED != 0) << 1 | u8::from(self.forces()) {
            0 => StepKind::Quiet,
            1 => StepKind::Sacrifice,
            2 => StepKind::Evasion,
            _ => StepKind::IgnoresThreat,
        }
    }

    /// Whether the opponent has to capture after it.
    #[inline]
    pub fn forces(self) -> bool {
        self.0 & Self::FORCES != 0
    }

    #[inline]
    pub fn is_kings(self) -> bool {
        self.0 & Self::KINGS != 0
    }

    #[inline]
    pub fn crowns(self) -> bool {
        self.0 & Self::CROWNS != 0
    }

    #[inline]
    pub fn as_move(self) -> Move {
        Move::new(self.ends().from(), self.ends().to(), Squares::EMPTY, self.crowns())
    }
}

/// Where a move begins and ends, in twelve bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ends(pub u16);

impl Ends {
    #[inline]
    fn new(from: Square, to: Square) -> Self {
        Self((from.index() << 6 | to.index()) as u16)
    }

    #[inline]
    pub fn of(played: Move) -> Self {
        Self::new(played.from(), played.to())
    }

    #[inline]
    pub fn from(self) -> Square {
        Square::wrapping(u32::from(self.0 >> 6))
    }

    #[inline]
    pub fn to(self) -> Square {
        Square::wrapping(u32::from(self.0))
    }
}

/// Visits the steps of a position that has no capture: all, or only those that force a capture or
/// crown.
#[inline(always)]
pub(super) fn for_each_step(
    position: &Position,
    threatened: bool,
    skips_quiets: bool,
    mut visit: impl FnMut(Step),
) {
    let threats = Threats::new(position, threatened);
    let (men, empty) = (position.own() - position.kings(), !position.occupied());
    let (kept, far_rank) = (when(!skips_quiets), position.turn().far_rank());
    for way in [position.turn().forward(), Direction::East, Direction::West] {
        let origin = |to: Square| Square::wrapping((to.index() as i32 - way.stride()) as u32);
        let targets = men.shift(way) & empty;
        // A step towards an attacker leaves it the square behind to land on.
        let sure = threats.exposed
            | threats.shields.shift(way)
            | threats.attacked[way.opposite() as usize];
        let unsure = targets & (threats.unsure_origins.shift(way) | threats.unsure_targets);
        let forcing = tried(position, sure, unsure, origin);
        for to in targets & (kept | forcing | far_rank) {
            let step = Step::new(Ends::new(origin(to), to), threatened, forcing.contains(to));
            visit(step.with(Step::CROWNS, far_rank.contains(to)));
        }
    }
    for king in position.own() & position.kings() {
        let targets = position.occupied().slides(king);
        let sure = threats.exposed | when(threats.shields.contains(king)) | threats.faced_by(king);
        let unsure = when(threats.unsure_origins.contains(king)) | threats.unsure_targets;
        let forcing = tried(position, sure, targets & unsure, |_| king);
        for to in targets & (kept | forcing) {
            let step = Step::new(Ends::new(king, to), threatened, forcing.contains(to));
            visit(step.with(Step::KINGS, true));
        }
    }
}

/// Which steps leave the opponent a capture, as far as that shows without playing them.
struct Threats {
    /// For each direction, the squares that an enemy would jump over going that way.
    attacked: [Squares; 4],
    /// Whatever steps onto one of these squares, or off one of the shields, leaves a capture.
    exposed: Squares,
    shields: Squares,
    /// Steps from or to these squares have to be played to tell.
    unsure_origins: Squares,
    unsure_targets: Squares,
}

impl Threats {
    #[inline(always)]
    fn new(position: &Position, threatened: bool) -> Self {
        let (own, enemy, empty) = (position.own(), position.enemy(), !position.occupied());
        let forward = position.turn().forward();
        let (mut attacked, mut lines) = ([Squares::EMPTY; 4], Squares::EMPTY);
        for way in Direction::ALL {
            attacked[way as usize] = enemy.shift(way) & when(way != forward);
        }
        for king in enemy & position.kings() {
            for way in Direction::ALL {
                let line = position.occupied().reach(king, way);
                attacked[way as usize] |= line;
                lines |= line;
            }
        }
        let [mut exposed, mut shields, mut victims] = [Squares::EMPTY; 3];
        for way in Direction::ALL {
            let open = attacked[way as usize] & empty.shift(way.opposite());
            exposed |= open;
            victims |= open & own;
            shields |= (attacked[way as usize] & own).shift(way);
        }
        // A threat is parried only by moving its victim, or into its way.
        let unsure_targets = (shields | lines) & when(threatened);
        let (exposed, unsure_origins) = (exposed | when(threatened), lines | victims);
        Self { attacked, exposed, shields, unsure_origins, unsure_targets }
    }

    /// The squares next to `king` that are attacked from the far side.
    #[inline]
    fn faced_by(&self, king: Square) -> Squares {
        Direction::ALL.into_iter().fold(Squares::EMPTY, |faced, way| {
            faced | Squares::of(king).shift(way) & self.attacked[way.opposite() as usize]
        })
    }
}

/// The `sure` targets of forcing steps, corrected by playing the `unsure` ones.
#[inline(always)]
fn tried(
    position: &Position,
    sure: Squares,
    unsure: Squares,
    origin: impl Fn(Square) -> Square,
) -> Squares {
    let mut forcing = sure - unsure;
    for to in unsure {
        forcing |= Squares::of(to) & when(forces(position, origin(to), to));
    }
    forcing
}

#[inline(always)]
fn forces(position: &Position, from: Square, to: Square) -> bool {
    position.play(Move::new(from, to, Squares::EMPTY, false)).must_capture()
}

/// The whole board if the condition holds, and otherwise nothing.
#[inline]
fn when(condition: bool) -> Squares {
    if condition { Squares::ALL } else { Squares::EMPTY }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    /// The positions without a capture of seeded random games, which have many kings by their end.
    fn positions() -> impl Iterator<Item = Position> {
        let games = (0..300).flat_map(|seed| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let next = move |position: &Position| {
                let moves = position.legal_moves(RuleSet::Plyyard);
                Some(position.play(*rng.choice(&moves[..])?))
            };
            std::iter::successors(Some(Position::START), next).take(150)
        });
        games.filter(|position| !position.must_capture())
    }

    #[test]
    fn each_legal_step_is_visited_once_with_the_kind_that_playing_it_shows() {
        for position in positions() {
            let threatened = position.is_threatened();
            let moves = position.legal_moves(RuleSet::Plyyard);
            let mut steps = Vec::new();
            for_each_step(&position, threatened, false, |step| steps.push(step));
            assert_eq!(steps.iter().map(|step| step.as_move()).collect::<Vec<_>>(), moves[..]);
            for &step in &steps {
                assert_eq!(step.forces(), position.play(step.as_move()).must_capture());
                assert_eq!(Step::between(&position, step.ends(), threatened), Some(step));
            }

            let mut loud = Vec::new();
            for_each_step(&position, threatened, true, |step| loud.push(step));
            steps.retain(|step| step.forces() || step.crowns());
            assert_eq!(loud, steps, "{position:?}");
        }
    }

    #[test]
    fn ends_from_another_position_give_a_step_only_if_it_is_legal() {
        for position in positions().step_by(200) {
            let steps = (0..1 << 12).filter_map(|ends| Step::between(&position, Ends(ends), false));
            assert_eq!(steps.count(), position.legal_moves(RuleSet::Plyyard).len());
        }
    }
}
