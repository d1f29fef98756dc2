//! What people do in a quiz night.

use std::time::Duration;

use super::{
    progress,
    scores::{self, OwnScore},
};
use crate::{
    learn::{
        RulesInForce,
        quiz::{Fact, QuizQuestion, Topic},
    },
    model::Platform,
    service::{
        Refusal, Result, Session, access, lessons,
        quizzes::{note_answer, record},
        refusal::ensure,
        settings,
    },
    store::records::{NightAnswer, NightEnd, NightStage, NightTerms, QuizNight},
};

pub const FEWEST_QUESTIONS: u8 = 3;
const USUAL_QUESTIONS: u8 = 10;
pub const MOST_QUESTIONS: u8 = 30;
pub const FEWEST_SECONDS: u8 = 10;
const USUAL_SECONDS: u8 = 30;
pub const MOST_SECONDS: u8 = 120;
/// The time to gather before the first question.
pub const LEAD_IN: Duration = Duration::from_secs(15);

/// What the caller is told of their answer, which is not whether it is right.
pub struct NightReceipt {
    pub question: QuizQuestion,
    pub place: usize,
    /// They had answered before, and `place` is that first answer.
    pub is_repeated: bool,
    /// For the earlier questions.
    pub points: u32,
}

/// The terms that are asked for, with the usual ones for what is not.
pub fn terms(topic: Option<Topic>, questions: Option<u8>, seconds: Option<u8>) -> NightTerms {
    // The basics are fixed facts, and none of them is asked twice.
    let most = if topic == Some(Topic::Basics) { Fact::ALL.len() as u8 } else { MOST_QUESTIONS };
    NightTerms {
        topic: topic.map(|topic| topic.name().into()),
        questions: questions.unwrap_or(USUAL_QUESTIONS).clamp(FEWEST_QUESTIONS, most),
        seconds: seconds.unwrap_or(USUAL_SECONDS).clamp(FEWEST_SECONDS, MOST_SECONDS),
    }
}

/// Begins one in the caller's channel, with them as its host, and returns its number.
pub fn start(session: &mut Session, terms: &NightTerms) -> Result<u64> {
    let origin = session.caller.origin;
    let channel = origin.channel;
    // The bot must be able to post at will, and people at one terminal cannot answer in private.
    let is_fit = origin.external.is_none() && channel.platform != Platform::Terminal;
    let server = origin.server.filter(|_| is_fit).ok_or(Refusal::NightNeedsServer)?;
    access::check_not_barred(session, Some(server))?;
    if let Some(running) = session.txn.night_running_in(channel)? {
        return Err(Refusal::NightIsRunning(running).into());
    }
    let RulesInForce { rules, quiet_limit } =
        lessons::in_force(session, settings::of_server(session)?.rules);
    let night = QuizNight {
        number: session.txn.new_night_number()?,
        server,
        channel,
        language: session.shared_language(Some(server))?,
        host: Some(session.enrol()?.id),
        began: session.txn.now(),
        terms: terms.clone(),
        rules,
        quiet_limit,
        questions: Vec::new(),
        scored: 0,
        stage: NightStage::Break(session.txn.uptime(channel.platform) + LEAD_IN),
        message: None,
        countdown: session.txn.now(),
        end: None,
    };
    session.txn.save_quiz_night(&night)?;
    progress::schedule(session.txn, channel, night.number)?;
    Ok(night.number)
}

/// Picks the option at `place` for the question of this index. Only a player's first answer counts,
/// and it is timed as of when they sent it.
pub fn answer(
    session: &mut Session,
    number: u64,
    index: usize,
    place: usize,
) -> Result<NightReceipt> {
    let night = load(session, number)?;
    access::check_not_barred(session, Some(night.server))?;
    let sent = session.txn.past_uptime(night.channel.platform, session.caller.lag);
    let taken = match night.stage {
        // A question is seen before the platform has told the bot that it is on show.
        NightStage::QuestionDue => Duration::ZERO,
        NightStage::Open(since) => sent.since(since),
        _ => Duration::MAX,
    };
    let allowed = night.terms.time_to_answer();
    let is_open = night.questions.len().checked_sub(1) == Some(index) && taken <= allowed;
    let question = night.questions.last().filter(|_| is_open).and_then(record::read);
    let question = question.ok_or(Refusal::QuestionIsClosed)?;

    let player = session.enrol()?.id;
    let mut sheet = session.txn.answer_sheet(number, player)?;
    let earlier = sheet.answer_to(index);
    if earlier.is_none() {
        let is_right = question.is_solved_by(&note_answer(session, &question, vec![place])?);
        let points = if is_right { scores::points(taken, allowed) } else { 0 };
        sheet.answers.push(NightAnswer { question: index, place, points });
        sheet.name.clone_from(&session.caller.person.name);
        session.txn.save_answer_sheet(number, player, &sheet)?;
    }
    Ok(NightReceipt {
        question,
        place: earlier.map_or(place, |answer| answer.place),
        is_repeated: earlier.is_some(),
        points: sheet.points(night.scored),
    })
}

/// Where the caller stands, and how they did in the question of this index. None if none of their
/// answers counts so far.
pub fn own_score(
    session: &Session,
    number: u64,
    question: Option<usize>,
) -> Result<Option<OwnScore>> {
    let night = load(session, number)?;
    access::check_not_barred(session, Some(night.server))?;
    let Some(player) = session.player_id() else { return Ok(None) };
    Ok(scores::own(session.txn, &night, player, question)?)
}

pub fn check_may_stop(session: &Session, number: u64) -> Result<()> {
    stoppable(session, number).map(drop)
}

/// No further question is asked, and the table follows.
pub fn stop(session: &mut Session, number: u64) -> Result<()> {
    let night = QuizNight { end: Some(NightEnd::Stopped), ..stoppable(session, number)? };
    session.txn.save_quiz_night(&night)?;
    Ok(progress::schedule(session.txn, night.channel, number)?)
}

fn stoppable(session: &Session, number: u64) -> Result<QuizNight> {
    let night = load(session, number)?;
    ensure(night.end.is_none(), Refusal::NightIsOver)?;
    if session.caller.origin.managed_server().is_none() {
        ensure(night.host.is_some() && night.host == session.player_id(), Refusal::OnlyForHost)?;
        access::check_not_barred(session, Some(night.server))?;
    }
    Ok(night)
}

/// A button's id can be forged, so a night is known only in its own channel.
fn load(session: &Session, number: u64) -> Result<QuizNight> {
    let night = session.txn.quiz_night(number)?;
    let night = night.filter(|night| night.channel == session.caller.origin.channel);
    Ok(night.ok_or(Refusal::NightIsOver)?)
}
