//! Compares the blunders that a review names with those that a far longer search finds.

use std::time::{Duration, Instant};

use dama::{
    engine::{Engine, Search, Strength},
    learn::review::{Grade, Reviewer, advantage},
    rules::{Game, Outcome, Position, RuleSet},
};

use crate::{Result, games::play_out};

/// The reference has this many times the review's nodes.
const FACTOR: u64 = 20;
/// Stronger players take long, and hardly ever blunder.
const STRONGEST: u8 = 17;

#[derive(Default)]
struct Tally {
    /// For each move, the review's grade and the reference's.
    grades: Vec<(Option<Grade>, Option<Grade>)>,
    times: Vec<Duration>,
    longest_step: Duration,
    review_nodes: u64,
    reference_nodes: u64,
}

pub fn agreement(games: usize, seed: u64) -> Result<()> {
    let (mut rng, mut tally) = (fastrand::Rng::with_seed(seed), Tally::default());
    for (number, rules) in (1..=games).zip(RuleSet::ALL.into_iter().cycle()) {
        tally.add(&game(rules, &mut rng)?);
        if number % 10 == 0 || number == games {
            tally.print();
        }
    }
    Ok(())
}

/// A game between two strengths that are at most two apart.
fn game(rules: RuleSet, rng: &mut fastrand::Rng) -> Result<Game> {
    let white = rng.u8(1..=STRONGEST);
    let black = white.saturating_add_signed(rng.i8(-2..=2)).clamp(1, STRONGEST);
    let [Some(white), Some(black)] = [white, black].map(Strength::new) else {
        return Err("no such strength".into());
    };
    let mut game = Game::new(Position::START, rules);
    play_out(&mut Engine::new(), &mut game, rng, |colour| [white, black][colour as usize])?;
    Ok(game)
}

impl Tally {
    fn add(&mut self, game: &Game) {
        let began = Instant::now();
        let mut reviewer = Reviewer::new(game.clone());
        let review = loop {
            let step = Instant::now();
            let review = reviewer.step();
            self.longest_step = self.longest_step.max(step.elapsed());
            if let Some(review) = review {
                break review;
            }
        };
        self.times.push(began.elapsed());
        let nodes: Vec<_> = reviewer.nodes().collect();
        self.review_nodes += nodes.iter().sum::<u64>();
        for (ply, loss) in self.reference(game, &nodes) {
            let named = review.bad_moves.iter().find(|bad| bad.ply == ply);
            self.grades.push((named.and_then(|bad| Grade::of(bad.loss)), Grade::of(loss)));
        }
    }

    /// Each move's loss, by a plain search of every position that has a choice. It takes nothing
    /// from the review but its `nodes`: a position gets twenty times its own, or twenty times the
    /// game's mean if that is more.
    fn reference(&mut self, game: &Game, nodes: &[u64]) -> Vec<(usize, f32)> {
        let mean = nodes.iter().sum::<u64>() / nodes.len() as u64;
        let (mut engine, mut losses) = (Engine::new(), Vec::new());
        // The advantage of the side to move in the next position.
        let mut next = match game.outcome().and_then(Outcome::winner) {
            Some(winner) if winner == game.position().turn() => 1.0,
            Some(_) => -1.0,
            None => 0.0,
        };
        for (ply, (position, played)) in game.history().enumerate().rev() {
            let search = Search::new().nodes(FACTOR * nodes[ply].max(mean));
            let has_choice = position.legal_moves(game.rules()).len() > 1;
            let found = has_choice.then(|| engine.analyse(&game.at_ply(ply), &search)).flatten();
            let here = found.as_ref().map_or(-next, |it| advantage(it.score));
            let is_best = found.as_ref().is_none_or(|it| it.best.as_move() == played.as_move());
            losses.push((ply, if is_best { 0.0 } else { here + next }));
            self.reference_nodes += found.map_or(0, |it| it.nodes);
            next = here;
        }
        losses
    }

    fn print(&self) {
        let (games, plies) = (self.times.len(), self.grades.len());
        println!("{games} games, {plies} plies");
        let count = |named: Grade, true_one: Grade| {
            self.grades.iter().filter(|it| it.0 >= Some(named) && it.1 >= Some(true_one)).count()
        };
        let named = self.grades.iter().filter(|it| it.0 == Some(Grade::Blunder)).count();
        let real = self.grades.iter().filter(|it| it.1 == Some(Grade::Blunder)).count();
        let agreed = count(Grade::Blunder, Grade::Blunder);
        for (what, part, all) in [
            ("blunders found", agreed, real),
            ("  or called a mistake", count(Grade::Mistake, Grade::Blunder), real),
            ("named blunders that are none", named - agreed, named),
            ("  and no mistake either", named - count(Grade::Blunder, Grade::Mistake), named),
        ] {
            println!("  {what}: {part} of {all}, {:.1} %", 100.0 * part as f64 / all.max(1) as f64);
        }
        let time: Duration = self.times.iter().sum();
        println!(
            "  time: {:.2?} a review, {:.2?} for 80 plies, longest {:.2?}, longest step {:.1?}",
            time / games as u32,
            time * 80 / plies as u32,
            self.times.iter().max().copied().unwrap_or_default(),
            self.longest_step,
        );
        let factor = self.reference_nodes as f64 / self.review_nodes as f64;
        let nodes = self.review_nodes / games as u64;
        println!("  nodes: {nodes} a review, and {factor:.1} times as many for the reference");
    }
}
