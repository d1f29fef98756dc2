//! Moves with Arabic letters for the files, and with Arabic-Indic digits.

use dama::notation::{Chat, Fen, read_chat, squares_in};

#[test]
fn each_arabic_letter_names_its_file() {
    assert_eq!(squares_in("أ١ ب٢ ج٣ د٤ هـ٥ و٦ ز٧ ح٨"), squares_in("a1 b2 c3 d4 e5 f6 g7 h8"));
    assert_eq!(squares_in("ا1 إ2 ه۳ ج4 ود5"), squares_in("a1 a2 e3 c4 d5"));
    assert_eq!("W:Wأ٢،Kب٣:Bح٧".parse::<Fen>().unwrap().to_string(), "W:Wa2,Kb3:Bh7");
}

#[test]
fn a_message_in_arabic_is_a_move_a_question_or_talk_as_in_any_language() {
    let squares = squares_in("e3-e4");
    for text in ["هـ٣-هـ٤", "ه3ه4", "هـ ٣ هـ ٤", "من هـ٣ إلى هـ٤", "e٣×e٤", "\u{2066}e3-e4\u{2069}"]
    {
        assert_eq!(read_chat(text), Chat::Move(squares.clone()), "{text}");
    }
    for text in ["هـ٣ هـ٤؟", "ما رأيك في ه٣-ه٤"] {
        assert_eq!(read_chat(text), Chat::Maybe(squares.clone()), "{text}");
    }
    for text in ["نلعب 3 أو 4 جولات", "بعد ٥ دقائق يا أحمد٢", "عندي 2 و 3"]
    {
        assert_eq!(read_chat(text), Chat::Talk, "{text}");
    }
}
