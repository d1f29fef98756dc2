//! Quizzes: a player's own round of questions, and single questions for a whole channel.

pub mod night;
mod record;

use super::{Refusal, Result, Session, access, lessons, refusal::ensure, settings};
use crate::{
    learn::quiz::{QuizQuestion, Topic, Weaknesses},
    model::Timestamp,
    store::{
        self,
        learning::QUESTIONS_STAY,
        records::{PublicQuestion, RoundRecord},
    },
};

pub const QUESTIONS_IN_ROUND: usize = 5;
/// The number of a player's first round, which is seen from White's side. Later ones are random.
const FIRST_ROUND: u32 = 0;

#[derive(Debug)]
pub struct QuizRound {
    pub number: u32,
    /// None mixes all topics.
    pub topic: Option<Topic>,
    /// Those that have been asked so far.
    pub questions: Vec<QuizQuestion>,
    /// For each answered question, the places of the options that were picked.
    pub answers: Vec<Vec<usize>>,
}

/// The caller's answer to a public question, and how everyone has done.
pub struct PublicAnswer {
    pub question: QuizQuestion,
    pub picks: Vec<usize>,
    /// They had answered before, and `picks` is that first answer.
    pub is_repeated: bool,
    pub answered: u32,
    pub solved: u32,
}

impl QuizRound {
    pub fn is_over(&self) -> bool {
        self.answers.len() >= QUESTIONS_IN_ROUND
    }

    pub fn open_question(&self) -> Option<&QuizQuestion> {
        self.questions.get(self.answers.len())
    }

    /// Each answered question's topic, and whether the answer was right.
    pub fn results(&self) -> impl Iterator<Item = (Topic, bool)> {
        let answered = self.questions.iter().zip(&self.answers);
        answered.map(|(question, picks)| (question.topic(), question.is_solved_by(picks)))
    }
}

/// The caller's last round. None also if it has a question that this release no longer asks.
pub fn round(session: &Session) -> store::Result<Option<QuizRound>> {
    let stored = session.player_id().map_or(Ok(None), |player| session.txn.round(player))?;
    Ok(stored.and_then(|RoundRecord { number, topic, questions, answers }| {
        let questions = questions.iter().map(record::read).collect::<Option<_>>()?;
        Some(QuizRound {
            number,
            topic: topic.as_deref().and_then(Topic::named),
            questions,
            answers,
        })
    }))
}

/// Goes on with the caller's unfinished round, or else begins a mixed one.
pub fn resume(session: &mut Session) -> store::Result<QuizRound> {
    let topic = round(session)?.filter(|it| !it.is_over()).and_then(|it| it.topic);
    begin(session, topic)
}

/// A round on this topic with a question open: the caller's unfinished one, or else a new one.
pub fn begin(session: &mut Session, topic: Option<Topic>) -> store::Result<QuizRound> {
    let last = round(session)?;
    let is_first = last.is_none();
    let mut round = last.filter(|it| !it.is_over() && it.topic == topic).unwrap_or_else(|| {
        let number = if is_first { FIRST_ROUND } else { session.chance.u32(FIRST_ROUND + 1..) };
        QuizRound { number, topic, questions: Vec::new(), answers: Vec::new() }
    });
    if round.open_question().is_none() {
        let asked: Vec<_> = round.questions.iter().map(QuizQuestion::topic).collect();
        let topic = match topic {
            Some(topic) => topic,
            // A newcomer's first question is not about the fine points in which the rule sets differ.
            None if is_first => Topic::Directions,
            None => weaknesses(session)?.draw(&asked, &mut session.chance),
        };
        let in_force = lessons::in_force(session, settings::of_server(session)?.rules);
        let draw =
            if round.number == FIRST_ROUND { QuizQuestion::for_white } else { QuizQuestion::new };
        round.questions.push(draw(topic, in_force, &round.questions, &mut session.chance));
        save(session, &round)?;
    }
    Ok(round)
}

/// Answers the question of this index in the round of this number, if that is the open one.
pub fn answer(
    session: &mut Session,
    number: u32,
    index: usize,
    picks: Vec<usize>,
) -> Result<QuizRound> {
    let mut round = round(session)?.ok_or(Refusal::NoQuizRound)?;
    let is_current = round.number == number && round.answers.len() == index;
    let question = round.open_question().filter(|_| is_current).ok_or(Refusal::QuizMovedOn)?;
    round.answers.push(note_answer(session, question, picks)?);
    save(session, &round)?;
    Ok(round)
}

/// Draws a question for everyone in the caller's channel, and gives it with its number.
pub fn post(session: &mut Session, topic: Option<Topic>) -> Result<(u64, QuizQuestion)> {
    let (server, posted) = (session.caller.origin.server, session.txn.now());
    access::check_not_barred(session, server)?;
    let topic = topic.unwrap_or_else(|| Weaknesses::default().draw(&[], &mut session.chance));
    let in_force = lessons::in_force(session, settings::of_server(session)?.rules);
    // Newcomers see it too, so the board is the usual way up.
    let drawn = QuizQuestion::for_white(topic, in_force, &[], &mut session.chance);
    let question = record::write(&drawn);
    let stored = PublicQuestion { server, posted, question, answered: 0, solved: 0 };
    Ok((session.txn.post_question(&stored)?, drawn))
}

/// Only a player's first answer counts.
pub fn answer_public(
    session: &mut Session,
    number: u64,
    picks: Vec<usize>,
) -> Result<PublicAnswer> {
    let stored = session.txn.public_question(number)?;
    let expired = Refusal::QuestionExpired(QUESTIONS_STAY.as_secs() / Timestamp::DAY.as_secs());
    let (question, mut stored) =
        stored.and_then(|it| Some((record::read(&it.question)?, it))).ok_or(expired)?;
    let player = session.enrol()?.id;
    let earlier = session.txn.public_answer(player, number)?;
    let is_repeated = earlier.is_some();
    let picks = earlier.map_or_else(|| note_answer(session, &question, picks), Ok)?;
    if !is_repeated {
        stored.answered += 1;
        stored.solved += u32::from(question.is_solved_by(&picks));
        session.txn.save_public_answer(player, number, &stored, &picks)?;
    }
    let PublicQuestion { answered, solved, .. } = stored;
    Ok(PublicAnswer { question, picks, is_repeated, answered, solved })
}

/// Checks the picks, and notes whether they are right, so that the topics which the caller misses
/// come back. Returns them in order and once each.
fn note_answer(
    session: &mut Session,
    question: &QuizQuestion,
    mut picks: Vec<usize>,
) -> Result<Vec<usize>> {
    picks.sort_unstable();
    picks.dedup();
    let is_offered = picks.last().is_some_and(|&last| last < question.options().len());
    ensure(
        is_offered && (picks.len() == 1 || question.has_several_answers()),
        Refusal::NotAnOption,
    )?;
    let (player, mut weaknesses) = (session.enrol()?.id, weaknesses(session)?);
    weaknesses.note(question.topic(), question.is_solved_by(&picks));
    let names = Topic::ALL.into_iter().map(|topic| topic.name().into());
    session.txn.save_weaknesses(player, names.zip(weaknesses.0))?;
    Ok(picks)
}

fn weaknesses(session: &Session) -> store::Result<Weaknesses> {
    let stored = session.player_id().map_or(Ok(Vec::new()), |it| session.txn.weaknesses(it))?;
    let of = |topic: Topic| stored.iter().find(|it| it.0 == topic.name()).map_or(0, |it| it.1);
    Ok(Weaknesses(Topic::ALL.map(of)))
}

fn save(session: &mut Session, round: &QuizRound) -> store::Result<()> {
    let (player, topic) = (session.enrol()?.id, round.topic.map(|topic| topic.name().into()));
    let questions = round.questions.iter().map(record::write).collect();
    let (number, answers) = (round.number, round.answers.clone());
    session.txn.save_round(player, &RoundRecord { number, topic, questions, answers })
}
