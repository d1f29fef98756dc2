//! The bot never seems dead, and help leads somewhere.

use dama::rules::Position;

use super::{
    stand_in::{Dama, StandIn, poll},
    table::exported_position,
};

/// The bot serves while it waits to hear the ids of its commands, and none can be clicked until then.
pub fn start_with_command_ids() -> (StandIn, Dama) {
    let discord = StandIn::start();
    let (dama, prober) = (Dama::start(&discord), discord.person("Prober").in_private());
    poll("a command that can be clicked", || {
        prober.command("/board").clickable_commands().first().map(drop)
    });
    (discord, dama)
}

#[test]
fn a_bare_mention_and_a_call_for_help_get_help() {
    let (discord, _dama) = start_with_command_ids();
    let alice = discord.person("Alice");
    for text in ["", "help", "Hilfe!"] {
        assert_eq!(alice.say(text).clickable_commands(), ["play", "learn", "help"]);
    }
    assert!(alice.in_private().say("help").offers("Learn"));
}

#[test]
fn a_message_whose_text_discord_keeps_back_gets_a_hint_on_how_to_move() {
    let (discord, _dama) = start_with_command_ids();
    let alice = discord.person("Alice");
    let board = alice.command("/play");
    for hint in [
        alice.reply(&board, "e3-e4"),
        alice.reply_quietly(&board, "e3-e4"),
        alice.say_to_role("e3-e4"),
    ] {
        assert_eq!(hint.must_say("cannot read").clickable_commands(), ["move"]);
    }
    assert_eq!(exported_position(&alice), Position::START);
}

#[test]
fn help_is_a_short_screen_whose_buttons_lead_on_and_it_links_the_privacy_policy() {
    let discord = StandIn::start();
    discord.world().portal["privacy_policy_url"] = "https://example.org/privacy".into();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    let help = poll("the policy to be read", || {
        Some(alice.command("/help")).filter(|help| help.says("<https://example.org/privacy>"))
    });
    assert!(help.is_private() && help.content.len() < 450, "{help:?}");
    let all = alice.press(&help, "All commands");
    assert!(alice.press(&all, "Back").offers("Learn"));
    for (label, words) in [("Learn", "Lesson 1"), ("Puzzle", "Puzzle"), ("Play", "your move")] {
        assert!(alice.press(&alice.command("/help"), label).must_say(words).has_board());
    }
}

#[test]
fn the_list_has_every_command_whole_and_clickable_in_each_language() {
    let (discord, _dama) = start_with_command_ids();
    let registered = discord.world().commands.clone();
    let registered: Vec<_> = registered.iter().map(|it| it["name"].as_str().unwrap()).collect();
    for locale in ["en-GB", "de", "tr"] {
        let reader = discord.person("Ada").speaking(locale).managing_the_server();
        let help = reader.command("/help");
        let mut pages = vec![reader.press(&help, help.labels().last().unwrap())];
        for topic in 1..3 {
            let last = pages.last().unwrap();
            pages.push(reader.press(last, &last.labels()[topic]));
        }
        assert!(pages.iter().all(|page| !page.content.ends_with('…')), "{pages:?}");
        let listed: Vec<_> = pages.iter().flat_map(|page| page.clickable_commands()).collect();
        assert!(listed.contains(&"tournament menu"), "{listed:?}");
        let names: Vec<_> = listed.iter().map(|it| it.split(' ').next().unwrap()).collect();
        assert_eq!(names, registered);
    }
}

#[test]
fn a_mention_with_a_question_or_a_commands_name_is_answered() {
    let (discord, _dama) = start_with_command_ids();
    let alice = discord.person("Alice");
    assert_eq!(alice.say("how do I play?").clickable_commands(), ["play", "learn", "help"]);
    alice.say("nasıl oynanır").must_say("Türk daması");
    assert!(alice.say("play").has_board());
    alice.say("hint").must_say("Try");
    assert!(alice.press(&alice.say("settings"), "Show me").is_private());
}

#[test]
fn commands_and_options_keep_their_english_names_and_have_local_ones() {
    let (discord, _dama) = start_with_command_ids();
    let commands = discord.world().commands.clone();
    let named = |name: &str| commands.iter().find(|it| it["name"] == name).unwrap();
    for (name, turkish, german) in
        [("play", "oyna", "spielen"), ("hint", "ipucu", "tipp"), ("puzzle", "bulmaca", "aufgabe")]
    {
        assert_eq!(
            named(name)["name_localizations"],
            serde_json::json!({ "tr": turkish, "de": german })
        );
    }
    assert_eq!(named("play")["options"][0]["name_localizations"]["tr"], "rakip");
    assert_eq!(named("tournament")["options"][1]["name_localizations"]["de"], "erstellen");
}
