//! Text as characters that are safe to print, each with its style.

use std::fmt;

use anstyle::{AnsiColor, Style};

use crate::{
    model::{Clock, SystemClock, Zone},
    text::{Span, Text, bidi, describe},
};

pub struct Styled(Vec<(char, Style)>);

impl Styled {
    pub fn new(text: &Text, is_coloured: bool) -> Self {
        let mut styled = Self(Vec::new());
        styled.push(&text.isolated(), Style::new());
        if !is_coloured {
            styled.0.iter_mut().for_each(|(_, style)| *style = Style::new());
        }
        styled
    }

    fn push(&mut self, text: &Text, style: Style) {
        for span in text.spans() {
            let style = match span {
                Span::Strong(inner) => {
                    self.push(inner, style.bold());
                    continue;
                }
                Span::LeftToRight(inner) => {
                    self.push(inner, style);
                    continue;
                }
                // Nothing counts down here, and a time of day would not tell how long is left.
                Span::Countdown(end) => {
                    self.push(&describe::on_dial(end.since(SystemClock.now())), style);
                    continue;
                }
                &Span::Time(at) if let Some(zone) = Zone::system() => {
                    let local = format!("{} {}", zone.local(at).strftime("%F %R"), zone.offset(at));
                    self.push(&Text::words(local), style);
                    continue;
                }
                Span::Code(_) | Span::Command(_) => style.fg_color(Some(AnsiColor::Cyan.into())),
                Span::Mention { .. } => style.bold(),
                _ => style,
            };
            let is_a_name = matches!(span, Span::Quoted(_) | Span::Mention { .. });
            let is_own_mark = |sign| matches!(span, Span::Words(_)) && bidi::is_isolate(sign);
            let is_kept = |sign| sign == '\n' && !is_a_name || is_own_mark(sign);
            let sign = |sign| if is_kept(sign) { sign } else { printable(sign) };
            self.0.extend(Text::from(span.clone()).plain().chars().map(|it| (sign(it), style)));
        }
    }

    pub fn width(&self) -> usize {
        width(&self.0)
    }

    /// Breaks the lines between words, so that they fit in `columns` where they can.
    pub fn wrapped(mut self, columns: usize) -> Self {
        let (mut line_start, mut last_space) = (0, None);
        for index in 0..self.0.len() {
            match self.0[index].0 {
                '\n' => (line_start, last_space) = (index + 1, None),
                ' ' => last_space = Some(index),
                _ => {}
            }
            // Counting the bare length first spares most characters the count of marks.
            let is_over = index >= line_start.saturating_add(columns)
                && width(&self.0[line_start..=index]) > columns;
            if let Some(space) = last_space.take_if(|_| is_over) {
                self.0[space].0 = '\n';
                line_start = space + 1;
            }
        }
        self.with_isolates_on_each_line()
    }

    /// An isolate ends with its line, so one that a break has cut is opened again on the next.
    fn with_isolates_on_each_line(self) -> Self {
        let (mut signs, mut open) = (Vec::new(), Vec::new());
        for (sign, style) in self.0 {
            match sign {
                '\n' => {
                    signs.extend(open.iter().map(|_| (bidi::PDI, style)));
                    signs.push((sign, style));
                    signs.extend(open.iter().map(|&opener| (opener, style)));
                    continue;
                }
                bidi::PDI => open.truncate(open.len().saturating_sub(1)),
                _ if bidi::is_isolate(sign) => open.push(sign),
                _ => {}
            }
            signs.push((sign, style));
        }
        Self(signs)
    }
}

fn width(signs: &[(char, Style)]) -> usize {
    signs.iter().filter(|&&(sign, _)| !bidi::is_mark(sign)).count()
}

impl fmt::Display for Styled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chunk_by(|one, next| one.1 == next.1).try_for_each(|run| {
            let (style, signs) = (run[0].1, run.iter().map(|&(sign, _)| sign).collect::<String>());
            write!(f, "{style}{signs}{style:#}")
        })
    }
}

/// The text without anything that a terminal would obey.
pub fn safe(text: &str) -> String {
    text.chars().map(printable).collect()
}

fn printable(sign: char) -> char {
    let changes_flow = matches!(sign, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    match sign {
        '\t' => ' ',
        _ if sign.is_control() || changes_flow => char::REPLACEMENT_CHARACTER,
        _ => sign,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_styles_take_no_room() {
        let text = Text::words("one ")
            .then(Text::words("two").strong())
            .then(Text::words(" unbreakable\na b"));
        let wrapped = Styled::new(&text, true).wrapped(7).to_string();
        assert_eq!(wrapped, "one \x1b[1mtwo\x1b[0m\nunbreakable\na b");
    }

    #[test]
    fn a_name_can_neither_start_a_line_nor_give_an_order() {
        let text = Text::quoted("a\nb\x1b[2J\u{9b}\u{202e}");
        assert_eq!(Styled::new(&text, true).to_string(), "a�b�[2J�");
    }

    #[test]
    fn a_broken_line_keeps_its_isolates_which_take_no_room() {
        let text = Text::words("a ").then(Text::quoted("عبد الله"));
        let wrapped = Styled::new(&text, false).wrapped(5).to_string();
        assert_eq!(wrapped, "a \u{2068}عبد\u{2069}\n\u{2068}الله\u{2069}");
    }
}
