//! The 2D picture of a landscape that the menus show. Colours are 0xRRGGBB.

pub struct Postcard {
    pub zenith: u32,
    pub horizon: u32,
    pub land: u32,
    /// The colour of the menu elements that are drawn over the picture.
    pub accent: u32,
    /// The colours of the plain under the hills: at the horizon, and at the bottom of the picture.
    pub plain: (u32, u32),
    /// The features of the sky, farthest first.
    pub sky: &'static [Backdrop],
    /// The faces of one hill, in drawing order.
    pub hill: &'static [HillFace],
    /// The volcanic vent on top of most hills, or `None` if the hills are not volcanoes.
    pub vent: Option<Vent>,
}

#[derive(Clone, Copy)]
pub enum Backdrop {
    Stars,
    /// The sun. `across` is its horizontal position, from 0 at the left to 1 at the right.
    Sun {
        across: f32,
    },
    Clouds,
    Aurora,
    Planet,
}

/// A polygon's points as (right, up) from the middle of a hill's base, in fractions of the hill's
/// height.
pub type Outline = &'static [(f32, f32)];

#[derive(Clone, Copy)]
pub enum HillFace {
    /// A face in a darker shade of the land's colour.
    Shaded(Outline),
    /// A face in the land's colour, lit from the horizon.
    Lit(Outline),
    Coloured(u32, Outline),
}

pub struct Vent {
    pub colour: u32,
    pub flow: Outline,
    /// The height of the vent's glow, as a fraction of the hill's height.
    pub height: f32,
}
