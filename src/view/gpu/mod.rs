//! Draws a scene. This is the only part of the view that touches the GPU.

mod access;
mod buffers;
mod discard;
mod driver;
mod fine;
mod mipmaps;
mod pipelines;
mod renderer;
mod screen;
mod stream;
mod target;

pub use access::with_gpu;
pub use driver::{GpuError, GpuFacts, gpu_facts, set_up};
pub use renderer::Renderer;
pub use screen::{OffscreenFrame, begin_screen_pass};
pub use stream::Stream;
