//! What a level's earlier tables have built, which its later ones refer to and change.

use crate::sim::geometry::{Solid, Vehicle};
use crate::sim::stage::SpawnPoint;
use crate::sim::stage::hazard::Hazard;

pub struct StageParts {
    pub vehicles: Vec<Vehicle>,
    pub solids: Vec<Solid>,
    pub hazards: Vec<Hazard>,
    pub spawns: Vec<SpawnPoint>,
}
