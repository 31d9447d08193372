//! Space: the ground and the solids together. Whatever needs to know what is where asks a `Space`.

mod bounds;
mod kinds;
mod kit;
mod mover;
mod shape;
mod solid;
mod space;
mod terrain_ray;

pub use bounds::{Bounds, BoundsTree};
pub use kinds::{Form, Gap, Material, SolidKind};
pub use mover::{Movement, Mover};
pub use shape::{Convex, Piece, Placement, Surface};
pub use solid::{Placed, Solid, Solids};
pub use space::Space;
