//! An offscreen render target, used for a lower resolution, for multisampling or to cache a frame.
//!
//! These functions must be called inside `with_gpu`, where the OpenGL context is current.

use super::discard::discard;
use glam::UVec2;
use macroquad::miniquad::gl::{self, GLuint};
use macroquad::miniquad::{PassAction, RenderPass, RenderingBackend, TextureId, TextureParams};

/// The samples per pixel for multisampling. Every OpenGL ES 3.0 device supports 4.
const SAMPLES: i32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TargetFormat {
    pub size: UVec2,
    pub is_multisampled: bool,
}

pub struct RenderTarget {
    size: UVec2,
    texture: TextureId,
    /// The framebuffer whose colour attachment is `texture`.
    picture: Framebuffer,
    /// The multisampled framebuffer, if any. Drawing goes to this framebuffer, which is then
    /// resolved into `picture`.
    multisampled: Option<Framebuffer>,
    /// The depth renderbuffer, created with OpenGL directly. The engine's depth texture has an
    /// unsized format, which OpenGL ES 3.0 allows only with an extension that Apple's drivers lack.
    depth: GLuint,
}

#[derive(Clone, Copy)]
struct Framebuffer {
    pass: RenderPass,
    name: GLuint,
}

impl RenderTarget {
    /// Returns `None` if the driver cannot render to a target of this format.
    pub fn new(gpu: &mut dyn RenderingBackend, format: TargetFormat) -> Option<Self> {
        let TargetFormat { size, is_multisampled } = format;
        let plain = TextureParams { width: size.x, height: size.y, ..Default::default() };
        let texture = gpu.new_render_texture(plain);
        let picture = Framebuffer::new(gpu, texture);
        let multisampled = is_multisampled.then(|| {
            let samples = gpu.new_render_texture(TextureParams { sample_count: SAMPLES, ..plain });
            Framebuffer::new(gpu, samples)
        });

        gpu.begin_pass(Some(multisampled.unwrap_or(picture).pass), PassAction::Nothing);
        let depth = attach_depth(size, if is_multisampled { SAMPLES } else { 0 });
        gpu.end_render_pass();

        let target = Self { size, texture, picture, multisampled, depth };
        if target.framebuffers().all(|framebuffer| framebuffer.is_complete(gpu)) {
            return Some(target);
        }
        target.free(gpu);
        None
    }

    /// The render pass that draws into this target.
    pub fn pass(&self) -> RenderPass {
        self.multisampled.unwrap_or(self.picture).pass
    }

    pub fn texture(&self) -> TextureId {
        self.texture
    }

    /// Discards the depth buffer and resolves any multisampling into the texture. Call this
    /// function just before the pass ends.
    pub fn resolve(&self) {
        discard(gl::GL_FRAMEBUFFER, gl::GL_DEPTH_ATTACHMENT);
        if self.multisampled.is_some() {
            let [width, height] = self.size.as_ivec2().to_array();
            let mask = gl::GL_COLOR_BUFFER_BIT;
            let filter = gl::GL_NEAREST;
            // SAFETY: neither call takes a pointer. Ending the pass restores the framebuffer
            // binding.
            unsafe {
                gl::glBindFramebuffer(gl::GL_DRAW_FRAMEBUFFER, self.picture.name);
                gl::glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, mask, filter);
            }
            discard(gl::GL_READ_FRAMEBUFFER, gl::GL_COLOR_ATTACHMENT0);
        }
    }

    pub fn free(self, gpu: &mut dyn RenderingBackend) {
        // Deleting a render pass also deletes its texture.
        self.framebuffers().for_each(|framebuffer| gpu.delete_render_pass(framebuffer.pass));
        // SAFETY: the count is 1, so the call reads one name from the pointer.
        unsafe { gl::glDeleteRenderbuffers(1, &self.depth) };
    }

    fn framebuffers(&self) -> impl Iterator<Item = Framebuffer> {
        std::iter::once(self.picture).chain(self.multisampled)
    }
}

impl Framebuffer {
    fn new(gpu: &mut dyn RenderingBackend, colour: TextureId) -> Self {
        let pass = gpu.new_render_pass(colour, None);
        let mut name = 0;
        gpu.begin_pass(Some(pass), PassAction::Nothing);
        // SAFETY: this query writes one integer.
        unsafe { gl::glGetIntegerv(gl::GL_FRAMEBUFFER_BINDING, &mut name) };
        gpu.end_render_pass();
        Self { pass, name: name as GLuint }
    }

    fn is_complete(self, gpu: &mut dyn RenderingBackend) -> bool {
        gpu.begin_pass(Some(self.pass), PassAction::Nothing);
        // SAFETY: the call takes no pointer.
        let status = unsafe { gl::glCheckFramebufferStatus(gl::GL_FRAMEBUFFER) };
        gpu.end_render_pass();
        status == gl::GL_FRAMEBUFFER_COMPLETE
    }
}

/// Attaches a 16-bit depth buffer to the bound framebuffer, and returns the buffer's OpenGL name. A
/// phone's screen has the same depth precision.
fn attach_depth(size: UVec2, samples: i32) -> GLuint {
    let [width, height] = size.as_ivec2().to_array();
    let kind = gl::GL_RENDERBUFFER;
    let format = gl::GL_DEPTH_COMPONENT16;
    let mut depth = 0;
    // SAFETY: the first call writes one name, and the others take no pointer.
    unsafe {
        gl::glGenRenderbuffers(1, &mut depth);
        gl::glBindRenderbuffer(kind, depth);
        gl::glRenderbufferStorageMultisample(kind, samples, format, width, height);
        gl::glFramebufferRenderbuffer(gl::GL_FRAMEBUFFER, gl::GL_DEPTH_ATTACHMENT, kind, depth);
    }
    depth
}
