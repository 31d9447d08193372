//! Access to the engine's GPU backend.

use macroquad::miniquad::RenderingBackend;

/// Calls `work` with macroquad's GPU backend, after flushing the engine's queued draw calls.
pub fn with_gpu<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: macroquad checks that it is called on its own thread. The borrow ends with this call.
    // `work` receives only the backend, so it makes no other call into macroquad.
    let mut engine = unsafe { macroquad::window::get_internal_gl() };
    engine.flush();
    work(engine.quad_context)
}
