use std::fmt;

/// Which rules a game follows. The two differ in crowning during a capture, and in draws.
///
/// ```
/// use dama::{notation::Fen, rules::RuleSet};
///
/// let Fen(position) = "W:Wf6:Bf7,Kb8".parse()?;
/// let only_move = |rules| position.legal_routes(rules)[0].to_string();
/// assert_eq!(only_move(RuleSet::Plyyard), "f6xf8xa8");
/// assert_eq!(only_move(RuleSet::Federation), "f6xf8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum RuleSet {
    /// A man that reaches the far rank in a capture goes on as a king.
    #[default]
    Plyyard,
    /// Such a man goes on as a man. One piece each, or a third repetition, is a draw.
    Federation,
}

impl RuleSet {
    /// Both, the default first.
    pub const ALL: [Self; 2] = [Self::Plyyard, Self::Federation];

    /// The name used in options and in PDN.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Plyyard => "plyyard",
            Self::Federation => "federation",
        }
    }

    /// The set of this name, in any case and with any space around it.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rules| rules.name().eq_ignore_ascii_case(name.trim()))
    }

    /// Whether a man is a king from the moment it lands on the far rank.
    pub const fn crowns_during_capture(self) -> bool {
        matches!(self, Self::Plyyard)
    }

    /// Whether a game with one piece on each side is drawn.
    pub const fn draws_one_against_one(self) -> bool {
        matches!(self, Self::Federation)
    }

    /// Whether a position's third occurrence is a draw.
    pub const fn draws_by_repetition(self) -> bool {
        matches!(self, Self::Federation)
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
