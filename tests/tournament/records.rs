//! TRF files as other programs write them. `tests/data/trf.jsonl` is model-labelled.

use dama::tournament::{Pair, Points, Trf, TrfKind, round_robin, swiss};
use serde_json::Value;

use super::cases::dama;

/// Players numbered from 1, each with the points column and the rounds.
fn file(records: &str, players: &[(&str, &str)]) -> String {
    let lines = (1..).zip(players).map(|(number, (points, rounds))| {
        format!("001 {number:>4}      {:66}{points:>4}       {rounds}", format!("P{number}"))
    });
    [records.to_owned()].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
}

/// Eight players before the first round.
fn fresh(records: &str) -> String {
    file(records, &[("0.0", ""); 8])
}

/// The next round as "1-5 6-2 7", with the bye last, or why there is none.
fn paired(file: &str) -> String {
    let trf = Trf::read(file.as_bytes()).unwrap();
    let again = Trf::read(trf.to_string().as_bytes()).unwrap();
    let round = match trf.pair() {
        Ok(round) => round,
        Err(error) => return error.to_string(),
    };
    assert_eq!(again.pair().as_ref(), Ok(&round), "{trf}");
    let pairs = round.pairs.iter().map(|it| format!("{}-{}", it.white + 1, it.black + 1));
    pairs.chain(round.bye.map(|it| (it + 1).to_string())).collect::<Vec<_>>().join(" ")
}

fn points(file: &str) -> Result<Vec<f64>, String> {
    let trf = Trf::read(file.as_bytes()).map_err(|error| error.to_string())?;
    assert_eq!(Trf::read(trf.to_string().as_bytes()).unwrap().table.scoring, trf.table.scoring);
    Ok((0..trf.players.len()).map(|it| trf.points(it).to_f64()).collect())
}

fn warnings(file: &str) -> Vec<String> {
    Trf::read(file.as_bytes()).unwrap().warnings.iter().map(ToString::to_string).collect()
}

/// A win, a loss, two draws, a forfeit both ways, and the byes U, F, H and Z.
fn every_result(records: &str, column: [&str; 10]) -> String {
    let rounds = [
        "   2 w 1", "   1 b 0", "   4 w =", "   3 b =", "   6 w +", "   5 b -", "0000 - U",
        "0000 - F", "0000 - H", "0000 - Z",
    ];
    file(records, &column.into_iter().zip(rounds).collect::<Vec<_>>())
}

#[test]
fn the_files_of_other_programs_are_followed() {
    let mut refusals = Vec::new();
    for line in include_str!("../data/trf.jsonl").lines() {
        let case: Value = line.parse().unwrap();
        let (name, file) = (&case["name"], case["trf"].as_str().unwrap());
        if case["or_refused"] == true {
            refusals.push(points(file).err().unwrap_or_else(|| paired(file)));
        } else if let Some(expected) = case["points"].as_object() {
            let expected = expected.values().map(|it| it.as_f64().unwrap()).collect();
            assert_eq!(points(file), Ok(expected), "{name}");
        } else {
            let round = Trf::read(file.as_bytes()).unwrap().pair().unwrap();
            let listed = case["sit_out"].as_array().or(case["apart"].as_array()).unwrap();
            let is_listed = |player: usize| listed.iter().any(|it| *it == player + 1);
            let count =
                |it: &Pair| usize::from(is_listed(it.white)) + usize::from(is_listed(it.black));
            let (boards, most) = if case["apart"].is_null() { (3, 0) } else { (4, 1) };
            assert_eq!(
                (round.pairs.len(), round.pairs.iter().map(count).max()),
                (boards, Some(most)),
                "{name}"
            );
        }
    }
    assert!(
        refusals[0]
            .starts_with("line 5: columns 81 to 84 give 1.5 points, but the results add up to 0.5")
    );
    assert!(refusals[1].contains("line 5: round 3 has the pairing's bye U but no game"));
}

#[test]
fn what_an_arbiter_lays_down_steers_the_pairing() {
    let (usual, accelerated) = ("1-5 6-2 3-7 8-4", "1-3 4-2 5-7 8-6");
    for (records, expected) in [
        ("XXC white1\n152 W", usual),
        ("152 B", "5-1 2-6 7-3 4-8"),
        ("xxc black1", "5-1 2-6 7-3 4-8"),
        ("XXZ 1\nXXZ 2, 3", "4-6 7-5 8"),
        ("XXZ 1\n240 H 001 0001 0002\n240     1    3", "4-6 7-5 8"),
        ("240 Z 1 1 2 3", "4-6 7-5 8"),
        ("240 H   2    1", usual),
        ("260   2   5    1    5", usual),
        ("260   2        1    5    6", usual),
        ("250       1.0   1   2    1    4", accelerated),
        ("192 FIDE_DUTCH_BAKU\n250 00.0 02.0 001 003 0001 0004", accelerated),
        ("250       1.0   2   3    1    4", usual),
        ("XXA    1  1.0  0.5\nXXA    2  1.0\nXXA 3 1\nXXA\t4\t1.0", accelerated),
        ("XXA    1       1.0\nXXA    2  0.0  1.0", usual),
    ] {
        assert_eq!(paired(&fresh(records)), expected, "{records}");
    }
    let mut lines: Vec<_> = fresh("XXC rank").lines().map(String::from).collect();
    lines.reverse();
    assert_eq!(paired(&lines.join("\n")), "8-4 3-7 6-2 1-5");
}

#[test]
fn nobody_in_a_forbidden_group_meets_another() {
    for records in [
        "XXP 1 2 3 4 5 6 7\nXXP 8 1 2 3 4 5 6 7",
        "260 001 999 0001 0002 0003 0004 0005",
        "260 1 1 1 2 3 4 5",
    ] {
        assert!(paired(&fresh(records)).starts_with("Round 1 has no legal pairing"), "{records}");
    }
    let round = Trf::read(fresh("XXP 1 3 5 7").as_bytes()).unwrap().pair().unwrap();
    assert!(round.pairs.iter().all(|it| it.white % 2 != it.black % 2));
}

#[test]
fn each_programs_way_to_state_the_scoring_is_read() {
    let football = [3.0, 0.0, 1.0, 1.0, 3.0, 0.0, 3.0, 3.0, 1.0, 0.0];
    for (records, expected) in [
        ("162  W 3.0    D 1.0    L 0.0", football),
        ("162 W=3, D=1,0", football),
        ("XXS WW=3 BW=3 WD=1 BD=1", football),
        ("XXS W=2\nXXS PAB=3 D=1 W=3", football),
        ("BBW  3.0\nBBD  1.0\n162  W 3.0", football),
        (
            "162  W10.0    P 0.7    A 0.1    X 0.5",
            [10.0, 0.0, 0.5, 0.5, 10.0, 0.1, 0.7, 10.0, 0.5, 0.1],
        ),
        (
            "XXS FL=0 W=3 D=2 PAB=2 WL=1 BL=1 ZPB=.5",
            [3.0, 1.0, 2.0, 2.0, 3.0, 0.0, 2.0, 3.0, 2.0, 0.5],
        ),
        (
            "BBU  0.5\nBBF  0.2\nBBZ  0.3\nBBL  0.4",
            [1.0, 0.4, 0.5, 0.5, 1.0, 0.2, 0.5, 1.0, 0.5, 0.3],
        ),
    ] {
        assert_eq!(points(&every_result(records, [""; 10])), Ok(expected.into()), "{records}");
    }
}

#[test]
fn the_points_column_settles_what_the_scoring_leaves_unsaid() {
    let column = ["3", "0", "1", "1", "1", "0", "1", "1", "½", "0"];
    let javafo = vec![3.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, 1.0, 0.5, 0.0];
    assert_eq!(points(&every_result("XXS WW=3 BW=3 WD=1 BD=1", column)), Ok(javafo));
    let error = points(&every_result("162  W 3.0    D 1.0", column)).unwrap_err();
    assert!(
        error.starts_with("line 6: columns 81 to 84 give 1 points, but the results add up to 3"),
        "{error}"
    );
    let rested = [("0.0", "0000 - U"), ("1.0", "   3 w 1"), ("0.0", "   2 b 0")];
    assert_eq!(points(&file("092 Round Robin", &rested)), Ok(vec![0.0, 1.0, 0.0]));
}

#[test]
fn the_points_column_may_count_byes_to_come_but_must_not_contradict_the_results() {
    let with =
        |column| file("240 F   3    1", &[(column, "   2 w 1  0000 - H"), ("0.0", "   1 b 0")]);
    for column in ["", "1", "1.0", "1,5", "1½", "2.50", "0.0"] {
        assert_eq!(points(&with(column)), Ok(vec![1.0, 0.0]), "{column}");
    }
    assert!(warnings(&with("0.0"))[0].starts_with("line 2: the points column is 0 for everyone"));
    for column in ["0.5", "3.0", "x", "1.25", "-1"] {
        assert!(
            points(&with(column)).unwrap_err().starts_with("line 2: columns 81 to 84"),
            "{column}"
        );
    }
}

#[test]
fn a_line_that_cannot_be_applied_is_refused() {
    for (records, cause) in [
        ("299        0.0  -1.0    2    1", "line 1: Dama cannot apply the odd points"),
        (
            "013 Club                               1    2",
            "line 1: Dama cannot apply the records of a team",
        ),
        ("092 Team: Swiss-System", "line 1: Dama cannot apply the records of a team"),
        ("192 FIDE_SCHEVENINGEN", "line 1: Dama cannot apply the records of a team"),
        ("HPB   1    2", "line 1: Dama cannot apply this line"),
        ("192 KEIZER", "line 1: \"KEIZER\" stands where there must be a code"),
        ("092 Swiss\n192 BERGER_ROUNDROBIN", "line 2: it contradicts line 1"),
        ("152 W\nXXC black1", "line 2: it contradicts line 1"),
        ("XXC red1", "line 1: \"red1\" stands"),
        ("162  W 3.0\nXXS W=2", "line 2: it contradicts line 1"),
        ("162  Q 3.0", "line 1: \"Q\" stands"),
        ("162  W-1.0", "line 1: \"-1.0\" stands"),
        ("162 3 1 0", "line 1: \"\" stands where there must be one of W D L"),
        ("XXS WD=0.4 BD=0.6", "line 1: Dama cannot apply points that differ by colour"),
        ("XXZ 9", "line 1: no player has the start number 9"),
        ("XXZ 3-5", "line 1: \"3-5\" stands where there must be a start number"),
        ("XXP 3", "line 1: \"3\" stands where there must be two or more players"),
        ("240 U   1    3", "line 1: \"U\" stands"),
        ("240 H 100    3", "line 1: \"100\" stands where there must be a round"),
        ("240 H   1    3\n240 F   1    3", "line 2: player 3 has another entry for round 1"),
        ("260   3   2    1    2", "line 1: \"2\" stands where there must be the last round"),
        ("250 1.0 1 2 1 4", "line 1: it must have the form"),
        (
            "250       1.0   1   2    4    1",
            "line 1: \"1\" stands where there must be the last player",
        ),
        ("XXA    1  1.0\n250       2.0   1   1    1    4", "line 2: it contradicts line 1"),
    ] {
        let error = points(&fresh(records)).unwrap_err();
        assert!(error.starts_with(cause), "{records}: {error}");
    }
}

#[test]
fn a_line_that_is_not_followed_is_named_and_one_that_bears_on_nothing_is_not() {
    let silent = "### note\n012 Cup\n013\n062 8\n082 0\n092 Individual: Swiss-System\n132\n172 TUR FIDON\nTUR    1      P1\n202 BH/C1,BH/C2,SB,WIN";
    assert_eq!(warnings(&fresh(silent)), [""; 0]);
    for (records, warning) in [
        ("XXQ 1 2", "Dama knows no line that begins with \"XXQ\""),
        ("2027 Open", "Dama knows no line that begins with \"2027 OPEN\""),
        ("062 9", "it counts 9 players, but the file has 8"),
        ("092 Keizer", "Dama does not know this kind"),
        ("192 FIDE_DUTCH_2025", "Dama pairs a Swiss by its own rules"),
        ("192 CUSTOM_KNOCKOUT", "Dama does not pair a knockout"),
        ("202 DE,BH", "Dama does not follow these tie-breaks"),
    ] {
        let found = warnings(&fresh(records));
        assert!(
            found.len() == 1 && found[0].starts_with(&format!("line 1: {warning}")),
            "{found:?}"
        );
    }
}

#[test]
fn a_round_that_is_under_way_is_ranked_but_not_paired_on() {
    for code in [' ', '*', 'Z'] {
        let (white, black) = (format!("   2 w {code}"), format!("   1 b {code}"));
        let text = file("XXR 3", &[("0.0", &white), ("0.0", &black), ("1.0", "       U")]);
        assert_eq!(points(&text), Ok(vec![0.0, 0.0, 1.0]));
        assert_eq!(warnings(&text), ["line 2: in round 1, the game against 2 has no result yet"]);
        assert!(paired(&text).contains(&warnings(&text)[0]));
    }
}

#[test]
fn a_round_robin_is_known_by_its_words_or_its_code_and_paired_by_the_berger_tables() {
    for (records, cycles) in [
        ("092 Individual: Round-Robin", 1),
        ("092 Double round robin, all games at once", 2),
        ("092 Rundenturnier", 1),
        ("092 Dutch championship, round robin", 1),
        ("092 ÇİFT DEVRELİ DÖNER", 2),
        ("092 RR\n192 BERGER_ROUNDROBIN_G3", 3),
        ("192 BERGER_DOUBLEROUNDROBIN\n092 Round robin", 2),
    ] {
        let kind = Trf::read(fresh(records).as_bytes()).unwrap().kind;
        assert_eq!(kind, TrfKind::RoundRobin { cycles }, "{records}");
        assert_eq!(paired(&fresh(records)), "1-8 2-7 3-6 4-5");
    }
    let after = |records: &str, rounds: [&str; 3]| {
        paired(&file(&format!("092 RR\n{records}"), &rounds.map(|it| ("", it))))
    };
    let first = ["", "   3 w 1", "   2 b 0"];
    assert_eq!(after("XXZ 3\nXXP 1 3", first), "1-2 3");
    assert_eq!(after("152 B", [""; 3]), "3-2 1");
    for (records, rounds, cause) in [
        ("XXZ 1", first, "line 2: players 1 and 2 have to meet in round 2"),
        ("XXP 1 2", first, "line 2: players 1 and 2 have to meet in round 2"),
        ("#", ["          0000 - Z", first[1], first[2]], "line 3: players 1 and 2 have to meet"),
        ("#", ["   2 w 1", "   1 b 0", ""], "line 4: round 1 is not complete, or not as in"),
        ("192 FIDE_DOUBLEROUNDROBIN", first, "line 2: the rounds of this round robin are not"),
        ("XXR 1", first, "No round remains"),
    ] {
        assert!(after(records, rounds).contains(cause), "{}", after(records, rounds));
    }
}

#[test]
fn a_place_or_a_tie_break_is_not_taken_for_the_kind_and_two_kinds_are_warned_of() {
    let round_robin = TrfKind::RoundRobin { cycles: 1 };
    for (words, kind, warning) in [
        ("Swiss, Buchholz and Sonneborn-Berger", TrfKind::Swiss, ""),
        ("Swiss system (Berger tie-break)", TrfKind::Swiss, ""),
        ("Nürnberger Open, Schweizer System", TrfKind::Swiss, ""),
        ("7-Runden-Turnier, Schweizer System", TrfKind::Swiss, ""),
        ("Coppa Italiana, sistema svizzero", TrfKind::Swiss, ""),
        ("Elite amateur Swiss, own equipment", TrfKind::Swiss, ""),
        ("Nürnberger Open", TrfKind::Swiss, "does not know this kind"),
        ("Berger tables", round_robin, ""),
        ("Girone all'italiana", round_robin, ""),
        ("All play all", round_robin, ""),
        ("Dutch cup, knockout", TrfKind::Knockout, "does not pair a knockout"),
        ("Swiss, then knockout", TrfKind::Swiss, "two kinds of tournament"),
        ("Swiss, then round robin", round_robin, "two kinds of tournament"),
    ] {
        let file = fresh(&format!("092 {words}"));
        assert_eq!(Trf::read(file.as_bytes()).unwrap().kind, kind, "{words}");
        let found = warnings(&file).concat();
        assert!(
            found.contains(warning) && found.is_empty() == warning.is_empty(),
            "{words}: {found}"
        );
    }
    assert!(points(&fresh("092 Suisse par équipes")).unwrap_err().contains("team tournament"));
}

#[test]
fn a_kind_that_dama_does_not_pair_is_refused_with_its_line() {
    for records in ["092 Knockout", "192 FIDE_DOUBLESWISS", "192 FIDE_DUTCH_2017_BAKU"] {
        assert!(
            paired(&fresh(records)).starts_with("The next round cannot be paired: line 1:"),
            "{records}"
        );
    }
}

#[test]
fn a_name_may_be_padded_by_characters_by_bytes_or_by_utf_16_units() {
    let counts: [fn(&str) -> usize; 3] =
        [|it| it.chars().count(), str::len, |it| it.encode_utf16().count()];
    let rounds = ["   2 w 1     2 b 0     2 w =", "   1 b 0     1 w 1     1 b ="];
    // Five and ten letters more move one field exactly onto another.
    let names = (1..=16).map(|letters| "ش".repeat(letters)).chain(["Işık 🎲".into()]);
    for (name, count) in names.flat_map(|name| counts.map(|count| (name.clone(), count))) {
        for (rating, score, rank, played) in [
            ("2100", "1.5", "1", 28),
            ("", "1.0", "", 8),
            ("2100", "0.0", "1", 0),
            ("", "", "", 28),
        ] {
            let line = |number: usize, name: &str, score: &str| {
                let (blanks, rounds) =
                    (" ".repeat(33 - count(name)), &rounds[number - 1][..played]);
                format!(
                    "001 {number:>4}      {name}{blanks} {rating:>4}{score:>32} {rank:>4}  {rounds}\n"
                )
            };
            let text = line(1, &name, score) + &line(2, "Bob", "");
            let trf = Trf::read(text.as_bytes()).unwrap_or_else(|error| panic!("{text}{error}"));
            assert_eq!(
                (&trf.players[0].name, trf.table.rounds()),
                (&name, played.div_ceil(10)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_hundred_points_fit_their_column() {
    let rounds = |other: usize, code: char| {
        let colours = ['w', 'b'].into_iter().cycle().skip(other).take(34);
        colours.map(|colour| format!("{other:>4} {colour} {code}")).collect::<Vec<_>>().join("  ")
    };
    let text = file("162  W 3.0    D 1.0", &[("", &rounds(2, '1')), ("", &rounds(1, '0'))]);
    let written = Trf::read(text.as_bytes()).unwrap().to_string();
    assert_eq!(&written.lines().find(|it| it.starts_with("001")).unwrap()[78..85], "   102 ");
    assert_eq!(points(&written), Ok(vec![102.0, 0.0]));
}

#[test]
fn a_field_with_the_widest_scores_is_paired() {
    let byes = ["0000 - F"; 90].join("  ");
    let players = [("", "   2 w 1"), ("", "   1 b 0"), ("", &*byes), ("", "")];
    let mut trf = Trf::read(file("162  W99.9    D 0.1", &players).as_bytes()).unwrap();
    super::fields::enter_game(&mut trf.table, 90, Pair { white: 1, black: 3 }, None);
    assert_eq!(trf.pair().unwrap().pairs.len(), 2);
}

/// The exports are those of seeded random tournaments in the bot. Their standings were computed by
/// Otto Milvang's `gacrux` 1.11.65.
#[test]
fn exports_are_ranked_as_gacrux_ranks_them() {
    for line in include_str!("../data/exports.jsonl").lines() {
        let case: Value = line.parse().unwrap();
        let trf = Trf::read(case["trf"].as_str().unwrap().as_bytes()).unwrap();
        let row = |rank: usize, player: usize, points: &[Points], wins: usize| {
            let figures = points.iter().map(|it| it.to_f64());
            [rank as f64, (player + 1) as f64]
                .into_iter()
                .chain(figures)
                .chain([wins as f64])
                .collect()
        };
        let found: Vec<Vec<f64>> = if trf.kind.is_round_robin() {
            let placings = round_robin::standings(&trf.table).into_iter();
            placings
                .map(|it| {
                    row(
                        it.rank,
                        it.player,
                        &[it.figures.points, it.figures.sonneborn_berger],
                        it.figures.wins,
                    )
                })
                .collect()
        } else {
            let placings =
                swiss::standings(&trf.table).into_iter().map(|it| (it.rank, it.player, it.figures));
            placings
                .map(|(rank, player, it)| {
                    row(
                        rank,
                        player,
                        &[it.points, it.buchholz_cut1, it.buchholz_cut2, it.sonneborn_berger],
                        it.wins,
                    )
                })
                .collect()
        };
        let expected: Vec<Vec<f64>> = serde_json::from_value(case["standings"].clone()).unwrap();
        assert_eq!((found, trf.warnings), (expected, Vec::new()), "{}", case["name"]);
    }
}

#[test]
fn a_round_robin_is_printed_with_its_own_tie_breaks_and_warnings_go_to_standard_error() {
    let text = file(
        "092 Round robin\nXXQ 1",
        &[
            ("2.0", "   4 w 1     2 w 0     3 b 1"),
            ("2.0", "   3 w 0     1 b 1     4 w +"),
            ("1.5", "   2 b 1     4 b =     1 w 0"),
            ("0.5", "   1 b 0     3 w =     2 b -"),
        ],
    );
    let (status, table, error) = dama("standings", &text);
    let top = "Rank   No.  Name   Points      DE       SB  Wins\n   1     2  P2        2.0     1.0     2.50     2\n";
    assert!(status == Some(0) && table.starts_with(top), "{table}");
    assert!(error.starts_with("Warning: standard input, line 2: "), "{error}");
    let json = dama("standings --json", &text).1;
    let first = r#"{"rank":1,"number":2,"name":"P2","points":2.0,"direct_encounter":1.0,"buchholz_cut1":3.5,"buchholz_cut2":2.0,"sonneborn_berger":2.5,"wins":2}"#;
    assert_eq!(json.lines().next(), Some(first));
}
