//! Text as characters that are safe to print, each with its style.

use std::fmt;

use anstyle::{AnsiColor, Style};

use crate::{
    model::{Clock, SystemClock},
    text::{Span, Text, describe},
};

pub struct Styled(Vec<(char, Style)>);

impl Styled {
    pub fn new(text: &Text, is_coloured: bool) -> Self {
        let mut styled = Self(Vec::new());
        styled.push(text, Style::new());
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
                // Nothing counts down here, and a time of day would not tell how long is left.
                Span::Countdown(end) => {
                    self.push(&describe::on_dial(end.since(SystemClock.now())), style);
                    continue;
                }
                Span::Code(_) | Span::Command(_) => style.fg_color(Some(AnsiColor::Cyan.into())),
                Span::Mention { .. } => style.bold(),
                _ => style,
            };
            let is_a_name = matches!(span, Span::Quoted(_) | Span::Mention { .. });
            let sign = |sign| if sign == '\n' && !is_a_name { sign } else { printable(sign) };
            self.0.extend(Text::from(span.clone()).to_string().chars().map(|it| (sign(it), style)));
        }
    }

    pub fn width(&self) -> usize {
        self.0.len()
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
            if let Some(space) = last_space.take_if(|_| index - line_start >= columns) {
                self.0[space].0 = '\n';
                line_start = space + 1;
            }
        }
        self
    }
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
        assert_eq!(Styled::new(&text, true).to_string(), "a�b�[2J��");
    }
}
