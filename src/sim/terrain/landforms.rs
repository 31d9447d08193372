//! The shape of each world's land. Heights run from a little under 0 (liquid) to about 1.
//!
//! The numbers in each recipe are its drawing: wavelengths in metres, the rest shares of full height.

use crate::sim::Biome;
use crate::sim::math::{lerp, ramp, smooth_ramp};
use fastnoise_lite::{CellularDistanceFunction, CellularReturnType, FastNoiseLite, NoiseType};
use glam::Vec2;

pub struct Landforms {
    biome: Biome,
    smooth: FastNoiseLite,
    cellular: FastNoiseLite,
}

impl Landforms {
    pub fn new(biome: Biome, seed: u32) -> Self {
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
        Self { biome, smooth: noise(NoiseType::OpenSimplex2), cellular }
    }

    pub fn height(&self, at: Vec2) -> f32 {
        match self.biome {
            Biome::Atoll => self.islands(at),
            Biome::Canyon => self.gorges(at),
            Biome::Glacier => self.ridges(at),
            Biome::Ember => self.calderas(at),
        }
    }

    /// Wide shallows and beaches round steep, craggy peaks.
    fn islands(&self, at: Vec2) -> f32 {
        let at = self.warp(at, 420.0, 45.0);
        let land = 0.72 * self.noise(at, 820.0)
            + 0.26 * self.noise(at, 290.0)
            + 0.06 * self.noise(at, 85.0)
            - 0.1;
        if land < 0.0 {
            return land * 0.3;
        }
        let inland = ramp(0.1, 0.8, land);
        let crags = 0.62 + 0.3 * self.ridge(at, 230.0) + 0.08 * self.noise(at, 50.0);
        land * 0.16 + inland * (0.25 + 0.75 * inland) * crags
    }

    /// Terraced mesas, cut down to a winding river wherever a slow noise crosses zero.
    fn gorges(&self, at: Vec2) -> f32 {
        const TERRACES: f32 = 4.0;
        let at = self.warp(at, 380.0, 50.0);
        let from_river = self.noise(at, 1250.0).abs();
        let banks = (from_river - 0.07).clamp(-0.07, 0.12) * 0.4;
        let rough = from_river + 0.11 * self.noise(at, 190.0) + 0.025 * self.noise(at, 55.0);
        let rise = ramp(0.17, 0.72, rough) * (0.78 + 0.22 * self.noise(at, 610.0)) * TERRACES;
        let terrace = libm::floorf(rise);
        let stepped = terrace + lerp(smooth_ramp(0.25, 0.75, rise - terrace), rise - terrace, 0.08);
        banks + stepped / TERRACES
    }

    /// Knife-edged ranges between broad snowfields and meltwater lakes.
    fn ridges(&self, at: Vec2) -> f32 {
        let at = self.warp(at, 520.0, 40.0);
        let range = self.ridge(at, 1150.0);
        let spurs = 0.42 + 0.43 * self.ridge(at, 300.0) + 0.15 * self.ridge(at, 95.0);
        let massif = 0.72 + 0.28 * self.noise(at, 900.0);
        range * range * range * spurs * massif + 0.13 * range + 0.018 * self.noise(at, 90.0) - 0.055
    }

    /// Cones that have fallen in round lakes of lava, on a plain cracked by flows.
    fn calderas(&self, at: Vec2) -> f32 {
        let at = self.warp(at, 210.0, 16.0);
        let cell = at / 880.0;
        let from_vent = self.cellular.get_noise_2d(cell.x, cell.y) + 1.0;
        let flank = ramp(0.46, 0.19, from_vent);
        let rim = 0.66 + 0.26 * self.noise(at, 330.0) + 0.13 * self.ridge(at, 80.0);
        let from_flow = self.noise(at, 560.0).abs();
        let plain = (from_flow - 0.15).min(0.3) * (0.3 + 0.12 * self.noise(at, 60.0));
        lerp(-0.06, plain + flank * flank * rim, smooth_ramp(0.105, 0.19, from_vent))
    }

    /// From −1 to 1. Each wavelength reads its own stretch of the noise, so layers do not line up.
    fn noise(&self, at: Vec2, wavelength: f32) -> f32 {
        let at = at / wavelength + wavelength * 0.137;
        self.smooth.get_noise_2d(at.x, at.y)
    }

    /// From 0 to 1, with a sharp crest at 1.
    fn ridge(&self, at: Vec2, wavelength: f32) -> f32 {
        1.0 - self.noise(at, wavelength).abs()
    }

    fn warp(&self, at: Vec2, wavelength: f32, metres: f32) -> Vec2 {
        at + Vec2::new(self.noise(at, wavelength), self.noise(at, wavelength + 17.0)) * metres
    }
}
