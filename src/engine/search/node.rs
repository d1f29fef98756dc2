//! The arguments of a search: a node, and an alpha-beta window.

#![expect(clippy::inline_always, reason = "only inlined code gets its caller's instructions")]

use super::steps::Step;
use crate::rules::{Colour, Game, Move, Position, RuleSet, Squares};

/// The deepest iteration.
pub(super) const MAX_DEPTH: i32 = 100;
/// The longest line. Captures cost no depth, so lines are longer than their iteration is deep.
pub(super) const MAX_PLY: usize = 140;

/// The scores that still matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// The null window, which only asks whether the score is above `alpha`.
    pub fn null(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    /// Whether an exact score is wanted, as it is along the principal variation.
    pub fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// A position in the tree, with the state that depends on the path to it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub position: Position,
    /// The mover's pieces that can capture.
    pub capturers: Squares,
    pub follows_null_move: bool,
    pub ply: usize,
    /// The plies left before the game is drawn for want of a capture or a promotion.
    pub plies_left: u32,
    /// The plies since a move that cannot be undone, beyond which nothing repeats.
    pub reversible: u32,
}

impl Node {
    pub fn root(game: &Game) -> Self {
        let position = *game.position();
        Self {
            position,
            capturers: position.capturers(),
            follows_null_move: false,
            ply: 0,
            plies_left: game.quiet_limit().saturating_sub(game.quiet_plies()),
            reversible: game.quiet_plies(),
        }
    }

    #[inline(always)]
    pub fn child(&self, played: Move, quiet_limit: u32) -> Self {
        self.after(played, quiet_limit).with_capturers()
    }

    /// A step already knows whether its child has a capture.
    #[inline(always)]
    pub fn child_of_step(&self, step: Step, quiet_limit: u32) -> Self {
        let child = self.after(step.as_move(), quiet_limit);
        if step.forces() { child.with_capturers() } else { child }
    }

    /// The child, but for its capturers.
    #[inline]
    fn after(&self, played: Move, quiet_limit: u32) -> Self {
        let progress = played.makes_progress();
        let changes_rank = played.from().rank() != played.to().rank();
        let is_final = progress | (changes_rank & !self.position.kings().contains(played.from()));
        Self {
            position: self.position.play(played),
            capturers: Squares::EMPTY,
            follows_null_move: false,
            ply: self.ply + 1,
            plies_left: if progress { quiet_limit } else { self.plies_left.saturating_sub(1) },
            reversible: if is_final { 0 } else { self.reversible + 1 },
        }
    }

    #[inline(always)]
    fn with_capturers(self) -> Self {
        Self { capturers: self.position.capturers(), ..self }
    }

    #[inline]
    pub fn must_capture(&self) -> bool {
        !self.capturers.is_empty()
    }

    /// The node after a null move. The mover must not be under attack.
    pub fn null_move(&self) -> Self {
        let position = self.position.passed();
        Self { position, follows_null_move: true, ply: self.ply + 1, reversible: 0, ..*self }
    }

    /// A hash of all that the node's score depends on. Near the draw limit, that includes how near.
    #[inline]
    pub fn key(&self, rules: RuleSet) -> u64 {
        const NEAR_THE_LIMIT: u32 = 32;
        let position = &self.position;
        let state = u64::from(self.plies_left.min(NEAR_THE_LIMIT)) << 2
            | u64::from(rules == RuleSet::Federation) << 1
            | u64::from(position.turn() == Colour::Black);
        let sides = fold(
            position.own().bits() ^ 0x243f_6a88_85a3_08d3,
            position.enemy().bits() ^ 0x1319_8a2e_0370_7345,
        );
        let rest = fold(position.kings().bits() ^ 0xa409_3822_299f_31d1, 0x9e37_79b9_7f4a_7c15);
        fold(sides ^ rest ^ state, 0xd6e8_feb8_6659_fd93)
    }
}

/// A folded multiply: the two halves of the full product, mixed.
#[inline]
fn fold(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}
