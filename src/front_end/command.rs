//! Reads a typed slash command, and checks its options as Discord's app would.

pub use super::readings::Given;
use super::{
    keywords::{Keywords, Spelling, number},
    readings::{Fault, Reader, Readings},
    words::{self, UnclosedQuote, folded},
};
use crate::{
    chat::{
        Button, COMMANDS, Command, Content, Invocation, Message, Parameter, ParameterKind, Person,
        Upload, Value, subcommands,
    },
    model::Language,
    text::{
        Text, bidi, say,
        vocabulary::{Vocabulary, is_typo, key},
    },
};

/// A question offers at most this many readings of a line.
const MOST_READINGS: usize = 6;

/// Looks up the person whom a typed name stands for.
pub trait Directory {
    fn find(&self, typed: &str) -> Option<Person>;

    /// Whether the message names someone without words, as a reply does.
    fn implies_someone(&self) -> bool {
        false
    }
}

/// Reads commands. Its errors are sentences for the player.
pub struct CommandReader<'a> {
    pub language: Language,
    pub people: &'a dyn Directory,
}

/// Why a line cannot be run as it is.
#[derive(Debug)]
pub struct Unread {
    /// A refusal, or a question.
    pub text: Text,
    /// The answers to the question, each as a label and a whole command line.
    pub answers: Vec<(String, String)>,
}

impl From<Text> for Unread {
    fn from(text: Text) -> Self {
        Self { text, answers: Vec::new() }
    }
}

impl Unread {
    /// `id` makes a button's id of an answer's place and line.
    pub fn message(&self, language: Language, id: impl Fn(usize, &str) -> String) -> Message {
        let answers = self.answers.iter().enumerate();
        let buttons = answers.map(|(index, (label, line))| Button::new(id(index, line), label));
        Message::new(language, self.text.clone()).with_buttons(buttons)
    }
}

/// A line's command in lower case and without its slash, and what follows.
pub fn name_and_rest(line: &str) -> Option<(String, &str)> {
    // A command that is copied from an Arabic message brings its marks of direction along.
    let is_blank = |sign: char| sign.is_whitespace() || bidi::is_mark(sign);
    let line = line.trim_start_matches(is_blank).strip_prefix('/')?.trim_start();
    let (name, rest) = line.split_at(line.find(char::is_whitespace).unwrap_or(line.len()));
    Some((folded(name), rest))
}

/// The English name of the command that `typed` names in any language. That may be one which a
/// front end answers itself.
pub fn english_name(typed: &str) -> Option<&'static str> {
    let own = COMMANDS.iter().map(|command| command.name).find(|name| key(name) == key(typed));
    own.or_else(|| Some(Vocabulary::Commands.find(typed).next()?.name))
}

/// The command of this name, in any language.
pub fn find(name: &str) -> Option<&'static Command> {
    let name = english_name(name)?;
    COMMANDS.iter().copied().find(|command| command.name == name)
}

/// The command, or the subcommand that `rest` begins with, and what is left for its options.
pub fn find_with_rest<'a>(name: &str, rest: &'a str) -> Option<(&'static Command, &'a str)> {
    let (command, words) = (find(name)?, rest.trim_start());
    let (first, later) = words.split_at(words.find(char::is_whitespace).unwrap_or(words.len()));
    let subcommand =
        subcommands(command).find(|(word, _)| Vocabulary::Subcommands.means(first, word));
    Some(subcommand.map_or((command, rest), |(_, subcommand)| (subcommand, later)))
}

/// Whether `typed` names one of the command's options, in any language.
pub fn is_option(command: &Command, typed: &str) -> bool {
    command.parameters.iter().any(|it| Vocabulary::Options.means(typed, it.name))
}

/// A line that can only be read as giving these values.
pub fn spell(command: &str, given: &Given) -> String {
    let options = given.iter().map(|(Parameter { name, .. }, value)| match value {
        _ if value.chars().all(|sign| sign.is_alphanumeric() || "+-#@".contains(sign)) => {
            format!(" {name}:{value}")
        }
        _ if value.contains('"') => format!(" {name}:“{value}”"),
        _ => format!(" {name}:\"{value}\""),
    });
    format!("/{command}{}", options.collect::<String>())
}

pub fn unfilled(command: &Command, given: &Given) -> impl Iterator<Item = &'static Parameter> {
    command.parameters.iter().filter(|it| given.iter().all(|(other, _)| other.name != it.name))
}

impl CommandReader<'_> {
    /// A required option may be missing, since the bot then asks for it.
    pub fn read(&self, name: &str, rest: &str) -> Result<Invocation, Unread> {
        let (command, rest) = find_with_rest(name, rest).ok_or_else(|| self.unknown(name, rest))?;
        Ok(self.invocation(command, &self.assign(command, rest)?)?)
    }

    pub fn invocation(&self, command: &Command, given: &Given) -> Result<Invocation, Text> {
        let keywords = Keywords::of(command);
        let values = given.iter().map(|(parameter, text)| {
            let value = self.value(&keywords, parameter, text);
            Ok((parameter.name.to_owned(), value.ok_or_else(|| self.misfit(parameter, text))?))
        });
        Ok(Invocation { name: command.name.into(), values: values.collect::<Result<_, Text>>()? })
    }

    /// Shares the words out among the command's parameters. If that can be done in several ways, the
    /// error asks which is meant.
    pub fn assign(&self, command: &Command, rest: &str) -> Result<Given, Unread> {
        if let [only @ Parameter { is_verbatim: true, .. }] = command.parameters {
            return Ok(Vec::from_iter(whole_text(command, rest).map(|text| (only, text.into()))));
        }
        let (language, keywords) = (self.language, Keywords::of(command));
        let words =
            words::split(rest).map_err(|UnclosedQuote| say!(language, terminal_open_quote))?;
        let reader =
            Reader { command, keywords: &keywords, has_person: self.people.implies_someone() };
        match reader.read(&words) {
            Ok(Readings { mut all, unclear }) if unclear.is_empty() => {
                Ok(all.pop().unwrap_or_default())
            }
            Ok(readings) => Err(self.ask(command, &readings)),
            Err(Fault::NoPlace(word)) => Err(match keywords.option(&word, Spelling::OneTypo) {
                Some(meant) => {
                    let meant = Text::code(Vocabulary::Options.local_name(meant.name, language));
                    let meant = say!(language, typed_did_you_mean, meant);
                    Text::join([self.no_place(command, &word), meant], " ").into()
                }
                None => self.no_place(command, &word).into(),
            }),
            Err(Fault::Twice(parameter)) => {
                Err(say!(language, terminal_given_twice, name = typed(parameter.name)).into())
            }
        }
    }

    /// Lists the readings, each with the options in which it differs from the others.
    fn ask(&self, command: &Command, Readings { all, unclear }: &Readings) -> Unread {
        let language = self.language;
        let is_shared = |parameter: &Parameter, value: &str| {
            let has_it =
                |given: &Given| given.iter().any(|it| it.0.name == parameter.name && it.1 == value);
            all.len() > 1 && all.iter().all(has_it)
        };
        let question = say!(language, typed_which_reading, words = typed(&unclear.join(" ")));
        let (mut lines, mut answers) = (vec![question], Vec::new());
        for given in all.iter().take(MOST_READINGS) {
            let own: Vec<_> = given.iter().filter(|(it, value)| !is_shared(it, value)).collect();
            let about =
                if let [(only, _)] = own[..] { only.about.say(language) } else { Text::default() };
            let line = spell(command.name, given);
            lines.push(Text::join([Text::code(&line), about], " – "));
            let label = own.iter().map(|(parameter, value)| {
                let name = Vocabulary::Options.local_name(parameter.name, language);
                format!("{name}: {value}")
            });
            answers.push((label.collect::<Vec<_>>().join(", "), line));
        }
        Unread { text: Text::lines(lines), answers }
    }

    /// Offers the commands whose names are one typo away.
    fn unknown(&self, name: &str, rest: &str) -> Unread {
        let language = self.language;
        let is_near = |command: &&&Command| {
            Vocabulary::Commands.keys(command.name).any(|known| is_typo(&key(name), &known))
        };
        let answers = COMMANDS.iter().filter(is_near).take(MOST_READINGS).map(|command| {
            let label = format!("/{}", Vocabulary::Commands.local_name(command.name, language));
            (label, format!("/{} {}", command.name, rest.trim()))
        });
        let text = say!(language, terminal_no_command, name = typed(&format!("/{name}")));
        Unread { text, answers: answers.collect() }
    }

    fn value(&self, keywords: &Keywords, parameter: &Parameter, text: &str) -> Option<Value> {
        match parameter.kind {
            _ if text.trim().is_empty() => None,
            ParameterKind::Text | ParameterKind::Suggested | ParameterKind::Role => {
                Some(Value::Text(text.into()))
            }
            ParameterKind::OneOf(_) => keywords.value_of(parameter, text).map(Value::Text),
            ParameterKind::Integer { least, most } => number(text)
                .filter(|it| (least.into()..=most.into()).contains(it))
                .map(Value::Integer),
            ParameterKind::Boolean => {
                Some(Value::Boolean(keywords.value_of(parameter, text)? == "true"))
            }
            ParameterKind::Person => self.people.find(text).map(Value::Person),
            // A path. Its size is not known until it is read.
            ParameterKind::File => {
                let content = Content::Remote { source: text.into(), size: 0 };
                Some(Value::File(Upload { name: text.into(), content }))
            }
        }
    }

    fn misfit(&self, parameter: &Parameter, text: &str) -> Text {
        let (language, name, value) = (self.language, Text::code(parameter.name), typed(text));
        match (&parameter.kind, fixed_values(parameter)) {
            (&ParameterKind::Integer { least, most }, _) => {
                say!(language, terminal_not_in_range, name, least, most)
            }
            (_, values) if values.is_empty() || text.is_empty() => self.needs_value(parameter),
            (_, values) => {
                say!(language, terminal_not_one_of, name, value, values = listed(values))
            }
        }
    }

    fn needs_value(&self, parameter: &Parameter) -> Text {
        let (name, about) = (Text::code(parameter.name), parameter.about.say(self.language));
        say!(self.language, terminal_needs_value, name, about)
    }

    fn no_place(&self, command: &Command, word: &str) -> Text {
        let options = command.parameters.iter().map(|parameter| parameter.name);
        let names: Vec<_> = options.chain(subcommands(command).map(|(word, _)| word)).collect();
        let (count, word, names) = (names.len(), typed(word), listed(names));
        let command = Text::code(format!("/{}", command.name));
        say!(self.language, terminal_no_parameter, command, word, count, names)
    }
}

/// The value of a command's only option, if that is free text: the rest of the line, whatever colons
/// and quotes it has. Only the option's name before it and quotes around all of it are dropped.
fn whole_text<'a>(command: &Command, rest: &'a str) -> Option<&'a str> {
    let named = rest.split_once([':', '=']).filter(|(name, _)| is_option(command, name));
    let text = named.map_or(rest, |(_, text)| text).trim();
    let text = match words::split(text).as_deref() {
        Ok([words::Argument { name: None, value, is_quoted: true }]) => value,
        _ => text,
    };
    Some(text).filter(|it| !it.is_empty())
}

/// All the values of a parameter that has only a few.
pub fn fixed_values(parameter: &Parameter) -> Vec<String> {
    match parameter.kind {
        ParameterKind::OneOf(choices) => choices.iter().map(|&(value, _)| value.into()).collect(),
        ParameterKind::Integer { least, most } => (least..=most).map(|it| it.to_string()).collect(),
        ParameterKind::Boolean => vec![true.to_string(), false.to_string()],
        ParameterKind::Text
        | ParameterKind::Suggested
        | ParameterKind::Person
        | ParameterKind::Role
        | ParameterKind::File => Vec::new(),
    }
}

/// The beginning of something typed, to be quoted in an error.
fn typed(text: &str) -> Text {
    Text::code(text.chars().take(40).collect::<String>())
}

fn listed(names: impl IntoIterator<Item = impl ToString>) -> Text {
    Text::join(names.into_iter().map(Text::code), ", ")
}

#[cfg(test)]
mod tests {
    use proptest::{
        prelude::*,
        test_runner::{Config, RngSeed},
    };

    use super::*;
    use crate::{
        chat::{
            Action,
            tests::world::{World, person},
        },
        model::{GameId, TournamentId},
    };

    struct Anyone;

    impl Directory for Anyone {
        fn find(&self, typed: &str) -> Option<Person> {
            Some(person(typed.trim_start_matches('@')))
        }
    }

    /// The values of a line, as `name=value`, or the error.
    fn read(line: &str) -> Result<String, String> {
        let reader = CommandReader { language: Language::German, people: &Anyone };
        let (name, rest) = name_and_rest(line).unwrap();
        let invocation = reader.read(&name, rest).map_err(|unread| unread.text.to_string())?;
        let values = invocation.values.iter().map(|(name, value)| match value {
            Value::Text(text)
            | Value::File(Upload { name: text, .. })
            | Value::Role(crate::model::Role { name: text, .. })
            | Value::Person(Person { name: text, .. }) => {
                format!("{name}={text}")
            }
            Value::Integer(number) => format!("{name}={number}"),
            Value::Boolean(yes) => format!("{name}={yes}"),
        });
        Ok(values.collect::<Vec<_>>().join("; "))
    }

    #[test]
    fn values_are_read_as_people_type_them() {
        for (line, values) in [
            ("/play level:3 colour:black", "level=3; colour=black"),
            (" /PLAY  Level: 3\tcolour=Schwarz", "level=3; colour=black"),
            ("/play black 3", "colour=black; level=3"),
            ("/play @Mary Ann white rated", "opponent=Mary Ann; colour=white; rated=true"),
            ("/play opponent:„Black 3“ rated:nein", "opponent=Black 3; rated=false"),
            ("/play opponent:O'Brien", "opponent=O'Brien"),
            ("/play position:W:Wa2, Kb3 : Ba7 level:1", "position=W:Wa2, Kb3 : Ba7; level=1"),
            ("/play position: \"W:Wa2 :Ba7\" 1", "position=W:Wa2 :Ba7; level=1"),
            ("/play W:Wa2:Ba7", "position=W:Wa2:Ba7"),
            ("/play position:[FEN \"W:Wa2:Ba7\"]", "position=[FEN \"W:Wa2:Ba7\"]"),
            ("/move e3 to e4 game:7", "move=e3 to e4; game=7"),
            ("/export pdn", "format=pdn"),
        ] {
            assert_eq!(read(line).as_deref(), Ok(values), "{line}");
        }
    }

    #[test]
    fn an_error_names_what_is_wrong() {
        for (line, named) in [
            ("/plya", "/plya gibt es nicht"),
            ("/play rank:3", "rank passt nicht"),
            ("/play level 9", "von 1 bis 6"),
            ("/play 200", "von 1 bis 6"),
            ("/play 20 days", "von 1 bis 14"),
            ("/play levl:3", "Meinst du stufe?"),
            ("/play colour red", "white, black, random"),
            ("/settings nonsense", "nonsense passt nicht"),
            ("/play level: colour:black", "level muss"),
            ("/play level:1 level:2", "doppelt"),
            ("/play colour:red", "white, black, random"),
            ("/export pdf", "format kann nicht pdf sein"),
            ("/play opponent:\"Bob", "Anführungszeichen"),
            ("/play opponent:", "opponent braucht einen Wert"),
            ("/move move:", "move braucht einen Wert"),
        ] {
            let error = read(line).unwrap_err();
            assert!(error.contains(named), "{line}: {error}");
        }
    }

    /// The lines of a model-labelled table, without its comments.
    fn cases(table: &str) -> impl Iterator<Item = (&str, &str)> {
        let lines = table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        lines.map(|line| line.split_once(" => ").unwrap())
    }

    #[test]
    fn a_line_as_people_type_it_means_its_clean_spelling_or_gets_a_question() {
        let reader = CommandReader { language: Language::English, people: &Anyone };
        let mut wrong = Vec::new();
        for (line, expected) in cases(include_str!("../../tests/data/command_lines.txt")) {
            let (name, rest) = name_and_rest(line).unwrap();
            let spelt = find_with_rest(&name, rest).and_then(|(command, rest)| {
                Some(spell(command.name, &reader.assign(command, rest).ok()?))
            });
            let found = match reader.read(&name, rest) {
                Ok(_) => spelt.unwrap(),
                Err(unread) if unread.answers.is_empty() => "refused".into(),
                Err(unread) => {
                    let lines: Vec<_> = unread.answers.iter().map(|(_, it)| it.trim()).collect();
                    assert!(lines.iter().all(|it| read(it).is_ok()), "{lines:?}");
                    format!("asks {}", lines.join(" or "))
                }
            };
            wrong.extend((found != expected).then(|| format!("{line} => {found}")));
        }
        assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    }

    /// The cases are for someone in Istanbul, on the tests' Friday 2027-01-15.
    #[test]
    fn every_case_of_a_typed_command_does_what_its_clean_spelling_does() {
        let outcome = |line: &str| {
            let dates = [
                ("{tomorrow}", "2027-01-16"),
                ("{wednesday}", "2027-01-20"),
                ("{year}", "2027"),
                ("{month}", "02"),
            ];
            let line =
                dates.iter().fold(line.to_owned(), |line, (name, date)| line.replace(name, date));
            let (mut world, (name, rest)) = (World::new(), name_and_rest(&line).unwrap());
            world.run("Alice", "settings timezone=Europe/Istanbul");
            let reader = CommandReader { language: Language::English, people: &Anyone };
            world.act("Alice", Action::Command(reader.read(&name, rest).ok()?));
            let stored = world
                .bot
                .transact(|txn| Ok((txn.game(GameId(1))?, txn.tournament(TournamentId(1))?)));
            let (game, tournament) = stored.unwrap();
            let game = game.map(|it| format!("{:?} {:?}", it.terms, it.ai()));
            game.or(tournament.map(|it| format!("{:?} {:?} {:?}", it.name, it.terms, it.starts_at)))
        };
        for line in include_str!("../../tests/data/commands.jsonl").lines() {
            let case: serde_json::Value = line.parse().unwrap();
            let meant = case["means"].as_str().map(|clean| outcome(clean).unwrap());
            assert_eq!(outcome(case["typed"].as_str().unwrap()), meant, "{line}");
        }
    }

    #[test]
    fn every_command_and_option_has_a_name_in_each_language_that_leads_back_to_it() {
        let nested = COMMANDS.iter().flat_map(|parent| subcommands(parent)).map(|(_, it)| it);
        for command in COMMANDS.iter().copied().chain(nested) {
            let (keywords, sections) =
                (Keywords::of(command), [Vocabulary::Commands, Vocabulary::Subcommands]);
            let is_listed = |section: Vocabulary, name| section.words().any(|it| it.name == name);
            let words = || sections.into_iter().zip(command.name.split(' '));
            assert!(words().all(|(section, word)| is_listed(section, word)), "{}", command.name);
            for language in Language::ALL {
                let local: Vec<_> =
                    words().map(|(it, word)| it.local_name(word, language)).collect();
                let found = find_with_rest(&local[0], local.get(1).map_or("", String::as_str));
                assert_eq!(found.unwrap().0.name, command.name);
                for Parameter { name, .. } in command.parameters {
                    assert!(is_listed(Vocabulary::Options, name), "assets/words.txt lacks {name}");
                    let local = Vocabulary::Options.local_name(name, language);
                    assert_eq!(keywords.option(&local, Spelling::Right).unwrap().name, *name);
                }
            }
        }
    }

    proptest! {
        #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn any_line_is_read_or_refused_with_a_reason(rest in "(level|move|name|start|swiss|no|rated|Cup| | |[:= \"„“'İ3٣+\u{a0}@-]){0,12}") {
            for command in ["play", "tournament create", "move", "admin"] {
                let read = read(&format!("/{command} {rest}"));
                prop_assert!(!read.is_err_and(|error| error.is_empty()));
            }
        }
    }
}
