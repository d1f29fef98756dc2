//! What the jobs and a front end would do, done at once and in order.

use std::time::Duration;

use super::{CAPABILITIES, World, posted};
use crate::{
    chat::{Audience, Message, OutboxTask, Receipt, Reply, Request, Step},
    model::{Posted, TournamentId},
    service::tournaments::background::PostKind,
    store::records::VenueId,
};

impl World {
    /// `pressed` is the number of the message that an edit replaces.
    pub fn serve(&mut self, request: &Request, pressed: u64) -> String {
        let mut answer = self.bot.handle(request);
        if self.loses_replies {
            return String::new();
        }
        let number = match answer.reply {
            Reply::Post(audience, message) => self.post(audience, message),
            Reply::Edit(message) => {
                let audience = self
                    .messages
                    .get(&pressed)
                    .map_or(Audience::Everyone, |(audience, _)| *audience);
                self.messages.insert(pressed, (audience, message));
                pressed
            }
            Reply::Working(audience) => self.post(audience, Message::default()),
            Reply::Dismiss => {
                self.messages.remove(&pressed);
                0
            }
            Reply::Suggest(_) | Reply::Silence => 0,
        };
        while let Some(work) = &mut answer.work {
            work.read(&self.bot);
            let message = match work.step(&mut self.engine, Duration::from_millis(2)) {
                Step::More(_) => continue,
                Step::Done(message) => message,
                Step::Save(save) => self.bot.save_findings(request, save),
                Step::Press(id) => self.bot.press_for(request, &id),
            };
            self.messages.get_mut(&number).unwrap().1 = message;
            answer.work = None;
        }
        if let Some(showing) = answer.showing {
            self.bot.note_shown(showing, posted(number), CAPABILITIES).unwrap();
        }
        if let Some(id) = answer.card {
            self.bot
                .note_card(id, self.messages[&number].1.digest(), Some(self.here(number)))
                .unwrap();
        }
        let reply = self.messages.get(&number).map(|(_, message)| message.text.to_string());
        self.do_jobs();
        reply.unwrap_or_default()
    }

    pub fn post(&mut self, audience: Audience, message: Message) -> u64 {
        self.last_number += 1;
        self.pings.extend(&message.pings);
        self.messages.insert(self.last_number, (audience, message));
        self.last_number
    }

    pub fn do_jobs(&mut self) {
        self.run_games();
        while let Some(&id) = self.bot.due_tournaments(self.platform()).unwrap().first() {
            self.step_tournament(id);
            self.run_games();
        }
    }

    fn here(&self, number: u64) -> Posted {
        Posted { channel: self.place.channel, ..posted(number) }
    }

    pub fn step_tournament(&mut self, id: TournamentId) {
        let step = self.bot.step_tournament(id, self.platform(), self.place.capabilities).unwrap();
        let Some(post) = step.post else { return };
        match post.kind {
            PostKind::Announcement { .. } => {
                self.post(Audience::Everyone, post.message);
                self.bot.note_announced(id).unwrap();
            }
            PostKind::Card { rewrite, .. } => {
                let number = match rewrite {
                    Some(old) => old.message.number,
                    None => self.post(Audience::Everyone, Message::default()),
                };
                let posted = Posted { channel: post.channel, ..posted(number) };
                self.bot.note_card(id, post.message.digest(), Some(posted)).unwrap();
                self.messages.insert(number, (Audience::Everyone, post.message));
            }
        }
    }

    fn run_games(&mut self) {
        let unfinished = self.bot.read(|txn| {
            Ok([txn.games_in_outbox(self.platform())?, txn.games_awaiting_ai()?].concat())
        });
        for game in unfinished.unwrap() {
            while let Some(question) = self.bot.question(game).unwrap() {
                let decision = question.decide(&mut self.engine, Duration::from_millis(20));
                self.bot.carry_out(&question, &decision).unwrap();
            }
            while let Some((venue, task)) = self.bot.next_task(game, self.platform()).unwrap() {
                self.run_task(venue, task);
            }
        }
    }

    fn run_task(&mut self, venue: VenueId, task: OutboxTask) {
        let receipt = match task {
            OutboxTask::OpenThread { .. } => Receipt::ThreadOpened(None),
            OutboxTask::Tell { user, message, colour, notice, .. } => {
                let number = self.post(Audience::Caller, Message { pings: vec![user], ..message });
                Receipt::Told { notice, colour, posted: Some(posted(number)) }
            }
            OutboxTask::Show { message, rewrite, showing, notice, .. } => {
                let number = match rewrite {
                    Some(old) => {
                        self.messages.insert(old.message.number, (Audience::Everyone, message));
                        old.message.number
                    }
                    None => self.post(Audience::Everyone, message),
                };
                Receipt::Shown {
                    showing,
                    notice,
                    posted: posted(number),
                    capabilities: CAPABILITIES,
                }
            }
            OutboxTask::Rewrite(old, message) => {
                self.messages.insert(old.message.number, (Audience::Everyone, message));
                Receipt::Rewritten
            }
            OutboxTask::RemoveControls(old) => {
                self.messages
                    .entry(old.message.number)
                    .and_modify(|(_, message)| message.rows.clear());
                Receipt::ControlsRemoved(old)
            }
            OutboxTask::TellResult { .. } | OutboxTask::UpdateThread { .. } => {
                unreachable!("there are no threads here")
            }
            OutboxTask::External(_) => unreachable!("the bot is a member here"),
            OutboxTask::Remove(old) => {
                self.messages.remove(&old.message.number);
                Receipt::Removed(old)
            }
        };
        self.bot.transact(|txn| receipt.record(txn, venue)).unwrap();
    }
}
