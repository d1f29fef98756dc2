//! Plain chat messages: which are moves, and which are talk.

use dama::notation::{Chat, MAX_MOVE_CHARS, read_chat, squares_in};

use super::cases::{TYPED, cases};

fn each(texts: &str) -> impl Iterator<Item = &str> {
    texts.trim().split(['|', '\n']).map(str::trim)
}

#[test]
fn every_typed_case_that_names_a_square_is_a_move_in_chat_too() {
    for (_, case) in cases(TYPED) {
        let typed = case["typed"].as_str().unwrap();
        if !squares_in(typed).is_empty() {
            assert_eq!(read_chat(typed), Chat::Move(squares_in(typed)), "{typed}");
        }
    }
}

#[test]
fn signs_numbers_and_joining_words_leave_a_move_a_move() {
    let texts = "
        from e3 to e4 | von E3 auf E4 | e3nache4 | e3 schlägt e4 | Zug 1: e3-e4 | 1...e3-e4?!
        e3’ten e4’e | e3ten e4e | E3 TEN E4 E | HAMLE 5 E3 İLE E4 | e 3 x e 4 | Ke3-Ke4 | e3-e4=K
        **e3**-__e4__ | 1) e3 -> e4 :) | 1:e3:e4 | 1.e3/e4 | <e3-e4> | ｅ３－ｅ４ | 🇪3️⃣ ➡️ 🇪4️⃣";
    for text in each(texts) {
        assert_eq!(read_chat(text), Chat::Move(squares_in("e3 e4")), "{text}");
    }
    assert_eq!(read_chat("e4:e6:e8"), Chat::Move(squares_in("e4 e6 e8")));
    assert_eq!(read_chat("e3"), Chat::Move(squares_in("e3")));
}

#[test]
fn links_mentions_and_emoji_are_dropped() {
    let embeds = "
        https://example.org/d4-e6?t=1 | <https://example.org/a1> | WWW.a1.example | t.me/c3_c4
        <@12> | <@!12> | <@&12> | <#12> | </game board:12> | <t:12:R> | @a1_b2 | @everyone
        <:a1:123> | <a:b2:123> | :a1: | :a1::b2: | :slight_smile: | 😀 | 🇹🇷 | 🇩🇪 | 👍🏽";
    for embed in each(embeds) {
        for text in [format!("{embed} e3-e4"), format!("e3-e4 {embed}"), format!("e3-e4,{embed}")] {
            assert_eq!(read_chat(&text), Chat::Move(squares_in("e3 e4")), "{text}");
        }
        assert_eq!(read_chat(embed), Chat::Empty, "{embed}");
    }
}

#[test]
fn a_move_among_words_or_with_a_question_mark_is_only_offered() {
    let texts = "
        e3-e4? | e3-e4 ?? | e3 e4？ | why not e3e4 | e3 or e4 | not e3-e4! | war E3 nach E4 gut
        e3'ten e4'e iyi mi | e3-e4 mü | I give e3xe4 a 5 | e3-e4 on my a4paper | хочу е3-е4";
    for text in each(texts) {
        assert_eq!(read_chat(text), Chat::Maybe(squares_in("e3 e4")), "{text}");
    }
}

#[test]
fn in_talk_a_square_is_a_whole_word() {
    let texts = "
        hello | gg | 32-28 | e4? | e4 was strong | plan a 3 or b 4 | web3 and mp4 | file_a3_a4
        commit 7e3e4f1 | h264 or a10 | that did not help | a3b is not c4d";
    for text in each(texts) {
        assert_eq!(read_chat(text), Chat::Talk, "{text}");
    }
}

#[test]
fn a_text_too_long_for_a_move_is_talk() {
    let read = |length| read_chat(&format!("{:!<length$}", "e3-e4"));
    assert_eq!(read(MAX_MOVE_CHARS), Chat::Move(squares_in("e3 e4")));
    assert_eq!(read(MAX_MOVE_CHARS + 1), Chat::Talk);
}
