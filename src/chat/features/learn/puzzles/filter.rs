//! Puzzles by theme, difficulty and rule set.

use crate::{
    chat::{
        controls::PuzzleControl,
        protocol::{Button, Choice, Invocation, Menu, Parameter, ParameterKind, Style},
        ui::{Context, Handled, Output, options},
    },
    learn::puzzles::{Difficulty, Motif},
    rules::RuleSet,
    service::{
        puzzles::{self, PuzzleFilter},
        settings,
    },
    text::{Phrase, Text, phrase, say},
};

const ANY: &str = "any";

const THEMES: [(&str, Phrase); Motif::ALL.len() + 1] = {
    let mut themes = [(ANY, phrase!(puzzle_any_theme)); Motif::ALL.len() + 1];
    let mut index = 0;
    while index < Motif::ALL.len() {
        themes[index + 1] = (Motif::ALL[index].name(), Motif::ALL[index].title());
        index += 1;
    }
    themes
};
const DIFFICULTIES: [(&str, Phrase); 5] = {
    let ([a, b, c, d], any) = (Difficulty::ALL, phrase!(puzzle_any_difficulty));
    [(ANY, any), (a.name, a.title), (b.name, b.title), (c.name, c.title), (d.name, d.title)]
};

pub const THEME: Parameter =
    Parameter::new("theme", phrase!(about_puzzle_theme), ParameterKind::OneOf(&THEMES));
pub const DIFFICULTY: Parameter = Parameter::new(
    "difficulty",
    phrase!(about_puzzle_difficulty),
    ParameterKind::OneOf(&DIFFICULTIES),
);
pub const RULES: Parameter = Parameter::new("rules", phrase!(about_puzzle_rules), options::RULES);

/// None if the command has none of these options.
pub fn given(invocation: &Invocation) -> Option<PuzzleFilter> {
    let values = [THEME, DIFFICULTY, RULES].map(|it| Some((it.name, invocation.text(it.name)?)));
    let given = values.into_iter().flatten();
    given.fold(None, |filter, (name, value)| Some(with(filter.unwrap_or_default(), name, value)))
}

fn with(filter: PuzzleFilter, parameter: &str, value: &str) -> PuzzleFilter {
    if parameter == THEME.name {
        PuzzleFilter { theme: Motif::named(value), ..filter }
    } else if parameter == DIFFICULTY.name {
        PuzzleFilter { difficulty: Difficulty::named(value), ..filter }
    } else {
        PuzzleFilter { rules: RuleSet::from_name(value), ..filter }
    }
}

pub fn set(cx: &mut Context, parameter: &str, value: &str) -> Handled {
    let filter = with(puzzles::filter(cx)?, parameter, value);
    puzzles::set_filter(cx, filter)?;
    menu(cx, Text::default())
}

/// What the caller has chosen, with the means to change it.
pub fn menu(cx: &Context, news: Text) -> Handled {
    let (language, filter) = (cx.language, puzzles::filter(cx)?);
    let rules = filter.rules.unwrap_or(settings::of_server(cx)?.rules);
    let set = |parameter: &Parameter, value: Option<&str>| PuzzleControl::Set {
        parameter: parameter.name.into(),
        value: value.map(Into::into),
    };
    let menu = |parameter: &Parameter, choices: &[(&str, Phrase)]| Menu {
        id: set(parameter, None).to_string(),
        prompt: parameter.about.say(language).to_string(),
        choices: choices
            .iter()
            .map(|(value, label)| Choice {
                label: label.say(language).to_string(),
                value: (*value).into(),
            })
            .collect(),
        several: false,
    };
    let rule_sets = RuleSet::ALL.map(|it| {
        Button::new(set(&RULES, Some(it.name())), say!(language, rule_set_name, rules = it))
            .enabled_if(it != rules)
    });
    let text = say!(
        language,
        puzzle_choice,
        theme = filter.theme.map_or(THEMES[0].1, Motif::title).say(language),
        difficulty = filter.difficulty.map_or(DIFFICULTIES[0].1, |it| it.title).say(language),
        rules = say!(language, rule_set_name, rules),
    );
    let start =
        Button::new(PuzzleControl::Next, say!(language, puzzle_button_next)).styled(Style::Primary);
    let message = cx
        .message(Text::lines([news, text]))
        .with_menu(menu(&THEME, &THEMES))
        .with_menu(menu(&DIFFICULTY, &DIFFICULTIES));
    Ok(Output::Private(message.with_buttons(rule_sets).with_buttons([start])))
}
