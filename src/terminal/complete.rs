//! What the Tab key offers.

use rustyline::completion::Pair;

use super::styled::safe;
use crate::{
    chat::{Action, COMMANDS, Command, Parameter, ParameterKind, Suggestion, Value, subcommands},
    front_end::{
        command::{self, CommandReader, Given, fixed_values, name_and_rest, unfilled},
        words::folded,
    },
    text::{bidi, vocabulary::Vocabulary},
};

/// The commands that the terminal answers itself.
const OWN_COMMANDS: [&str; 2] = ["as", "quit"];
/// The command that a line without a slash stands for.
const MOVE: &str = "move";

/// Asks the bot for suggestions.
pub type Suggest<'a> = &'a dyn Fn(Action) -> Vec<Suggestion>;

/// Where the word that is being typed begins in `line`, and what it could become.
pub fn complete(line: &str, reader: &CommandReader, ask: Suggest) -> (usize, Vec<Pair>) {
    let Some((name, rest)) = name_and_rest(line) else {
        let command = command::find(MOVE).and_then(|it| Some((it, it.parameters.first()?)));
        let moves = command.map(|(it, first)| values(reader, ask, it, &Given::new(), first, line));
        return (0, moves.unwrap_or_default());
    };
    if rest.is_empty() {
        let names = COMMANDS.iter().map(|command| command.name).chain(OWN_COMMANDS);
        let local =
            names.clone().map(|name| Vocabulary::Commands.local_name(name, reader.language));
        let local = local.filter(|local| names.clone().all(|name| name != local));
        let names = local.chain(names.clone().map(String::from));
        return (0, starting(&format!("/{name}"), names.map(|name| format!("/{name} "))));
    }
    let word = rest.rsplit(char::is_whitespace).next().unwrap_or_default();
    let start = line.len() - word.len();
    let before = &rest[..rest.len() - word.len()];
    let known = command::find_with_rest(&name, before)
        .and_then(|(it, options)| Some((it, reader.assign(it, options).ok()?)));
    let Some((command, given)) = known else { return (start, Vec::new()) };

    let values = |parameter, begun| values(reader, ask, command, &given, parameter, begun);
    let mut open = unfilled(command, &given);
    if let Some((name, begun)) = word.split_once(':') {
        let parameter = open.find(|it| Vocabulary::Options.means(name, it.name));
        return (line.len() - begun.len(), parameter.map_or_else(Vec::new, |it| values(it, begun)));
    }
    let first = command.parameters.first().filter(|_| given.is_empty());
    let mut offers = first.map_or_else(Vec::new, |first| values(first, word));
    if offers.is_empty() || first.is_some_and(|first| !first.required) {
        offers.extend(starting(word, open.map(|parameter| format!("{}:", parameter.name))));
    }
    offers.extend(starting(word, subcommands(command).map(|(word, _)| format!("{word} "))));
    (start, offers)
}

fn values(
    reader: &CommandReader,
    ask: Suggest,
    command: &Command,
    given: &Given,
    parameter: &Parameter,
    begun: &str,
) -> Vec<Pair> {
    if !matches!(parameter.kind, ParameterKind::Suggested) {
        return starting(begun, fixed_values(parameter).into_iter().map(|value| value + " "));
    }
    let Ok(mut invocation) = reader.invocation(command, given) else { return Vec::new() };
    invocation.values.push((parameter.name.into(), Value::Text(begun.into())));
    let suggestions = ask(Action::Suggest { invocation, parameter: parameter.name.into() });
    let pair = |it: &Suggestion| Pair {
        display: safe(&it.label.replace(bidi::is_mark, "")),
        replacement: safe(&it.value),
    };
    suggestions.iter().map(pair).collect()
}

fn starting(begun: &str, words: impl Iterator<Item = String>) -> Vec<Pair> {
    let fitting = words.filter(|word| folded(word).starts_with(&folded(begun)));
    fitting.map(|word| Pair { display: word.trim_end().into(), replacement: word }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{model::Language, terminal::people::People};

    /// The lines that Tab can make of `line`, with a bot that adds "!" to what it is asked about.
    fn completed(line: &str) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        let reader =
            CommandReader { language: Language::English, people: &People::new(folder.path()) };
        let ask = |action| {
            let Action::Suggest { invocation, parameter } = action else { return Vec::new() };
            let value = format!("{}!", invocation.text(&parameter).unwrap());
            vec![Suggestion { label: value.clone(), value }]
        };
        let (start, pairs) = complete(line, &reader, &ask);
        pairs.iter().map(|pair| format!("{}{}", &line[..start], pair.replacement)).collect()
    }

    #[test]
    fn tab_completes_commands_options_values_and_moves() {
        for (line, whole) in [
            ("/resi", "/resign "),
            ("/play opponent:Çağrı le", "/play opponent:Çağrı level:"),
            ("/play colour:b", "/play colour:black "),
            ("/export p", "/export pdn "),
            ("/move e3", "/move e3!"),
            ("e3", "e3!"),
        ] {
            assert_eq!(completed(line), [whole]);
        }
        assert!(completed("/play level:2 le").is_empty());
    }
}
