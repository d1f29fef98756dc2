use super::table::{Table, run};

#[test]
fn a_tournament_is_played_at_one_keyboard_and_leaves_no_file_unasked() {
    let table = Table::new();
    let shown = table.transcript(
        "/tournament frobnicate\n/tournament Create Kitchen Cup format:swiss\nJoin\n/as Bob\n\
         /tournament join\n/tournament start\ne3-e4\n/resign\nResign\nCross table as text\n/profile Alice\n",
    );
    let expected = [
        "create, join",
        "Players (2/256): Alice, Bob",
        "Alice wins the tournament",
        "2:1",
        "Tournaments won",
    ];
    assert!(expected.iter().all(|words| shown.contains(words)), "{shown}");
    assert_eq!(table.folder().read_dir().unwrap().count(), 1);
}

#[test]
fn times_are_read_and_shown_in_the_systems_zone() {
    let table = Table::new();
    let typed = b"/tournament create Cup tomorrow 7pm\n";
    let shown =
        String::from_utf8(run(table.command().env("TZ", "Asia/Kuwait"), typed).stdout).unwrap();
    assert!(shown.contains("19:00 UTC+3") && shown.contains("19:00 in Asia/Kuwait"), "{shown}");
}
