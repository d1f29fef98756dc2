//! The buttons of studies and homework.

use super::{Cursor, field::controls};
use crate::model::StudyId;

controls! {
    pub enum StudyControl {
        "studies" => List { page: usize },
        "study-new" => Create,
        /// Gives whoever presses it a board of their own, in a new message.
        "study" => Open { id: StudyId },
        /// Asks for a personal link to its page.
        "study-web" => Web { id: StudyId },
        "study-keep" => Keep { at: Cursor },
        "study-menu" => Menu { at: Cursor },
        "study-post" => Post { id: StudyId },
        "study-share" => Share { at: Cursor, is_shared: bool },
        "study-results" => Results { at: Cursor, page: usize },
        "study-delete" => Delete { at: Cursor, is_sure: bool },
        /// Offers what can be done to the move that has led here.
        "study-edit" => Edit { at: Cursor },
        /// By its number in PDN. None takes the mark away.
        "study-mark" => Mark { at: Cursor, mark: Option<u8> },
        "study-uncomment" => DeleteComment { at: Cursor },
        "study-promote" => Promote { at: Cursor },
        /// With the revision at which it was confirmed. Without one, it asks.
        "study-cut" => Cut { at: Cursor, revision: Option<u32> },
        /// Without the number of moves to be found, it asks for that.
        "homework" => SetHomework { at: Cursor, moves: Option<usize> },
        "homework-end" => GiveUp { at: Cursor, is_sure: bool },
    }
}
