//! The models, all made by code. Lengths are in metres, with the nose along +X.

mod builder;
mod enemies;
mod prizes;
mod scenery;
mod ship;

pub use enemies::AXLES;
pub use scenery::PYLON_HEIGHT;
pub use ship::{NOZZLE, WINGTIP};

use super::mesh::Vertex;
use builder::Builder;

macro_rules! models {
    ($($model:ident => $build:path,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Model {
            $($model,)*
        }

        impl Model {
            pub const ALL: &[Self] = &[$(Self::$model,)*];

            pub fn build(self) -> Vec<Vertex> {
                let mut builder = Builder::default();
                match self {
                    $(Self::$model => $build(&mut builder),)*
                }
                builder.finish()
            }
        }
    };
}

models! {
    Ship => ship::ship,
    Ring => prizes::ring,
    Arms => prizes::arms,
    Shield => prizes::shield,
    Repair => prizes::repair,
    Magnet => prizes::magnet,
    Chaser => enemies::chaser,
    Interceptor => enemies::interceptor,
    Gunship => enemies::gunship,
    Swarmer => enemies::swarmer,
    Rover => enemies::rover,
    Axle => enemies::axle,
    Carrier => enemies::carrier,
    WeakPoint => enemies::weak_point,
    Shard => enemies::shard,
    Pylon => scenery::pylon,
    Palm => scenery::palm,
    Boulder => scenery::boulder,
    Spire => scenery::spire,
    Cactus => scenery::cactus,
    Pine => scenery::pine,
    Ice => scenery::ice,
    Basalt => scenery::basalt,
    Crystal => scenery::crystal,
}
