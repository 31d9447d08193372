//! The way to the GPU.

use macroquad::miniquad::RenderingBackend;

/// Lends out macroquad's GPU backend.
pub fn with_gpu<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: macroquad checks that this is its thread. The borrow ends with this call, during
    // which `work` has only the backend, and so makes no other call into macroquad.
    let mut engine = unsafe { macroquad::window::get_internal_gl() };
    engine.flush();
    work(engine.quad_context)
}
