//! Space: the ground and the solids together. Whatever needs to know what is where asks a `Space`.

mod bounds;
mod kinds;
mod kit;
mod machines;
mod mover;
mod route;
mod shape;
mod solid;
mod space;
mod terrain_ray;
mod vehicle;

pub use bounds::{Bounds, BoundsTree};
pub use kinds::{Form, Gap, Material, SolidKind};
pub use mover::{Movement, Mover};
pub use route::Route;
pub use shape::{Convex, Piece, Placement, Surface};
pub use solid::{Placed, Solid, SolidRole, Solids};
pub use space::Space;
pub use vehicle::{Journey, Moment, Vehicle};
