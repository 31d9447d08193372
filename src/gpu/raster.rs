//! Rasteriser state that changes inside a render pass.

use glam::Vec2;
use macroquad::miniquad::{RenderingBackend, gl};

/// Limits drawing to a rectangle of a render target that is `pixels` in size. `corners` are the
/// rectangle's top left and bottom right, as fractions of the target measured from its top left.
pub fn set_viewport(gpu: &mut dyn RenderingBackend, corners: [Vec2; 2], pixels: Vec2) {
    let [low, high] = corners.map(|at| (at * pixels).round().as_ivec2());
    let bottom = pixels.y as i32 - high.y;
    let size = high - low;
    gpu.apply_viewport(low.x, bottom, size.x, size.y);
    gpu.apply_scissor_rect(low.x, bottom, size.x, size.y);
}

/// Makes clockwise triangles the front faces, until the next pipeline is applied.
pub fn reverse_winding(_gpu: &mut dyn RenderingBackend) {
    // SAFETY: the caller holds the backend, so the context is current. The call takes no pointer.
    unsafe { gl::glFrontFace(gl::GL_CW) }
}

/// Turns depth writes on or off. A pipeline's `depth_write` flag cannot do this: turning the flag
/// off also turns off the depth test, which transparent objects still need.
pub fn set_depth_write(_gpu: &mut dyn RenderingBackend, enabled: bool) {
    // SAFETY: the caller holds the backend, so the context is current. The call takes no pointer.
    unsafe { gl::glDepthMask(enabled.into()) }
}
