use super::{Level, Strength};

/// How well the AI plays, on the scale on which that was chosen. It is named on the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AiStrength {
    Level(Level),
    Strength(Strength),
}

impl Default for AiStrength {
    fn default() -> Self {
        Self::Level(Level::default())
    }
}

impl AiStrength {
    pub fn strength(self) -> Strength {
        match self {
            Self::Level(level) => level.strength(),
            Self::Strength(strength) => strength,
        }
    }

    /// The next higher one on its scale.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Level(level) => Level::new(level.number() + 1).map(Self::Level),
            Self::Strength(strength) => Strength::new(strength.number() + 1).map(Self::Strength),
        }
    }

    /// As a level, if it is as strong as one.
    #[must_use]
    pub fn canonical(self) -> Self {
        self.strength().level().map_or(self, Self::Level)
    }

    /// On its scale.
    pub fn number(self) -> u8 {
        match self {
            Self::Level(level) => level.number(),
            Self::Strength(strength) => strength.number(),
        }
    }

    pub fn is_level(self) -> bool {
        matches!(self, Self::Level(_))
    }
}
