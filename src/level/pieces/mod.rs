//! The set pieces: ready-made sections from which the Daily and the Expedition assemble courses.
//!
//! Each set piece is a level file in `assets/set-pieces` that runs along +X from 0 to `LENGTH`,
//! within about 100 m of Y = 0. A set piece must use names that no other set piece uses, must give its
//! rings with the `trail` key, and must have no rows of solids.

mod centre_line;
mod laying;
mod pickets;
mod valley;
mod variation;

pub use centre_line::CentreLine;
pub use laying::lay;
pub use pickets::{Picket, add_pickets};
pub use valley::{
    CRUISING_HEIGHT, VALLEY_WIDTH, add_rivals, bad_weather, valley_along, valley_floor,
};
pub use variation::{PackStrength, Variation, mirror};

use crate::content::campaign::BuiltIn;
use quad_rand::RandGenerator;

/// The length of every set piece at its usual size, in metres.
pub const LENGTH: f32 = 780.0;

macro_rules! pieces {
    ($($name:literal)*) => {
        [$(BuiltIn {
            name: $name,
            text: include_str!(concat!("../../../assets/set-pieces/", $name, ".toml")),
        }),*]
    };
}

pub const ALL: &[BuiltIn] = &pieces! {
    "ambush" "arches" "balloons" "battery" "beacons" "bulkheads" "cave" "cloud" "crosswind"
    "curtain" "derrick" "doors" "escort" "flock" "forest" "gates" "geysers" "hoard" "hurdles"
    "jaws" "kennels" "kettles" "launchpad" "letterbox" "lighthouse" "listeners" "maypole"
    "maypoles" "mines" "needle" "pendulums" "pincer" "raid" "rockfall" "rotors" "shuttles"
    "slalom" "spillway" "stacks" "stairs" "switchback" "topple" "tripwire" "tunnel" "underpass"
    "updraft" "viaduct" "web" "wheel" "whirlwinds" "works" "wreck"
};

/// All set pieces, in random order.
pub fn shuffled(random: &RandGenerator) -> Vec<&'static BuiltIn> {
    let mut pieces: Vec<_> = ALL.iter().collect();
    pieces.sort_by_cached_key(|_| random.rand());
    pieces
}
