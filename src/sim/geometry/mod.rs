//! Space: the ground and the solids together. Whatever needs to know what is where asks a `Space`.

mod bounds;
mod index;
mod kinds;
mod kit;
mod machines;
mod mover;
mod route;
mod shape;
mod sightlines;
mod solid;
mod space;
mod terrain_ray;
#[cfg(test)]
mod tests;
mod tree;
mod vehicle;

pub use bounds::Bounds;
pub use index::{Placements, Solids};
pub use kinds::{Form, Gap, Material, SolidKind};
pub use mover::{Movement, Mover};
pub use route::Route;
pub use shape::{Convex, Piece, Placement, Surface};
pub use sightlines::Sightlines;
pub use solid::{Solid, SolidRole};
pub use space::Space;
pub use tree::BoundsTree;
pub use vehicle::{Moment, Vehicle, VehicleState};
