//! A server whose managers keep the bot to chosen channels.

use super::world::{CHANNEL, World, assert_says};
use crate::model::{ChannelId, Platform};

const HALL: ChannelId = ChannelId::new(Platform::Discord, 3);
const REFUSAL: &str = "keep me to other channels";

impl World {
    fn manage_channels_in(&mut self, channel: ChannelId, change: &str) -> String {
        self.place.channel = channel;
        let reply = self.run("Mod", &format!("admin channels={change}"));
        self.place.channel = CHANNEL;
        reply
    }
}

#[test]
fn nothing_new_begins_outside_the_chosen_channels() {
    let mut world = World::new();
    assert_says!(world.manage_channels_in(HALL, "add"), "(channels): 1");
    for line in ["play", "play opponent=@Bob", "quiz", "puzzle", "tournament create name=Cup"] {
        assert_says!(world.run("Alice", line), REFUSAL);
    }
    assert_says!(world.say("Alice", "e3-e4"), REFUSAL);
    for line in ["help", "settings", "forget"] {
        assert!(!world.run("Alice", line).contains(REFUSAL), "{line}");
    }
    assert_says!(world.press("Alice", "Play"), REFUSAL);

    world.place.channel = HALL;
    assert_says!(world.run("Alice", "tournament create name=Cup"), "Open for entry");
    world.place.channel = CHANNEL;
    assert_says!(world.press_id("Alice", (0, "t-act:1:move".into())), REFUSAL);
    world.manage_channels_in(CHANNEL, "all");
    assert_says!(world.run("Alice", "play"), "your move");
}

#[test]
fn what_is_under_way_in_another_channel_is_played_out() {
    let mut world = World::with_game("");
    world.run("Alice", "tournament create name=Cup");
    world.manage_channels_in(HALL, "add");
    world.play("e3-e4 a6-a5");
    assert_says!(world.run("Alice", "play level=1"), REFUSAL);
    assert_says!(world.run("Carol", "tournament join"), "You are in");
    world.run("Bob", "resign");
    world.press("Bob", "Resign");
    assert_says!(world.press("Bob", "Rematch"), REFUSAL);
}

#[test]
fn dropping_a_channel_never_opens_all_the_others() {
    let mut world = World::new();
    assert_says!(world.manage_channels_in(HALL, "drop"), "all channels so far");
    world.manage_channels_in(HALL, "add");
    assert_says!(world.manage_channels_in(HALL, "drop"), "the last of the chosen");
    assert_says!(world.manage_channels_in(CHANNEL, "add"), "(channels): 2");
    assert_says!(world.manage_channels_in(HALL, "drop"), "(channels): 1");
    assert_says!(world.run("Alice", "play"), "your move");
}

#[test]
fn a_role_that_is_typed_where_there_are_none_is_refused_with_the_cause() {
    assert_says!(World::new().run("Mod", "admin role=Arbiters"), "Only Discord has roles");
}
