//! Someone on a platform.

use crate::model::UserId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: UserId,
    /// What they are called where the request was made.
    pub name: String,
    pub account: Account,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Account {
    Human,
    /// This very bot. To challenge it is to play the AI.
    Dama,
    OtherBot,
}
