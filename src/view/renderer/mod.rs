//! Turns a frame's scenes into passes and draw calls.

mod buffers;
mod high_quality;
mod pipelines;

use super::detail::LandShading;
use super::scene::{Draw, Scene};
use super::{Lens, Stats, grain};
use crate::gpu::{
    CLEAR_ALL, GpuError, OffscreenFrame, RenderTarget, Stream, TargetFormat, begin_screen_pass,
    mipmapped_texture, reverse_winding, set_depth_write, set_up, set_viewport, with_gpu,
};
use buffers::Buffers;
use glam::{UVec2, Vec2};
use high_quality::FineTargets;
use macroquad::miniquad::{
    BufferType, PassAction, Pipeline, RenderingBackend, TextureId, UniformsSource,
};
use pipelines::{FinePipelines, Pipelines, Uniforms};

pub struct Renderer {
    pipelines: Pipelines,
    /// Missing until high quality is first asked for, and `Some(None)` if the driver refused them.
    fine_pipelines: Option<Option<FinePipelines>>,
    grains: TextureId,
    buffers: Buffers,
    /// For each `SceneRole`.
    streams: [SceneStreams; 3],
    /// What the last frame asked for, if it was not to be drawn straight to the screen.
    format: Option<TargetFormat>,
    /// These are missing too if the driver refused that format.
    target: Option<RenderTarget>,
    fine_targets: Option<FineTargets>,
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
                fine_pipelines: None,
                grains: mipmapped_texture(gpu, grain::texels()),
                buffers: Buffers::new(gpu),
                streams: Default::default(),
                format: None,
                target: None,
                fine_targets: None,
            })
        })
    }

    /// Draws at `scale` times the screen's `size`, and stretches the picture to fit.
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
            self.fit_targets(gpu, (scale < 1.0 || sun.is_some()).then_some(format));
            let sun = sun.filter(|_| self.fine().is_some());
            let mut stats = Stats {
                render_scale: if self.target.is_some() { scale } else { 1.0 },
                ..Stats::default()
            };

            if let Some((_, targets)) = self.fine() {
                gpu.begin_pass(
                    Some(targets.shadows.pass()),
                    PassAction::clear_color(0.0, 0.0, 0.0, 0.0),
                );
                self.draw_scene(gpu, casters, SceneRole::Casters, sun, &mut stats);
                self.fine_targets.iter().for_each(|targets| targets.shadows.resolve());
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
            self.target.iter().for_each(RenderTarget::resolve);
            gpu.end_render_pass();

            if let Some(picture) = self.target.as_ref().map(RenderTarget::texture) {
                match self.fine() {
                    Some((pipelines, targets)) => {
                        let glow = targets.glow_of(gpu, picture, pipelines, &self.buffers);
                        self.cover_screen(gpu, pipelines.add_glow, &[picture, glow], size);
                    }
                    None => self.cover_screen(gpu, self.pipelines.stretch, &[picture], size),
                }
                let passes = if sun.is_some() { 4 } else { 1 };
                (stats.draw_calls, stats.triangles) =
                    (stats.draw_calls + passes, stats.triangles + 2 * passes);
            }
            self.buffers.end_frame(gpu);
            stats
        })
    }

    /// Puts a kept frame on a screen of `size` pixels. False if the driver could not keep it.
    pub fn show(&self, frame: &OffscreenFrame, size: Vec2) -> bool {
        let show = |texture| {
            with_gpu(|gpu| self.cover_screen(gpu, self.pipelines.stretch, &[texture], size))
        };
        frame.texture().map(show).is_some()
    }

    fn fine(&self) -> Option<(&FinePipelines, &FineTargets)> {
        self.fine_pipelines.as_ref()?.as_ref().zip(self.fine_targets.as_ref())
    }

    fn cover_screen(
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

    fn fit_targets(&mut self, gpu: &mut dyn RenderingBackend, format: Option<TargetFormat>) {
        if std::mem::replace(&mut self.format, format) == format {
            return;
        }
        self.target.take().into_iter().for_each(|stale| stale.free(gpu));
        self.fine_targets.take().into_iter().for_each(|stale| stale.free(gpu));
        self.target = format.and_then(|format| RenderTarget::new(gpu, format));
        if let Some(format) =
            format.filter(|format| format.is_multisampled && self.target.is_some())
        {
            self.fine_pipelines.get_or_insert_with(|| FinePipelines::new(gpu).ok());
            self.fine_targets = FineTargets::new(gpu, format.size);
        }
    }

    /// With a `sun` there is a shadow map, and the picture's alpha says what glows.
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
            // The dome ends where the air is all mist.
            let alpha = if self.fine().is_some() { 0.0 } else { 1.0 };
            gpu.clear(Some(environment.palette.mist.extend(alpha).into()), Some(1.0), Some(0));
        }
        let images = [
            self.grains,
            self.fine().map_or(self.grains, |(_, targets)| targets.shadows.texture()),
        ];
        let indices =
            self.streams[role as usize].indices.fill(gpu, BufferType::IndexBuffer, &scene.indices);
        for draw in scene.draws() {
            let Some((pipeline, writes_depth)) = self.pipeline_for(&draw, role) else { continue };
            gpu.apply_pipeline(&pipeline);
            set_depth_write(gpu, writes_depth);
            if role == SceneRole::Mirror {
                reverse_winding(gpu);
            }
            let (buffers, streams) = (&mut self.buffers, &mut self.streams[role as usize]);
            let (stretch, instances) = match draw {
                Draw::Dome(mesh, stretch)
                | Draw::SkyFeatures(mesh, stretch)
                | Draw::Land(mesh, stretch, _) => {
                    buffers.bind_parts(gpu, mesh, indices, &images);
                    (stretch.clone(), 1)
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
                Draw::Sprites(batch) => (buffers.bind(gpu, batch), batch.instances.len()),
            };
            gpu.apply_uniforms(UniformsSource::table(&uniforms));
            gpu.draw(stretch.start as i32, stretch.len() as i32, instances as i32);
            (stats.draw_calls, stats.triangles) =
                (stats.draw_calls + 1, stats.triangles + draw.triangles());
        }
        set_depth_write(gpu, true);
    }

    /// A draw's pipeline and whether it writes depth, unless this role leaves it out.
    fn pipeline_for(&self, draw: &Draw, role: SceneRole) -> Option<(Pipeline, bool)> {
        let (usual, fine) = (&self.pipelines, self.fine().map(|(pipelines, _)| pipelines));
        Some(match (draw, role) {
            (Draw::Models(_), SceneRole::Casters) => (fine?.model_caster, true),
            (Draw::Solids(_) | Draw::FadedSolids(_), SceneRole::Casters) => {
                (fine?.solid_caster, true)
            }
            (_, SceneRole::Casters) => return None,
            (Draw::Models(_), _) => (usual.model, true),
            (Draw::Rings(_), _) => (usual.model, false),
            (Draw::Land(.., shading) | Draw::Lava(_, shading), _) => match shading {
                LandShading::Plain => (usual.land, true),
                LandShading::Grained => (usual.grained_land, true),
                LandShading::Fine => (fine.map_or(usual.grained_land, |fine| fine.land), true),
            },
            (Draw::Solids(_), _) => (usual.solid, true),
            (Draw::FadedSolids(_), _) => (usual.faded_solid, false),
            (Draw::Dome(..), _) => (usual.dome, false),
            (Draw::SkyFeatures(..), _) => (usual.heavens, false),
            (Draw::Sprites(_), _) => (usual.sprite, false),
        })
    }
}
