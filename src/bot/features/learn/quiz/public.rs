//! One question for a whole channel. Everyone answers it once, and sees only their own result.

use super::{record, view};
use crate::{
    bot::{
        controls::QuizControl,
        features::learn::in_force::{in_force, rules_here},
        protocol::{Button, Style},
        ui::{Context, Handled, Output},
    },
    learn::quiz::{Question, Topic, Weaknesses},
    model::Timestamp,
    service::access,
    store::{
        learning::{Picks, PublicQuestion, QUESTIONS_STAY},
        records::BoardStyle,
    },
    text::{Text, say},
};

pub fn post(cx: &mut Context, topic: Option<Topic>) -> Handled {
    let (server, posted) = (cx.request.place.server, cx.txn.now());
    access::check_not_barred(cx, server)?;
    let topic = topic.unwrap_or_else(|| Weaknesses::default().draw(&[], &mut cx.chance));
    // Newcomers see it too.
    let question = Question::for_white(topic, in_force(cx, rules_here(cx)?), &[], &mut cx.chance);
    let stored = PublicQuestion {
        server,
        posted,
        question: record::write(&question),
        answered: 0,
        solved: 0,
    };
    let number = cx.txn.post_question(&stored)?;
    let language = cx.shared_language(cx.request.place.server)?;
    let message = view::open(&question, &[], language, BoardStyle::default(), |place| {
        QuizControl::AnswerPublic { number, place }
    });
    let heading =
        say!(language, quiz_public_heading, topic = question.topic().title().say(language));
    Ok(Output::Public(message.under(heading)))
}

pub fn answer(cx: &mut Context, number: u64, picks: Picks) -> Handled {
    let language = cx.language;
    let stored = cx.txn.public_question(number)?;
    let Some((question, mut stored)) =
        stored.and_then(|it| Some((record::read(&it.question)?, it)))
    else {
        let days = QUESTIONS_STAY.as_secs() / Timestamp::DAY.as_secs();
        return Err(cx.refuse(say!(language, quiz_public_expired, days)));
    };
    let player = cx.enrol()?.id;
    let (picks, note) = if let Some(first) = cx.txn.public_answer(player, number)? {
        (first, say!(language, quiz_public_answered))
    } else {
        let picks = view::checked(cx, &question, picks)?;
        stored.answered += 1;
        stored.solved += u32::from(question.is_solved_by(&picks));
        cx.txn.save_public_answer(player, number, &stored, &picks)?;
        record::note_answer(cx, &question, &picks)?;
        (picks, Text::default())
    };
    let tally =
        say!(language, quiz_public_tally, solved = stored.solved, answered = stored.answered);
    let own_round = Button::new(
        QuizControl::Start { topic: QuizControl::MIXED.into() },
        say!(language, quiz_button_own_round),
    );
    let message = view::answered(cx, &question, &picks, tally, own_round.styled(Style::Primary));
    Ok(Output::Aside(message.under(note)))
}
