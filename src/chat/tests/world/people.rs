//! What people do. Each act returns the text of its reply.

use std::cmp::Ordering;

use super::{World, buttons, person, posted};
use crate::{
    chat::{Action, Audience, Invocation, Place, RepliedTo, Reply, Request, Value},
    rules::Colour,
    service::Match,
    store::records::EndReason,
};

impl World {
    /// Runs a command such as `play opponent=@Bob days=2 rated=true`.
    pub fn run(&mut self, who: &str, line: &str) -> String {
        self.act(who, Action::Command(invocation(line)))
    }

    /// The values that are suggested for the last option of a command.
    pub fn suggestions(&self, who: &str, line: &str) -> Vec<String> {
        let invocation = invocation(line);
        let parameter = invocation.values.last().unwrap().0.clone();
        let answer = self.bot.handle(&self.request(who, Action::Suggest { invocation, parameter }));
        let Reply::Suggest(suggestions) = answer.reply else { panic!("{:?}", answer.reply) };
        suggestions.into_iter().map(|suggestion| suggestion.value).collect()
    }

    /// Plays moves in game 1, Alice's and Bob's in turn.
    pub fn play(&mut self, moves: &str) {
        for route in moves.split_whitespace() {
            let who = if self.game(1).turn() == Colour::White { "Alice" } else { "Bob" };
            let reply = self.run(who, &format!("move move={route} game=#1"));
            assert!(reply.starts_with("You played"), "{route}: {reply}");
        }
    }

    /// Ends someone's game against the AI in this channel as if it had been played out, and returns
    /// its board.
    pub fn end_ai_game(&mut self, who: &str, result: Ordering) -> String {
        let ended = self.bot.transact(|txn| {
            let open = txn.open_games_of(txn.player_of(person(who).id)?.unwrap().id)?;
            let record =
                open.into_iter().find(|it| it.ai().is_some() && it.is_in(self.place.channel));
            let mut game = Match::of(txn, record.unwrap())?;
            let (ai, _) = game.record.ai().unwrap();
            match result {
                Ordering::Greater => game.finish(txn, Some(!ai), EndReason::NoPieces)?,
                Ordering::Equal => game.finish(txn, None, EndReason::Repetition)?,
                Ordering::Less => game.finish(txn, Some(ai), EndReason::NoPieces)?,
            }
            game.publish(txn, None).map(|()| game.record.id)
        });
        let id = ended.unwrap();
        self.do_jobs();
        self.run(who, &format!("board game={id}"))
    }

    pub fn press(&mut self, who: &str, label: &str) -> String {
        let found = self
            .find(label)
            .unwrap_or_else(|| panic!("no button {label} in {:#?}", self.channel()));
        self.press_id(who, found)
    }

    /// Taps a move such as `e3-e4`, whether that takes one button or two.
    pub fn tap_move(&mut self, who: &str, route: &str) {
        let (_, newest) = self.messages.values().next_back().unwrap();
        let whole = buttons(newest).any(|it| it.label == route).then(|| vec![route]);
        for label in whole.unwrap_or_else(|| route.split('-').collect()) {
            self.press(who, label);
        }
    }

    pub fn press_id(&mut self, who: &str, (number, id): (u64, String)) -> String {
        let audience =
            self.messages.get(&number).map_or(Audience::Everyone, |(audience, _)| *audience);
        self.act(
            who,
            Action::Press { id, picks: Vec::new(), message: posted(number).message, audience },
        )
    }

    /// Writes to the bot, in answer to nothing.
    pub fn say(&mut self, who: &str, text: &str) -> String {
        self.act(
            who,
            Action::Say { text: text.to_owned(), is_text_withheld: false, replied_to: None },
        )
    }

    /// Answers the newest message with a plain one.
    pub fn reply(&mut self, who: &str, text: &str) -> String {
        let replied_to = self.messages.last_key_value().map(|(&number, (_, message))| RepliedTo {
            message: posted(number).message,
            controls: buttons(message).map(|button| button.id.clone()).collect(),
        });
        self.act(who, Action::Say { text: text.to_owned(), is_text_withheld: false, replied_to })
    }

    pub fn act(&mut self, who: &str, action: Action) -> String {
        let pressed = if let Action::Press { message, .. } = &action { message.number } else { 0 };
        self.serve(&self.request(who, action), pressed)
    }

    pub fn request(&self, who: &str, action: Action) -> Request {
        let place = Place { caller_manages_server: who == "Mod", ..self.place };
        Request {
            inline_message: None,
            event: None,
            sent_at: None,
            caller: person(who),
            language: Some(self.language),
            place,
            action,
        }
    }
}

pub fn invocation(line: &str) -> Invocation {
    let (name, words): (Vec<_>, Vec<_>) = line.split_whitespace().partition(|it| !it.contains('='));
    let (name, words) = (name.join(" "), words.into_iter());
    let value = |text: &str| match (text.strip_prefix('@'), text.parse(), text.parse()) {
        (Some(name), ..) => Value::Person(person(name)),
        (_, Ok(number), _) => Value::Integer(number),
        (_, _, Ok(yes)) => Value::Boolean(yes),
        _ => Value::Text(text.to_owned()),
    };
    let values = words
        .map(|word| word.split_once('=').unwrap())
        .map(|(name, text)| (name.to_owned(), value(text)));
    Invocation { name, values: values.collect() }
}
