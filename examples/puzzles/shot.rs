//! The cheap filter: a search of forcing moves alone, which counts material and nothing else.

use dama::{
    learn::puzzles::lead,
    rules::{Game, Move, Position, RuleSet},
};

/// The most positions to spend on one question.
const MOST_NODES: u32 = 1_500;
/// The most men that a combination may be short of its goal on the way.
const DEEPEST_DEBT: i32 = 13;

/// The forcing line that wins material from `start`, if it has one way to go at each turn.
pub fn find(start: Position, rules: RuleSet) -> Option<Game> {
    let mut hunt = Hunt::new(&start, rules);
    let mut line = Game::new(start, rules);
    loop {
        let only = hunt.only_move(line.position())?;
        play(&mut line, only)?;
        let position = *line.position();
        if !position.must_capture() || line.outcome().is_some() {
            return Some(line);
        }
        let replies = position.legal_moves(rules);
        let is_testing = |reply: &&Move| hunt.only_move(&position.play(**reply)).is_some();
        let reply = match replies[..] {
            [only] => only,
            _ => *replies.iter().find(is_testing)?,
        };
        play(&mut line, reply)?;
    }
}

/// Whether no first move but that of `line` gains material by force.
pub fn is_only_shot(line: &Game) -> bool {
    let (start, rules) = (line.start(), line.rules());
    let mut hunt = Hunt::new(start, rules);
    let is_first = |it| line.routes().first().is_some_and(|first| first.as_move() == it);
    start.legal_moves(rules).iter().all(|&it| is_first(it) || !hunt.defender_fails(&start.play(it)))
}

/// Plays a legal move, unless the game is over.
pub fn play(game: &mut Game, played: Move) -> Option<()> {
    let route = game.position().route_of(game.rules(), played)?;
    game.play(route.squares()).ok().map(drop)
}

struct Hunt {
    rules: RuleSet,
    /// The lead that the attacker is after.
    target: i32,
    nodes: u32,
}

impl Hunt {
    fn new(start: &Position, rules: RuleSet) -> Self {
        Self { rules, target: lead(start, start.turn()).max(0) + 1, nodes: 0 }
    }

    fn only_move(&mut self, position: &Position) -> Option<Move> {
        self.nodes = 0;
        let moves = position.legal_moves(self.rules);
        let mut working = moves.iter().filter(|&&it| self.defender_fails(&position.play(it)));
        let first = *working.next()?;
        working.next().is_none().then_some(first)
    }

    fn attacker_gains(&mut self, position: &Position) -> bool {
        self.nodes += 1;
        let debt = self.target - lead(position, position.turn());
        self.nodes <= MOST_NODES
            && debt <= DEEPEST_DEBT
            && position
                .legal_moves(self.rules)
                .iter()
                .any(|&it| self.defender_fails(&position.play(it)))
    }

    fn defender_fails(&mut self, position: &Position) -> bool {
        if position.must_capture() {
            let replies = position.legal_moves(self.rules);
            replies.iter().all(|&reply| self.attacker_gains(&position.play(reply)))
        } else {
            lead(position, !position.turn()) >= self.target
        }
    }
}
