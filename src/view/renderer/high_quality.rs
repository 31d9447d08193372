//! What high quality adds: a shadow map before the picture, and a glow after it.

use super::buffers::Buffers;
use super::pipelines::{FinePipelines, Uniforms};
use crate::gpu::{RenderTarget, TargetFormat};
use glam::{UVec2, Vec2};
use macroquad::miniquad::{PassAction, RenderingBackend, TextureId, UniformsSource};

const SHADOW_MAP_SIDE: u32 = 2048;
/// The glow has this many lines whatever the screen, so that it always spreads as far.
const GLOW_LINES: u32 = 180;

pub struct FineTargets {
    pub shadows: RenderTarget,
    glows: [RenderTarget; 2],
    glow_size: UVec2,
}

impl FineTargets {
    /// For a picture of `size` pixels. Gives nothing if the driver refuses any of them.
    pub fn new(gpu: &mut dyn RenderingBackend, size: UVec2) -> Option<Self> {
        let glow_size = (size * GLOW_LINES / size.min_element()).min(size);
        let made = [UVec2::splat(SHADOW_MAP_SIDE), glow_size, glow_size]
            .map(|size| RenderTarget::new(gpu, TargetFormat { size, is_multisampled: false }));
        match made {
            [Some(shadows), Some(one), Some(other)] => {
                Some(Self { shadows, glows: [one, other], glow_size })
            }
            some => {
                some.into_iter().flatten().for_each(|target| target.free(gpu));
                None
            }
        }
    }

    pub fn free(self, gpu: &mut dyn RenderingBackend) {
        self.glows.into_iter().chain([self.shadows]).for_each(|target| target.free(gpu));
    }

    /// What glows in a picture, blurred. It takes three draw calls.
    pub fn glow_of(
        &self,
        gpu: &mut dyn RenderingBackend,
        picture: TextureId,
        pipelines: &FinePipelines,
        buffers: &Buffers,
    ) -> TextureId {
        let ([one, other], texel) = (&self.glows, self.glow_size.as_vec2().recip());
        for (from, to, pipeline, stride) in [
            (picture, one, pipelines.pick_glow, texel),
            (one.texture(), other, pipelines.blur_glow, texel * Vec2::X),
            (other.texture(), one, pipelines.blur_glow, texel * Vec2::Y),
        ] {
            gpu.begin_pass(Some(to.pass()), PassAction::default());
            gpu.apply_pipeline(&pipeline);
            buffers.bind_quad(gpu, &[from]);
            gpu.apply_uniforms(UniformsSource::table(&Uniforms::striding(stride)));
            gpu.draw(0, 6, 1);
            to.resolve();
            gpu.end_render_pass();
        }
        one.texture()
    }
}
