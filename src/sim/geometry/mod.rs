//! Collision geometry: the ground and the solids. All collision queries go through a `Space`.

mod bounds;
mod convex;
mod index;
mod mover;
mod route;
mod sightlines;
mod snag;
mod solid;
mod space;
mod terrain_ray;
#[cfg(test)]
mod tests;
mod tree;
mod vehicle;

pub use crate::content::solids::{
    Convex, Form, Gap, Material, Piece, Placement, SolidKind, Surface,
};
pub use bounds::Bounds;
pub use index::{Placements, Solids};
pub use mover::{Movement, Mover};
pub use route::Route;
pub use sightlines::Sightlines;
pub use snag::{Snag, Tether};
pub use solid::{ShipLeash, Solid, SolidRole, Weakness};
pub use space::Space;
pub use tree::BoundsTree;
pub use vehicle::{Drag, Moment, Vehicle, VehicleState};
