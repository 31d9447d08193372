//! The shader pipelines, with their uniforms and vertex layouts.

use crate::math::ramp;
use crate::view::Lens;
use crate::view::mesh::Vertex;
use crate::view::scene::{Environment, Lights};
use glam::{Mat4, Vec2, Vec3};
use macroquad::miniquad::VertexFormat::{Byte4, Float1, Float3, Float4};
use macroquad::miniquad::*;

macro_rules! shader {
    ($name:literal) => {
        include_str!(concat!("../../../assets/shaders/", $name))
    };
}

/// The uniforms of all 3D shaders. The field order must match `Uniforms::layout`.
#[repr(C)]
pub struct Uniforms {
    view_projection: [f32; 16],
    shadow_projection: [f32; 16],
    round_projection: [f32; 16],
    scalars: [f32; Self::SCALARS.len()],
    vectors: [Vec3; Self::VECTORS.len()],
}

impl Uniforms {
    #[rustfmt::skip]
    const SCALARS: [&str; 9] = [
        "time", "view_distance", "is_molten", "marks_glow", "sky_opacity", "texture_range", "ripples", "haze_thickness",
        "vacuum",
    ];
    #[rustfmt::skip]
    const VECTORS: [&str; 17] = [
        "texel_step", "eye", "sun_direction", "light_direction", "sunlight", "shade",
        "zenith", "mid_sky", "horizon", "mist", "sun_glow", "foam", "liquid_light",
        "blast_at", "blast_light", "ship_at", "ship_light",
    ];

    /// The uniforms for a scene. `sun` is the shadow map's lens, if the scene uses a shadow map.
    #[rustfmt::skip]
    pub fn of(environment: &Environment, sun: Option<&Lens>) -> Self {
        let Environment { lens, palette, detail, sky, lights: Lights { blast, engines }, .. } = environment;
        Self {
            view_projection: lens.view_projection().to_cols_array(),
            shadow_projection: sun.unwrap_or(lens).view_projection().to_cols_array(),
            round_projection: (lens.view_projection() * Mat4::from_mat3(sky.features.rounding(lens))).to_cols_array(),
            scalars: [
                environment.time, detail.view_distance, palette.is_molten().into(), sun.is_some().into(),
                environment.sky_opacity, detail.texture_range(), palette.biome.spec().ripples,
                ramp(1.0, 0.4, palette.visibility), palette.vacuum,
            ],
            vectors: [
                Vec3::ZERO, lens.eye, palette.sun_direction, palette.light_direction, palette.sunlight, palette.shade,
                palette.zenith, palette.mid_sky, palette.horizon, palette.mist, palette.sun_glow,
                palette.colours().foam * palette.liquid_light(), palette.liquid_light(),
                blast.position, blast.colour, engines.position, engines.colour,
            ],
        }
    }

    /// The uniforms for a full-screen pass, which reads only `texel_step`: the offset from one
    /// texel to the next.
    pub fn full_screen(texel_step: Vec2) -> Self {
        let vectors = [texel_step.extend(0.0); _];
        Self {
            view_projection: [0.0; _],
            shadow_projection: [0.0; _],
            round_projection: [0.0; _],
            scalars: [0.0; _],
            vectors,
        }
    }

    fn layout() -> UniformBlockLayout {
        let matrices = ["view_projection", "shadow_projection", "round_projection"];
        let mut uniforms =
            Vec::from(matrices.map(|name| UniformDesc::new(name, UniformType::Mat4)));
        uniforms.extend(Self::SCALARS.map(|name| UniformDesc::new(name, UniformType::Float1)));
        uniforms.extend(Self::VECTORS.map(|name| UniformDesc::new(name, UniformType::Float3)));
        UniformBlockLayout { uniforms }
    }
}

pub struct Pipelines {
    pub land: Pipeline,
    pub textured_land: Pipeline,
    pub model: Pipeline,
    pub solid: Pipeline,
    pub faded_solid: Pipeline,
    pub dome: Pipeline,
    pub sky_features: Pipeline,
    pub sprite: Pipeline,
    pub danger_mark: Pipeline,
    pub upscale: Pipeline,
}

impl Pipelines {
    pub fn new(gpu: &mut dyn RenderingBackend) -> Result<Self, ShaderError> {
        let land = compile(gpu, shader!("land.vert"), shader!("land.frag"), &[])?;
        let textured =
            compile(gpu, shader!("land.vert"), shader!("land-textured.frag"), &["detail_texture"])?;
        let model = compile(gpu, shader!("model.vert"), shader!("plain.frag"), &[])?;
        let facets = compile(gpu, shader!("solid.vert"), shader!("plain.frag"), &[])?;
        let sky = compile(gpu, shader!("sky.vert"), shader!("plain.frag"), &[])?;
        let sprite = compile(gpu, shader!("sprite.vert"), shader!("sprite.frag"), &[])?;
        let danger_mark = compile(gpu, shader!("sprite.vert"), shader!("danger.frag"), &[])?;
        let upscale =
            compile(gpu, shader!("full-screen.vert"), shader!("full-screen.frag"), &["picture"])?;

        let solid = PipelineParams { cull_face: CullFace::Back, ..depth_tested() };
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let blended = PipelineParams {
            color_blend: Some(BlendState::new(Equation::Add, BlendFactor::One, behind)),
            ..depth_tested()
        };
        // The sky does not write alpha, because alpha marks the pixels that glow.
        let sky_params =
            PipelineParams { color_write: (true, true, true, false), ..Default::default() };
        let quad = [
            ("centre", Float4),
            ("along", Float3),
            ("across", Float3),
            ("paint", Float4),
            ("shape", Float4),
            ("white_edge", Float1),
        ];
        Ok(Self {
            land: build_pipeline(gpu, land, &[], solid),
            textured_land: build_pipeline(gpu, textured, &[], solid),
            model: build_pipeline(gpu, model, &INSTANCE, solid),
            solid: build_pipeline(gpu, facets, &[], depth_tested()),
            faded_solid: build_pipeline(gpu, facets, &[], blended),
            // The sky has no depth test: little of it is ever hidden, so the test would cost more
            // than it saved.
            dome: build_pipeline(gpu, sky, &[], sky_params),
            sky_features: build_pipeline(
                gpu,
                sky,
                &[],
                PipelineParams { color_blend: blended.color_blend, ..sky_params },
            ),
            sprite: build_pipeline(gpu, sprite, &quad, blended),
            danger_mark: build_pipeline(gpu, danger_mark, &quad, blended),
            upscale: build_pipeline(gpu, upscale, &[], PipelineParams::default()),
        })
    }
}

/// The pipelines that only high quality uses. They are compiled when high quality is first used.
pub struct HighQualityPipelines {
    pub land: Pipeline,
    pub model_caster: Pipeline,
    pub solid_caster: Pipeline,
    pub pick_glow: Pipeline,
    pub blur_glow: Pipeline,
    pub add_glow: Pipeline,
}

impl HighQualityPipelines {
    pub fn new(gpu: &mut dyn RenderingBackend) -> Result<Self, ShaderError> {
        let mut build = |vertex, fragment, images: &[&str], per_instance: &[_], params| {
            let shader = compile(gpu, vertex, fragment, images)?;
            Ok::<_, ShaderError>(build_pipeline(gpu, shader, per_instance, params))
        };
        let full_screen = shader!("full-screen.vert");
        let flat = PipelineParams::default();
        let culled = PipelineParams { cull_face: CullFace::Back, ..depth_tested() };
        Ok(Self {
            land: build(
                shader!("land.vert"),
                shader!("land-high-quality.frag"),
                &["detail_texture", "shadows"],
                &[],
                culled,
            )?,
            model_caster: build(
                shader!("model.vert"),
                shader!("caster.frag"),
                &[],
                &INSTANCE,
                culled,
            )?,
            solid_caster: build(
                shader!("solid.vert"),
                shader!("caster.frag"),
                &[],
                &[],
                depth_tested(),
            )?,
            pick_glow: build(full_screen, shader!("glow-pick.frag"), &["picture"], &[], flat)?,
            blur_glow: build(full_screen, shader!("glow-blur.frag"), &["picture"], &[], flat)?,
            add_glow: build(
                full_screen,
                shader!("glow-add.frag"),
                &["picture", "glow"],
                &[],
                flat,
            )?,
        })
    }
}

const INSTANCE: [(&str, VertexFormat); 5] = [
    ("row_x", Float4),
    ("row_y", Float4),
    ("row_z", Float4),
    ("lamp", Float4),
    ("lighting", Float4),
];

fn depth_tested() -> PipelineParams {
    PipelineParams { depth_test: Comparison::LessOrEqual, depth_write: true, ..Default::default() }
}

fn compile(
    gpu: &mut dyn RenderingBackend,
    vertex: &str,
    fragment: &str,
    images: &[&str],
) -> Result<ShaderId, ShaderError> {
    let with_header = |source: &str| {
        let header = if source.starts_with("#version") { "" } else { shader!("common.glsl") };
        [header, source].concat()
    };
    let vertex = &with_header(vertex);
    let fragment = &with_header(fragment);
    let images = images.iter().map(|&name| name.to_owned()).collect();
    gpu.new_shader(
        ShaderSource::Glsl { vertex, fragment },
        ShaderMeta { images, uniforms: Uniforms::layout() },
    )
}

fn build_pipeline(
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
