//! Each player's analysis boards, and the games of the last file that they brought.

use super::{
    Result, Txn,
    records::{BoardRecord, ImportedGame, Subject},
    schema::{BOARDS, FILE_GAMES},
};
use crate::model::PlayerId;

/// How many analysis boards a player keeps. A further one replaces the one that was changed longest
/// ago.
pub const MOST_BOARDS: usize = 30;

impl Txn<'_> {
    pub fn board(&self, player: PlayerId, subject: Subject) -> Result<Option<BoardRecord>> {
        self.get(&BOARDS, &(player, subject))
    }

    pub fn save_board(
        &mut self,
        player: PlayerId,
        subject: Subject,
        board: &BoardRecord,
    ) -> Result<()> {
        if self.board(player, subject)?.is_none() {
            let others = self.first(&BOARDS, &player, usize::MAX)?;
            let oldest = others.iter().min_by_key(|(_, other)| other.changed);
            if let Some((key, _)) = oldest.filter(|_| others.len() >= MOST_BOARDS) {
                self.delete(&BOARDS, key);
            }
        }
        let board = BoardRecord { changed: self.now(), ..board.clone() };
        self.put(&BOARDS, &(player, subject), &board)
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

    pub(super) fn delete_boards(&mut self, player: PlayerId) -> Result<()> {
        self.delete_all(&FILE_GAMES, &player)?;
        self.delete_all(&BOARDS, &player)
    }
}
