//! Reads a typed slash command, and checks its options as Discord's app would.

use super::words::{self, Argument, UnclosedQuote, folded};
use crate::{
    chat::{
        COMMANDS, Command, Content, Invocation, Parameter, ParameterKind, Person, Upload, Value,
        subcommands,
    },
    model::Language,
    text::{Text, say},
};

const YES: [&str; 5] = ["true", "yes", "on", "ja", "evet"];
const NO: [&str; 5] = ["false", "no", "off", "nein", "hayir"];
/// Words that work as commands without a slash, in the form that [`folded`] gives.
const BARE_WORDS: [(&str, &[&str]); 4] = [
    ("help", &["?", "hilfe", "yardim"]),
    ("hint", &["tipp", "ipucu"]),
    ("undo", &["zurück", "geri", "geri al"]),
    ("quit", &["quit", "exit", "ende", "beenden", "çik", "çikiş"]),
];

/// Looks up the person whom a typed name stands for.
pub trait Directory {
    fn find(&self, typed: &str) -> Option<Person>;
}

/// Reads commands. Its errors are sentences for the player.
pub struct CommandReader<'a> {
    pub language: Language,
    pub people: &'a dyn Directory,
}

/// The parameters that a line has filled, with their values as typed.
pub type Given = Vec<(&'static Parameter, String)>;

/// A line's command in lower case and without its slash, and what follows.
pub fn name_and_rest(line: &str) -> Option<(String, &str)> {
    let line = line.trim_start().strip_prefix('/')?.trim_start();
    let (name, rest) = line.split_at(line.find(char::is_whitespace).unwrap_or(line.len()));
    Some((folded(name), rest))
}

/// The command that a line of one word stands for without a slash.
pub fn bare_name(line: &str) -> Option<&'static str> {
    let word = folded(line);
    let own = BARE_WORDS.iter().find(|(_, words)| words.contains(&&*word)).map(|&(name, _)| name);
    own.or_else(|| Some(find(&word)?.name))
}

pub fn find(name: &str) -> Option<&'static Command> {
    COMMANDS.iter().copied().find(|command| command.name == name)
}

/// The command, or the subcommand that `rest` begins with, and what is left for its options.
pub fn find_with_rest<'a>(name: &str, rest: &'a str) -> Option<(&'static Command, &'a str)> {
    let (command, words) = (find(name)?, rest.trim_start());
    let (first, later) = words.split_at(words.find(char::is_whitespace).unwrap_or(words.len()));
    let subcommand = subcommands(command).find(|&(word, _)| word == folded(first));
    Some(subcommand.map_or((command, rest), |(_, subcommand)| (subcommand, later)))
}

pub fn unfilled(command: &Command, given: &Given) -> impl Iterator<Item = &'static Parameter> {
    command.parameters.iter().filter(|it| given.iter().all(|(other, _)| other.name != it.name))
}

impl CommandReader<'_> {
    pub fn read(&self, name: &str, rest: &str) -> Result<Invocation, Text> {
        let unknown =
            || say!(self.language, terminal_no_command, name = typed(&format!("/{name}")));
        let (command, rest) = find_with_rest(name, rest).ok_or_else(unknown)?;
        let given = self.assign(command, rest)?;
        match unfilled(command, &given).find(|parameter| parameter.required) {
            Some(missing) => Err(self.needs_value(missing)),
            None => self.invocation(command, &given),
        }
    }

    pub fn invocation(&self, command: &Command, given: &Given) -> Result<Invocation, Text> {
        let values = given.iter().map(|(parameter, text)| {
            let value = self.value(parameter, text).ok_or_else(|| self.misfit(parameter, text))?;
            Ok((parameter.name.to_owned(), value))
        });
        Ok(Invocation { name: command.name.into(), values: values.collect::<Result<_, Text>>()? })
    }

    /// Assigns each word to a parameter. Text that is not in quotes runs on until the next option's
    /// name.
    pub fn assign(&self, command: &Command, rest: &str) -> Result<Given, Text> {
        let language = self.language;
        let words =
            words::split(rest).map_err(|UnclosedQuote| say!(language, terminal_open_quote))?;
        let (mut given, mut runs_on) = (Given::new(), false);
        for Argument { name, value, is_quoted } in words {
            let exact = unfilled(command, &given).find(|it| self.is_own_value(it, value));
            let parameter = match (name, given.last_mut()) {
                (Some(name), _) => self.named(command, name, &given)?,
                (None, Some((last, text)))
                    if runs_on && !is_quoted && (is_text(last) || exact.is_none()) =>
                {
                    *text = format!("{text} {value}");
                    continue;
                }
                (None, _) => exact
                    .or_else(|| unfilled(command, &given).find(|it| has_shape(it, value)))
                    .ok_or_else(|| self.no_place(command, value))?,
            };
            runs_on = !is_quoted
                && (is_text(parameter) || matches!(parameter.kind, ParameterKind::Person));
            given.push((parameter, value.to_owned()));
        }
        Ok(given)
    }

    fn named(
        &self,
        command: &Command,
        name: &str,
        given: &Given,
    ) -> Result<&'static Parameter, Text> {
        let is_meant = |parameter: &&Parameter| parameter.name == folded(name);
        command.parameters.iter().find(is_meant).ok_or_else(|| self.no_place(command, name))?;
        let twice = || say!(self.language, terminal_given_twice, name = typed(name));
        unfilled(command, given).find(is_meant).ok_or_else(twice)
    }

    /// Whether the word can only be meant for this parameter, as `black` is for a colour.
    fn is_own_value(&self, parameter: &Parameter, word: &str) -> bool {
        match parameter.kind {
            ParameterKind::OneOf(_) => self.value(parameter, word).is_some(),
            // Any number fits, so that a level that is too high is refused and not taken for a
            // number of days.
            ParameterKind::Integer { .. } | ParameterKind::File => has_shape(parameter, word),
            ParameterKind::Boolean => folded(word) == parameter.name,
            ParameterKind::Text | ParameterKind::Suggested | ParameterKind::Person => false,
        }
    }

    fn value(&self, parameter: &Parameter, text: &str) -> Option<Value> {
        let key = folded(text.trim());
        match parameter.kind {
            _ if key.is_empty() => None,
            ParameterKind::Text | ParameterKind::Suggested => Some(Value::Text(text.into())),
            ParameterKind::OneOf(choices) => choices.iter().find_map(|&(value, label)| {
                let label = folded(&label.say(self.language).to_string());
                (key == value || key == label).then(|| Value::Text(value.into()))
            }),
            ParameterKind::Integer { least, most } => {
                let number = key.parse().ok().filter(|number| (least..=most).contains(number))?;
                Some(Value::Integer(number.into()))
            }
            ParameterKind::Boolean if NO.contains(&&*key) => Some(Value::Boolean(false)),
            ParameterKind::Boolean => {
                (YES.contains(&&*key) || key == parameter.name).then_some(Value::Boolean(true))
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

/// All the values of a parameter that has only a few.
pub fn fixed_values(parameter: &Parameter) -> Vec<String> {
    match parameter.kind {
        ParameterKind::OneOf(choices) => choices.iter().map(|&(value, _)| value.into()).collect(),
        ParameterKind::Integer { least, most } => (least..=most).map(|it| it.to_string()).collect(),
        ParameterKind::Boolean => vec![YES[0].into(), NO[0].into()],
        ParameterKind::Text
        | ParameterKind::Suggested
        | ParameterKind::Person
        | ParameterKind::File => Vec::new(),
    }
}

fn is_text(parameter: &Parameter) -> bool {
    matches!(parameter.kind, ParameterKind::Text | ParameterKind::Suggested | ParameterKind::File)
}

/// Whether the word looks like a value of this parameter, be it a right or a wrong one.
fn has_shape(parameter: &Parameter, word: &str) -> bool {
    match parameter.kind {
        ParameterKind::Text | ParameterKind::Suggested => true,
        ParameterKind::OneOf(_) => word.chars().all(char::is_alphabetic) && word.len() > 1,
        ParameterKind::Integer { .. } => word.parse::<i64>().is_ok(),
        ParameterKind::Boolean => [YES, NO].as_flattened().contains(&&*folded(word)),
        ParameterKind::Person => word.contains(char::is_alphabetic) && !word.contains([':', '[']),
        ParameterKind::File => folded(word)
            .rsplit_once('.')
            .is_some_and(|(_, ending)| ["pdn", "txt"].contains(&ending)),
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
    use crate::chat::tests::world::person;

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
        let invocation = reader.read(&name, rest).map_err(|refusal| refusal.to_string())?;
        let values = invocation.values.iter().map(|(name, value)| match value {
            Value::Text(text)
            | Value::File(Upload { name: text, .. })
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
            ("/play lvl:3", "lvl passt nicht"),
            ("/play 9", "von 1 bis 6"),
            ("/play level: colour:black", "level muss"),
            ("/play level:1 level:2", "doppelt"),
            ("/play colour:red", "white, black, random"),
            ("/export pdf", "format kann nicht pdf sein"),
            ("/play opponent:\"Bob", "Anführungszeichen"),
            ("/play opponent:", "opponent braucht einen Wert"),
            ("/move", "move braucht einen Wert"),
        ] {
            let error = read(line).unwrap_err();
            assert!(error.contains(named), "{line}: {error}");
        }
    }

    proptest! {
        #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn any_line_is_read_or_refused_with_a_reason(rest in "(level|move|[:= \"„“'İ3\u{a0}@-]){0,8}") {
            let read = read(&format!("/play {rest}"));
            prop_assert!(!read.is_err_and(|error| error.is_empty()));
        }
    }
}
