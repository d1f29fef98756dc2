use super::{Message, Reply};
use crate::store::StoreError;

pub type Handled = Result<Reply, Halt>;

/// Why a request changes nothing.
#[derive(Debug)]
pub enum Halt {
    /// The caller is told why, in private.
    Refused(Box<Message>),
    /// The request cannot go on, and this is its whole answer.
    Diverted(Box<Reply>),
    Store(StoreError),
}

impl From<Message> for Halt {
    fn from(refusal: Message) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

impl From<Reply> for Halt {
    fn from(reply: Reply) -> Self {
        Self::Diverted(Box::new(reply))
    }
}

impl From<StoreError> for Halt {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
