//! Puts a canvas on the screen, in one draw call. This is the interface's only use of the GPU.

use super::Canvas;

use super::font::ATLAS_SIZE;
use crate::view::{stream, with_gpu};
use glam::Vec2;
use macroquad::miniquad::*;

const VERTEX_SHADER: &str = "#version 100
attribute vec2 position;
attribute vec3 texel;
attribute vec4 colour;
uniform vec4 scales;
varying vec3 field;
varying vec4 tint;
void main() {
    gl_Position = vec4(position * scales.xy + vec2(-1.0, 1.0), 0.0, 1.0);
    field = vec3(texel.xy * scales.zw, texel.z);
    tint = colour / 255.0;
}";

const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D atlas;
varying vec3 field;
varying vec4 tint;
void main() {
    float depth = texture2D(atlas, field.xy).r - 0.5;
    gl_FragColor = tint * clamp(depth * field.z + 0.5, 0.0, 1.0);
}";

pub struct Painter {
    pipeline: Pipeline,
    atlas: TextureId,
    vertices: Option<BufferId>,
    indices: Option<BufferId>,
}

impl Painter {
    pub fn new() -> Result<Self, ShaderError> {
        with_gpu(|gpu| {
            let uniforms = vec![UniformDesc::new("scales", UniformType::Float4)];
            let shader = gpu.new_shader(
                ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER },
                ShaderMeta {
                    images: vec!["atlas".into()],
                    uniforms: UniformBlockLayout { uniforms },
                },
            )?;
            let attributes = [
                VertexAttribute::new("position", VertexFormat::Float2),
                VertexAttribute::new("texel", VertexFormat::Float3),
                VertexAttribute::new("colour", VertexFormat::Byte4),
            ];
            let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
            let over = BlendState::new(Equation::Add, BlendFactor::One, behind);
            let params = PipelineParams { color_blend: Some(over), ..Default::default() };
            let (width, height) = ATLAS_SIZE.into();
            let atlas = TextureParams { width, height, ..Default::default() };
            Ok(Self {
                pipeline: gpu.new_pipeline(&[BufferLayout::default()], &attributes, shader, params),
                atlas: gpu.new_texture(TextureAccess::Static, TextureSource::Empty, atlas),
                vertices: None,
                indices: None,
            })
        })
    }

    /// Draws the canvas over whatever is on a screen of `size` pixels.
    pub fn draw(&mut self, canvas: &mut Canvas, size: Vec2) {
        if canvas.indices.is_empty() {
            return;
        }
        with_gpu(|gpu| {
            if let Some((rows, texels)) = canvas.font.take_changes() {
                // One-channel textures differ between OpenGL and OpenGL ES; RGBA is the same on all.
                let rgba: Vec<u8> = texels.iter().flat_map(|&texel| [texel; 4]).collect();
                let (top, height) = (rows.start as i32, rows.len() as i32);
                gpu.texture_update_part(self.atlas, 0, top, ATLAS_SIZE.x as i32, height, &rgba);
            }
            let vertices =
                stream(gpu, &mut self.vertices, BufferType::VertexBuffer, &canvas.vertices);
            let indices = stream(gpu, &mut self.indices, BufferType::IndexBuffer, &canvas.indices);

            let per_texel = ATLAS_SIZE.as_vec2().recip();
            let scales = [2.0 / size.x, -2.0 / size.y, per_texel.x, per_texel.y];
            gpu.begin_default_pass(PassAction::Nothing);
            gpu.apply_pipeline(&self.pipeline);
            gpu.apply_bindings_from_slice(&[vertices], indices, &[self.atlas]);
            gpu.apply_uniforms(UniformsSource::table(&scales));
            gpu.draw(0, canvas.indices.len() as i32, 1);
            gpu.end_render_pass();
        });
    }
}
