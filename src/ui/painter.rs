//! Draws a canvas on the screen. No other part of `ui` uses the GPU.

use super::Canvas;
use super::batches::Pen;
use super::font::ATLAS_SIZE;
use crate::gpu::{GpuError, Stream, begin_screen_pass, set_up, with_gpu};
use glam::{UVec2, Vec2};
use macroquad::miniquad::*;

const VERTEX_SHADER: &str = include_str!("../../assets/shaders/canvas.vert");
const SHAPE_SHADER: &str = include_str!("../../assets/shaders/shape.frag");
const LETTER_SHADER: &str = include_str!("../../assets/shaders/letter.frag");
/// The glyph atlas's texture grows by this many rows at a time.
const ATLAS_STEP: u32 = 512;

pub struct Painter {
    /// The render pipeline for each `Pen`.
    pipelines: [Pipeline; 2],
    atlas: TextureId,
    vertices: Stream,
    indices: [Stream; 2],
}

impl Painter {
    pub fn new() -> Result<Self, GpuError> {
        set_up(|gpu| {
            let (width, height) = (ATLAS_SIZE.x, ATLAS_STEP);
            let format = TextureFormat::Alpha;
            let atlas = TextureParams { width, height, format, ..Default::default() };
            Ok(Self {
                pipelines: [
                    pipeline(gpu, SHAPE_SHADER, Vec::new())?,
                    pipeline(gpu, &letter_shader(), vec!["atlas".into()])?,
                ],
                atlas: gpu.new_texture(TextureAccess::Static, TextureSource::Empty, atlas),
                vertices: Stream::default(),
                indices: Default::default(),
            })
        })
    }

    /// Draws the canvas over whatever is on a screen of `size` pixels.
    pub fn draw(&mut self, canvas: &mut Canvas, size: Vec2) {
        if canvas.vertices.is_empty() {
            return;
        }
        with_gpu(|gpu| {
            let atlas_size = self.update_atlas(gpu, canvas);
            let vertices = self.vertices.fill(gpu, BufferType::VertexBuffer, &canvas.vertices);
            let indices = [Pen::Shapes, Pen::Letters].map(|pen| {
                let indices = &canvas.batches.indices[pen as usize];
                self.indices[pen as usize].fill(gpu, BufferType::IndexBuffer, indices)
            });

            let per_texel = atlas_size.as_vec2().recip();
            let scales = [2.0 / size.x, -2.0 / size.y, per_texel.x, per_texel.y];
            begin_screen_pass(gpu, size, PassAction::Nothing);
            for (pen, range) in canvas.batches.calls() {
                gpu.apply_pipeline(&self.pipelines[pen as usize]);
                gpu.apply_bindings_from_slice(&[vertices], indices[pen as usize], &[self.atlas]);
                gpu.apply_uniforms(UniformsSource::table(&scales));
                gpu.draw(range.start as i32, range.len() as i32, 1);
            }
            gpu.end_render_pass();
        });
    }

    /// Uploads the changed part of the glyph atlas, and returns the texture's size.
    fn update_atlas(&self, gpu: &mut dyn RenderingBackend, canvas: &mut Canvas) -> UVec2 {
        let atlas = &mut canvas.font.atlas;
        let width = ATLAS_SIZE.x;
        if atlas.rows() > gpu.texture_size(self.atlas).1 {
            gpu.texture_resize(self.atlas, width, atlas.rows().next_multiple_of(ATLAS_STEP), None);
            atlas.mark_all_changed();
        }
        if let Some((rows, texels)) = atlas.take_changes() {
            let (top, height) = (rows.start as i32, rows.len() as i32);
            gpu.texture_update_part(self.atlas, 0, top, width as i32, height, texels);
        }
        gpu.texture_size(self.atlas).into()
    }
}

/// Returns the letter shader's source. The engine stores a single-channel texture in the red
/// channel, but on the web in the alpha channel.
fn letter_shader() -> String {
    LETTER_SHADER.replace(").r ", if cfg!(web) { ").a " } else { ").r " })
}

fn pipeline(
    gpu: &mut dyn RenderingBackend,
    fragment: &str,
    images: Vec<String>,
) -> Result<Pipeline, ShaderError> {
    let uniforms = vec![UniformDesc::new("scales", UniformType::Float4)];
    let shader = gpu.new_shader(
        ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment },
        ShaderMeta { images, uniforms: UniformBlockLayout { uniforms } },
    )?;
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("place_and_box", VertexFormat::Float4),
        VertexAttribute::new("crest_and_reach", VertexFormat::Float2),
        VertexAttribute::new("colour", VertexFormat::Byte4),
    ];
    let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let over = BlendState::new(Equation::Add, BlendFactor::One, behind);
    let params = PipelineParams { color_blend: Some(over), ..Default::default() };
    Ok(gpu.new_pipeline(&[BufferLayout::default()], &attributes, shader, params))
}
