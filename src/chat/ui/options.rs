//! Reading and showing the options that several commands have.

use super::{Context, HandlerError, typed_time};
use crate::{
    chat::protocol::{Fit, Invocation, Parameter, ParameterKind, Suggestion},
    model::{AiStrength, Language, Level, Strength},
    notation::Fen,
    rules::RuleSet,
    service::{Person, settings::ListChange},
    store::records::{Fischer, TimeControl},
    text::{Phrase, Span, Text, describe, phrase, say},
    wording,
};

const NAMES_SHOWN: usize = 20;

pub const RULES: ParameterKind = ParameterKind::OneOf(&[
    (RuleSet::Plyyard.name(), describe::rule_set(RuleSet::Plyyard)),
    (RuleSet::Federation.name(), describe::rule_set(RuleSet::Federation)),
]);
pub const LEVELS: ParameterKind =
    ParameterKind::Integer { least: Level::WEAKEST.number(), most: Level::STRONGEST.number() };
pub const STRENGTHS: ParameterKind = ParameterKind::Integer {
    least: Strength::WEAKEST.number(),
    most: Strength::STRONGEST.number(),
};

pub const DAYS: ParameterKind = ParameterKind::Integer { least: 1, most: TimeControl::MOST_DAYS };
pub const CLOCK: Parameter =
    Parameter::new("clock", phrase!(about_clock), ParameterKind::Suggested)
        .shaped(fit_of_clock)
        .not_beside(&["days"]);
const USUAL_CLOCKS: [(u8, u8); 8] =
    [(3, 2), (5, 3), (5, 10), (10, 0), (10, 5), (15, 10), (30, 0), (30, 20)];

/// The values of a parameter with their labels, and what each stands for.
pub struct Choices<T: 'static> {
    pub labels: &'static [(&'static str, Phrase)],
    pub meanings: &'static [T],
}

pub const LANGUAGES: Choices<Option<Language>> = Choices {
    labels: &[
        ("auto", phrase!(choice_auto)),
        (Language::English.code(), phrase!(choice_english)),
        (Language::German.code(), phrase!(choice_german)),
        (Language::Turkish.code(), phrase!(choice_turkish)),
        (Language::Arabic.code(), phrase!(choice_arabic)),
    ],
    meanings: &[
        None,
        Some(Language::English),
        Some(Language::German),
        Some(Language::Turkish),
        Some(Language::Arabic),
    ],
};

/// What `level` or `strength` asks for, if either is given.
pub fn ai_strength(
    cx: &Context,
    invocation: &Invocation,
) -> Result<Option<AiStrength>, HandlerError> {
    let number = |name| u8::try_from(invocation.integer(name)?).ok();
    match (number("level").and_then(Level::new), number("strength").and_then(Strength::new)) {
        (Some(_), Some(_)) => Err(cx.refuse(say!(cx.language, level_with_strength))),
        (Some(level), None) => Ok(Some(AiStrength::Level(level))),
        (None, strength) => Ok(strength.map(AiStrength::Strength)),
    }
}

/// What `clock` or `days` asks for, if either is given.
pub fn time_control(
    cx: &Context,
    invocation: &Invocation,
) -> Result<Option<TimeControl>, HandlerError> {
    let unreadable = |()| {
        let (minutes, seconds) = (Fischer::MOST_MINUTES, Fischer::MOST_INCREMENT);
        cx.refuse(say!(cx.language, clock_unreadable, minutes, seconds))
    };
    match (invocation.text(CLOCK.name), invocation.integer("days")) {
        (Some(_), Some(_)) => Err(cx.refuse(say!(cx.language, clock_with_days))),
        (Some(text), None) => Ok(Some(TimeControl::Clock(text.parse().map_err(unreadable)?))),
        (None, days) => Ok(days.map(|days| TimeControl::DaysPerMove(days as u8))),
    }
}

fn fit_of_clock(text: &str) -> Fit {
    let is_number = |part: &str| part.trim().parse::<f32>().is_ok() && !part.contains('+');
    let is_sum =
        text.split_once('+').is_some_and(|(one, other)| is_number(one) && is_number(other));
    match (text.parse::<Fischer>().is_ok(), is_number(text)) {
        (true, true) => Fit::Maybe,
        (is_clock, _) if is_clock || is_sum => Fit::Surely,
        // It is then refused as a clock, and does not end up in a name.
        _ if typed_time::is_seconds_or_hours(text) => Fit::Maybe,
        _ => Fit::No,
    }
}

/// A FEN, or one word that begins as a FEN does.
pub fn fit_of_position(text: &str) -> Fit {
    let begins_so = ["w:", "b:"].iter().any(|turn| text.to_lowercase().starts_with(turn));
    let is_fen = text.contains(':') && text.parse::<Fen>().is_ok();
    if is_fen || (begins_so && !text.contains(' ')) { Fit::Surely } else { Fit::No }
}

/// A game's number, as `#7` or `7`.
pub fn fit_of_game(text: &str) -> Fit {
    match text.strip_prefix('#') {
        Some(number) if number.parse::<u64>().is_ok() => Fit::Surely,
        None if text.parse::<u64>().is_ok() => Fit::Maybe,
        _ => Fit::No,
    }
}

pub fn usual_clocks() -> impl Iterator<Item = Fischer> {
    USUAL_CLOCKS.into_iter().map(|(minutes, increment)| Fischer { minutes, increment })
}

/// The usual clocks that begin with what has been typed, and that itself if it is a clock.
pub fn suggest_clocks(cx: &Context, invocation: &Invocation) -> Vec<Suggestion> {
    let typed = invocation.text(CLOCK.name).unwrap_or_default();
    let own = typed.parse().ok();
    let usual =
        usual_clocks().filter(|&clock| clock.to_string().starts_with(typed) && Some(clock) != own);
    let suggestion = |clock: Fischer| Suggestion {
        label: wording::time_control(cx.language, TimeControl::Clock(clock)).to_string(),
        value: clock.to_string(),
    };
    own.into_iter().chain(usual).map(suggestion).collect()
}

/// The people that two parameters name.
pub fn list_change(invocation: &Invocation, add: &str, remove: &str) -> ListChange {
    let [add, remove] = [add, remove].map(|name| invocation.person(name).map(|person| person.id));
    ListChange { add, remove }
}

/// The first people of a list, as mentions that notify nobody.
pub fn mentions(language: Language, people: Vec<Person>) -> Text {
    let more = (people.len() > NAMES_SHOWN).then(|| Text::words("…"));
    let shown = people.into_iter().take(NAMES_SHOWN);
    let names = Text::join(
        shown.map(|it| Span::Mention { user: it.id, name: it.name }.into()).chain(more),
        ", ",
    );
    if names.is_empty() { say!(language, nobody) } else { names }
}

pub fn switch(language: Language, on: bool) -> Text {
    say!(language, on_or_off, on)
}

impl<T: Copy + PartialEq> Choices<T> {
    pub const fn kind(&self) -> ParameterKind {
        ParameterKind::OneOf(self.labels)
    }

    pub fn chosen(&self, invocation: &Invocation, parameter: &str) -> Option<T> {
        let given = invocation.text(parameter)?;
        self.labels
            .iter()
            .zip(self.meanings)
            .find(|((value, _), _)| *value == given)
            .map(|(_, &meaning)| meaning)
    }

    pub fn label(&self, meaning: &T, language: Language) -> Text {
        let found = self.labels.iter().zip(self.meanings).find(|(_, known)| *known == meaning);
        found.map(|((_, label), _)| label.say(language)).unwrap_or_default()
    }
}
