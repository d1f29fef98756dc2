//! Terms in short, those who wait for an opponent, and what opponents say to each other.

use super::ratings;
use crate::{
    model::Language,
    rules::RuleSet,
    service::lobby::Waiting,
    store::records::{BasicTerms, QuickMessage, TimeControl},
    text::{Text, say},
};

/// A time control, short enough for a button.
pub fn pace(language: Language, control: TimeControl) -> Text {
    match control {
        TimeControl::None => say!(language, web_no_clock),
        TimeControl::DaysPerMove(days) => say!(language, guide_days, days),
        TimeControl::Clock(clock) => Text::words(clock),
    }
}

/// The standard rules go without saying.
pub fn basic_terms(language: Language, terms: BasicTerms) -> Text {
    let BasicTerms { time_control, rules, rated } = terms;
    let time = say!(language, challenge_time, time = pace(language, time_control), rated);
    let rules = (rules != RuleSet::default()).then(|| say!(language, rule_set_name, rules));
    Text::join([time].into_iter().chain(rules), " · ")
}

/// A line of the list of those who wait.
pub fn waiting(language: Language, waiting: &Waiting) -> Text {
    let parts = [
        Some(Text::join([Text::words(waiting.id), Text::quoted(&waiting.name).strong()], " ")),
        waiting.rating.map(ratings::show),
        Some(basic_terms(language, waiting.terms.basic())),
        waiting.terms.set_position.map(|_| say!(language, lobby_set_position)),
        (!waiting.is_seek).then(|| say!(language, lobby_open_challenge)),
    ];
    Text::join(parts.into_iter().flatten(), " · ")
}

/// For the button that accepts it, or withdraws one's own.
pub fn waiting_label(language: Language, waiting: &Waiting) -> Text {
    let who =
        if waiting.is_own { say!(language, button_withdraw) } else { Text::quoted(&waiting.name) };
    let which = Text::join([Text::words(waiting.id), who], " ");
    Text::join([which, pace(language, waiting.terms.time_control)], " · ")
}

pub fn quick_message(language: Language, message: QuickMessage) -> Text {
    match message {
        QuickMessage::Hello => say!(language, talk_hello),
        QuickMessage::GoodLuck => say!(language, talk_good_luck),
        QuickMessage::WellPlayed => say!(language, talk_well_played),
        QuickMessage::Oops => say!(language, talk_oops),
        QuickMessage::Thanks => say!(language, talk_thanks),
        QuickMessage::GoodGame => say!(language, talk_good_game),
    }
}
