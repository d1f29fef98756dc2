use super::*;

/// The values of a line, as `name=value`, or the error.
fn read(line: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let reader = Reader { language: Language::German, people: &People::new(folder.path()) };
    let (name, rest) = name_and_rest(line).unwrap();
    let invocation = reader.read(&name, rest).map_err(|refusal| refusal.to_string())?;
    let values = invocation.values.iter().map(|(name, value)| match value {
        Value::Text(text) | Value::Person(crate::bot::Person { name: text, .. }) => {
            format!("{name}={text}")
        }
        Value::Integer(number) => format!("{name}={number}"),
        Value::Boolean(yes) => format!("{name}={yes}"),
    });
    Ok(values.collect::<Vec<_>>().join("; "))
}

#[test]
fn values_are_read_as_people_type_them() {
    for (line, values) in [
        ("/play level:3 colour:black", "level=3; colour=black"),
        (" /PLAY  Level: 3\tcolour=Schwarz", "level=3; colour=black"),
        ("/play black 3", "colour=black; level=3"),
        ("/play @Mary Ann white rated", "opponent=Mary Ann; colour=white; rated=true"),
        ("/play opponent:„Black 3“ rated:nein", "opponent=Black 3; rated=false"),
        ("/play opponent:O'Brien", "opponent=O'Brien"),
        ("/play position:W:Wa2, Kb3 : Ba7 level:1", "position=W:Wa2, Kb3 : Ba7; level=1"),
        ("/play position: \"W:Wa2 :Ba7\" 1", "position=W:Wa2 :Ba7; level=1"),
        ("/play W:Wa2:Ba7", "position=W:Wa2:Ba7"),
        ("/play position:[FEN \"W:Wa2:Ba7\"]", "position=[FEN \"W:Wa2:Ba7\"]"),
        ("/move e3 to e4 game:7", "move=e3 to e4; game=7"),
        ("/export pdn", "format=pdn"),
    ] {
        assert_eq!(read(line).as_deref(), Ok(values), "{line}");
    }
}

#[test]
fn an_error_names_what_is_wrong() {
    for (line, named) in [
        ("/plya", "/plya gibt es nicht"),
        ("/play lvl:3", "lvl passt nicht"),
        ("/play 9", "von 1 bis 6"),
        ("/play level: colour:black", "level muss"),
        ("/play level:1 level:2", "doppelt"),
        ("/play colour:red", "white, black, random"),
        ("/export pdf", "format kann nicht pdf sein"),
        ("/play opponent:\"Bob", "Anführungszeichen"),
        ("/play opponent:", "opponent braucht einen Wert"),
        ("/move", "move braucht einen Wert"),
    ] {
        let error = read(line).unwrap_err();
        assert!(error.contains(named), "{line}: {error}");
    }
}

#[test]
fn no_line_panics() {
    let mut random = fastrand::Rng::with_seed(1);
    let pieces =
        ["level", "move", ":", "=", " ", "\"", "„", "“", "'", "İ", "3", "-", "\u{a0}", "@"];
    for _ in 0..500 {
        let rest: String = (0..8).filter_map(|_| random.choice(pieces)).collect();
        assert!(!read(&format!("/play {rest}")).is_err_and(|error| error.is_empty()));
    }
}
