//! Games hardly ever end in a blockade, so these puzzles are composed from their end: a piece is
//! walled in, and a last capture and the sacrifices before it are taken back at random.

use dama::{
    learn::{
        puzzles::{Motif, Puzzle},
        shot::{self, Aim, Shot, lead},
    },
    rules::{Colour, Direction, Kind, Piece, Position, RuleSet, Square, Squares},
};

const NODES_PER_SHOT: usize = 200;
/// How often a move is taken back in vain before its draft is given up.
const TRIES: usize = 40;
/// How far a king is taken back in one go.
const KINGS_REACH: usize = 4;
/// The walls count for the solver, who must still be behind, or any move would win.
const HIGHEST_LEAD: i32 = -1;

/// One try at a line that ends in a blockade. The engine has yet to see it.
pub fn blockade(rules: RuleSet, chance: &mut fastrand::Rng) -> Option<Puzzle> {
    let solver = chance.choice(Colour::BOTH)?;
    let (mut draft, mut sweeper) = Draft::walled_in(!solver, chance)?;
    let end = draft.position(!solver)?;
    while lead(&draft.position(solver)?, solver) >= HIGHEST_LEAD {
        (draft, sweeper) = (0..TRIES).find_map(|_| draft.uncaptured(sweeper, true, chance))?;
    }
    let mut start = draft.position(solver).filter(|before| must_lead_to(before, &end, rules))?;
    for _ in 0..chance.u8(1..=3) {
        let Some(earlier) = (0..TRIES).find_map(|_| draft.before_sacrifice(&start, rules, chance))
        else {
            break;
        };
        (draft, start) = (earlier, earlier.position(solver)?);
    }
    let Shot { line, duals } = shot::find(start, rules, Aim::Game, NODES_PER_SHOT)?;
    Puzzle::new(line)
        .filter(|it| duals == 0 && it.moves() > 1 && it.themes.contains(&Motif::Blockade))
}

fn must_lead_to(before: &Position, after: &Position, rules: RuleSet) -> bool {
    matches!(*before.legal_moves(rules), [only] if before.play(only) == *after)
}

/// What stands on each square.
#[derive(Clone, Copy)]
struct Draft([Option<Piece>; 64]);

impl Draft {
    /// A piece at a side of the board among enemies that leave it neither step nor jump, and the
    /// square of the enemy that has moved last.
    fn walled_in(colour: Colour, chance: &mut fastrand::Rng) -> Option<(Self, Square)> {
        let (mut draft, cell) =
            (Self([None; 64]), Square::new(chance.choice([0, 7])?, chance.u8(..8))?);
        let prisoner = draft.put(cell, colour, false);
        for way in Direction::ALL {
            // It cannot go backwards, but one piece stands there too, or it would be captured.
            let wall = cell.step(way);
            let behind = wall.filter(|_| prisoner.may_go(way)).and_then(|it| it.step(way));
            for square in wall.into_iter().chain(behind) {
                draft.put(square, !colour, false);
            }
        }
        let last = Square::from_index(chance.u8(..64)).filter(|&square| square != cell)?;
        draft.put(last, !colour, chance.bool());
        Some((draft, last))
    }

    fn position(&self, turn: Colour) -> Option<Position> {
        let squares = Squares::ALL.into_iter();
        Position::new(turn, squares.filter_map(|square| Some((square, self.0[square.index()]?))))
            .ok()
    }

    /// The draft before a quiet move that forces the capture which leads to `now`.
    fn before_sacrifice(
        &self,
        now: &Position,
        rules: RuleSet,
        chance: &mut fastrand::Rng,
    ) -> Option<Self> {
        let defender = chance.choice(now.side(!now.turn()).into_iter().collect::<Vec<_>>())?;
        let (mut draft, _) = self.uncaptured(defender, false, chance)?;
        let offered = draft.position(!now.turn()).filter(|it| must_lead_to(it, now, rules))?;
        let bait = (offered.side(now.turn()) - now.side(now.turn())).first()?;
        let (piece, back) = draft.lift(bait, chance)?;
        draft.0[draft.slide(bait, back, piece, chance)?.index()] = Some(piece);
        (!draft.position(now.turn())?.must_capture()).then_some(draft)
    }

    /// The draft before a jump of the piece on `square`, and where that piece then stands.
    fn uncaptured(
        mut self,
        square: Square,
        may_take_king: bool,
        chance: &mut fastrand::Rng,
    ) -> Option<(Self, Square)> {
        let (piece, back) = self.lift(square, chance)?;
        let victim = self.slide(square, back, piece, chance)?;
        let origin = self.slide(victim, back, piece, chance)?;
        self.put(victim, !piece.colour, may_take_king && chance.bool());
        self.0[origin.index()] = Some(piece);
        Some((self, origin))
    }

    /// Takes a piece off the board, and picks a way from which it can have come.
    fn lift(&mut self, square: Square, chance: &mut fastrand::Rng) -> Option<(Piece, Direction)> {
        let piece = self.0[square.index()].take()?;
        let way = chance.choice(Direction::ALL).filter(|&way| piece.may_go(way))?;
        Some((piece, way.opposite()))
    }

    /// A square that `piece` reaches over empty ones, and on which it can stand.
    fn slide(
        &self,
        mut square: Square,
        way: Direction,
        piece: Piece,
        chance: &mut fastrand::Rng,
    ) -> Option<Square> {
        let is_king = piece.kind == Kind::King;
        for _ in 0..if is_king { chance.usize(1..=KINGS_REACH) } else { 1 } {
            square = square.step(way).filter(|next| self.0[next.index()].is_none())?;
        }
        (is_king || !is_kings_only(square)).then_some(square)
    }

    fn put(&mut self, square: Square, colour: Colour, is_king: bool) -> Piece {
        let kind = if is_king || is_kings_only(square) { Kind::King } else { Kind::Man };
        *self.0[square.index()].insert(Piece { colour, kind })
    }
}

/// In a game, no man stands on the first or the last rank.
fn is_kings_only(square: Square) -> bool {
    matches!(square.rank(), 0 | 7)
}
