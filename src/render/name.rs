//! A player's name as a picture or a table can show it.

use super::paint::{can_draw, cut_short, is_arabic, is_joiner, normalised};

/// More characters than fit beside any board, even if most of them are accents.
const MAX_NAME_LENGTH: usize = 128;

/// A player's name, as far as the fonts can draw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// Emoji and the like are left out. If too little is left to know the name by, as of one in
    /// Chinese, `fallback` takes its place: "White", say.
    pub fn new(name: &str, fallback: &str) -> Self {
        let name = normalised(&name.chars().take(MAX_NAME_LENGTH).collect::<String>());
        // Joiners belong to Persian spelling, and elsewhere to emoji.
        let has_joiners = name.contains(is_arabic);
        let is_kept = |it: char| can_draw(it) || it.is_whitespace() || has_joiners && is_joiner(it);
        let (kept, lost): (String, String) = name.chars().partition(|&it| is_kept(it));
        let kept = kept.split_whitespace().collect::<Vec<_>>().join(" ");
        let letters = |text: &str| text.chars().filter(|it| it.is_alphabetic()).count();
        let is_readable = if lost.is_empty() {
            !kept.is_empty()
        } else {
            kept.contains(char::is_alphanumeric) && letters(&kept) >= letters(&lost)
        };
        Self(if is_readable { kept } else { fallback.into() })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// `name`, cut short if it does not fit. Where that would leave only what it shares with one of the
/// `others`, it loses that part instead, as in "Meh…Yılmaz" beside "Meh…Yıldız".
pub fn shortened<'a>(
    name: &str,
    others: impl IntoIterator<Item = &'a str>,
    fits: impl Fn(&str) -> bool,
) -> String {
    if fits(name) {
        return name.into();
    }
    let shared_with = |other: &str| -> usize {
        let alike = name.chars().zip(other.chars()).take_while(|(own, other)| own == other);
        alike.map(|(own, _)| own.len_utf8()).sum()
    };
    let shared = others.into_iter().filter(|&it| it != name).map(shared_with).max().unwrap_or(0);
    let plain = cut_short(name, &fits);
    if shared == 0 || shared == name.len() || plain.trim_end_matches('…').len() > shared {
        return plain;
    }
    // What is kept begins with the word in which they differ, if there is room for that.
    let word = name[..shared].rfind(' ').map(|space| space + 1);
    let with_tail = |start: usize| {
        cut_short(&name[..start], |head| fits(&format!("{head}{}", &name[start..])))
            + &name[start..]
    };
    let shortened = word.map(with_tail).filter(|it| fits(it)).unwrap_or_else(|| with_tail(shared));
    if fits(&shortened) { shortened } else { cut_short(&shortened, fits) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_begin_alike_stay_apart_when_they_are_cut() {
        for (names, shown) in [
            (["Mehmet Yılmaz", "Mehmet Yıldız"], ["Meh…Yılmaz", "Meh…Yıldız"]),
            (["Mehmet Yılmaz", "Mehmet Karaca"], ["Mehmet Yı…", "Mehmet Ka…"]),
            (["Abdurrahman (1)", "Abdurrahman (2)"], ["Abdurr…(1)", "Abdurr…(2)"]),
            (["DamaMaster2001", "DamaMaster2002"], ["DamaMast…1", "DamaMast…2"]),
            (["عبد الرحمن الصباح", "عبد الرحمن العلي"], ["عبد…الصباح", "عبد…العلي"]),
            (["Alexander Hamilton", "Ada"], ["Alexander…", "Ada"]),
        ] {
            let fits = |name: &str| name.chars().count() <= 10;
            assert_eq!(names.map(|name| shortened(name, names, fits)), shown);
        }
    }
}
