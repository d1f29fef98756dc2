//! `/seek`, its list, the bot-wide rating and quick messages, as players read them.

use super::world::{CHANNEL, World, assert_says, buttons, invocation, posted};
use crate::{
    chat::{Action, Place},
    model::{ChannelId, Language, Platform},
};

impl World {
    /// Goes to a private conversation, and returns the place that is left.
    pub(super) fn go_private(&mut self, number: u64) -> Place {
        let left = self.place;
        (self.place.channel, self.place.server) = (ChannelId::new(Platform::Discord, number), None);
        left
    }

    /// Those of the newest message.
    pub(super) fn labels(&self) -> Vec<String> {
        let (_, (_, newest)) = self.messages.last_key_value().unwrap();
        buttons(newest).map(|button| button.label.clone()).collect()
    }

    /// Alice on the server has White against Bob in private, and both have moved.
    fn with_met(options: &str) -> Self {
        let mut world = Self::new();
        world.run("Alice", &format!("seek days=3 {options}"));
        let server = world.go_private(9);
        world.language = Language::German;
        world.run("Bob", &format!("play open=true colour=black {options}"));
        world.language = Language::English;
        world.play("e3-e4 a6-a5");
        world.place = server;
        world
    }
}

#[test]
fn a_seek_says_who_learns_the_name_and_its_card_closes_when_it_is_met() {
    let mut world = World::new();
    assert_says!(world.run("Alice", "seek"), "Your opponent will learn your name");
    assert_says!(world.run("Alice", "seek days=3"), "the opponent will learn it");
    assert_eq!(world.labels(), ["Accept", "Withdraw"]);
    world.go_private(9);
    assert_says!(world.run("Bob", "seek days=3"), "Game #1 has begun");
    assert_eq!(world.channel()[0], "⚔ The challenge was accepted. Game #1 has begun.");
    assert_eq!(world.find("Withdraw"), None);
    assert!(world.take_pings().contains(&"Alice"));
}

#[test]
fn a_card_is_closed_even_if_it_met_its_equal_while_it_was_on_its_way() {
    for line in ["seek days=3", "play open=true"] {
        let mut world = World::new();
        let request = world.request("Alice", Action::Command(invocation(line)));
        let showing = world.bot.handle(&request).showing.unwrap();
        world.run("Bob", line);
        world.bot.note_shown(showing, posted(99), world.place.capabilities).unwrap();
        world.do_jobs();
        assert_says!(world.messages[&99].1.text.to_string(), "was accepted");
    }
}

#[test]
fn a_live_seek_offers_the_ai_meanwhile_and_says_when_it_has_run_out() {
    let mut world = World::new();
    world.go_private(9);
    world.run("Alice", "seek clock=5+3");
    assert_eq!(world.labels(), ["Play the AI meanwhile", "Withdraw"]);
    assert_says!(world.press("Alice", "meanwhile"), "your move");
    assert!(world.game(1).seek.is_some() && world.game(2).ai().is_some());
    world.wait_seconds(600.0);
    assert_says!(world.channel().remove(0), "No opponent came");
    assert_says!(world.press("Alice", "Find an opponent"), "Nobody is waiting");
}

#[test]
fn the_list_has_the_pool_and_the_open_challenges_of_this_server_with_a_button_for_each() {
    let mut world = World::new();
    world.make_public(&[CHANNEL]);
    world.run("Alice", "play open=true days=1 rules=federation");
    world.run("Alice", "play opponent=@Bob");
    let server = world.go_private(9);
    world.run("Bob", "seek clock=5+3 rated=true");
    assert!(!world.run("Dora", "seek").contains("Alice"));

    world.place = Place { channel: ChannelId::new(Platform::Discord, 3), ..server };
    world.run("Erik", "play open=true days=2");
    world.place.channel.number = 4;
    world.run("Carol", "seek days=7");
    let list = world.run("Carol", "seek");
    assert_says!(list.clone(), "#3 Bob · 5+3 · rated\n#1 Alice · 1 day · unrated · Federation");
    assert!(list.contains("opponent will learn your name") && !list.contains("Erik"), "{list}");
    assert_eq!(world.labels()[..3], ["#5 Withdraw · 7 days", "#3 Bob · 5+3", "#1 Alice · 1 day"]);
    for label in ["#3 Bob", "#1 Alice"] {
        world.run("Carol", "seek");
        assert_says!(world.press("Carol", label), "has begun");
    }
    assert!(world.game(1).is_in(CHANNEL) && world.game(3).is_in(world.place.channel));
    assert_says!(world.press("Dora", "#3 Bob"), "Someone else has accepted");
}

#[test]
fn a_long_list_has_pages_that_fit() {
    let mut world = World::new();
    for days in 1..=14 {
        world.run(
            &format!("{}{days}", "W".repeat(30)),
            &format!("seek days={days} rules=federation"),
        );
    }
    assert_says!(world.run("Alice", "seek"), "14 days");
    super::monkey::assert_fits_discord(&world.messages.last_key_value().unwrap().1.1);
    assert_says!(world.press("Alice", "Next"), "1 day ·");
}

#[test]
fn managers_keep_seeks_to_their_members() {
    let mut world = World::new();
    assert_says!(world.run("Mod", "admin seeks=members"), "members only");
    assert_says!(world.run("Alice", "seek days=3"), "among the members here");
    world.go_private(9);
    assert_says!(world.run("Bob", "seek days=3"), "is looking for an opponent");
}

#[test]
fn the_bot_wide_leaderboard_and_profile_name_only_those_who_agree() {
    let mut world = World::with_met("rated=true");
    world.run("Alice", "resign");
    world.press("Alice", "Resign");
    assert_says!(world.run("Carol", "leaderboard"), "Nobody has a rating here");
    let unnamed = world.press("Carol", "Bot-wide");
    assert!(unnamed.contains(" 1 Unnamed player · ≈1742") && !unnamed.contains("Bob"), "{unnamed}");
    assert!(!world.run("Carol", "profile player=@Bob").contains("1742"));
    assert_says!(world.run("Bob", "profile"), "Bot-wide · Rating: ≈1742");
    assert!(!world.run("Bob", "leaderboard everywhere=true public=true").contains("You"));
    world.run("Bob", "seek days=1");
    assert!(!world.run("Carol", "seek").contains("1742"));

    assert_says!(world.run("Bob", "leaderboard everywhere=true"), " 1 You (not named)");
    world.press("Bob", "Show my name");
    world.go_private(8);
    let named = world.run("Carol", "leaderboard");
    assert!(named.contains(" 1 Bob · ≈1742") && !named.contains("Alice"), "{named}");
    assert_says!(world.run("Carol", "profile player=@Bob"), "1742");
    assert_says!(world.run("Carol", "seek"), "Bob · ≈1742");

    world.run("Bob", "settings leaderboard=false");
    assert!(!world.run("Carol", "leaderboard").contains("Bob"));
    world.run("Bob", "forget");
    world.press("Bob", "Delete");
    assert!(!world.run("Carol", "leaderboard").contains("1742"));
}

#[test]
fn the_engine_stays_out_of_a_game_that_is_rated_bot_wide() {
    let mut world = World::with_met("rated=true");
    let fen = crate::notation::Fen(*world.game(1).replay().unwrap().position());
    assert_says!(world.run("Alice", &format!("analyse position={fen}")), "rated game");
}

#[test]
fn a_quick_message_is_read_in_each_ones_language_until_both_have_moved_on() {
    let mut world = World::with_met("");
    world.take_pings();
    world.press_id("Alice", (0, "talk:#1".into()));
    assert_says!(world.press("Alice", "Good luck"), "You said: Good luck!");
    let shown = |world: &World, words| world.channel().iter().any(|it| it.contains(words));
    assert!(shown(&world, "💬 Alice: Good luck!") && shown(&world, "💬 Alice: Viel Glück!"));
    assert!(world.take_pings().is_empty());
    world.go_private(9);
    world.play("h3-h4 b6-b5");
    assert!(shown(&world, "Viel Glück"));
    world.play("g3-g4");
    assert!(!shown(&world, "Viel Glück"));

    world.run("Bob", "resign");
    world.press("Bob", "Resign");
    world.press("Bob", "💬");
    world.press("Bob", "Good game");
    assert!(shown(&world, "💬 Bob: Good game!"));
}

#[test]
fn those_who_share_a_channel_get_no_quick_messages() {
    assert_eq!(World::with_game("").find("💬"), None);
}

#[test]
fn an_opponent_from_elsewhere_can_be_blocked_and_unblocked() {
    let mut world = World::with_met("");
    world.press("Alice", "💬");
    assert_says!(world.press("Alice", "Block"), "You block Bob");
    world.run("Bob", "seek days=1");
    assert_says!(world.run("Alice", "seek"), "Nobody is waiting");
    world.press("Alice", "Unblock");
    assert_says!(world.run("Alice", "seek"), "Bob");
}
