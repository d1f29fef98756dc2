//! From a typed line to a request, and from the answers to the screen.

use std::{env, io, ops::ControlFlow, path::Path, pin::pin, sync::Arc, time::Duration};

use tokio::{runtime::Runtime, signal, time::sleep};

use super::{
    answer::Answer,
    command::{Reader, name_and_rest},
    complete::complete,
    inbox::{Inbox, Origin, PLACE},
    keyboard::{Complete, Keyboard},
    people::People,
    screen::Screen,
};
use crate::{
    bot::{Action, Bot, Request},
    jobs::{Engines, Metrics, Service},
    model::Language,
    text::{Text, say},
};

/// How long a message is held back, in case a newer one replaces it: the AI's answer, say.
const PATIENCE: Duration = Duration::from_millis(700);

/// Plays until the input ends or the player quits.
pub fn run(bot: Bot, engines: Engines, data_folder: &Path) -> io::Result<()> {
    let (runtime, inbox) = (Runtime::new()?, Arc::new(Inbox::new()));
    let service = runtime
        .block_on(async { Service::start(bot, &[inbox.clone()], engines, &Metrics::default()) });
    let locale = locale();
    let ended = Session {
        link: Link { runtime: &runtime, service: &service, inbox: &inbox, locale },
        people: People::new(data_folder),
        keyboard: Keyboard::new(),
        screen: Screen::new(locale.unwrap_or_default()),
    }
    .converse();
    runtime.block_on(service.stop());
    ended
}

fn locale() -> Option<Language> {
    let mut settings =
        ["LC_ALL", "LC_MESSAGES", "LANG"].iter().filter_map(|key| env::var(key).ok());
    Language::from_locale(&settings.find(|locale| !locale.is_empty())?)
}

/// The way to the bot and back.
#[derive(Clone, Copy)]
struct Link<'a> {
    runtime: &'a Runtime,
    service: &'a Service,
    inbox: &'a Inbox,
    locale: Option<Language>,
}

impl Link<'_> {
    fn request(self, people: &People, action: Action) -> Request {
        let caller = people.seated().clone();
        Request { event: None, caller, language: self.locale, place: PLACE, action }
    }
}

struct Session<'a> {
    link: Link<'a>,
    people: People,
    keyboard: Keyboard<'a>,
    screen: Screen,
}

impl<'a> Session<'a> {
    fn converse(mut self) -> io::Result<()> {
        self.screen.columns = self.keyboard.columns();
        let plain = !self.screen.is_coloured();
        self.screen.say(&say!(self.screen.language, terminal_welcome, plain))?;
        let mut flow = self.send(Action::Arrive, None)?;
        while flow.is_continue() {
            let completion = self.completion();
            let Some(line) = self.keyboard.read(&self.people.seated().name, completion)? else {
                break;
            };
            self.screen.columns = self.keyboard.columns();
            self.screen.line_was_typed();
            flow = self.obey(line.trim())?;
        }
        Ok(())
    }

    fn obey(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        let language = self.screen.language;
        let Some((name, rest)) = name_and_rest(line) else { return self.say_or_press(line) };
        let answer = match name.as_str() {
            "quit" | "exit" => return Ok(ControlFlow::Break(())),
            "as" => self.hand_over(rest),
            _ => match (Reader { language, people: &self.people }).read(&name, rest) {
                Ok(invocation) => {
                    let flow = self.send(Action::Command(invocation), None)?;
                    if name == "help" {
                        self.screen.say(&Text::words("\n").then(say!(language, terminal_help)))?;
                    }
                    return Ok(flow);
                }
                Err(refusal) => refusal,
            },
        };
        self.screen.say(&answer).map(ControlFlow::Continue)
    }

    fn say_or_press(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        if line.is_empty() {
            return self.show_news().map(ControlFlow::Continue);
        }
        match self.screen.choices.read(line, self.screen.language) {
            Some(Ok((press, origin))) => {
                let forgets_caller = press.forgets_caller();
                let flow = self.send(press, Some(origin));
                if forgets_caller {
                    // The seat's file holds a guest's name.
                    let owner = self.people.owner().clone();
                    self.people.seat(&owner);
                    self.screen.board = None;
                }
                flow
            }
            Some(Err(refusal)) => self.screen.say(&refusal).map(ControlFlow::Continue),
            None => {
                let replied_to = self.screen.board.clone();
                self.send(Action::Say { text: line.into(), replied_to }, None)
            }
        }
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
        let Link { runtime, service, inbox, .. } = self.link;
        let request = self.link.request(&self.people, action);
        // A handler stays for good, and would keep Ctrl-C from ending a read from a pipe.
        let may_interrupt = self.keyboard.is_interactive();
        let shown_before = self.screen.shown;
        let flow = runtime.block_on(async {
            let mut answer = Answer::new(inbox, pressed);
            let mut work = pin!(async {
                service.serve(request, &mut answer).await;
                service.settle().await;
            });
            let mut interruption = pin!(signal::ctrl_c());
            loop {
                tokio::select! {
                    () = &mut work => return io::Result::Ok(ControlFlow::Continue(())),
                    Ok(()) = &mut interruption, if may_interrupt => return Ok(ControlFlow::Break(())),
                    () = sleep(PATIENCE) => self.show_news()?,
                }
            }
        })?;
        self.show_news()?;
        // The bot passes over small talk in silence, which at a prompt would look like a fault.
        if flow.is_continue() && pressed.is_none() && self.screen.shown == shown_before {
            self.screen.say(&say!(self.screen.language, terminal_not_understood))?;
        }
        Ok(flow)
    }

    fn show_news(&mut self) -> io::Result<()> {
        for change in self.link.inbox.take() {
            if let Some(awaited) = change.message.as_ref().and_then(|it| it.awaits.as_ref()) {
                self.people.seat(awaited);
            }
            self.screen.show(change)?;
        }
        Ok(())
    }

    fn completion(&self) -> Complete<'a> {
        let (link, people, language) = (self.link, self.people.clone(), self.screen.language);
        Box::new(move |line| {
            let ask = |action| {
                let mut answer = Answer::new(link.inbox, None);
                link.runtime
                    .block_on(link.service.serve(link.request(&people, action), &mut answer));
                answer.suggestions
            };
            complete(line, &Reader { language, people: &people }, &ask)
        })
    }
}
