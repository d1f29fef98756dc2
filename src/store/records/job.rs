use serde::{Deserialize, Serialize};

use crate::model::{Posted, ServerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ScheduledJob {
    /// Delete a reply that was meant for one person.
    Remove(Posted),
    /// Delete a server's data, unless the bot has come back to it.
    PurgeServer(ServerId),
    /// Post the day's puzzle on a server.
    PostPuzzle(ServerId),
}
