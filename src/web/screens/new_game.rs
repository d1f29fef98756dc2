//! Starting a game: against the AI, by a seek, or on this machine between two people at one screen.

use super::{Context, Outcome, Page, seek};
use crate::{
    model::{AiStrength, GameId, Language, Strength},
    rules::{Colour, RuleSet},
    service::{
        Caller, GameSummary, Refusal, Result, Session,
        ai_games::{self, AiGame},
        challenges::{self, Proposal},
        lists, settings,
        sign_ins::LONGEST_NAME,
        transport::Location,
    },
    store::records::{Fischer, TimeControl},
    text::{Text, say},
    web::{
        action::Action,
        protocol::Act,
        route::Route,
        screen::{Block, Button, Field, Style},
    },
};

const CLOCKS: [&str; 6] = ["1+1", "3+2", "5+3", "10+5", "15+10", "30+20"];

pub fn show(cx: &Context) -> Result<Page> {
    cx.check_not_guest()?;
    let (language, usual) = (cx.language, settings::of_server(cx)?);
    let begun =
        open_here(cx)?.into_iter().find(|it| it.ai().is_some_and(|(ai, _)| it.acted_at[!ai] > 0));
    let play =
        Button::doing(Action::PlayAi(begun.as_ref().map(|it| it.id)), &say!(language, web_start));
    let submit = match begun {
        Some(old) => play.asking(say!(language, replace_ai_game, game = old.id)),
        None => play.styled(Style::Primary),
    };
    let adapts = cx.preferences().wants_adaptive_ai;
    let strength = strength_field(language, (!adapts).then(|| usual.ai_strength.strength()));
    let fields = [strength].into_iter().chain(terms_fields(language, usual.rules)).collect();
    let mut panel =
        vec![Block::heading(&say!(language, web_against_ai)), Block::Form { fields, submit }];

    if cx.site.owner().is_some() {
        let friend = Field::text("friend", &say!(language, web_friend_name), LONGEST_NAME);
        let fields = [friend].into_iter().chain(terms_fields(language, usual.rules)).collect();
        let submit = Button::doing(Action::PlayHere, &say!(language, web_start_together));
        panel.extend([
            Block::heading(&say!(language, web_at_one_screen)),
            Block::Form { fields, submit },
        ]);
    } else {
        panel.extend(seek::blocks(cx, |usual| rules_field(language, usual))?);
    }
    Ok(cx.page(&Route::NewGame, &say!(language, web_new_game), None, panel))
}

fn strength_field(language: Language, usual: Option<Strength>) -> Field {
    let all = (Strength::WEAKEST.number()..=Strength::STRONGEST.number()).filter_map(Strength::new);
    let choices = all.map(|it| {
        (
            it.to_string(),
            say!(language, web_strength, number = it.number(), most = Strength::STRONGEST.number()),
        )
    });
    let adaptive = (String::new(), say!(language, button_adapt));
    let usual = usual.map(|it| it.to_string()).unwrap_or_default();
    Field::choice(
        "strength",
        &say!(language, setting_strength),
        &usual,
        [adaptive].into_iter().chain(choices),
    )
}

fn terms_fields(language: Language, usual: RuleSet) -> [Field; 3] {
    let colours = [
        ("white", say!(language, choice_white)),
        ("black", say!(language, choice_black)),
        ("random", say!(language, choice_random)),
    ];
    let clocks = CLOCKS.map(|clock| (clock.to_owned(), Text::words(clock)));
    let no_clock = (String::new(), say!(language, web_no_clock));
    [
        Field::choice(
            "colour",
            &say!(language, web_your_colour),
            "white",
            colours.map(|(value, label)| (value.to_owned(), label)),
        ),
        Field::choice(
            "clock",
            &say!(language, web_clock),
            "",
            [no_clock].into_iter().chain(clocks),
        ),
        rules_field(language, usual),
    ]
}

pub fn rules_field(language: Language, usual: RuleSet) -> Field {
    let rules = [RuleSet::Plyyard, RuleSet::Federation]
        .map(|it| (it.name().to_owned(), say!(language, rule_set_name, rules = it)));
    Field::choice("rules", &say!(language, setting_rules), usual.name(), rules)
}

/// What those three fields hold.
fn terms_in(cx: &mut Context, act: &Act) -> (Colour, Option<Fischer>, RuleSet) {
    let colour = match act.field("colour") {
        "white" => Colour::White,
        "black" => Colour::Black,
        _ => Colour::BOTH[cx.chance.usize(..2)],
    };
    (
        colour,
        act.field("clock").parse().ok(),
        RuleSet::from_name(act.field("rules")).unwrap_or_default(),
    )
}

pub fn against_ai(cx: &mut Context, replaced: Option<GameId>, act: &Act) -> Result<Outcome> {
    let (colour, clock, rules) = terms_in(cx, act);
    let strength =
        act.field("strength").parse().ok().and_then(Strength::new).map(AiStrength::Strength);
    let mut location = Location::here(cx, false);
    if let Some(old) = replaced {
        location = ai_games::give_up(cx, old, location)?;
    }
    let started = ai_games::start(
        cx,
        AiGame { strength, colour, rules, clock, ..AiGame::default() },
        location,
    )?;
    Ok(Outcome::at(Route::Game(started.game.id, None)))
}

/// The owner challenges their friend, who accepts at once.
pub fn at_one_screen(cx: &mut Context, act: &Act) -> Result<Outcome> {
    let owner = cx.site.owner().ok_or(Refusal::ChallengeNeedsServer)?;
    let unnamed = say!(cx.language, web_friend).to_string();
    let person = (owner.friend)(act.field("friend")).or_else(|| (owner.friend)(&unnamed));
    let person = person.ok_or(Refusal::UnusableName(LONGEST_NAME))?;
    let (colour, clock, rules) = terms_in(cx, act);
    let time_control = clock.map_or(TimeControl::None, TimeControl::Clock);
    let proposal =
        Proposal { colour: Some(colour), rules, position: None, time_control, rated: false };
    let id = challenges::issue(cx, Some(&person), proposal, false)?.game.id;
    let friend = Caller { person, ..cx.caller.clone() };
    challenges::accept(&mut Session::new(cx.session.service, &friend, cx.session.txn)?, id)?;
    Ok(Outcome::at(Route::Game(id, None)))
}

/// The caller's open game, preferably one that waits for them, or else a new one against the AI.
pub fn sit_down(cx: &mut Context) -> Result<Route> {
    if let Some(open) = open_here(cx)?.first() {
        return Ok(Route::Game(open.id, None));
    }
    let (usual, location) = (settings::of_server(cx)?, Location::here(cx, false));
    // The page's form offers strengths, so this game is named on that scale too.
    let strength = AiStrength::Strength(usual.ai_strength.strength());
    let strength = (!cx.preferences().wants_adaptive_ai).then_some(strength);
    let wanted = AiGame { strength, rules: usual.rules, is_unasked: true, ..AiGame::default() };
    Ok(Route::Game(ai_games::start(cx, wanted, location)?.game.id, None))
}

fn open_here(cx: &Context) -> Result<Vec<GameSummary>> {
    let mut open = lists::own_by_urgency(cx)?;
    open.retain(|game| game.is_in(cx.caller.origin.channel));
    Ok(open)
}
