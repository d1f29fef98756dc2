//! From a pressed control to its feature.

use super::{commands, typed_move};
use crate::{
    chat::{
        controls::{ArchiveControl, Control, GameControl},
        features::{
            account::{archive, forget, games, leaderboard, time_off, watch},
            learn::{course, endgames, puzzles, quiz, rulebook},
            play::{
                board, challenge, ending, inline, invite, legal_moves, moves, offers, plan,
                rematch, seek, start, talk, vote,
            },
            study::{analysis, export, openings, review, studies},
            tournament,
        },
        game_ui::ai_game,
        protocol::{Button, Invocation},
        ui::{Context, Handled, typed},
    },
    service::ai_games::AiGame,
    text::say,
};

/// `picks` are the choices in a menu.
pub fn press(cx: &mut Context, id: &str, picks: &[String]) -> Handled {
    let is_inline = cx.request.place.is_inline();
    let Some(control) = Control::read(id).filter(|it| !is_inline || it.fits_inline()) else {
        // It may be from a release whose buttons were different.
        let to_games =
            Button::new(GameControl::Games { page: 0 }, say!(cx.language, button_my_games));
        return Err(cx.message(say!(cx.language, unknown_control)).with_buttons([to_games]).into());
    };
    obey(cx, control, picks)
}

pub fn obey(cx: &mut Context, control: Control, picks: &[String]) -> Handled {
    let picked = picks.first().map_or("", String::as_str);
    match control {
        Control::Game(control) => in_game(cx, control),
        Control::Review(control) => review::press(cx, &control),
        Control::Analysis(control) => analysis::press(cx, control, picked),
        Control::Archive(ArchiveControl::Page { player, range }) => {
            archive::turn_page(cx, player, range)
        }
        Control::Archive(ArchiveControl::Export) => export::all(cx),
        Control::Opening(control) => openings::press(cx, control),
        Control::Study(control) => studies::press(cx, &control),
        Control::Rulebook(control) => Ok(rulebook::press(cx, control, picked)),
        Control::Quiz(control) => quiz::press(cx, control, picks),
        Control::Lesson(control) => course::press(cx, control, picked),
        Control::Endgame(control) => endgames::press(cx, &control, picked),
        Control::Puzzle(control) => puzzles::press(cx, control, picked),
        Control::Tournament(control) => tournament::press(cx, control),
    }
}

fn in_game(cx: &mut Context, control: GameControl) -> Handled {
    match control {
        GameControl::RunFor { game, command, argument } => {
            commands::run_for(cx, game, command, argument)
        }
        GameControl::Run { command } => {
            commands::run(cx, &Invocation { name: command, values: Vec::new() })
        }
        GameControl::Guide { command, answers } => commands::run_guided(cx, &command, &answers),
        // It comes here only if its command is no longer held.
        GameControl::Resume { zone, .. } => {
            Err(cx.refuse(say!(cx.language, zone_question_is_closed, has_zone = zone.is_some())))
        }
        GameControl::ListCommands { topic } => Ok(commands::list(cx, topic)),
        GameControl::PlayInExercise { squares } => {
            typed_move::in_exercise(cx, &typed::spell(&squares), None)
                .unwrap_or_else(|| Err(cx.refuse(say!(cx.language, no_exercise_here))))
        }
        GameControl::More { game } => board::more(cx, game),
        GameControl::CheckIn { game } => board::check_in(cx, game),
        GameControl::UseKeyboard { game } => board::use_keyboard(cx, game),
        GameControl::Flip { game, bottom } => board::flip(cx, game, bottom),
        GameControl::Board { game } => board::press(cx, game),
        GameControl::Pick { game, revision, path } => moves::pick(cx, game, revision, &path),
        GameControl::Move { game, revision, squares, page } => {
            moves::press(cx, game, revision, &squares, page)
        }
        GameControl::Moves { game, revision, page } => {
            legal_moves::turn_page(cx, game, revision, page)
        }
        GameControl::Accept { game } => challenge::accept(cx, game),
        GameControl::Join { code } => invite::accept(cx, &code),
        GameControl::Share { game } => invite::share(cx, game),
        GameControl::Terms { against, terms, is_final } => {
            start::on_terms(cx, against, terms, is_final)
        }
        GameControl::Lobby { page } => seek::lobby(cx, page),
        GameControl::PlayAi { rules } => start::against_ai(cx, rules),
        GameControl::Talk { game } => talk::offer(cx, game),
        GameControl::Say { game, message } => talk::send(cx, game, message),
        GameControl::BlockOpponent { game, is_blocked } => talk::block(cx, game, is_blocked),
        GameControl::AcceptInline { ticket } => inline::accept(cx, &ticket),
        GameControl::WithdrawInline { ticket } => inline::withdraw(cx, &ticket),
        GameControl::Decline { game } => challenge::decline(cx, game),
        GameControl::Withdraw { game } => challenge::withdraw(cx, game),
        GameControl::Rematch { game } => rematch::press(cx, game),
        GameControl::StepUp { game } => rematch::step_up(cx, game),
        GameControl::Adapt { game } => rematch::adapt(cx, game),
        GameControl::StartAnew { game, strength, colour, rules, position, thread, clock } => {
            let wanted = AiGame { strength, colour, rules, position, clock, is_unasked: false };
            ai_game::start_anew(cx, game, wanted, thread)
        }
        GameControl::AnswerOffer { game, view_version, accept } => {
            offers::answer(cx, game, view_version, accept)
        }
        GameControl::Resign { game, revision } => ending::resign(cx, game, revision),
        GameControl::ResignAs { game, revision, colour } => {
            ending::resign_as(cx, game, revision, colour)
        }
        GameControl::Claim { game, revision } => ending::claim(cx, game, revision),
        GameControl::Abort { game, revision } => ending::abort(cx, game, revision),

        GameControl::Plan { game, revision, line, path } => {
            plan::step(cx, game, revision, line, &path)
        }
        GameControl::KeepPlan { game, revision, line } => plan::keep(cx, game, revision, line),
        GameControl::DropPlans { game } => plan::drop_all(cx, game),
        GameControl::TogglePings { game } => vote::toggle_pings(cx, game),
        GameControl::VoteForDraw { game, revision } => vote::for_draw(cx, game, revision),
        GameControl::Games { page } => games::page(cx, page),
        GameControl::Leaderboard { is_live, page } => leaderboard::page(cx, false, is_live, page),
        GameControl::BotLeaderboard { is_live, page } => leaderboard::page(cx, true, is_live, page),
        GameControl::BeNamed { is_live, agrees } => leaderboard::be_named(cx, is_live, agrees),
        GameControl::TimeOff { days } => time_off::set(cx, days),
        GameControl::PostLeaderboard { is_live, page } => {
            leaderboard::post(cx, false, is_live, page)
        }
        GameControl::PostBotLeaderboard { is_live, page } => {
            leaderboard::post(cx, true, is_live, page)
        }
        GameControl::Watch { page } => watch::page(cx, page),
        GameControl::Forget => forget::confirm(cx),
        GameControl::Cancel => Ok(cx.tell(say!(cx.language, cancelled))),
    }
}
