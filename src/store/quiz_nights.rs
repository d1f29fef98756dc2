//! Quiz nights, and the answers of each of their players.

use super::{
    Result, Txn, damage,
    records::{AnswerSheet, QuizNight},
    schema::{
        ANSWER_SHEETS, LAST_NIGHT, NIGHT_TOTALS, NIGHTS_OF_PLAYER, QUIZ_NIGHTS, RUNNING_NIGHTS,
    },
};
use crate::model::{ChannelId, Platform, PlayerId};

impl Txn<'_> {
    pub fn new_night_number(&mut self) -> Result<u64> {
        self.next_number(&LAST_NIGHT)
    }

    pub fn quiz_night(&self, number: u64) -> Result<Option<QuizNight>> {
        self.get(&QUIZ_NIGHTS, &number)
    }

    pub fn save_quiz_night(&mut self, night: &QuizNight) -> Result<()> {
        if night.is_running() {
            self.put(&RUNNING_NIGHTS, &(night.channel, night.number), &())?;
        } else {
            self.delete(&RUNNING_NIGHTS, &(night.channel, night.number));
        }
        if let Some(host) = night.host {
            self.put(&NIGHTS_OF_PLAYER, &(host, night.number), &())?;
        }
        self.put(&QUIZ_NIGHTS, &night.number, night)
    }

    /// The number of the quiz night that is running in a channel.
    pub fn night_running_in(&self, channel: ChannelId) -> Result<Option<u64>> {
        Ok(self.first_keys(&RUNNING_NIGHTS, &channel, 1)?.pop().map(|(_, number)| number))
    }

    pub fn has_running_night(&self, platform: Platform) -> Result<bool> {
        Ok(!self.first_keys(&RUNNING_NIGHTS, &platform, 1)?.is_empty())
    }

    pub fn answer_sheet(&self, night: u64, player: PlayerId) -> Result<AnswerSheet> {
        Ok(self.get(&ANSWER_SHEETS, &(night, player))?.unwrap_or_default())
    }

    pub fn answer_sheets(&self, night: u64) -> Result<Vec<(PlayerId, AnswerSheet)>> {
        let sheets = self.first(&ANSWER_SHEETS, &night, usize::MAX)?;
        Ok(sheets.into_iter().map(|((_, player), sheet)| (player, sheet)).collect())
    }

    pub fn save_answer_sheet(
        &mut self,
        night: u64,
        player: PlayerId,
        sheet: &AnswerSheet,
    ) -> Result<()> {
        self.put(&NIGHTS_OF_PLAYER, &(player, night), &())?;
        self.put(&ANSWER_SHEETS, &(night, player), sheet)
    }

    pub fn night_totals(&self, night: u64) -> Result<Vec<u32>> {
        Ok(self.get_or_discard(&NIGHT_TOTALS, &night)?.unwrap_or_default())
    }

    pub fn save_night_totals(&mut self, night: u64, totals: &[u32]) -> Result<()> {
        self.put(&NIGHT_TOTALS, &night, &totals.to_vec())
    }

    /// It also deletes one whose record is missing or unreadable.
    pub fn delete_quiz_night(&mut self, channel: ChannelId, number: u64) -> Result<()> {
        let host = damage::or_default(self.quiz_night(number))?.and_then(|night| night.host);
        let sheets = self.first_keys(&ANSWER_SHEETS, &number, usize::MAX)?;
        for player in sheets.into_iter().map(|(_, player)| player).chain(host) {
            self.delete(&ANSWER_SHEETS, &(number, player));
            self.delete(&NIGHTS_OF_PLAYER, &(player, number));
        }
        self.delete(&RUNNING_NIGHTS, &(channel, number));
        self.delete(&NIGHT_TOTALS, &number);
        self.delete(&QUIZ_NIGHTS, &number);
        Ok(())
    }

    /// A night goes on without its host.
    pub(super) fn forget_in_quiz_nights(&mut self, player: PlayerId) -> Result<()> {
        for (_, number) in self.first_keys(&NIGHTS_OF_PLAYER, &player, usize::MAX)? {
            self.delete(&ANSWER_SHEETS, &(number, player));
            let night = damage::or_default(self.quiz_night(number))?;
            if let Some(night) = night.filter(|night| night.host == Some(player)) {
                self.save_quiz_night(&QuizNight { host: None, ..night })?;
            }
        }
        self.delete_all(&NIGHTS_OF_PLAYER, &player)
    }
}
