//! Builds the mesh of every model. Ships, enemies and props are defined in `content`, and the other
//! models are defined in this folder.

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

/// Identifies a mesh that is drawn with instancing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Model {
    Ship(ShipKind, ShipPaint),
    Ghost(ShipKind),
    /// This variant is before the rings, so that a twister is drawn first and never hides a ring.
    Twister,
    Ring,
    RichRing,
    /// A ring that cannot be collected until the ship has gone back through a missed gate (a wide
    /// ring that cannot be skipped).
    InactiveRing,
    Gate,
    Weapon,
    Shield,
    Repair,
    Magnet,
    Enemy(EnemyKind),
    /// A separate part of an enemy: an axle with its wheels, a weak point, or a segment of a neck.
    EnemyPart(EnemyKind),
    Shard,
    Pylon,
    Emitter,
    Boulder,
    Billow,
    Crater,
    Bird,
    Boat,
    Huts,
    Shuttle,
    /// A prop such as a tree, identified by its biome and its index in that biome's list of props.
    Prop(Biome, usize),
}

/// The groups in which models are drawn, in drawing order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ModelLayer {
    Scenery,
    Rings,
    Actors,
}

impl Model {
    pub fn layer(self) -> ModelLayer {
        match self {
            Self::Twister | Self::Ring | Self::RichRing | Self::InactiveRing | Self::Gate => {
                ModelLayer::Rings
            }
            Self::Ship(..)
            | Self::Ghost(_)
            | Self::Enemy(_)
            | Self::EnemyPart(_)
            | Self::Billow
            | Self::Boulder => ModelLayer::Actors,
            _ => ModelLayer::Scenery,
        }
    }
}

/// Builds the vertices of every model except the ships. Ships are built on demand, because a flight
/// needs only a few of them.
pub fn build_all() -> impl Iterator<Item = (Model, Vec<Vertex>)> {
    let mut models: Vec<(Model, ModelFn)> = vec![
        (Model::Ring, prizes::ring),
        (Model::RichRing, prizes::rich_ring),
        (Model::InactiveRing, prizes::inactive_ring),
        (Model::Gate, prizes::gate),
        (Model::Weapon, prizes::weapon),
        (Model::Shield, prizes::shield),
        (Model::Repair, prizes::repair),
        (Model::Magnet, prizes::magnet),
        (Model::Shard, enemies::wreckage),
        (Model::Pylon, pylon::pylon),
        (Model::Emitter, hazards::emitter),
        (Model::Boulder, hazards::boulder),
        (Model::Twister, hazards::twister),
        (Model::Billow, life::billow),
        (Model::Crater, life::crater),
        (Model::Bird, life::bird),
        (Model::Boat, life::boat),
        (Model::Huts, life::huts),
        (Model::Shuttle, life::shuttle),
    ];
    for kind in EnemyKind::ALL {
        models.push((Model::Enemy(kind), kind.spec().model));
        match &kind.spec().body {
            Body::Plain | Body::Shielded | Body::Paired | Body::Fixed => {}
            Body::Necked(segment) => models.push((Model::EnemyPart(kind), *segment)),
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

/// Builds the vertices of a ship or a ghost. Returns no vertices for any other model.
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
