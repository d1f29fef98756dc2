//! Takes a quiz night from one message to the next. Only its scheduled job changes its stage, and the
//! stage says which message is owed, so a restart goes on where the last run stopped.

use std::time::Duration;

use super::scores::{self, NightScore};
use crate::{
    learn::{
        RulesInForce,
        quiz::{QuizQuestion, Topic, Weaknesses},
    },
    model::{ChannelId, Language, Platform, Posted, Timestamp, UserId},
    service::{Service, quizzes::record},
    store::{
        self, Txn, Uptime, damage,
        records::{NightEnd, NightStage, NightTerms, QuizNight, ScheduledJob},
    },
};

/// The time to read a solution before the next question.
const BREAK: Duration = Duration::from_secs(10);
/// A solution waits this long after the deadline, for answers that were sent in time.
const GRACE: Duration = Duration::from_secs(2);
/// A question whose countdown is further off than this, as after an outage, is written anew.
const MOST_DRIFT: Duration = Duration::from_secs(2);
/// A night ends after this many questions in a row without an answer.
const MOST_UNANSWERED: usize = 3;
/// How long players can look up their score after the end.
const NIGHTS_STAY: Duration = Timestamp::DAY;

/// A message that a quiz night owes its channel.
pub struct DueNightPost {
    pub language: Language,
    pub terms: NightTerms,
    pub content: NightContent,
    /// The message that it is written into.
    pub rewrite: Option<Posted>,
    pub nonce: String,
}

pub enum NightContent {
    Question {
        question: QuizQuestion,
        earlier: Vec<QuizQuestion>,
        closes: Timestamp,
    },
    Solution {
        question: QuizQuestion,
        index: usize,
        /// False if the night was stopped while it was open.
        counts: bool,
        is_last: bool,
        table: Vec<NightScore>,
    },
    Table {
        end: NightEnd,
        /// How many questions count.
        scored: usize,
        table: Vec<NightScore>,
        /// Who gets it if the channel will not take it.
        host: Option<UserId>,
    },
}

impl Service {
    pub fn has_running_night(&self, platform: Platform) -> store::Result<bool> {
        self.read(|txn| txn.has_running_night(platform))
    }

    /// Does what the time has made due, and returns the message that is owed now.
    pub fn advance_night(
        &self,
        channel: ChannelId,
        number: u64,
    ) -> store::Result<Option<DueNightPost>> {
        self.transact(|txn| {
            // One that cannot be read is deleted too, or it would block its channel for good.
            let stored = damage::or_default(txn.quiz_night(number))?;
            let Some(before) = stored.filter(|night| !has_expired(txn, night)) else {
                return txn.delete_quiz_night(channel, number).map(|()| None);
            };
            let mut night = before.clone();
            match night.stage {
                NightStage::Break(_) | NightStage::QuestionDue if night.end.is_some() => {
                    night.stage = NightStage::TableDue;
                }
                NightStage::Break(until) if txn.has_come(until) => {
                    self.draw_question(txn, &mut night);
                }
                NightStage::Open(since) => close_if_due(txn, &mut night, since)?,
                _ => {}
            }
            let asked: Option<Vec<_>> = night.questions.iter().map(record::read).collect();
            if asked.is_none() && night.is_running() {
                // An upgrade has dropped one of its questions.
                (night.stage, night.end) = (NightStage::TableDue, Some(NightEnd::Stopped));
            }
            if night != before {
                txn.save_quiz_night(&night)?;
            }
            due_post(txn, &night, asked.unwrap_or_default(), night.countdown != before.countdown)
        })
    }

    /// The message that was owed has been `posted`, or with None, refused for good.
    pub fn note_night_post(&self, number: u64, posted: Option<Posted>) -> store::Result<()> {
        self.transact(|txn| {
            let Some(mut night) = txn.quiz_night(number)? else { return Ok(()) };
            let now = txn.uptime(night.channel.platform);
            night.message = posted.or(night.message);
            night.stage = match night.stage {
                NightStage::QuestionDue if posted.is_some() => NightStage::Open(now),
                NightStage::QuestionDue => {
                    night.end = Some(NightEnd::ChannelClosed);
                    NightStage::TableDue
                }
                NightStage::SolutionDue => NightStage::Break(now + BREAK),
                NightStage::TableDue => NightStage::Over(txn.now()),
                stage => stage,
            };
            txn.save_quiz_night(&night)
        })
    }

    fn draw_question(&self, txn: &Txn, night: &mut QuizNight) {
        let mut chance = fastrand::Rng::with_seed(self.seed());
        let earlier: Vec<_> = night.questions.iter().filter_map(record::read).collect();
        let topic = night.terms.topic.as_deref().and_then(Topic::named).unwrap_or_else(|| {
            // No topic comes again until all the others have.
            let recent = &earlier[earlier.len().saturating_sub(Topic::ALL.len() - 1)..];
            let recent: Vec<_> = recent.iter().map(QuizQuestion::topic).collect();
            Weaknesses::default().draw(&recent, &mut chance)
        });
        let in_force = RulesInForce { rules: night.rules, quiet_limit: night.quiet_limit };
        let question = QuizQuestion::timed(topic, in_force, &earlier, &mut chance);
        night.questions.push(record::write(&question));
        night.stage = NightStage::QuestionDue;
        night.countdown = txn.now() + night.terms.time_to_answer();
    }
}

/// Schedules a night's job for when it next has something to do. A job that comes early does no harm.
pub fn schedule(txn: &mut Txn, channel: ChannelId, number: u64) -> store::Result<()> {
    let Some(night) = damage::or_default(txn.quiz_night(number))? else { return Ok(()) };
    let due = match night.stage {
        NightStage::Break(until) if night.end.is_none() => txn.timestamp_of(until),
        NightStage::Open(since) if night.end.is_none() => {
            txn.timestamp_of(since + night.terms.time_to_answer() + GRACE)
        }
        NightStage::Over(since) => since + NIGHTS_STAY,
        _ => txn.now(),
    };
    txn.schedule(due, ScheduledJob::RunQuizNight(channel, number))
}

fn has_expired(txn: &Txn, night: &QuizNight) -> bool {
    matches!(night.stage, NightStage::Over(since) if since + NIGHTS_STAY <= txn.now())
}

/// Closes the question that has been open `since`, or else keeps its countdown true.
fn close_if_due(txn: &Txn, night: &mut QuizNight, since: Uptime) -> store::Result<()> {
    let deadline = since + night.terms.time_to_answer();
    if !txn.has_come(deadline) {
        let closes = txn.timestamp_of(deadline);
        if night.end.is_some() {
            // It does not count, or a host could answer and then stop before the others do.
            night.stage = NightStage::SolutionDue;
        } else if closes.since(night.countdown).max(night.countdown.since(closes)) > MOST_DRIFT {
            night.countdown = closes;
        }
    } else if txn.has_surely_come(deadline) && txn.has_come(deadline + GRACE) {
        (night.stage, night.scored) = (NightStage::SolutionDue, night.questions.len());
        let sheets = scores::sheets(txn, night)?;
        let answers = sheets.iter().filter_map(|(_, sheet)| sheet.answers.last());
        let first_unanswered = answers.map(|answer| answer.question + 1).max().unwrap_or(0);
        if night.scored >= night.terms.questions.into() {
            night.end = Some(NightEnd::Finished);
        } else if night.scored >= first_unanswered + MOST_UNANSWERED {
            night.end.get_or_insert(NightEnd::Idle);
        }
    }
    Ok(())
}

fn due_post(
    txn: &mut Txn,
    night: &QuizNight,
    mut earlier: Vec<QuizQuestion>,
    has_new_countdown: bool,
) -> store::Result<Option<DueNightPost>> {
    let (latest, index, closes) = (earlier.pop(), earlier.len(), night.countdown);
    let (content, rewrite, letter) = match (night.stage, latest) {
        (NightStage::QuestionDue, Some(question)) => {
            let closes = txn.now() + night.terms.time_to_answer();
            (NightContent::Question { question, earlier, closes }, None, 'q')
        }
        (NightStage::Open(_), Some(question)) if has_new_countdown => {
            (NightContent::Question { question, earlier, closes }, night.message, 'r')
        }
        (NightStage::SolutionDue, Some(question)) => {
            let (counts, is_last) = (index < night.scored, night.end.is_some());
            let table = scores::add_up(txn, night, Some(index))?;
            (NightContent::Solution { question, index, counts, is_last, table }, night.message, 's')
        }
        (NightStage::TableDue, _) => {
            let host = night.host.map_or(Ok(None), |host| txn.player(host))?.map(|it| it.user);
            let (end, scored) = (night.end.unwrap_or(NightEnd::Finished), night.scored);
            let table = scores::add_up(txn, night, None)?;
            (NightContent::Table { end, scored, table, host }, None, 't')
        }
        _ => return Ok(None),
    };
    // The night's age keeps nonces apart when a new store counts from 1 again.
    let nonce = format!("n{:x}.{:x}.{index:x}{letter}", night.number, night.began.0 % 0x1000);
    let (language, terms) = (night.language, night.terms.clone());
    Ok(Some(DueNightPost { language, terms, content, rewrite, nonce }))
}
