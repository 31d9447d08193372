//! The worlds, which are the landscapes that a level can be set in. Each world has its own file.

mod atoll;
mod canyon;
mod ember;
mod glacier;
mod noise;
mod orbit;
pub mod postcard;
mod spec;

pub use noise::LandNoise;
pub use spec::{Air, BiomeSpec, Colours, Facet, Liquid, Materials, Motes, PropSpec, SkyFeature};

use super::table::table;

table! {
    /// The world a level is set in: the shape of its ground, its colours and its music.
    pub enum Biome: BiomeSpec {
        Atoll = "atoll" => atoll::SPEC,
        Canyon = "canyon" => canyon::SPEC,
        Glacier = "glacier" => glacier::SPEC,
        Ember = "ember" => ember::SPEC,
        Orbit = "orbit" => orbit::SPEC,
    }
}

impl Biome {
    /// The world's name as the command line prints it.
    pub const fn name(self) -> &'static str {
        self.spec().name
    }
}
