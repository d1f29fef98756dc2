mod choosing;
mod daily;
mod solving;
mod typing;

use crate::{
    chat::tests::world::{World, person},
    learn::puzzles::{Collection, Puzzle, PuzzleId},
    model::PlayerId,
    rules::Route,
    store::puzzles::{Attempt, Solver},
};

impl World {
    fn player_id(&self, who: &str) -> PlayerId {
        self.bot.transact(|txn| txn.player_of(person(who).id)).unwrap().unwrap().id
    }

    fn solver(&self, who: &str) -> Solver {
        let player = self.player_id(who);
        self.bot.transact(|txn| txn.solver(player)).unwrap()
    }

    fn puzzle(&self, who: &str) -> &'static Puzzle {
        Collection::embedded().get(PuzzleId(self.solver(who).in_view.unwrap())).unwrap()
    }

    /// Gives Alice the first puzzle that `fits`.
    pub(in crate::chat::features::learn) fn with_puzzle(
        fits: impl Fn(&Puzzle) -> bool,
    ) -> (Self, &'static Puzzle) {
        let puzzle = Collection::embedded().all().iter().find(|puzzle| fits(puzzle)).unwrap();
        let mut world = Self::new();
        world.run("Alice", "puzzle");
        let player = world.player_id("Alice");
        let solver = Solver { current: Some(puzzle.id.0), ..Solver::default() };
        let stored = world.bot.transact(|txn| {
            txn.save_attempt(player, puzzle.id.0, Attempt::default())?;
            txn.save_solver(player, &solver)
        });
        stored.unwrap();
        world.run("Alice", "puzzle");
        (world, puzzle)
    }

    /// Plays the whole solution, and returns the last reply.
    fn solve(&mut self, who: &str) -> String {
        let own = self.puzzle(who).line.routes().iter().step_by(2);
        own.map(|route| self.run(who, &format!("move move={route}")))
            .collect::<Vec<_>>()
            .pop()
            .unwrap()
    }

    fn err(&mut self, who: &str) -> String {
        self.run(who, &format!("move move={}", wrong_move(self.puzzle(who))))
    }
}

fn wrong_move(puzzle: &Puzzle) -> Route {
    let right = puzzle.line.routes()[0].as_move();
    let routes = puzzle.line.start().legal_routes(puzzle.line.rules());
    routes.into_iter().find(|route| route.as_move() != right).unwrap()
}
