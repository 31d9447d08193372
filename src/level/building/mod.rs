//! Checks a `LevelDoc` and builds it into a `Stage`. `stage` calls one module for each kind of table.

mod arena;
pub mod challenges;
mod cutscenes;
mod density;
pub mod enemies;
pub mod ground;
mod hazards;
pub mod medals;
mod movers;
pub mod names;
pub mod objective;
mod origins;
mod parts;
pub mod prizes;
mod props;
mod sector;
mod solids;
pub mod stage;
pub mod triggers;
pub mod vehicles;
