//! The endgame trainer, as a player meets it.

use crate::{
    chat::tests::world::{World, assert_says, buttons, person},
    learn::{
        course::{LESSONS, LessonStep},
        endgames::{Drill, Endgame},
    },
    notation::{Fen, squares_in},
    render::TraceKind,
    rules::{Game, Position, Route, RuleSet},
    store::records::{Line, TrainingRecord},
};

impl World {
    fn training(&self) -> TrainingRecord {
        let read =
            self.bot.read(|txn| txn.training(txn.player_of(person("Alice").id)?.unwrap().id));
        read.unwrap()
    }

    /// Alice is at this position of an ending.
    fn drill_at(&mut self, name: &str, fen: &str) -> String {
        self.press_id("Alice", (0, format!("endgame_deal:{name}")));
        let mut training = self.training();
        training.endgames[0].drill.start = fen.parse::<Fen>().unwrap().0;
        let saved = self.bot.transact(|txn| {
            let alice = txn.player_of(person("Alice").id)?.unwrap().id;
            txn.save_training(alice, &training)
        });
        saved.unwrap();
        self.messages.clear();
        self.run("Alice", "endgames")
    }

    fn board_shown(&self) -> Position {
        self.newest().picture.as_ref().unwrap().scene.position
    }

    fn best_move(&self) -> Route {
        let record = self.training().endgames.remove(0);
        let endgame = Endgame::named(&record.name).unwrap();
        let game = Game::new(record.drill.start, endgame.rules).continued(&record.drill.played.0);
        Drill::new(endgame, game).unwrap().best().unwrap()
    }

    /// Types the best moves, and returns the last answer.
    fn play_drill_out(&mut self) -> String {
        loop {
            let answer = self.run("Alice", &format!("move move={}", self.best_move()));
            if !answer.contains("White to move") {
                return answer;
            }
        }
    }
}

#[test]
fn three_clean_wins_earn_an_ending_s_stars_and_lead_to_the_next() {
    let mut world = World::new();
    assert_says!(world.run("Alice", "endgames"), "Two kings catch a man · ☆☆☆ to win");
    assert_says!(world.press("Alice", "Study"), "One king alone never catches a man");
    assert_says!(world.press("Alice", "Practise"), "Level 1 ☆☆☆");
    assert_says!(world.play_drill_out(), "That earns a star");
    assert_says!(world.press("Alice", "New position"), "Level 2 ★☆☆");
    world.play_drill_out();
    world.press("Alice", "New position");
    assert_says!(world.play_drill_out(), "all three stars");
    assert_eq!(buttons(world.newest()).next().unwrap().label, "Next ending");
    assert_says!(world.press("Alice", "New position"), "Level 3 ★★★");
    assert_says!(world.press("Alice", "All endings"), "★★★");
    assert!(world.find("Study: Two kings against one").is_some());
    assert_says!(world.run("Alice", "profile"), "Stars in the endgames: 3");
}

#[test]
fn a_mistake_is_shown_with_the_right_move_and_tried_again_for_no_star() {
    let mut world = World::new();
    assert_says!(world.drill_at("chase", "W:WKh4:Bc3,Kf6"), "hold the draw for 8 more moves");
    let start = world.board_shown();
    // A lone piece's move takes one tap.
    let answer = world.press("Alice", "↓ h1");
    assert_says!(answer.clone(), "❌ h4-h1 loses. Black would answer");
    assert_says!(answer, "h4-c4 is right. Try again.");
    assert_eq!(world.board_shown(), start);
    assert_says!(world.press("Alice", "← c4"), "for 7 more moves");
    assert_says!(world.play_drill_out(), "held the draw.\nFor the star");
    assert_says!(world.press("Alice", "New position"), "Level 1 ☆☆☆");
}

#[test]
fn a_hint_names_the_quickest_win_and_costs_the_star() {
    let mut world = World::new();
    world.drill_at("two-kings", "W:WKa1,Kh2:BKd6");
    assert_says!(world.press("Alice", "Hint"), "Play h2-d2");
    world.press("Alice", "♛ h2");
    assert_says!(world.press("Alice", "← d2"), "Black answers d6xd1");
    assert_says!(world.say("Alice", "a1xe1"), "You have won.\nFor the star");
    assert_says!(world.reply("Alice", "e1-e2"), "No ending is waiting");
}

#[test]
fn a_typed_hint_is_for_the_ending_or_the_lesson_in_use_unless_it_names_a_game() {
    let mut world = World::new();
    world.drill_at("two-kings", "W:WKa1,Kh2:BKd6");
    assert_says!(world.say("Alice", "hint"), "Play h2-d2");
    world.run("Alice", "play level=1 colour=white");
    world.run("Alice", "endgames");
    assert_says!(world.run("Alice", "hint"), "Play h2-d2");
    world.run("Alice", "learn");
    let solution = LessonStep::new(&LESSONS[0], 0, RuleSet::default()).unwrap().solution().unwrap();
    assert_says!(world.run("Alice", "hint"), &format!("Play {solution}"));
    assert!(world.game(1).is_unaided);
    assert_says!(world.run("Alice", "hint game=#1"), "Try ");
}

#[test]
fn a_stale_button_plays_nothing_and_each_ending_keeps_its_position() {
    let mut world = World::new();
    world.drill_at("chase", "W:WKh4:Bc3,Kf6");
    let stale = world.find("← c4").unwrap();
    world.press_id("Alice", stale.clone());
    let reached = world.board_shown();
    world.drill_at("two-kings", "W:WKa1,Kh2:BKd6");
    assert_says!(world.press_id("Alice", stale), "meant for an earlier position");
    world.run("Alice", "endgames");
    assert_eq!(world.board_shown(), reached);
}

#[test]
fn a_typed_move_is_explained_or_asked_about_as_in_a_lesson() {
    let mut world = World::with_game("");
    world.drill_at("race", "W:We3,b6:Bg2");
    assert_says!(world.say("Alice", "b6-c7"), "diagonally");
    assert_eq!(world.suggestions("Alice", "move move=b6").len(), 3);
    assert_says!(world.say("Alice", "e3-e4"), "Where do you want to play it?");
    assert_says!(world.press("Alice", "In the practice"), "e3-e4 gives the win away");
    world.say("Alice", "a3-a4");
    assert_eq!(world.game(1).played.0.len(), 1);
}

#[test]
fn the_course_is_that_of_the_server_s_rules_until_the_player_takes_the_other() {
    let mut world = World::new();
    world.run("Mod", "admin rules=federation");
    assert_says!(world.run("Alice", "endgames"), "Three kings against one");
    assert_says!(world.press("Alice", "Standard rules"), "King and man against a king");
    world.press("Alice", "Study");
    world.press("Alice", "Practise");
    world.play_drill_out();
    assert_says!(world.run("Alice", "endgames"), "· Standard rules");
}

#[test]
fn the_last_lesson_and_the_list_of_lessons_lead_here() {
    let mut world = World::new();
    world.press_id("Alice", (0, "lessons".into()));
    assert_says!(world.press("Alice", "Endgames"), "The endings that decide");
    let last = LESSONS.last().unwrap();
    let task = LessonStep::new(last, 0, RuleSet::default()).unwrap();
    world.press_id("Alice", (0, format!("lesson:{}", last.name)));
    world.run("Alice", &format!("move move={}", task.solution().unwrap()));
    assert!(buttons(world.newest()).any(|it| it.label == "Endgames"));
}

/// Game 1 has come to two kings against one.
fn reach_ending(world: &World) {
    let mut game = world.game(1);
    game.terms.set_position = Some("W:WKa1,Kh2:BKd6".parse::<Fen>().unwrap().0);
    let line = "h2-h3 d6-d7 h3-h2 d7-d6 ".repeat(2);
    game.played = Line(line.split_whitespace().map(|it| squares_in(it).into()).collect());
    world.bot.transact(|txn| txn.save_game(&game)).unwrap();
}

#[test]
fn the_tables_say_nothing_about_a_running_rated_game() {
    let mut world = World::with_game("rated=true");
    world.drill_at("two-kings", "W:WKa1,Kh2:BKd6");
    let (hint, tap) = (world.find("Hint").unwrap(), world.find("♛ h2").unwrap());
    reach_ending(&world);
    let before = world.training();
    assert_says!(world.press_id("Alice", hint), "rated game #1");
    assert_says!(world.press_id("Alice", (0, format!("{}d2", tap.1))), "rated game #1");
    assert_says!(world.run("Alice", "endgames"), "rated game #1");
    assert_eq!(world.training(), before);
    assert!(buttons(world.newest()).any(|it| it.label == "New position"));
}

#[test]
fn practising_the_position_of_a_game_against_the_ai_counts_as_a_hint() {
    let mut world = World::new();
    world.run("Alice", "play level=1 colour=white");
    world.drill_at("two-kings", "W:WKa1,Kh2:BKd6");
    reach_ending(&world);
    assert!(world.game(1).is_unaided);
    assert_says!(world.press("Alice", "Hint"), "#1");
    assert!(!world.game(1).is_unaided);
}

#[test]
fn forgetting_a_player_takes_their_training() {
    let mut world = World::new();
    world.drill_at("two-kings", "W:WKa1,Kh2:BKd6");
    let alice = world.bot.read(|txn| txn.player_of(person("Alice").id)).unwrap().unwrap().id;
    world.press_id("Alice", (0, "forget".into()));
    assert_eq!(world.bot.read(|txn| txn.training(alice)).unwrap(), TrainingRecord::default());
}

#[test]
fn an_idea_s_picture_numbers_the_moves_of_its_line() {
    let mut world = World::new();
    world.press_id("Alice", (0, "endgame:two-kings".into()));
    let scene = &world.newest().picture.as_ref().unwrap().scene;
    let kinds: Vec<_> = scene.traces.iter().map(|it| it.kind).collect();
    assert_eq!(kinds, [1, 2, 3].map(TraceKind::Candidate));
}
