//! A world's flat picture in the menus. Colours are 0xRRGGBB.

pub struct Postcard {
    pub zenith: u32,
    pub horizon: u32,
    pub land: u32,
    /// For what the menus lay over it.
    pub accent: u32,
    /// The plain that the hills stand on: at the horizon, and at the picture's foot.
    pub plain: (u32, u32),
    /// Farthest first.
    pub sky: &'static [Backdrop],
    /// The faces of one hill, in the order that they are painted.
    pub hill: &'static [HillFace],
    /// What most hills have on top, if they are volcanoes.
    pub vent: Option<Vent>,
}

#[derive(Clone, Copy)]
pub enum Backdrop {
    Stars,
    /// `across` is its place, from 0 at the left to 1.
    Sun {
        across: f32,
    },
    Clouds,
    Aurora,
    Planet,
}

/// Points across and up from the middle of a hill's foot, in shares of its height.
pub type Outline = &'static [(f32, f32)];

#[derive(Clone, Copy)]
pub enum HillFace {
    /// In the land's colour, darkened.
    Shaded(Outline),
    /// In the land's colour, lit from the horizon.
    Lit(Outline),
    Coloured(u32, Outline),
}

pub struct Vent {
    pub colour: u32,
    pub flow: Outline,
    /// Where it glows, as a share of the hill's height.
    pub height: f32,
}
