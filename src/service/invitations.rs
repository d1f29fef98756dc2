//! A game with anyone who has its code, on whatever platform.
//!
//! An invitation is a challenge with an open seat that only its code gives. It belongs to no server,
//! and each player follows the game from where they made or took it.

use std::time::Duration;

use super::{
    Change, GameView, Refusal, Result, Session, access, ai_games,
    game::{Match, NewGame},
    proposals::{self, Proposal},
    quota,
    refusal::ensure,
    transport::{self, Location},
    votes,
};
use crate::{
    model::GameId,
    rules::{Colour, RuleSet},
    store::records::{Seat, Sides, TimeControl},
};

/// Crockford's base 32, which has no two signs that look alike.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A code is this many random digits, which are 80 bits, and then its game's number.
const SECRET_DIGITS: usize = 16;

/// The view holds the code. Nothing is shown to anyone else until that is used.
pub fn issue(session: &mut Session, proposal: Proposal) -> Result<GameView> {
    issue_for(session, proposal, None)
}

/// The same from the caller's channel to another, for a game that both play by voting.
pub fn issue_to_channel(
    session: &mut Session,
    colour: Option<Colour>,
    rules: RuleSet,
    window: Duration,
) -> Result<GameView> {
    let proposal =
        Proposal { colour, rules, position: None, time_control: TimeControl::None, rated: false };
    issue_for(session, proposal, Some(window))
}

fn issue_for(
    session: &mut Session,
    proposal: Proposal,
    vote_window: Option<Duration>,
) -> Result<GameView> {
    session.check_not_guest()?;
    let terms = proposal.terms(session)?;
    ai_games::drop_unasked(session)?;
    access::check_not_barred(session, session.caller.origin.server)?;
    quota::check_challenge(session)?;

    let host = Seat::Player(session.enrol_on(None)?.id);
    let colour = proposal.draw_colour(session);
    let seats = Sides::from_fn(|side| if side == colour { host } else { Seat::Open });
    let venues = Location::here(session, false).venues(session.language);
    let new = NewGame { server: None, venues, terms, seats, fixture: None };
    let mut game = Match::challenge(session.txn, new, colour)?;
    game.record.vote =
        vote_window.map(|it| votes::new_vote_game(session, colour, it)).transpose()?;
    game.record.invitation = Some(new_code(game.record.id)?);
    let change = access::publish(session, game)?;
    transport::take_over(session.txn, &change);
    proposals::remember(session, terms)?;
    Ok(change.game)
}

/// The invitation with this code, for someone who could accept it.
pub fn view(session: &Session, code: &str) -> Result<GameView> {
    Ok(open_to_caller(session, code)?.0.into_public_view(session.txn))
}

pub fn accept(session: &mut Session, code: &str) -> Result<Change> {
    let (mut game, by) = open_to_caller(session, code)?;
    ensure(!(game.record.terms.rated && session.is_guest()), Refusal::GuestsAreUnrated)?;
    transport::join_from_here(session, &mut game, !by)?;
    if game.record.vote.is_some() {
        votes::seat_channels(session, &mut game, !by)?;
    } else {
        quota::check_game(session)?;
    }
    game.begin(session.txn)?;
    Ok(access::publish(session, game)?)
}

/// The invitation with this code, and its host's colour.
fn open_to_caller(session: &Session, code: &str) -> Result<(Match, Colour)> {
    let (txn, origin) = (&*session.txn, session.caller.origin);
    access::check_not_barred(session, origin.server)?;
    let record = game_of(code).map_or(Ok(None), |id| txn.game(id))?;
    let record = record.filter(|record| record.invitation.as_deref() == Some(code));
    let game = Match::of(txn, record.ok_or(Refusal::UnknownInvitation)?)?;
    let by = game.record.challenger().filter(|_| !game.is_overdue(txn));
    let by = by.ok_or(Refusal::UnknownInvitation)?;
    let host = game.players[by].as_ref().ok_or(Refusal::UnknownInvitation)?;

    // The game would be shown on the host's server and on the caller's, so the bars of both hold.
    let mut servers = access::servers_showing(session, None, &game.record.venues);
    servers.extend(origin.server);
    let is_welcome = !host.blocks(session.user())
        && !access::is_barred(txn, &servers, session.user())?
        && !access::is_barred(txn, &servers, host.user)?;
    ensure(is_welcome, Refusal::UnknownInvitation)?;
    if game.record.vote.is_some() {
        // Someone who is in both channels can carry the code over themselves.
        votes::check_guest(session, &game.record, by)?;
    } else {
        ensure(host.user != session.user(), Refusal::OwnInvitation)?;
    }
    Ok((game, by))
}

/// The service's own chance is seeded and could be foretold, so this takes the system's.
fn new_code(GameId(mut number): GameId) -> Result<String, Refusal> {
    let mut digits = vec![0; SECRET_DIGITS];
    getrandom::fill(&mut digits).map_err(|_| Refusal::NoRandomness)?;
    while number > 0 {
        digits.push(number as u8);
        number /= 32;
    }
    Ok(digits.into_iter().map(|digit| char::from(DIGITS[usize::from(digit % 32)])).collect())
}

fn game_of(code: &str) -> Option<GameId> {
    let number = code.get(SECRET_DIGITS..)?.bytes().rev().try_fold(0_u64, |number, sign| {
        let digit = DIGITS.iter().position(|&digit| digit == sign)?;
        Some(number.checked_mul(32)? + digit as u64)
    });
    number.map(GameId)
}

/// A word or a part of a link that can only be a code, in a message that may be about anything.
pub fn code_in(text: &str) -> Option<String> {
    let is_route = |code: &str| {
        let squares = code.replace('X', "");
        squares.as_bytes().chunks(2).all(|name| matches!(name, [b'A'..=b'H', b'1'..=b'8']))
    };
    text.split(|sign: char| !sign.is_alphanumeric()).find_map(|word| {
        let code = word.to_ascii_uppercase();
        let digits = code.bytes().filter(u8::is_ascii_digit).count();
        // A long word has no digits and is not in capitals, and an id has nothing but digits.
        let is_mixed = digits < code.len() && (digits > 0 || code == word);
        let is_code = code.len() > SECRET_DIGITS
            && code.bytes().all(|sign| DIGITS.contains(&sign))
            && game_of(&code).is_some();
        (is_code && is_mixed && !is_route(&code)).then_some(code)
    })
}

/// The code in what was typed or pasted, which may be its whole link.
pub fn tidy(typed: &str) -> String {
    if let Some(code) = code_in(typed) {
        return code;
    }
    let last = typed.rsplit(['=', ':']).next().unwrap_or_default();
    let digit = |sign: char| match sign {
        'o' | 'O' => Some('0'),
        'i' | 'I' | 'ı' | 'İ' | 'l' | 'L' => Some('1'),
        _ => sign.is_ascii_alphanumeric().then(|| sign.to_ascii_uppercase()),
    };
    last.chars().filter_map(digit).take(2 * SECRET_DIGITS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_names_its_game_and_is_never_the_same() {
        for game in [1, 31, 32, 1_000_000, u64::MAX].map(GameId) {
            let [code, other] = [(); 2].map(|()| new_code(game).unwrap());
            assert_eq!(game_of(&tidy(&code)), Some(game));
            assert_ne!(code, other);
        }
    }

    #[test]
    fn a_code_is_found_in_a_message_and_nothing_else_passes_for_one() {
        let code = "7K3M9PQRSTVW2XYZ5";
        for text in [
            code,
            "7k3m9pqrstvw2xyz5",
            "Look: https://t.me/DamaBot?start=7K3M9PQRSTVW2XYZ5 (tonight?)",
            "<https://dama.example.org/join#code=7K3M9PQRSTVW2XYZ5>",
            "/join code:7K3M9PQRSTVW2XYZ5",
        ] {
            assert_eq!(code_in(text).as_deref(), Some(code), "{text}");
        }
        for text in [
            "<@1234567890123456789>",
            "e3xe5xe7xc7xc5xa5xa3",
            "hahahahahahahahahaha",
            "Çekoslovakyalılaştıramadık1",
            "da39a3ee5e6b4b0d3255bfef95601890afd80709",
        ] {
            assert_eq!(code_in(text), None, "{text}");
        }
    }

    #[test]
    fn a_code_is_read_as_people_pass_it_on() {
        for typed in [
            "01AB",
            " ol-ab\u{a0}",
            "`Oıab`",
            "https://t.me/DamaBot?start=01AB",
            "<https://dama.example.org/join#code=01AB>",
        ] {
            assert_eq!(tidy(typed), "01AB", "{typed}");
        }
    }
}
