//! Tracks the latest press on each message, so that a slow result, such as a review, does not
//! overwrite what a later press has put there.

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::model::Posted;

#[derive(Default)]
pub struct Edits(Mutex<State>);

#[derive(Default)]
struct State {
    begun: u64,
    /// Only the messages with an edit under way.
    latest: FxHashMap<Posted, u64>,
}

/// An edit that is under way until this is dropped.
pub struct Edit<'a> {
    edits: &'a Edits,
    message: Posted,
    number: u64,
}

impl Edits {
    pub fn begin(&self, message: Posted) -> Edit<'_> {
        let mut state = self.0.lock();
        state.begun += 1;
        let number = state.begun;
        state.latest.insert(message, number);
        Edit { edits: self, message, number }
    }
}

impl Edit<'_> {
    pub fn is_superseded(&self) -> bool {
        self.edits.0.lock().latest.get(&self.message) != Some(&self.number)
    }
}

impl Drop for Edit<'_> {
    fn drop(&mut self) {
        let latest = &mut self.edits.0.lock().latest;
        if latest.get(&self.message) == Some(&self.number) {
            latest.remove(&self.message);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{ChannelId, MessageId, Platform::Discord};

    #[test]
    fn a_later_edit_supersedes_those_of_its_own_message_for_good() {
        let channel = ChannelId::new(Discord, 1);
        let message = |number| Posted { channel, message: MessageId::new(Discord, number) };
        let edits = Edits::default();
        let [first, other, second] = [1, 2, 1].map(|number| edits.begin(message(number)));
        assert_eq!([&first, &other, &second].map(Edit::is_superseded), [true, false, false]);
        drop((second, other));
        assert!(first.is_superseded() && edits.0.lock().latest.is_empty());
    }
}
