//! Reading and writing TRF files.

use dama::tournament::{Bye, PairingError, RoundEntry, Trf, TrfError, swiss};
use proptest::{collection::vec, prelude::*, sample::Index};

use super::cases::CASES;
use crate::support::property::seeded;

/// Three players, with these rounds.
fn file(rounds: [&str; 3]) -> String {
    let players = [(1, "Işık, Ömer"), (2, "Uçar, Naz"), (7, "Er, İpek")].iter().zip(rounds);
    let lines = players.map(|((number, name), it)| format!("001 {number:>4}      {name:77}{it}\n"));
    "012 Club\nXXR 3\n".to_owned() + &lines.collect::<String>()
}

fn sound() -> String {
    file(["   2 w 1     7 b =", "   1 b 0  0000 - U", "0000 - U     1 w ="])
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let (text, expected) = (sound(), Trf::read(sound().as_bytes()).unwrap());
    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut reversed: Vec<_> = text.lines().rev().collect();
    reversed.insert(1, "");
    let texts = [
        format!("\u{feff}{}", reversed.join("\r\n")),
        text.replace('\n', "  \t\r"),
        text.replace(' ', "\u{a0}"),
        text.replace('-', "–").replace('=', "½").replace("- U", "- u").replace(" w ", " W "),
        text.replace("XXR", "142"),
    ];
    let turkish = encoding_rs::WINDOWS_1254.encode(&text).0.into_owned();
    for bytes in texts.map(String::into_bytes).into_iter().chain([wide, turkish]) {
        assert_eq!(Trf::read(&bytes).as_ref(), Ok(&expected), "{}", bytes.escape_ascii());
    }
}

#[test]
fn a_forfeit_without_an_opponent_is_a_bye() {
    let table = Trf::read(file(["0000 - +", "0000 - -", "       H"]).as_bytes()).unwrap().table;
    assert_eq!(
        [0, 1, 2].map(|it| table.entry(it, 0)),
        [Bye::Full, Bye::Zero, Bye::Half].map(RoundEntry::Bye)
    );
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_cause() {
    for (old, new, cause) in [
        ("XXR 3", "XXR three", "line 2: the number of rounds"),
        ("XXR 3", "XXR 3\n142 4", "line 3: an earlier line plans 3"),
        ("001    2", "001    x", "line 4: columns 5 to 8"),
        ("001    2", "001    1", "line 4: start number 1 is on line 3"),
        ("001    2 ", "001\t2", "line 4: it has a tab"),
        ("Naz  ", "Naz", "line 4: column 100 must be blank"),
        ("   2 w 1", "   9 w 1", "line 3: in round 1, no other player has the start number 9"),
        ("   2 w 1", "   1 w 1", "line 3: in round 1, no other player has the start number 1"),
        ("   2 w 1", "  +2 w 1", "line 3: in round 1, the opponent must be"),
        (
            "   2 w 1",
            "   7 w 1",
            "line 3: in round 1, the opponent does not fit that of player 7 on line 5",
        ),
        ("2 w 1", "2 b 1", "line 3: in round 1, the colour does not fit"),
        ("2 w 1", "2 - 1", "line 3: in round 1, the colour must be"),
        ("2 w 1", "2 w =", "line 3: in round 1, the result does not fit"),
        ("2 w 1", "2 w +", "line 3: in round 1, the result does not fit"),
        ("2 w 1", "2 w x", "line 3: in round 1, the result must be"),
        ("2 w 1", "2 w H", "line 3: in round 1, the bye H cannot have an opponent"),
        ("7 b =", "7 b", "line 3: in round 2, the result does not fit"),
        ("7 b =", "7", "line 3: in round 2, the game against 7 has no result"),
        ("0000 - U\n", "0000 - 1\n", "line 4: in round 2, the result 1 needs an opponent"),
        (
            "7 b =",
            &format!("7 b ={}", "  0000 - Z".repeat(98)),
            "line 3: it has more than 99 rounds",
        ),
    ] {
        let error = Trf::read(sound().replacen(old, new, 1).as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{new}: {error}");
    }
    assert_eq!(Trf::read(b"012 Club\n"), Err(TrfError::NoPlayers));
    assert_eq!(Trf::read(b"PK\x03\x04\0\0\0zip"), Err(TrfError::Binary));
    assert_eq!(Trf::read(&vec![b' '; Trf::MAX_BYTES + 1]), Err(TrfError::TooLarge));
}

#[test]
fn what_is_written_has_its_fields_in_their_columns() {
    let mut trf = Trf::read(sound().as_bytes()).unwrap();
    (trf.players[0].rating, trf.players[0].rank) = (Some(1500), Some(1));
    trf.players[0].name = format!("A\nB{}", "ş".repeat(40));
    let line: Vec<_> =
        trf.to_string().lines().find(|it| it.starts_with("001")).unwrap().chars().collect();
    let fields = [(5, 8), (15, 18), (47, 52), (81, 84), (86, 89), (92, 99)];
    let fields = fields.map(|(first, last)| String::from_iter(&line[first - 1..last]));
    assert_eq!(fields, ["   1", "A Bş", "ş 1500", " 1.5", "   1", "   2 w 1"]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_mutated_file_is_refused_or_survives_being_written(
        case: Index,
        changes in vec((any::<Index>(), "[ 0-9wb=+UFHZş\n-]{0,2}"), 0..3),
    ) {
        let case = case.get(&CASES);
        let mut signs: Vec<_> = case["trf"].as_str().unwrap().chars().map(String::from).collect();
        for (place, new) in changes {
            *place.get_mut(&mut signs) = new;
        }
        if let Ok(trf) = Trf::read(signs.concat().as_bytes()) {
            let again = Trf::read(trf.to_string().as_bytes()).unwrap();
            prop_assert_eq!(swiss::standings(&again.table), swiss::standings(&trf.table));
            // An obstacle names its line, which has moved.
match trf.pair() {
Err(PairingError::Obstacle(_)) => prop_assert!(again.pair().is_err()),
paired => prop_assert_eq!(again.pair(), paired),
}
        }
    }
}
