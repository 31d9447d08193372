//! The level's settings for one solid, such as its size. These settings and the solid's kind decide
//! its shape.

use crate::content::table::table;
use glam::{Vec2, Vec3};

table! {
    /// What a solid is made of. Each landscape has its own colours for each material.
    pub enum Material {
        Rock = "rock",
        Stone = "stone",
        Metal = "metal",
        /// The enemies' armour, which has the same colours in every landscape.
        Armour = "armour",
    }
}

/// The opening in a wall, along Y and Z.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Gap {
    pub size: Vec2,
    /// The position of the middle of the opening's lower edge.
    pub sill: Vec2,
}

/// The settings, such as the size, from which a kind of solid builds its convex pieces.
#[derive(Clone, Copy)]
pub struct Form {
    pub size: Vec3,
    pub material: Material,
    /// The opening in the solid. Only a wall uses this field.
    pub gap: Gap,
    /// The seed for the random variation in the shape of a rock.
    pub seed: u32,
}
