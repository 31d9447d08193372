//! The parts of a stage that are still being built. Tables that are processed later can refer to
//! these parts and change them.

use crate::sim::geometry::{Solid, Vehicle};
use crate::sim::stage::SpawnPoint;
use crate::sim::stage::hazard::Hazard;

pub struct StageParts {
    pub vehicles: Vec<Vehicle>,
    pub solids: Vec<Solid>,
    pub hazards: Vec<Hazard>,
    pub spawns: Vec<SpawnPoint>,
}
