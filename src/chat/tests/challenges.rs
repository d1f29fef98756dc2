use super::world::{World, assert_says, buttons, invocation, posted};
use crate::chat::{Action, Audience, Options, Reply};

impl World {
    /// Alice's challenge is up, but goes on record only after `meanwhile`. Returns what it says in the end.
    fn with_late_challenge(&mut self, action: Action, meanwhile: impl FnOnce(&mut Self)) -> String {
        let answer = self.bot.handle(&self.request("Alice", action));
        let Reply::Post(audience, message) = answer.reply else { panic!("no new message") };
        let number = self.post(audience, message);
        meanwhile(self);
        let (showing, capabilities) = (answer.showing.unwrap(), self.place.capabilities);
        self.bot.note_shown(showing, posted(number), capabilities).unwrap();
        self.do_jobs();
        let (_, message) = &self.messages[&number];
        assert_eq!(buttons(message).count(), 0);
        message.text.to_string()
    }
}

#[test]
fn only_the_invited_person_can_accept() {
    let mut world = World::new();
    assert_says!(
        world.run("Alice", "play opponent=@Bob colour=black days=1"),
        "White: Bob · ⚫ Black: Alice"
    );
    assert_says!(world.press("Carol", "Accept"), "not for you");
    assert_says!(world.press("Alice", "Accept"), "your own challenge");
    assert_says!(world.press("Bob", "Accept"), "Game #1 has begun");
    assert_says!(world.board(), "Bob, your move as White");
}

#[test]
fn challenging_over_and_over_pings_once_a_day() {
    let mut world = World::new();
    for hours in [0, 1, 22, 1] {
        world.wait(hours);
        world.run("Alice", "play opponent=@Bob");
        world.press("Alice", "Withdraw");
    }
    assert_eq!(world.take_pings(), ["Bob", "Bob"]);
}

#[test]
fn a_block_holds_for_open_challenges_and_after_being_forgotten() {
    let mut world = World::new();
    world.run("Alice", "settings board=text");
    world.run("Bob", "settings block=@Alice");
    world.run("Alice", "forget");
    world.press("Alice", "Delete my data");
    assert_says!(world.run("Alice", "play opponent=@Bob"), "Bob is not taking challenges");
    world.run("Bob", "play open=true");
    assert_says!(world.press("Alice", "Accept"), "not for you");
    assert_says!(world.press("Carol", "Accept"), "has begun");
}

#[test]
fn an_unanswered_challenge_stays_a_week_and_then_goes() {
    let mut world = World::new();
    world.run("Alice", "play opponent=@Bob");
    let accept = world.find("Accept").unwrap();
    world.wait(7 * 24 - 1);
    assert_says!(world.board(), "challenges you");
    world.wait(1);
    assert_eq!(world.channel(), ["Challenge #1 has expired."]);
    assert_says!(world.press_id("Bob", accept), "no longer open");
}

#[test]
fn when_both_ask_for_a_rematch_it_begins_with_the_colours_swapped() {
    let mut world = World::with_game("rules=federation");
    world.run("Alice", "resign");
    world.press("Alice", "Resign");
    world.press("Alice", "Rematch");
    world.press("Bob", "Rematch");
    assert_says!(world.board(), "Game #2 · ⚪ Bob · ⚫ Alice · Federation rules");
    assert_eq!(world.channel().iter().filter(|text| text.contains("Bob wins")).count(), 1);
}

#[test]
fn a_rematch_that_both_ask_for_at_once_leaves_no_challenge_to_answer() {
    let mut world = World::with_game("");
    world.run("Alice", "resign");
    world.press("Alice", "Resign");
    let (number, id) = world.find("Rematch").unwrap();
    let (message, audience) = (posted(number).message, Audience::Everyone);
    let press = Action::Press { id: id.clone(), picks: Vec::new(), message, audience };
    let text = world.with_late_challenge(press, |world| drop(world.press_id("Bob", (number, id))));
    assert_says!(text, "was accepted");
}

#[test]
fn a_challenge_that_is_answered_before_it_is_on_record_is_closed_all_the_same() {
    for (is_private, button, expected) in [
        (true, "Accept", "was accepted"),
        (true, "Decline", "is closed"),
        (false, "Accept", "Game #1 has begun"),
        (false, "Decline", "Bob declined"),
    ] {
        let challenge = Action::Command(invocation("play opponent=@Bob"));
        let text = World::new().with_late_challenge(challenge, |world| {
            if is_private {
                world.run("Bob", "board");
            }
            world.press("Bob", button);
        });
        assert_says!(text, expected);
    }
}

#[test]
fn a_late_challenge_and_the_copy_that_stood_in_for_it_both_lose_their_buttons() {
    let (mut world, challenge) = (World::new(), invocation("play opponent=@Bob"));
    world.with_late_challenge(Action::Command(challenge), |world| {
        world.wait(1);
        world.wait(1);
        assert_eq!(world.channel().len(), 2);
        world.run("Bob", "board");
        world.loses_replies = true;
        world.press("Bob", "Decline");
    });
    assert_eq!(world.channel()[1], "Challenge #1 was declined.");
}

#[test]
fn challenges_that_others_send_use_up_nobody_s_limit() {
    let options =
        Options { open_games_per_player: 1, requests_per_second: 0, ..Options::default() };
    let mut world = World::with(options);
    world.run("Alice", "play opponent=@Bob");
    assert_says!(world.run("Alice", "play"), "which is the limit");
    assert_says!(world.run("Bob", "play"), "your move");
    assert_says!(world.press("Bob", "Accept"), "which is the limit");
}

#[test]
fn an_answer_given_in_private_is_written_over_the_public_challenge() {
    let mut world = World::new();
    world.run("Alice", "play opponent=@Bob");
    world.run("Bob", "board");
    world.press("Bob", "Decline");
    assert_eq!(world.channel(), ["Challenge #1 was declined."]);
}

#[test]
fn a_challenge_whose_reply_a_crash_lost_is_posted_after_all() {
    let mut world = World::new();
    world.loses_replies = true;
    world.run("Alice", "play opponent=@Bob");
    world.wait(1);
    world.wait(1);
    assert_eq!(world.channel().len(), 1);
    assert_eq!(world.take_pings(), ["Bob"]);
}

#[test]
fn a_barred_player_s_challenge_cannot_be_accepted() {
    let mut world = World::new();
    world.run("Alice", "play open=true rated=true");
    world.run("Mod", "admin bar=@Alice");
    assert_says!(world.press("Bob", "Accept"), "no longer open");
}

#[test]
fn two_equal_open_challenges_in_a_channel_become_one_game() {
    let mut world = World::new();
    world.run("Alice", "play open=true colour=white");
    let unequal = ["colour=white", "days=1", "rated=true", "rules=federation", "clock=5+3"];
    for (index, options) in unequal.into_iter().enumerate() {
        let reply = world.run(&format!("P{index}"), &format!("play open=true {options}"));
        assert_says!(reply, "Anyone can accept");
    }
    world.place.channel.number += 1;
    assert_says!(world.run("Carol", "play open=true"), "Anyone can accept");
    world.place.channel.number -= 1;
    assert_says!(world.run("Bob", "play open=true"), "Game #1 has begun");
    assert_says!(world.channel().remove(0), "was accepted");
}

#[test]
fn open_challenges_are_not_paired_across_a_block() {
    for (who, other) in [("Alice", "Bob"), ("Bob", "Alice")] {
        let mut world = World::new();
        world.run(who, &format!("settings block=@{other}"));
        world.run("Alice", "play open=true");
        assert_says!(world.run("Bob", "play open=true"), "Anyone can accept");
    }
}

#[test]
fn where_no_options_are_prompted_for_the_terms_are_asked_and_the_last_come_first() {
    let mut world = World::new();
    world.place.capabilities.prompts_for_options = false;
    assert_says!(world.run("Alice", "play opponent=@Alice"), "yourself");
    assert_says!(world.run("Alice", "play opponent=@Bob"), "Challenge Bob");
    assert_eq!(world.labels()[0], "▶ 3 days · unrated");
    assert!(world.channel().is_empty());
    world.press("Alice", "Rated");
    world.press("Alice", "Federation");
    let challenge = world.press("Alice", "10+5");
    assert!(challenge.contains("Bob, Alice challenges you"), "{challenge}");

    for line in ["play opponent=@Carol", "seek"] {
        world.run("Alice", line);
        assert_eq!(world.labels()[0], "▶ 10+5 · rated · Federation rules");
    }
    world.run("Alice", "play opponent=@Carol");
    world.press("Alice", "▶");
    let asked = |id| world.game(id).terms.basic();
    assert!(asked(1).rated && asked(1) == asked(2));
}

#[test]
fn a_forged_button_challenges_nobody_from_elsewhere() {
    let mut world = World::new();
    let server = world.go_private(9);
    world.run("Bob", "play");
    world.place = server;
    let forged = format!("terms:{}:3,p,n:y", super::world::person("Bob").id.number);
    assert_says!(world.press_id("Alice", (0, forged)), "no longer known");
}

#[test]
fn two_friends_have_a_live_game_beside_their_slow_one_and_typed_moves_go_to_it() {
    let mut world = World::with_game("");
    assert_says!(world.run("Alice", "play opponent=@Bob days=1"), "already have");
    world.run("Alice", "play opponent=@Bob clock=5+3 colour=black");
    assert_says!(world.press("Bob", "Accept"), "Game #2 has begun");
    assert_says!(world.run("Bob", "play opponent=@Alice clock=3+2"), "already have");

    assert_says!(world.run("Alice", "move move=e3-e4"), "not your turn");
    world.run("Bob", "move move=a3-a4");
    world.play("h3-h4");
    assert_eq!([1, 2].map(|id| world.game(id).played.0.len()), [1, 1]);
    world.run("Alice", "resign");
    assert_eq!(world.labels(), ["Game #1: Alice vs Bob", "5+3 · Game #2: Bob vs Alice"]);
}
