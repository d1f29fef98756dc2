//! The addresses of the page. Games and tournaments are numbered in order, so an address holds a
//! signature beside the number, and cannot be guessed.

use data_encoding::BASE64URL_NOPAD;
use ring::hmac;

use super::{Refusal, Result, Service};
use crate::model::{GameId, StudyId, TournamentId};

const SIGNATURE_BYTES: usize = 12;

#[derive(Clone)]
pub struct Addresses {
    /// Such as `https://dama.example.org`.
    site: String,
    key: hmac::Key,
}

/// What an address leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Game(GameId),
    Tournament(TournamentId),
    Study(StudyId),
}

impl Addresses {
    /// The key is made on first use, and then stays, so that an address works for good.
    pub fn open(service: &Service, site: &str) -> Result<Self> {
        let mut new = [0; 4];
        for part in &mut new {
            *part = getrandom::u64().map_err(|_| Refusal::NoRandomness)?;
        }
        let key = service.transact(|txn| txn.link_key(new))?.map(u64::to_be_bytes).concat();
        Ok(Self::with_key(site, &key))
    }

    pub fn with_key(site: &str, key: &[u8]) -> Self {
        Self {
            site: site.trim_end_matches('/').into(),
            key: hmac::Key::new(hmac::HMAC_SHA256, key),
        }
    }

    pub fn site(&self) -> &str {
        &self.site
    }

    /// Letters, digits, `-` and `_`, and at most 28 of them.
    pub fn token(&self, target: Target) -> String {
        let (kind, number) = match target {
            Target::Game(id) => (0, id.0),
            Target::Tournament(id) => (1, id.0),
            Target::Study(id) => (2, id.0),
        };
        let name = [&[kind], &number.to_be_bytes()[number.leading_zeros() as usize / 8..]].concat();
        let signature = hmac::sign(&self.key, &name);
        BASE64URL_NOPAD.encode(&[&signature.as_ref()[..SIGNATURE_BYTES], &name].concat())
    }

    pub fn target(&self, token: &str) -> Option<Target> {
        let bytes = BASE64URL_NOPAD.decode(token.as_bytes()).ok()?;
        let (kind, digits) = bytes.get(SIGNATURE_BYTES..)?.split_first()?;
        let number = digits.iter().fold(0, |number, &digit| number << 8 | u64::from(digit));
        let target = match kind {
            0 => Target::Game(GameId(number)),
            1 => Target::Tournament(TournamentId(number)),
            _ => Target::Study(StudyId(number)),
        };
        // Signing both once more makes the time of the comparison tell nothing.
        let expected = hmac::sign(&self.key, self.token(target).as_bytes());
        hmac::verify(&self.key, token.as_bytes(), expected.as_ref()).ok().map(|()| target)
    }

    pub fn path(&self, target: Target) -> String {
        let kind = match target {
            Target::Game(_) => "game",
            Target::Tournament(_) => "tournament",
            Target::Study(_) => "study",
        };
        format!("/{kind}/{}", self.token(target))
    }

    /// Of the target's page, or without one of the player's list.
    pub fn url(&self, target: Option<Target>) -> String {
        format!("{}{}", self.site, target.map_or_else(|| "/".into(), |it| self.path(it)))
    }

    /// Of the page that follows a study's author.
    pub fn live_url(&self, study: StudyId) -> String {
        format!("{}/live", self.url(Some(Target::Study(study))))
    }

    /// Secrets go in the fragment, which a browser sends to no server and puts in no referrer.
    pub fn sign_in_url(&self, target: Option<Target>, link: &str) -> String {
        format!("{}#link={link}", self.url(target))
    }

    pub fn invitation_url(&self, code: &str) -> String {
        format!("{}/join#code={code}", self.site)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_names_its_target_and_no_other_can_be_made_from_it() {
        let [ours, theirs] = [1, 2].map(|key| Addresses::with_key("", &[key]));
        for target in [
            Target::Game(GameId(1)),
            Target::Game(GameId(u64::MAX)),
            Target::Tournament(TournamentId(1)),
            Target::Study(StudyId(u64::MAX)),
        ] {
            let token = ours.token(target);
            assert_eq!([ours.target(&token), theirs.target(&token)], [Some(target), None]);
            for at in 0..token.len() {
                let mut changed = token.clone();
                changed
                    .replace_range(at..=at, if token[at..].starts_with('A') { "Q" } else { "A" });
                assert_eq!([ours.target(&changed), ours.target(&token[..at])], [None, None]);
            }
        }
    }
}
