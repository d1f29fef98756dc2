//! Looks a message up and fills it in.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::{Arg, Span, Text};
use crate::model::Language;

pub type Args = Vec<(&'static str, Arg)>;

/// A message with the values of its variables.
pub trait Message {
    const ID: &str;
    fn args(self) -> Args;
}

/// A message without variables, whose language is not yet known.
#[derive(Clone, Copy, Debug)]
pub struct Phrase(fn(Language) -> Text);

impl Phrase {
    pub const fn new(say: fn(Language) -> Text) -> Self {
        Self(say)
    }

    pub fn say(self, language: Language) -> Text {
        self.0(language)
    }
}

/// Text arguments pass through Fluent as one private-use character each, counted from here, so
/// that nothing in them can be taken for markup.
const FIRST_SLOT: u32 = 0xE000;

/// Each is loaded when its language is first spoken.
static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
    [const { OnceLock::new() }; _];

fn load(language: Language) -> FluentBundle<FluentResource> {
    let source = match language {
        Language::English => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
        Language::German => include_str!(concat!(env!("OUT_DIR"), "/de.ftl")),
        Language::Turkish => include_str!(concat!(env!("OUT_DIR"), "/tr.ftl")),
        Language::Arabic => include_str!(concat!(env!("OUT_DIR"), "/ar.ftl")),
    };
    let locale: unic_langid::LanguageIdentifier = language.code().parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    // Fluent would isolate every variable in every language. `bidi` does so only where it is needed.
    bundle.set_use_isolating(false);
    // The build has parsed the same source, so there is no error to report.
    let resource =
        FluentResource::try_new(source.to_owned()).unwrap_or_else(|(resource, _)| resource);
    bundle.add_resource_overriding(resource);
    bundle
}

/// What [`say!`](super::say) expands to.
pub fn format<M: Message>(language: Language, message: M) -> Text {
    fill(language, M::ID, message.args())
}

fn fill(language: Language, id: &str, args: Args) -> Text {
    let (mut values, mut slots) = (FluentArgs::new(), Vec::new());
    for (name, arg) in args {
        match arg {
            Arg::Number(number) => values.set(name, number),
            Arg::Key(key) => values.set(name, key),
            Arg::Text(text) => {
                values
                    .set(name, String::from_iter(char::from_u32(FIRST_SLOT + slots.len() as u32)));
                slots.push(text);
            }
        }
    }
    let bundle = BUNDLES[language as usize].get_or_init(|| load(language));
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        return Text::words(id);
    };
    let mut errors = Vec::new();
    let marked_up = bundle.format_pattern(pattern, Some(&values), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    let text = alternate(marked_up.split("**"), |part| read_code(part, &slots), Text::strong);
    Text { is_right_to_left: language.is_right_to_left(), ..text }
}

fn read_code(marked_up: &str, slots: &[Text]) -> Text {
    alternate(marked_up.split('`'), |part| splice(part, slots), code_or_command)
}

#[expect(clippy::needless_pass_by_value, reason = "it is passed where `Text::strong` is")]
fn code_or_command(code: Text) -> Text {
    let is_name = |name: &&str| !name.is_empty() && name.bytes().all(|it| it.is_ascii_lowercase());
    let code = code.plain();
    match code.strip_prefix('/').filter(is_name) {
        Some(name) => Span::Command(name.into()).into(),
        None => Text::code(code),
    }
}

/// Reads the parts between a marker's occurrences, of which every second one is marked.
fn alternate<'a>(
    parts: impl Iterator<Item = &'a str>,
    read: impl Fn(&str) -> Text,
    mark: impl Fn(Text) -> Text,
) -> Text {
    parts
        .enumerate()
        .map(|(index, part)| if index % 2 == 0 { read(part) } else { mark(read(part)) })
        .fold(Text::default(), Text::then)
}

fn splice(words: &str, slots: &[Text]) -> Text {
    let slot = |letter: char| slots.get(u32::from(letter).checked_sub(FIRST_SLOT)? as usize);
    words.split_inclusive(|letter| slot(letter).is_some()).fold(Text::default(), |text, part| {
        match part.char_indices().next_back().and_then(|(end, last)| Some((end, slot(last)?))) {
            Some((end, argument)) => text.then(Text::words(&part[..end])).then(argument.clone()),
            None => text.then(Text::words(part)),
        }
    })
}
