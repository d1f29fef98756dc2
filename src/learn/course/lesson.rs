//! What a lesson is made of, and the judging of a move in it.
//!
//! A lesson is a position and a few tasks. Each task but the last has one solution and a fixed
//! reply, so a lesson's name and a task's number are all that it takes to go on from there.

use crate::{
    learn::diagram::Diagram,
    model::Language,
    notation::{self, MoveError, squares_in},
    render::Scene,
    rules::{Game, Outcome, Position, Route, RuleSet, Square},
    text::{Phrase, Text, phrase},
};

type Words = fn(Language, RuleSet) -> Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CourseStage {
    Understand,
    Compare,
    Replay,
}

#[derive(Debug)]
pub struct Lesson {
    /// Its name in buttons and stored records. It never changes.
    pub name: &'static str,
    pub stage: CourseStage,
    pub title: Phrase,
    pub(super) start: Diagram,
    pub(super) tasks: &'static [LessonTask],
    /// What the player has learnt.
    pub(super) summary: Words,
}

#[derive(Debug)]
pub(super) struct LessonTask {
    pub(super) instructions: Words,
    pub(super) goal: TaskGoal,
    /// Moves that are offered whole: mistakes to try out, or the candidates of a comparison.
    pub(super) offered: &'static [&'static str],
    /// Black's answer, unless it is the last task.
    pub(super) reply: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum TaskGoal {
    /// Whatever the rules allow.
    Legal,
    OneOf(&'static [&'static str]),
    /// A move after which Black has nothing to take.
    Safe,
    Win,
}

impl CourseStage {
    pub const ALL: [Self; 3] = [Self::Understand, Self::Compare, Self::Replay];

    pub const fn title(self) -> Phrase {
        match self {
            Self::Understand => phrase!(course_stage_understand),
            Self::Compare => phrase!(course_stage_compare),
            Self::Replay => phrase!(course_stage_replay),
        }
    }
}

impl Lesson {
    pub fn summary(&self, language: Language, rules: RuleSet) -> Text {
        (self.summary)(language, rules)
    }
}

/// One task of a lesson, in the position that the tasks before it have led to.
#[derive(Clone, Debug)]
pub struct LessonStep {
    pub lesson: &'static Lesson,
    /// The number of the task, from 0.
    pub index: usize,
    task: &'static LessonTask,
    /// The moves that have led here.
    pub game: Game,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LessonVerdict {
    Solved(Route),
    /// It is legal and misses the goal. Black may have a capture that shows why.
    Mistake {
        route: Route,
        punishment: Option<Route>,
    },
    Unplayable(MoveError),
}

impl LessonStep {
    /// None if the lesson has no such task.
    pub fn new(lesson: &'static Lesson, index: usize, rules: RuleSet) -> Option<Self> {
        let game = Game::new(lesson.start.position(), rules);
        let first = Self { lesson, index: 0, task: lesson.tasks.first()?, game };
        (0..index).try_fold(first, |current, _| current.next())
    }

    /// The lesson's next task, once this one is solved and Black has replied.
    pub fn next(&self) -> Option<Self> {
        let task = self.lesson.tasks.get(self.index + 1)?;
        let mut game = self.game.clone();
        game.play(self.solution()?.squares()).ok()?;
        game.play(&squares_in(self.task.reply)).ok()?;
        Some(Self { lesson: self.lesson, index: self.index + 1, task, game })
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn rules(&self) -> RuleSet {
        self.game.rules()
    }

    pub fn instructions(&self, language: Language) -> Text {
        (self.task.instructions)(language, self.rules())
    }

    /// The position, with Black's last move.
    pub fn scene(&self) -> Scene {
        Scene::of_game(&self.game)
    }

    /// The moves to offer whole. Outside a comparison, these are only the ones that the rules refuse.
    pub fn offered(&self) -> Vec<Vec<Square>> {
        let offered = self.task.offered.iter().map(|text| squares_in(text));
        let is_refused = |squares: &Vec<Square>| {
            matches!(self.judge(squares), LessonVerdict::Unplayable(MoveError::Refused(_)))
        };
        offered.filter(|it| self.lesson.stage == CourseStage::Compare || is_refused(it)).collect()
    }

    /// A move that solves the task: one that is offered, if any does.
    pub fn solution(&self) -> Option<Route> {
        let mut routes = self.position().legal_routes(self.rules());
        routes.retain(|route| self.reaches_goal(route));
        let is_offered =
            |route: &Route| self.task.offered.iter().any(|it| squares_in(it) == route.squares());
        routes.into_iter().min_by_key(|route| !is_offered(route))
    }

    pub fn judge(&self, squares: &[Square]) -> LessonVerdict {
        match notation::resolve(self.position(), self.rules(), squares) {
            Ok(route) if self.reaches_goal(&route) => LessonVerdict::Solved(route),
            Ok(route) => {
                let after = self.position().play(route.as_move());
                let reply = after.legal_routes(self.rules()).into_iter().next();
                LessonVerdict::Mistake { route, punishment: reply.filter(|_| after.must_capture()) }
            }
            Err(error) => LessonVerdict::Unplayable(error),
        }
    }

    fn reaches_goal(&self, route: &Route) -> bool {
        let after = self.position().play(route.as_move());
        match self.task.goal {
            TaskGoal::Legal => true,
            TaskGoal::OneOf(routes) => {
                routes.iter().any(|text| squares_in(text) == route.squares())
            }
            TaskGoal::Safe => !after.must_capture(),
            TaskGoal::Win => {
                matches!(Game::new(after, self.rules()).outcome(), Some(Outcome::Win(..)))
            }
        }
    }
}
