//! Anyone tries any action on any tournament at any time.

use std::{collections::HashSet, time::Duration};

use fastrand::Rng;

use super::{Club, anything::anyone, member};
use crate::{
    model::{Platform, PlayerId, TournamentId},
    rules::Colour,
    service::{
        Audience, Caller, Error, Result, Session, accounts, games,
        tournaments::{
            GamePlacement, Tournament, TournamentSummary, TournamentView,
            create::{self, TournamentDraft},
            entry, find, invitations, league,
            organise::{self, OrganiserAction},
        },
        transport,
    },
    store::records::{
        EndReason, Format, LoggedAct, Pace, Pairing, PairingResult, Phase, Sides, TimeControl,
    },
    tournament::{Points, round_robin},
};

const FORMATS: [Format; 5] = [
    Format::Swiss { rounds: None },
    Format::Swiss { rounds: Some(7) },
    Format::Knockout,
    Format::RoundRobin { is_double: false, is_all_at_once: false },
    Format::RoundRobin { is_double: true, is_all_at_once: true },
];

const PACES: [Option<Pace>; 5] =
    [None, None, Some(Pace::Break(3600)), Some(Pace::Manual), Some(Pace::Every(7 * 24 * 3600))];

fn any_draft(session: &Session, chance: &mut Rng) -> Result<TournamentDraft> {
    let clock = TimeControl::Clock("5+3".parse().unwrap());
    Ok(TournamentDraft {
        format: chance.choice(FORMATS).unwrap(),
        time_control: if chance.u8(..3) == 0 { clock } else { TimeControl::USUAL },
        pace: chance.choice(PACES).unwrap(),
        is_weekly: chance.u8(..12) == 0,
        ..TournamentDraft::usual(session)?
    })
}

/// Returns the summary of every tournament that the caller was shown.
fn any_action(
    session: &mut Session,
    chance: &mut Rng,
    all: &[Tournament],
) -> Result<Vec<TournamentSummary>> {
    let Some(aim) = all.last().filter(|it| !it.record.is_over() || chance.u8(..8) > 0) else {
        let draft = any_draft(session, chance)?;
        return Ok(vec![summary(&create::open(session, draft, "", None)?)]);
    };
    let aim = if chance.u8(..8) == 0 { chance.choice(all).unwrap() } else { aim };
    let (id, round) = (aim.record.id, aim.record.round);
    let winner = chance.choice([None, Some(Colour::White), Some(Colour::Black)]).unwrap();
    let result =
        chance.choice([PairingResult::Played(winner), PairingResult::Forfeit(winner)]).unwrap();
    let set_result =
        |it: &Pairing| OrganiserAction::SetResult { round: it.round, board: it.board, result };
    let actions = [
        chance.choice(&aim.pairings).map(set_result),
        chance.choice(&aim.record.entrants).and_then(|it| it.player).map(OrganiserAction::Remove),
        Some(OrganiserAction::ExtendRound(round)),
        Some(OrganiserAction::ForceRound(round)),
        Some(OrganiserAction::MoveHere),
        Some(OrganiserAction::PairAgain(round)),
        chance.choice([OrganiserAction::Pause, OrganiserAction::Resume, OrganiserAction::Resume]),
        chance
            .choice([OrganiserAction::Cancel, OrganiserAction::NextSeason])
            .filter(|_| chance.bool()),
    ];
    let view = match (chance.u8(..40), chance.choice(actions).flatten(), actions[0]) {
        (0..=7, ..) => entry::join(session, id)?.0,
        (8, ..) => entry::withdraw(session, id)?,
        (9 | 10, ..) => entry::request_bye(session, id, round + 1, true)?.0,
        (11 | 30, ..) => organise::act(session, id, OrganiserAction::Start)?,
        (12..=14, Some(action), _) | (15..=17, _, Some(action)) => {
            organise::act(session, id, action)?
        }
        (18, ..) if chance.u8(..4) == 0 => {
            return Ok(accounts::forget(session).map(|_| Vec::new())?);
        }
        (18 | 19, ..) => return Ok(find::within_reach(session)?),
        (20, ..) => return Ok(find::won_by(session, PlayerId(chance.u64(1..=7)))?),
        (21, ..) => find::view_after(session, id, chance.usize(..=round))?,
        (22..=29, ..) => {
            let running = find::games(session, id, |it| it.is_running)?;
            let running: Vec<_> = running.map(|it| it.unwrap().1).collect();
            if let Some(game) = running.iter().find(|game| game.own_side.is_some()) {
                games::resign(session, game.id, game.revision)?;
            }
            find::view(session, id)?
        }
        (31 | 32, ..) => league::set_ready(session, id, chance.u8(..6) > 0)?.0,
        (33, ..) => {
            let draft = any_draft(session, chance)?;
            create::change(session, id, draft, None, None)?
        }
        (34 | 35, ..) => {
            let place = chance.choice(&aim.record.entrants).and_then(|it| it.player);
            let person = member(chance.u64(1..=7), 0).person;
            invitations::invite(session, id, &person, place.filter(|_| chance.bool()))?
        }
        (36 | 37, ..) => {
            let player = session.player_id().unwrap_or(PlayerId(1));
            invitations::answer(session, id, player, chance.u8(..4) > 0)?
        }
        (38, ..) => find::view_with_season(session, id)?,
        _ => find::view(session, id)?,
    };
    Ok(vec![summary(&view)])
}

fn summary(view: &TournamentView) -> TournamentSummary {
    assert!(view.entrants.iter().all(|entrant| entrant.notify.is_none()));
    assert!(view.invitations.iter().all(|it| view.named(it.player).unwrap().notify.is_none()));
    TournamentSummary::clone(view)
}

impl Club {
    fn tournaments(&self) -> Vec<Tournament> {
        let load =
            |id| self.service.transact(|txn| Tournament::load(txn, TournamentId(id))).unwrap();
        (1..).map_while(load).collect()
    }

    /// Does what the worker would, with a channel that takes every post.
    fn run_tournaments(&self) {
        while let Some(&id) = self.service.due_tournaments(Platform::Discord).unwrap().first() {
            self.service.advance_tournament(id, GamePlacement::default()).unwrap();
            self.service.note_announced(id).unwrap();
            self.service.note_card(id, 0, None).unwrap();
            self.service.rest_tournament(id, Platform::Discord, &|_| 0).unwrap();
        }
        // A clock starts only once its board has been shown.
        for id in self.service.live_games(Platform::Discord, usize::MAX).unwrap() {
            let game = self.load(id).record;
            let venue = game.venue_id(game.turn());
            self.service
                .transact(|txn| transport::note_delivered(txn, venue, game.revision))
                .unwrap();
        }
    }

    /// No channel here is public, so a tournament is for its channel and for those who take part.
    fn may_see(&self, caller: &Caller, Tournament { record, .. }: &Tournament) -> bool {
        let player = self.service.transact(|txn| txn.player_of(caller.person.id)).unwrap();
        let takes_part = player.is_some_and(|it| {
            record.organiser == Some(it.id) || record.entrant_of(it.id).is_some()
        });
        record.channel == caller.origin.channel
            || (takes_part && caller.audience == Audience::Caller)
    }

    /// No pairing gets two games, but after an organiser has called the first one off.
    fn check_games(&self, all: &[Tournament]) {
        for game in self.games() {
            let fixture = game.fixture.unwrap();
            let of = &all[fixture.tournament.0 as usize - 1];
            let paired = of.pairing(fixture.round, fixture.board).and_then(|it| it.game);
            // Pairing again also drops a game that a player had left before its first move.
            let is_called_off =
                game.end().unwrap().reason == EndReason::Adjudicated || game.played.0.is_empty();
            let was_mended = of.record.log.iter().any(|it| {
                matches!(
                    it.act,
                    LoggedAct::SetResult { .. }
                        | LoggedAct::PairedAgain(_)
                        | LoggedAct::Replaced(_)
                )
            });
            assert!(paired == Some(game.id) || (is_called_off && was_mended));
        }
    }

    /// Ends the pauses and the manual breaks, which no deadline does.
    fn end_waits_for_organisers(&self) {
        for Tournament { record, .. } in self.tournaments() {
            let mut manager = member(7, record.channel.number);
            manager.origin.caller_manages_server = true;
            let is_manual = record.schedule.is_break && record.terms.pace == Pace::Manual;
            if is_manual || record.schedule.paused_at.is_some() {
                self.service
                    .act(&manager, |it| organise::act(it, record.id, OrganiserAction::Start))
                    .unwrap();
            }
        }
    }
}

/// Every pairing has a result, no Swiss pair has played twice, and the points add up.
fn check_results(of: &Tournament) {
    let (entrants, mut met) = (&of.record.entrants, HashSet::new());
    let mut halves =
        2 * entrants.iter().filter(|it| it.pairing_bye.is_some() && !it.is_bye_void).count();
    halves += entrants.iter().filter(|it| it.half_bye.is_some()).count();
    for pairing in &of.pairings {
        let (Sides { white, black }, result) = (pairing.entrants, pairing.result.unwrap());
        halves += if result == PairingResult::Forfeit(None) { 0 } else { 2 };
        if of.format().is_swiss() && matches!(result, PairingResult::Played(_)) {
            assert!(met.insert((white.min(black), white.max(black))), "they met twice");
        }
    }
    let scored: Points = of.ranking().iter().map(|it| it.figures.points).sum();
    assert_eq!(scored, Points::from_halves(halves));
    assert!(of.bracket().concat().iter().all(|tie| tie.winner.is_some()));
    if let (Format::RoundRobin { .. }, players) = (of.format(), entrants.len()) {
        let cycles = of.record.rounds / round_robin::rounds(players);
        assert_eq!(of.pairings.len(), cycles * players * (players - 1) / 2);
    }
}

#[test]
fn a_refusal_changes_nothing_no_view_reaches_an_outsider_and_every_tournament_adds_up() {
    let (mut refused, mut shown, mut finished) = (0, 0, 0);
    for seed in 0..6 {
        let (club, mut chance) = (Club::new(), Rng::with_seed(seed));
        let state = || {
            let all = club.tournaments().into_iter().map(|it| (it.record, it.pairings));
            (all.collect::<Vec<_>>(), club.state())
        };
        for _ in 0..1500 {
            let caller =
                Caller { person: member(chance.u64(1..=7), 0).person, ..anyone(&mut chance) };
            let (all, before) = (club.tournaments(), state());
            let hidden = all.iter().filter(|it| !club.may_see(&caller, it)).map(|it| it.record.id);
            let hidden: Vec<_> = hidden.collect();
            match club.service.act(&caller, |session| any_action(session, &mut chance, &all)) {
                Ok(seen) => {
                    shown += seen.len();
                    assert!(
                        seen.iter().all(|it| !hidden.contains(&it.id)),
                        "seed {seed}: {seen:?}"
                    );
                }
                Err(Error::Refused(refusal)) => {
                    refused += 1;
                    assert_eq!(state(), before, "seed {seed}: {refusal:?}");
                }
                Err(error) => panic!("seed {seed}: {error}"),
            }
            // Now and then the next action comes before the worker has had its turn.
            if chance.u8(..6) > 0 {
                club.run_tournaments();
            }
            if chance.u8(..40) == 0 {
                club.pass(Duration::from_hours(chance.u64(..50)));
            }
        }
        // Nobody does anything any more, so only the deadlines can end what is running.
        for _ in 0..50 {
            club.end_waits_for_organisers();
            club.run_tournaments();
            club.pass(Duration::from_hours(4 * 24));
        }
        let all = club.tournaments();
        club.check_games(&all);
        assert!(all.iter().all(|it| it.record.phase != Phase::Running));
        finished += all
            .iter()
            .filter(|it| it.record.phase == Phase::Finished && it.record.round > 0)
            .map(check_results)
            .count();
    }
    assert!(refused > 1000 && shown > 1000 && finished > 20, "{refused} {shown} {finished}");
}
