//! `dama perft`.

use std::process::Command;

/// The exit status, and what was written to standard output and standard error.
fn perft(arguments: &[&str]) -> (Option<i32>, String, String) {
    let run =
        Command::new(env!("CARGO_BIN_EXE_dama")).arg("perft").args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (run.status.code(), text(run.stdout), text(run.stderr))
}

#[test]
fn the_output_is_the_number_alone() {
    let (status, output, _) = perft(&["4"]);
    assert_eq!((status, output.as_str()), (Some(0), "7538\n"));
}

#[test]
fn the_rules_and_the_position_are_heeded() {
    let fen = "W:Wd2,a3,c3,d4,f4:BKd1,b5,a7,e7";
    assert_eq!(perft(&["--fen", fen, "5"]).1, "81448\n");
    assert_eq!(perft(&["--rules", "federation", "--fen", fen, "5"]).1, "81419\n");
}

#[test]
fn wrong_usage_names_its_cause() {
    let mistakes: [(&[&str], &str); 3] = [
        (&["100000"], "DEPTH"),
        (&["--fen", "W:Wa2,a2:Ba7", "1"], "a2"),
        (&["--rules", "chess", "1"], "federation"),
    ];
    for (arguments, cause) in mistakes {
        let (status, output, error) = perft(arguments);
        assert_eq!((status, output.as_str()), (Some(2), ""));
        assert!(error.contains(cause), "{error}");
    }
}
