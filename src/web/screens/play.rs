//! What the moves and buttons of a game's screen do.

use super::{Context, Note, Outcome, Step};
use crate::{
    model::GameId,
    service::{
        Change, Refusal, Result,
        ai_games::{self, AiGame},
        challenges, games, hints, quick_messages, rematch,
    },
    store::records::QuickMessage,
    text::say,
    web::{
        action::GameAction,
        protocol::Act,
        route::Route,
        screen::{Arrow, ArrowKind, Tone},
    },
    wording::score,
};

pub fn perform(
    cx: &mut Context,
    id: GameId,
    revision: u32,
    action: GameAction,
    act: &Act,
) -> Result<Outcome> {
    let Change { game, .. } = match action {
        GameAction::Move => games::play(cx, id, revision, &act.squares()?)?,
        GameAction::Hint => return hint(cx, id),
        GameAction::OfferDraw => games::offer_draw(cx, id)?,
        GameAction::TakeBack => games::take_back(cx, id)?,
        GameAction::AnswerOffer(version, accept) => games::answer_offer(cx, id, version, accept)?,
        GameAction::Resign => games::resign(cx, id, revision)?,
        GameAction::Claim => games::claim(cx, id, revision)?,
        GameAction::Abort => games::abort(cx, id, revision)?,
        GameAction::CheckIn => return games::check_in(cx, id).map(|_| Outcome::default()),
        GameAction::Say(index) => {
            let message = QuickMessage::ALL.get(index).ok_or(Refusal::MovedOn(id))?;
            quick_messages::send(cx, id, *message)?
        }
        GameAction::Accept => challenges::accept(cx, id)?,
        GameAction::Decline => {
            return challenges::decline(cx, id).map(|_| Outcome::at(Route::Games));
        }
        GameAction::Rematch | GameAction::StepUp => again(cx, id, action == GameAction::StepUp)?,
    };
    Ok(Outcome::at(Route::Game(game.id, None)))
}

fn again(cx: &mut Context, id: GameId, steps_up: bool) -> Result<Change> {
    let old = games::view(cx, id)?;
    if !old.is_against_ai() {
        return rematch::against_person(cx, id);
    }
    let (same, location) = rematch::against_ai(cx, &old)?;
    let wanted = if steps_up {
        AiGame { strength: Some(old.step_up().ok_or(Refusal::MovedOn(id))?), ..same }
    } else {
        AiGame { colour: !same.colour, ..same }
    };
    ai_games::start(cx, wanted, location)
}

fn hint(cx: &mut Context, id: GameId) -> Result<Outcome> {
    let (hint, language) = (hints::ask(cx, id)?, cx.language);
    let position = Some(*hint.game.game.position());
    let waiting = Note { position, ..Note::new(say!(language, hint_looking), Tone::Quiet) };
    let search = move |engine: &mut _, time| {
        let Some(found) = hint.search(engine, time) else {
            return Step::Done(Note::new(say!(language, game_is_over), Tone::Quiet));
        };
        let arrows = Vec::from_iter(Arrow::along(Some(&found.best), ArrowKind::Good));
        Step::Done(Note {
            position,
            arrows,
            ..Note::new(score::hint(language, &found), Tone::Good)
        })
    };
    Ok(Outcome {
        note: Some(waiting),
        work: Some((cx.user(), Box::new(search))),
        ..Outcome::default()
    })
}
