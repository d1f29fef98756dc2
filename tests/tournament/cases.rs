//! The cases in `tests/data/tournaments.jsonl`, through the binary.

use std::{
    process::{Command, Stdio},
    sync::LazyLock,
};

use dama::tournament::{Pair, SwissRound, Trf};
use serde_json::Value;

use super::referee::Referee;
use crate::terminal::table::run;

/// Up to this many players, all pairings can be tried.
const SEARCHABLE: usize = 14;

pub static CASES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    include_str!("../data/tournaments.jsonl").lines().map(|it| it.parse().unwrap()).collect()
});

/// The exit status, standard output and standard error.
pub fn dama(arguments: &str, file: &str) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dama"));
    command.arg("tournament").args(arguments.split(' ')).arg("-");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let output = run(&mut command, file.as_bytes());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn the_standings_are_those_of_the_cases() {
    for case in CASES.iter() {
        let (status, output, _) = dama("standings --json", case["trf"].as_str().unwrap());
        let lines = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        assert_eq!((status, &lines.collect()), (Some(0), &case["standings"]), "{}", case["name"]);
    }
}

#[test]
fn a_round_is_paired_legally_at_the_least_cost_or_else_refused() {
    for case in CASES.iter() {
        let (name, file) = (&case["name"], case["trf"].as_str().unwrap());
        let (status, output, error) = dama("pair --json", file);
        if case["pairable"] != true {
            let cause = if case["pairable"] == false { "no legal" } else { "No round remains" };
            assert!(
                status == Some(1) && output.is_empty() && error.contains(cause),
                "{name}: {error}"
            );
            continue;
        }
        let (json, trf) = (output.parse::<Value>().unwrap(), Trf::read(file.as_bytes()).unwrap());
        let index = |number: &Value| trf.players.iter().position(|it| *number == it.number);
        let pair =
            |it: &Value| Pair { white: index(&it[0]).unwrap(), black: index(&it[1]).unwrap() };
        let pairs = json["pairs"].as_array().unwrap().iter().map(pair).collect();
        let round = SwissRound { pairs, bye: index(&json["bye"]) };

        let referee = Referee { table: &trf.table, colours_lapse: case["colours_lapse"] == true };
        let cost = referee.cost(&round);
        assert!(cost.is_some(), "{name}: {output}");
        // `least_across` is the fewest of any legal pairing, which may have a higher bye or wider gaps.
        if trf.players.len() <= SEARCHABLE {
            assert_eq!(cost, referee.least_cost(), "{name}: {output}");
            assert_eq!(case["least_across"], referee.fewest_across().unwrap(), "{name}");
        } else {
            let gaps = round
                .pairs
                .iter()
                .map(|it| referee.score(it.white).abs_diff(referee.score(it.black)));
            assert!(gaps.max() <= Some(2), "{name}: {output}");
        }
    }
}

#[test]
fn without_json_there_are_tables_to_pin_up_and_a_fault_names_its_line() {
    let case = CASES.iter().find(|case| case["colours_lapse"] == true).unwrap();
    let file = case["trf"].as_str().unwrap();
    let standings = dama("standings", file).1;
    assert!(
        standings.starts_with(
            "Rank   No.  Name        Points   BH-C1   BH-C2       SB  Wins\n   \
            1     3  Er, Emre       3.0     6.5     4.5     4.00     3\n"
        ),
        "{standings}"
    );
    let round = dama("pair", file).1;
    assert!(round.starts_with("Round 5\nBoard") && round.lines().count() == 5, "{round}");

    let (status, output, error) = dama("standings", &file.replacen("2 w 1", "2 w 7", 1));
    assert!(
        status == Some(1) && output.is_empty() && error.contains("line 3: in round 1"),
        "{error}"
    );
}
