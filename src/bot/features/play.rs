//! `/play`: a game against the AI, or a challenge.

use super::{
    ai_game::{self, AiGame},
    challenge::{self, Challenge},
};
use crate::{
    bot::{
        Account, Command, Context, Halt, Handled, Invocation, Parameter, ParameterKind, exercise,
        game::{Match, Venue, View, find},
    },
    model::Level,
    notation::Fen,
    rules::{Colour, Game, Position, RuleSet},
    store::records::{GameRecord, Terms},
    text::{describe, phrase, refusal, say},
};

pub const RULES: ParameterKind = ParameterKind::OneOf(&[
    (RuleSet::Plyyard.name(), describe::rule_set(RuleSet::Plyyard)),
    (RuleSet::Federation.name(), describe::rule_set(RuleSet::Federation)),
]);
pub const LEVELS: ParameterKind =
    ParameterKind::Integer { least: Level::WEAKEST.number(), most: Level::STRONGEST.number() };
const COLOURS: ParameterKind = ParameterKind::OneOf(&[
    ("white", phrase!(choice_white)),
    ("black", phrase!(choice_black)),
    ("random", phrase!(choice_random)),
]);
const USUAL_DAYS: u8 = 3;

pub const COMMAND: Command = Command::new(
    "play",
    phrase!(about_play),
    &[
        Parameter::new("opponent", phrase!(about_play_opponent), ParameterKind::Person),
        Parameter::new("level", phrase!(about_play_level), LEVELS),
        Parameter::new("colour", phrase!(about_play_colour), COLOURS),
        Parameter::new("rules", phrase!(about_play_rules), RULES),
        Parameter::new("position", phrase!(about_play_position), ParameterKind::Text),
        Parameter::new(
            "days",
            phrase!(about_play_days),
            ParameterKind::Integer { least: 1, most: 14 },
        ),
        Parameter::new("rated", phrase!(about_play_rated), ParameterKind::Boolean),
        Parameter::new("thread", phrase!(about_play_thread), ParameterKind::Boolean),
        Parameter::new("open", phrase!(about_play_open), ParameterKind::Boolean),
    ],
    run,
);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let server = cx.txn.server(cx.request.place.server)?;
    let rules = invocation.text("rules").and_then(RuleSet::from_name).unwrap_or(server.rules);
    let position = set_position(cx, invocation, rules)?;
    let opponent = invocation.person("opponent");
    let (open, rated) =
        (invocation.boolean("open") == Some(true), invocation.boolean("rated") == Some(true));
    if open && opponent.is_some() {
        return Err(cx.refuse(say!(cx.language, open_with_opponent)));
    }
    let against_ai = !open && opponent.is_none_or(|person| person.account == Account::Dama);
    let colour = match invocation.text("colour") {
        Some("white") => Colour::White,
        Some("black") => Colour::Black,
        None if against_ai => Colour::White,
        _ => Colour::BOTH[cx.chance.usize(..2)],
    };
    match (rated, against_ai, position) {
        (true, true, _) => Err(cx.refuse(say!(cx.language, rated_against_ai))),
        (true, _, Some(_)) => Err(cx.refuse(say!(cx.language, rated_from_position))),
        (false, true, _) => {
            let level = level(invocation).unwrap_or(server.level);
            ai_game::start(cx, AiGame { level, colour, rules, position })
        }
        (_, false, _) => {
            let days_per_move = invocation.integer("days").map_or(USUAL_DAYS, |days| days as u8);
            let terms = Terms { days_per_move, rated, ..terms(cx, rules, position) };
            let venue = Venue::here(cx, invocation.boolean("thread").unwrap_or(server.threads));
            ai_game::drop_unasked(cx)?;
            challenge::issue(cx, &Challenge { opponent, colour, terms, venue })
        }
    }
}

pub fn level(invocation: &Invocation) -> Option<Level> {
    Level::new(invocation.integer("level")?.try_into().ok()?)
}

fn set_position(
    cx: &Context,
    invocation: &Invocation,
    rules: RuleSet,
) -> Result<Option<Position>, Halt> {
    let Some(text) = invocation.text("position") else { return Ok(None) };
    let Fen(position) =
        text.parse().map_err(|error| cx.refuse(refusal::explain_fen(cx.language, &error)))?;
    if Game::new(position, rules).outcome().is_some() {
        return Err(cx.refuse(say!(cx.language, position_is_over)));
    }
    Ok((position != Position::START).then_some(position))
}

pub fn terms(cx: &Context, rules: RuleSet, set_position: Option<Position>) -> Terms {
    let quiet_limit = cx.bot.options.quiet_plies_to_draw;
    Terms { rules, set_position, quiet_limit, days_per_move: USUAL_DAYS, rated: false }
}

/// Shows the caller's open game, preferably one that waits for them, or starts one.
pub fn arrive(cx: &mut Context) -> Handled {
    exercise::note_leaving(cx)?;
    let open = find::open_here(cx)?;
    let waits = |record: &&GameRecord| {
        record.is_playing() && record.player(record.turn()) == cx.player_id()
    };
    match open.iter().rfind(waits).or(open.last()) {
        Some(record) => {
            Ok(cx.privately(View::private(&Match::of(cx.txn, record.clone())?, cx).message(cx.txn)))
        }
        None => run(cx, &Invocation { name: COMMAND.name.to_owned(), values: Vec::new() }),
    }
}
