//! Prepares a level to be sent to another player, or cleans a level that was received.

use crate::level::faults::wording::fault_tr;
use crate::level::heightmap::Heightmap;
use crate::level::{LevelError, Source};

impl Source {
    /// A copy of this level that contains no file path. The names of the level and of its heightmap
    /// are made from hashes of their contents.
    pub fn detached(&self) -> Result<Self, LevelError> {
        let level = match (self.doc()?.image_file(), &self.image) {
            (None, _) => Self::new("", &self.text),
            (Some(_), Some(_)) => self.with_image_named_by_content(),
            (Some(_), None) => {
                return Err(LevelError::in_file(&self.name, fault_tr!("fault-image-not-sent")));
            }
        };
        Ok(Self { name: format!("shared-{:08x}", crc32fast::hash(level.text.as_bytes())), ..level })
    }

    /// A copy of this level whose heightmap has one pixel for each vertex of the terrain's grid, if
    /// that makes the PNG smaller. The ground moves by less than 4 cm. This function can take
    /// seconds.
    pub fn with_smallest_image(&self) -> Self {
        self.resampled().unwrap_or_else(|| self.clone())
    }

    fn resampled(&self) -> Option<Self> {
        let old_length = self.image.as_ref()?.len();
        let terrain = self.build().ok()?.terrain;
        let cells = libm::roundf(2.0 * terrain.half_size() / terrain.cell_size()) as u32;
        let png = Heightmap::decode(self.image_data()).ok()?.resampled(cells + 1)?;
        let is_smaller = png.len() < old_length;
        let level = Self { image: Some(png.into()), uses_alpha: false, ..self.clone() };
        // Check that the level still builds, because resampling changes the ground's height
        // slightly, which can make an object's position invalid.
        let level = (is_smaller && level.build().is_ok()).then_some(level)?;
        // The smaller image changes the level's identity, which the `proved` key holds.
        if self.is_proved() { level.with_proof(true).ok() } else { Some(level) }
    }
}
