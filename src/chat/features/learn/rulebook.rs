//! `/rules`: a page with a diagram for each rule.

use crate::{
    chat::{
        controls::{QuizControl, RulebookControl},
        protocol::{
            Button, Choice, Invocation, Menu, Message, Parameter, ParameterKind, Suggestion,
        },
        ui::{Context, Handled, Handler, HandlerError, Output, pages::Page},
    },
    learn::rulebook::{PAGES, RulePage, rule_set},
    rules::RuleSet,
    service::{lessons::in_force, settings},
    text::{Text, phrase, say},
};

/// Where a menu does not fold away, it lists this many of the titles around the open page.
const TITLES_AT_ONCE: usize = 4;
const TOPIC: Parameter =
    Parameter::new("topic", phrase!(about_rules_topic), ParameterKind::Suggested);

pub const COMMAND: Handler =
    Handler::new("rules", phrase!(about_rules), &[TOPIC], run).suggesting(suggest);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let rules = settings::of_server(cx)?.rules;
    let message = match matching(cx, invocation, rules).first() {
        Some(page) => message(cx, page, rules),
        None => message(cx, PAGES[0], rules).under(say!(cx.language, rulebook_not_found)),
    };
    Ok(Output::Private(message))
}

fn suggest(
    cx: &mut Context,
    invocation: &Invocation,
    _: &str,
) -> Result<Vec<Suggestion>, HandlerError> {
    let suggestion = |page: &RulePage| Suggestion {
        label: page.title.say(cx.language).to_string(),
        value: page.name.into(),
    };
    Ok(matching(cx, invocation, settings::of_server(cx)?.rules)
        .into_iter()
        .map(suggestion)
        .collect())
}

fn matching(cx: &Context, invocation: &Invocation, rules: RuleSet) -> Vec<&'static RulePage> {
    RulePage::search(
        invocation.text(TOPIC.name).unwrap_or_default(),
        cx.language,
        in_force(cx, rules),
    )
}

/// `picked` is the choice in a menu.
pub fn press(cx: &Context, control: RulebookControl, picked: &str) -> Output {
    match control {
        RulebookControl::OpenPage { page, rules } => Output::NewPrivate(by_name(cx, &page, rules)),
        RulebookControl::TurnTo { page, rules } | RulebookControl::TurnToTitles { page, rules } => {
            Output::Private(by_name(cx, &page, rules))
        }
        RulebookControl::PageMenu { rules } => Output::Private(by_name(cx, picked, rules)),
    }
}

fn by_name(cx: &Context, page: &str, rules: RuleSet) -> Message {
    message(cx, RulePage::named(page).unwrap_or(PAGES[0]), rules)
}

fn message(cx: &Context, page: &RulePage, rules: RuleSet) -> Message {
    let (language, index) = (cx.language, page.index());
    let (title, number) = (page.title.say(language), index + 1);
    let heading = say!(language, rulebook_heading, title, number, count = PAGES.len());
    let text = Text::lines([heading, page.text(language, in_force(cx, rules))]);

    let turn = |to: &RulePage, rules, label| {
        Button::new(RulebookControl::TurnTo { page: to.name.into(), rules }, label)
    };
    let neighbour = |index: Option<usize>, label| Some(turn(PAGES.get(index?)?, rules, label));
    let other = RuleSet::ALL.into_iter().find(|&other| other != rules && page.depends_on_rules());
    let practise = QuizControl::Start { topic: page.topic.name().into() };
    let buttons = [
        neighbour(index.checked_sub(1), say!(language, button_previous)),
        neighbour(Some(number), say!(language, button_next)),
        other.map(|other| {
            turn(
                page,
                other,
                say!(language, rulebook_button_compare, name = rule_set(language, other)),
            )
        }),
        Some(Button::new(practise, say!(language, rulebook_button_quiz))),
    ];
    let choice = |page: &&RulePage| Choice {
        label: page.title.say(language).to_string(),
        value: page.name.into(),
    };
    let listed = if cx.capabilities().folds_menus { PAGES.len() } else { TITLES_AT_ONCE };
    let groups = PAGES.chunks(listed).enumerate().filter(|&(number, _)| number != index / listed);
    let to_other_titles = groups.map(|(number, pages)| {
        let (page, first) = (pages[0].name.into(), number * listed + 1);
        Button::new(
            RulebookControl::TurnToTitles { page, rules },
            format!("{first}–{}", first + pages.len() - 1),
        )
    });
    let menu = Menu {
        id: RulebookControl::PageMenu { rules }.to_string(),
        prompt: say!(language, rulebook_menu).to_string(),
        choices: Page::of(&PAGES, listed, index / listed).items.iter().map(choice).collect(),
        several: false,
    };
    let picture = cx.picture(page.diagram.scene(rules));
    cx.message(text)
        .with_picture(picture)
        .with_buttons(buttons.into_iter().flatten())
        .with_menu(menu)
        .with_buttons(to_other_titles)
}
