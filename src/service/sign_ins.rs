//! How a browser comes to act for a player.
//!
//! A token is the player's id and a random secret, of which only the hash is stored. A link's token
//! is shown in a chat, so it runs out soon, and is good only for being traded for a sign-in.

use std::time::Duration;

use data_encoding::BASE64URL_NOPAD;
use ring::digest::{SHA256, digest};

use super::{
    Account, Audience, Caller, Person, Refusal, Result, Service, Session, accounts, refusal::ensure,
};
use crate::{
    model::{Platform, PlayerId, Timestamp, UserId},
    store::{self, Txn, records::SignInRecord},
};

pub const LINKS_STAY_MINUTES: u64 = 10;
/// A sign-in that is not used for this long ends, and a guest is forgotten with it.
pub const IDLE_DAYS: u32 = 60;
const IDLE: Duration = Timestamp::DAY.saturating_mul(IDLE_DAYS);
/// For each player, of links and of sign-ins. A further one ends the oldest.
const MOST_OF_A_KIND: usize = 10;
/// Of a guest, in characters.
pub const LONGEST_NAME: usize = 32;
const SECRET_BYTES: usize = 16;

/// What a browser shows to be taken for a player. It is not `Debug`, so that it cannot be logged.
#[derive(Clone)]
pub struct SignIn {
    pub player: PlayerId,
    hash: [u8; 32],
}

impl SignIn {
    pub fn read(token: &str) -> Option<Self> {
        let bytes = BASE64URL_NOPAD.decode(token.as_bytes()).ok()?;
        let (secret, player) = bytes.split_at_checked(SECRET_BYTES)?;
        let player = PlayerId(u64::from_be_bytes(player.try_into().ok()?));
        Some(Self { player, hash: digest(&SHA256, secret).as_ref().try_into().ok()? })
    }

    /// Whom it stands for, unless it has ended.
    pub fn person(&self, txn: &Txn) -> store::Result<Option<Person>> {
        let is_valid =
            txn.sign_ins(self.player)?.iter().any(|it| it.hash == self.hash && !it.is_link);
        let player = txn.player(self.player)?.filter(|_| is_valid);
        Ok(player.map(|it| Person { id: it.user, name: it.name, account: Account::Human }))
    }

    /// Notes that it is in use. To spare the disk, that is stored once a day.
    pub fn renew(&self, txn: &mut Txn) -> store::Result<()> {
        let (mut all, expires) = (txn.sign_ins(self.player)?, txn.now() + IDLE);
        let is_due = |it: &&mut SignInRecord| {
            it.hash == self.hash && !it.is_link && it.expires.days() < expires.days()
        };
        let Some(own) = all.iter_mut().find(is_due) else { return Ok(()) };
        own.expires = expires;
        txn.save_sign_ins(self.player, &all)
    }

    /// Ends it, and returns what it was.
    pub fn end(&self, txn: &mut Txn) -> store::Result<Option<SignInRecord>> {
        let mut all = txn.sign_ins(self.player)?;
        let Some(index) = all.iter().position(|it| it.hash == self.hash) else { return Ok(None) };
        let ended = all.remove(index);
        txn.save_sign_ins(self.player, &all).map(|()| Some(ended))
    }
}

/// The token of a link that signs the caller in. Nobody else may get to see it.
pub fn issue_link(session: &mut Session) -> Result<String> {
    ensure(session.caller.audience == Audience::Caller, Refusal::OnlyInPrivate)?;
    let player = session.enrol()?.id;
    issue(session.txn, player, true)
}

/// Uses a link up, and returns the token of a sign-in.
pub fn redeem(txn: &mut Txn, link: &str) -> Result<String> {
    let link = SignIn::read(link).ok_or(Refusal::LinkExpired)?;
    link.end(txn)?.filter(|ended| ended.is_link).ok_or(Refusal::LinkExpired)?;
    issue(txn, link.player, false)
}

/// Signs in someone whom a platform has vouched for, or a new guest. Returns their id and the token.
pub fn admit(txn: &mut Txn, person: &Person) -> Result<(PlayerId, String)> {
    let player = txn.enrol(person.id, &person.name)?.id;
    Ok((player, issue(txn, player, false)?))
}

/// An account for someone who has none on any platform.
pub fn new_guest(typed: &str) -> Result<Person, Refusal> {
    // Control characters could break a line in two, and those of direction could turn the rest of it round.
    let is_hidden = |sign: char| {
        sign.is_control() || matches!(sign, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words: Vec<_> = typed
        .split(|sign: char| sign.is_whitespace() || is_hidden(sign))
        .filter(|it| !it.is_empty())
        .collect();
    let name = words.join(" ");
    let is_usable = name.chars().count() <= LONGEST_NAME && name.contains(char::is_alphanumeric);
    ensure(is_usable, Refusal::UnusableName(LONGEST_NAME))?;
    let number = getrandom::u64().map_err(|_| Refusal::NoRandomness)?;
    Ok(Person { id: UserId::new(Platform::Web, number), name, account: Account::Human })
}

fn issue(txn: &mut Txn, player: PlayerId, is_link: bool) -> Result<String> {
    let mut secret = [0; SECRET_BYTES];
    getrandom::fill(&mut secret).map_err(|_| Refusal::NoRandomness)?;
    let token = BASE64URL_NOPAD.encode(&[&secret[..], &player.0.to_be_bytes()].concat());
    let hash = SignIn::read(&token).ok_or(Refusal::NoRandomness)?.hash;
    let stay = if is_link { Duration::from_mins(LINKS_STAY_MINUTES) } else { IDLE };

    let (mut alike, mut all): (Vec<_>, Vec<_>) =
        txn.sign_ins(player)?.into_iter().partition(|it| it.is_link == is_link);
    alike.push(SignInRecord { hash, is_link, expires: txn.now() + stay });
    alike.sort_by_key(|it| it.expires);
    all.extend(alike.into_iter().rev().take(MOST_OF_A_KIND));
    txn.save_sign_ins(player, &all)?;
    Ok(token)
}

/// Deletes some of the sign-ins that have run out. A guest without one cannot come back, and is forgotten.
pub fn prune(service: &Service, txn: &mut Txn) -> store::Result<()> {
    let player = txn.prune_sign_ins()?.map_or(Ok(None), |id| txn.player(id))?;
    let Some(guest) = player.filter(|it| it.user.platform == Platform::Web) else { return Ok(()) };
    let caller = Caller::in_private(guest.user, &guest.name);
    accounts::forget(&mut Session::new(service, &caller, txn)?).map(drop)
}
