use super::world::World;
use crate::{
    chat::{COMMANDS, ParameterKind, subcommands},
    model::Language,
};

#[test]
fn every_description_and_choice_fits_a_hundred_characters_in_every_language() {
    let nested = COMMANDS.iter().flat_map(|parent| subcommands(parent)).map(|(_, it)| it);
    for command in COMMANDS.iter().copied().chain(nested) {
        let mut phrases = vec![command.about];
        for parameter in command.parameters {
            phrases.push(parameter.about);
            if let ParameterKind::OneOf(choices) = parameter.kind {
                phrases.extend(choices.iter().map(|&(_, label)| label));
            }
        }
        for text in phrases
            .iter()
            .flat_map(|phrase| Language::ALL.map(|language| phrase.say(language).to_string()))
        {
            assert!((1..=100).contains(&text.chars().count()), "{text}");
        }
    }
}

#[test]
fn private_replies_follow_the_caller_and_shared_ones_the_game() {
    let mut world = World::new();
    world.language = Language::Turkish;
    world.run("Alice", "play opponent=@Bob colour=white");
    world.language = Language::German;
    world.press("Bob", "Kabul et");
    assert!(world.board().contains("sıra sende"));
    assert!(world.run("Bob", "board").contains("Alice ist mit Weiß am Zug"));
}

#[test]
fn a_name_is_never_read_as_markup_or_as_a_variable() {
    let name = "**`{$route}\u{e001}";
    let mut world = World::new();
    assert!(world.run(name, "play").contains(&format!("{name}, your move as White.")));
}
