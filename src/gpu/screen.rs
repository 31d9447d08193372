//! Directs a frame to the screen, or to an offscreen texture that replaces the screen.

use super::target::{RenderTarget, TargetFormat};
use super::with_gpu;
use glam::Vec2;
use macroquad::miniquad::{
    FilterMode, MipmapFilterMode, PassAction, RenderPass, RenderingBackend, TextureId,
};
use std::cell::Cell;

thread_local! {
    /// The offscreen pass that replaces the screen, if any. The value is thread-local, like all
    /// OpenGL state.
    static STAND_IN: Cell<Option<RenderPass>> = const { Cell::new(None) };
}

/// Clears colour, depth and stencil. A phone's GPU loads from memory every buffer that a pass does
/// not clear, even the unused stencil buffer.
pub const CLEAR_ALL: PassAction =
    PassAction::Clear { color: Some((0.0, 0.0, 0.0, 1.0)), depth: Some(1.0), stencil: Some(0) };

/// Begins a render pass on the screen, with a viewport of `size` pixels. The engine knows only the
/// size of the whole screen, and an iPad may give the app only a part.
pub fn begin_screen_pass(gpu: &mut dyn RenderingBackend, size: Vec2, action: PassAction) {
    let [width, height] = size.as_ivec2().to_array();
    gpu.begin_pass(STAND_IN.get(), PassAction::Nothing);
    gpu.apply_viewport(0, 0, width, height);
    gpu.apply_scissor_rect(0, 0, width, height);
    if let PassAction::Clear { color, depth, stencil } = action {
        gpu.clear(color, depth, stencil);
    }
}

/// A frame that is cached in a texture.
///
/// The engine clears and presents the screen in every frame, so an unchanged frame must be shown
/// again. Showing this texture is far cheaper than redrawing. The frame is rendered into the
/// texture, because copying from the screen is an OpenGL error on a 10-bit screen.
pub struct OffscreenFrame(Option<RenderTarget>);

impl OffscreenFrame {
    /// Calls `draw` and captures what it draws to a screen of `size` pixels. If the driver cannot
    /// create the texture, `draw` is not called.
    pub fn new(size: Vec2, draw: impl FnOnce()) -> Self {
        let format = TargetFormat { size: size.as_uvec2(), is_multisampled: false };
        let target = with_gpu(|gpu| RenderTarget::new(gpu, format));
        if let Some(target) = &target {
            with_gpu(|gpu| {
                // The texture is shown at its own size, so it needs no interpolation.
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

    /// The frame's RGBA bytes, with the bottom row first. The screen is cleared.
    pub fn pixels(&self) -> Option<Vec<u8>> {
        let texture = self.texture()?;
        Some(with_gpu(|gpu| {
            let (width, height) = gpu.texture_size(texture);
            let mut bytes = vec![0; 4 * width as usize * height as usize];
            gpu.texture_read_pixels(texture, &mut bytes);
            // The rest of the frame may draw on the screen without clearing it.
            gpu.begin_pass(None, CLEAR_ALL);
            gpu.end_render_pass();
            bytes
        }))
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
