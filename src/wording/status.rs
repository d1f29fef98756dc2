//! How a game stands, line by line. A line that has nothing to tell is empty.

use std::cmp::Ordering;

use super::{Names, quick_message, ratings, time_control, verdict, vote};
use crate::{
    model::Language,
    rules::{Colour, Position, Route},
    service::{Action, GameView, Urgency, rating},
    store::records::{Adaptation, End, News, OfferKind, Sides},
    text::{Text, describe, say},
};

/// The draw limit is counted down over this many plies.
const COUNTDOWN: u32 = 20;

#[derive(Clone, Copy)]
pub struct Status<'a> {
    pub game: &'a GameView,
    pub language: Language,
    /// The sides whose players read it.
    pub readers: Sides<bool>,
}

impl<'a> Status<'a> {
    /// For the viewer alone.
    pub fn own(game: &'a GameView, language: Language) -> Self {
        Self { game, language, readers: Sides::from_fn(|colour| game.own_side == Some(colour)) }
    }

    fn name(&self, colour: Colour) -> Text {
        self.game.name(self.language, colour)
    }

    pub fn played(&self, before: &Position, route: &Route) -> Text {
        let (player, taken) = (self.name(before.turn()), route.victims().len());
        say!(self.language, player_played, player, route, taken, crowns = route.as_move().crowns())
    }

    /// Who seeks and among whom, and who will learn their name.
    pub fn seek(&self, by: Colour) -> Text {
        let (game, challenger) = (self.game.id, self.name(by));
        let is_for_members = self.game.seek.is_some_and(|seek| seek.is_for_members);
        say!(self.language, seek_waits, game, challenger, is_for_members)
    }

    /// What a challenge is for.
    pub fn terms(&self) -> Text {
        let (language, game, terms) = (self.language, self.game, self.game.terms);
        let [white, black] = Colour::BOTH.map(|colour| {
            let is_guest = game.is_invitation && game.challenger() != Some(colour);
            if is_guest { say!(language, invitation_guest) } else { self.name(colour) }
        });
        let time = time_control(language, terms.time_control);
        let has_colours = game.seek.is_none_or(|seek| !seek.takes_either_colour);
        let may_begin_unseen = (game.seek.is_some() || game.is_invitation)
            && !terms.time_control.is_live()
            && (game.challenger())
                .is_some_and(|by| self.readers[by] && game.venues[by].external.is_some());
        let is_bot_wide = terms.rated && game.server.is_none();
        Text::lines([
            if let Some((host, window)) = game.challenger().zip(game.vote_window) {
                vote::terms(language, host, window)
            } else if has_colours {
                say!(language, challenge_colours, white, black)
            } else {
                Text::default()
            },
            if game.names_rules {
                describe::rule_set(terms.rules).say(language)
            } else {
                Text::default()
            },
            if game.is_vote() {
                Text::default()
            } else {
                say!(language, challenge_time, time, rated = terms.rated)
            },
            if is_bot_wide { say!(language, challenge_rated_bot_wide) } else { Text::default() },
            terms.set_position.map(|_| say!(language, challenge_set_position)).unwrap_or_default(),
            game.deadline.map(|when| say!(language, challenge_expires, when)).unwrap_or_default(),
            if may_begin_unseen {
                say!(language, external_may_begin_unseen)
            } else {
                Text::default()
            },
        ])
    }

    /// What has happened besides moves.
    pub fn news(&self) -> Text {
        let language = self.language;
        let news = self.game.news.map(|news| match news {
            News::Declined(OfferKind::Draw, by) => {
                say!(language, news_draw_declined, player = self.name(by))
            }
            News::Declined(OfferKind::Takeback, by) => {
                say!(language, news_takeback_declined, player = self.name(by))
            }
            News::TakenBack(by) => say!(language, news_taken_back, player = self.name(by)),
        });
        let hinted = Colour::BOTH.into_iter().filter(|&colour| self.game.sides[colour].has_hinted);
        let hints = hinted.map(|by| say!(language, news_hinted, player = self.name(by)));
        Text::lines(
            news.into_iter().chain(hints).chain(self.choice_of_strength()).chain([self.talk()]),
        )
    }

    /// What the players have lately said to each other.
    fn talk(&self) -> Text {
        Text::lines(Colour::BOTH.into_iter().filter_map(|colour| {
            let words = quick_message(self.language, self.game.sides[colour].said?);
            Some(say!(self.language, talk_said, player = self.name(colour), words))
        }))
    }

    /// That the bot has chosen the strength. It is shown until the player's first move.
    fn choice_of_strength(&self) -> Option<Text> {
        let (ai, chosen) = self.game.ai().filter(|_| self.game.terms.is_adaptive)?;
        let (strength, counts) = (chosen.strength(), self.game.terms.adapts_ai());
        (self.game.acted_at[!ai] == 0 && self.readers[!ai])
            .then(|| say!(self.language, adaptive_chosen, strength, counts))
    }

    /// The rules in short, until a newcomer has made their first move.
    pub fn introduction(&self) -> Text {
        let game = self.game;
        let is_new =
            |it| game.sides[it].is_first_game && game.acted_at[it] == 0 && self.readers[it];
        let has_room = game.offer.is_none() && game.news.is_none();
        let is_due = has_room && Colour::BOTH.into_iter().any(is_new);
        if is_due { say!(self.language, introduction) } else { Text::default() }
    }

    /// That the mover has to capture, and how much.
    pub fn must_capture(&self) -> Text {
        let moves = self.game.game.position().legal_moves(self.game.game.rules());
        let taken = moves.first().map_or(0, |first| first.victims().len());
        if taken == 0 { Text::default() } else { say!(self.language, turn_must_capture, taken) }
    }

    pub fn deadline(&self) -> Text {
        let (language, game) = (self.language, self.game);
        let Some((deadline, urgency)) = game.deadline.zip(game.urgency) else {
            return Text::default();
        };
        let is_mover = self.readers[game.turn()];
        let overdue = || {
            let (player, may_claim) = (self.name(!game.turn()), !game.can_only_be_aborted());
            if is_mover {
                say!(language, deadline_overdue, deadline, player, may_claim)
            } else {
                say!(language, deadline_overdue_theirs, deadline, player, may_claim)
            }
        };
        match urgency {
            Urgency::Closing(closing) => {
                Text::lines([overdue(), say!(language, deadline_closing, closing)])
            }
            Urgency::Overdue => overdue(),
            _ if game.awaits_showing && !is_mover => {
                say!(language, external_time_waits, player = self.name(game.turn()))
            }
            Urgency::Near if is_mover => say!(language, deadline_reminder, deadline),
            Urgency::Near | Urgency::InTime => say!(language, deadline_is, deadline),
        }
    }

    /// Who has yet to check in, who has time off, and how near a draw by the rules is.
    pub fn remarks(&self) -> Text {
        let (language, game) = (self.language, self.game);
        let absent = Colour::BOTH
            .into_iter()
            .find(|&it| self.readers[it] && game.allows(it, Action::CheckIn));
        let absent =
            absent.map(|colour| say!(language, check_in_wanted, player = self.name(colour)));
        let away = Colour::BOTH.into_iter().filter_map(|colour| {
            let is_too_late = colour == game.turn() && game.is_overdue();
            let until = game.sides[colour].time_off.filter(|_| !is_too_late)?;
            Some(say!(language, time_off_of, player = self.name(colour), until))
        });
        let plies = game.game.quiet_limit().saturating_sub(game.game.quiet_plies());
        let countdown = (plies <= COUNTDOWN).then(|| say!(language, draw_countdown, plies));
        Text::lines(absent.into_iter().chain(away).chain(countdown))
    }

    pub fn offer(&self) -> Text {
        let Some(offer) = self.game.offer else { return Text::default() };
        let (player, other) = (self.name(offer.by), self.name(!offer.by));
        match (offer.kind, self.game.last_move_of(offer.by)) {
            (OfferKind::Draw, _) => say!(self.language, offer_draw, player, other),
            (OfferKind::Takeback, Some(route)) => {
                say!(self.language, offer_takeback, player, other, route)
            }
            (OfferKind::Takeback, None) => Text::default(),
        }
    }

    /// The verdict, and what it has done to the ratings or the adaptive opponent.
    pub fn result(&self, end: &End) -> Text {
        let language = self.language;
        let changes = end.ratings.into_iter().flat_map(|changes| {
            // A bot-wide rating is told to its own player only, since the other's channel may be public.
            let is_told = |&colour: &Colour| self.game.server.is_some() || self.readers[colour];
            Colour::BOTH.into_iter().filter(is_told).map(move |colour| {
                let (before, after) = (changes[colour].before, changes[colour].after);
                let (rating, change) = (ratings::show(after), ratings::show_change(before, after));
                say!(language, rating_change, player = self.name(colour), rating, change)
            })
        });
        let moves = rating::SHORT_GAME_PLIES / 2;
        let unrated =
            end.is_too_short_to_rate.then(|| say!(language, end_too_short_to_rate, moves));
        let lines = [verdict(language, self.game, end), Text::join(changes, " · ")];
        Text::lines(
            lines.into_iter().chain(unrated).chain(self.adaptation(end)).chain([self.talk()]),
        )
    }

    /// The strength of the next game.
    fn adaptation(&self, end: &End) -> Option<Text> {
        let (language, game) = (self.language, self.game);
        game.ai().filter(|&(ai, _)| game.terms.is_adaptive && self.readers[!ai])?;
        let Some(Adaptation { before, after }) = end.adaptation else {
            return Some(say!(language, adaptive_unmoved));
        };
        Some(match after.cmp(&before) {
            Ordering::Greater => say!(language, adaptive_up, after, is_aided = !game.is_unaided),
            Ordering::Less => say!(language, adaptive_down, after),
            Ordering::Equal => say!(language, adaptive_stays, after),
        })
    }

    /// For the list of a player's own open games: whom it waits for, and until when.
    pub fn in_list(&self) -> Text {
        let (language, game) = (self.language, self.game);
        let state = match game.challenger() {
            Some(by) if self.readers[by] => say!(language, games_you_challenged),
            Some(_) => say!(language, games_challenges_you),
            None if game.is_own_turn() => say!(language, games_your_move),
            None if game.waits_for_viewer() => say!(language, games_offer_waits),
            None => say!(language, games_their_move),
        };
        let due = game.deadline.map(|deadline| say!(language, games_due, deadline));
        Text::join([state].into_iter().chain(due), " · ")
    }
}
