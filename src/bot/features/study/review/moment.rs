//! One bad move on a board, and trying its position again.

use crate::{
    bot::{
        controls::{Moment, ReviewControl},
        game::Match,
        game_ui::{
            ai_game::{self, AiGame},
            fair_play,
        },
        protocol::{Button, Message, Style},
        ui::{Context, Halt, Handled},
    },
    learn::review::Grade,
    model::Language,
    render::{Scene, Trace, TraceKind},
    rules::Position,
    text::{Text, describe, say},
};

/// How much of what followed is listed, to show how the move was punished.
const PLIES_SHOWN: usize = 8;

pub fn show(cx: &Context, of: &Match, index: usize, moments: &[Moment]) -> Result<Message, Halt> {
    let (language, game) = (cx.language, of.record.id);
    let found = moments.get(index).and_then(|&moment| {
        Some((moment, of.game.history().nth(moment.ply)?, moment.better(&of.game)?))
    });
    let (Moment { ply, grade, .. }, (position, played), better) =
        found.ok_or_else(|| cx.refuse(say!(language, unknown_control)))?;
    fair_play::check_position(cx, position)?;
    let scene = Scene::new(*position)
        .seen_by(position.turn())
        .with_caption(of.caption(language, &of.game.at_ply(ply + 1)))
        .with_trace(Trace::new(TraceKind::Mistake, position, played))
        .with_trace(Trace::new(TraceKind::Proposed, position, &better));
    let text = say!(
        language,
        review_moment,
        grade = name(language, grade),
        player = of.name(language, position.turn()),
        played,
        better = &better,
        line = describe::moves(&of.game, ply..ply + PLIES_SHOWN, None),
    );
    let retry =
        Button::new(ReviewControl::Retry { game, ply }, say!(language, review_button_retry));
    let look = |index| ReviewControl::Look { game, index, moments: moments.to_vec() };
    let others =
        buttons(of, moments, look).enumerate().map(|(it, button)| button.enabled_if(it != index));
    let message = cx.message(text).with_picture(cx.picture(scene));
    Ok(message.with_buttons([retry.styled(Style::Primary)]).with_buttons(others))
}

/// Starts a game against the AI from before a move, with the caller in the place of its mover.
pub fn retry(cx: &mut Context, of: &Match, ply: usize) -> Handled {
    let found = of.game.history().nth(ply);
    let (&position, _) = found.ok_or_else(|| cx.refuse(say!(cx.language, unknown_control)))?;
    let usual = cx.txn.server(cx.request.place.server)?.level;
    let wanted = AiGame {
        clock: None,
        level: of.record.ai().map_or(usual, |(_, level)| level),
        colour: position.turn(),
        rules: of.game.rules(),
        position: (position != Position::START).then_some(position),
    };
    ai_game::start(cx, wanted)
}

/// A button to each moment.
pub fn buttons<'a>(
    of: &'a Match,
    moments: &'a [Moment],
    control: impl Fn(usize) -> ReviewControl + 'a,
) -> impl Iterator<Item = Button> + 'a {
    moments.iter().enumerate().map(move |(index, moment)| {
        let sign = match moment.grade {
            Grade::Inaccuracy => "?!",
            Grade::Mistake => "?",
            Grade::Blunder => "??",
        };
        Button::new(control(index), format!("{} {sign}", numbered(of, moment.ply)))
    })
}

/// A move with its number.
pub fn numbered(of: &Match, ply: usize) -> Text {
    describe::moves(&of.game, ply..ply + 1, None)
}

pub fn name(language: Language, grade: Grade) -> Text {
    match grade {
        Grade::Inaccuracy => say!(language, review_inaccuracy),
        Grade::Mistake => say!(language, review_mistake),
        Grade::Blunder => say!(language, review_blunder),
    }
}
