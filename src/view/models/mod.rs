//! The models, all made by code. Lengths are in metres, with the nose along +X.

mod enemies;
mod prizes;
mod pylon;
mod ship;

pub use enemies::AXLES;
pub use pylon::PYLON_HEIGHT;
pub use ship::{NOZZLE, WINGTIP};

use super::mesh::Vertex;
use crate::content::Biome;
use crate::content::model::{ModelBuilder, ModelFn, Triangle};

/// A mesh that is drawn by instances. They are drawn in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Model {
    Ship,
    Ring,
    Arms,
    Shield,
    Repair,
    Magnet,
    Chaser,
    Interceptor,
    Gunship,
    Swarmer,
    Rover,
    Axle,
    Carrier,
    WeakPoint,
    Shard,
    Pylon,
    /// By its place among its world's props.
    Prop(Biome, usize),
}

/// Every model, with its vertices.
pub fn build_all() -> impl Iterator<Item = (Model, Vec<Vertex>)> {
    let mut models: Vec<(Model, ModelFn)> = vec![
        (Model::Ship, ship::ship),
        (Model::Ring, prizes::ring),
        (Model::Arms, prizes::arms),
        (Model::Shield, prizes::shield),
        (Model::Repair, prizes::repair),
        (Model::Magnet, prizes::magnet),
        (Model::Chaser, enemies::chaser),
        (Model::Interceptor, enemies::interceptor),
        (Model::Gunship, enemies::gunship),
        (Model::Swarmer, enemies::swarmer),
        (Model::Rover, enemies::rover),
        (Model::Axle, enemies::axle),
        (Model::Carrier, enemies::carrier),
        (Model::WeakPoint, enemies::weak_point),
        (Model::Shard, enemies::shard),
        (Model::Pylon, pylon::pylon),
    ];
    for biome in Biome::ALL {
        let props = biome.spec().props.iter().enumerate();
        models.extend(props.map(|(index, prop)| (Model::Prop(biome, index), prop.model)));
    }
    models.into_iter().map(|(model, build)| (model, vertices(build)))
}

pub fn vertices(model: ModelFn) -> Vec<Vertex> {
    let corners = |Triangle { corners, normal, finish }| {
        let colour = finish.colour.extend(finish.glow);
        let extra = (normal / 2.0 + 0.5).extend(finish.gloss);
        corners.map(|corner| Vertex::new(corner, colour, extra))
    };
    ModelBuilder::build(model).into_iter().flat_map(corners).collect()
}
