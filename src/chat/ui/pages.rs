//! Long lists, a page at a time.

use crate::{
    chat::protocol::Button,
    model::Language,
    text::{Text, say},
};

pub struct Page<'a, T> {
    pub items: &'a [T],
    /// How many items come before these.
    pub skipped: usize,
    index: usize,
    count: usize,
}

impl<'a, T> Page<'a, T> {
    /// The page with this index, or the last one if the list has shrunk.
    pub fn of(all: &'a [T], size: usize, index: usize) -> Self {
        let count = all.len().div_ceil(size).max(1);
        let index = index.min(count - 1);
        Self {
            items: all.chunks(size).nth(index).unwrap_or_default(),
            skipped: index * size,
            index,
            count,
        }
    }

    /// Which page this is, unless it is the only one.
    pub fn caption(&self, language: Language) -> Text {
        if self.count == 1 {
            return Text::default();
        }
        say!(language, page_of, page = self.index + 1, pages = self.count)
    }

    /// Buttons to the pages before and after, unless it is the only one.
    pub fn buttons<C: std::fmt::Display>(
        &self,
        language: Language,
        control: impl Fn(usize) -> C,
    ) -> Vec<Button> {
        if self.count == 1 {
            return Vec::new();
        }
        vec![
            Button::new(control(self.index.saturating_sub(1)), say!(language, button_previous))
                .enabled_if(self.index > 0),
            Button::new(control(self.index + 1), say!(language, button_next))
                .enabled_if(self.index + 1 < self.count),
        ]
    }
}
