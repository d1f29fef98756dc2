//! Who is at the other end of a socket.

use std::time::Duration;

use super::{
    protocol::Hello,
    route::{self, Route},
    site::{Access, Site},
};
use crate::{
    model::{GameId, Language, Platform},
    service::{
        Audience, Caller, Error, Origin, Person, Refusal, Result,
        sign_ins::{self, SignIn},
        transport,
    },
    store::{self, Txn},
};

#[derive(Clone)]
pub struct Visitor {
    /// It is checked anew in every transaction, so that it ends at once on all devices.
    pub sign_in: Option<SignIn>,
    /// Their browser's.
    language: Option<Language>,
}

/// What a hello has come to.
pub struct Arrival {
    pub visitor: Visitor,
    pub route: Route,
    /// Of a new sign-in, for the browser to keep.
    pub token: Option<String>,
    /// Why the link that they came by has not signed them in.
    pub refusal: Option<Refusal>,
}

impl Visitor {
    pub fn arrive(site: &Site, txn: &mut Txn, hello: &Hello) -> Result<Arrival> {
        let mut route = Route::read(&site.addresses, &hello.route);
        let mut language = hello.languages.iter().find_map(|locale| Language::from_locale(locale));
        let mut kept = hello.sign_in.as_deref().and_then(SignIn::read);
        let known = kept.as_ref().map_or(Ok(None), |it| it.person(txn))?;
        kept.take_if(|_| known.is_none());

        let secret = |key| route::in_fragment(&hello.route, key);
        let admitted = match (&site.access, secret("link"), secret("tgWebAppData")) {
            (Access::Local(_), ..) | (_, None, None) => Ok(None),
            (_, Some(link), _) => match sign_ins::redeem(txn, &link) {
                // Opening one's own link a second time is no fault.
                Err(_)
                    if kept
                        .as_ref()
                        .zip(SignIn::read(&link))
                        .is_some_and(|(a, b)| a.player == b.player) =>
                {
                    Ok(None)
                }
                redeemed => redeemed.map(Some),
            },
            (Access::SignIn(key), None, Some(data)) => {
                match key.as_ref().and_then(|it| it.check(&data, txn.now())) {
                    Some(launch) => {
                        let target = launch.start_param.and_then(|it| site.addresses.target(&it));
                        (route, language) =
                            (target.map_or(route, Route::of), launch.language.or(language));
                        let is_known = known.is_some_and(|person| person.id == launch.person.id);
                        if is_known {
                            Ok(None)
                        } else {
                            sign_ins::admit(txn, &launch.person).map(|(_, token)| Some(token))
                        }
                    }
                    None => Err(Refusal::LinkExpired.into()),
                }
            }
        };
        let (token, refusal) = match admitted {
            Ok(token) => (token, None),
            Err(Error::Refused(refusal)) => (None, Some(refusal)),
            Err(error) => return Err(error),
        };
        let sign_in = token.as_deref().and_then(SignIn::read).or(kept);
        sign_in.as_ref().map(|it| it.renew(txn)).transpose()?;
        Ok(Arrival { visitor: Self { sign_in, language }, route, token, refusal })
    }

    pub fn language(&self) -> Language {
        self.language.unwrap_or_default()
    }

    /// Whom the service is to take them for. At a screen that two people share, that depends on the `game`.
    pub fn caller(
        &self,
        site: &Site,
        txn: &Txn,
        game: Option<GameId>,
        lag: Duration,
    ) -> store::Result<Caller> {
        let (person, origin) = if let Some(owner) = site.owner() {
            let awaited = game.map_or(Ok(None), |id| awaited_in(txn, id))?;
            (awaited.unwrap_or_else(|| owner.person.clone()), owner.origin)
        } else if let Some(sign_in) = &self.sign_in
            && let Some(person) = sign_in.person(txn)?
        {
            let busy_games_in_private = person.id.platform == Platform::Telegram;
            (person, Origin { busy_games_in_private, ..Origin::page_of(sign_in.player) })
        } else {
            return Ok(Caller { language: self.language, ..Caller::nobody() });
        };
        Ok(Caller { person, language: self.language, origin, audience: Audience::Caller, lag })
    }
}

/// The person that a game between people is waiting for.
fn awaited_in(txn: &Txn, id: GameId) -> store::Result<Option<Person>> {
    let game = transport::view(txn, id)?.filter(|game| !game.is_against_ai());
    Ok(game.and_then(|game| {
        let asker = game.challenger().or(game.offer.map(|offer| offer.by));
        game.person(asker.map_or(game.turn(), |by| !by))
    }))
}
