//! Normalises typed text: case, look-alike letters, typographic signs and invisible characters.

use std::borrow::Cow;

/// The letters that name the files in Arabic, from a to h, each with its other spellings.
const ARABIC_FILES: [&str; 8] = ["أاإآ", "ب", "ج", "د", "هھہ", "و", "ز", "ح"];

/// `text` in lower case, with look-alikes replaced by ASCII and invisible characters dropped.
pub(super) fn normalised(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        return text.into();
    }
    let kept = text.chars().filter(|&letter| !is_invisible(letter) && !is_arabic_ornament(letter));
    let mut letters: Vec<_> = kept
        .map(|letter| {
            let letter = unstyled(letter).unwrap_or(letter);
            look_alike(letter.to_lowercase().next().unwrap_or(letter))
        })
        .collect();
    for index in 0..letters.len() {
        letters[index] = arabic_file(&letters, index).unwrap_or(letters[index]);
    }
    letters.into_iter().collect()
}

/// A vowel sign, or the stroke that stretches a word and that follows the file `هـ`.
fn is_arabic_ornament(letter: char) -> bool {
    matches!(letter, '\u{640}' | '\u{64b}'..='\u{652}')
}

/// The file that the letter at `index` names, if it is an Arabic one that stands alone before a digit.
/// Only "and", which Arabic writes onto the next word, may come right before it.
fn arabic_file(letters: &[char], index: usize) -> Option<char> {
    let is_arabic = |letter: &char| matches!(letter, 'ء'..='ۓ');
    let letter = Some(letters[index]).filter(is_arabic)?;
    let (file, _) = ('a'..).zip(ARABIC_FILES).find(|(_, names)| names.contains(letter))?;
    let next = letters[index + 1..].iter().find(|it| !it.is_whitespace())?;
    let lead: String =
        letters[..index].iter().rev().take(2).take_while(|it| is_arabic(it)).collect();
    (next.is_ascii_digit() && ["", "و"].contains(&&*lead)).then_some(file)
}

/// Whether a character has no width of its own: a joiner, a direction mark, an accent, a keycap.
pub(super) fn is_invisible(letter: char) -> bool {
    matches!(letter,
        '\u{ad}'
        | '\u{300}'..='\u{36f}'
        | '\u{61c}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{20e3}'
        | '\u{fe00}'..='\u{fe0f}'
        | '\u{feff}')
}

/// The ASCII character of which this is a wide, bold, circled or otherwise styled form.
fn unstyled(letter: char) -> Option<char> {
    let after = |first: char| u32::from(letter) - u32::from(first);
    let (base, offset) = match letter {
        '！'..='～' => ('!', after('！')),
        '₀'..='₉' => ('0', after('₀')),
        '⁴'..='⁹' => ('4', after('⁴')),
        '①'..='⑨' => ('1', after('①')),
        'Ⓐ'..='ⓩ' => ('a', after('Ⓐ') % 26),
        '𝐀'..='𝚣' => ('a', after('𝐀') % 26),
        '𝟎'..='𝟿' => ('0', after('𝟎') % 10),
        '🇦'..='🇿' => ('a', after('🇦')),
        '٠'..='٩' => ('0', after('٠')),
        '۰'..='۹' => ('0', after('۰')),
        _ => return None,
    };
    char::from_u32(u32::from(base) + offset)
}

/// Cyrillic and Greek letters count by the look of either case; accents are ignored.
fn look_alike(lower_case: char) -> char {
    match lower_case {
        'а' | 'α' | 'à'..='å' => 'a',
        'в' | 'ь' | 'β' => 'b',
        'с' | 'ϲ' | 'ç' => 'c',
        'ԁ' => 'd',
        'е' | 'ё' | 'ε' | 'è'..='ë' => 'e',
        'ɡ' | 'ğ' => 'g',
        'н' | 'һ' | 'η' | 'ℎ' => 'h',
        'к' | 'κ' => 'k',
        'ԝ' => 'w',
        'х' | 'χ' | '×' | '✕' | '✖' => 'x',
        'ı' => 'i',
        '¹' => '1',
        '²' => '2',
        '³' => '3',
        '‐'..='―' | '−' => '-',
        '‘' | '’' | '‚' | '´' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '،' => ',',
        '؛' => ';',
        '؟' => '?',
        other => other,
    }
}

/// The beginning of a piece of bad input, short enough to be quoted in an error.
pub(super) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 60;
    let mut letters = text.chars().map(|letter| if letter.is_control() { '�' } else { letter });
    let mut excerpt: String = letters.by_ref().take(MAX_CHARS).collect();
    excerpt.extend(letters.next().map(|_| '…'));
    excerpt
}

/// Adds the words of `text` to a line, with single spaces between them and no control character.
pub(crate) fn push_words(line: &mut String, text: &str) {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    for word in words.filter(|word| !word.is_empty()) {
        line.extend((!line.is_empty()).then_some(' '));
        line.push_str(word);
    }
}
