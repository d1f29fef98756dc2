//! The engine's word on a combination: its line, and that nothing else works.

use dama::{
    engine::{Analysis, Engine, Search},
    learn::{
        puzzles::{Goal, Puzzle},
        shot::lead,
    },
    rules::{Game, Move, RuleSet},
};

/// The fewest legal moves that make a real choice.
pub const FEWEST_CHOICES: usize = 3;
const MOST_PLIES: usize = 39;
/// With more steps than this from the opponent, a line is no longer a combination.
const MOST_FREE_REPLIES: usize = 2;
/// How far the gain is followed along the engine's line, to see that it stays.
const SAFE_PLIES: usize = 6;
/// How many times its nodes a search may take to reach the depth that is asked of it.
const PATIENCE: u64 = 30;

/// How hard to look, and what to ask for. Scores are in hundredths of a man.
#[derive(Clone, Copy)]
pub struct Standard {
    /// The least that each search visits.
    pub nodes: u64,
    /// The least depth beyond the steps left in the line. Captures cost the engine no depth.
    pub plies_past_end: usize,
    /// A move works if it scores this much.
    pub works: i32,
    /// Every other move may score this much at most.
    pub fails: i32,
}

impl Standard {
    /// A first look. It and the next ask more than the last, so that little fails there.
    pub const GLANCE: Self = Self { nodes: 3_000, plies_past_end: 0, works: 150, fails: 50 };
    pub const MINING: Self = Self { nodes: 15_000, plies_past_end: 4, works: 170, fails: 40 };
    /// What every puzzle of the collection meets.
    pub const COLLECTION: Self = Self { nodes: 100_000, plies_past_end: 10, works: 150, fails: 60 };
}

/// Why a line is no puzzle.
#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error("the first move is no real choice")]
    NoChoice,
    #[error("{0} scores only {1}")]
    Fails(String, i32),
    #[error("{0} scores {1}, so it may work too")]
    SecondWay(String, i32),
    #[error("the material does not stay won")]
    Unsafe,
    #[error("the search does not get far enough past the end")]
    TooDeep,
}

pub struct Prover {
    pub engine: Engine,
}

impl Prover {
    /// Follows best play from the start of `line` for as long as one move alone works, and returns
    /// the puzzle that ends with the win, or else with the first gain.
    pub fn solve(&mut self, mut line: Game, standard: Standard) -> Option<Puzzle> {
        let search = Search::new().nodes(standard.nodes);
        let mut gain = None;
        while line.routes().len() < MOST_PLIES {
            let Some(best) = self.only_move(&line, standard) else { break };
            line.play(best.best.squares()).ok()?;
            match Goal::reached_by(&line) {
                Some(Goal::Win) => return Puzzle::new(line),
                Some(Goal::Gain) => gain = gain.or_else(|| Puzzle::new(line.clone())),
                None => {}
            }
            let replies = line.routes().iter().skip(1).step_by(2);
            let free_replies = replies.filter(|it| !it.as_move().is_capture()).count()
                + usize::from(!line.position().must_capture());
            if free_replies > MOST_FREE_REPLIES || gain.is_some() && best.score.mate_in().is_none()
            {
                break;
            }
            let Some(reply) = self.engine.analyse(&line, &search) else { break };
            line.play(reply.best.squares()).ok()?;
        }
        gain
    }

    fn only_move(&mut self, game: &Game, standard: Standard) -> Option<Analysis> {
        let search = Search::new().nodes(standard.nodes);
        let best = self.engine.analyse(game, &search)?;
        if best.score.centimen() < standard.works {
            return None;
        }
        let second = self.engine.analyse(game, &search.excluding(&[best.best.as_move()]));
        second.is_none_or(|it| it.score.centimen() <= standard.fails).then_some(best)
    }

    /// The collection's test. No verdict may depend on the searches before it.
    pub fn confirm(&mut self, puzzle: &Puzzle) -> Result<(), Flaw> {
        self.engine.clear();
        self.check(puzzle, Standard::COLLECTION)
    }

    /// Whether the same moves lead to the same goal under the other rule set, and pass there too.
    pub fn holds_under_both(&mut self, puzzle: &Puzzle, standard: Standard) -> bool {
        let twin = || {
            let other = RuleSet::ALL.into_iter().find(|&rules| rules != puzzle.line.rules())?;
            let mut line = Game::new(*puzzle.line.start(), other);
            for (position, route) in puzzle.line.history() {
                let [own, theirs] =
                    [puzzle.line.rules(), other].map(|it| position.legal_routes(it));
                line.play(route.squares()).ok().filter(|_| own == theirs)?;
            }
            Puzzle::new(line).filter(|twin| twin.goal == puzzle.goal)
        };
        self.engine.clear();
        twin().is_some_and(|twin| self.check(&twin, standard).is_ok())
    }

    /// Tests each of the solver's turns, and the end.
    pub fn check(&mut self, puzzle: &Puzzle, standard: Standard) -> Result<(), Flaw> {
        let line = &puzzle.line;
        if line.start().legal_moves(line.rules()).len() < FEWEST_CHOICES {
            return Err(Flaw::NoChoice);
        }
        self.check_end(puzzle, standard)?;
        // From the end backwards, so that each search finds the later ones in the hash table.
        for (ply, (position, route)) in line.history().enumerate().step_by(2).rev() {
            let steps = line.routes()[ply..].iter().filter(|it| !it.as_move().is_capture());
            let depth = steps.count() + standard.plies_past_end;
            let (game, right) = (line.at_ply(ply), route.as_move());
            let mut others = position.legal_moves(line.rules()).to_vec();
            others.retain(|&other| other != right);
            let [own, second] = [&others[..], &[right]]
                .map(|without| self.search(&game, without, standard.nodes, depth));
            if let Some(own) = own?.filter(|it| it.score.centimen() < standard.works) {
                return Err(Flaw::Fails(own.best.to_string(), own.score.centimen()));
            }
            if let Some(second) = second?.filter(|it| it.score.centimen() > standard.fails) {
                return Err(Flaw::SecondWay(second.best.to_string(), second.score.centimen()));
            }
        }
        Ok(())
    }

    /// The gain is safe if the solver still has it when the opponent's best play has calmed down,
    /// or wins by force.
    pub fn check_end(&mut self, puzzle: &Puzzle, standard: Standard) -> Result<(), Flaw> {
        let (line, solver) = (&puzzle.line, puzzle.solver());
        let Some(defence) = self.search(line, &[], standard.nodes, standard.plies_past_end)? else {
            return Ok(());
        };
        let mut position = *line.position();
        for (ply, route) in defence.line.iter().enumerate() {
            if ply >= SAFE_PLIES && !position.must_capture() {
                break;
            }
            position = position.play(route.as_move());
        }
        let stays = defence.exact || lead(&position, solver) > lead(line.start(), solver).max(0);
        (stays && -defence.score.centimen() >= standard.works).then_some(()).ok_or(Flaw::Unsafe)
    }

    /// A search of at least `nodes` and `depth`, unless it proves its result sooner.
    fn search(
        &mut self,
        game: &Game,
        without: &[Move],
        nodes: u64,
        depth: usize,
    ) -> Result<Option<Analysis>, Flaw> {
        let search = Search::new().excluding(without);
        for search in
            [search.clone().nodes(nodes), search.nodes(PATIENCE * nodes).depth(depth as u8)]
        {
            let analysis = self.engine.analyse(game, &search);
            if analysis.as_ref().is_none_or(|it| it.exact || usize::from(it.depth) >= depth) {
                return Ok(analysis);
            }
        }
        Err(Flaw::TooDeep)
    }
}
