//! A game's screen, for its players and for those who watch.

use super::{Context, Page};
use crate::{
    model::GameId,
    rules::Colour,
    service::{
        self, Error, GameView, Refusal, Result, Target, analysis::BoardPlace, games, rematch,
    },
    store::records::{End, QuickMessage, Stage, Subject},
    text::{Text, say},
    web::{
        action::{Action, GameAction},
        hub::Topic,
        route::Route,
        screen::{Block, Board, Button, Clock, Cue, Seat, Seats, Style, Tone},
    },
    wording::{self, Names, Status},
};

/// With the board after `ply` plies, or else as it stands.
pub fn show(cx: &mut Context, id: GameId, ply: Option<usize>) -> Result<Page> {
    // Whoever looks at their own tournament game has come to it.
    let game = match games::check_in(cx, id) {
        Err(Error::Refused(Refusal::NoSuchGame)) => games::watch(cx, id)?,
        own => own?,
    };
    let (language, status) = (cx.language, Status::own(&game, cx.language));
    let ply = ply.filter(|&ply| ply < game.plies());
    let mut panel = match game.stage {
        Stage::Challenge(by) => challenge(cx, status, by),
        Stage::Playing => running(status),
        Stage::Over(end) => finished(cx, status, &end, ply.unwrap_or(game.plies()))?,
    };
    panel.push(Block::buttons(quick_messages(status)));
    let base = cx.path(&Route::Game(id, None));
    panel.push(Block::moves(&game.game, base.clone(), ply.unwrap_or(game.plies())));
    if games::can_be_watched(cx, id)? {
        let url = cx.site.addresses.url(Some(Target::Game(id)));
        panel.push(Block::Share { label: say!(language, web_watch_link).to_string(), url });
    }

    let board = board(cx, status, base, ply);
    let page = cx.page(&Route::Game(id, ply), &game.title(language), Some(board), panel);
    // A rematch is another game of the same player.
    let topic = cx
        .player_id()
        .filter(|_| game.own_side.is_some() && game.end().is_some())
        .map(Topic::Player);
    Ok(Page { is_public: game.own_side.is_none(), game: Some((*game).clone()), topic, ..page })
}

fn board(cx: &Context, status: Status, key: String, ply: Option<usize>) -> Board {
    let (game, rules) = (status.game, status.game.game.rules());
    // Two who share a screen take turns at being its viewer, and the board must not spin for that.
    let is_shared = cx.site.owner().is_some() && !game.is_against_ai();
    let own = game.own_side.filter(|_| !is_shared);
    let bottom =
        own.map_or(Colour::White, |own| if game.sides[own].is_flipped { !own } else { own });
    let earlier = ply.map(|ply| game.game.at_ply(ply));
    let shown = earlier.as_ref().unwrap_or(&game.game);

    let mut board = Board::new(key, cx.language, shown, bottom);
    let [white, black] = Colour::BOTH.map(|colour| seat(status, colour));
    board.seats = Some(Seats { white, black });
    if let Some((before, route)) = shown.history().next_back() {
        let now = ply.is_none().then(|| headline(status));
        board.announcement =
            Text::join([status.played(before, route)].into_iter().chain(now), " ").to_string();
    }
    board.cue = match game.offer {
        _ if game.end().is_some() => Some(Cue::End),
        Some(offer) if game.own_side == Some(!offer.by) => Some(Cue::Offer),
        // The game that they have been waiting for has begun.
        _ if game.is_playing() && game.plies() == 0 && own.is_some() && !game.is_against_ai() => {
            Some(Cue::Offer)
        }
        _ => None,
    };
    if ply.is_none() && game.seat_for(service::Action::Move).is_ok() {
        board.offer_moves(rules, Action::Game(game.id, game.revision, GameAction::Move));
    } else if ply.is_none() && own.is_some() && game.is_playing() && !game.is_own_turn() {
        board.offer_premove(rules);
    }
    board
}

fn seat(Status { game, language, .. }: Status, colour: Colour) -> Seat {
    let is_to_move = game.is_playing() && game.turn() == colour;
    let clock = game.clocks.map(|clocks| {
        // A first move is free, and the AI is charged only for its search.
        let is_charged = !game.is_at_first_move() && game.contacts[colour].is_some();
        let runs = is_to_move && is_charged && !game.awaits_showing;
        Clock {
            left: clocks.left[colour].as_millis(),
            starts_in: runs.then_some(clocks.held.as_millis()),
        }
    });
    Seat { name: game.full_name(language, colour).to_string(), is_to_move, clock }
}

/// Whose turn it is, or how the game has ended.
fn headline(status @ Status { game, language, .. }: Status) -> Text {
    let (colour, player) = (game.turn(), game.name(language, game.turn()));
    match game.end() {
        Some(end) => wording::verdict(language, game, &end),
        None if game.is_own_turn() => {
            Text::join([say!(language, turn_player, player, colour), status.must_capture()], " ")
        }
        None if game.awaits_ai() => say!(language, turn_ai),
        None => say!(language, moves_for, player, colour),
    }
}

fn button(game: &GameView, action: GameAction, label: &Text) -> Button {
    Button::doing(Action::Game(game.id, game.revision, action), label)
}

fn quick_messages(Status { game, language, .. }: Status) -> impl Iterator<Item = Button> {
    let offered = QuickMessage::ALL.into_iter().enumerate().filter(|_| game.seat_to_talk().is_ok());
    offered.map(move |(index, message)| {
        button(game, GameAction::Say(index), &wording::quick_message(language, message))
    })
}

fn challenge(
    cx: &Context,
    status @ Status { game, language, .. }: Status,
    by: Colour,
) -> Vec<Block> {
    let (challenger, invited) = (game.name(language, by), game.name(language, !by));
    let decline = |label| button(game, GameAction::Decline, &label).styled(Style::Danger);
    let (call, buttons) = if game.own_side == Some(by) && game.seek.is_some() {
        let ai = cx.button_to(&Route::NewGame, &say!(language, button_meanwhile));
        let ai = game.is_live().then_some(ai);
        (
            status.seek(by),
            ai.into_iter().chain([decline(say!(language, button_withdraw))]).collect(),
        )
    } else if game.own_side == Some(by) {
        (
            say!(language, challenge_waits, game = game.id, invited),
            vec![decline(say!(language, button_withdraw))],
        )
    } else {
        let accept =
            button(game, GameAction::Accept, &say!(language, button_accept)).styled(Style::Accept);
        (
            say!(language, challenge_to, game = game.id, challenger, invited),
            vec![accept, decline(say!(language, button_decline))],
        )
    };
    // A channel is invited in its chat, and not in a browser.
    let share =
        game.invitation_code.as_ref().filter(|_| !game.is_vote()).map(|code| Block::Share {
            label: say!(language, web_invitation_link).to_string(),
            url: cx.site.addresses.invitation_url(code),
        });
    [
        Block::text(call, Tone::Status),
        Block::buttons(buttons),
        Block::text(status.terms(), Tone::Plain),
    ]
    .into_iter()
    .chain(share)
    .collect()
}

fn running(status @ Status { game, language, .. }: Status) -> Vec<Block> {
    let clocks = game.clocks.filter(|_| game.contacts[game.turn()].is_some());
    let first_move = clocks.filter(|_| game.is_at_first_move()).map(|clocks| {
        say!(language, web_first_move, seconds = (clocks.held + clocks.for_move).as_secs() as usize)
    });
    let held = clocks.filter(|it| !it.held.is_zero()).map(|_| say!(language, clock_is_held));
    let [white, black] = Colour::BOTH.map(|side| wording::vote::tally(language, game, side));
    let votes = Text::lines([wording::vote::window(language, game), white, black]);
    let lines = [votes, status.news(), status.deadline(), status.remarks()]
        .into_iter()
        .chain(first_move)
        .chain(held);
    vec![
        Block::text(Text::lines([headline(status), status.offer()]), Tone::Status),
        Block::buttons(answers(status)),
        Block::text(Text::lines(lines), Tone::Plain),
        Block::buttons(actions(status)),
        Block::text(status.introduction(), Tone::Quiet),
    ]
}

/// For what waits for the viewer, other than a move.
fn answers(Status { game, language, .. }: Status) -> Vec<Button> {
    let mut buttons = Vec::new();
    if let (Some(offer), Some(own), false) = (game.offer, game.own_side, game.is_against_ai()) {
        let answer = |accept, label: Text| {
            let style = if accept { Style::Accept } else { Style::Danger };
            button(game, GameAction::AnswerOffer(offer.view_version, accept), &label).styled(style)
        };
        if own == offer.by {
            buttons.push(answer(false, say!(language, button_withdraw)));
        } else {
            buttons.extend([
                answer(true, say!(language, button_accept)),
                answer(false, say!(language, button_decline)),
            ]);
        }
    }
    if game.seat_for(service::Action::Claim).is_ok() && !game.can_only_be_aborted() {
        buttons.push(
            button(game, GameAction::Claim, &say!(language, button_claim)).styled(Style::Primary),
        );
    }
    if game.seat_for(service::Action::CheckIn).is_ok() {
        buttons.push(
            button(game, GameAction::CheckIn, &say!(language, button_check_in))
                .styled(Style::Accept),
        );
    }
    buttons
}

fn actions(Status { game, language, .. }: Status) -> Vec<Button> {
    let Some(own) = game.own_side else { return Vec::new() };
    let offered = [
        (service::Action::Hint, GameAction::Hint, say!(language, button_hint)),
        (service::Action::TakeBack, GameAction::TakeBack, say!(language, button_undo)),
        (service::Action::Draw, GameAction::OfferDraw, say!(language, button_draw)),
        (service::Action::Abort, GameAction::Abort, say!(language, button_abort)),
    ];
    let open = offered.into_iter().filter(|&(action, ..)| game.seat_for(action).is_ok());
    let question =
        say!(language, confirm_resign, game = game.id, player = game.name(language, !own));
    let resign = button(game, GameAction::Resign, &say!(language, button_resign)).asking(question);
    let resign = (!game.can_only_be_aborted()).then_some(resign);
    open.map(|(_, action, label)| button(game, action, &label)).chain(resign).collect()
}

fn finished(
    cx: &Context,
    status @ Status { game, language, .. }: Status,
    end: &End,
    ply: usize,
) -> Result<Vec<Block>> {
    let mut buttons = Vec::new();
    if let Some(sequel) = rematch::sequel(cx, game.id)? {
        let label = say!(
            language,
            web_to_next_game,
            is_offered = sequel.challenger().is_some() && sequel.waits_for_viewer()
        );
        buttons.push(cx.button_to(&Route::Game(sequel.id, None), &label).styled(Style::Accept));
    } else if game.allows_rematch() && game.own_side.is_some() {
        buttons.push(
            button(game, GameAction::Rematch, &say!(language, button_rematch))
                .styled(Style::Primary),
        );
        buttons.extend(game.step_up().map(|next| {
            let label =
                say!(language, button_step_up, is_level = next.is_level(), number = next.number());
            button(game, GameAction::StepUp, &label)
        }));
    }
    if game.own_side.is_some() && !cx.is_guest() {
        let place = BoardPlace { subject: Subject::Game(game.id), variation: None, ply };
        let (review, analysis) = (
            Route::Review(BoardPlace { ply: 0, ..place }),
            Route::Analysis { place, has_engine: true },
        );
        buttons.extend(
            (game.plies() >= 2).then(|| cx.button_to(&review, &say!(language, review_button))),
        );
        buttons.push(cx.button_to(&analysis, &say!(language, analysis_button_analyse)));
    }
    Ok(vec![Block::text(status.result(end), Tone::Status), Block::buttons(buttons)])
}
