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
    player: PlayerId,
    /// Those with equal points share one.
    pub place: usize,
    pub name: String,
    pub points: u32,
    /// How many of their answers were right.
    pub right: usize,
    /// The points for the question that was asked about, if they answered it and it counts.
    pub for_question: Option<u32>,
}

/// Where one player stands in the latest table.
pub struct OwnScore {
    pub place: usize,
    pub players: usize,
    pub points: u32,
    /// As in [`NightScore`].
    pub for_question: Option<u32>,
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

/// Adds the sheets up, the best first, and stores the totals for [`own`].
pub(super) fn add_up(
    txn: &mut Txn,
    night: &QuizNight,
    question: Option<usize>,
) -> store::Result<Vec<NightScore>> {
    let sheets = sheets(txn, night)?.into_iter();
    let mut table: Vec<_> =
        sheets.filter_map(|(player, sheet)| row(night, player, sheet, question)).collect();
    namesakes::number(table.iter_mut().map(|score| (score.player, &mut score.name)));
    table.sort_by_key(|score| Reverse(score.points));
    let totals: Vec<_> = table.iter().map(|score| score.points).collect();
    for score in &mut table {
        score.place = place_among(&totals, score.points);
    }
    txn.save_night_totals(night.number, &totals)?;
    Ok(table)
}

/// It reads no other player's sheet, since a whole crowd asks for it after each question.
pub(super) fn own(
    txn: &Txn,
    night: &QuizNight,
    player: PlayerId,
    question: Option<usize>,
) -> store::Result<Option<OwnScore>> {
    let (sheet, totals) =
        (txn.answer_sheet(night.number, player)?, txn.night_totals(night.number)?);
    Ok(row(night, player, sheet, question).map(|NightScore { points, for_question, .. }| {
        let place = place_among(&totals, points);
        // Someone whose bar has been lifted since the last table is not among the totals.
        OwnScore { place, players: totals.len().max(place), points, for_question }
    }))
}

/// A row without its place, or None if no answer counts. An open question is left out, since its
/// points would give its answer away.
fn row(
    night: &QuizNight,
    player: PlayerId,
    mut sheet: AnswerSheet,
    question: Option<usize>,
) -> Option<NightScore> {
    sheet.answers.retain(|answer| answer.question < night.scored);
    (!sheet.answers.is_empty()).then(|| NightScore {
        player,
        place: 0,
        points: sheet.points(night.scored),
        right: sheet.answers.iter().filter(|answer| answer.points > 0).count(),
        for_question: question.and_then(|it| sheet.answer_to(it)).map(|it| it.points),
        name: sheet.name,
    })
}

/// `totals` has the highest first.
fn place_among(totals: &[u32], points: u32) -> usize {
    totals.partition_point(|&other| other > points) + 1
}
