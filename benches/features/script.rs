//! Reads `scenarios.txt`, whose head explains its lines.

use std::fs;

pub struct Script {
    pub scenarios: Vec<Scenario>,
    /// The kinds of press that are left out on purpose.
    pub untimed: Vec<String>,
}

#[derive(Default)]
pub struct Scenario {
    pub name: String,
    /// The usual size of its input, or 0 if it has none.
    pub size: usize,
    pub only_on: Option<Platform>,
    pub runs_once: bool,
    /// It runs only on today's build and the large store, since it is slow or the baseline differs.
    pub is_alone: bool,
    pub is_scaled: bool,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Discord,
    Telegram,
}

pub struct Step {
    /// As it is written, without its marks and its actors.
    pub text: String,
    /// A letter for each of those who take turns at it.
    pub actors: Vec<char>,
    pub times: Times,
    pub end: End,
    pub is_optional: bool,
    pub only_on: Option<Platform>,
    /// Words of the right answer.
    pub expected: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Times {
    Once,
    /// It changes nothing, so it can be repeated for more samples.
    Rounds,
    Size,
}

/// When the work of a step is done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Answer,
    Search,
    /// A job goes on after the answer, with pauses.
    Background,
}

pub enum Action<'a> {
    /// A command, or a plain message.
    Send(&'a str),
    Suggest(&'a str),
    Inline(&'a str),
    Press(Pattern<'a>),
    SignIn,
    Open(&'a str),
    /// With the fields to fill in.
    Click(Pattern<'a>, &'a str),
    Run(&'a str),
}

/// The tag of a control, and any other words of its id or its label.
#[derive(Clone, Copy)]
pub struct Pattern<'a>(&'a str);

impl Script {
    pub fn read() -> Self {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/features/scenarios.txt");
        let (mut scenarios, mut untimed) = (Vec::<Scenario>::new(), Vec::new());
        for line in fs::read_to_string(path).unwrap().lines() {
            if let Some(head) = line.strip_prefix("== ") {
                scenarios.push(Scenario::read(head));
            } else if let Some(rest) = line.strip_prefix("untimed ") {
                untimed.extend(words(rest.split(':').next().unwrap()).map(str::to_owned));
            } else if !line.is_empty() && !line.starts_with('#') {
                scenarios.last_mut().unwrap().steps.push(Step::read(line));
            }
        }
        Self { scenarios, untimed }
    }
}

impl Scenario {
    fn read(head: &str) -> Self {
        let (name, flags) = head.split_once(" | ").unwrap_or((head, ""));
        let mut scenario = Self { name: name.into(), ..Self::default() };
        for flag in flags.split_whitespace() {
            match flag {
                "once" => scenario.runs_once = true,
                "alone" => scenario.is_alone = true,
                _ if let Some(platform) = Platform::named(flag) => {
                    scenario.only_on = Some(platform);
                }
                size => {
                    scenario.is_scaled = !size.ends_with('!');
                    scenario.size = size.trim_end_matches('!').parse().unwrap();
                }
            }
        }
        scenario
    }

    pub fn has(&self, words: &str) -> bool {
        self.name.contains(words) || self.steps.iter().any(|step| step.text.contains(words))
    }
}

impl Platform {
    fn named(name: &str) -> Option<Self> {
        [Self::Discord, Self::Telegram].into_iter().find(|it| it.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Discord => "Discord",
            Self::Telegram => "Telegram",
        }
    }
}

impl Step {
    fn read(line: &str) -> Self {
        let only_on = line.split_once(": ").and_then(|(name, _)| Platform::named(name));
        let line = only_on.map_or(line, |it| &line[it.name().len() + 2..]);
        let (line, expected) =
            line.split_once(" => ").map_or((line, None), |it| (it.0, Some(it.1)));
        let (who, text) = line.split_once(' ').unwrap();
        let times = [('~', Times::Rounds), ('+', Times::Size)];
        let ends = [('*', End::Search), ('&', End::Background)];
        Self {
            text: text.into(),
            actors: who.chars().filter(char::is_ascii_alphabetic).collect(),
            times: times.into_iter().find(|it| who.contains(it.0)).map_or(Times::Once, |it| it.1),
            end: ends.into_iter().find(|it| who.contains(it.0)).map_or(End::Answer, |it| it.1),
            is_optional: who.contains('?'),
            only_on,
            expected: expected.map(Into::into),
        }
    }
}

impl<'a> Action<'a> {
    pub fn read(text: &'a str) -> Self {
        let pattern = |text: &'a str| text.strip_prefix('[')?.split_once(']');
        match text.split_once(' ').unwrap_or((text, "")) {
            _ if let Some((inner, _)) = pattern(text) => Self::Press(Pattern(inner)),
            ("page", "") => Self::SignIn,
            ("page", rest) if let Some((inner, fields)) = pattern(rest) => {
                Self::Click(Pattern(inner), fields)
            }
            ("page", route) => Self::Open(route),
            ("suggest", line) => Self::Suggest(line),
            ("inline", query) => Self::Inline(query),
            ("dama", arguments) => Self::Run(arguments),
            _ => Self::Send(text),
        }
    }
}

impl<'a> Pattern<'a> {
    pub fn words(self) -> impl Iterator<Item = &'a str> {
        words(self.0)
    }

    /// `control` is an id, followed by a label.
    pub fn fits(self, control: &str) -> bool {
        self.words().next() == words(control).next()
            && self.words().all(|wanted| words(control).any(|word| word == wanted))
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphanumeric() && !"-_".contains(sign))
        .filter(|word| !word.is_empty())
}
