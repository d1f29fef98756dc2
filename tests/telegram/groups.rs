//! Groups, with privacy mode on and the bot no admin.

use super::{begin, challenge, members, start};
use crate::support::stand_in::{
    Dama,
    telegram::{GROUP, Telegram, USERNAME, User},
};

#[test]
fn a_reply_to_the_board_is_a_move_and_pings_only_the_opponent() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    let board = begin(&alice, &bob, "");
    let refusal = alice.reply(&board, "e3-f4");
    assert!(bob.toast(&refusal, refusal.keys().next().unwrap()).contains("someone else's"));
    assert!(bob.toast(&board, board.key("e3").unwrap()).contains("not your turn"));
    alice.write("/play@OtherBot");
    let next = alice.reply(&board, "e3-e4");
    assert!(next.notifies(bob.id) && !next.notifies(alice.id));
    assert_eq!(next.covered_by("date_time").len(), 1);
}

#[test]
fn a_bare_play_leads_to_an_open_challenge_without_showing_the_group_its_steps() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    let time = alice.press(&alice.say("/play"), "Anyone here");
    assert_eq!(time.only_for, Some(alice.id));
    let card = alice.press(&alice.press(&time, "Rated"), "3 days");
    bob.accept(card.must_say("Anyone can accept"));
    bob.reads("your move").must_say("rated");
    telegram.wait_until("the steps to go", |world| world.shown_to(alice.id, GROUP).count() == 2);
}

#[test]
fn a_bare_play_in_reply_to_a_friend_asks_for_the_terms_and_offers_the_last_ones_first() {
    let (telegram, mut dama) = start();
    let [alice, bob] = members(&telegram);
    let question = alice.reply(&bob.write("Anyone?"), "/play");
    assert!(!question.must_say("Challenge Bob").notifies(bob.id));
    assert!(bob.toast(&question, question.key("5+3").unwrap()).contains("someone else's"));
    dama.kill_and_restart();
    let rated = alice.press(&question, "Rated");
    alice.send_press(&rated, rated.key("7 days").unwrap());
    let challenge = bob.reads("challenges you");
    assert!(challenge.must_say("7 days a move · rated").notifies(bob.id));
    bob.accept(&challenge);
    bob.reads("your move");

    let again = alice.reply(&bob.write("A quick one too?"), "/play");
    assert_eq!(again.must_say("Challenge Bob").keys().next().unwrap().label(), "▶ 7 days · rated");
    alice.send_press(&again, again.key("5+3").unwrap());
    bob.accept(&bob.sees("the second challenge", |it| it.says("challenges you") && it.says("5+3")));
    bob.reads("Game #2 has begun");
}

#[test]
fn what_is_private_never_shows_even_after_an_ordinary_command() {
    let (telegram, _dama) = start();
    let [mut alice, bob] = members(&telegram);
    begin(&alice, &bob, "");
    alice.write("/hint");
    assert_eq!(alice.reads("Try").only_for, Some(alice.id));
    bob.reads("Alice asked the engine");

    alice.has_old_commands = true;
    let button = alice.say("/play invite:true");
    assert!(button.keys().any(|key| key.0["url"].is_string()));
    assert_eq!(alice.press(&button, "Go on").must_say("start=").only_for, Some(alice.id));
    alice.in_private().say("/start");
    alice.write("/settings");
    alice.in_private().reads("Your settings");
    let secrets = ["Try", "start=", "Your settings"];
    assert!(bob.screen().iter().all(|message| !secrets.iter().any(|secret| message.says(secret))));
}

#[test]
fn a_command_with_a_secret_answer_runs_once_at_the_press_and_keeps_its_options() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    let button =
        alice.say("/play invite:true colour:white rules:federation clock:10+5 thread:false");
    alice.press(&button, "Go on").must_say("start=").must_say("10+5");
    assert!(alice.toast(&button, button.key("Go on").unwrap()).contains("used up"));
    let games = alice.in_private().say("/games");
    assert!(games.says("#1") && !games.says("#2"), "{games:?}");

    let button = bob.say("/play invite:true clock:3+2");
    let start = button.start_command();
    alice.in_private().say(&start).must_say("not for you");
    bob.in_private().say(&start).must_say("start=").must_say("3+2");
}

#[test]
fn admins_are_telegrams_and_set_up_the_daily_puzzle_by_buttons() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    let alice = alice.promoted().in_topic(7);
    bob.say("/admin").must_say("admins");
    let overview = alice.say("/admin");
    assert!(!overview.says("thread"));
    alice.press(&alice.press(&overview, "Daily puzzle"), "on");
    let puzzle = bob.sees("the puzzle", |message| message.has("photo"));
    assert_eq!(puzzle.topic, Some(7));
    assert_eq!(bob.press_key(&puzzle, &puzzle.keyboard[0][0]).only_for, Some(bob.id));
}

#[test]
fn a_person_can_be_named_though_an_ephemeral_command_loses_its_reply() {
    let (telegram, mut dama) = start();
    let alice = telegram.user("Alice").in_group(GROUP).promoted();
    // A name like this one has no @username.
    let bob = telegram.user("Bob B.").in_group(GROUP);
    bob.say("/play level:1");
    dama.kill_and_restart();
    let question = alice.reply(&bob.write("Spam"), "/admin bar");
    assert_eq!(alice.press(&question, "Bob B.").must_say("Bob B.").only_for, Some(alice.id));
    bob.say("/play level:1").must_say("barred");
    assert!(!alice.say("/admin unbar:bob b.").says("Bob B."));
    alice.say("/profile player:@bob").must_say("who you mean");
}

#[test]
fn a_reply_to_an_ephemeral_message_is_for_the_bot() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    begin(&alice, &bob, "");
    alice.write_reply(Some(&alice.say("/board")), "e3-e4");
    bob.reads("Alice played");
}

#[test]
fn a_move_in_reply_to_an_ephemeral_plan_is_never_played_in_the_game() {
    let (telegram, mut dama) = start();
    let [alice, bob] = members(&telegram);
    begin(&alice, &bob, "");
    let plan = alice.reply(&alice.say("/plan"), "e3-e4");
    assert_eq!(plan.must_say("e3-e4").only_for, Some(alice.id));
    dama.kill_and_restart();
    alice.reply(&plan, "h3-h4").must_say("which message");
    alice.write("/move a3-a4");
    bob.reads("Alice played a3-a4");
}

#[test]
fn the_greeting_leads_to_a_game_after_another_bot_has_spoken() {
    let (telegram, _dama) = start();
    let [mut alice, _] = members(&telegram);
    alice.admit_bot(true);
    let greeting = alice.reads("Hello");
    telegram.world().add_group(GROUP).spoke_last = false;
    alice.types_bare_commands = true;
    alice.write("/play level:2");
    alice.press(&alice.press(&alice.press(&greeting, "Play"), "1"), "White").must_say("level 1");
    greeting.must_say(&format!("/play@{USERNAME}"));
    assert!(alice.screen().iter().any(|message| message.says("Hello")));
}

#[test]
fn an_anonymous_admin_is_addressed_in_the_groups_language() {
    let (telegram, _dama) = start();
    let mut alice = telegram.user("Alice").in_group(GROUP).promoted();
    alice.say("/admin language:de");
    alice.is_anonymous = true;
    alice.say("/play level:1").must_say("Du schreibst anonym");
    alice.say("/admin rules:federation").must_say("nur für dich");
    alice.say("/admin").must_say("nur für dich");
}

#[test]
fn a_public_question_is_ticked_and_answered_by_each_in_private() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    let question = alice.say("/quiz topic:landings public:true");
    for (count, user) in [(1, &alice), (2, &bob)] {
        let own = user.press_key(&question, &question.keyboard[0][0]);
        assert_eq!(user.accept(&own).must_say(&format!("of {count}")).only_for, Some(user.id));
    }
    assert_eq!(telegram.world().messages[question.number].keyboard, question.keyboard);
}

#[test]
fn a_game_stays_in_its_topic_until_that_is_gone() {
    let (telegram, mut dama) = start();
    let [alice, bob] = members(&telegram).map(|user| user.in_topic(7));
    assert_eq!(begin(&alice, &bob, "").topic, Some(7));
    alice.in_topic(8).say("/board").must_say("no game");
    dama.kill_and_restart();
    alice.write("/move e3-e4");
    assert_eq!(bob.reads("Alice played").topic, Some(7));
    telegram.world().add_group(GROUP).topics.clear();
    bob.in_private().say("a6-a5");
    assert_eq!(alice.reads("Bob played").topic, None);
}

#[test]
fn games_ratings_and_settings_follow_a_group_that_becomes_a_supergroup() {
    for tells_the_bot in [true, false] {
        let (telegram, old, new) = (Telegram::start(), -77, GROUP - 1);
        let mut dama = Dama::start_telegram(&telegram, "telegram.allowed_groups = [-77]");
        telegram.world().add_group(old);
        let [alice, bob] = members(&telegram).map(|user| user.in_group(old).promoted());
        alice.say("/admin rules:federation");
        let board = begin(&alice, &bob, "rated:true");
        telegram.world().migrate(old, new, tells_the_bot);
        let [alice, bob] = [alice, bob].map(|user| user.in_group(new));
        // Someone's message now has the id that the board had, and must not be touched.
        while bob.write("Hello").id < board.id {}
        alice.in_private().say("e3-e4");
        bob.reads("Alice played");
        dama.kill_and_restart();
        bob.write("/move a6-a5");
        alice.reads("Bob played");
        bob.confirm(&bob.say("/resign"));
        alice.reads("Alice wins");
        alice.write("/leaderboard");
        alice.sees("the ladder", |message| message.only_for.is_some() && message.says("1742"));
        alice.say("/admin").must_say("Federation");
    }
}

#[test]
fn an_anonymous_sender_is_never_seated_and_a_name_stays_text() {
    let (telegram, _dama) = start();
    let mallory = telegram.user("<b>@everyone</b> t.me/x").in_group(GROUP);
    let mut masked = mallory.clone();
    masked.is_anonymous = true;
    let question = masked.say("/play level:1");
    let board = mallory.press(question.must_say("anonymously"), "Go on");
    assert!(board.covered_by("code").contains(&"<b>@everyone</b> t.me/x".into()));
    let bob = telegram.user("Bob").in_group(GROUP);
    bob.reply(&masked.write("Hello"), "/play").must_say("nobody to challenge");
    bob.say("/play opponent:@stranger").must_say("does not tell me who");
}

#[test]
fn two_who_tap_one_keyboard_see_it_from_the_same_side() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    for user in [&alice, &bob] {
        user.say("/settings board:keyboard");
    }
    let first = begin(&alice, &bob, "");
    let second = alice.reply(&first, "e3-e4");
    let picked = bob.press_key(&second, &second.keyboard[2][0]);
    assert_eq!([&first, &second, &picked].map(|board| board.keyboard[1][0].label()), ["🔴"; 3]);
}

/// Taps out a move on the newest board in a private chat.
fn tap(user: &User, after: &str, squares: [&str; 2]) {
    let user = user.in_private();
    let board = user.sees(after, |message| message.says(after) && message.offers(squares[0]));
    user.send_press(&board, board.key(squares[0]).unwrap());
    if !board.offers(&squares.join("-")) {
        user.press(&user.reads("Where does"), squares[1]);
    }
}

#[test]
fn a_live_game_is_played_in_private_chats_and_the_group_gets_its_result() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    for user in [&alice, &bob] {
        user.in_private().say("/start");
    }
    challenge(&alice, &bob, "clock:5+3 rated:true");
    tap(&alice, "your move", ["e3", "e4"]);
    tap(&bob, "Alice played", ["a6", "a5"]);
    let private = bob.in_private();
    private.write("/resign");
    let question = private.sees("the question", |message| message.offers("Play on"));
    private.confirm(&question);
    private.sees("the result", |it| it.id == question.id && it.says("Alice wins"));
    alice.in_private().reads("Alice wins");
    let result = alice.reads("Alice wins");
    assert_eq!(alice.screen().len(), 2, "the challenge and the result");
    bob.toast(&result, result.key("Rematch").unwrap());
    alice.in_private().accept(&alice.in_private().reads("Bob challenges you"));
    tap(&bob, "#2", ["a3", "a4"]);
}

#[test]
fn whoever_has_not_started_the_bot_plays_a_live_game_in_the_group_until_they_do() {
    let (telegram, _dama) = start();
    let [alice, bob] = members(&telegram);
    alice.in_private().say("/start");
    challenge(&alice, &bob, "clock:5+3");
    tap(&alice, "your move", ["e3", "e4"]);
    bob.reply(&bob.reads("Alice played"), "a6-a5");
    alice.in_private().reads("Bob played");
    bob.in_private().write(&bob.reads("accepted").start_command());
    tap(&alice, "Bob played", ["h3", "h4"]);
    tap(&bob, "Alice played h3-h4", ["b6", "b5"]);
    telegram.wait_until("the group's board to go", |world| {
        world.shown_to(bob.id, GROUP).all(|message| !message.has("photo"))
    });
}

#[test]
fn a_group_without_photos_gets_its_board_as_text() {
    let (telegram, _dama) = start();
    telegram.world().add_group(GROUP).forbids_media = true;
    let [alice, bob] = members(&telegram);
    assert_eq!(begin(&alice, &bob, "").covered_by("pre").len(), 1);
}
