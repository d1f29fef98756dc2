//! A player's quizzes, lessons and endgames, and the questions that are posted for everyone.

use std::time::Duration;

pub use super::records::{
    AskRecord, CourseRecord, Exercise, Focus, Picks, PublicQuestion, QuestionRecord, RoundRecord,
};

use super::{
    Result, Txn,
    records::TrainingRecord,
    schema::{
        ANSWERERS, ANSWERS, COURSES, ENDGAME_TRAINING, FOCUSES, LAST_QUESTION, QUESTIONS,
        QUESTIONS_OF_SERVER, ROUNDS, WEAKNESSES,
    },
};
use crate::model::{ChannelId, PlayerId, ServerId};

/// How long a public question can be answered.
pub const QUESTIONS_STAY: Duration = Duration::from_hours(7 * 24);
const MOST_FOCUSES: usize = 5;
const PRUNED_AT_ONCE: usize = 100;

impl Txn<'_> {
    pub fn round(&self, player: PlayerId) -> Result<Option<RoundRecord>> {
        self.get(&ROUNDS, &player)
    }

    pub fn save_round(&mut self, player: PlayerId, round: &RoundRecord) -> Result<()> {
        self.put(&ROUNDS, &player, round)
    }

    pub fn weaknesses(&self, player: PlayerId) -> Result<Vec<(String, u8)>> {
        Ok(self.get(&WEAKNESSES, &player)?.unwrap_or_default())
    }

    pub fn save_weaknesses(
        &mut self,
        player: PlayerId,
        by_topic: impl Iterator<Item = (String, u8)>,
    ) -> Result<()> {
        self.put(&WEAKNESSES, &player, &by_topic.collect())
    }

    pub fn course(&self, player: PlayerId) -> Result<CourseRecord> {
        Ok(self.get(&COURSES, &player)?.unwrap_or_default())
    }

    pub fn save_course(&mut self, player: PlayerId, course: &CourseRecord) -> Result<()> {
        self.put(&COURSES, &player, course)
    }

    pub fn training(&self, player: PlayerId) -> Result<TrainingRecord> {
        Ok(self.get(&ENDGAME_TRAINING, &player)?.unwrap_or_default())
    }

    pub fn save_training(&mut self, player: PlayerId, training: &TrainingRecord) -> Result<()> {
        self.put(&ENDGAME_TRAINING, &player, training)
    }

    pub fn focus(&self, player: PlayerId, channel: ChannelId) -> Result<Option<Focus>> {
        Ok(self.focuses(player)?.into_iter().find(|it| it.channel == channel))
    }

    fn focuses(&self, player: PlayerId) -> Result<Vec<Focus>> {
        Ok(self.get_or_discard(&FOCUSES, &player)?.unwrap_or_default())
    }

    pub fn save_focus(&mut self, player: PlayerId, focus: Focus) -> Result<()> {
        let mut focuses = self.focuses(player)?;
        focuses.retain(|old| old.channel != focus.channel);
        focuses.insert(0, focus);
        focuses.truncate(MOST_FOCUSES);
        self.put(&FOCUSES, &player, &focuses)
    }

    pub fn drop_focus(&mut self, player: PlayerId, channel: ChannelId) -> Result<()> {
        let mut focuses = self.focuses(player)?;
        let Some(place) = focuses.iter().position(|focus| focus.channel == channel) else {
            return Ok(());
        };
        focuses.remove(place);
        self.put(&FOCUSES, &player, &focuses)
    }

    /// Stores a new public question, and returns its number.
    pub fn post_question(&mut self, question: &PublicQuestion) -> Result<u64> {
        let number = self.next_number(&LAST_QUESTION)?;
        if let Some(server) = question.server {
            self.note_server(server)?;
            self.put(&QUESTIONS_OF_SERVER, &(server, number), &())?;
        }
        self.put(&QUESTIONS, &number, question).map(|()| number)
    }

    /// None once it has expired, whether or not it has been pruned.
    pub fn public_question(&self, number: u64) -> Result<Option<PublicQuestion>> {
        Ok(self.get(&QUESTIONS, &number)?.filter(|question| !self.has_expired(question)))
    }

    pub fn public_answer(&self, player: PlayerId, number: u64) -> Result<Option<Picks>> {
        self.get(&ANSWERS, &(player, number))
    }

    /// Stores a player's answer, and the question with its new tally.
    pub fn save_public_answer(
        &mut self,
        player: PlayerId,
        number: u64,
        question: &PublicQuestion,
        picks: &Picks,
    ) -> Result<()> {
        self.put(&ANSWERS, &(player, number), picks)?;
        self.put(&ANSWERERS, &(number, player), &())?;
        self.put(&QUESTIONS, &number, question)
    }

    /// Deletes some of the public questions that have expired, with their answers.
    pub(super) fn prune_learning(&mut self) -> Result<()> {
        for (number, question) in self.first(&QUESTIONS, &(), PRUNED_AT_ONCE)? {
            if !self.has_expired(&question) {
                break;
            }
            self.delete_question(number, question.server)?;
        }
        Ok(())
    }

    pub(super) fn delete_learning(&mut self, player: PlayerId) -> Result<()> {
        self.delete(&ROUNDS, &player);
        self.delete(&WEAKNESSES, &player);
        self.delete(&COURSES, &player);
        self.delete(&ENDGAME_TRAINING, &player);
        self.delete(&FOCUSES, &player);
        self.forget_in_quiz_nights(player)?;
        for (_, number) in self.first_keys(&ANSWERS, &player, usize::MAX)? {
            self.delete(&ANSWERERS, &(number, player));
        }
        self.delete_all(&ANSWERS, &player)
    }

    pub(super) fn delete_server_learning(&mut self, server: ServerId) -> Result<()> {
        let questions = self.first(&QUESTIONS_OF_SERVER, &server, usize::MAX)?;
        questions
            .into_iter()
            .try_for_each(|((_, number), ())| self.delete_question(number, Some(server)))
    }

    fn delete_question(&mut self, number: u64, server: Option<ServerId>) -> Result<()> {
        for ((_, player), ()) in self.first(&ANSWERERS, &number, usize::MAX)? {
            self.delete(&ANSWERS, &(player, number));
        }
        if let Some(server) = server {
            self.delete(&QUESTIONS_OF_SERVER, &(server, number));
        }
        self.delete(&QUESTIONS, &number);
        self.delete_all(&ANSWERERS, &number)
    }

    fn has_expired(&self, question: &PublicQuestion) -> bool {
        question.posted + QUESTIONS_STAY <= self.now()
    }
}
