//! The course: which lessons a player has passed, and the task that they are at.

use super::{Refusal, Result, Session, settings};
use crate::{
    learn::{
        RulesInForce,
        course::{CourseStage, LESSONS, Lesson, LessonStep, LessonVerdict},
    },
    rules::{Route, RuleSet, Square},
    store::{self, damage, records::CourseRecord},
};

pub struct CourseProgress {
    /// In the order of the course.
    pub unpassed: Vec<&'static Lesson>,
    /// The player has never opened a lesson.
    pub is_new: bool,
}

/// What a legal move in a lesson has led to.
pub enum LessonMove {
    /// It solves the task, and the lesson goes on with this one.
    Right(Box<LessonStep>),
    /// It solves the lesson's last task.
    Passed,
    /// It misses the goal. Black may have a capture that shows why.
    Mistake(Option<Route>),
}

impl CourseProgress {
    pub fn has_passed(&self, lesson: &Lesson) -> bool {
        self.unpassed.iter().all(|it| it.name != lesson.name)
    }

    /// How many lessons of a stage have been passed, and how many it has.
    pub fn of_stage(&self, stage: CourseStage) -> (usize, usize) {
        let lessons = || LESSONS.iter().filter(|lesson| lesson.stage == stage);
        (lessons().filter(|it| self.has_passed(it)).count(), lessons().count())
    }

    /// The lesson to take next: one that has not been passed, or else the one that follows.
    pub fn after(&self, lesson: &Lesson) -> Option<&'static Lesson> {
        let later = &LESSONS[lesson.index() + 1..];
        later.iter().chain(&LESSONS).find(|it| !self.has_passed(it)).or(later.first())
    }
}

/// A rule set with the draw limit that lessons, quizzes and rule pages teach along with it.
pub fn in_force(session: &Session, rules: RuleSet) -> RulesInForce {
    RulesInForce { rules, quiet_limit: session.service.options.quiet_plies_to_draw }
}

pub fn progress(session: &Session) -> store::Result<CourseProgress> {
    let course = stored(session)?;
    let unpassed = LESSONS.iter().filter(|lesson| !course.has_passed(lesson.name)).collect();
    Ok(CourseProgress { unpassed, is_new: course == CourseRecord::default() })
}

/// The task that the caller is at. An unreadable course has none.
pub fn current(session: &Session) -> store::Result<Option<LessonStep>> {
    let open = damage::or_default(stored(session))?.open;
    open.map_or(Ok(None), |(lesson, step)| find(session, &lesson, step))
}

/// A task of a lesson, under the rules of the caller's server.
pub fn find(session: &Session, lesson: &str, step: usize) -> store::Result<Option<LessonStep>> {
    let rules = settings::of_server(session)?.rules;
    Ok(Lesson::named(lesson).and_then(|lesson| LessonStep::new(lesson, step, rules)))
}

/// Makes a task the caller's current one. Any task can be taken up at any time.
pub fn open(session: &mut Session, lesson: &str, step: usize) -> Result<LessonStep> {
    session.check_not_guest()?;
    let task = find(session, lesson, step)?.ok_or(Refusal::NoSuchLesson)?;
    update(session, |course| course.open = Some((lesson.into(), step)))?;
    Ok(task)
}

/// Opens the caller's current task, or the first lesson that they have not passed, if there is one.
pub fn resume(session: &mut Session) -> Result<Option<LessonStep>> {
    let first = progress(session)?.unpassed.first().map(|lesson| (lesson.name, 0));
    let next = current(session)?.map(|task| (task.lesson.name, task.index)).or(first);
    next.map(|(lesson, step)| open(session, lesson, step)).transpose()
}

pub fn play(
    session: &mut Session,
    lesson: &str,
    step: usize,
    squares: &[Square],
) -> Result<LessonMove> {
    let task = open(session, lesson, step)?;
    match task.judge(squares) {
        LessonVerdict::Unplayable(error) => Err(Refusal::IllegalMove(error).into()),
        LessonVerdict::Mistake { punishment, .. } => Ok(LessonMove::Mistake(punishment)),
        LessonVerdict::Solved(_) if task.next().is_some() => {
            Ok(LessonMove::Right(Box::new(open(session, lesson, step + 1)?)))
        }
        LessonVerdict::Solved(_) => {
            update(session, |course| {
                course.open = None;
                course.passed.extend((!course.has_passed(lesson)).then(|| lesson.into()));
            })?;
            Ok(LessonMove::Passed)
        }
    }
}

fn stored(session: &Session) -> store::Result<CourseRecord> {
    session.player_id().map_or(Ok(CourseRecord::default()), |player| session.txn.course(player))
}

fn update(session: &mut Session, change: impl FnOnce(&mut CourseRecord)) -> store::Result<()> {
    let (mut course, player) = (stored(session)?, session.enrol()?.id);
    change(&mut course);
    session.txn.save_course(player, &course)
}
