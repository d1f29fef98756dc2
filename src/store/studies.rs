//! Studies, where their authors are in them, and who has tried those that are homework.

use super::{
    Result, Txn, damage,
    records::{HomeworkRecord, StudyRecord},
    schema::{AUTHOR_PLACES, HOMEWORK, HOMEWORK_OF_PLAYER, STUDIES, STUDIES_OF_PLAYER},
};
use crate::model::{PlayerId, StudyId};

impl Txn<'_> {
    pub fn study(&self, id: StudyId) -> Result<Option<StudyRecord>> {
        self.get(&STUDIES, &id)
    }

    /// An unreadable one is left out.
    pub fn studies_of(&self, author: PlayerId) -> Result<Vec<(StudyId, StudyRecord)>> {
        let mut studies = Vec::new();
        for (_, id) in self.first_keys(&STUDIES_OF_PLAYER, &author, usize::MAX)? {
            studies.extend(damage::or_default(self.study(id))?.map(|study| (id, study)));
        }
        Ok(studies)
    }

    pub fn save_study(&mut self, id: StudyId, study: StudyRecord) -> Result<()> {
        self.changed_studies.push(id);
        self.put(&STUDIES_OF_PLAYER, &(study.author, id), &())?;
        self.put(&STUDIES, &id, &StudyRecord { changed: self.now(), ..study })
    }

    pub fn delete_study(&mut self, author: PlayerId, id: StudyId) -> Result<()> {
        for (_, solver) in self.first_keys(&HOMEWORK, &id, usize::MAX)? {
            self.delete_homework(id, solver);
        }
        self.delete(&AUTHOR_PLACES, &id);
        self.delete(&STUDIES_OF_PLAYER, &(author, id));
        self.delete(&STUDIES, &id);
        self.changed_studies.push(id);
        Ok(())
    }

    /// The variation and the ply that the author has looked at last.
    pub fn author_place(&self, id: StudyId) -> Result<(Option<u32>, usize)> {
        Ok(self.get_or_discard(&AUTHOR_PLACES, &id)?.unwrap_or_default())
    }

    pub fn save_author_place(&mut self, id: StudyId, place: (Option<u32>, usize)) -> Result<()> {
        if self.author_place(id)? == place {
            return Ok(());
        }
        self.changed_studies.push(id);
        self.put(&AUTHOR_PLACES, &id, &place)
    }

    pub fn homework(&self, id: StudyId, solver: PlayerId) -> Result<Option<HomeworkRecord>> {
        self.get(&HOMEWORK, &(id, solver))
    }

    pub fn all_homework(&self, id: StudyId) -> Result<Vec<(PlayerId, HomeworkRecord)>> {
        let all = self.first(&HOMEWORK, &id, usize::MAX)?;
        Ok(all.into_iter().map(|((_, solver), record)| (solver, record)).collect())
    }

    pub fn save_homework(
        &mut self,
        id: StudyId,
        solver: PlayerId,
        record: HomeworkRecord,
    ) -> Result<()> {
        self.changed_studies.push(id);
        self.put(&HOMEWORK_OF_PLAYER, &(solver, id), &())?;
        self.put(&HOMEWORK, &(id, solver), &HomeworkRecord { changed: self.now(), ..record })
    }

    /// A reader's board holds only the moves that they have tried, so it has no comment to delete.
    pub(super) fn forget_in_studies(&mut self, player: PlayerId) -> Result<()> {
        for (_, id) in self.first_keys(&STUDIES_OF_PLAYER, &player, usize::MAX)? {
            self.delete_study(player, id)?;
        }
        for (_, id) in self.first_keys(&HOMEWORK_OF_PLAYER, &player, usize::MAX)? {
            self.delete_homework(id, player);
            self.changed_studies.push(id);
        }
        Ok(())
    }

    fn delete_homework(&mut self, id: StudyId, solver: PlayerId) {
        self.delete(&HOMEWORK, &(id, solver));
        self.delete(&HOMEWORK_OF_PLAYER, &(solver, id));
    }
}
