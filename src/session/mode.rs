//! The game modes outside the campaign.

use crate::level::{self, Source};
use crate::platform::clock;
use crate::storage::find_level;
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

    /// The name of the mode's built-in level.
    pub fn id(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::Endless => "endless",
            Self::Swarm => "swarm",
            Self::Classic => "classic",
        }
    }

    pub fn level(self) -> Result<Arc<Source>, level::LevelError> {
        find_level(self.id(), clock::today()).map(Arc::new)
    }
}
