//! Information about the graphics driver, and a check that the driver can run the game.

use super::with_gpu;
use macroquad::miniquad::gl::{self, GLenum};
use macroquad::miniquad::{RenderingBackend, ShaderError};
use std::ffi::CStr;

const GL_RENDERER: GLenum = 0x1F01;
const GL_DEPTH_BITS: GLenum = 0x0D56;
/// The framebuffer status of a window that the system has not yet shown.
const GL_FRAMEBUFFER_UNDEFINED: GLenum = 0x8219;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GpuFacts {
    pub name: String,
    pub gl_version: String,
    /// The screen's bits per pixel of red, green and blue. `None` in an OpenGL core profile, as on
    /// macOS, which does not report them.
    pub colour_bits: Option<[u32; 3]>,
    pub depth_bits: Option<u32>,
}

#[derive(Debug, thiserror::Error)]
#[error("{} ({}): {cause}", gpu.name, gpu.gl_version)]
pub struct GpuError {
    pub gpu: GpuFacts,
    pub cause: GpuFault,
}

#[derive(Debug, thiserror::Error)]
pub enum GpuFault {
    #[error("the game needs OpenGL ES 3.0 or OpenGL 3")]
    TooOld,
    #[error("the screen cannot be drawn on (status {0:#x})")]
    Framebuffer(u32),
    #[error("the driver refused a shader: {0}")]
    Shader(#[from] ShaderError),
}

/// Queries the graphics driver. The window must be open.
pub fn gpu_facts() -> GpuFacts {
    with_gpu(|gpu| {
        let colours = [gl::GL_RED_BITS, gl::GL_GREEN_BITS, gl::GL_BLUE_BITS].map(bits);
        let has_colours = colours[0].is_some();
        GpuFacts {
            name: name(),
            gl_version: gpu.info().gl_version_string,
            colour_bits: has_colours.then(|| colours.map(Option::unwrap_or_default)),
            depth_bits: bits(GL_DEPTH_BITS),
        }
    })
}

/// Checks that the driver can run the game, and then calls `build`. Every error includes the GPU's
/// name.
pub fn set_up<T>(
    build: impl FnOnce(&mut dyn RenderingBackend) -> Result<T, ShaderError>,
) -> Result<T, GpuError> {
    let built = with_gpu(|gpu| {
        let features = gpu.info().features;
        if !(features.instancing && features.resolve_attachments) {
            return Err(GpuFault::TooOld);
        }
        // SAFETY: the context is current, and the call takes no pointer.
        match unsafe { gl::glCheckFramebufferStatus(gl::GL_FRAMEBUFFER) } {
            gl::GL_FRAMEBUFFER_COMPLETE | GL_FRAMEBUFFER_UNDEFINED => Ok(build(gpu)?),
            status => Err(GpuFault::Framebuffer(status)),
        }
    });
    built.map_err(|cause| GpuError { gpu: gpu_facts(), cause })
}

fn name() -> String {
    // SAFETY: the context is current. The driver returns either null or a static null-terminated
    // string.
    let name = unsafe {
        let name = gl::glGetString(GL_RENDERER);
        if name.is_null() { c"" } else { CStr::from_ptr(name.cast()) }
    };
    name.to_string_lossy().into()
}

fn bits(channel: GLenum) -> Option<u32> {
    let mut bits = 0;
    // SAFETY: the context is current, and `glGetIntegerv` writes one integer for each of the
    // channels that are queried.
    let error = unsafe {
        gl::glGetIntegerv(channel, &mut bits);
        gl::glGetError()
    };
    (error == gl::GL_NO_ERROR).then_some(bits as u32)
}
