//! The kinds of enemy. Each kind has its own file, with its data and its 3D model.

mod carrier;
mod chaser;
mod finishes;
mod gunship;
mod interceptor;
mod mine;
mod rover;
mod serpent;
mod serpent_model;
mod spec;
mod swarmer;
mod tandem;
mod turret;
mod warden;

pub use finishes::wreckage;
pub use spec::{Armour, Attack, Body, Brood, EnemySpec, EnemyVoice, Facing, Manner, Wheels};

use super::table::table;

table! {
    pub enum EnemyKind: EnemySpec {
        Chaser = "chaser" => chaser::SPEC,
        Interceptor = "interceptor" => interceptor::SPEC,
        Gunship = "gunship" => gunship::SPEC,
        Swarmer = "swarmer" => swarmer::SPEC,
        Rover = "rover" => rover::SPEC,
        Carrier = "carrier" => carrier::SPEC,
        Warden = "warden" => warden::SPEC,
        Turret = "turret" => turret::SPEC,
        Mine = "mine" => mine::SPEC,
        Tandem = "tandem" => tandem::SPEC,
        Serpent = "serpent" => serpent::SPEC,
    }
}
