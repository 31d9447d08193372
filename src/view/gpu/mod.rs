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
    BufferId, BufferType, PassAction, RenderingBackend, TextureId, UniformsSource, gl,
};
use pipelines::{Pipelines, Uniforms};
use target::{Target, TargetFormat};

pub struct Renderer {
    pipelines: Pipelines,
    buffers: Buffers,
    indices: Stream,
    /// What the last frame asked for, if it was not to be drawn straight to the screen.
    format: Option<TargetFormat>,
    /// Missing too if the driver refused that format.
    target: Option<Target>,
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
                indices: Stream::default(),
                format: None,
                target: None,
            })
        })
    }

    /// Draws at `scale` times the screen's `size`, and stretches the picture to fit.
    pub fn draw(&mut self, scene: &Scene, size: Vec2, scale: f32, smooths_edges: bool) -> Stats {
        let mut stats = Stats { render_scale: scale, ..Stats::default() };
        let Some(environment) = &scene.environment else { return stats };
        let uniforms = Uniforms::of(environment);
        with_gpu(|gpu| {
            let scaled = (size * scale).round().as_uvec2().max(UVec2::ONE);
            let format = TargetFormat { size: scaled, is_multisampled: smooths_edges };
            self.fit_target(gpu, (scale < 1.0 || smooths_edges).then_some(format));
            // The dome ends where the air is all mist.
            let clear = PassAction::Clear {
                color: Some(environment.palette.mist.extend(1.0).into()),
                depth: Some(1.0),
                stencil: Some(0),
            };
            let indices = self.indices.fill(gpu, BufferType::IndexBuffer, &scene.indices);
            match &self.target {
                Some(target) => gpu.begin_pass(Some(target.pass()), clear),
                None => begin_screen_pass(gpu, size, clear),
            }
            for draw in scene.draws() {
                self.issue(gpu, &draw, indices, &uniforms);
                stats.draw_calls += 1;
                stats.triangles += draw.triangles();
            }
            write_depth(true);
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

    fn issue(
        &mut self,
        gpu: &mut dyn RenderingBackend,
        draw: &Draw,
        indices: BufferId,
        uniforms: &Uniforms,
    ) {
        let Self { pipelines, buffers, .. } = self;
        let (pipeline, is_opaque) = match draw {
            Draw::Models(_) => (pipelines.model, true),
            Draw::Land(..) => (pipelines.land, true),
            Draw::Dome(..) => (pipelines.dome, false),
            Draw::SkyFeatures(..) => (pipelines.heavens, false),
            Draw::Sprites(_) => (pipelines.sprite, false),
        };
        gpu.apply_pipeline(&pipeline);
        write_depth(is_opaque);
        let (stretch, instances) = match *draw {
            Draw::Dome(mesh, stretch)
            | Draw::SkyFeatures(mesh, stretch)
            | Draw::Land(mesh, stretch) => {
                buffers.bind_parts(gpu, mesh, indices);
                (stretch.clone(), 1)
            }
            Draw::Models(batch) => (buffers.bind(gpu, batch), batch.instances.len()),
            Draw::Sprites(batch) => (buffers.bind(gpu, batch), batch.instances.len()),
        };
        gpu.apply_uniforms(UniformsSource::table(uniforms));
        gpu.draw(stretch.start as i32, stretch.len() as i32, instances as i32);
    }
}

/// A pipeline's `depth_write` turns the depth test off too, which see-through things still need.
fn write_depth(enabled: bool) {
    // SAFETY: called only inside `with_gpu`, where the context is current. The call takes no pointer.
    unsafe { gl::glDepthMask(enabled.into()) }
}
