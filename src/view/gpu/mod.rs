//! Draws a scene. This is the only part of the view that touches the GPU.

mod buffers;
mod pipelines;
mod stream;
mod target;

pub use stream::Stream;

use super::Stats;
use super::scene::{Draw, Scene};
use buffers::Buffers;
use glam::Vec2;
use macroquad::miniquad::{
    BufferId, BufferType, PassAction, RenderingBackend, ShaderError, UniformsSource, gl,
};
use pipelines::{Pipelines, Uniforms};
use target::Target;

pub struct Renderer {
    pipelines: Pipelines,
    buffers: Buffers,
    indices: Stream,
    /// Present while the picture is not drawn straight to the screen.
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
    pub fn new() -> Result<Self, ShaderError> {
        with_gpu(|gpu| {
            Ok(Self {
                pipelines: Pipelines::new(gpu)?,
                buffers: Buffers::new(gpu),
                indices: Stream::default(),
                target: None,
            })
        })
    }

    /// Draws at `scale` times the screen's `size`, and stretches the picture to fit.
    pub fn draw(&mut self, scene: &Scene, size: Vec2, scale: f32, smooths_edges: bool) -> Stats {
        let mut stats = Stats { render_scale: scale, ..Stats::default() };
        let Some(setting) = &scene.setting else { return stats };
        let uniforms = Uniforms::of(setting);
        with_gpu(|gpu| {
            Target::fit(&mut self.target, gpu, size, scale, smooths_edges);
            // The dome ends where the air is all mist.
            let clear = PassAction::Clear {
                color: Some(setting.palette.mist.extend(1.0).into()),
                depth: Some(1.0),
                // Unused, but it shares its bytes with the depth, and to keep it would be slower.
                stencil: Some(0),
            };
            let indices = self.indices.fill(gpu, BufferType::IndexBuffer, &scene.indices);
            gpu.begin_pass(self.target.as_ref().map(Target::pass), clear);
            for draw in scene.draws() {
                self.issue(gpu, &draw, indices, &uniforms);
                stats.draw_calls += 1;
                stats.triangles += draw.triangles();
            }
            write_depth(true);
            gpu.end_render_pass();

            if let Some(target) = &self.target {
                gpu.begin_default_pass(PassAction::Nothing);
                gpu.apply_pipeline(&self.pipelines.stretch);
                self.buffers.bind_quad(gpu, target.picture());
                gpu.draw(0, 6, 1);
                gpu.end_render_pass();
                stats.draw_calls += 1;
                stats.triangles += 2;
            }
            self.buffers.end_frame(gpu);
        });
        stats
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
            Draw::Heavens(..) => (pipelines.heavens, false),
            Draw::Sprites(_) => (pipelines.sprite, false),
        };
        gpu.apply_pipeline(&pipeline);
        write_depth(is_opaque);
        let (stretch, instances) = match *draw {
            Draw::Dome(mesh, stretch)
            | Draw::Heavens(mesh, stretch)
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
