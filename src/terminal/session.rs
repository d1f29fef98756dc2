//! From a typed line to a request, and from the answers to the screen.

use std::{env, io, ops::ControlFlow, path::Path, pin::pin, sync::Arc, time::Duration};

use tokio::{runtime::Runtime, signal, time::sleep};

use super::{
    complete::complete,
    inbox::{Inbox, InboxResponder, MessageChange, Origin, PLACE},
    keyboard::{self, Complete, Keyboard},
    legend::Legend,
    people::People,
    screen::Screen,
};
use crate::{
    chat::{Action, Bot, Request},
    front_end::command::{CommandReader, english_name, name_and_rest},
    jobs::{Delivery, Engines, Metrics, Runner},
    model::Language,
    text::{Text, say},
};

/// How long a message is held back, in case a newer one replaces it: the AI's answer, say.
const DEBOUNCE: Duration = Duration::from_millis(700);

/// Plays until the input ends or the player quits.
pub fn run(bot: Bot, engines: Engines, data_folder: &Path) -> io::Result<()> {
    let (runtime, inbox) = (Runtime::new()?, Arc::new(Inbox::new()));
    let deliveries: [Arc<dyn Delivery>; 1] = [inbox.clone()];
    let runner =
        runtime.block_on(async { Runner::start(bot, &deliveries, engines, &Metrics::default()) });
    let locale = locale();
    let ended = Session {
        bot: BotHandle { runtime: &runtime, runner: &runner, inbox: &inbox, locale },
        people: People::new(data_folder),
        keyboard: Keyboard::new(),
        screen: Screen::new(locale.unwrap_or_default()),
    }
    .run();
    runtime.block_on(runner.stop());
    ended
}

fn locale() -> Option<Language> {
    let mut settings =
        ["LC_ALL", "LC_MESSAGES", "LANG"].iter().filter_map(|key| env::var(key).ok());
    Language::from_locale(&settings.find(|locale| !locale.is_empty())?)
}

/// What a request to the bot needs.
#[derive(Clone, Copy)]
struct BotHandle<'a> {
    runtime: &'a Runtime,
    runner: &'a Runner,
    inbox: &'a Inbox,
    locale: Option<Language>,
}

impl BotHandle<'_> {
    fn request(self, people: &People, action: Action) -> Request {
        let caller = people.seated().clone();
        Request {
            event: None,
            sent_at: None,
            caller,
            language: self.locale,
            place: PLACE,
            action,
            inline_message: None,
        }
    }
}

struct Session<'a> {
    bot: BotHandle<'a>,
    people: People,
    keyboard: Keyboard<'a>,
    screen: Screen,
}

impl<'a> Session<'a> {
    fn run(mut self) -> io::Result<()> {
        self.screen.columns = self.keyboard.columns();
        let (language, plain) = (self.screen.language, !self.screen.is_coloured());
        self.screen.say(&say!(language, terminal_welcome));
        self.screen.say(&say!(language, terminal_pieces, plain));
        self.arrive()?;
        let mut flow = ControlFlow::Continue(());
        while flow.is_continue() {
            self.flush()?;
            let Some(line) = self.read_line()? else { break };
            self.screen.columns = self.keyboard.columns();
            self.screen.line_was_typed();
            flow = self.handle(line.trim())?;
        }
        self.flush()
    }

    /// Shows the open game, or starts one. At the start the outbox may already show a live game or
    /// a move of the AI, and that board is not printed twice.
    fn arrive(&mut self) -> io::Result<()> {
        let BotHandle { runtime, runner, inbox, .. } = self.bot;
        runtime.block_on(runner.settle());
        let resumed = inbox.take();
        let in_sight: Vec<_> = resumed.iter().filter_map(MessageChange::open_position).collect();
        self.show(resumed)?;

        let request = self.bot.request(&self.people, Action::Arrive);
        runtime.block_on(async {
            runner.serve(request, &mut InboxResponder::new(inbox, None)).await;
            runner.settle().await;
        });
        let mut answers = inbox.take();
        answers.retain(|answer| answer.open_position().is_none_or(|it| !in_sight.contains(&it)));
        self.show(answers)
    }

    /// Waits for a line, and meanwhile shows what the bot posts. Those posts do not hand the
    /// keyboard to another player.
    fn read_line(&mut self) -> io::Result<Option<String>> {
        let (BotHandle { runtime, inbox, .. }, completion) = (self.bot, self.completion());
        let screen = &mut self.screen;
        screen.prompt_is_shown();
        self.keyboard.read(&self.people.seated().name, completion, |print, line_has_ended| {
            runtime.block_on(line_has_ended.run_until_cancelled(async {
                loop {
                    inbox.changed().await;
                    inbox.take().into_iter().for_each(|change| screen.show(change));
                    let output = screen.take_output();
                    if !output.is_empty() {
                        print(output);
                    }
                }
            }));
        })
    }

    fn handle(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        if line.is_empty() {
            return Ok(ControlFlow::Continue(()));
        }
        if let Some((name, rest)) = name_and_rest(line) {
            return self.command(&name, rest);
        }
        let name = if line == "?" { Some("help") } else { english_name(line) };
        match (name, self.screen.choices.read(line, self.screen.language)) {
            // Except for `help` and `quit`, a button's label wins over a command, so that `hint` in
            // a lesson presses the lesson's button.
            (Some(name @ ("help" | "quit")), _) | (Some(name), None) => self.command(name, ""),
            // An answer to a question about a command is a whole command line.
            (_, Some(Ok((Action::Press { id, .. }, origin)))) if id.starts_with('/') => {
                self.screen.show(MessageChange { origin, message: None });
                self.handle(&id)
            }
            (_, Some(Ok((press, origin)))) => self.press(press, origin),
            (_, Some(Err(refusal))) => {
                self.screen.say(&refusal);
                self.screen.repeat_choices();
                Ok(ControlFlow::Continue(()))
            }
            (None, None) => {
                let replied_to = self.screen.board.clone();
                self.try_move(Action::Say {
                    text: line.into(),
                    is_text_withheld: false,
                    replied_to,
                })
            }
        }
    }

    fn command(&mut self, name: &str, rest: &str) -> io::Result<ControlFlow<()>> {
        let (language, plain) = (self.screen.language, !self.screen.is_coloured());
        let name = english_name(name).unwrap_or(name);
        let answer = match name {
            "quit" => return Ok(ControlFlow::Break(())),
            "as" => self.hand_over(rest),
            _ => match (CommandReader { language, people: &self.people }).read(name, rest) {
                Ok(invocation) if name == "move" => {
                    return self.try_move(Action::Command(invocation));
                }
                Ok(invocation) => {
                    if name == "help" {
                        let help = [say!(language, terminal_help), Legend::whole(language, plain)];
                        self.screen.say(&Text::words("\n").then(Text::join(help, "\n\n")));
                    }
                    return self.send(Action::Command(invocation), None);
                }
                Err(unread) if unread.answers.is_empty() => unread.text,
                Err(unread) => {
                    self.bot.inbox.ask(&unread.message(language, |_, line| line.to_owned()));
                    return self.show_inbox().map(ControlFlow::Continue);
                }
            },
        };
        self.screen.say(&answer);
        Ok(ControlFlow::Continue(()))
    }

    fn press(&mut self, press: Action, origin: Origin) -> io::Result<ControlFlow<()>> {
        let forgets_caller = press.forgets_caller();
        let flow = self.send(press, Some(origin));
        if forgets_caller {
            // Seating the owner deletes the file that holds the guest's name.
            let owner = self.people.owner().clone();
            self.people.seat(&owner);
            self.screen.board = None;
        } else if !self.screen.has_answer() {
            self.screen.return_to_board();
        }
        flow
    }

    /// If the move is refused, the choices that there were are offered again.
    fn try_move(&mut self, action: Action) -> io::Result<ControlFlow<()>> {
        self.screen.line_is_a_move();
        let flow = self.send(action, None)?;
        self.screen.repeat_choices();
        Ok(flow)
    }

    fn hand_over(&mut self, name: &str) -> Text {
        let language = self.screen.language;
        match self.people.named(name.trim().trim_matches('"')) {
            Some(person) if self.people.seat(&person) => {
                say!(language, terminal_seated, name = Text::quoted(person.name))
            }
            Some(_) => say!(language, terminal_not_the_ai),
            None => {
                say!(language, terminal_as_whom, owner = Text::quoted(&self.people.owner().name))
            }
        }
    }

    /// Sends a request, and shows all that comes of it, the AI's move included.
    fn send(&mut self, action: Action, pressed: Option<Origin>) -> io::Result<ControlFlow<()>> {
        let BotHandle { runtime, runner, inbox, .. } = self.bot;
        let request = self.bot.request(&self.people, action);
        // A signal handler cannot be removed again, and with one Ctrl-C would not end a read from a
        // pipe.
        let may_interrupt = self.keyboard.is_interactive();
        let flow = runtime.block_on(async {
            let mut responder = InboxResponder::new(inbox, pressed);
            let mut work = pin!(async {
                runner.serve(request, &mut responder).await;
                runner.settle().await;
            });
            let mut interruption = pin!(signal::ctrl_c());
            loop {
                tokio::select! {
                    () = &mut work => return io::Result::Ok(ControlFlow::Continue(())),
                    Ok(()) = &mut interruption, if may_interrupt => return Ok(ControlFlow::Break(())),
                    () = sleep(DEBOUNCE) => self.show_inbox()?,
                }
            }
        })?;
        self.show_inbox()?;
        Ok(flow)
    }

    fn show_inbox(&mut self) -> io::Result<()> {
        self.show(self.bot.inbox.take())
    }

    fn show(&mut self, changes: Vec<MessageChange>) -> io::Result<()> {
        for change in changes {
            if let Some(awaited) = change.message.as_ref().and_then(|it| it.awaits.as_ref()) {
                self.people.seat(awaited);
            }
            self.screen.show(change);
        }
        self.flush()
    }

    fn flush(&mut self) -> io::Result<()> {
        keyboard::write(&self.screen.take_output())
    }

    fn completion(&self) -> Complete<'a> {
        let (bot, people, language) = (self.bot, self.people.clone(), self.screen.language);
        Box::new(move |line| {
            let ask = |action| {
                let mut responder = InboxResponder::new(bot.inbox, None);
                bot.runtime
                    .block_on(bot.runner.serve(bot.request(&people, action), &mut responder));
                responder.suggestions
            };
            complete(line, &CommandReader { language, people: &people }, &ask)
        })
    }
}
