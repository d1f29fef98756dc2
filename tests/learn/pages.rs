//! The rules' pages say and show what the rules do.

use dama::{
    learn::{
        diagram::Layer,
        rulebook::{PAGES, RulePage},
    },
    model::Language,
    notation::{Fen, MoveError, read_move, squares_in},
    rules::{Game, RuleSet},
};

use super::slow;

fn page_of(fen: &str, rules: RuleSet, typed: &str) -> &'static str {
    let Fen(position) = fen.parse().unwrap();
    match read_move(&position, rules, typed) {
        Err(MoveError::Refused(refusal)) => RulePage::of_refusal(&refusal).name,
        other => panic!("{typed}: {other:?}"),
    }
}

#[test]
fn a_refusal_leads_to_the_page_of_the_rule_that_was_broken() {
    for (typed, page) in [
        ("hello", "notation"),
        ("a1-a2", "notation"),
        ("b2-b2", "notation"),
        ("h3-g3", "board"),
        ("b2-b3-b4", "board"),
        ("h2xh4", "chains"),
        ("a2xa4-a5", "chains"),
        ("a2xa4", "majority"),
        ("b2-c3", "diagonals"),
        ("b2-b1", "men"),
        ("b2-b5", "men"),
        ("b2-a2", "blocked"),
        ("d4-a4", "blocked"),
        ("d4xd8", "blocked"),
        ("b2-b3", "compulsory"),
        ("h2xh4xh6xf6xg6", "turning"),
    ] {
        let fen = "W:Wa2,h2,Kd4,c4,b2:Ba3,h3,h5,g6,d6,d7";
        assert_eq!(page_of(fen, RuleSet::Plyyard, typed), page, "{typed}");
    }
}

#[test]
fn a_diagram_shows_moves_that_are_as_legal_as_it_says() {
    for page in PAGES {
        let Some(fen) = page.diagram.fen else { continue };
        let Fen(position) = fen.parse().unwrap();
        let allows =
            |rules, route| slow::routes(&position, rules).iter().any(|it| it.text() == route);
        for layer in page.diagram.layers {
            match *layer {
                Layer::Legal(route) => {
                    let sets =
                        RuleSet::ALL.into_iter().filter(|&rules| allows(rules, route)).count();
                    assert_eq!(sets, if page.depends_on_rules() { 1 } else { 2 }, "{route}");
                }
                Layer::Illegal(route) => {
                    assert!(RuleSet::ALL.into_iter().all(|rules| !allows(rules, route)), "{route}");
                }
                Layer::Reach(piece) => assert!(position.piece_at(piece.parse().unwrap()).is_some()),
            }
        }
    }
}

#[test]
fn the_diagrams_of_endings_are_what_their_pages_say() {
    let outcome =
        |name, rules| Game::new(RulePage::named(name).unwrap().diagram.position(), rules).outcome();
    assert!(RuleSet::ALL.into_iter().all(|it| outcome("winning", it).unwrap().winner().is_some()));
    assert_eq!(outcome("draws", RuleSet::Plyyard), None);
    assert_eq!(outcome("draws", RuleSet::Federation).unwrap().winner(), None);
}

#[test]
fn a_page_is_short_and_names_the_same_squares_in_every_language() {
    for (page, rules) in PAGES.into_iter().flat_map(|page| RuleSet::ALL.map(|rules| (page, rules)))
    {
        let texts = Language::ALL.map(|language| page.text(language, rules.into()).to_string());
        let squares = texts.each_ref().map(|text| {
            let words = text.split(|sign: char| !sign.is_alphanumeric());
            words.flat_map(squares_in).collect::<std::collections::BTreeSet<_>>()
        });
        assert!(squares.iter().all(|named| *named == squares[0]), "{texts:#?}");
        assert!(texts.iter().all(|text| text.chars().count() < 700 && !text.contains(['{', '*'])));
    }
}

#[test]
fn a_page_is_found_by_its_name_its_title_or_its_words_however_they_are_typed() {
    let found = |query: &str, language| RulePage::search(query, language, RuleSet::Plyyard.into());
    for (page, language) in PAGES.into_iter().flat_map(|page| Language::ALL.map(|it| (page, it))) {
        assert_eq!(found(page.name, language)[0].name, page.name);
        assert_eq!(
            found(&page.title.say(language).to_string().to_uppercase(), Language::English)[0].name,
            page.name
        );
    }
    for (query, name) in
        [(" CAPRAZ ", "diagonals"), ("iki kural", "rule-sets"), ("satranc", "kings"), ("zzz", "")]
    {
        assert_eq!(found(query, Language::Turkish).first().map_or("", |page| page.name), name);
    }
    assert_eq!(found("rook", Language::English)[0].name, "kings");
    assert_eq!(found("", Language::English).len(), PAGES.len());
}
