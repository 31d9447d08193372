//! The 3D picture. This layer reads the simulation and never changes it.
//!
//! A `SceneBuilder` turns a `Run` (a flight in progress) into a `Scene`, which is plain data and
//! needs no window. Only `renderer` draws a scene.

mod actors;
mod beacons;
mod billows;
mod danger;
mod detail;
mod detail_texture;
mod effects;
mod fill;
mod hazards;
mod instance;
mod land;
mod lens;
mod life;
mod mesh;
mod models;
mod occlusion;
mod palette;
mod renderer;
mod resolution;
mod scene;
mod scene_builder;
mod sky;
mod solids;
mod sprite;
mod stats;
#[cfg(test)]
mod tests;

pub use lens::Lens;
pub use stats::Stats;

use crate::gpu::{GpuError, OffscreenFrame};
use crate::run::{Ghost, Run};
use crate::settings::Settings;
use detail::Detail;
use glam::Vec2;
use renderer::Renderer;
use resolution::DynamicResolution;
use scene_builder::SceneBuilder;

pub struct View {
    builder: SceneBuilder,
    renderer: Renderer,
    resolution: DynamicResolution,
    stats: Stats,
}

impl View {
    /// Creates the view and its GPU resources. The window must be open.
    pub fn new() -> Result<Self, GpuError> {
        let renderer = Renderer::new()?;
        Ok(Self {
            builder: SceneBuilder::new(),
            renderer,
            resolution: DynamicResolution::default(),
            stats: Stats::default(),
        })
    }

    /// Leaves the rear-view mirror out of every later frame.
    pub fn hide_mirror(&mut self) {
        self.builder.hides_mirror = true;
    }

    /// Updates the visual effects. Call this function after every tick.
    pub fn observe(&mut self, run: &Run) {
        self.builder.observe(run);
    }

    /// Prepares a level's first picture, until `is_late` returns true. Returns whether `draw` will
    /// now be quick. If not, this function has cleared the screen.
    pub fn warm_up(
        &mut self,
        run: &Run,
        settings: &Settings,
        size: Vec2,
        is_late: &dyn Fn() -> bool,
    ) -> bool {
        let size = size.max(Vec2::ONE);
        let is_warm = self.builder.warm_up(run, settings, size, is_late);
        if !is_warm {
            self.renderer.clear(size);
        }
        is_warm
    }

    /// Draws the flight in progress on a screen of `size` pixels. `blend` interpolates from the
    /// previous tick (0) to the latest tick (1).
    pub fn draw(
        &mut self,
        run: &Run,
        blend: f32,
        ghosts: &[Ghost],
        settings: &Settings,
        size: Vec2,
    ) {
        let size = size.max(Vec2::ONE);
        let detail = Detail::of(settings.quality);
        let scale =
            self.resolution.render_scale(detail.min_lines, detail.max_lines, size.min_element());
        self.builder.compose(run, blend, ghosts, settings, size);
        self.stats = self.renderer.draw(self.builder.scenes(), size, scale);
    }

    /// Does the processor's part of `draw`, and nothing on the GPU.
    #[cfg(desktop)]
    pub fn compose(
        &mut self,
        run: &Run,
        blend: f32,
        ghosts: &[Ghost],
        settings: &Settings,
        size: Vec2,
    ) {
        self.builder.compose(run, blend, ghosts, settings, size);
    }

    /// Shows a cached frame again. If this function returns false, the caller must redraw the
    /// frame.
    pub fn show(&self, frame: &OffscreenFrame, size: Vec2) -> bool {
        self.renderer.show(frame, size)
    }

    /// Records how long a frame of play took. The resolution drops if many frames exceed the
    /// budget.
    pub fn note_frame_time(&mut self, frame_seconds: f32, budget_seconds: f32) {
        self.resolution.note(frame_seconds, budget_seconds);
    }

    /// Whether slow frames have lowered the render resolution.
    pub fn is_shrunk(&self) -> bool {
        self.resolution.scale() < 1.0
    }

    /// The frame time in seconds, if the screen is limited to about 30 Hz. See
    /// `DynamicResolution::halved_rate_seconds`.
    pub fn halved_rate_seconds(&self) -> Option<f32> {
        self.resolution.halved_rate_seconds()
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }
}
