//! The sign-ins of browsers, and the key of the page's addresses.

use super::{
    Result, Txn,
    records::SignInRecord,
    schema::{LINK_KEY, SIGN_INS, SIGN_INS_DUE},
};
use crate::model::PlayerId;

impl Txn<'_> {
    /// The stored key. If there is none, `new` becomes it.
    pub fn link_key(&mut self, new: [u64; 4]) -> Result<[u64; 4]> {
        match self.get_or_discard(&LINK_KEY, &())? {
            Some(key) => Ok(key),
            None => self.put(&LINK_KEY, &(), &new).map(|()| new),
        }
    }

    /// Those that have not run out.
    pub fn sign_ins(&self, player: PlayerId) -> Result<Vec<SignInRecord>> {
        let mut all = self.get_or_discard(&SIGN_INS, &player)?.unwrap_or_default();
        all.retain(|sign_in| sign_in.expires > self.now());
        Ok(all)
    }

    pub fn save_sign_ins(&mut self, player: PlayerId, all: &Vec<SignInRecord>) -> Result<()> {
        let last = all.iter().map(|sign_in| sign_in.expires).max().unwrap_or(self.now());
        self.put(&SIGN_INS_DUE, &(last.days() + 1, player), &true)?;
        self.put(&SIGN_INS, &player, all)
    }

    pub(super) fn delete_sign_ins(&mut self, player: PlayerId) {
        self.delete(&SIGN_INS, &player);
    }

    /// Looks at the player who is next due, and returns them if all their sign-ins have run out.
    pub fn prune_sign_ins(&mut self) -> Result<Option<PlayerId>> {
        let next = self.first_keys(&SIGN_INS_DUE, &(), 1)?.pop();
        let Some((day, player)) = next.filter(|&(day, _)| day <= self.now().days()) else {
            return Ok(None);
        };
        self.delete(&SIGN_INS_DUE, &(day, player));
        if !self.sign_ins(player)?.is_empty() {
            return Ok(None);
        }
        self.delete_sign_ins(player);
        Ok(Some(player))
    }
}
