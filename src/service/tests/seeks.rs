//! Who meets whom in the pool, and the rating that such games have.

use std::{sync::atomic::Ordering::SeqCst, thread, time::Duration};

use super::{Club, RATED, SERVER, member};
use crate::{
    model::{ChannelId, GameId, Platform, ServerId, UserId},
    notation::squares_in,
    rules::{Colour, Position, RuleSet},
    service::{
        Audience, Caller, Error, GameView, Options, Refusal, Result, accounts,
        challenges::{self, Proposal},
        games, hints, invitations, lobby, moderation, quick_messages, seeks,
        settings::{self, ListChange, ServerSettings},
        sign_ins, standings,
    },
    store::records::{Pool, QuickMessage, Rating, Standing, TimeControl},
};

const SLOW: Proposal = Proposal { colour: None, ..RATED };
const LIVE: Proposal = Proposal { time_control: TimeControl::USUAL_CLOCKS[1], ..SLOW };
const OTHER_SERVER: ServerId = ServerId::new(Platform::Discord, 2);

fn loner(number: u64) -> Caller {
    Caller::in_private(UserId::new(Platform::Discord, number), &format!("P{number}"))
}

fn stranger(number: u64) -> Caller {
    let mut caller = member(number, 20);
    caller.origin.server = Some(OTHER_SERVER);
    caller
}

fn refusal<T>(result: Result<T>) -> Option<Refusal> {
    if let Err(Error::Refused(refusal)) = result { Some(refusal) } else { None }
}

impl Club {
    fn seek(&self, caller: &Caller, proposal: Proposal) -> GameView {
        self.service.act(caller, |it| seeks::post(it, proposal)).unwrap().game
    }

    fn accept(&self, caller: &Caller, id: GameId) -> Option<Refusal> {
        refusal(self.service.act(caller, |it| challenges::accept(it, id)))
    }

    fn listed(&self, caller: &Caller) -> Vec<String> {
        let lobby = self.service.act(caller, |it| lobby::view(it)).unwrap();
        lobby.waiting.into_iter().map(|it| it.name).collect()
    }

    fn block(&self, caller: &Caller, other: &Caller) {
        let blocks = ListChange { add: Some(other.person.id), remove: None };
        self.service.act(caller, |it| settings::change_own(it, it.preferences(), blocks)).unwrap();
    }

    /// A manager of the server of `place` sets it, and bars someone.
    fn manage(&self, place: &Caller, keeps_to_members: bool, barred: Option<&Caller>) {
        let (mut manager, add) = (place.clone(), barred.map(|it| it.person.id));
        manager.origin.caller_manages_server = true;
        let changed = self.service.act(&manager, |it| {
            let server = ServerSettings { keeps_to_members, ..settings::of_server(it)? };
            settings::change_server(it, server, ListChange { add, remove: None })
        });
        changed.unwrap();
    }

    fn rate(&self, caller: &Caller, value: f64) {
        let standing =
            Standing { rating: Rating { value, ..Rating::default() }, ..Standing::default() };
        let saved = self.service.act(caller, |it| {
            let player = it.enrol()?.id;
            Ok(it.txn.save_standing(player, None, &standing, Pool::Slow)?)
        });
        saved.unwrap();
    }

    /// A rated game from the pool, in which both have moved.
    fn met(&self, white: &Caller, black: &Caller) -> GameView {
        self.seek(white, RATED);
        let mut game = self.seek(black, SLOW);
        for (mover, route) in [(white, "e3-e4"), (black, "a6-a5")] {
            let squares = squares_in(route);
            let played =
                self.service.act(mover, |it| games::play(it, game.id, game.revision, &squares));
            game = played.unwrap().game;
        }
        game
    }

    fn resign(&self, caller: &Caller, game: &GameView) -> GameView {
        self.service.act(caller, |it| games::resign(it, game.id, game.revision)).unwrap().game
    }
}

#[test]
fn only_seeks_with_the_same_time_rules_and_rating_meet() {
    let club = Club::new();
    let all = [
        SLOW,
        LIVE,
        Proposal { rated: false, ..SLOW },
        Proposal { rules: RuleSet::Federation, ..SLOW },
        Proposal { time_control: TimeControl::DaysPerMove(5), ..SLOW },
        Proposal { time_control: TimeControl::Clock("5+0".parse().unwrap()), ..SLOW },
    ];
    let waiting: Vec<_> = (1..).zip(all).map(|(n, it)| club.seek(&member(n, 10), it)).collect();
    assert!(waiting.iter().all(|seek| seek.seek.is_some()));
    for ((number, proposal), seek) in (11..).zip(all).zip(waiting) {
        let game = club.seek(&stranger(number), proposal);
        assert_eq!((game.id, game.is_playing(), game.server), (seek.id, true, None));
    }
}

#[test]
fn of_several_that_fit_the_nearest_in_rating_is_met_and_among_equals_the_first() {
    let club = Club::new();
    let seekers = [1, 2, 3, 4].map(loner);
    for (seeker, rating) in seekers.iter().zip([1200.0, 1640.0, 1640.0, 1900.0]) {
        for other in &seekers {
            club.block(seeker, other);
        }
        club.rate(seeker, rating);
        club.seek(seeker, SLOW);
    }
    for (number, rating, game) in [(5, 1700.0, 2), (6, 1800.0, 4), (7, 1400.0, 1), (8, 900.0, 3)] {
        club.rate(&loner(number), rating);
        assert_eq!(club.seek(&loner(number), SLOW).id, GameId(game), "{rating}");
    }
}

#[test]
fn a_wish_for_a_colour_is_kept() {
    for colour in Colour::BOTH {
        let (club, fixed) = (Club::new(), Proposal { colour: Some(colour), ..SLOW });
        club.seek(&loner(1), fixed);
        assert!(!club.seek(&loner(2), fixed).is_playing());
        assert_eq!(club.seek(&loner(3), SLOW).own_side, Some(!colour));

        let drawn = club.seek(&loner(4), LIVE).own_side;
        let game = club.seek(&loner(5), Proposal { colour: drawn, ..LIVE });
        assert_eq!((game.is_playing(), game.own_side), (true, drawn));
    }
}

#[test]
fn a_block_or_a_bar_on_either_side_keeps_two_apart_even_if_it_came_later() {
    let (first, second) = (member(1, 10), stranger(2));
    let obstacles: [&dyn Fn(&Club); 5] = [
        &|club| club.block(&first, &second),
        &|club| club.block(&second, &first),
        &|club| club.manage(&first, false, Some(&first)),
        &|club| club.manage(&first, false, Some(&second)),
        &|club| club.manage(&second, false, Some(&first)),
    ];
    for obstacle in obstacles {
        let club = Club::new();
        let id = club.seek(&first, SLOW).id;
        assert_eq!(club.listed(&second), ["P1"]);
        obstacle(&club);
        assert_eq!(club.listed(&second), [""; 0]);
        assert_eq!(club.accept(&second, id), Some(Refusal::ChallengeGone));
        assert!(!club.seek(&second, SLOW).is_playing());
    }
    let club = Club::new();
    club.manage(&first, false, Some(&first));
    let barred = club.service.act(&first, |it| seeks::post(it, SLOW));
    assert_eq!(refusal(barred), Some(Refusal::Barred));
}

#[test]
fn a_server_that_keeps_to_its_members_meets_nobody_else_in_either_direction() {
    let club = Club::new();
    let earlier = club.seek(&member(1, 10), SLOW).id;
    club.manage(&member(1, 10), true, None);
    assert_eq!(club.accept(&stranger(2), earlier), Some(Refusal::ChallengeGone));
    let outside = club.seek(&stranger(2), SLOW);
    assert!(!outside.is_playing());
    assert_eq!([club.listed(&member(3, 11)), club.listed(&loner(4))], [["P1"], ["P2"]]);
    assert_eq!(club.accept(&member(3, 11), outside.id), Some(Refusal::ChallengeGone));
    assert_eq!(club.seek(&member(3, 11), SLOW).id, earlier);

    // One that was made for members stays so.
    assert!(!club.seek(&member(5, 10), LIVE).is_playing());
    club.manage(&member(1, 10), false, None);
    assert_eq!(club.listed(&loner(4)), ["P2"]);
    assert!(club.seek(&member(6, 10), LIVE).is_playing());
}

#[test]
fn the_operator_can_keep_every_server_to_its_members() {
    let club = Club::with(Options { seeks_across_servers: false, ..Options::default() });
    let id = club.seek(&member(1, 10), SLOW).id;
    assert!(!club.seek(&stranger(2), SLOW).is_playing());
    assert_eq!(club.accept(&loner(3), id), Some(Refusal::SeekNeedsServer));
    let alone = club.service.act(&loner(3), |it| challenges::issue(it, None, SLOW, false));
    assert_eq!(refusal(alone), Some(Refusal::SeekNeedsServer));
    assert_eq!(club.seek(&member(4, 11), SLOW).id, id);
}

#[test]
fn a_live_seek_waits_ten_minutes_and_one_by_days_a_week() {
    for (proposal, stay) in [(LIVE, Duration::from_mins(10)), (SLOW, Duration::from_hours(7 * 24))]
    {
        let (club, second) = (Club::new(), Duration::from_secs(1));
        club.seek(&loner(1), proposal);
        club.pass(stay.checked_sub(second).unwrap());
        assert_eq!(club.listed(&loner(2)), ["P1"]);
        club.pass(second);
        assert!(club.games().is_empty());
    }
}

#[test]
fn after_a_long_outage_only_a_seek_by_days_is_still_met() {
    let club = Club::new();
    club.seek(&loner(1), LIVE);
    club.seek(&loner(1), SLOW);
    club.clock.0.fetch_add(30 * 24 * 3_600_000, SeqCst);
    club.service.heartbeat(Platform::Discord, true).unwrap();
    assert!(!club.seek(&loner(2), LIVE).is_playing());
    assert!(club.seek(&loner(2), SLOW).is_playing());
}

#[test]
fn nobody_is_paired_with_a_seeker_whom_the_bot_cannot_reach() {
    let club = Club::new();
    club.seek(&Caller::in_private(UserId::new(Platform::Telegram, 1), "Unserved"), SLOW);
    club.seek(&stranger(2), LIVE);
    club.service.note_membership(OTHER_SERVER, false).unwrap();
    assert_eq!(club.listed(&loner(3)), [""; 0]);
}

#[test]
fn seeking_again_replaces_the_seek_and_a_live_game_ends_the_live_ones() {
    let (club, own) = (Club::new(), loner(1));
    let blitz = Proposal { time_control: TimeControl::USUAL_CLOCKS[0], ..LIVE };
    let ids = [SLOW, SLOW, LIVE, blitz].map(|proposal| club.seek(&own, proposal).id);
    assert_eq!(club.accept(&own, ids[1]), Some(Refusal::OwnChallenge));
    club.seek(&loner(2), LIVE);
    let left: Vec<_> = club.games().iter().map(|it| (it.id, it.is_playing())).collect();
    assert_eq!(left, [(ids[1], false), (ids[2], true)]);
}

#[test]
fn many_who_seek_at_once_each_get_exactly_one_game() {
    let club = &Club::new();
    thread::scope(|scope| {
        for number in 1..=24 {
            scope.spawn(move || club.seek(&loner(number), SLOW));
        }
    });
    let games = club.games();
    let mut players: Vec<_> = games.iter().flat_map(|game| game.players().map(|it| it.0)).collect();
    players.sort_unstable();
    assert_eq!((games.len(), players), (12, (1..=24).collect()));
}

#[test]
fn a_seek_counts_as_a_challenge_has_no_set_position_and_goes_with_its_player() {
    let club = Club::with(Options { open_challenges_per_player: 1, ..Options::default() });
    let post = |proposal| refusal(club.service.act(&loner(1), |it| seeks::post(it, proposal)));
    let position =
        Position::START.legal_moves(SLOW.rules).first().map(|&it| Position::START.play(it));
    assert_eq!(post(Proposal { position, rated: false, ..SLOW }), Some(Refusal::SeekFromPosition));
    assert_eq!([post(SLOW), post(LIVE)], [None, Some(Refusal::TooManyChallenges(1))]);
    club.service.act(&loner(1), |it| Ok(accounts::forget(it)?)).unwrap();
    assert!(!club.seek(&loner(2), SLOW).is_playing());
}

#[test]
fn the_bot_wide_rating_is_no_servers_and_has_the_same_guards() {
    let (club, white, black) = (Club::new(), member(1, 10), stranger(2));
    let game = club.met(&white, &black);
    let hint = club.service.act(&white, |it| hints::ask(it, game.id));
    assert_eq!(refusal(hint), Some(Refusal::NoHintsWhenRated));
    let changes = club.resign(&black, &game).end().unwrap().ratings.unwrap();
    assert_eq!(changes.white.after.value.round() as u32, 1742);
    let standing = |server| {
        let id = club.load(game.id).record.player(Colour::White).unwrap();
        club.service.transact(|txn| txn.standing(id, server, Pool::Slow)).unwrap().rated_games
    };
    assert_eq!([standing(None), standing(Some(SERVER))], [1, 0]);

    let again = club.resign(&black, &club.met(&white, &black)).end().unwrap();
    assert!(again.is_too_short_to_rate && again.ratings.is_none());
}

#[test]
fn a_manager_can_neither_undo_a_bot_wide_game_nor_win_it_by_a_bar() {
    let (club, mut manager, other) = (Club::new(), member(1, 10), stranger(2));
    manager.origin.caller_manages_server = true;
    let game = club.met(&other, &manager);
    let stopped = club.service.act(&manager, |it| moderation::stop(it, game.id));
    assert_eq!(refusal(stopped), Some(Refusal::RatedBeyondServer));

    club.manage(&manager, false, Some(&other));
    let play = |caller: &Caller| {
        let squares = squares_in("h3-h4");
        refusal(club.service.act(caller, |it| games::play(it, game.id, game.revision, &squares)))
    };
    // The caller's server is taken to be that of whichever of the game's channels they are in.
    let mut visitor = other.clone();
    (visitor.origin.channel, visitor.origin.server) =
        (ChannelId::new(Platform::Discord, 10), Some(SERVER));
    assert_eq!(play(&visitor), None);
}

#[test]
fn a_guest_neither_seeks_nor_takes_a_rated_seat() {
    let club = Club::new();
    let guest = Caller::in_private(sign_ins::new_guest("Guest").unwrap().id, "Guest");
    assert_eq!(club.accept(&guest, club.seek(&loner(1), LIVE).id), Some(Refusal::NotForGuests));
    let invitation = club.service.act(&loner(1), |it| invitations::issue(it, RATED)).unwrap();
    let code = invitation.invitation_code.unwrap();
    let accept = |caller| refusal(club.service.act(caller, |it| invitations::accept(it, &code)));
    assert_eq!([accept(&guest), accept(&loner(2))], [Some(Refusal::GuestsAreUnrated), None]);
}

#[test]
fn an_answer_that_others_read_does_not_point_out_an_unnamed_rating() {
    let (club, white, black) = (Club::new(), member(1, 10), stranger(2));
    club.resign(&black, &club.met(&white, &black));
    let seen = |audience| {
        let seen = club.service.act(&Caller { audience, ..white.clone() }, |it| {
            let ratings = standings::profile(it, it.player_id().unwrap())?.ratings.len();
            Ok((standings::ladder(it, true, Pool::Slow)?[0].is_caller, ratings))
        });
        seen.unwrap()
    };
    assert_eq!([seen(Audience::Caller), seen(Audience::Everyone)], [(true, 1), (false, 0)]);
}

#[test]
fn quick_messages_come_one_a_move_or_in_answer_and_never_from_someone_blocked() {
    let (club, white, black) = (Club::new(), loner(1), loner(2));
    let id = club.met(&white, &black).id;
    let send = |caller| {
        refusal(club.service.act(caller, |it| quick_messages::send(it, id, QuickMessage::Hello)))
    };
    let too_many = || Some(Refusal::OneMessageAMove);
    assert_eq!([send(&white), send(&white)], [None, too_many()]);
    assert_eq!([send(&black), send(&white), send(&white)], [None, None, too_many()]);
    assert_eq!(send(&loner(3)), Some(Refusal::NoSuchGame));

    let heard = || club.service.act(&black, |it| games::view(it, id)).unwrap().sides.white.said;
    assert_eq!(heard(), Some(QuickMessage::Hello));
    club.service.act(&black, |it| quick_messages::block_opponent(it, id, true)).unwrap();
    assert_eq!(heard(), None);
    club.seek(&white, LIVE);
    assert!(!club.seek(&black, LIVE).is_playing());
    assert!(club.service.act(&black, |it| Ok(settings::blocked(it)?)).unwrap().is_empty());
}
