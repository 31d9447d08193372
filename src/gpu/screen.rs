//! Where a frame goes: to the screen, or into a texture that stands in for it.

use super::target::{RenderTarget, TargetFormat};
use super::with_gpu;
use glam::Vec2;
use macroquad::miniquad::{
    FilterMode, MipmapFilterMode, PassAction, RenderPass, RenderingBackend, TextureId,
};
use std::cell::Cell;

thread_local! {
    /// Like the rest of OpenGL's state, this belongs to the thread that draws.
    static STAND_IN: Cell<Option<RenderPass>> = const { Cell::new(None) };
}

/// A phone's GPU reads back whatever a pass does not clear, even the unused stencil.
pub const CLEAR_ALL: PassAction =
    PassAction::Clear { color: Some((0.0, 0.0, 0.0, 1.0)), depth: Some(1.0), stencil: Some(0) };

/// `size` is in pixels. The engine knows only the whole screen's, of which an iPad may give part.
pub fn begin_screen_pass(gpu: &mut dyn RenderingBackend, size: Vec2, action: PassAction) {
    let [width, height] = size.as_ivec2().to_array();
    gpu.begin_pass(STAND_IN.get(), PassAction::Nothing);
    gpu.apply_viewport(0, 0, width, height);
    gpu.apply_scissor_rect(0, 0, width, height);
    if let PassAction::Clear { color, depth, stencil } = action {
        gpu.clear(color, depth, stencil);
    }
}

/// A frame kept in a texture. The engine clears and shows every frame, so one that has not changed
/// must still be put back, and this is far cheaper than to draw it again. It is not a copy of the
/// screen, which is an error where that has ten bits of each colour.
pub struct OffscreenFrame(Option<RenderTarget>);

impl OffscreenFrame {
    /// Keeps what `draw` puts on a screen of `size` pixels. If the driver cannot, it is not called.
    pub fn new(size: Vec2, draw: impl FnOnce()) -> Self {
        let format = TargetFormat { size: size.as_uvec2(), is_multisampled: false };
        let target = with_gpu(|gpu| RenderTarget::new(gpu, format));
        if let Some(target) = &target {
            with_gpu(|gpu| {
                // It is shown pixel for pixel, so there is nothing to blend.
                gpu.texture_set_filter(
                    target.texture(),
                    FilterMode::Nearest,
                    MipmapFilterMode::None,
                );
                gpu.begin_pass(Some(target.pass()), CLEAR_ALL);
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
        self.0.as_ref().map(RenderTarget::texture)
    }
}

impl Drop for OffscreenFrame {
    fn drop(&mut self) {
        if let Some(target) = self.0.take() {
            with_gpu(|gpu| target.free(gpu));
        }
    }
}
