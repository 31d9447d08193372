//! The trails that come from a ship's wingtips. A trail's first colour is also the colour of the
//! ship's lamps and engine flames.

use crate::content::table::table;
use crate::math::rgb;
use glam::Vec3;

table! {
    #[derive(Default)]
    pub enum Trail: TrailSpec {
        #[default]
        Ion = "ion" => trail(0x3fe6ff, 0x3fe6ff, 0.13, TrailPattern::Vapour),
        Aurora = "aurora" => trail(0x4dffb0, 0x6a6aff, 0.3, TrailPattern::Ribbon),
        Morse = "morse" => trail(0xf0f6ff, 0x3fe6ff, 0.24, TrailPattern::Dashes),
        Comet = "comet" => trail(0xffe27a, 0xff8a2a, 0.36, TrailPattern::Ribbon),
        Stardust = "stardust" => trail(0xff8ae0, 0xfff4b0, 0.55, TrailPattern::Sparks),
        Spectrum = "spectrum" => trail(0xffffff, 0xffffff, 0.34, TrailPattern::Rainbow),
    }
}

pub struct TrailSpec {
    /// The trail's colours at the wingtip and at its far end.
    pub colours: [Vec3; 2],
    /// Half of the trail's width, in metres.
    pub half_width: f32,
    pub pattern: TrailPattern,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TrailPattern {
    /// A pale ribbon.
    Vapour,
    Ribbon,
    Dashes,
    Sparks,
    Rainbow,
}

const fn trail(near: u32, far: u32, half_width: f32, pattern: TrailPattern) -> TrailSpec {
    TrailSpec { colours: [rgb(near), rgb(far)], half_width, pattern }
}
