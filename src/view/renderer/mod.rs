//! Turns a frame's scenes into render passes and draw calls. No other part of the view uses the
//! GPU.

mod buffers;
mod high_quality;
mod pipelines;

use super::detail::LandShading;
use super::scene::{Draw, Scene};
use super::{Lens, Stats, detail_texture};
use crate::gpu::{
    CLEAR_ALL, GpuError, OffscreenFrame, RenderTarget, Stream, TargetFormat, begin_screen_pass,
    mipmapped_texture, reverse_winding, set_depth_write, set_up, set_viewport, with_gpu,
};
use buffers::Buffers;
use glam::{UVec2, Vec2};
use high_quality::HighQualityTargets;
use macroquad::miniquad::{
    BufferType, PassAction, Pipeline, RenderingBackend, TextureId, UniformsSource,
};
use pipelines::{HighQualityPipelines, Pipelines, Uniforms};

pub struct Renderer {
    pipelines: Pipelines,
    /// The high-quality pipelines. `None` until high quality is first used, and `Some(None)` if the
    /// driver refused to compile them.
    high_quality_pipelines: Option<Option<HighQualityPipelines>>,
    detail_texture: TextureId,
    buffers: Buffers,
    /// The per-frame buffers, indexed by `SceneRole`.
    streams: [SceneStreams; 3],
    /// The offscreen format that the last frame requested. `None` if that frame was drawn directly
    /// to the screen.
    format: Option<TargetFormat>,
    /// The offscreen render target. Also `None` if the driver refused `format`.
    target: Option<RenderTarget>,
    high_quality_targets: Option<HighQualityTargets>,
}

#[derive(Default)]
struct SceneStreams {
    indices: Stream,
    lava: Stream,
    solids: Stream,
    faded_solids: Stream,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum SceneRole {
    Picture,
    Mirror,
    Casters,
}

impl Renderer {
    pub fn new() -> Result<Self, GpuError> {
        set_up(|gpu| {
            Ok(Self {
                pipelines: Pipelines::new(gpu)?,
                high_quality_pipelines: None,
                detail_texture: mipmapped_texture(gpu, detail_texture::texels()),
                buffers: Buffers::new(gpu),
                streams: Default::default(),
                format: None,
                target: None,
                high_quality_targets: None,
            })
        })
    }

    /// Renders the scenes at `scale` times the screen's `size` in pixels, and upscales the result
    /// to the screen.
    pub fn draw(
        &mut self,
        [picture, mirror, casters]: [&Scene; 3],
        size: Vec2,
        scale: f32,
    ) -> Stats {
        with_gpu(|gpu| {
            let sun = casters.environment.as_ref().map(|environment| &environment.lens);
            let scaled = (size * scale).round().as_uvec2().max(UVec2::ONE);
            let format = TargetFormat { size: scaled, is_multisampled: sun.is_some() };
            self.update_targets(gpu, (scale < 1.0 || sun.is_some()).then_some(format));
            let sun = sun.filter(|_| self.high_quality().is_some());
            let mut stats = Stats {
                render_scale: if self.target.is_some() { scale } else { 1.0 },
                ..Stats::default()
            };

            if let Some((_, targets)) = self.high_quality() {
                gpu.begin_pass(
                    Some(targets.shadows.pass()),
                    PassAction::clear_color(0.0, 0.0, 0.0, 0.0),
                );
                self.draw_scene(gpu, casters, SceneRole::Casters, sun, &mut stats);
                if let Some(targets) = &self.high_quality_targets {
                    targets.shadows.resolve();
                }
                gpu.end_render_pass();
            }
            match &self.target {
                Some(target) => gpu.begin_pass(Some(target.pass()), PassAction::Nothing),
                None => begin_screen_pass(gpu, size, PassAction::Nothing),
            }
            self.draw_scene(gpu, picture, SceneRole::Picture, sun, &mut stats);
            if let Some(corners) = mirror.environment.as_ref().and_then(|it| it.lens.mirror) {
                let pixels = if self.target.is_some() { scaled.as_vec2() } else { size.floor() };
                set_viewport(gpu, corners, pixels);
                self.draw_scene(gpu, mirror, SceneRole::Mirror, None, &mut stats);
                set_viewport(gpu, [Vec2::ZERO, Vec2::ONE], pixels);
            }
            if let Some(target) = &self.target {
                target.resolve();
            }
            gpu.end_render_pass();

            if let Some(picture) = self.target.as_ref().map(RenderTarget::texture) {
                match self.high_quality() {
                    Some((pipelines, targets)) => {
                        let glow = targets.glow_of(gpu, picture, pipelines, &self.buffers);
                        self.draw_full_screen(gpu, pipelines.add_glow, &[picture, glow], size);
                    }
                    None => self.draw_full_screen(gpu, self.pipelines.upscale, &[picture], size),
                }
                let passes = if sun.is_some() { 4 } else { 1 };
                stats.draw_calls += passes;
                stats.triangles += 2 * passes;
            }
            self.buffers.end_frame(gpu);
            stats
        })
    }

    pub fn clear(&self, size: Vec2) {
        with_gpu(|gpu| {
            begin_screen_pass(gpu, size, CLEAR_ALL);
            gpu.end_render_pass();
        });
    }

    /// Draws a cached frame on a screen of `size` pixels. Returns false if the frame has no
    /// texture.
    pub fn show(&self, frame: &OffscreenFrame, size: Vec2) -> bool {
        let Some(texture) = frame.texture() else { return false };
        with_gpu(|gpu| self.draw_full_screen(gpu, self.pipelines.upscale, &[texture], size));
        true
    }

    fn high_quality(&self) -> Option<(&HighQualityPipelines, &HighQualityTargets)> {
        self.high_quality_pipelines.as_ref()?.as_ref().zip(self.high_quality_targets.as_ref())
    }

    fn draw_full_screen(
        &self,
        gpu: &mut dyn RenderingBackend,
        pipeline: Pipeline,
        images: &[TextureId],
        size: Vec2,
    ) {
        begin_screen_pass(gpu, size, CLEAR_ALL);
        gpu.apply_pipeline(&pipeline);
        self.buffers.bind_quad(gpu, images);
        gpu.draw(0, 6, 1);
        gpu.end_render_pass();
    }

    /// Recreates the offscreen targets if `format` differs from the last frame's format.
    fn update_targets(&mut self, gpu: &mut dyn RenderingBackend, format: Option<TargetFormat>) {
        if std::mem::replace(&mut self.format, format) == format {
            return;
        }
        if let Some(stale) = self.target.take() {
            stale.free(gpu);
        }
        if let Some(stale) = self.high_quality_targets.take() {
            stale.free(gpu);
        }
        self.target = format.and_then(|format| RenderTarget::new(gpu, format));
        if let Some(format) =
            format.filter(|format| format.is_multisampled && self.target.is_some())
        {
            self.high_quality_pipelines.get_or_insert_with(|| HighQualityPipelines::new(gpu).ok());
            self.high_quality_targets = HighQualityTargets::new(gpu, format.size);
        }
    }

    /// Draws one scene. `sun` is the shadow map's lens. When `sun` is given, the output's alpha
    /// channel marks the pixels that glow.
    fn draw_scene(
        &mut self,
        gpu: &mut dyn RenderingBackend,
        scene: &Scene,
        role: SceneRole,
        sun: Option<&Lens>,
        stats: &mut Stats,
    ) {
        let Some(environment) = &scene.environment else { return };
        let uniforms = Uniforms::of(environment, sun);
        if role != SceneRole::Casters {
            // The clear colour is the mist's colour, because only mist is visible below the sky
            // dome's edge.
            let alpha = if self.high_quality().is_some() { 0.0 } else { 1.0 };
            gpu.clear(Some(environment.palette.mist.extend(alpha).into()), Some(1.0), Some(0));
        }
        let images = [
            self.detail_texture,
            self.high_quality()
                .map_or(self.detail_texture, |(_, targets)| targets.shadows.texture()),
        ];
        let indices =
            self.streams[role as usize].indices.fill(gpu, BufferType::IndexBuffer, &scene.indices);
        let mut current = None;
        for draw in scene.draws() {
            let Some((pipeline, writes_depth)) = self.pipeline_for(&draw, role) else { continue };
            // All the calls of a scene have the same uniforms, so a run of calls that share a
            // pipeline sets the state once.
            if current.replace((pipeline, writes_depth)) != Some((pipeline, writes_depth)) {
                gpu.apply_pipeline(&pipeline);
                gpu.apply_uniforms(UniformsSource::table(&uniforms));
                set_depth_write(gpu, writes_depth);
                if role == SceneRole::Mirror {
                    reverse_winding(gpu);
                }
            }
            let buffers = &mut self.buffers;
            let streams = &mut self.streams[role as usize];
            let (index_range, instances) = match draw {
                Draw::Dome(mesh, index_range)
                | Draw::SkyFeatures(mesh, index_range)
                | Draw::Land(mesh, index_range, _) => {
                    buffers.bind_parts(gpu, mesh, indices, &images);
                    (index_range.clone(), 1)
                }
                Draw::Lava(vertices, _) => {
                    (buffers.bind_streamed(gpu, &mut streams.lava, vertices, &images), 1)
                }
                Draw::Solids(vertices) => {
                    (buffers.bind_streamed(gpu, &mut streams.solids, vertices, &[]), 1)
                }
                Draw::FadedSolids(vertices) => {
                    (buffers.bind_streamed(gpu, &mut streams.faded_solids, vertices, &[]), 1)
                }
                Draw::Models(batch) | Draw::Rings(batch) => {
                    (buffers.bind(gpu, batch), batch.instances.len())
                }
                Draw::Sprites(batch) | Draw::DangerMarks(batch) => {
                    (buffers.bind(gpu, batch), batch.instances.len())
                }
            };
            gpu.draw(index_range.start as i32, index_range.len() as i32, instances as i32);
            stats.draw_calls += 1;
            stats.triangles += draw.triangles();
        }
        set_depth_write(gpu, true);
    }

    /// Returns the pipeline for a draw call and whether the call writes depth. Returns `None` if a
    /// scene with this role skips the call.
    fn pipeline_for(&self, draw: &Draw, role: SceneRole) -> Option<(Pipeline, bool)> {
        let usual = &self.pipelines;
        let high_quality = self.high_quality().map(|(pipelines, _)| pipelines);
        Some(match (draw, role) {
            (Draw::Models(_), SceneRole::Casters) => (high_quality?.model_caster, true),
            (Draw::Solids(_) | Draw::FadedSolids(_), SceneRole::Casters) => {
                (high_quality?.solid_caster, true)
            }
            (_, SceneRole::Casters) => return None,
            (Draw::Models(_), _) => (usual.model, true),
            (Draw::Rings(_), _) => (usual.model, false),
            (Draw::Land(.., shading) | Draw::Lava(_, shading), _) => match shading {
                LandShading::Plain => (usual.land, true),
                LandShading::Textured => (usual.textured_land, true),
                LandShading::HighQuality => (
                    high_quality.map_or(usual.textured_land, |high_quality| high_quality.land),
                    true,
                ),
            },
            (Draw::Solids(_), _) => (usual.solid, true),
            (Draw::FadedSolids(_), _) => (usual.faded_solid, false),
            (Draw::Dome(..), _) => (usual.dome, false),
            (Draw::SkyFeatures(..), _) => (usual.sky_features, false),
            (Draw::Sprites(_), _) => (usual.sprite, false),
            (Draw::DangerMarks(_), _) => (usual.danger_mark, false),
        })
    }
}
