//! Puzzles by theme, difficulty and rule set.

use std::ops::Range;

use crate::{
    bot::{
        controls::PuzzleControl,
        protocol::{Button, Choice, Invocation, Menu, Parameter, ParameterKind, Style},
        ui::{Context, Handled, Output, options},
    },
    learn::puzzles::{Motif, Puzzle},
    model::Language,
    rules::RuleSet,
    store::{self, puzzles::PuzzleChoice},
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
const DIFFICULTIES: [(&str, Phrase); 5] = [
    (ANY, phrase!(puzzle_any_difficulty)),
    ("easy", phrase!(puzzle_easy)),
    ("medium", phrase!(puzzle_medium)),
    ("hard", phrase!(puzzle_hard)),
    ("expert", phrase!(puzzle_expert)),
];
/// The ratings of each of those.
const RATINGS: [Range<u16>; 5] = [0..u16::MAX, 0..1100, 1100..1400, 1400..1700, 1700..u16::MAX];

pub const THEME: Parameter =
    Parameter::new("theme", phrase!(about_puzzle_theme), ParameterKind::OneOf(&THEMES));
pub const DIFFICULTY: Parameter = Parameter::new(
    "difficulty",
    phrase!(about_puzzle_difficulty),
    ParameterKind::OneOf(&DIFFICULTIES),
);
pub const RULES: Parameter = Parameter::new("rules", phrase!(about_puzzle_rules), options::RULES);

/// Which puzzles a player wants.
pub struct Filter {
    theme: Option<Motif>,
    ratings: Range<u16>,
    rules: RuleSet,
}

impl Filter {
    pub fn of(cx: &Context, choice: &PuzzleChoice) -> store::Result<Self> {
        let difficulty =
            DIFFICULTIES.iter().position(|(name, _)| Some(*name) == choice.difficulty.as_deref());
        Ok(Self {
            theme: Motif::ALL.into_iter().find(|it| Some(it.name()) == choice.theme.as_deref()),
            ratings: RATINGS[difficulty.unwrap_or(0)].clone(),
            rules: choice.rules.unwrap_or(cx.txn.server(cx.request.place.server)?.rules),
        })
    }

    pub fn admits(&self, puzzle: &Puzzle) -> bool {
        (puzzle.line.rules() == self.rules || puzzle.holds_under_both)
            && self.ratings.contains(&puzzle.rating)
            && self.theme.is_none_or(|theme| puzzle.themes.contains(&theme))
    }
}

/// None if the command has none of these options.
pub fn given(invocation: &Invocation) -> Option<PuzzleChoice> {
    let values = [THEME, DIFFICULTY, RULES].map(|it| Some((it.name, invocation.text(it.name)?)));
    values
        .into_iter()
        .flatten()
        .fold(None, |choice, (name, value)| Some(with(choice.unwrap_or_default(), name, value)))
}

fn with(mut choice: PuzzleChoice, parameter: &str, value: &str) -> PuzzleChoice {
    let known = |choices: &[(&str, Phrase)]| {
        (value != ANY && choices.iter().any(|(name, _)| *name == value)).then(|| value.to_owned())
    };
    if parameter == THEME.name {
        choice.theme = known(&THEMES);
    } else if parameter == DIFFICULTY.name {
        choice.difficulty = known(&DIFFICULTIES);
    } else {
        choice.rules = RuleSet::from_name(value);
    }
    choice
}

pub fn stored(cx: &Context) -> store::Result<PuzzleChoice> {
    cx.player_id().map_or(Ok(PuzzleChoice::default()), |player| cx.txn.puzzle_choice(player))
}

pub fn save(cx: &mut Context, choice: &PuzzleChoice) -> store::Result<()> {
    let player = cx.enrol()?.id;
    cx.txn.save_puzzle_choice(player, choice)
}

pub fn set(cx: &mut Context, parameter: &str, value: &str) -> Handled {
    save(cx, &with(stored(cx)?, parameter, value))?;
    menu(cx, Text::default())
}

/// What the caller has chosen, with the means to change it.
pub fn menu(cx: &Context, news: Text) -> Handled {
    let (language, choice) = (cx.language, stored(cx)?);
    let rules = Filter::of(cx, &choice)?.rules;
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
        Button::new(set(&RULES, Some(it.name())), say!(language, analysis_rules, rules = it))
            .enabled_if(it != rules)
    });
    let text = say!(
        language,
        puzzle_choice,
        theme = label(language, &THEMES, choice.theme.as_deref()),
        difficulty = label(language, &DIFFICULTIES, choice.difficulty.as_deref()),
        rules = say!(language, analysis_rules, rules),
    );
    let start =
        Button::new(PuzzleControl::Next, say!(language, puzzle_button_next)).styled(Style::Primary);
    let message = cx
        .message(Text::lines([news, text]))
        .with_menu(menu(&THEME, &THEMES))
        .with_menu(menu(&DIFFICULTY, &DIFFICULTIES));
    Ok(Output::Private(message.with_buttons(rule_sets).with_buttons([start])))
}

fn label(language: Language, choices: &[(&str, Phrase)], value: Option<&str>) -> Text {
    let chosen = choices.iter().find(|(name, _)| *name == value.unwrap_or(ANY));
    chosen.map(|(_, label)| label.say(language)).unwrap_or_default()
}
