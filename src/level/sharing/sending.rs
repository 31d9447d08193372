//! A level in the form in which it goes to a stranger, or comes from one.

use crate::level::faults::wording::fault_tr;
use crate::level::heightmap::Heightmap;
use crate::level::{LevelError, Source};

impl Source {
    /// The same level with no path in it. Its name and its heightmap's are made from their contents.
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

    /// The same level with a heightmap that has one pixel for each corner of the terrain's grid,
    /// if that is smaller. The ground moves by under 4 cm. This may take seconds.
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
        // Something that stands exactly on the ground could now be refused as under it.
        (is_smaller && level.build().is_ok()).then_some(level)
    }
}
