//! What the organiser and the server's managers can do. Each act goes on the card.

use super::{
    create, find, games,
    progress::FEWEST_PLAYERS,
    state::Tournament,
    words::{View, result_sign},
};
use crate::{
    bot::{
        controls::{Act, Page, TournamentControl},
        protocol::{Button, Style},
        ui::{Context, Halt, Handled, Output},
    },
    model::{PlayerId, Timestamp},
    rules::Colour,
    service::access,
    store::{
        self, Txn,
        records::{
            Announcement, Exit, Format, LogEntry, LoggedAct, Pairing, PairingResult, Phase,
            ScheduledJob, Sides, TournamentRecord,
        },
    },
    text::{Text, say},
    tournament::knockout,
};

/// The log keeps this many of the newest acts.
const LONGEST_LOG: usize = 200;

const RESULTS: [PairingResult; 6] = [
    PairingResult::Played(Some(Colour::White)),
    PairingResult::Played(None),
    PairingResult::Played(Some(Colour::Black)),
    PairingResult::Forfeit(Some(Colour::White)),
    PairingResult::Forfeit(None),
    PairingResult::Forfeit(Some(Colour::Black)),
];

/// The acts that are possible now.
pub fn menu(cx: &Context, view: &View) -> Handled {
    check_may_run(cx, &view.of.record)?;
    let (language, round) = (cx.language, view.of.record.round);
    let remove = view.button(Page::Players { page: 0 }, say!(language, button_remove_a_player));
    let result =
        Button { label: say!(language, button_set_a_result).to_string(), ..view.games_button() };
    let pages = [
        (!view.of.record.is_over(), remove),
        (round > 0 && view.of.record.phase != Phase::Cancelled, result),
    ];
    let acts = [
        (Act::Start, say!(language, button_tournament_start)),
        (Act::Extend { round }, say!(language, button_extend_round)),
        (Act::Force { round }, say!(language, button_force_round)),
        (Act::NextSeason, say!(language, button_next_season)),
        (Act::MoveHere, say!(language, button_move_here)),
        (Act::Cancel, say!(language, button_cancel_tournament)),
    ];
    let possible = acts.into_iter().filter(|(act, _)| is_possible(cx, view.of, act));
    let message = view
        .message([view.heading(say!(language, tournament_manage)), view.status()])
        .with_buttons(pages.into_iter().filter_map(|(is_shown, button)| is_shown.then_some(button)))
        .with_buttons(possible.map(|(act, label)| view.ask_button(act, label)))
        .with_buttons([view.back_button()]);
    Ok(Output::Private(message))
}

/// The results that a game can be given.
pub fn result_menu(cx: &Context, view: &View, round: usize, board: usize) -> Handled {
    check(cx, view.of, &Act::SetResult { round, board, result: PairingResult::Forfeit(None) })?;
    let (language, id) = (cx.language, view.of.record.id);
    let game = view.of.pairing(round, board).map(|it| view.game(it.entrants, it.result));
    let button = |&result| {
        Button::new(
            TournamentControl::Act { id, act: Act::SetResult { round, board, result } },
            result_sign(result),
        )
    };
    let lines = [
        view.heading(view.round_name(round)),
        game.unwrap_or_default().strong(),
        say!(language, tournament_which_result),
        if view.of.format() == Format::Knockout {
            say!(language, tournament_result_is_final)
        } else {
            Text::default()
        },
    ];
    let message = RESULTS
        .chunks(3)
        .fold(view.message(lines), |message, row| message.with_buttons(row.iter().map(button)));
    Ok(Output::Private(
        message.with_buttons([
            view.button(Page::Games { round, page: 0 }, say!(language, button_back))
        ]),
    ))
}

/// Says what an act would do.
pub fn ask(cx: &Context, view: &View, act: Act) -> Handled {
    check(cx, view.of, &act)?;
    let (language, record) = (cx.language, &view.of.record);
    let question = match act {
        Act::Start => say!(language, confirm_start_tournament, count = record.entrants.len()),
        Act::Remove { player } => {
            say!(language, confirm_remove_player, player = view.name_of(cx.txn, Some(player))?)
        }
        Act::SetResult { round, board, .. } => return result_menu(cx, view, round, board),
        Act::Extend { .. } => {
            say!(
                language,
                confirm_extend_round,
                days = record.terms.games.time_control.days_per_move().unwrap_or(0)
            )
        }
        Act::Force { .. } if view.of.is_all_at_once() => say!(language, confirm_force_all),
        Act::Force { .. } => {
            say!(language, confirm_force_round, is_knockout = view.of.format() == Format::Knockout)
        }
        Act::Cancel => say!(language, confirm_cancel_tournament),
        Act::NextSeason => say!(language, confirm_next_season, season = record.season + 1),
        Act::MoveHere => say!(language, confirm_move_here),
    };
    let destroys = matches!(act, Act::Remove { .. } | Act::Force { .. } | Act::Cancel);
    let yes =
        Button::new(TournamentControl::Act { id: record.id, act }, say!(language, button_do_it));
    let no = view.button(Page::Manage, say!(language, button_back));
    let buttons = [yes.styled(if destroys { Style::Decline } else { Style::Accept }), no];
    Ok(Output::Private(view.message([view.heading(question)]).with_buttons(buttons)))
}

pub fn act(cx: &mut Context, mut tournament: Tournament, act: &Act) -> Handled {
    check(cx, &tournament, act)?;
    let done = match *act {
        Act::Start => tournament.start(cx.txn).map(|()| LoggedAct::Started)?,
        Act::Remove { player } => tournament.remove(cx.txn, player)?,
        Act::SetResult { round, board, result } => {
            tournament.set_result(round, board, result).ok_or_else(|| moved_on(cx))?
        }
        Act::Extend { round } => tournament.extend(cx.txn).map(|()| LoggedAct::Extended(round))?,
        Act::Force { round } => tournament.force(cx.txn).map(|()| LoggedAct::Forced(round))?,
        Act::Cancel => tournament.cancel(),
        Act::NextSeason => open_next_season(cx, &mut tournament.record)?,
        Act::MoveHere => move_here(cx, &mut tournament.record)?,
    };
    let entry = LogEntry { by: Some(cx.enrol_on(Some(tournament.record.server))?.id), act: done };
    let log = &mut tournament.record.log;
    log.push(entry);
    log.drain(..log.len().saturating_sub(LONGEST_LOG));
    tournament.advance(cx.txn)?;
    let view = View::new(cx.txn, &tournament, cx.language)?;
    Ok(cx.tell(Text::lines([
        view.heading(say!(cx.language, tournament_done)),
        view.log_line(cx.txn, entry)?,
    ])))
}

fn check_may_run(cx: &Context, record: &TournamentRecord) -> Result<(), Halt> {
    if !find::may_run(cx, record) {
        return Err(cx.refuse(say!(cx.language, tournament_only_organiser)));
    }
    // A manager who is barred from playing still manages.
    if cx.request.place.caller_manages_server && cx.request.place.server == Some(record.server) {
        return Ok(());
    }
    Ok(access::check_not_barred(cx, Some(record.server))?)
}

fn check(cx: &Context, tournament: &Tournament, act: &Act) -> Result<(), Halt> {
    let (language, record) = (cx.language, &tournament.record);
    check_may_run(cx, record)?;
    let refusal = match act {
        Act::Start if record.phase == Phase::Entry && record.entrants.len() < FEWEST_PLAYERS => {
            say!(language, tournament_too_few_players)
        }
        &Act::SetResult { round, board, result: PairingResult::Played(_) }
            if tournament.is_met_again(round, board) =>
        {
            say!(language, tournament_met_again)
        }
        _ if is_possible(cx, tournament, act) => return Ok(()),
        Act::Start if record.phase == Phase::Running => say!(language, tournament_has_started),
        Act::SetResult { .. }
            if tournament.format() == Format::Knockout && record.phase != Phase::Cancelled =>
        {
            say!(language, tournament_round_is_closed)
        }
        _ if record.is_over() && *act != Act::NextSeason => say!(language, tournament_is_over),
        _ => return Err(moved_on(cx)),
    };
    Err(cx.refuse(refusal))
}

fn moved_on(cx: &Context) -> Halt {
    cx.refuse(say!(cx.language, tournament_moved_on))
}

pub fn is_possible(cx: &Context, tournament: &Tournament, act: &Act) -> bool {
    let (record, place) = (&tournament.record, cx.request.place);
    let is_current = |round| record.phase == Phase::Running && round == record.round;
    match *act {
        Act::Start => record.phase == Phase::Entry,
        Act::Remove { player } => {
            let entrant = record.entrant_of(player).map(|index| record.entrants[index]);
            !record.is_over() && entrant.is_some_and(|it| it.exit != Some(Exit::Expelled))
        }
        // A knockout's later rounds rest on who won the earlier ones.
        Act::SetResult { round, board, .. } => {
            record.phase != Phase::Cancelled
                && tournament.pairing(round, board).is_some()
                && (tournament.format() != Format::Knockout || round == record.round)
        }
        Act::Extend { round } => {
            is_current(round) && record.terms.games.time_control.days_per_move().is_some()
        }
        Act::Force { round } => is_current(round),
        Act::Cancel => !record.is_over(),
        Act::NextSeason => {
            record.is_over() && record.next_season.is_none() && place.server == Some(record.server)
        }
        Act::MoveHere => {
            !record.is_over()
                && place.server == Some(record.server)
                && place.channel != record.channel
        }
    }
}

impl Tournament {
    fn remove(&mut self, txn: &Txn, player: PlayerId) -> store::Result<LoggedAct> {
        if let Some(entrant) = self.record.entrant_of(player) {
            self.withdraw(entrant, Exit::Expelled);
            self.record.removed.extend(txn.player(player)?.map(|player| player.user));
        }
        Ok(LoggedAct::Removed(Some(player)))
    }

    /// Whether a Swiss has paired these two in another round too, which was not forfeited.
    fn is_met_again(&self, round: usize, board: usize) -> bool {
        let pair = |it: &Pairing| {
            let Sides { white, black } = it.entrants;
            (white.min(black), white.max(black))
        };
        let own = self.pairing(round, board).map(pair);
        let mut others =
            self.pairings.iter().filter(|it| it.round != round && Some(pair(it)) == own);
        matches!(self.format(), Format::Swiss { .. })
            && others.any(|it| !matches!(it.result, Some(PairingResult::Forfeit(_))))
    }

    /// A finished tournament runs again, and so finds its winner anew.
    fn set_result(
        &mut self,
        round: usize,
        board: usize,
        result: PairingResult,
    ) -> Option<LoggedAct> {
        let pairing = self.pairings.iter_mut().find(|it| (it.round, it.board) == (round, board))?;
        if pairing.result == Some(result) {
            return None;
        }
        pairing.adjudicate(result);
        let entrants = pairing.entrants;
        self.reopen_decider(round, board);
        self.record.phase = Phase::Running;
        self.record.winners.clear();
        Some(LoggedAct::SetResult { round, entrants, result })
    }

    /// A decider that was called off may be needed after all, once an earlier game of its match has
    /// another result. If not, it is called off again.
    fn reopen_decider(&mut self, round: usize, changed: usize) {
        let board = changed - changed % knockout::MOST_GAMES + knockout::MOST_GAMES - 1;
        if self.format() != Format::Knockout || board == changed {
            return;
        }
        let decider = self.pairings.iter_mut().find(|it| (it.round, it.board) == (round, board));
        if let Some(decider) = decider
            .filter(|it| it.result == Some(PairingResult::Forfeit(None)) && it.forfeit.is_none())
        {
            (decider.result, decider.is_adjudicated) = (None, false);
            decider.game.take_if(|_| !decider.is_running);
        }
    }

    /// Whoever is to move gets the time of one more move.
    fn extend(&self, txn: &mut Txn) -> store::Result<()> {
        for pairing in &self.pairings {
            if let Some(mut game) = games::running_game(txn, pairing)? {
                game.extend_deadline();
                game.publish(txn, None)?;
            }
        }
        Ok(())
    }

    /// Gives every open game a result. What is left of a knockout match is not played.
    fn force(&mut self, txn: &Txn) -> store::Result<()> {
        loop {
            for pairing in self.pairings.iter_mut().filter(|pairing| pairing.result.is_none()) {
                pairing.adjudicate(forced_result(txn, pairing)?);
            }
            if !self.add_match_games() {
                return Ok(());
            }
        }
    }

    fn cancel(&mut self) -> LoggedAct {
        (self.record.phase, self.record.starts_at) = (Phase::Cancelled, None);
        self.record.removed.clear();
        self.announce(Announcement::Cancelled);
        LoggedAct::Cancelled
    }
}

fn forced_result(txn: &Txn, pairing: &Pairing) -> store::Result<PairingResult> {
    Ok(match games::running_game(txn, pairing)? {
        Some(game) if !game.is_at_first_move() => PairingResult::Played(None),
        Some(game) if !game.record.sides[!game.turn()].is_absent => {
            PairingResult::Forfeit(Some(!game.turn()))
        }
        _ => PairingResult::Forfeit(None),
    })
}

/// The same name and terms, in the caller's channel and with nobody entered.
fn open_next_season(cx: &mut Context, old: &mut TournamentRecord) -> Result<LoggedAct, Halt> {
    let mut new = create::new_record(cx, old.terms)?;
    (new.name, new.season, new.language) = (old.name.clone(), old.season + 1, old.language);
    new.terms.threads &= cx.request.place.allows_threads;
    cx.txn.save_tournament(&new)?;
    old.next_season = Some(new.id);
    Ok(LoggedAct::OpenedNextSeason)
}

/// Running games stay where they are.
fn move_here(cx: &mut Context, record: &mut TournamentRecord) -> store::Result<LoggedAct> {
    record.channel = cx.request.place.channel;
    record.terms.threads &= cx.request.place.allows_threads;
    let outbox = &mut record.outbox;
    if let Some(old) = outbox.card.take() {
        cx.session.txn.schedule(cx.session.txn.now(), ScheduledJob::Remove(old))?;
    }
    // A card that is on its way to the old channel must not lend the new one its nonce.
    outbox.cards_posted += 1;
    (outbox.card_digest, outbox.card_waits_until) = (None, Timestamp(0));
    Ok(LoggedAct::Moved)
}
