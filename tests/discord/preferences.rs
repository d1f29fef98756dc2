//! Languages, notices and the look of the board.

use super::{
    stand_in::{Call, Dama, StandIn},
    table::Table,
};

#[test]
fn every_command_answers_a_newcomer_in_each_language() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let commands = discord.world().commands.clone();
    let names = commands.iter().flat_map(|command| {
        let name = command["name"].as_str().unwrap();
        let options = command["options"].as_array().into_iter().flatten();
        let words = options.filter(|option| option["type"] == 1).map(|it| it["name"].as_str());
        let subcommands: Vec<_> = words.map(|word| format!("{name} {}", word.unwrap())).collect();
        if subcommands.is_empty() { vec![name.to_owned()] } else { subcommands }
    });
    for name in names {
        let answers = ["en-US", "de", "tr"].map(|locale| {
            let newcomer = discord.person("Ada").speaking(locale).managing_the_server();
            newcomer.command(&format!("/{name}")).content
        });
        assert!(answers[0] != answers[1] && answers[0] != answers[2], "/{name}: {answers:#?}");
    }
}

#[test]
fn no_description_is_too_long_for_discord_to_show_whole() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let registered = serde_json::to_string_pretty(&discord.world().commands).unwrap();
    let cut: Vec<_> = registered.lines().filter(|line| line.contains('…')).collect();
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn private_replies_follow_the_reader_and_shared_ones_the_game() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let (joerg, ayse) =
        (discord.person("Jörg").speaking("de"), discord.person("Ayşe").speaking("tr"));
    let mut table = Table::between(&discord, &joerg, &ayse, "");
    ayse.command("/move move:a6-a5").must_say("Sıra sende değil");
    table.play("e3-e4");
    ayse.command("/move move:a6-a5").must_say("oynadın");
    table.expect("a6-a5").must_say("Partie");
    ayse.command("/settings language:en");
    ayse.command("/move move:b6-b5").must_say("not your turn");
    discord.person("Zoé").speaking("fr").command("/board game:9").must_say("no such game");
}

#[test]
fn notices_come_in_the_channel_by_dm_or_not_at_all() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    table.white.command("/settings notices:off");
    table.black.command("/settings notices:dm");
    assert!(table.play("e3-e4").notified.is_empty());
    let bob = table.black.in_private();
    bob.accept(&bob.press(&bob.reads("`e3-e4`"), "a6-a5"));
    assert!(table.expect("a6-a5").notified.is_empty());
}

#[test]
fn a_player_whose_dms_are_closed_is_pinged_in_the_channel_instead() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    table.black.command("/settings notices:dm");
    discord.world().users.get_mut(&table.black.id).unwrap().accepts_dms = false;
    assert!(table.play("e3-e4").notifies(&table.black));
    assert_eq!(
        discord.world().traffic.of(Call::Post).filter(|call| call.code == 50_007).count(),
        1
    );
}

#[test]
fn the_board_can_be_high_in_contrast_or_text() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    let wood = alice.command("/play");
    alice.command("/settings board:contrast");
    assert_ne!(alice.command("/board").files[0].bytes, wood.files[0].bytes);
    alice.command("/settings board:text");
    let text = alice.command("/board");
    assert!(text.must_say("```").files.is_empty() && !text.says("Attach Files"));
}

#[test]
fn arabic_is_chosen_by_a_setting_and_its_moves_and_names_are_isolated() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let ali = discord.person("علي");
    ali.command("/help").must_say("Turkish draughts");
    ali.command("/settings language:ar").must_say("العربية");
    ali.command("/play level:1 colour:white").must_say("⚪ \u{2068}علي\u{2069}");
    ali.command("/move move:e3-f4").must_say("\u{2066}e3\u{2069}");
}

#[test]
fn settings_and_a_servers_defaults_can_be_changed_by_buttons() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice").managing_the_server();
    let boards = alice.press(&alice.command("/settings"), "Board");
    assert_eq!(boards.labels().len(), 4, "three boards and the way back: {boards:?}");
    let languages = alice.press(&alice.press(&boards, "Back"), "Language");
    alice.press(&languages, "Deutsch").must_say("Sprache");

    let bob = discord.person("Bob").managing_the_server();
    let overview = bob.command("/admin");
    let changed = bob.press(&bob.press(&overview, "Threads for AI games"), "on");
    assert_eq!(changed.id, overview.id);
    assert_ne!(changed.content, overview.content);
}
