//! `/vote`: a game that the channel plays together, and each person's vote in it.

use super::guide::COLOURS;
use crate::{
    chat::{
        controls::GameControl,
        game_ui::{View, ai_game},
        protocol::{Button, Fit, Invocation, Parameter, ParameterKind, Suggestion},
        ui::{Context, Handled, Handler, Output, options, times},
    },
    model::GameId,
    rules::{Colour, Route, RuleSet},
    service::{
        GameView, Refusal, VoteRefusal, invitations, settings,
        transport::Location,
        votes::{self, ChannelGame},
    },
    store::records::Vote,
    text::{Text, phrase, say},
    wording,
};

const WINDOW: Parameter =
    Parameter::new("window", phrase!(about_vote_window), ParameterKind::Suggested)
        .shaped(|text| if times::length(text).is_some() { Fit::Surely } else { Fit::No });
const USUAL_WINDOWS: [&str; 7] = ["10s", "30s", "1m", "5m", "1h", "1d", "3d"];
const NOT_WITH_A_LEVEL: [&str; 3] = ["invite", "level", "strength"];

pub const COMMAND: Handler = Handler::new(
    "vote",
    phrase!(about_vote),
    &[
        Parameter::new("level", phrase!(about_play_level), options::LEVELS)
            .not_beside(&NOT_WITH_A_LEVEL),
        Parameter::new("strength", phrase!(about_play_strength), options::STRENGTHS)
            .not_beside(&NOT_WITH_A_LEVEL),
        Parameter::new("colour", phrase!(about_vote_colour), COLOURS),
        Parameter::new("rules", phrase!(about_play_rules), options::RULES),
        Parameter::new("thread", phrase!(about_play_thread), ParameterKind::Boolean),
        WINDOW,
        Parameter::new("invite", phrase!(about_vote_invite), ParameterKind::Boolean),
    ],
    run,
)
.suggesting(|cx, invocation, _| Ok(suggest_windows(cx, invocation)));

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    // With no option it asks for the channel's game, and not for a new one in its place.
    if invocation.values.is_empty()
        && let Some(running) = votes::latest_here(cx)?.filter(|it| it.end().is_none())
    {
        return Err(Refusal::Vote(VoteRefusal::ChannelIsPlaying(running.id)).into());
    }
    let (server, language) = (settings::of_server(cx)?, cx.language);
    let rules = invocation.text("rules").and_then(RuleSet::from_name).unwrap_or(server.rules);
    let window = invocation.text(WINDOW.name).map_or(Some(votes::USUAL_WINDOW), times::length);
    let window = window.ok_or(Refusal::Vote(VoteRefusal::WindowOutOfRange))?;
    let (strength, thread) = (options::ai_strength(cx, invocation)?, invocation.boolean("thread"));
    let invites = invocation.boolean("invite") == Some(true);
    let colour = match invocation.text("colour") {
        Some("white") => Some(Colour::White),
        Some("black") => Some(Colour::Black),
        None if !invites => Some(Colour::White),
        _ => None,
    };
    if invites {
        if thread == Some(true) {
            return Err(cx.refuse(say!(language, invitation_with_thread)));
        }
        let invitation = invitations::issue_to_channel(cx, colour, rules, window)?;
        let card = View::private(&invitation, cx).message(cx.bot, cx.txn);
        let ignored =
            strength.map(|it| Text::code(if it.is_level() { "level" } else { "strength" }));
        let note = ignored.map(|name| say!(language, only_against_ai, name));
        return Ok(Output::Private(card.under(note.unwrap_or_default())));
    }
    let colour = colour.unwrap_or_else(|| Colour::BOTH[cx.chance.usize(..2)]);
    let wanted =
        ChannelGame { strength: strength.unwrap_or(server.ai_strength), colour, rules, window };
    start(cx, wanted, thread.unwrap_or(server.ai_threads))
}

fn start(cx: &mut Context, wanted: ChannelGame, wants_thread: bool) -> Handled {
    let location = Location::here(cx, wants_thread);
    let started = votes::start(cx, wanted, location)?;
    ai_game::show(cx, &started)
}

/// The same terms against the AI, with the colours swapped.
pub fn rematch(cx: &mut Context, old: &GameView) -> Handled {
    let ((colour, strength), window) =
        old.ai().zip(old.vote_window).ok_or(Refusal::Vote(VoteRefusal::OnlyByVote))?;
    let had_thread = old.venues[colour].open_thread().is_some();
    start(cx, ChannelGame { strength, colour, rules: old.terms.rules, window }, had_thread)
}

/// The usual windows that begin with what has been typed, and that itself if it is one.
fn suggest_windows(cx: &Context, invocation: &Invocation) -> Vec<Suggestion> {
    let typed = invocation.text(WINDOW.name).unwrap_or_default();
    let usual = USUAL_WINDOWS.into_iter().filter(|&it| it.starts_with(typed) && it != typed);
    let suggestion = |text: &str| {
        let window = times::length(text).filter(|it| votes::WINDOWS.contains(it))?;
        let label = wording::vote::length(cx.language, window).to_string();
        Some(Suggestion { label, value: text.to_owned() })
    };
    [typed].into_iter().chain(usual).filter_map(suggestion).collect()
}

pub fn for_move(cx: &mut Context, game: &GameView, route: &Route) -> Handled {
    cast(cx, game.id, game.revision, &Vote::Move(route.squares().to_vec()), Text::code(route))
}

pub fn for_draw(cx: &mut Context, game: GameId, revision: u32) -> Handled {
    let choice = say!(cx.language, vote_choice_draw);
    cast(cx, game, revision, &Vote::Draw, choice)
}

pub fn to_resign(cx: &mut Context, game: GameId, revision: u32) -> Handled {
    let choice = say!(cx.language, vote_choice_resign);
    cast(cx, game, revision, &Vote::Resign, choice)
}

pub fn ask_to_resign(cx: &Context, current: &GameView) -> Handled {
    current.side_to_choose()?;
    let (language, game, revision) = (cx.language, current.id, current.revision);
    let question = cx.message(say!(language, vote_confirm_resign, game)).with_warning_buttons(
        Button::new(GameControl::Resign { game, revision }, say!(language, button_resign)),
        Button::new(GameControl::Cancel, say!(language, button_play_on)),
    );
    Ok(Output::Private(question))
}

/// The receipt is words alone, and short enough for a toast. So it costs the channel nothing.
fn cast(cx: &mut Context, game: GameId, revision: u32, vote: &Vote, choice: Text) -> Handled {
    let left = votes::cast(cx, game, revision, vote)?;
    cx.leave_exercise()?;
    if cx.request.is_answered_in_public() {
        // A receipt for each voter would bury the board, and use up a group's limit.
        return Ok(Output::Silence);
    }
    let (language, left) = (cx.language, wording::vote::time_left(cx.language, left));
    // A private picker may be covering the board, so what takes its place leads back there.
    let change = (cx.request.is_from_private())
        .then(|| Button::new(GameControl::Board { game }, say!(language, vote_button_change)));
    Ok(Output::Private(cx.message(say!(language, vote_cast, choice, left)).with_buttons(change)))
}

pub fn toggle_pings(cx: &mut Context, game: GameId) -> Handled {
    let is_on = votes::toggle_pings(cx, game)?;
    Ok(Output::NewPrivate(cx.message(say!(cx.language, vote_pings, is_on))))
}
