//! A challenge in an inline message.
//!
//! The bot offers several at every pause in typing, and never learns which was sent. So none is
//! stored: its challenger and terms are on its buttons as a signed ticket, and the first press makes
//! the game.

use std::time::Duration;

use data_encoding::BASE64URL_NOPAD;
use ring::hmac;

use super::{
    Account, Caller, Change, Error, Person, Refusal, Result, Service, Session, access,
    challenges::{self, Proposal},
    game::challenge_lifetime,
    quota,
    refusal::ensure,
    transport,
};
use crate::{
    model::{External, GameId, Language, Timestamp, UserId},
    rules::{Colour, RuleSet},
    store::{self, Txn, records::TimeControl},
};

/// With its button's tag, a ticket has to fit the 64 bytes that Telegram allows.
const TICKET_BYTES: usize = 61;
/// A guess has to be tried through the platform, one press at a time.
const SIGNATURE_BYTES: usize = 6;
const SIGNATURE_LENGTH: usize = 8;
const NONCES: usize = 1 << 12;
const MINUTE: Duration = Duration::from_mins(1);
/// A ticket names a value by its place here.
const COLOURS: [Option<Colour>; 3] = [None, Some(Colour::White), Some(Colour::Black)];
const RULE_SETS: [RuleSet; 2] = [RuleSet::Plyyard, RuleSet::Federation];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InlineTerms {
    /// The challenger's. None is drawn by lot.
    pub colour: Option<Colour>,
    pub rules: RuleSet,
    pub time_control: TimeControl,
    pub rated: bool,
}

pub struct InlineChallenge {
    /// It holds no `:` and no `~`.
    pub ticket: String,
    pub expires: Timestamp,
}

#[derive(Debug, PartialEq, Eq)]
struct Ticket {
    challenger: u64,
    /// Empty if the challenger is stored, so that their `/forget` also ends this challenge.
    name: String,
    language: Language,
    /// To the minute.
    issued: Timestamp,
    /// Tells it from an equal challenge of the same minute, since a ticket works only once.
    nonce: usize,
    terms: InlineTerms,
}

impl Service {
    /// Tickets are signed with a key that follows from `secret`, and work for as long as that stays.
    pub fn set_ticket_secret(&self, secret: &str) {
        let key = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, b"tickets"), secret.as_bytes());
        self.ticket_key.get_or_init(|| hmac::Key::new(hmac::HMAC_SHA256, key.as_ref()));
    }
}

/// A challenge of the caller's to whoever is sent it.
pub fn offer(session: &Session, terms: InlineTerms) -> Result<InlineChallenge> {
    quota::check_challenge(session)?;
    let name = if session.player.is_some() { "" } else { &session.caller.person.name };
    let ticket = Ticket {
        challenger: session.user().number,
        name: name.replace([':', '~'], " "),
        language: session.language,
        issued: Timestamp(0) + MINUTE * (session.txn.now().seconds() / 60) as u32,
        nonce: session.service.seed() as usize % NONCES,
        terms,
    };
    Ok(InlineChallenge { ticket: ticket.write(key(session)?), expires: ticket.expires() })
}

/// Issues the ticket's challenge in its challenger's name, and accepts it in the caller's.
pub fn accept(session: &mut Session, ticket: &str) -> Result<Change> {
    let ticket = use_up(session, ticket)?;
    let id = UserId::new(session.user().platform, ticket.challenger);
    ensure(id != session.user(), Refusal::OwnChallenge)?;
    let name = match session.txn.player_of(id)? {
        Some(player) => player.name,
        None if ticket.name.is_empty() => return Err(Refusal::ChallengeGone.into()),
        None => ticket.name,
    };
    let person = Person { id, name: name.clone(), account: Account::Human };
    let challenger = Caller { person, language: Some(ticket.language), ..session.caller.clone() };
    let InlineTerms { colour, rules, time_control, rated } = ticket.terms;
    let proposal = Proposal { colour, rules, position: None, time_control, rated };
    let mut theirs = Session::new(session.service, &challenger, session.txn)?;
    let issued = match challenges::issue(&mut theirs, None, proposal, false) {
        // Which of their limits it is, is not the caller's business.
        Err(Error::Refused(_)) => return Err(Refusal::TakesNoChallenges(name).into()),
        issued => issued?,
    };
    transport::take_over(session.txn, &issued);
    challenges::accept(session, issued.game.id)
}

pub fn withdraw(session: &mut Session, ticket: &str) -> Result<()> {
    let ticket = use_up(session, ticket)?;
    Ok(ensure(ticket.challenger == session.user().number, Refusal::NotYourChallenge)?)
}

/// Marks the ticket and the caller's message as answered, unless one of them is. A client can send
/// any ticket that it has seen with a press on any message, so both count.
fn use_up(session: &mut Session, text: &str) -> Result<Ticket> {
    let origin = session.caller.origin;
    let ticket =
        Ticket::read(text, key(session)?).filter(|_| origin.external == Some(External::Inline));
    let ticket = ticket.ok_or(Refusal::ChallengeNotForYou)?;
    if let Some(game) = session.txn.open_games_in(origin.channel, 1)?.pop() {
        let takes_part = access::own_side(session, &game).is_some();
        return Err(
            if takes_part { Refusal::MovedOn(game.id) } else { Refusal::ChallengeTaken }.into()
        );
    }
    ensure(session.txn.now() < ticket.expires(), Refusal::ChallengeGone)?;
    let signature = text.as_bytes().first_chunk().copied().map_or(0, u64::from_be_bytes);
    let is_first = session.txn.note_answered_inline(ticket.issued, origin.channel, signature)?;
    ensure(is_first, Refusal::ChallengeAnswered)?;
    Ok(ticket)
}

fn key<'a>(session: &'a Session) -> Result<&'a hmac::Key, Refusal> {
    session.service.ticket_key.get().ok_or(Refusal::ChallengeNotForYou)
}

/// A person has started their private chat, so their inline games can be sent there. Returns those
/// that could not be before.
pub fn note_private_chat(txn: &mut Txn, user: UserId) -> store::Result<Vec<GameId>> {
    let (Some(player), mut games) = (txn.player_of(user)?, Vec::new()) else {
        return Ok(Vec::new());
    };
    for record in txn.open_games_of(player.id)? {
        if let Some(colour) =
            record.colour_of(player.id).filter(|&it| record.sides[it].is_unreachable)
        {
            transport::note_reached(txn, record.id, colour, true)?;
            games.push(record.id);
        }
    }
    Ok(games)
}

impl Ticket {
    /// A minute more makes up for the seconds that `issued` has lost.
    fn expires(&self) -> Timestamp {
        self.issued + challenge_lifetime(self.terms.time_control) + MINUTE
    }

    /// The signature, and then fields with dots between them. The name is last, and takes the room
    /// that is left.
    fn write(&self, key: &hmac::Key) -> String {
        let InlineTerms { colour, rules, time_control, rated } = self.terms;
        let choices = place(&COLOURS, &colour)
            | place(&RULE_SETS, &rules) << 2
            | usize::from(rated) << 3
            | place(&Language::ALL, &self.language) << 4
            | self.nonce << 8;
        let time = match time_control {
            TimeControl::Clock(clock) => clock.to_string(),
            other => other.days_per_move().unwrap_or_default().to_string(),
        };
        let head =
            format!("{choices:x}.{:x}.{:x}.{time}.", self.challenger, self.issued.seconds() / 60);
        let room = TICKET_BYTES.saturating_sub(SIGNATURE_LENGTH + head.len());
        let fields = head + shortened(&self.name, room);
        signature(key, &fields) + &fields
    }

    fn read(text: &str, key: &hmac::Key) -> Option<Self> {
        let (given, fields) = text.split_at_checked(SIGNATURE_LENGTH)?;
        // Signing both once more makes the time of the comparison tell nothing.
        let expected = hmac::sign(key, signature(key, fields).as_bytes());
        hmac::verify(key, given.as_bytes(), expected.as_ref()).ok()?;
        let [choices, challenger, minute, time, name] =
            fields.splitn(5, '.').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let choices = usize::from_str_radix(choices, 16).ok()?;
        let time_control = match time.parse() {
            Ok(days) => TimeControl::DaysPerMove(days),
            Err(_) => TimeControl::Clock(time.parse().ok()?),
        };
        Some(Self {
            challenger: u64::from_str_radix(challenger, 16).ok()?,
            name: name.into(),
            language: *Language::ALL.get(choices >> 4 & 0xf)?,
            nonce: choices >> 8,
            issued: Timestamp(0) + MINUTE * u32::from_str_radix(minute, 16).ok()?,
            terms: InlineTerms {
                colour: *COLOURS.get(choices & 3)?,
                rules: RULE_SETS[choices >> 2 & 1],
                time_control,
                rated: choices & 8 != 0,
            },
        })
    }
}

fn place<T: PartialEq>(all: &[T], value: &T) -> usize {
    all.iter().position(|it| it == value).unwrap_or_default()
}

fn signature(key: &hmac::Key, fields: &str) -> String {
    BASE64URL_NOPAD.encode(&hmac::sign(key, fields.as_bytes()).as_ref()[..SIGNATURE_BYTES])
}

/// As many whole words as fit, or else the beginning of the first.
fn shortened(name: &str, bytes: usize) -> &str {
    let head = &name[..name.floor_char_boundary(bytes)];
    let words =
        head.rsplit_once(' ').filter(|(words, _)| head.len() < name.len() && !words.is_empty());
    words.map_or(head, |(words, _)| words)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticket(name: &str) -> Ticket {
        let time_control = TimeControl::Clock("180+60".parse().unwrap());
        let (colour, rules) = (Some(Colour::Black), RuleSet::Federation);
        Ticket {
            challenger: (1 << 52) - 1,
            name: name.into(),
            language: Language::ALL[Language::ALL.len() - 1],
            issued: Timestamp(0) + MINUTE * 30_000_000,
            nonce: NONCES - 1,
            terms: InlineTerms { colour, rules, time_control, rated: true },
        }
    }

    #[test]
    fn the_longest_ticket_fits_its_button_and_keeps_whole_words_of_the_name() {
        let key = hmac::Key::new(hmac::HMAC_SHA256, b"key");
        for (name, kept) in
            [("J. R.", "J. R."), ("عبدالله الكندري", "عبدالله"), (&"ş".repeat(64), &"ş".repeat(9))]
        {
            let written = ticket(name).write(&key);
            assert!(written.len() <= TICKET_BYTES, "{written}");
            assert_eq!(Ticket::read(&written, &key), Some(ticket(kept)));
        }
    }

    #[test]
    fn a_ticket_with_any_sign_changed_or_from_another_bot_is_not_read() {
        let [ours, theirs] = [1, 2].map(|key| hmac::Key::new(hmac::HMAC_SHA256, &[key]));
        let written = ticket("Alice").write(&ours);
        assert_eq!(Ticket::read(&written, &theirs), None);
        for at in 0..written.len() {
            let mut changed = written.clone();
            changed.replace_range(at..=at, if written[at..].starts_with('1') { "2" } else { "1" });
            assert_eq!(Ticket::read(&changed, &ours), None, "{changed}");
        }
    }
}
