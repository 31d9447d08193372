//! The values from a level that decide a solid's shape, together with its kind.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// What a solid is made of. Each world has its own colours for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Material {
    Rock,
    Stone,
    Metal,
    /// The enemy's, which is the same in every world.
    Armour,
}

/// The opening in a wall, along Y and Z.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gap {
    pub size: Vec2,
    /// The middle of its lower edge.
    pub sill: Vec2,
}

/// What decides a solid's pieces, besides its kind.
#[derive(Clone, Copy)]
pub struct Form {
    pub size: Vec3,
    pub material: Material,
    /// Only a wall has a use for it.
    pub gap: Gap,
    /// No two rocks with different seeds are quite alike.
    pub seed: u32,
}
