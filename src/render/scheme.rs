//! The colour scheme of each theme.

use super::{
    Theme,
    paint::{Paint, Palette, hex, mix},
    view::Role,
};
use crate::rules::Colour;

pub struct Scheme {
    pub frame: Paint,
    pub lettering: Paint,
    /// The light and the dark square.
    pub squares: [Paint; 2],
    /// How much shadow the darkest grain of the wood has.
    pub grain: f32,
    /// The line between squares.
    pub joint: f32,
    pub shadow: Paint,
    pub white: Material,
    pub black: Material,
    pub piece_outline: f32,
    /// Around every line and sign, to set it off from whatever it crosses.
    pub casing: Paint,
    pub earlier: Paint,
    pub latest: Paint,
    pub proposed: Paint,
    pub questioned: Paint,
    pub mistake: Paint,
    pub wrong: Paint,
    /// What lights up a square of the last move.
    pub glow: Paint,
    /// What lights up the picked square.
    pub picked: Paint,
}

/// What one side's pieces are made of.
pub struct Material {
    pub lit: Paint,
    pub shaded: Paint,
    pub outline: Paint,
    pub crown: Paint,
}

/// What a square is lit up for.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Tint {
    #[default]
    Bare,
    Earlier,
    Latest,
    Picked,
}

static WOOD: Scheme = Scheme {
    frame: hex(0x42_2a_1c),
    lettering: hex(0xee_d8_b2),
    squares: [hex(0xec_cf_a0), hex(0xd6_ac_76)],
    grain: 0.05,
    joint: 0.2,
    shadow: hex(0x4a_26_0c),
    white: Material {
        lit: hex(0xff_fd_f6),
        shaded: hex(0xc4_b0_8c),
        outline: hex(0x58_3a_1e),
        crown: hex(0x9c_54_04),
    },
    black: Material {
        lit: hex(0x5c_54_52),
        shaded: hex(0x16_12_12),
        outline: hex(0x0c_08_08),
        crown: hex(0xff_ca_40),
    },
    piece_outline: 1.4,
    casing: hex(0xff_fd_f6),
    earlier: hex(0x5a_6c_86),
    latest: hex(0x16_5c_c4),
    proposed: hex(0x0c_7c_44),
    questioned: hex(0x78_38_b8),
    mistake: hex(0xd8_64_00),
    wrong: hex(0xcc_22_22),
    glow: hex(0xff_ea_70),
    picked: hex(0x9c_f0_b4),
};

static HIGH_CONTRAST: Scheme = Scheme {
    frame: hex(0x00_00_00),
    lettering: hex(0xff_ff_ff),
    squares: [hex(0xe6_ea_ee), hex(0xb4_c0_cc)],
    grain: 0.0,
    joint: 0.7,
    shadow: hex(0x00_00_00),
    white: Material {
        lit: hex(0xff_ff_ff),
        shaded: hex(0xff_ff_ff),
        outline: hex(0x00_00_00),
        crown: hex(0x00_00_00),
    },
    black: Material {
        lit: hex(0x00_00_00),
        shaded: hex(0x00_00_00),
        outline: hex(0x00_00_00),
        crown: hex(0xff_ff_ff),
    },
    piece_outline: 3.5,
    casing: hex(0xff_ff_ff),
    earlier: hex(0x4c_56_66),
    latest: hex(0x00_38_d8),
    proposed: hex(0x00_64_48),
    questioned: hex(0x70_10_b0),
    mistake: hex(0xc8_5c_00),
    wrong: hex(0xc4_14_00),
    glow: hex(0xff_f0_00),
    picked: hex(0x70_f8_d4),
};

impl Scheme {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Wood => &WOOD,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }

    pub fn material(&self, colour: Colour) -> &Material {
        match colour {
            Colour::White => &self.white,
            Colour::Black => &self.black,
        }
    }

    pub fn ink(&self, role: Role) -> Paint {
        match role {
            Role::Earlier => self.earlier,
            Role::Latest => self.latest,
            Role::Proposed | Role::Candidate(_) => self.proposed,
            Role::Questioned | Role::Voted { .. } => self.questioned,
            Role::Mistake => self.mistake,
            Role::Wrong => self.wrong,
        }
    }

    pub fn background(&self, is_dark: bool, tint: Tint) -> Paint {
        let bare = self.squares[usize::from(is_dark)];
        match tint {
            Tint::Bare => bare,
            Tint::Earlier => mix(bare, self.glow, 0.25),
            Tint::Latest => mix(bare, self.glow, 0.6),
            Tint::Picked => mix(bare, self.picked, 0.8),
        }
    }

    /// What is left of a piece that was taken.
    pub fn ghost(&self, colour: Colour, is_dark: bool) -> Paint {
        let Material { lit, shaded, .. } = *self.material(colour);
        let body = if colour == Colour::White { lit } else { shaded };
        mix(self.background(is_dark, Tint::Bare), body, 0.45)
    }

    /// Every paint of a board, and steps between those that meet at an edge or in a shading.
    pub fn palette(&self) -> Palette {
        let inks =
            [self.earlier, self.latest, self.proposed, self.questioned, self.mistake, self.wrong];
        let mut paints = [&inks[..], &[self.casing, self.frame, self.lettering]].concat();
        let mut ramp = |from, to, steps: u8| {
            paints
                .extend((0..=steps).map(|step| mix(from, to, f32::from(step) / f32::from(steps))));
        };
        for is_dark in [false, true] {
            let ghosts = Colour::BOTH.map(|colour| self.ghost(colour, is_dark));
            ramp(ghosts[0], ghosts[1], 1);
            for tint in [Tint::Bare, Tint::Earlier, Tint::Latest, Tint::Picked] {
                let background = self.background(is_dark, tint);
                let in_shadow = |share| mix(background, self.shadow, share);
                ramp(background, in_shadow(0.075), 3);
                ramp(in_shadow(0.12), in_shadow(0.5), if tint == Tint::Bare { 7 } else { 4 });
            }
        }
        for material in [&self.white, &self.black] {
            ramp(material.lit, material.shaded, 18);
            ramp(material.shaded, material.outline, 4);
            ramp(material.lit, material.crown, 7);
        }
        for ink in inks {
            ramp(ink, self.casing, 6);
            ramp(ink, self.squares[1], 3);
        }
        ramp(self.frame, self.lettering, 8);
        ramp(self.casing, self.black.outline, 8);
        ramp(self.casing, self.squares[0], 3);
        Palette::new(paints)
    }
}
