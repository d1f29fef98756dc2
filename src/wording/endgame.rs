//! The endgame trainer's headings, tasks and feedback.

use super::aided_games;
use crate::{
    learn::endgames::{Drill, DrillMistake, DrillMove, DrillState, Endgame, EndgameGoal, Spoiled},
    model::Language,
    rules::{Route, RuleSet},
    service::endgames::{DrillView, EndgameCourse},
    text::{Text, say},
};

pub fn stars(earned: u8) -> Text {
    let star = |level| if level < earned { '★' } else { '☆' };
    Text::words((0..Endgame::LEVELS).map(star).collect::<String>())
}

/// What the course is, and how it goes.
pub fn welcome(language: Language, course: &EndgameCourse) -> Text {
    let rules = say!(language, rule_set_name, rules = course.rules);
    let farewell = course.next().is_none().then(|| say!(language, endgame_course_finished));
    Text::lines([say!(language, endgame_welcome, rules)].into_iter().chain(farewell))
}

/// The stars, and whether it is to be won or held.
pub fn standing(language: Language, endgame: &Endgame, earned: u8) -> Text {
    say!(language, endgame_standing, stars = stars(earned), wins = endgame.goal == EndgameGoal::Win)
}

/// The rules of the other course, with the label of a button to it.
pub fn other_course(language: Language, course: &EndgameCourse) -> Option<(RuleSet, Text)> {
    let rules = RuleSet::ALL.into_iter().find(|&rules| rules != course.rules)?;
    Some((rules, say!(language, rule_set_name, rules)))
}

/// The level, the stars and the rules.
pub fn level(language: Language, view: &DrillView) -> Text {
    let (level, stars) = (view.level.saturating_add(1), stars(view.stars));
    let rules = say!(language, rule_set_name, rules = view.endgame.rules);
    say!(language, endgame_level, level, stars, rules)
}

/// What is left to do, or how it has ended.
pub fn task(language: Language, view: &DrillView) -> Text {
    let state = match view.state {
        DrillState::ToWin(moves) => say!(language, endgame_to_win, moves),
        DrillState::ToHold(moves) => say!(language, endgame_to_hold, moves),
        DrillState::Won => say!(language, endgame_won),
        DrillState::Held => say!(language, endgame_held),
        DrillState::Drawn => say!(language, endgame_drawn),
    };
    let reward = view.state.is_passed().then(|| match view.stars {
        Endgame::LEVELS.. => say!(language, endgame_mastered),
        _ if view.is_helped => say!(language, endgame_no_star),
        _ => say!(language, endgame_star),
    });
    Text::lines([state].into_iter().chain(reward).chain([aided_games(language, &view.aided)]))
}

/// What is said to a legal move.
pub fn feedback(language: Language, route: &Route, played: &DrillMove) -> Text {
    match played {
        DrillMove::Sound { reply, quicker } => {
            let sound = match reply {
                Some(reply) => say!(language, course_reply, route, reply),
                None => say!(language, endgame_sound, route),
            };
            let quicker = quicker
                .as_ref()
                .map(|(best, moves)| say!(language, endgame_quicker, best, moves = *moves));
            Text::join([sound].into_iter().chain(quicker), " ")
        }
        DrillMove::Mistake(DrillMistake { spoiled, reply, right }) => {
            let why = match spoiled {
                Spoiled::Draws => say!(language, endgame_draws, route),
                Spoiled::Loses => say!(language, endgame_loses, route),
                Spoiled::Repeats => say!(language, endgame_repeats, route),
                Spoiled::TooSlow => {
                    say!(language, endgame_too_slow, route, most = Drill::MOST_MOVES)
                }
            };
            let reply = reply.as_ref().map(|reply| say!(language, endgame_punished, reply));
            let right = say!(language, endgame_right_move, right);
            Text::join([why].into_iter().chain(reply).chain([right]), " ")
        }
    }
}
