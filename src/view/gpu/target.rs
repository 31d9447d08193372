//! A picture off the screen, for drawing at a smaller size or with smooth edges.

use glam::{UVec2, Vec2};
use macroquad::miniquad::{
    FilterMode, RenderPass, RenderingBackend, TextureFormat, TextureId, TextureParams,
};

/// Every OpenGL ES 3.0 device can take this many samples of a pixel.
const SAMPLES: i32 = 4;

pub struct Target {
    size: UVec2,
    samples: i32,
    pass: RenderPass,
    picture: TextureId,
}

impl Target {
    /// Makes, remakes or frees the target in `slot` to suit a frame.
    pub fn fit(
        slot: &mut Option<Self>,
        gpu: &mut dyn RenderingBackend,
        screen: Vec2,
        scale: f32,
        smooths_edges: bool,
    ) {
        let size = (screen * scale).round().as_uvec2().max(UVec2::ONE);
        let samples =
            if smooths_edges && gpu.info().features.resolve_attachments { SAMPLES } else { 1 };
        let is_needed = scale < 1.0 || samples > 1;
        if let Some(stale) =
            slot.take_if(|target| !is_needed || (target.size, target.samples) != (size, samples))
        {
            gpu.delete_render_pass(stale.pass);
        }
        if is_needed && slot.is_none() {
            *slot = Some(Self::new(gpu, size, samples));
        }
    }

    fn new(gpu: &mut dyn RenderingBackend, size: UVec2, samples: i32) -> Self {
        let plain = TextureParams { width: size.x, height: size.y, ..Default::default() };
        let picture = gpu.new_render_texture(plain);
        let depth = gpu.new_render_texture(TextureParams {
            format: TextureFormat::Depth,
            min_filter: FilterMode::Nearest,
            mag_filter: FilterMode::Nearest,
            sample_count: samples,
            ..plain
        });
        let pass = if samples > 1 {
            let sampled = gpu.new_render_texture(TextureParams { sample_count: samples, ..plain });
            gpu.new_render_pass_mrt(&[sampled], Some(&[picture]), Some(depth))
        } else {
            gpu.new_render_pass(picture, Some(depth))
        };
        Self { size, samples, pass, picture }
    }

    pub fn pass(&self) -> RenderPass {
        self.pass
    }

    pub fn picture(&self) -> TextureId {
        self.picture
    }
}
