//! The game modes outside the campaign.

use crate::level::daily::{self, Date};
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
    #[cfg(test)]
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

    /// The mode's level. Only the Daily depends on `date`.
    pub fn level(self, date: Date) -> Result<Arc<Source>, level::LevelError> {
        let name = if self == Self::Daily { daily::name_of(date) } else { self.id().to_owned() };
        level::find(name).map(Arc::new)
    }
}
