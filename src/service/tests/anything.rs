//! Anyone tries any action at any time.

use std::{collections::HashMap, time::Duration};

use fastrand::Rng;

use super::{Club, RATED, SERVER, member};
use crate::{
    engine::Engine,
    model::{AiStrength, GameId, Platform, Strength, UserId},
    rules::{Colour, Route},
    service::{
        Audience, Caller, Error, Event, GameView, Result, Session, accounts,
        ai_games::{self, AiGame},
        challenges::{self, Proposal},
        games, hints, invitations, lists, lobby, moderation, plans, quick_messages, rematch, seeks,
        time_off,
        transport::{self, Location},
    },
    store::records::{Fischer, GameRecord, Pool, QuickMessage, TimeControl},
};

const PEOPLE: u64 = 4;
const CHANNELS: [u64; 2] = [10, 11];
const STEPS: usize = 700;

pub fn anyone(chance: &mut Rng) -> Caller {
    let number = chance.u64(1..=PEOPLE);
    if chance.u8(..5) == 0 {
        return Caller::in_private(UserId::new(Platform::Discord, number), &format!("P{number}"));
    }
    let mut caller = member(number, CHANNELS[chance.usize(..CHANNELS.len())]);
    caller.origin.caller_manages_server = number == PEOPLE;
    caller.audience = if chance.u8(..4) == 0 { Audience::Everyone } else { Audience::Caller };
    caller
}

/// Some legal moves in a row.
fn any_line(chance: &mut Rng, record: &GameRecord) -> Vec<Route> {
    let mut game = record.replay().unwrap();
    let mut next = || {
        let route = chance.choice(game.position().legal_routes(game.rules()))?;
        game.play(route.squares()).ok().map(|_| route)
    };
    (0..3).map_while(|_| next()).collect()
}

/// Does something to a game, or starts one. Returns every view that the caller got.
fn any_action(
    session: &mut Session,
    chance: &mut Rng,
    games: &[GameRecord],
) -> Result<Vec<GameView>> {
    let clock = TimeControl::Clock(Fischer { minutes: 3, increment: 2 });
    let proposal = Proposal {
        colour: chance.choice(Colour::BOTH).filter(|_| chance.bool()),
        time_control: if chance.bool() { clock } else { TimeControl::USUAL },
        rated: chance.u8(..4) > 0,
        ..RATED
    };
    // Most aim at a game that waits for them, or none would get anywhere.
    let is_awaited = |game: &&GameRecord| {
        let awaited = game.player(game.challenger().map_or(game.turn(), |by| !by));
        game.end().is_none() && (awaited.is_none() || awaited == session.player_id())
    };
    let awaiting: Vec<_> = games.iter().filter(is_awaited).collect();
    let aim = chance.choice(awaiting).filter(|_| chance.u8(..4) > 0).or(chance.choice(games));
    let Some(aim) = aim else {
        return Ok(vec![challenges::issue(session, None, proposal, false)?.game]);
    };
    let (id, revision) = (aim.id, aim.revision.saturating_sub(u32::from(chance.u8(..8) == 0)));
    let source = if chance.u8(..8) == 0 { &games[chance.usize(..games.len())] } else { aim };
    let line = any_line(chance, source);
    let done = match (chance.u8(..51), &line[..]) {
        (0, _) => challenges::issue(session, Some(&anyone(chance).person), proposal, false)?,
        (1, _) => challenges::issue(session, None, proposal, false)?,
        (2, _) => return Ok(vec![invitations::issue(session, proposal)?]),
        (3, _) => invitations::accept(session, aim.invitation.as_deref().unwrap_or("0"))?,
        (4, _) => {
            let strength = Some(AiStrength::Strength(Strength::WEAKEST));
            ai_games::start(
                session,
                AiGame { strength, ..AiGame::default() },
                Location::here(session, false),
            )?
        }
        (5..=9, _) => challenges::accept(session, id)?,
        (10, _) => challenges::decline(session, id)?,
        (11, _) => rematch::against_person(session, id)?,
        (12, _) => games::offer_draw(session, id)?,
        (13, _) => games::take_back(session, id)?,
        (14, _) => games::answer_offer(
            session,
            id,
            aim.offer.map_or(0, |it| it.view_version),
            chance.bool(),
        )?,
        (15 | 16, _) => games::resign(session, id, revision)?,
        (17, _) => games::claim(session, id, revision)?,
        (18, _) => games::abort(session, id, revision)?,
        (19, _) => return Ok(vec![hints::ask(session, id)?.game]),
        (20, _) => return Ok(vec![plans::keep(session, id, revision, &line)?]),
        (21, [now, rest @ ..]) => plans::play_and_keep(session, id, revision, now, rest)?,
        (22, _) => {
            return Ok(vec![
                games::flip(session, id, Colour::Black)?,
                games::check_in(session, id)?,
            ]);
        }
        (23, _) => return time_off::set(session, chance.u8(..4)).map(|()| Vec::new()),
        (24, _) if chance.bool() => return moderation::stop(session, id).map(|()| Vec::new()),
        (24, _) => return moderation::void(session, id).map(|_| Vec::new()),
        (25, _) if chance.u8(..4) == 0 => return Ok(accounts::forget(session).map(|_| Vec::new())?),
        (25 | 26, _) => {
            let listed =
                [lists::running_on(session, SERVER, 50)?, lists::own_open(session)?].concat();
            return Ok(lists::views(session, &listed).collect());
        }
        (29..=32, _) => seeks::post(session, proposal)?,
        (33, _) => quick_messages::send(session, id, QuickMessage::GoodLuck)?,
        (34, _) => {
            let is_blocked = chance.u8(..4) == 0;
            return quick_messages::block_opponent(session, id, is_blocked).map(|()| Vec::new());
        }
        (35, _) => {
            let others = lobby::view(session)?.waiting.into_iter().filter(|it| !it.is_own);
            let Some(listed) = chance.choice(others.collect::<Vec<_>>()) else {
                return Ok(Vec::new());
            };
            challenges::accept(session, listed.id).inspect_err(|error| panic!("{error}"))?
        }
        (36, _) => {
            assert!(games::watch(session, id).is_err(), "no channel here is public");
            return Ok(Vec::new());
        }
        (27 | 28, _) | (_, []) => return Ok(vec![games::view(session, id)?]),
        (_, [route, ..]) => games::play(session, id, revision, route.squares())?,
    };
    Ok(vec![done.game])
}

impl Club {
    pub fn games(&self) -> Vec<GameRecord> {
        let last = self.updates.0.lock().iter().map(|update| update.game.0).max().unwrap_or(0);
        self.service
            .transact(|txn| (1..=last).filter_map(|id| txn.game(GameId(id)).transpose()).collect())
            .unwrap()
    }

    /// All that an action could have changed.
    pub fn state(&self) -> String {
        let players = self.service.transact(|txn| {
            (1..=PEOPLE).map(|it| txn.player_of(UserId::new(Platform::Discord, it))).collect()
        });
        let players: Vec<_> = players.unwrap();
        format!("{:?}", (self.games(), players, self.updates.0.lock().len()))
    }

    /// Does what the jobs would: starts clocks, and has the AI answer.
    fn do_jobs(&self, engine: &mut Engine) {
        for game in self.games().iter().filter(|game| game.is_playing()) {
            if let Some(question) = self.service.question(game.id).unwrap() {
                let decision = question.decide(engine, Duration::from_millis(1));
                self.service.carry_out(&question, &decision).unwrap();
            }
            let venue = game.venue_id(game.turn());
            self.service
                .transact(|txn| transport::note_delivered(txn, venue, game.revision))
                .unwrap();
        }
    }

    /// No channel here is public, so a game is for its players and for those in its channel.
    fn check_view(&self, caller: &Caller, view: &GameView) {
        let side = Colour::BOTH
            .into_iter()
            .find(|&it| view.contacts[it].is_some_and(|it| it.user == caller.person.id));
        let is_here = view.is_in(caller.origin.channel) && !view.is_invitation;
        let is_new = view.version == 1;
        assert!(
            is_here || (side.is_some() && (caller.audience == Audience::Caller || is_new)),
            "{view:?}"
        );
        assert_eq!(view.own_side, side);
        assert!(view.invitation_code.is_none() || side.is_some());
        let record = self.service.transact(|txn| txn.game(view.id)).unwrap();
        let own_plans = record.zip(side).map(|(record, side)| record.sides[side].plans.clone());
        assert_eq!(view.plans, own_plans.unwrap_or_default());
    }

    /// Each player's count of rated games is that of their games with a change of rating.
    fn check_ratings(&self) -> usize {
        let mut counts = HashMap::new();
        for game in
            self.games().iter().filter(|it| it.end().is_some_and(|end| end.ratings.is_some()))
        {
            for player in game.players() {
                *counts
                    .entry((player, game.server, game.terms.time_control.pool() as u8))
                    .or_insert(0) += 1;
            }
        }
        let checked = self.service.transact(|txn| {
            for number in 1..=PEOPLE {
                let Some(player) = txn.player_of(UserId::new(Platform::Discord, number))? else {
                    continue;
                };
                for server in [Some(SERVER), None] {
                    for pool in Pool::BOTH {
                        let rated = txn.standing(player.id, server, pool)?.rated_games;
                        assert_eq!(
                            rated,
                            counts.get(&(player.id, server, pool as u8)).copied().unwrap_or(0)
                        );
                    }
                }
            }
            Ok(counts.len())
        });
        checked.unwrap()
    }

    /// The pool lists the seeks and nothing else, and those that have become games since `before`
    /// have two players who do not block each other. Returns how many those are.
    fn check_pool(&self, before: &[GameRecord]) -> usize {
        let (games, mut listed, mut met) = (self.games(), Vec::new(), 0);
        let checked = self.service.read(|txn| {
            for pool in Pool::BOTH {
                listed.extend(txn.waiting(None, pool, usize::MAX)?.iter().map(|it| it.id));
            }
            let was_seek = |id| before.iter().any(|it| it.id == id && it.seek.is_some());
            for game in games.iter().filter(|it| it.is_playing() && was_seek(it.id)) {
                let [white, black] = Colour::BOTH.map(|it| txn.player(game.player(it).unwrap()));
                let (white, black) = (white?.unwrap(), black?.unwrap());
                assert!(
                    white.id != black.id && !white.blocks(black.user) && !black.blocks(white.user)
                );
                met += 1;
            }
            Ok(())
        });
        checked.unwrap();
        listed.sort();
        assert!(games.iter().filter(|it| it.seek.is_some()).map(|it| it.id).eq(listed));
        assert!(met <= 1, "one action has paired {met} seeks");
        met
    }

    fn check_updates(&self) {
        let mut seen = HashMap::new();
        for update in self.updates.0.lock().iter() {
            let (version, starts, ends) = seen.entry(update.game).or_insert((0, 0, 0));
            *version += 1;
            *ends += update.events.iter().filter(|event| matches!(event, Event::Ended(_))).count();
            *starts += update.events.iter().filter(|it| matches!(it, Event::Began { .. })).count();
            assert!(update.version == *version && *starts <= 1 && *ends <= 1, "{update:?}");
        }
    }
}

#[test]
fn a_refusal_changes_nothing_no_game_is_rated_twice_and_no_view_shows_too_much() {
    let (mut engine, mut refused, mut viewed, mut rated, mut met) = (Engine::new(), 0, 0, 0, 0);
    for seed in 0..3 {
        let (club, mut chance) = (Club::new(), Rng::with_seed(seed));
        for _ in 0..STEPS {
            let (caller, games, before) = (anyone(&mut chance), club.games(), club.state());
            match club.service.act(&caller, |session| any_action(session, &mut chance, &games)) {
                Ok(views) => {
                    viewed += views.iter().map(|view| club.check_view(&caller, view)).count();
                }
                Err(Error::Refused(refusal)) => {
                    refused += 1;
                    assert_eq!(club.state(), before, "seed {seed}: {refusal:?}");
                }
                Err(error) => panic!("seed {seed}: {error}"),
            }
            met += club.check_pool(&games);
            club.do_jobs(&mut engine);
            if chance.u8(..60) == 0 {
                club.pass(Duration::from_secs([40, 200, 90_000, 400_000][chance.usize(..4)]));
            }
            rated += club.check_ratings();
        }
        club.check_updates();
    }
    assert!(
        refused > 500 && viewed > 500 && rated > 0 && met > 20,
        "{refused} {viewed} {rated} {met}"
    );
}
