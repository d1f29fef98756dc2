use super::Text;
use crate::{
    model::{GameId, Level, Strength, Timestamp},
    rules::{Colour, Kind, Route, RuleSet, Square},
};

/// The value of a message's variable.
#[derive(Clone, Debug)]
pub enum Arg {
    /// Chooses a plural form.
    Number(i64),
    /// One of the program's own words, which chooses a variant.
    Key(&'static str),
    /// Is put in whole, and never read as markup.
    Text(Text),
}

macro_rules! conversions {
    ($($($source:ty),+ => $convert:expr;)*) => {$($(
        impl From<$source> for Arg {
            fn from(value: $source) -> Self {
                let convert: fn($source) -> Self = $convert;
                convert(value)
            }
        }
    )+)*};
}

conversions! {
    i64 => Arg::Number;
    u8, u16, u32, i32 => |number| Arg::Number(number.into());
    u64, usize => |number| Arg::Number(number as i64);
    Level => |level| level.number().into();
    Strength => |strength| strength.number().into();
    &'static str => Arg::Key;
    bool => |yes| Arg::Key(if yes { "yes" } else { "no" });
    Colour => |colour| Arg::Key(if colour == Colour::White { "white" } else { "black" });
    Kind => |kind| Arg::Key(if kind == Kind::Man { "man" } else { "king" });
    RuleSet => |rules| Arg::Key(rules.name());
    Text => Arg::Text;
    Square, GameId => |name| Arg::Text(Text::words(name));
    &Route => |route| Arg::Text(Text::code(route));
    Timestamp => |time| Arg::Text(super::Span::Time(time).into());
}
