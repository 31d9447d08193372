//! The shaders, and how each is fed.

use crate::view::mesh::Vertex;
use crate::view::scene::Environment;
use glam::Vec3;
use macroquad::miniquad::VertexFormat::{Byte4, Float3, Float4};
use macroquad::miniquad::*;

macro_rules! shader {
    ($name:literal) => {
        include_str!(concat!("../../../assets/shaders/", $name))
    };
}

/// The shaders' uniforms, in the order of `Uniforms::layout`.
#[repr(C)]
pub struct Uniforms {
    view_projection: [f32; 16],
    scalars: [f32; Self::SCALARS.len()],
    vectors: [Vec3; Self::VECTORS.len()],
}

impl Uniforms {
    const SCALARS: [&str; 3] = ["time", "view_distance", "is_molten"];
    #[rustfmt::skip]
    const VECTORS: [&str; 11] = [
        "eye", "sun_direction", "light_direction", "sunlight", "shade",
        "zenith", "mid_sky", "horizon", "mist", "sun_glow", "foam",
    ];

    #[rustfmt::skip]
    pub fn of(environment: &Environment) -> Self {
        let Environment { lens, palette, .. } = environment;
        Self {
            view_projection: lens.view_projection().to_cols_array(),
            scalars: [environment.time, environment.view_distance, palette.is_molten().into()],
            vectors: [
                lens.eye, palette.sun_direction, palette.light_direction, palette.sunlight, palette.shade,
                palette.zenith, palette.mid_sky, palette.horizon, palette.mist, palette.sun_glow, palette.foam,
            ],
        }
    }

    fn layout() -> UniformBlockLayout {
        let mut uniforms = vec![UniformDesc::new("view_projection", UniformType::Mat4)];
        uniforms.extend(Self::SCALARS.map(|name| UniformDesc::new(name, UniformType::Float1)));
        uniforms.extend(Self::VECTORS.map(|name| UniformDesc::new(name, UniformType::Float3)));
        UniformBlockLayout { uniforms }
    }
}

pub struct Pipelines {
    pub land: Pipeline,
    pub model: Pipeline,
    pub solid: Pipeline,
    pub faded_solid: Pipeline,
    pub dome: Pipeline,
    pub heavens: Pipeline,
    pub sprite: Pipeline,
    pub stretch: Pipeline,
}

impl Pipelines {
    pub fn new(gpu: &mut dyn RenderingBackend) -> Result<Self, ShaderError> {
        let land = compile(gpu, shader!("land.vert"), shader!("land.frag"), &[])?;
        let model = compile(gpu, shader!("model.vert"), shader!("plain.frag"), &[])?;
        let facets = compile(gpu, shader!("solid.vert"), shader!("plain.frag"), &[])?;
        let sky = compile(gpu, shader!("sky.vert"), shader!("plain.frag"), &[])?;
        let sprite = compile(gpu, shader!("sprite.vert"), shader!("sprite.frag"), &[])?;
        let stretch = compile(gpu, shader!("stretch.vert"), shader!("stretch.frag"), &["picture"])?;

        let tested = PipelineParams {
            depth_test: Comparison::LessOrEqual,
            depth_write: true,
            ..Default::default()
        };
        let solid = PipelineParams { cull_face: CullFace::Back, ..tested };
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let blended = PipelineParams {
            color_blend: Some(BlendState::new(Equation::Add, BlendFactor::One, behind)),
            ..tested
        };
        let instance = ["row_x", "row_y", "row_z", "lamp", "lighting"].map(|name| (name, Float4));
        let quad = [
            ("centre", Float4),
            ("along", Float3),
            ("across", Float3),
            ("paint", Float4),
            ("shape", Float4),
        ];
        Ok(Self {
            land: assemble(gpu, land, &[], solid),
            model: assemble(gpu, model, &instance, solid),
            solid: assemble(gpu, facets, &[], tested),
            faded_solid: assemble(gpu, facets, &[], blended),
            // Little of the sky is ever hidden, so a depth test would cost more than it saved.
            dome: assemble(gpu, sky, &[], PipelineParams::default()),
            heavens: assemble(
                gpu,
                sky,
                &[],
                PipelineParams { color_blend: blended.color_blend, ..Default::default() },
            ),
            sprite: assemble(gpu, sprite, &quad, blended),
            stretch: assemble(gpu, stretch, &[], PipelineParams::default()),
        })
    }
}

fn compile(
    gpu: &mut dyn RenderingBackend,
    vertex: &str,
    fragment: &str,
    images: &[&str],
) -> Result<ShaderId, ShaderError> {
    let vertex = &[shader!("common.glsl"), vertex].concat();
    let images = images.iter().map(|&name| name.to_owned()).collect();
    gpu.new_shader(
        ShaderSource::Glsl { vertex, fragment },
        ShaderMeta { images, uniforms: Uniforms::layout() },
    )
}

fn assemble(
    gpu: &mut dyn RenderingBackend,
    shader: ShaderId,
    per_instance: &[(&'static str, VertexFormat)],
    params: PipelineParams,
) -> Pipeline {
    let per_vertex = [("position", Float3), ("colour", Byte4), ("extra", Byte4)];
    let mut attributes =
        Vec::from(per_vertex.map(|(name, format)| VertexAttribute::with_buffer(name, format, 0)));
    attributes.extend(
        per_instance.iter().map(|&(name, format)| VertexAttribute::with_buffer(name, format, 1)),
    );
    let layouts = [
        BufferLayout { stride: size_of::<Vertex>() as i32, ..Default::default() },
        BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() },
    ];
    gpu.new_pipeline(&layouts, &attributes, shader, params)
}
