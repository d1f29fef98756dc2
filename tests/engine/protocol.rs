use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdout, Command, Stdio},
    thread,
    time::Duration,
};

use tempfile::TempDir;

use super::cases;

struct Session {
    process: Child,
    output: BufReader<ChildStdout>,
    data: TempDir,
}

impl Session {
    fn new() -> Self {
        let data = TempDir::new().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
        command.arg("engine").env("DAMA_DATA", data.path());
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(process.stdout.take().unwrap()), process, data }
    }

    fn send(&mut self, commands: &str) -> &mut Self {
        writeln!(self.process.stdin.as_ref().unwrap(), "{commands}").unwrap();
        self
    }

    /// Everything up to and including the line that begins with `last`.
    fn until(&mut self, last: &str) -> String {
        let mut text = String::new();
        while !text.lines().last().is_some_and(|line| line.starts_with(last)) {
            assert_ne!(self.output.read_line(&mut text).unwrap(), 0, "no {last} after: {text}");
        }
        text
    }

    fn close_input(&mut self) -> &mut Self {
        self.process.stdin = None;
        self
    }

    /// All that the engine still says once its input has ended.
    fn rest(&mut self) -> String {
        let mut text = String::new();
        self.close_input().output.read_to_string(&mut text).unwrap();
        text
    }

    /// Unlike the time of day, this does not grow with the machine's load. Only Linux tells it.
    fn processor_time(&self) -> Option<Duration> {
        let status = fs::read_to_string(format!("/proc/{}/stat", self.process.id())).ok()?;
        let ticks = status.rsplit(") ").next()?.split(' ').nth(11)?.parse::<u64>().ok()?;
        Some(Duration::from_millis(10 * ticks))
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        drop(self.process.kill());
        drop(self.process.wait());
    }
}

#[test]
fn it_introduces_itself_and_takes_its_options() {
    let mut session = Session::new();
    let introduction = session.send("\u{feff}UCI\r").until("uciok");
    assert!(introduction.contains("\nid author "));
    for (name, value) in [
        ("Rules", "federation"),
        ("Level", "1"),
        ("Threads", "2"),
        ("Hash", "4"),
        ("MultiPV", "2"),
        ("Ponder", "false"),
        ("OwnBook", "true"),
        ("Seed", "<empty>"),
        ("Weights", "<empty>"),
    ] {
        assert!(introduction.contains(&format!("option name {name} ")));
        session.send(&format!("setoption name {name} value {value}\n"));
    }
    assert_eq!(session.send("ucinewgame\nisready").until("readyok"), "readyok\n");
}

#[test]
fn the_strongest_level_plays_from_its_book_unless_it_is_told_not_to_or_to_analyse() {
    let mut session = Session::new();
    let mut is_from_book =
        |commands| session.send(commands).until("bestmove").contains(" nodes 0 ");
    assert!(!is_from_book("go nodes 500"));
    assert!(is_from_book("setoption name Level value 6\ngo nodes 500"));
    assert!(!is_from_book("setoption name OwnBook value false\ngo nodes 500"));
    let analysis = session.send("setoption name OwnBook value true\ngo infinite").until("info");
    assert!(analysis.starts_with("info depth 1 "), "{analysis}");
}

#[test]
fn it_reports_each_depth_and_then_the_move() {
    let mut session = Session::new();
    let text = session.send("position startpos moves e3-e4 d6d5\ngo depth 3").until("bestmove");
    let lines: Vec<Vec<_>> = text.lines().map(|line| line.split(' ').collect()).collect();
    for (depth, words) in ["1", "2", "3"].into_iter().zip(&lines) {
        assert_eq!(words[..5], ["info", "depth", depth, "score", "cp"]);
        assert_eq!([words[6], words[8], words[10]], ["nodes", "nps", "pv"]);
    }
    assert!(lines.len() == 4 && lines[3][1] == lines[2][11], "{text}");
}

#[test]
fn the_rules_decide_the_route_whenever_they_are_set() {
    let mut session = Session::new();
    let text = session.send("position fen W:Wb6:Bb7,e8\ngo depth 2").until("bestmove");
    assert!(text.contains("score mate 1 ") && text.contains("bestmove b6xb8x"), "{text}");
    let text = session.send("setoption name Rules value federation\ngo depth 2").until("bestmove");
    assert!(text.ends_with("bestmove b6xb8\n"), "{text}");
}

#[test]
fn an_endless_search_answers_isready_and_ends_at_stop() {
    let mut session = Session::new();
    assert!(!session.send("go infinite\nisready").until("readyok").contains("bestmove"));
    session.send("stop").until("bestmove");
    assert!(session.send("go depth 7").until("bestmove").contains("info depth 7 "));
}

#[test]
fn the_end_of_input_finishes_a_limited_search_and_stops_an_endless_one() {
    assert!(Session::new().send("go depth 7").close_input().until("bestmove").contains("depth 7 "));
    let mut session = Session::new();
    session.send("go").close_input().until("bestmove");
    assert!(session.process.wait().unwrap().success());
}

#[test]
fn quit_ends_a_search() {
    let mut session = Session::new();
    assert!(session.send("go movetime 3600000\nquit").process.wait().unwrap().success());
}

#[test]
fn a_refused_position_gets_no_move_from_the_one_before() {
    let mut session = Session::new();
    for position in ["fen W:Wa2,a2:Bh7", "startpos moves e3-f4", "startpos e3-e4", "sideways"] {
        let commands = format!("position startpos\nposition {position}\ngo depth 1");
        let text = session.send(&commands).until("bestmove");
        assert!(text.starts_with("info string error: ") && text.ends_with("(none)\n"), "{text}");
    }
    assert_eq!(session.send("position fen B:Wa2:B\ngo").until("bestmove"), "bestmove (none)\n");
}

#[test]
fn a_bad_command_is_named_and_does_no_harm() {
    let mut session = Session::new();
    for (command, cause) in [
        ("setoption name Level value 7", "Level is a number from 0 to 6"),
        ("setoption name Strength value 21", "Strength is a number from 0 to 20"),
        ("setoption name Hash value 0", "Hash is a number from 1"),
        ("setoption name Move Overhead value 30", "unknown option: move overhead"),
        ("setoption name Hash value", "Hash is a number from 1"),
        ("setoption name Weights", "write: setoption name NAME value VALUE"),
        ("setoption value 16 name Hash", "write: setoption name NAME value VALUE"),
        ("setoption Hash 16", "write: setoption name NAME value VALUE"),
        ("setoption name Rules value chess", "plyyard or federation"),
        ("setoption name Weights value /no/Such file", "/no/Such file"),
        ("dance", "unknown command: dance"),
    ] {
        assert!(session.send(command).until("info string error").contains(cause), "{command}");
    }
    assert!(!session.send("go nodes 100").until("bestmove").contains("none"));
    let text = session.send("position e3-e4 startpos\ngo depth 1").until("bestmove");
    assert!(text.contains("write: position") && text.ends_with("(none)\n"), "{text}");
}

#[test]
fn other_weights_replace_the_embedded_ones() {
    let mut session = Session::new();
    let path = session.data.path().join("Blank weights");
    fs::write(&path, vec![0; include_bytes!("../../assets/engine/weights.bin").len()]).unwrap();
    session.send(&format!("setoption name Weights value {}", path.display()));
    let text = session.send("position fen W:Wa2,b2:Bh7\ngo depth 1").until("bestmove");
    assert!(text.contains("score cp 100 "), "{text}");
}

#[test]
fn a_weights_file_of_another_size_is_refused_unread() {
    let mut session = Session::new();
    let path = session.data.path().join("huge");
    fs::File::create(&path).unwrap().set_len(1 << 30).unwrap();
    session.send(&format!("setoption name Weights value {}", path.display()));
    assert!(session.until("info string error").contains("it has 1073741824 bytes"));
}

#[test]
fn what_a_gui_sends_gets_exactly_one_move_when_it_is_due() {
    for case in cases(include_str!("../data/uci.jsonl")) {
        let mut session = Session::new();
        let allowed = Duration::from_millis(case["ms"].as_u64().unwrap());
        session.send(case["send"].as_str().unwrap());
        if let Some(then) = case["then"].as_str() {
            // Load can only make a move that is too early come later, so this cannot fail by it.
            thread::sleep(allowed);
            assert!(!session.send("isready").until("readyok").contains("bestmove"), "{case}");
            session.send(then);
        }
        let text = session.until("bestmove");
        let best = text.trim_end().rsplit(' ').next().unwrap();
        assert!(best != "(none)" && !text.contains("error"), "{case}: {text}");
        assert!(case["best"].is_null() || case["best"] == best, "{case}: {text}");
        if case["then"].is_null() {
            assert!(session.processor_time().is_none_or(|time| time <= allowed), "{case}");
        }
        assert_eq!(session.send("stop").rest(), "", "{case}");
    }
}

#[test]
fn every_go_gets_one_move_however_it_is_written() {
    let limits = [
        "depth",
        "depth movetime 5",
        "nodes many",
        "wtime -20 btime -20",
        "btime 100",
        "wtime 100 btime 100 winc 0 binc 0 movestogo 0",
        "sideways depth 2 quickly",
        "searchmoves a1-a8 depth 1",
        "mate 0",
        "mate 2",
    ];
    let mut session = Session::new();
    for limit in limits {
        assert!(!session.send(&format!("go {limit}")).until("bestmove").contains("(none)"));
    }
    let text = session.send("go infinite\ngo ponder\ngo depth 1\nstop\nstop\nponderhit").rest();
    assert_eq!(text.matches("bestmove").count(), 3, "{text}");
}

#[test]
fn unknown_words_are_skipped() {
    let commands = "debug on\nsetoption the name Hash value 1 MB\n\
                    joho position from startpos now moves e3-e4\nplease go depth 1 thanks";
    let text = Session::new().send(commands).rest();
    assert!(text.starts_with("info depth 1 ") && text.trim_end().ends_with('5'), "{text}");
}

#[test]
fn a_pondering_search_answers_after_the_hit_and_names_a_reply() {
    let mut session = Session::new();
    session.send("setoption name Ponder value true\ngo ponder depth 2").until("info depth 2 ");
    assert_eq!(session.send("isready").until("readyok"), "readyok\n");
    assert!(session.send("ponderhit").until("bestmove").contains(" ponder "));
    session.send("go ponder wtime 60 btime 60").until("info depth 8 ");
    session.send("ponderhit").until("bestmove");
}

#[test]
fn go_mate_ends_at_a_mate_that_is_short_enough() {
    let commands = "position fen W:Wb4,Kc4,a6,a7,Kh8:BKg1,Kh1,Ka5\ngo mate 5";
    let text = Session::new().send(commands).until("bestmove");
    assert!(text.lines().nth_back(1).unwrap().contains(" score mate 5 "), "{text}");
}

#[test]
fn multipv_numbers_the_lines_among_the_searchmoves() {
    let commands = "setoption name MultiPV value 3\ngo searchmoves a3-a4 h3h4 depth 2";
    let text = Session::new().send(commands).until("bestmove");
    let last: Vec<_> = text.lines().filter(|line| line.starts_with("info depth 2 ")).collect();
    assert!(last.len() == 2 && last[1].contains(" multipv 2 score "), "{text}");
    for first in [" pv a3-a4 ", " pv h3-h4 "] {
        assert!(last.iter().any(|line| line.contains(first)), "{text}");
    }
}

#[test]
fn strength_goes_before_level_unless_it_is_zero() {
    let depth = |strength| {
        let options =
            format!("setoption name Strength value {strength}\nsetoption name Level value 3");
        let text = Session::new().send(&format!("{options}\ngo")).rest();
        text.lines().nth_back(1).unwrap().split(' ').nth(2).unwrap().to_owned()
    };
    assert_eq!([depth(1), depth(0)], ["1", "2"]);
}
