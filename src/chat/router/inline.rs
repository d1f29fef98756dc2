//! From an inline query to the features that have something to offer.

use crate::{
    chat::{
        Bot,
        features::{learn::puzzles, play::inline},
        protocol::{Action, InlineAnswer, Invocation, Request},
        ui::{Context, HandlerError, Output},
    },
    service::Session,
    store, wording,
};

impl Bot {
    /// The request is `/play` with the query as its options. Nothing is stored.
    pub fn answer_inline(&self, request: &Request) -> store::Result<InlineAnswer> {
        let Action::Command(invocation) = &request.action else {
            return Ok(InlineAnswer::default());
        };
        let caller = request.to_caller(self.read_clock());
        self.transact(|txn| {
            let cx = Context::new(self, request, Session::new(self, &caller, txn)?);
            let mut answer = InlineAnswer::default();
            // Each title states its terms, so the usual ones can stand in for those that were refused.
            let bare = Invocation { values: Vec::new(), ..invocation.clone() };
            for invocation in [invocation, &bare] {
                let why = match inline::results(&cx, invocation) {
                    Ok(results) => {
                        answer.results = results;
                        break;
                    }
                    Err(HandlerError::Store(error)) => return Err(error),
                    Err(HandlerError::Refused(refusal)) => {
                        Some(wording::refusal(cx.language, &refusal))
                    }
                    Err(HandlerError::Answered(output)) => match *output {
                        Output::NewPrivate(message) => Some(message.text),
                        _ => None,
                    },
                };
                answer.objection = why;
            }
            answer.results.extend(puzzles::inline_result(&cx).ok());
            Ok(answer)
        })
    }
}
