//! Finding an opponent: who is waiting, and the form for a seek of one's own.

use super::{Context, Outcome};
use crate::{
    rules::RuleSet,
    service::{Error, Refusal, Result, lobby, proposals, seeks},
    store::records::{BasicTerms, TimeControl},
    text::say,
    web::{
        action::{Action, GameAction},
        protocol::Act,
        route::Route,
        screen::{Block, Button, Field, Style, Tone},
    },
    wording,
};

const WAITING_SHOWN: usize = 10;

/// There are none if the operator keeps seeks to the members of each server.
pub fn blocks(cx: &Context, rules_field: impl Fn(RuleSet) -> Field) -> Result<Vec<Block>> {
    let lobby = match lobby::view(cx) {
        Err(Error::Refused(Refusal::SeekNeedsServer)) => return Ok(Vec::new()),
        lobby => lobby?,
    };
    let (language, last) = (cx.language, proposals::last_terms(cx)?);
    let mut blocks = vec![
        Block::heading(&say!(language, web_seek)),
        Block::text(say!(language, web_seek_about), Tone::Quiet),
    ];
    for waiting in lobby.waiting.iter().take(WAITING_SHOWN) {
        let (action, style) = if waiting.is_own {
            (GameAction::Decline, Style::Danger)
        } else {
            (GameAction::Accept, Style::Accept)
        };
        let label = wording::waiting_label(language, waiting);
        blocks.extend([
            Block::text(wording::waiting(language, waiting), Tone::Plain),
            Block::buttons([
                Button::doing(Action::Game(waiting.id, 0, action), &label).styled(style)
            ]),
        ]);
    }
    let paces = paces(last).into_iter().map(|it| (value_of(it), wording::pace(language, it)));
    let ratings =
        [false, true].map(|rated| (rated.to_string(), say!(language, guide_rated, rated)));
    let fields = vec![
        Field::choice("pace", &say!(language, web_pace), &value_of(last.time_control), paces),
        Field::choice("rated", &say!(language, web_rating), &last.rated.to_string(), ratings),
        rules_field(last.rules),
    ];
    let submit = Button::doing(Action::Seek, &say!(language, web_seek));
    blocks.push(Block::Form { fields, submit });
    Ok(blocks)
}

/// The usual ones, and the player's last.
fn paces(last: BasicTerms) -> Vec<TimeControl> {
    let mut paces = [&TimeControl::USUAL_CLOCKS[..], &TimeControl::USUAL_DAYS].concat();
    paces.extend(Some(last.time_control).filter(|it| !paces.contains(it)));
    paces
}

fn value_of(pace: TimeControl) -> String {
    let days = || pace.days_per_move().unwrap_or_default().to_string();
    pace.clock().map_or_else(days, |clock| clock.to_string())
}

pub fn post(cx: &mut Context, act: &Act) -> Result<Outcome> {
    let last = proposals::last_terms(cx)?;
    let chosen = paces(last).into_iter().find(|&pace| value_of(pace) == act.field("pace"));
    let terms = BasicTerms {
        time_control: chosen.unwrap_or(last.time_control),
        rules: RuleSet::from_name(act.field("rules")).unwrap_or(last.rules),
        rated: act.field("rated") == "true",
    };
    Ok(Outcome::at(Route::Game(seeks::post(cx, terms.into())?.game.id, None)))
}
