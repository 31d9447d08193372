//! Every model's mesh: those of the content's tables, and those that only the picture has.

mod hazards;
mod life;
mod prizes;
mod pylon;

pub use pylon::PYLON_HEIGHT;

use super::mesh::Vertex;
use crate::content::enemies::{self, Body};
use crate::content::model::{ModelBuilder, ModelFn, Triangle};
use crate::content::ships::{GHOST_PAINT, PaintSpec, ShipPaint};
use crate::content::{Biome, EnemyKind, ShipKind};

/// A mesh that is drawn by instances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Model {
    Ship(ShipKind, ShipPaint),
    Ghost(ShipKind),
    Ring,
    RichRing,
    Weapon,
    Shield,
    Repair,
    Magnet,
    Enemy(EnemyKind),
    /// One of its axles or weak points.
    EnemyPart(EnemyKind),
    Shard,
    Pylon,
    Emitter,
    Boulder,
    Bird,
    Boat,
    Huts,
    Shuttle,
    /// By its place among its world's props.
    Prop(Biome, usize),
}

/// They are drawn in this order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ModelLayer {
    Scenery,
    Rings,
    Actors,
}

impl Model {
    pub fn layer(self) -> ModelLayer {
        match self {
            Self::Ring | Self::RichRing => ModelLayer::Rings,
            Self::Ship(..)
            | Self::Ghost(_)
            | Self::Enemy(_)
            | Self::EnemyPart(_)
            | Self::Boulder => ModelLayer::Actors,
            _ => ModelLayer::Scenery,
        }
    }
}

/// Every model with its vertices, but for the ships, of which a flight needs only a few.
pub fn build_all() -> impl Iterator<Item = (Model, Vec<Vertex>)> {
    let mut models: Vec<(Model, ModelFn)> = vec![
        (Model::Ring, prizes::ring),
        (Model::RichRing, prizes::rich_ring),
        (Model::Weapon, prizes::weapon),
        (Model::Shield, prizes::shield),
        (Model::Repair, prizes::repair),
        (Model::Magnet, prizes::magnet),
        (Model::Shard, enemies::wreckage),
        (Model::Pylon, pylon::pylon),
        (Model::Emitter, hazards::emitter),
        (Model::Boulder, hazards::boulder),
        (Model::Bird, life::bird),
        (Model::Boat, life::boat),
        (Model::Huts, life::huts),
        (Model::Shuttle, life::shuttle),
    ];
    for kind in EnemyKind::ALL {
        models.push((Model::Enemy(kind), kind.spec().model));
        match &kind.spec().body {
            Body::Plain | Body::Shielded | Body::Paired | Body::Fixed => {}
            Body::Wheeled(wheels) => models.push((Model::EnemyPart(kind), wheels.model)),
            Body::Armoured(armour) => models.push((Model::EnemyPart(kind), armour.model)),
        }
    }
    for biome in Biome::ALL {
        let props = biome.spec().props.iter().enumerate();
        models.extend(props.map(|(index, prop)| (Model::Prop(biome, index), prop.model)));
    }
    models.into_iter().map(|(model, build)| (model, vertices(build)))
}

/// The vertices of one that `build_all` leaves out.
pub fn build_ship(model: Model) -> Vec<Vertex> {
    let painted =
        |kind: ShipKind, paint: &PaintSpec| vertices(|model| (kind.spec().model)(model, paint));
    match model {
        Model::Ship(kind, paint) => painted(kind, paint.spec()),
        Model::Ghost(kind) => painted(kind, &GHOST_PAINT),
        _ => Vec::new(),
    }
}

pub fn vertices(model: impl FnOnce(&mut ModelBuilder)) -> Vec<Vertex> {
    let corners = |Triangle { corners, normal, finish }| {
        let colour = finish.colour.extend(finish.glow);
        let extra = (normal / 2.0 + 0.5).extend(finish.gloss);
        corners.map(|corner| Vertex::new(corner, colour, extra))
    };
    ModelBuilder::build(model).into_iter().flat_map(corners).collect()
}
