//! Joining, leaving, and asking for a bye.

use super::{
    find,
    progress::FORFEITS_TO_WITHDRAW,
    state::{Tournament, most_entrants},
    words::View,
};
use crate::{
    bot::{
        controls::Wish,
        protocol::Audience,
        ui::{Context, Halt, Handled, Output},
    },
    model::Timestamp,
    service::access,
    store::records::{Entrant, Exit, Format, Phase, TournamentRecord},
    text::{Text, say},
};

pub fn grant(cx: &mut Context, mut tournament: Tournament, wish: &Wish) -> Handled {
    let language = cx.language;
    let done = match *wish {
        Wish::Join => join(cx, &mut tournament)?,
        Wish::Leave if tournament.record.phase == Phase::Running => {
            return ask_to_withdraw(cx, &tournament);
        }
        Wish::Leave | Wish::Withdraw => {
            tournament.withdraw(playing_entrant(cx, &tournament)?, Exit::Withdrew);
            say!(language, tournament_you_left)
        }
        Wish::Bye { round, is_wanted } => ask_for_bye(cx, &mut tournament, round, is_wanted)?,
    };
    recognise_card(cx, &mut tournament.record);
    tournament.advance(cx.txn)?;
    // The card itself shows that it has worked, unless a rush would use up the server's edits.
    if !cx.capabilities().busy_games_in_private
        && cx
            .request
            .pressed()
            .is_some_and(|(pressed, _)| tournament.record.outbox.card == Some(pressed))
        && tournament.record.phase == Phase::Entry
    {
        return Ok(Output::Replace(
            View::new(cx.txn, &tournament, tournament.record.language)?.card(cx.txn)?,
        ));
    }
    let view = View::new(cx.txn, &tournament, language)?;
    Ok(cx.tell(view.heading(done)))
}

/// After a crash, the card that went out as a reply may not be on record.
fn recognise_card(cx: &Context, record: &mut TournamentRecord) {
    if let Some((pressed, Audience::Everyone)) = cx.request.pressed()
        && pressed.channel == record.channel
        && record.outbox.cards_posted == 0
        && record.outbox.card_waits_until > cx.txn.now()
    {
        let outbox = &mut record.outbox;
        (outbox.card, outbox.cards_posted, outbox.card_waits_until) =
            (Some(pressed), 1, Timestamp(0));
    }
}

fn join(cx: &mut Context, tournament: &mut Tournament) -> Result<Text, Halt> {
    let (language, server) = (cx.language, Some(tournament.record.server));
    access::check_not_barred(cx, server)?;
    let player = cx.enrol_on(server)?.id;
    let (most, takes_entries) = (most_entrants(tournament.format()), tournament.takes_entries());
    let may_return = tournament
        .record
        .entrant_of(player)
        .is_some_and(|it| tournament.forfeits()[it] < FORFEITS_TO_WITHDRAW);
    let record = &mut tournament.record;
    let refuse = |reason| Err(cx.refuse(reason));
    let is_full = record.entrants.len() >= most;
    match record.entrant_of(player).map(|index| &mut record.entrants[index]) {
        Some(Entrant { exit: None, .. }) => return refuse(say!(language, tournament_already_in)),
        _ if !takes_entries => return refuse(say!(language, tournament_entry_is_closed)),
        Some(entrant) if entrant.exit == Some(Exit::Withdrew) && may_return => entrant.exit = None,
        Some(_) => return refuse(say!(language, tournament_no_way_back)),
        None if record.removed.contains(&cx.request.caller.id) => {
            return refuse(say!(language, tournament_no_way_back));
        }
        None if is_full => return refuse(say!(language, tournament_is_full, most)),
        None => record.entrants.push(Entrant { player: Some(player), ..Entrant::default() }),
    }
    let joined = say!(language, tournament_you_joined, round = record.round + 1);
    let advice = (cx.capabilities().busy_games_in_private)
        .then(|| say!(language, start_private_chat, link = cx.bot.private_chat_link()));
    Ok(Text::lines([joined].into_iter().chain(advice)))
}

fn playing_entrant(cx: &Context, tournament: &Tournament) -> Result<usize, Halt> {
    let record = &tournament.record;
    if record.is_over() {
        return Err(cx.refuse(say!(cx.language, tournament_is_over)));
    }
    find::entrant_of_caller(cx, record)
        .filter(|&entrant| record.entrants[entrant].exit.is_none())
        .ok_or_else(|| cx.refuse(say!(cx.language, tournament_not_in)))
}

fn ask_to_withdraw(cx: &Context, tournament: &Tournament) -> Handled {
    // Leaving a game in which they have not moved is one more forfeit.
    let has_forfeit_to_spare =
        tournament.forfeits()[playing_entrant(cx, tournament)?] + 1 < FORFEITS_TO_WITHDRAW;
    let (language, view) = (cx.language, View::new(cx.txn, tournament, cx.language)?);
    let question = say!(
        language,
        confirm_withdraw,
        may_return = tournament.has_swiss_round_to_come() && has_forfeit_to_spare
    );
    let yes = view.wish_button(Wish::Withdraw, say!(language, button_tournament_withdraw));
    Ok(Output::Private(
        view.message([view.heading(question)]).with_warning_buttons(yes, view.back_button()),
    ))
}

/// The first such bye is worth half a point, unless it is in the last round.
fn ask_for_bye(
    cx: &Context,
    tournament: &mut Tournament,
    round: usize,
    is_wanted: bool,
) -> Result<Text, Halt> {
    let (language, index) = (cx.language, playing_entrant(cx, tournament)?);
    if !tournament.has_swiss_round_to_come() || round != tournament.record.round + 1 {
        return Err(cx.refuse(say!(language, tournament_moved_on)));
    }
    // The rounds are settled only at the start.
    let is_last = round == tournament.record.rounds
        || tournament.format() == Format::Swiss { rounds: Some(1) };
    let entrant = &mut tournament.record.entrants[index];
    entrant.wants_bye = is_wanted;
    Ok(if is_wanted {
        say!(language, tournament_bye_noted, round, scores = entrant.half_bye.is_none() && !is_last)
    } else {
        say!(language, tournament_bye_dropped, round)
    })
}
