//! Reads the arguments of `go`.

use std::time::Duration;

use crate::{
    engine::{GameClock, Search},
    notation::{read_move, squares_in},
    rules::{Colour, Game},
};

#[derive(Default)]
pub(super) struct Go {
    movetime: Option<u64>,
    depth: Option<u64>,
    nodes: Option<u64>,
    mate: Option<u64>,
    /// White's and Black's time, in milliseconds.
    times: [Option<u64>; 2],
    increments: [Option<u64>; 2],
    moves_to_control: Option<u64>,
    search_moves: Vec<String>,
    pub infinite: bool,
    pub ponder: bool,
    /// What could not be read. The search runs all the same, because the client waits for a move.
    pub faults: Vec<String>,
}

impl Go {
    /// Unknown words are skipped. A number that is negative or missing counts as 0.
    pub fn read(words: &[&str]) -> Self {
        let mut go = Self::default();
        let mut words = words.iter().copied().peekable();
        let mut lists_moves = false;
        while let Some(word) = words.next() {
            let limit = match word {
                "movetime" => &mut go.movetime,
                "depth" => &mut go.depth,
                "nodes" => &mut go.nodes,
                "mate" => &mut go.mate,
                "wtime" => &mut go.times[0],
                "btime" => &mut go.times[1],
                "winc" => &mut go.increments[0],
                "binc" => &mut go.increments[1],
                "movestogo" => &mut go.moves_to_control,
                _ => {
                    go.infinite |= word == "infinite";
                    go.ponder |= word == "ponder";
                    lists_moves |= word == "searchmoves";
                    if lists_moves && !squares_in(word).is_empty() {
                        go.search_moves.push(word.into());
                    }
                    continue;
                }
            };
            // A float also reads `1e6`, `0.5` and `-20`, and the cast saturates.
            let number = words.peek().and_then(|word| word.parse::<f64>().ok());
            *limit = Some(number.unwrap_or_default() as u64);
            match number {
                Some(_) => drop(words.next()),
                None => go.faults.push(format!("{word} is a number")),
            }
        }
        go
    }

    pub fn has_limit(&self) -> bool {
        let [white, black] = self.times;
        [self.movetime, self.depth, self.nodes, self.mate, white, black].iter().any(Option::is_some)
    }

    /// The search for `game`. Moves of `searchmoves` that are not legal there go to `faults`.
    pub fn search(&mut self, game: &Game) -> Search {
        let small = |number| u8::try_from(number).unwrap_or(u8::MAX);
        let mut search = Search::new();
        search = self.movetime.map(Duration::from_millis).into_iter().fold(search, Search::time);
        search = self.depth.map(small).into_iter().fold(search, Search::depth);
        search = self.nodes.into_iter().fold(search, Search::nodes);
        search = self.mate.map(small).into_iter().fold(search, Search::mate);
        search = self.clock(game.position().turn()).into_iter().fold(search, Search::clock);

        let mut wanted = Vec::new();
        for text in &self.search_moves {
            match read_move(game.position(), game.rules(), text) {
                Ok(route) => wanted.push(route.as_move()),
                Err(cause) => self.faults.push(format!("{text}: {cause}")),
            }
        }
        if wanted.is_empty() {
            return search;
        }
        let mut others = game.position().legal_moves(game.rules()).to_vec();
        others.retain(|other| !wanted.contains(other));
        search.excluding(&others)
    }

    /// A client that gives only the other side's time still expects a move, so that time is used.
    fn clock(&self, mover: Colour) -> Option<GameClock> {
        let left = self.times[mover.index()].or(self.times[(!mover).index()])?;
        let increment = self.increments[mover.index()].unwrap_or_default();
        let to_go = self.moves_to_control.unwrap_or_default().try_into().unwrap_or(u32::MAX);
        let [left, increment] = [left, increment].map(Duration::from_millis);
        Some(GameClock::new(left, increment).moves_to_go(to_go))
    }
}
