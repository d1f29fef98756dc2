//! `/play`: a game against the AI, or a challenge.

use super::{
    challenge::{self, Challenge},
    hint,
};
use crate::{
    bot::{
        Account, Button, Command, Context, Halt, Handled, Invocation, Parameter, ParameterKind,
        Style,
        control::Control,
        game::{Match, Venue, View, find},
    },
    model::{GameId, Level},
    notation::Fen,
    rules::{Colour, Game, Position, RuleSet},
    store::{
        self,
        records::{EndReason, GameRecord, Seat, Sides, Terms},
    },
    text::{Text, describe, phrase, refusal, say},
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

/// What a game against the AI is to be like.
#[derive(Clone, Copy)]
pub struct AiGame {
    pub level: Level,
    /// The human's.
    pub colour: Colour,
    pub rules: RuleSet,
    pub position: Option<Position>,
}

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
            against_the_ai(cx, AiGame { level, colour, rules, position })
        }
        (_, false, _) => {
            let days_per_move = invocation.integer("days").map_or(USUAL_DAYS, |days| days as u8);
            let terms = Terms { days_per_move, rated, ..terms(cx, rules, position) };
            let venue = Venue::here(cx, invocation.boolean("thread").unwrap_or(server.threads));
            drop_unasked_game(cx)?;
            challenge::issue(cx, &Challenge { opponent, colour, terms, venue })
        }
    }
}

fn drop_unasked_game(cx: &mut Context) -> store::Result<()> {
    let untouched =
        open_here(cx)?.into_iter().find(|record| record.is_unasked && record.played.0.is_empty());
    untouched.map_or(Ok(()), |record| Match::of(cx.txn, record)?.discard(cx.txn))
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

fn terms(cx: &Context, rules: RuleSet, set_position: Option<Position>) -> Terms {
    let quiet_limit = cx.bot.options.quiet_plies_to_draw;
    Terms { rules, set_position, quiet_limit, days_per_move: USUAL_DAYS, rated: false }
}

/// Shows the caller's open game, preferably one that waits for them, or starts one.
pub fn arrive(cx: &mut Context) -> Handled {
    let open = open_here(cx)?;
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

fn open_here(cx: &Context) -> store::Result<Vec<GameRecord>> {
    find::open_in(cx, cx.request.place.channel)
}

/// A player has one game against the AI in a channel. One that they have moved in is not given
/// up without asking.
pub fn against_the_ai(cx: &mut Context, wanted: AiGame) -> Handled {
    if let Some(record) = open_here(cx)?.into_iter().find(|record| record.ai().is_some()) {
        let old = Match::of(cx.txn, record)?;
        if old.colour_of_caller(cx).is_some_and(|colour| old.last_move_of(colour).is_some()) {
            let AiGame { level, colour, rules, position } = wanted;
            let anew = Control::StartAnew { game: old.record.id, level, colour, rules, position };
            let question = cx
                .message(say!(cx.language, replace_ai_game, game = old.record.id))
                .with_buttons([
                    Button::new(anew, say!(cx.language, button_start_anew)).styled(Style::Accept),
                    Button::new(
                        Control::Board { game: old.record.id },
                        say!(cx.language, button_play_on),
                    )
                    .styled(Style::Decline),
                ]);
            return Err(question.into());
        }
        old.discard(cx.txn)?;
    }
    start(cx, wanted)
}

pub fn start_anew(cx: &mut Context, old: GameId, wanted: AiGame) -> Handled {
    if let Some(mut old) =
        Match::load(cx.txn, old)?.filter(|old| old.record.is_playing() && old.is_against_ai())
    {
        let colour = old.seat(cx)?;
        old.finish(cx.txn, Some(!colour), EndReason::Resigned)?;
        old.save(cx.txn)?;
        old.withdraw_message(cx.txn)?;
    }
    against_the_ai(cx, wanted)
}

fn start(cx: &mut Context, AiGame { level, colour, rules, position }: AiGame) -> Handled {
    cx.check_not_barred(cx.request.place.server)?;
    cx.check_engine_time()?;
    challenge::check_room_for_game(cx)?;
    if let Some(position) = &position {
        hint::check_not_from_rated_game(cx, position)?;
    }
    let terms = terms(cx, rules, position);
    let mut new = Match::create(cx, Venue::here(cx, false), terms, colour, Seat::Ai(level))?;
    new.begin(cx.txn)?;
    new.show_in_reply(cx, Sides::default(), Text::default())
}
