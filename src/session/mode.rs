//! The ways to fly outside the campaign.

use crate::level::{self, Source};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Daily,
    Endless,
    Swarm,
    Classic,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Daily, Self::Endless, Self::Swarm, Self::Classic];

    /// The name of its level.
    pub fn id(self) -> &'static str {
        ["daily", "endless", "swarm", "classic"][self as usize]
    }

    pub fn level(self) -> Result<Arc<Source>, level::LevelError> {
        level::find(self.id()).map(Arc::new)
    }
}
