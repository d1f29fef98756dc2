use super::world::{World, assert_says};
use crate::{
    chat::{COMMANDS, ParameterKind, subcommands},
    model::Language,
    text::{
        bidi::{self, tests::on_screen},
        say,
    },
};

/// The source of all that the bot says in a language.
fn sentences_in(code: &str) -> String {
    let files = std::fs::read_dir(format!("{}/assets/locales/{code}", env!("CARGO_MANIFEST_DIR")));
    files.unwrap().map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap()).collect()
}

#[test]
fn every_description_and_choice_fits_a_hundred_characters_in_every_language() {
    let nested = COMMANDS.iter().flat_map(|parent| subcommands(parent)).map(|(_, it)| it);
    for command in COMMANDS.iter().copied().chain(nested) {
        let mut phrases = vec![command.about];
        for parameter in command.parameters {
            phrases.push(parameter.about);
            if let ParameterKind::OneOf(choices) = parameter.kind {
                phrases.extend(choices.iter().map(|&(_, label)| label));
            }
        }
        for text in phrases
            .iter()
            .flat_map(|phrase| Language::ALL.map(|language| phrase.say(language).to_string()))
        {
            assert!((1..=100).contains(&text.chars().count()), "{text}");
        }
    }
}

#[test]
fn private_replies_follow_the_caller_and_shared_ones_the_game() {
    let mut world = World::new();
    world.language = Language::Turkish;
    world.run("Alice", "play opponent=@Bob colour=white");
    world.language = Language::German;
    world.press("Bob", "Kabul et");
    assert!(world.board().contains("sıra sende"));
    assert!(world.run("Bob", "board").contains("Alice ist mit Weiß am Zug"));
}

#[test]
fn a_name_is_never_read_as_markup_or_as_a_variable() {
    let name = "**`{$route}\u{e001}";
    let mut world = World::new();
    assert!(world.run(name, "play").contains(&format!("{name}, your move as White.")));
}

#[test]
fn only_the_page_on_the_rule_sets_names_their_source_in_any_language() {
    for language in Language::ALL {
        let all = sentences_in(language.code());
        let lines: Vec<_> = all.lines().filter(|line| line.contains("Yard")).collect();
        assert!(matches!(lines[..], [only] if only.contains("TÜDAF")), "{lines:?}");
    }
}

#[test]
fn the_standard_rules_go_without_saying_except_where_others_are_usual() {
    let lines = ["play opponent=@Bob", "tournament create days=3", "analyse"];
    let shown = |usual: &str, line: &str, rules: &str| {
        let mut world = World::new();
        world.run("Mod", &format!("admin rules={usual}"));
        world.run("Alice", &format!("{line} rules={rules}"));
        let texts = world.messages.values().skip(1).map(|(_, it)| it.text.to_string());
        texts.collect::<String>()
    };
    for line in lines {
        let plain = shown("plyyard", line, "plyyard");
        assert!(!plain.is_empty() && !plain.to_lowercase().contains("rules"), "{plain}");
        assert_says!(shown("plyyard", line, "federation"), "Federation rules");
    }
    for line in &lines[..2] {
        assert_says!(shown("federation", line, "plyyard"), "Standard rules");
    }
}

#[test]
fn arabic_has_all_six_plural_forms() {
    let streaks = [0, 1, 2, 3, 11, 100].map(|days| say!(Language::Arabic, puzzle_streak, days));
    let endings = ["لتبدأ سلسلتك.", "يوم واحد.", ": يومان.", "3 أيام.", "11 يومًا.", "100 يوم."];
    for (streak, ending) in streaks.iter().zip(endings) {
        assert!(streak.plain().ends_with(ending), "{streak}");
    }
}

#[test]
fn an_arabic_sentence_that_counts_has_the_dual() {
    let source = sentences_in("ar");
    for variants in source.split("->").filter(|it| it.contains("[one]") || it.contains("[few]")) {
        assert!(variants.contains("[one]") && variants.contains("[two]"), "{variants}");
    }
}

#[test]
fn a_live_game_in_arabic_keeps_its_move_and_clocks_in_order_and_its_file_has_no_marks() {
    let mut world = World::new();
    world.run("Mod", "admin language=ar");
    world.run("Alice", "settings language=ar");
    world.run("Alice", "play opponent=@علي colour=white clock=5+3");
    world.press("علي", "قبول");
    world.run("Alice", "move move=e3-e4");
    let shown: String = world.board().lines().map(on_screen).collect();
    for part in ["5+3 · ", "يلع ⚫ · Alice ⚪ · #1", "e3-e4", "5:00 ⚫"] {
        assert_says!(shown.clone(), part);
    }
    world.run("Alice", "export format=pdn");
    let file = world.messages.values().next_back().unwrap().1.attachment.clone().unwrap();
    let file = String::from_utf8(file.bytes).unwrap();
    assert!(file.contains("[Black \"علي\"]") && !file.contains(bidi::is_mark), "{file}");
}

#[test]
fn two_players_of_one_name_are_told_apart_by_their_colours() {
    let mut world = World::new();
    world.run("Ali", "play opponent=@ALI colour=white");
    world.press("ALI", "Accept");
    world.run("ALI", "resign");
    world.press("ALI", "Resign");
    assert_says!(world.board(), "Ali (White) wins: ALI (Black) resigned.");
}

#[test]
fn every_option_takes_arabic_indic_digits_and_a_name_keeps_them() {
    let mut world = World::with_game("clock=٥+۳");
    assert_says!(world.run("Alice", "move move=هـ٣-هـ٤ game=#١"), "Alice played e3-e4");
    assert_says!(world.board(), "5+3");
    assert_eq!(world.suggestions("Alice", "play clock=١٥"), ["15+0", "15+10"]);
    assert_says!(world.run("Carol", "analyse moves=١.هـ٣-هـ٤|أ٦-أ٥"), "(1) e3-e4 ▸a6-a5");
    assert_says!(world.run("Carol", "play position=W:Wأ٢:Bح٧"), "Game #2");
    world.run("Alice", "tournament create name=كأس٢٧ start=٢h");
    assert!(world.board().contains("كأس٢٧") && world.board().contains("2027-01-15 10:00"));
    for typed in ["كأس٢٧", "كأس27", "#١"] {
        let who = format!("Player{typed}");
        assert_says!(world.run(&who, &format!("tournament join tournament={typed}")), "You are in");
    }
}

#[test]
fn namesakes_in_a_tournament_are_numbered_and_its_table_in_characters_keeps_its_columns() {
    let mut world = World::new();
    world.run("Mod", "tournament create days=3");
    for name in ["Abdurrahman", "ABDURRAHMAN", "علي"] {
        world.run(name, "tournament join");
    }
    assert_says!(world.channel().remove(0), "Abdurrahman (1), ABDURRAHMAN (2)");
    world.run("Mod", "tournament start");
    world.run("Mod", "tournament standings");
    let table = world.press("Mod", "Cross table");
    let row = table.lines().find(|row| row.contains("علي")).unwrap();
    assert!(on_screen(row).starts_with("  1 يلع          0 "), "{row}");
}

#[test]
fn namesakes_are_numbered_on_the_leaderboard_and_among_a_profile_s_opponents() {
    let mut world = World::new();
    for rival in ["Ali", "ALI"] {
        world.run("Alice", &format!("play opponent=@{rival} colour=white rated=true"));
        world.press(rival, "Accept");
        world.run("Alice", "move move=e3-e4");
        world.run(rival, "move move=a6-a5");
        world.run(rival, "resign");
        world.press(rival, "Resign");
    }
    for command in ["leaderboard", "profile"] {
        let text = world.run("Alice", command);
        assert!(text.contains("Ali (1)") && text.contains("ALI (2)"), "{text}");
    }
}

#[test]
fn an_invitation_that_is_pasted_from_arabic_is_taken_up() {
    let mut world = World::new();
    world.language = Language::Arabic;
    world.run("Alice", "play invite=true days=3");
    let texts = world.messages.values().map(|(_, message)| message.text.to_string());
    let texts: String = texts.collect();
    let code = world.game(1).invitation.unwrap();
    let copied = format!("\u{2066}{code}\u{2069}");
    assert_says!(texts, &copied);
    world.place.server = None;
    world.say("Bob", &copied);
    assert!(world.find("قبول").is_some(), "{:#?}", world.messages);
}

#[test]
fn turkish_and_german_keep_clear_of_word_for_word_translations() {
    for (language, calques) in [
        (
            "tr",
            "terk e|hakkında sakla|değer gerekli|için yer yok|dokunulan|ince adım|motor|döner t|süre sonu|geçerlilik",
        ),
        ("de", "anteil an|feinere|zum anfassen|auf befehl|die verwaltung"),
    ] {
        let sentences = sentences_in(language).to_lowercase();
        let found: Vec<_> = calques.split('|').filter(|it| sentences.contains(it)).collect();
        assert!(found.is_empty(), "{found:?}");
    }
}
