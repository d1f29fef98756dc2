//! Questions, to and from the store.

use crate::{
    learn::{
        RulesInForce,
        quiz::{Fact, QuestionKind, QuizQuestion},
    },
    store::learning::{AskRecord, QuestionRecord},
};

pub fn write(question: &QuizQuestion) -> QuestionRecord {
    let ask = match question.ask.clone() {
        QuestionKind::Claim { fact, as_it_is } => {
            AskRecord::Claim { fact: fact.name().into(), as_it_is }
        }
        QuestionKind::Steps { offered } => AskRecord::Steps(offered),
        QuestionKind::Victims { offered } => AskRecord::Victims(offered),
        QuestionKind::Legal { squares } => AskRecord::Legal(squares),
        QuestionKind::MustCapture => AskRecord::MustCapture,
        QuestionKind::MostTaken => AskRecord::MostTaken,
        QuestionKind::Compulsory { offered } => AskRecord::Compulsory(offered),
        QuestionKind::Landings { king, offered } => AskRecord::Landings(king, offered),
        QuestionKind::GoesOn { squares } => AskRecord::GoesOn(squares),
        QuestionKind::WhichRules { squares } => AskRecord::WhichRules(squares),
        QuestionKind::Ending { quiet_plies, occurrences } => {
            AskRecord::Ending { quiet_plies, occurrences }
        }
    };
    let RulesInForce { rules, quiet_limit } = question.in_force;
    QuestionRecord { rules, quiet_limit, position: question.position, ask }
}

/// None if this release no longer asks it.
pub fn read(record: &QuestionRecord) -> Option<QuizQuestion> {
    let ask = match record.ask.clone() {
        AskRecord::Claim { fact, as_it_is } => {
            QuestionKind::Claim { fact: Fact::named(&fact)?, as_it_is }
        }
        AskRecord::Steps(offered) => QuestionKind::Steps { offered },
        AskRecord::Victims(offered) => QuestionKind::Victims { offered },
        AskRecord::Legal(squares) => QuestionKind::Legal { squares },
        AskRecord::MustCapture => QuestionKind::MustCapture,
        AskRecord::MostTaken => QuestionKind::MostTaken,
        AskRecord::Compulsory(offered) => QuestionKind::Compulsory { offered },
        AskRecord::Landings(king, offered) => QuestionKind::Landings { king, offered },
        AskRecord::GoesOn(squares) => QuestionKind::GoesOn { squares },
        AskRecord::WhichRules(squares) => QuestionKind::WhichRules { squares },
        AskRecord::Ending { quiet_plies, occurrences } => {
            QuestionKind::Ending { quiet_plies, occurrences }
        }
    };
    let in_force = RulesInForce { rules: record.rules, quiet_limit: record.quiet_limit };
    Some(QuizQuestion { in_force, position: record.position, ask })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{learn::quiz::Topic, rules::RuleSet};

    #[test]
    fn every_kind_of_question_comes_back_from_disk_as_it_was() {
        let mut chance = fastrand::Rng::with_seed(1);
        for topic in Topic::ALL.repeat(10) {
            let in_force = RulesInForce { rules: RuleSet::Federation, quiet_limit: 30 };
            let question = QuizQuestion::new(topic, in_force, &[], &mut chance);
            let bytes = minicbor::to_vec(write(&question)).unwrap();
            assert_eq!(read(&minicbor::decode(&bytes).unwrap()), Some(question));
        }
    }
}
