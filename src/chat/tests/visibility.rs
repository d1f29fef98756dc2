//! What is shown of a game or a tournament outside its channel, and where a bar holds.

use std::sync::Arc;

use super::world::{CHANNEL, SERVER, World, assert_says};
use crate::{
    chat::ChannelDirectory,
    model::{ChannelId, Platform, ServerId, UserId},
};

const LOBBY: ChannelId = ChannelId::new(Platform::Discord, 3);

/// The server has its usual channel and a lobby. These are the public ones.
struct Public(Vec<ChannelId>);

impl ChannelDirectory for Public {
    fn server_of(&self, channel: ChannelId) -> Option<ServerId> {
        [CHANNEL, LOBBY].contains(&channel).then_some(SERVER)
    }

    fn is_public(&self, channel: ChannelId) -> bool {
        self.0.contains(&channel)
    }

    fn reads_all(&self, _: ServerId, _: UserId) -> bool {
        false
    }

    fn channels_of(&self, _: ServerId) -> Vec<ChannelId> {
        vec![CHANNEL, LOBBY]
    }
}

impl World {
    /// Every member can read these channels, and no others.
    pub fn make_public(&self, channels: &[ChannelId]) {
        self.bot.set_channels(Platform::Discord, Arc::new(Public(channels.to_vec())));
    }

    /// Alice resigns a short game against someone.
    fn lose_to(&mut self, opponent: &str) {
        self.run("Alice", &format!("play opponent=@{opponent} colour=white"));
        self.press(opponent, "Accept");
        self.run("Alice", "move move=e3-e4");
        self.run(opponent, "move move=a6-a5");
        self.run("Alice", "resign");
        self.press("Alice", "Resign");
    }

    /// Olga has started the Cup for Alice and Bob in the usual channel.
    fn with_cup() -> Self {
        let mut world = Self::new();
        world.place.capabilities.inline_images = false;
        world.run("Olga", "tournament create name=Cup");
        for player in ["Alice", "Bob"] {
            world.run(player, "tournament join");
        }
        world.run("Olga", "tournament start");
        world
    }

    fn invitation_code(&mut self, host: &str) -> String {
        let card = self.run(host, "play invite=true colour=black");
        card.split_whitespace().find(|word| word.len() == 17).unwrap().to_owned()
    }

    fn enter_private_chat(&mut self, platform: Platform) {
        (self.place.channel, self.place.server) = (ChannelId::new(platform, 99), None);
        self.be_down(0);
    }
}

#[test]
fn no_forged_button_opens_a_finished_game_of_a_private_channel() {
    let mut world = World::new();
    world.lose_to("Bob");
    world.place.channel = LOBBY;
    let ids = "board:#1 flip:#1:b review:#1 \
        for:#1:export:pdn at:#1..1.w at-new:#1..1.w at-export:#1..1.w at-more:#1..1.w";
    for id in ids.split_whitespace() {
        let reply = world.press_id("Carol", (0, id.to_owned()));
        assert!(reply.contains("no longer") || reply.contains("no such game"), "{id}: {reply}");
    }
    assert!(!world.press_id("Carol", (0, "archive:1:<".into())).contains("Alice"));
    assert_eq!(world.suggestions("Mod", "admin void=#"), [""; 0]);
    world.make_public(&[CHANNEL]);
    assert_says!(world.run("Carol", "board game=#1"), "Alice");
    assert_eq!(world.suggestions("Mod", "admin void=#"), ["1"]);
    world.place.server = Some(ServerId::new(Platform::Discord, 5));
    assert_says!(world.run("Carol", "board game=#1"), "no such game");
}

#[test]
fn private_games_leave_no_trace_on_the_pages_of_an_archive() {
    let mut world = World::new();
    world.make_public(&[LOBBY]);
    for channel in [CHANNEL, LOBBY].into_iter().chain([CHANNEL; 11]) {
        world.place.channel = channel;
        world.lose_to(if channel == LOBBY { "Dora" } else { "Bob" });
    }
    world.place.channel = LOBBY;
    let page = world.run("Carol", "games player=@Alice");
    assert!(page.contains("Dora") && page.lines().count() == 2, "{page}");
    assert_eq!(world.find("Older"), None);
    assert_eq!(world.run("Bob", "games player=@Alice").lines().count(), 11);
    assert!(world.find("Older").is_some());
}

#[test]
fn a_player_s_private_game_gets_into_no_public_answer() {
    let mut world = World::new();
    world.lose_to("Bob");
    world.run("Alice", "play opponent=@Bob");
    world.place.channel = LOBBY;
    assert_says!(world.run("Alice", "analyse game=#1"), "Bob");
    assert!(!world.say("Alice", "a3-a4").contains("Bob"));
    world.run("Carol", "play");
    let (&board, _) = world.messages.last_key_value().unwrap();
    world.press_id("Alice", (board, "withdraw:#2".into()));
    assert_says!(world.messages[&board].1.text.to_string(), "Carol");
    world.place.capabilities.private_replies = false;
    assert_says!(world.run("Alice", "export game=#1"), "everyone here would see");
}

#[test]
fn an_invitation_is_its_host_s_secret_until_it_is_accepted() {
    let mut world = World::new();
    world.invitation_code("Alice");
    assert_says!(world.run("Bob", "board"), "no game here");
    assert_eq!(world.suggestions("Bob", "board game=#"), [""; 0]);
}

#[test]
fn a_tournament_of_a_private_channel_is_shown_elsewhere_only_to_its_players() {
    let mut world = World::with_cup();
    world.run("Alice", "resign");
    world.press("Alice", "Resign");
    world.place.channel = LOBBY;
    for who in ["Carol", "Mod"] {
        for line in ["tournament", "tournament standings tournament=#1", "profile player=@Bob"] {
            assert!(!world.run(who, line).contains("Cup"), "{who}: {line}");
        }
        assert_eq!(world.suggestions(who, "tournament export tournament=C"), [""; 0]);
        assert_says!(world.run(who, "tournament export format=pdn tournament=#1"), "no such");
    }
    assert_says!(world.run("Alice", "profile player=@Bob"), "Cup");
    assert_says!(world.run("Alice", "tournament standings"), "Cup");
    assert_says!(world.run("Alice", "tournament standings public=true"), "everyone here would");
    world.make_public(&[CHANNEL]);
    assert_says!(world.run("Carol", "profile player=@Bob"), "Cup");
    assert_says!(world.run("Carol", "tournament standings public=true"), "Cup");
}

#[test]
fn a_tournament_that_moves_shows_neither_channel_what_the_other_hides() {
    let mut world = World::with_cup();
    world.place.channel = LOBBY;
    world.press_id("Olga", (0, "t-act:1:move".into()));
    assert_says!(world.run("Carol", "tournament standings"), "Cup");
    assert_says!(world.run("Carol", "tournament export format=pdn"), "No game has");
    assert_says!(world.run("Olga", "tournament export format=pdn"), "Cup");
    world.place.channel = CHANNEL;
    assert_says!(world.run("Carol", "tournament standings tournament=#1"), "no such");
}

#[test]
fn a_bar_on_the_server_of_either_side_stops_an_invitation() {
    for barred in ["Alice", "Bob"] {
        for hosts_on_server in [true, false] {
            let mut world = World::new();
            world.make_public(&[]);
            let server = world.place;
            world.enter_private_chat(Platform::Discord);
            let [host, guest] =
                if hosts_on_server { [server, world.place] } else { [world.place, server] };
            world.place = host;
            let code = world.invitation_code("Alice");
            world.place = server;
            world.run("Mod", &format!("admin bar=@{barred}"));
            world.place = guest;
            let reply = world.press_id("Bob", (0, format!("join:{code}")));
            assert!(reply.contains("barred") || reply.contains("does not work"), "{reply}");
            assert!(!world.game(1).is_playing());
        }
    }
}

#[test]
fn a_bar_holds_in_a_game_across_platforms_and_a_manager_can_end_it() {
    let mut world = World::new();
    world.make_public(&[]);
    let (code, server) = (world.invitation_code("Alice"), world.place);
    world.enter_private_chat(Platform::Telegram);
    world.press_id("Bob", (0, format!("join:{code}")));
    world.run("Bob", "move move=e3-e4");
    world.place = server;
    world.run("Alice", "move move=a6-a5");
    world.run("Mod", "admin bar=@Alice");
    world.enter_private_chat(Platform::Discord);
    for line in ["move move=a5-a4", "draw", "undo", "hint"] {
        assert_says!(world.run("Alice", line), "barred");
    }
    world.place.server = Some(ServerId::new(Platform::Discord, 5));
    assert_says!(world.run("Mod", "admin end=#1"), "no such game");
    world.place = server;
    world.place.channel = LOBBY;
    world.run("Mod", "admin end=#1");
    assert!(world.game(1).end().is_some());
    world.enter_private_chat(Platform::Discord);
    assert_says!(world.press_id("Alice", (0, "rematch:#1".into())), "barred");
    assert_says!(world.press_id("Bob", (0, "rematch:#1".into())), "challenges");
    assert_says!(world.run("Bob", "games"), "no open");
}
