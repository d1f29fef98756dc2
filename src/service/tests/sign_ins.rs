use std::time::Duration;

use super::{Club, RATED, member};
use crate::{
    model::{Platform, Timestamp, UserId},
    service::{
        Audience, Caller, Error, Refusal, accounts,
        challenges::Proposal,
        invitations,
        sign_ins::{self, SignIn},
    },
};

impl Club {
    fn link(&self) -> String {
        self.service.act(&member(1, 10), sign_ins::issue_link).unwrap()
    }

    fn redeem(&self, link: &str) -> Option<String> {
        self.service.try_transact(|txn| sign_ins::redeem(txn, link)).ok()
    }

    fn user_of(&self, token: &str) -> Option<UserId> {
        let person = self.service.transact(|txn| SignIn::read(token).unwrap().person(txn));
        person.unwrap().map(|person| person.id)
    }

    fn pass_days(&self, days: u32) {
        self.pass(Timestamp::DAY * days);
        for _ in 0..10 {
            self.service.transact(|txn| sign_ins::prune(&self.service, txn)).unwrap();
        }
    }
}

#[test]
fn a_link_signs_in_once_and_for_ten_minutes_and_is_no_sign_in_itself() {
    let club = Club::new();
    let [link, late] = [club.link(), club.link()];
    assert_eq!(club.user_of(&link), None);
    club.pass(Duration::from_mins(9));
    let token = club.redeem(&link).unwrap();
    assert_eq!(club.user_of(&token), Some(member(1, 10).person.id));
    club.pass(Duration::from_mins(2));
    assert_eq!([&link, &late, &token].map(|it| club.redeem(it)), [None, None, None]);
    assert!(club.user_of(&token).is_some());
}

#[test]
fn no_link_is_made_for_an_answer_that_others_read() {
    let overheard = Caller { audience: Audience::Everyone, ..member(1, 10) };
    let refused = Club::new().service.act(&overheard, sign_ins::issue_link);
    assert!(matches!(refused, Err(Error::Refused(Refusal::OnlyInPrivate))));
}

#[test]
fn being_forgotten_ends_every_sign_in_and_link() {
    let club = Club::new();
    let (token, link) = (club.redeem(&club.link()).unwrap(), club.link());
    club.service.act(&member(1, 10), |session| Ok(accounts::forget(session)?)).unwrap();
    assert_eq!((club.user_of(&token), club.redeem(&link)), (None, None));
}

#[test]
fn a_guest_is_forgotten_when_idle_and_a_member_only_signed_out() {
    let club = Club::new();
    let guest = sign_ins::new_guest(" Ayşe\n\u{202e}K. ").unwrap();
    assert_eq!((&*guest.name, guest.id.platform), ("Ayşe K.", Platform::Web));
    let (_, token) = club.service.try_transact(|txn| sign_ins::admit(txn, &guest)).unwrap();
    let members = club.redeem(&club.link()).unwrap();
    let is_stored = |user| club.service.transact(|txn| txn.player_of(user)).unwrap().is_some();

    club.pass_days(50);
    club.service.transact(|txn| SignIn::read(&token).unwrap().renew(txn)).unwrap();
    club.pass_days(50);
    assert_eq!([club.user_of(&token), club.user_of(&members)], [Some(guest.id), None]);
    club.pass_days(12);
    assert_eq!([guest.id, member(1, 10).person.id].map(is_stored), [false, true]);
}

#[test]
fn a_guest_needs_a_name_and_invites_nobody() {
    for name in ["", " \u{a0}", "…", &"x".repeat(33)] {
        assert_eq!(sign_ins::new_guest(name), Err(Refusal::UnusableName(32)), "{name}");
    }
    let guest = Caller::in_private(sign_ins::new_guest("Bob").unwrap().id, "Bob");
    let refused = Club::new()
        .service
        .act(&guest, |it| invitations::issue(it, Proposal { rated: false, ..RATED }));
    assert!(matches!(refused, Err(Error::Refused(Refusal::NotForGuests))));
}
