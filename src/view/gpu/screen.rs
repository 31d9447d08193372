//! Where a frame goes: to the screen, or into a texture that stands in for it.

use super::target::{Target, TargetFormat};
use super::with_gpu;
use glam::UVec2;
use macroquad::miniquad::{PassAction, RenderPass, RenderingBackend, TextureFormat, TextureId};
use std::cell::Cell;

thread_local! {
    /// Like the rest of OpenGL's state, this belongs to the thread that draws.
    static STAND_IN: Cell<Option<RenderPass>> = const { Cell::new(None) };
}

/// Black, with nothing in front. Stencil is unused, but it shares its bytes with the depth, and to
/// keep it would be slower.
pub const CLEAR: PassAction =
    PassAction::Clear { color: Some((0.0, 0.0, 0.0, 1.0)), depth: Some(1.0), stencil: Some(0) };

pub fn begin_screen_pass(gpu: &mut dyn RenderingBackend, action: PassAction) {
    gpu.begin_pass(STAND_IN.get(), action);
}

/// A frame that was drawn into a texture. To copy the screen instead is an error where it has ten
/// bits of each colour.
pub struct OffscreenFrame(Option<Target>);

impl OffscreenFrame {
    /// Keeps what `draw` puts on a screen of `size` pixels. If the driver cannot, it is not called.
    pub fn new(size: UVec2, draw: impl FnOnce()) -> Self {
        // With no alpha it is opaque, as the screen is.
        let format = TargetFormat { size, colour: TextureFormat::RGB8, is_multisampled: false };
        let target = with_gpu(|gpu| Target::new(gpu, format));
        if let Some(target) = &target {
            with_gpu(|gpu| {
                gpu.begin_pass(Some(target.pass()), CLEAR);
                gpu.end_render_pass();
            });
            STAND_IN.set(Some(target.pass()));
            draw();
            STAND_IN.set(None);
            with_gpu(|gpu| {
                gpu.begin_pass(Some(target.pass()), PassAction::Nothing);
                target.resolve();
                gpu.end_render_pass();
            });
        }
        Self(target)
    }

    pub fn texture(&self) -> Option<TextureId> {
        self.0.as_ref().map(Target::texture)
    }
}

impl Drop for OffscreenFrame {
    fn drop(&mut self) {
        if let Some(target) = self.0.take() {
            with_gpu(|gpu| target.free(gpu));
        }
    }
}
