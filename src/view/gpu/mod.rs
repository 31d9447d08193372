//! Draws a scene. This is the only part of the view that touches the GPU.

mod buffers;
mod discard;
mod driver;
mod pipelines;
mod screen;
mod stream;
mod target;

pub use driver::{GpuError, set_up};
pub use driver::{GpuFacts, gpu_facts};
pub use screen::{OffscreenFrame, begin_screen_pass};
pub use stream::Stream;

use super::Stats;
use super::scene::{Draw, Scene};
use buffers::Buffers;
use glam::{UVec2, Vec2};
use macroquad::miniquad::{
    BufferType, PassAction, RenderingBackend, TextureId, UniformsSource, gl,
};
use pipelines::{Pipelines, Uniforms};
use target::{Target, TargetFormat};

pub struct Renderer {
    pipelines: Pipelines,
    buffers: Buffers,
    /// For the main scene, and for the mirror's.
    streams: [SceneStreams; 2],
    /// What the last frame asked for, if it was not to be drawn straight to the screen.
    format: Option<TargetFormat>,
    /// Missing too if the driver refused that format.
    target: Option<Target>,
}

#[derive(Default)]
struct SceneStreams {
    indices: Stream,
    solids: Stream,
    faded_solids: Stream,
}

/// Lends out macroquad's GPU backend.
pub fn with_gpu<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: macroquad checks that this is its thread. The borrow ends with this call, during
    // which `work` has only the backend, and so makes no other call into macroquad.
    let mut engine = unsafe { macroquad::window::get_internal_gl() };
    engine.flush();
    work(engine.quad_context)
}

impl Renderer {
    pub fn new() -> Result<Self, GpuError> {
        set_up(|gpu| {
            Ok(Self {
                pipelines: Pipelines::new(gpu)?,
                buffers: Buffers::new(gpu),
                streams: Default::default(),
                format: None,
                target: None,
            })
        })
    }

    /// Draws at `scale` times the screen's `size`, and stretches the picture to fit.
    pub fn draw(
        &mut self,
        scenes: [&Scene; 2],
        size: Vec2,
        scale: f32,
        smooths_edges: bool,
    ) -> Stats {
        let mut stats = Stats { render_scale: scale, ..Stats::default() };
        with_gpu(|gpu| {
            let scaled = (size * scale).round().as_uvec2().max(UVec2::ONE);
            let format = TargetFormat { size: scaled, is_multisampled: smooths_edges };
            self.fit_target(gpu, (scale < 1.0 || smooths_edges).then_some(format));
            let pixels = match &self.target {
                Some(target) => {
                    gpu.begin_pass(Some(target.pass()), PassAction::Nothing);
                    scaled.as_vec2()
                }
                None => {
                    begin_screen_pass(gpu, size, PassAction::Nothing);
                    size.floor()
                }
            };
            for (number, scene) in scenes.into_iter().enumerate() {
                self.draw_scene(gpu, scene, number, pixels);
                stats.draw_calls += scene.draws().count();
                stats.triangles += scene.draws().map(|draw| draw.triangles()).sum::<usize>();
            }
            let [width, height] = pixels.as_ivec2().to_array();
            gpu.apply_scissor_rect(0, 0, width, height);

            if let Some(target) = &self.target {
                target.resolve();
                gpu.end_render_pass();
                self.stretch(gpu, target.texture(), size);
                stats.draw_calls += 1;
                stats.triangles += 2;
            } else {
                gpu.end_render_pass();
                stats.render_scale = 1.0;
            }
            self.buffers.end_frame(gpu);
        });
        stats
    }

    /// Puts a kept frame on a screen of `size` pixels. False if the driver could not keep it.
    pub fn show(&self, frame: &OffscreenFrame, size: Vec2) -> bool {
        frame.texture().map(|texture| with_gpu(|gpu| self.stretch(gpu, texture, size))).is_some()
    }

    fn stretch(&self, gpu: &mut dyn RenderingBackend, texture: TextureId, size: Vec2) {
        begin_screen_pass(gpu, size, screen::CLEAR);
        gpu.apply_pipeline(&self.pipelines.stretch);
        self.buffers.bind_quad(gpu, texture);
        gpu.draw(0, 6, 1);
        gpu.end_render_pass();
    }

    fn fit_target(&mut self, gpu: &mut dyn RenderingBackend, format: Option<TargetFormat>) {
        if std::mem::replace(&mut self.format, format) != format {
            if let Some(stale) = self.target.take() {
                stale.free(gpu);
            }
            self.target = format.and_then(|format| Target::new(gpu, format));
        }
    }

    /// Draws on the part of a picture of so many `pixels` that the scene's lens covers.
    fn draw_scene(
        &mut self,
        gpu: &mut dyn RenderingBackend,
        scene: &Scene,
        number: usize,
        pixels: Vec2,
    ) {
        let Some(environment) = &scene.environment else { return };
        let (uniforms, mirror) = (Uniforms::of(environment), environment.lens.mirror);
        if let Some([low, high]) =
            mirror.map(|corners| corners.map(|at| (at * pixels).round().as_ivec2()))
        {
            let (bottom, size) = (pixels.y as i32 - high.y, high - low);
            gpu.apply_viewport(low.x, bottom, size.x, size.y);
            gpu.apply_scissor_rect(low.x, bottom, size.x, size.y);
        }
        // The dome ends where the air is all mist.
        gpu.clear(Some(environment.palette.mist.extend(1.0).into()), Some(1.0), Some(0));

        let Self { pipelines, buffers, streams, .. } = self;
        let streams = &mut streams[number];
        let indices = streams.indices.fill(gpu, BufferType::IndexBuffer, &scene.indices);
        for draw in scene.draws() {
            let (pipeline, is_opaque) = match draw {
                Draw::Models(_) => (pipelines.model, true),
                Draw::Land(..) => (pipelines.land, true),
                Draw::Solids(_) => (pipelines.solid, true),
                Draw::FadedSolids(_) => (pipelines.faded_solid, false),
                Draw::Dome(..) => (pipelines.dome, false),
                Draw::SkyFeatures(..) => (pipelines.heavens, false),
                Draw::Sprites(_) => (pipelines.sprite, false),
            };
            gpu.apply_pipeline(&pipeline);
            write_depth(is_opaque);
            if mirror.is_some() {
                reverse_winding();
            }
            let (stretch, instances) = match draw {
                Draw::Dome(mesh, stretch)
                | Draw::SkyFeatures(mesh, stretch)
                | Draw::Land(mesh, stretch) => {
                    buffers.bind_parts(gpu, mesh, indices);
                    (stretch.clone(), 1)
                }
                Draw::Solids(vertices) => {
                    (buffers.bind_streamed(gpu, &mut streams.solids, vertices), 1)
                }
                Draw::FadedSolids(vertices) => {
                    (buffers.bind_streamed(gpu, &mut streams.faded_solids, vertices), 1)
                }
                Draw::Models(batch) => (buffers.bind(gpu, batch), batch.instances.len()),
                Draw::Sprites(batch) => (buffers.bind(gpu, batch), batch.instances.len()),
            };
            gpu.apply_uniforms(UniformsSource::table(&uniforms));
            gpu.draw(stretch.start as i32, stretch.len() as i32, instances as i32);
        }
        write_depth(true);
    }
}

/// Until the next pipeline, which sets it again.
fn reverse_winding() {
    // SAFETY: called only inside `with_gpu`, where the context is current. The call takes no pointer.
    unsafe { gl::glFrontFace(gl::GL_CW) }
}

/// A pipeline's `depth_write` turns the depth test off too, which see-through things still need.
fn write_depth(enabled: bool) {
    // SAFETY: called only inside `with_gpu`, where the context is current. The call takes no pointer.
    unsafe { gl::glDepthMask(enabled.into()) }
}
