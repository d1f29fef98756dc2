//! People who do anything at all, in any order.

use std::collections::HashSet;

use fastrand::Rng;

use super::world::{CAPABILITIES, World, buttons, person};
use crate::{
    chat::{Action, COMMANDS, Command, Invocation, Message, ParameterKind, Row, Value},
    model::{GameId, Language},
    text::{Span, describe, say},
};

const PEOPLE: [&str; 3] = ["Alice", "Bob", "Mod"];
const POSITIONS: [&str; 4] = [
    "W:WKa1,Kb1,Kc1,Ke1,Kg1,Kh1,f4,Ka8,Kh8:Bf2,d3,a4,b4,c4,d4,e4,g4,h4,f5,d6,f6,c7,f7,b8,f8",
    "W:WKc1,Kd1,Kg1,Kb2,Kf2,Ka3,Kh3,Ke4,Kc5,Ka6,Kh6,Kb7,Kg7,Ka8,Kd8,Kf8:BKh1",
    "B:Wg1,b3,d3,e7:BKh1,g2,h4,g7",
    "W:Wa2,f6:Bh6,f7,Kb8",
];

fn any_square(rng: &mut Rng) -> String {
    format!("{}{}", rng.char('a'..='h'), rng.u8(1..=8))
}

fn any_invocation(rng: &mut Rng, command: &Command) -> Invocation {
    let mut values = Vec::new();
    for parameter in command.parameters {
        if !parameter.required && rng.u8(..4) > 0 {
            continue;
        }
        let value = match (&parameter.kind, parameter.name) {
            (ParameterKind::File | ParameterKind::Role, _)
            | (_, "bar" | "block" | "level" | "strength" | "format") => {
                continue;
            }
            (ParameterKind::Text, _) => Value::Text(rng.choice(POSITIONS).unwrap().to_owned()),
            (ParameterKind::Suggested, "move") => {
                Value::Text((0..rng.u8(..4)).map(|_| any_square(rng)).collect())
            }
            (ParameterKind::Suggested, "clock") => Value::Text(format!("{}+3", rng.u8(..9))),
            (ParameterKind::Suggested, _) => Value::Text(rng.u8(..20).to_string()),
            (ParameterKind::OneOf(choices), _) => {
                Value::Text(rng.choice(*choices).unwrap().0.to_owned())
            }
            (ParameterKind::Integer { least, most }, _) => {
                Value::Integer(rng.u8(*least..=*most).into())
            }
            (ParameterKind::Boolean, _) => Value::Boolean(rng.bool()),
            (ParameterKind::Person, _) => Value::Person(person(rng.choice(PEOPLE).unwrap())),
        };
        values.push((parameter.name.to_owned(), value));
    }
    Invocation { name: command.name.to_owned(), values }
}

fn play_any_legal_move(rng: &mut Rng, world: &mut World, who: &str) -> String {
    let waiting = world.bot.transact(|txn| {
        let Some(player) = txn.player_of(person(who).id)? else { return Ok(Vec::new()) };
        let mut open = txn.open_games_of(player.id)?;
        open.retain(|record| {
            record.is_playing() && record.player(record.turn()) == Some(player.id)
        });
        Ok(open)
    });
    let Some(record) = rng.choice(waiting.unwrap()) else { return String::new() };
    let game = record.replay().unwrap();
    let route = rng.choice(game.position().legal_routes(game.rules())).unwrap();
    let reply = world.run(who, &format!("move move={route} game={}", record.id));
    // The AI answers no move that leads close to the position of a channel's game.
    let is_barred =
        record.ai().is_some() && reply == say!(world.language, position_from_vote_game).to_string();
    assert_eq!(world.game(record.id.0).revision > record.revision, !is_barred, "{route}: {reply}");
    reply
}

pub fn assert_fits_discord(message: &Message) {
    let text = message.text.to_string();
    // Markdown and mentions take room too.
    let markup =
        4 * message.text.spans().iter().filter(|span| !matches!(span, Span::Words(_))).count();
    assert!((1..=2000).contains(&(text.chars().count() + markup)), "{text}");
    assert!(!text.contains("**") && !text.contains('{'), "{text}");
    let rows = CAPABILITIES.lay_out(&message.rows);
    assert!(rows.len() <= 5, "{text}");
    assert!(
        rows.iter().all(|row| !matches!(row, Row::Buttons(row) if row.is_empty() || row.len() > 5))
    );
    let mut ids = HashSet::new();
    for button in buttons(message) {
        assert!(button.id.len() <= 100 && ids.insert(&button.id), "{}", button.id);
    }
    // Discord cuts a longer description, which must not cost it the position.
    assert!(message.picture.as_ref().is_none_or(|picture| {
        describe::position(message.language, &picture.scene.position).to_string().chars().count()
            <= 1024
    }));
}

#[test]
fn whatever_people_do_every_answer_fits_and_every_game_replays() {
    // A review takes seconds, and has tests of its own.
    let commands: Vec<_> = COMMANDS.iter().filter(|command| command.name != "review").collect();
    for (seed, language) in (0..).zip(Language::ALL) {
        let (mut rng, mut world) = (Rng::with_seed(seed), World::new());
        world.language = language;
        let failures = [
            say!(language, failed_unreadable),
            say!(language, failed_not_saved),
            say!(language, unknown_control),
        ];
        for _ in 0..900 {
            let who = rng.choice(PEOPLE).unwrap();
            let recent = world.messages.iter().rev().take(rng.usize(1..4));
            let recent: Vec<_> = recent
                .flat_map(|(&number, (_, message))| {
                    buttons(message).map(move |button| (number, button.id.clone()))
                })
                .filter(|(_, id)| !id.starts_with("review") && (id != "forget" || seed == 0))
                .collect();
            let reply = match (rng.u8(..26), rng.choice(recent)) {
                (0, _) => {
                    world.wait(rng.u64(..100));
                    continue;
                }
                (1..=12, Some(button)) => world.press_id(who, button),
                (20.., _) => play_any_legal_move(&mut rng, &mut world, who),
                (13, _) => world.run(who, "board"),
                (14, _) => world.act(who, Action::Command(any_invocation(&mut rng, commands[0]))),
                _ => {
                    let command = rng.choice(&commands).unwrap();
                    world.act(who, Action::Command(any_invocation(&mut rng, command)))
                }
            };
            assert!(failures.iter().all(|failure| failure.to_string() != reply), "{reply}");
            world
                .messages
                .values()
                .rev()
                .take(3)
                .for_each(|(_, message)| assert_fits_discord(message));
        }
        let games =
            (1..200).filter_map(|id| world.bot.transact(|txn| txn.game(GameId(id))).unwrap());
        let plies: usize = games.map(|game| game.replay().unwrap().routes().len()).sum();
        assert!(plies > 50, "only {plies} plies were played");
    }
}
