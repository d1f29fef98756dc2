//! The points for an answer, and the table that they add up to.

use std::{cmp::Reverse, time::Duration};

use crate::{
    model::PlayerId,
    service::namesakes,
    store::{
        self, Txn, damage,
        records::{AnswerSheet, QuizNight},
    },
};

/// For a right answer that comes at once.
pub const MOST_POINTS: u32 = 1_000;
/// For a right answer at the last moment.
pub const FEWEST_POINTS: u32 = 500;

/// A row of the table.
pub struct NightScore {
    pub(super) player: PlayerId,
    /// Those with equal points share one.
    pub place: usize,
    pub name: String,
    pub points: u32,
    /// How many of their answers were right.
    pub right: usize,
    /// The points for the question that was asked about, if they answered it and it counts.
    pub for_question: Option<u32>,
}

pub struct OwnScore {
    /// None if none of their answers counts so far.
    pub score: Option<NightScore>,
    pub players: usize,
}

/// For a right answer. They fall evenly over the time that is `allowed`.
pub(super) fn points(taken: Duration, allowed: Duration) -> u32 {
    let left = allowed.saturating_sub(taken).as_millis();
    let bonus = u128::from(MOST_POINTS - FEWEST_POINTS) * left / allowed.as_millis().max(1);
    FEWEST_POINTS + bonus as u32
}

/// The sheets of all but the barred.
pub(super) fn sheets(txn: &Txn, night: &QuizNight) -> store::Result<Vec<(PlayerId, AnswerSheet)>> {
    let mut barred = Vec::new();
    for user in damage::or_default(txn.server(Some(night.server)))?.barred {
        barred.extend(damage::or_default(txn.player_of(user))?.map(|player| player.id));
    }
    let mut sheets = txn.answer_sheets(night.number)?;
    sheets.retain(|(player, _)| !barred.contains(player));
    Ok(sheets)
}

/// The best come first. An open question is left out, since its points would give its answer away.
pub(super) fn table(
    txn: &Txn,
    night: &QuizNight,
    question: Option<usize>,
) -> store::Result<Vec<NightScore>> {
    let mut table = Vec::new();
    for (player, mut sheet) in sheets(txn, night)? {
        sheet.answers.retain(|answer| answer.question < night.scored);
        if !sheet.answers.is_empty() {
            table.push(NightScore {
                player,
                place: 0,
                points: sheet.points(night.scored),
                right: sheet.answers.iter().filter(|answer| answer.points > 0).count(),
                for_question: question.and_then(|it| sheet.answer_to(it)).map(|it| it.points),
                name: sheet.name,
            });
        }
    }
    namesakes::number(table.iter_mut().map(|score| (score.player, &mut score.name)));
    table.sort_by_key(|score| Reverse(score.points));
    let mut place = 1;
    for tied in table.chunk_by_mut(|one, other| one.points == other.points) {
        for score in &mut *tied {
            score.place = place;
        }
        place += tied.len();
    }
    Ok(table)
}
