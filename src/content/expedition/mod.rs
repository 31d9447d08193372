//! The tables of the Expedition: one life through all five worlds, generated from a seed.

mod goals;
mod kits;
mod plan;
mod ranks;
mod result;
mod sectors;

pub use goals::{Counting, Reward, StandingGoal, Task};
pub use kits::Kit;
pub use plan::{NAME, Plan};
pub use ranks::{HIGHEST_RANK, RankRule};
pub use result::RunResult;
pub use sectors::{SECTORS, SECTORS_PER_WORLD, SectorKind, WORLDS};
