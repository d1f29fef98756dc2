//! `/play`: a game against the AI, or a challenge.

use super::{
    challenge,
    guide::{self, COLOURS},
    invite, terms,
};
use crate::{
    chat::{
        controls::Against,
        game_ui::{View, ai_game},
        protocol::{Account, Action, Invocation, Parameter, ParameterKind, Value},
        ui::{Context, Handled, Handler, HandlerError, Output, options},
    },
    model::{AiStrength, UserId},
    notation::Fen,
    rules::{Colour, Position, RuleSet},
    service::{
        ai_games::AiGame,
        challenges::{self, Proposal},
        games, lists, seeks, settings,
        transport::Location,
    },
    store::records::{BasicTerms, TimeControl},
    text::{Text, phrase, refusal, say},
};

const NOT_WITH_A_LEVEL: [&str; 6] = ["opponent", "open", "invite", "level", "strength", "adaptive"];

pub const COMMAND: Handler = Handler::new(
    "play",
    phrase!(about_play),
    &[
        Parameter::new("opponent", phrase!(about_play_opponent), ParameterKind::Person),
        Parameter::new("level", phrase!(about_play_level), options::LEVELS)
            .not_beside(&NOT_WITH_A_LEVEL),
        Parameter::new("strength", phrase!(about_play_strength), options::STRENGTHS)
            .not_beside(&NOT_WITH_A_LEVEL),
        Parameter::new("colour", phrase!(about_play_colour), COLOURS),
        Parameter::new("rules", phrase!(about_play_rules), options::RULES),
        Parameter::new("position", phrase!(about_play_position), ParameterKind::Text)
            .shaped(options::fit_of_position),
        Parameter::new("days", phrase!(about_play_days), options::DAYS),
        options::CLOCK,
        Parameter::new("rated", phrase!(about_play_rated), ParameterKind::Boolean),
        Parameter::new("thread", phrase!(about_play_thread), ParameterKind::Boolean),
        Parameter::new("open", phrase!(about_play_open), ParameterKind::Boolean),
        Parameter::new("invite", phrase!(about_play_invite), ParameterKind::Boolean),
        Parameter::new("adaptive", phrase!(about_play_adaptive), ParameterKind::Boolean),
    ],
    run,
)
.suggesting(|cx, invocation, _| Ok(options::suggest_clocks(cx, invocation)))
.guided(guide::ask);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let server = settings::of_server(cx)?;
    let rules = invocation.text("rules").and_then(RuleSet::from_name).unwrap_or(server.rules);
    let position = set_position(cx, invocation)?;
    let time_control = options::time_control(cx, invocation)?;
    let opponent = invocation.person("opponent");
    let (open, rated) =
        (invocation.boolean("open") == Some(true), invocation.boolean("rated") == Some(true));
    if open && opponent.is_some() {
        return Err(cx.refuse(say!(cx.language, open_with_opponent)));
    }
    let invites = invocation.boolean("invite") == Some(true);
    if invites && (open || opponent.is_some()) {
        return Err(cx.refuse(say!(cx.language, invitation_with_opponent)));
    } else if invites && invocation.boolean("thread") == Some(true) {
        return Err(cx.refuse(say!(cx.language, invitation_with_thread)));
    }
    let against_ai =
        !open && !invites && opponent.is_none_or(|person| person.account == Account::Dama);
    // Where the app prompts for no options, naming a friend must not settle the terms unasked.
    let names_only_opponent =
        invocation.values.len() == 1 && !cx.capabilities().prompts_for_options;
    if let Some(person) = opponent.filter(|_| names_only_opponent && !against_ai) {
        challenges::prepare(cx, person)?;
        return on_terms(
            cx,
            Against::Person(person.id.number),
            terms::so_far(cx, invocation)?,
            false,
        );
    }
    let ignored = ignored_option(cx, invocation, against_ai);
    let colour = match invocation.text("colour") {
        Some("white") => Some(Colour::White),
        Some("black") => Some(Colour::Black),
        None if against_ai => Some(Colour::White),
        _ => None,
    };
    let thread = invocation.boolean("thread");
    let started = if against_ai && rated {
        return Err(cx.refuse(say!(cx.language, rated_against_ai)));
    } else if against_ai {
        let strength = strength(cx, invocation, server.ai_strength)?;
        let (clock, is_unasked) = (
            time_control.and_then(TimeControl::clock),
            matches!(cx.request.action, Action::Arrive),
        );
        let colour = colour.unwrap_or_else(|| Colour::BOTH[cx.chance.usize(..2)]);
        let location = Location::here(cx, thread.unwrap_or(server.ai_threads));
        ai_game::start(
            cx,
            AiGame { strength, colour, rules, position, clock, is_unasked },
            location,
        )?
    } else {
        let time_control = time_control.unwrap_or(TimeControl::USUAL);
        let proposal = Proposal { colour, rules, position, time_control, rated };
        if invites {
            invite::issue(cx, proposal)?
        } else if cx.caller.origin.is_muted() {
            invite::issue(cx, proposal)?.under(say!(cx.language, external_muted))
        } else {
            let issued =
                challenges::issue(cx, opponent, proposal, thread.unwrap_or(server.threads))?;
            challenge::show_issued(cx, &issued)?
        }
    };
    Ok(ignored.into_iter().fold(started, Output::under))
}

/// The answer to a button that asks for the terms of a game between people.
pub fn on_terms(cx: &mut Context, against: Against, terms: BasicTerms, is_final: bool) -> Handled {
    if !is_final {
        return terms::ask(cx, against, terms).map(Output::Private);
    }
    let (proposal, thread) = (terms.into(), settings::of_server(cx)?.threads);
    let issued = match against {
        Against::Invitation => return invite::issue(cx, proposal),
        Against::Seek => seeks::post(cx, proposal)?,
        Against::Open => challenges::issue(cx, None, proposal, thread)?,
        Against::Person(number) => {
            let opponent = challenges::prepared(cx, UserId::new(cx.user().platform, number))?;
            challenges::issue(cx, Some(&opponent), proposal, thread)?
        }
    };
    challenge::show_issued(cx, &issued)
}

/// The usual game against the AI, with no question asked.
pub fn against_ai(cx: &mut Context, rules: RuleSet) -> Handled {
    let values = vec![("rules".to_owned(), Value::Text(rules.name().into()))];
    run(cx, &Invocation { name: COMMAND.command.name.to_owned(), values })
}

/// What to say of an option that is for the other kind of opponent. The game begins all the same.
fn ignored_option(cx: &Context, invocation: &Invocation, against_ai: bool) -> Option<Text> {
    let is_given =
        |name: &&str| invocation.integer(name).is_some() || invocation.boolean(name) == Some(true);
    if against_ai {
        return is_given(&"days").then(|| say!(cx.language, days_against_ai));
    }
    let name = ["level", "strength", "adaptive"].into_iter().find(is_given)?;
    Some(say!(cx.language, only_against_ai, name = Text::code(name)))
}

/// None lets the bot choose.
fn strength(
    cx: &Context,
    invocation: &Invocation,
    usual: AiStrength,
) -> Result<Option<AiStrength>, HandlerError> {
    match (options::ai_strength(cx, invocation)?, invocation.boolean("adaptive")) {
        (Some(_), Some(true)) => Err(cx.refuse(say!(cx.language, adaptive_with_strength))),
        (Some(chosen), _) => Ok(Some(chosen)),
        (None, adapts) => {
            Ok((!adapts.unwrap_or(cx.preferences().wants_adaptive_ai)).then_some(usual))
        }
    }
}

fn set_position(cx: &Context, invocation: &Invocation) -> Result<Option<Position>, HandlerError> {
    let read = |text: &str| text.parse().map(|Fen(position)| position);
    let position = invocation.text("position").map(read).transpose();
    position.map_err(|error| cx.refuse(refusal::explain_fen(cx.language, &error)))
}

/// Shows the caller's open game, preferably one that waits for them, or starts one.
pub fn arrive(cx: &mut Context) -> Handled {
    cx.leave_exercise()?;
    let mut open = lists::own_open(cx)?;
    open.retain(|game| game.is_in(cx.request.place.channel));
    match open.iter().rfind(|game| game.is_own_turn()).or(open.last()) {
        Some(game) => Ok(Output::Private(
            View::private(&games::view(cx, game.id)?, cx).message(cx.bot, cx.txn),
        )),
        None => run(cx, &Invocation { name: COMMAND.command.name.to_owned(), values: Vec::new() }),
    }
}
