//! Every sentence that a player reads, in each language.
//!
//! The sentences are Fluent messages in `assets/locales`, with `**strong**` and `` `code` `` as
//! their only markup. The build gives each a struct, so [`say!`] fails to compile with an unknown
//! message or a missing variable, and a message that nothing says is dead code.

mod arg;
pub mod bidi;
mod catalogue;
pub mod describe;
pub mod places;
pub mod refusal;
mod rich;
pub mod vocabulary;

pub use arg::Arg;
pub use catalogue::{Message, Phrase, format};
pub use rich::{Span, Text};

#[allow(non_camel_case_types, clippy::struct_field_names)]
pub mod messages {
    use super::{Arg, Message, catalogue::Args};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message in a language, as [`Text`]: `say!(language, to_move, player = name, colour)`.
macro_rules! say {
    ($language:expr, $id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::format($language, $crate::text::messages::$id {
            $($name: $crate::text::Arg::from($crate::text::say!(@value $name $($value)?))),*
        })
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A message without variables, as a [`Phrase`] to be said later. It is a constant.
macro_rules! phrase {
    ($id:ident) => {
        $crate::text::Phrase::new(|language| $crate::text::say!(language, $id))
    };
}

pub(crate) use phrase;
pub(crate) use say;
