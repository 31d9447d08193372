//! The GPU layer: safe wrappers around OpenGL and the engine's backend. This layer knows nothing of
//! the game. `view` and `ui` both draw through it.

mod access;
mod discard;
mod driver;
mod mipmaps;
mod raster;
mod screen;
mod stream;
mod target;

pub use access::with_gpu;
pub use driver::{GpuError, GpuFacts, gpu_facts, set_up};
pub use mipmaps::mipmapped_texture;
pub use raster::{reverse_winding, set_depth_write, set_viewport};
pub use screen::{CLEAR_ALL, OffscreenFrame, begin_screen_pass};
pub use stream::Stream;
pub use target::{RenderTarget, TargetFormat};
