//! The extra passes of high quality: a shadow map before the picture, and a glow (bloom) after it.

use super::buffers::Buffers;
use super::pipelines::{HighQualityPipelines, Uniforms};
use crate::gpu::{RenderTarget, TargetFormat};
use glam::{UVec2, Vec2};
use macroquad::miniquad::{PassAction, RenderingBackend, TextureId, UniformsSource};

const SHADOW_MAP_SIDE: u32 = 2048;
/// The glow texture's shorter side, in pixels. The size is fixed so that the blur covers the same
/// fraction of every screen.
const GLOW_SHORT_SIDE: u32 = 180;

pub struct HighQualityTargets {
    pub shadows: RenderTarget,
    glows: [RenderTarget; 2],
    glow_size: UVec2,
}

impl HighQualityTargets {
    /// Creates the targets for a picture of `size` pixels. Returns `None` if the driver refuses any
    /// target.
    pub fn new(gpu: &mut dyn RenderingBackend, size: UVec2) -> Option<Self> {
        let glow_size = (size * GLOW_SHORT_SIDE / size.min_element()).min(size);
        let made = [UVec2::splat(SHADOW_MAP_SIDE), glow_size, glow_size]
            .map(|size| RenderTarget::new(gpu, TargetFormat { size, is_multisampled: false }));
        match made {
            [Some(shadows), Some(one), Some(other)] => {
                Some(Self { shadows, glows: [one, other], glow_size })
            }
            incomplete => {
                for target in incomplete.into_iter().flatten() {
                    target.free(gpu);
                }
                None
            }
        }
    }

    pub fn free(self, gpu: &mut dyn RenderingBackend) {
        for target in self.glows {
            target.free(gpu);
        }
        self.shadows.free(gpu);
    }

    /// Extracts the glowing pixels of `picture` and blurs them, in three draw calls. Returns the
    /// blurred texture.
    pub fn glow_of(
        &self,
        gpu: &mut dyn RenderingBackend,
        picture: TextureId,
        pipelines: &HighQualityPipelines,
        buffers: &Buffers,
    ) -> TextureId {
        let [one, other] = &self.glows;
        let texel = self.glow_size.as_vec2().recip();
        for (from, to, pipeline, texel_step) in [
            (picture, one, pipelines.pick_glow, texel),
            (one.texture(), other, pipelines.blur_glow, texel * Vec2::X),
            (other.texture(), one, pipelines.blur_glow, texel * Vec2::Y),
        ] {
            gpu.begin_pass(Some(to.pass()), PassAction::default());
            gpu.apply_pipeline(&pipeline);
            buffers.bind_quad(gpu, &[from]);
            gpu.apply_uniforms(UniformsSource::table(&Uniforms::full_screen(texel_step)));
            gpu.draw(0, 6, 1);
            to.resolve();
            gpu.end_render_pass();
        }
        one.texture()
    }
}
