//! Questions and weaknesses, to and from the store.

use crate::{
    bot::ui::Context,
    learn::{
        InForce,
        quiz::{Ask, Fact, Question, Topic, Weaknesses},
    },
    store::{
        self,
        learning::{AskRecord, QuestionRecord},
    },
};

pub fn write(question: &Question) -> QuestionRecord {
    let ask = match question.ask.clone() {
        Ask::Claim { fact, as_it_is } => AskRecord::Claim { fact: fact.name().into(), as_it_is },
        Ask::Steps { offered } => AskRecord::Steps(offered),
        Ask::Victims { offered } => AskRecord::Prey(offered),
        Ask::Legal { squares } => AskRecord::Legal(squares),
        Ask::MustCapture => AskRecord::MustCapture,
        Ask::MostTaken => AskRecord::MostTaken,
        Ask::Compulsory { offered } => AskRecord::Compulsory(offered),
        Ask::Landings { king, offered } => AskRecord::Landings(king, offered),
        Ask::GoesOn { squares } => AskRecord::GoesOn(squares),
        Ask::WhichRules { squares } => AskRecord::WhichRules(squares),
        Ask::Ending { quiet_plies, occurrences } => AskRecord::Ending { quiet_plies, occurrences },
    };
    let InForce { rules, quiet_limit } = question.in_force;
    QuestionRecord { rules, quiet_limit, position: question.position, ask }
}

/// None if this release no longer asks it.
pub fn read(record: &QuestionRecord) -> Option<Question> {
    let ask = match record.ask.clone() {
        AskRecord::Claim { fact, as_it_is } => Ask::Claim { fact: Fact::named(&fact)?, as_it_is },
        AskRecord::Steps(offered) => Ask::Steps { offered },
        AskRecord::Prey(offered) => Ask::Victims { offered },
        AskRecord::Legal(squares) => Ask::Legal { squares },
        AskRecord::MustCapture => Ask::MustCapture,
        AskRecord::MostTaken => Ask::MostTaken,
        AskRecord::Compulsory(offered) => Ask::Compulsory { offered },
        AskRecord::Landings(king, offered) => Ask::Landings { king, offered },
        AskRecord::GoesOn(squares) => Ask::GoesOn { squares },
        AskRecord::WhichRules(squares) => Ask::WhichRules { squares },
        AskRecord::Ending { quiet_plies, occurrences } => Ask::Ending { quiet_plies, occurrences },
    };
    let in_force = InForce { rules: record.rules, quiet_limit: record.quiet_limit };
    Some(Question { in_force, position: record.position, ask })
}

pub fn weaknesses(cx: &Context) -> store::Result<Weaknesses> {
    let stored = cx.player_id().map_or(Ok(Vec::new()), |player| cx.txn.weaknesses(player))?;
    let of =
        |topic: Topic| stored.iter().find(|(name, _)| name == topic.name()).map_or(0, |it| it.1);
    Ok(Weaknesses(Topic::ALL.map(of)))
}

/// Notes how the caller did, so that what they miss comes back.
pub fn note_answer(cx: &mut Context, question: &Question, picks: &[usize]) -> store::Result<()> {
    let (player, mut weaknesses) = (cx.enrol()?.id, weaknesses(cx)?);
    weaknesses.note(question.topic(), question.is_solved_by(picks));
    let names = Topic::ALL.into_iter().map(|topic| topic.name().into());
    cx.txn.save_weaknesses(player, names.zip(weaknesses.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    #[test]
    fn every_kind_of_question_comes_back_from_disk_as_it_was() {
        let mut chance = fastrand::Rng::with_seed(1);
        for topic in Topic::ALL.repeat(10) {
            let in_force = InForce { rules: RuleSet::Federation, quiet_limit: 30 };
            let question = Question::new(topic, in_force, &[], &mut chance);
            let bytes = minicbor::to_vec(write(&question)).unwrap();
            assert_eq!(read(&minicbor::decode(&bytes).unwrap()), Some(question));
        }
    }
}
