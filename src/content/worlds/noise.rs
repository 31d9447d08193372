//! The noise that landforms are made from. Wavelengths are in metres.

use fastnoise_lite::{CellularDistanceFunction, CellularReturnType, FastNoiseLite, NoiseType};
use glam::Vec2;

pub struct LandNoise {
    smooth: FastNoiseLite,
    cellular: FastNoiseLite,
}

impl LandNoise {
    pub fn new(seed: u32) -> Self {
        let noise = |kind: NoiseType| {
            let mut noise = FastNoiseLite::with_seed((seed % (1 << 30)) as i32);
            noise.set_noise_type(Some(kind));
            noise.set_frequency(Some(1.0));
            noise
        };
        let mut cellular = noise(NoiseType::Cellular);
        cellular.set_cellular_distance_function(Some(CellularDistanceFunction::Euclidean));
        cellular.set_cellular_return_type(Some(CellularReturnType::Distance));
        cellular.set_cellular_jitter(Some(0.75));
        Self { smooth: noise(NoiseType::OpenSimplex2), cellular }
    }

    /// Smooth noise from −1 to 1. Each wavelength samples a different region of the noise, so that
    /// layers do not line up.
    pub fn smooth(&self, at: Vec2, wavelength: f32) -> f32 {
        let at = at / wavelength + wavelength * 0.137;
        self.smooth.get_noise_2d(at.x, at.y)
    }

    /// Ridged noise from 0 to 1, with a sharp crest at 1.
    pub fn ridge(&self, at: Vec2, wavelength: f32) -> f32 {
        1.0 - self.smooth(at, wavelength).abs()
    }

    /// The distance to the nearest of some random points that are about `spacing` apart. The result
    /// is in units of `spacing`.
    pub fn cell_distance(&self, at: Vec2, spacing: f32) -> f32 {
        let cell = at / spacing;
        self.cellular.get_noise_2d(cell.x, cell.y) + 1.0
    }

    /// Offsets a point by up to `metres` on each axis, so that features sampled at the result have
    /// winding shapes.
    pub fn warp(&self, at: Vec2, wavelength: f32, metres: f32) -> Vec2 {
        at + Vec2::new(self.smooth(at, wavelength), self.smooth(at, wavelength + 17.0)) * metres
    }
}
