//! Each player's analysis boards, and the games of the last file that they brought.

use super::{
    Result, Txn,
    records::{ImportedGame, StudyRecord, Subject},
    schema::{FILE_GAMES, STUDIES},
};
use crate::model::PlayerId;

/// How many analysis boards a player keeps. A further one replaces the one that was changed longest
/// ago.
pub const MOST_STUDIES: usize = 30;

impl Txn<'_> {
    pub fn study(&self, player: PlayerId, subject: Subject) -> Result<Option<StudyRecord>> {
        self.get(&STUDIES, &(player, subject))
    }

    pub fn save_study(
        &mut self,
        player: PlayerId,
        subject: Subject,
        study: &StudyRecord,
    ) -> Result<()> {
        if self.study(player, subject)?.is_none() {
            let others = self.first(&STUDIES, &player, usize::MAX)?;
            let oldest = others.iter().min_by_key(|(_, other)| other.changed);
            if let Some((key, _)) = oldest.filter(|_| others.len() >= MOST_STUDIES) {
                self.delete(&STUDIES, key);
            }
        }
        let study = StudyRecord { changed: self.now(), ..study.clone() };
        self.put(&STUDIES, &(player, subject), &study)
    }

    /// Each game with its number in the file. There are none once another file has been saved.
    pub fn file_games(&self, player: PlayerId, file: u32) -> Result<Vec<(usize, ImportedGame)>> {
        let games = self.first(&FILE_GAMES, &(player, u64::from(file)), usize::MAX)?;
        Ok(games.into_iter().map(|((.., number), game)| (number as usize, game)).collect())
    }

    pub fn save_file_games(
        &mut self,
        player: PlayerId,
        file: u32,
        games: &[(usize, ImportedGame)],
    ) -> Result<()> {
        self.delete_all(&FILE_GAMES, &player)?;
        games.iter().try_for_each(|(number, game)| {
            self.put(&FILE_GAMES, &(player, file.into(), *number as u64), game)
        })
    }

    pub(super) fn delete_studies(&mut self, player: PlayerId) -> Result<()> {
        self.delete_all(&FILE_GAMES, &player)?;
        self.delete_all(&STUDIES, &player)
    }
}
