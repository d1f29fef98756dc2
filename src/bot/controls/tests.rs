use super::Control;

#[test]
fn ids_that_were_sent_stay_readable() {
    for id in [
        "for:#7:move:e3e4",
        "for:#7:board:",
        "board:#7",
        "pick:#7:3:",
        "pick:#7:3:f3f5d5",
        "move:#7:3:e3e4:0",
        "moves:#7:3:2",
        "accept:#7",
        "decline:#7",
        "withdraw:#7",
        "rematch:#7",
        "anew:#7:6:b:f:",
        "anew:#7:1:w:p:b.100.1000000000000.100",
        "offer:#7:9:y",
        "resign:#7:3",
        "claim:#7:3",
        "abort:#7:3",
        "history:#7:12",
        "plan:#7:3:0.1f.962:e3",
        "keep:#7:3:0.1",
        "unplan:#7",
        "games:1",
        "ladder:1",
        "forget",
        "run:learn",
        "commands",
        "exercise:e3e4",
        "more:#7",
        "flip:#7:b",
        "anew-with:#7:6:b:f::y:",
        "anew-with:#7:6:b:f::n:5+3",
        "live-ladder:1",
        "timeoff:3",
        "level-up:#7",
        "cancel",
        "rule:king-captures:p",
        "rule_page:draws:f",
        "rule_menu:p",
        "quiz:mixed",
        "quiz_answer:4000000000:4:2",
        "quiz_answer:7:0:",
        "quiz_answer_public:12:0",
        "quiz_answer_public:12:",
        "quiz_next",
        "lesson_tap:steps:1:",
        "lesson_tap:steps:1:e4d4",
        "lesson_try:jump:0:d4f6",
        "lesson_hint:jump:0",
        "lesson:jump",
        "lesson_menu",
        "lessons",
        "lesson_game",
        "puzzle-next",
        "puzzle-show:f00d",
        "puzzle-pick:f00d:2:f3f5",
        "puzzle-move:f00d:0:e3e4",
        "puzzle-solution:ffffffffffffffff",
        "puzzle-daily:",
        "puzzle-daily:20812",
        "puzzle-count:20812",
        "review:#7",
        "review-at:#7:1:4i0.1fm12.20xa",
        "review-go:#7:0:4i0",
        "review-retry:#7:31",
    ] {
        assert_eq!(Control::read(id).map(|control| control.to_string()).as_deref(), Some(id));
        assert_eq!(Control::read(&format!("{id}~twin")), Control::read(id));
    }
}

#[test]
fn a_damaged_id_is_no_control() {
    for id in [
        "",
        "board",
        "board:7",
        "board:#7:1",
        "pick:#7:3:e",
        "pick:#7:3:é3e",
        "anew:#7:7:w:p:",
        "anew:#7:1:w:p:w.1.1.0",
    ] {
        assert_eq!(Control::read(id), None, "{id}");
    }
}
