use std::fmt;

use super::{Move, Position, RuleSet, Square, Squares, trail::Trail};

/// A move with the way it goes: its start, and every square it lands on.
///
/// It is displayed as `e3-e4` or `f3xf5xd5`. Between two jumps along one line it names the square
/// right behind the victim.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    squares: Vec<Square>,
    victims: Vec<Square>,
    played: Move,
}

impl Route {
    pub(super) fn step(played: Move) -> Self {
        Self { squares: vec![played.from(), played.to()], victims: Vec::new(), played }
    }

    /// Follows `squares` over the board as one step or as jumps. Whether the rules would rather
    /// have another move, or this one continued, is not asked.
    pub(crate) fn walk(position: &Position, rules: RuleSet, squares: &[Square]) -> Option<Self> {
        let (&from, landings) =
            squares.split_first().filter(|(_, landings)| !landings.is_empty())?;
        let mut trail = Trail::start(position, rules, from)?;
        if let &[to] = landings
            && position.step_targets(from).contains(to)
        {
            let crowns =
                !position.kings().contains(from) && position.turn().far_rank().contains(to);
            return Some(Self::step(Move::new(from, to, Squares::EMPTY, crowns)));
        }
        let (mut squares, mut victims) = (vec![from], Vec::<Square>::new());
        for &landing in landings {
            let jump = trail.jump_to(landing)?;
            if trail.heading == Some(jump.direction) {
                *squares.last_mut()? = victims.last()?.step(jump.direction)?;
            }
            squares.push(landing);
            victims.push(jump.victim);
            trail = trail.land(jump, landing);
        }
        Some(Self { squares, victims, played: trail.finish() })
    }

    /// The start, and then each landing square.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The victims' squares, in the order they are taken.
    pub fn victims(&self) -> &[Square] {
        &self.victims
    }

    /// What the route does to the position.
    pub fn as_move(&self) -> Move {
        self.played
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.played.is_capture() { "x" } else { "-" };
        for (index, square) in self.squares.iter().enumerate() {
            write!(f, "{}{square}", if index == 0 { "" } else { sign })?;
        }
        Ok(())
    }
}
