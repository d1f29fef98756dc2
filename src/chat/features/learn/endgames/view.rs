//! The messages of the endgame trainer.

use crate::{
    chat::{
        controls::EndgameControl,
        protocol::{Button, Choice, Menu, Message, Style},
        ui::{
            Context,
            picker::{self, Input, PartialMove, Picked},
            typed::{self, Objection},
        },
    },
    learn::endgames::{DrillMistake, DrillMove, Endgame},
    notation::MoveError,
    render::{Scene, Trace, TraceKind},
    rules::{Colour, Route, Square},
    service::{
        Refusal,
        endgames::{DrillView, EndgameCourse},
    },
    text::{Text, say},
    wording::{self, endgame as words},
};

/// The endings with the player's stars, and a menu of them.
pub fn course(cx: &Context, course: &EndgameCourse) -> Message {
    let language = cx.language;
    let lines = course.endgames.iter().map(|&(endgame, stars)| {
        let standing = words::standing(language, endgame, stars);
        say!(language, endgame_entry, title = endgame.title.say(language), standing)
    });
    let choice = |&(endgame, _): &(&Endgame, u8)| Choice {
        label: endgame.title.say(language).to_string(),
        value: endgame.name.into(),
    };
    let menu = Menu {
        id: EndgameControl::Menu.to_string(),
        prompt: say!(language, endgame_menu).to_string(),
        choices: course.endgames.iter().map(choice).collect(),
        several: false,
    };
    let next = course.next().map(|endgame| {
        let label = say!(language, endgame_button_begin, title = endgame.title.say(language));
        Button::new(EndgameControl::Idea { endgame }, label).styled(Style::Primary)
    });
    let other = words::other_course(language, course)
        .map(|(rules, label)| Button::new(EndgameControl::Course { rules }, label));
    let text = Text::join([words::welcome(language, course), Text::lines(lines)], "\n\n");
    cx.message(text).with_buttons(next).with_menu(menu).with_buttons(other)
}

pub fn idea(cx: &Context, endgame: &'static Endgame) -> Message {
    let (language, game) = (cx.language, endgame.model_game());
    let mut scene = Scene::new(*game.start());
    let mistake = endgame.model_mistake();
    scene.traces.extend(mistake.map(|it| Trace::new(TraceKind::Mistake, game.start(), &it)));
    for (number, (before, route)) in (1..).zip(game.history()) {
        let is_alone = game.routes().len() == 1;
        let kind = if is_alone { TraceKind::Proposed } else { TraceKind::Candidate(number) };
        // A later move's victims are not yet where it takes them, so none is crossed out.
        scene.traces.push(Trace { victims: Vec::new(), ..Trace::new(kind, before, route) });
    }
    let rules = say!(language, rule_set_name, rules = endgame.rules);
    let practise =
        Button::new(EndgameControl::Practise { endgame }, say!(language, endgame_button_practise));
    cx.message(endgame.idea.say(language))
        .under(heading(cx, endgame, rules))
        .with_picture(cx.picture(scene))
        .with_buttons([practise.styled(Style::Primary), all_endgames(cx, endgame)])
}

/// The position, under `news` of the last move.
pub fn board(cx: &Context, shown: &DrillView, news: Text) -> Message {
    with_arrows(cx, shown, news, Scene::of_game(&shown.game))
}

pub fn hint(cx: &Context, shown: &DrillView, best: &Route) -> Message {
    let arrow = Trace::new(TraceKind::Proposed, shown.game.position(), best);
    let scene = Scene::of_game(&shown.game).with_trace(arrow);
    with_arrows(cx, shown, say!(cx.language, course_hint, route = best), scene)
}

pub fn played(cx: &Context, shown: &DrillView, route: &Route, played: &DrillMove) -> Message {
    let news = words::feedback(cx.language, route, played);
    let DrillMove::Mistake(DrillMistake { right, .. }) = played else {
        return board(cx, shown, news);
    };
    let position = shown.game.position();
    let scene = Scene::new(*position)
        .with_trace(Trace::new(TraceKind::Mistake, position, route))
        .with_trace(Trace::new(TraceKind::Proposed, position, right));
    with_arrows(cx, shown, news, scene)
}

pub fn unplayable(
    cx: &Context,
    shown: &DrillView,
    squares: &[Square],
    error: MoveError,
) -> Message {
    let Objection { why, rule, .. } = typed::objection(cx.language, &shown.game, squares, error);
    board(cx, shown, why).with_buttons(rule)
}

pub fn picking(cx: &Context, shown: &DrillView, partial: PartialMove) -> Message {
    let prompt = partial.prompt(cx.language, Scene::of_game(&shown.game), |path| tap(shown, path));
    let heading = heading(cx, shown.endgame, words::level(cx.language, shown));
    let above = Text::lines([heading, words::task(cx.language, shown)]);
    prompt.message(cx, tap(shown, Vec::new())).under(above)
}

/// Fair play can close one position, and need not close the next.
pub fn refused(cx: &Context, endgame: &'static Endgame, why: &Refusal) -> Message {
    let message = cx.message(wording::refusal(cx.language, why));
    message.with_buttons([deal(cx, endgame), all_endgames(cx, endgame)])
}

fn with_arrows(cx: &Context, shown: &DrillView, news: Text, scene: Scene) -> Message {
    let (language, endgame) = (cx.language, shown.endgame);
    let message = cx
        .message(Text::lines([news, words::task(language, shown)]))
        .under(heading(cx, endgame, words::level(language, shown)))
        .with_picture(cx.picture(scene));
    let deal = deal(cx, endgame);
    if shown.state.is_over() {
        let next = endgame.next().map(|endgame| {
            Button::new(EndgameControl::Idea { endgame }, say!(language, endgame_button_next))
        });
        let mut onward: Vec<_> = [deal].into_iter().chain(next).collect();
        if shown.stars >= Endgame::LEVELS {
            onward.reverse();
        }
        onward[0].style = Style::Primary;
        return message.with_buttons(onward.into_iter().chain([all_endgames(cx, endgame)]));
    }
    let hint = EndgameControl::Hint { endgame, revision: shown.revision };
    message.with_buttons(moves(cx, shown)).with_buttons([
        Button::new(hint, say!(language, course_button_hint)),
        Button::new(EndgameControl::Idea { endgame }, say!(language, endgame_button_idea)),
        deal,
        all_endgames(cx, endgame),
    ])
}

/// The pieces that can move. A lone piece needs no picking, so its targets stand there at once.
fn moves(cx: &Context, shown: &DrillView) -> Vec<Button> {
    let (position, rules) = (shown.game.position(), shown.endgame.rules);
    let own: Vec<_> = position.side(Colour::White).into_iter().collect();
    let path = if own.len() == 1 { &own[..] } else { &[] };
    let Picked::Partly(partial) = picker::read_jump_by_jump(position, rules, Input::Tapped(path))
    else {
        return Vec::new();
    };
    let buttons =
        partial.prompt(cx.language, Scene::new(*position), |path| tap(shown, path)).buttons;
    let style = if path.is_empty() { Style::Primary } else { Style::Plain };
    buttons.into_iter().map(|button| button.styled(style)).collect()
}

fn tap(shown: &DrillView, path: Vec<Square>) -> EndgameControl {
    EndgameControl::Tap { endgame: shown.endgame, revision: shown.revision, path }
}

fn heading(cx: &Context, endgame: &Endgame, detail: Text) -> Text {
    say!(cx.language, endgame_heading, title = endgame.title.say(cx.language), detail)
}

fn deal(cx: &Context, endgame: &'static Endgame) -> Button {
    Button::new(EndgameControl::Deal { endgame }, say!(cx.language, endgame_button_deal))
}

fn all_endgames(cx: &Context, endgame: &Endgame) -> Button {
    let control = EndgameControl::Course { rules: endgame.rules };
    Button::new(control, say!(cx.language, endgame_button_all))
}
