//! `/play invite:true` and `/join`: a game with anyone who has its code, on whatever platform.
//!
//! An invitation is a challenge with an open seat that only its code gives. It belongs to no server,
//! and each player follows the game from where they made or took it.

use crate::{
    bot::{
        controls::GameControl,
        game::Match,
        game_ui::{Location, View, quota},
        protocol::{Button, Invocation, Parameter, ParameterKind, Style},
        ui::{Context, Halt, Handled, Handler, Output},
    },
    model::GameId,
    rules::Colour,
    store::{
        self,
        records::{Seat, Sides, Terms, Thread, Venue, Venues},
    },
    text::{Span, Text, phrase, say},
};

const CODE: Parameter =
    Parameter::new("code", phrase!(about_join_code), ParameterKind::Text).required();

pub const JOIN: Handler = Handler::new("join", phrase!(about_join), &[CODE], run);

/// Crockford's base 32, which has no two signs that look alike.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A code is this many random digits, which are 80 bits, and then its game's number.
const SECRET_DIGITS: usize = 16;

/// `colour` is the caller's.
pub fn issue(cx: &mut Context, colour: Colour, terms: Terms) -> Handled {
    let (language, place) = (cx.language, cx.request.place);
    cx.check_not_barred(place.server)?;
    quota::check_challenge(cx)?;
    quota::check_game(cx)?;
    let location = Location { server: None, home: place.channel, thread: Thread::None };
    let new = cx.new_game(location, terms, colour, Seat::Open)?;
    let mut new = Match::challenge(cx.txn, new, colour)?;
    let code =
        new_code(new.record.id).ok_or_else(|| cx.refuse(say!(language, failed_unexpectedly)))?;
    new.record.invitation = Some(code.clone());
    new.save(cx.txn)?;
    let link = cx.bot.start_link().map(|start| {
        say!(language, invitation_link, link = Text::from(Span::Url(format!("{start}{code}"))))
    });
    let how = say!(language, invitation_code, code = Text::code(&code));
    let mut card = View::private(&new, cx).message(cx.txn);
    card.text = Text::lines([card.text, how].into_iter().chain(link));
    Ok(Output::Private(card))
}

/// Shows the terms, and leaves the choice.
fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let (language, code) = (cx.language, tidy(invocation.text(CODE.name).unwrap_or_default()));
    let (current, _) = open_to_caller(cx, &code)?;
    Ok(Output::Private(
        View::for_guest(&current, cx).message(cx.txn).with_buttons([
            Button::new(GameControl::Join { code }, say!(language, button_accept))
                .styled(Style::Accept),
            Button::new(GameControl::Cancel, say!(language, button_decline)).styled(Style::Decline),
        ]),
    ))
}

pub fn accept(cx: &mut Context, code: &str) -> Handled {
    let (mut current, by) = open_to_caller(cx, code)?;
    quota::check_game(cx)?;
    current.take_seat(!by, cx.enrol()?);
    let (language, host) = (cx.language, current.record.venues[by]);
    let guest = Venue { home: cx.request.place.channel, thread: Thread::None, language };
    if guest.home != host.home {
        let venues = Sides::from_fn(|colour| if colour == by { host } else { guest });
        current.record.venues = Venues::Apart(venues);
    }
    current.record.invitation = None;
    let events = current.begin(cx.txn)?;
    current.announce(cx.txn, &events, Some(!by))?;
    let (game, player) = (current.record.id, current.name(language, by));
    Ok(cx.tell(say!(language, invitation_accepted, game, player)))
}

/// The invitation with this code, and its host's colour. One answer serves for every code that does
/// not work, so that neither a guess, nor a block, nor where the host is shows.
fn open_to_caller(cx: &Context, code: &str) -> Result<(Match, Colour), Halt> {
    cx.check_not_barred(cx.request.place.server)?;
    let record = game_of(code).map_or(Ok(None), |id| cx.txn.game(id))?;
    let record = record.filter(|record| record.invitation.as_deref() == Some(code));
    let current = record.map(|record| Match::of(cx.txn, record)).transpose()?;
    let open = current.and_then(|current| {
        let by = current.record.challenger().filter(|_| !current.is_overdue(cx.txn))?;
        let is_welcome = !current.players[by].as_ref()?.blocked.contains(&cx.request.caller.id);
        is_welcome.then_some((current, by))
    });
    let is_barred = open.as_ref().map_or(Ok(false), |(it, by)| is_either_barred(cx, it, *by))?;
    let open = open.filter(|_| !is_barred);
    match open {
        None => Err(cx.refuse(say!(cx.language, invitation_unknown))),
        Some((current, _)) if current.colour_of_caller(cx).is_some() => {
            Err(cx.refuse(say!(cx.language, invitation_is_yours)))
        }
        Some(open) => Ok(open),
    }
}

/// The game would be shown on the host's server and on the caller's, so the bars of both hold.
fn is_either_barred(cx: &Context, invitation: &Match, by: Colour) -> store::Result<bool> {
    let mut servers = cx.servers_showing(None, &invitation.record.venues);
    servers.extend(cx.request.place.server);
    let host = invitation.players[by].as_ref();
    Ok(cx.is_barred_on(&servers, cx.request.caller.id)?
        || host.map_or(Ok(false), |host| cx.is_barred_on(&servers, host.user))?)
}

/// The bot's own chance is seeded and could be foretold, so this takes the system's.
fn new_code(GameId(mut number): GameId) -> Option<String> {
    let mut secret = [0; SECRET_DIGITS];
    getrandom::fill(&mut secret).ok()?;
    let mut digits = secret.to_vec();
    while number > 0 {
        digits.push(number as u8);
        number /= 32;
    }
    Some(digits.into_iter().map(|digit| char::from(DIGITS[usize::from(digit % 32)])).collect())
}

fn game_of(code: &str) -> Option<GameId> {
    let number = code.get(SECRET_DIGITS..)?.bytes().rev().try_fold(0_u64, |number, sign| {
        let digit = DIGITS.iter().position(|&digit| digit == sign)?;
        Some(number.checked_mul(32)? + digit as u64)
    });
    number.map(GameId)
}

/// The code in what was typed or pasted, which may be its whole link.
fn tidy(typed: &str) -> String {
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
    fn a_code_is_read_as_people_pass_it_on() {
        for typed in ["01AB", " ol-ab\u{a0}", "`Oıab`", "https://t.me/DamaBot?start=01AB"] {
            assert_eq!(tidy(typed), "01AB", "{typed}");
        }
    }
}
