//! Builds an Expedition's next sector in the background, while the flight waits at the gate.

use super::Session;
use crate::level::LevelError;
use crate::session::Loader;
use crate::storage::Store;
use std::sync::Arc;

impl Session {
    /// Whether the ship has left a sector, and the flight must not tick until the next is built.
    pub fn is_between_sectors(&self) -> bool {
        self.run.sim().exit_taken().is_some()
    }

    /// Does the next step of passing into the next sector, and returns whether the ship has arrived.
    /// Call this once a frame. Each step is short, because a browser has no thread to do it on.
    /// If the sector cannot be built, the run ends with its result so far, and the fault is returned.
    pub fn pass_into_next_sector(
        &mut self,
        loader: &mut Loader,
        store: &mut Store,
    ) -> Result<bool, LevelError> {
        let built = match &self.next_sector {
            Some(source) => loader.poll(source).map(|stage| Ok((source.clone(), stage?))),
            None => self.run.next_sector().and_then(|generated| {
                generated.map(|source| self.next_sector = Some(Arc::new(source))).err().map(Err)
            }),
        };
        let Some(built) = built else { return Ok(false) };
        self.next_sector = None;
        let (source, stage) = built.inspect_err(|_| _ = self.end_early(store))?;
        self.run.enter_sector(source, stage);
        Ok(true)
    }
}
