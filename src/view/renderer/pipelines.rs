//! The shaders, and how each is fed.

use crate::math::ramp;
use crate::view::Lens;
use crate::view::mesh::Vertex;
use crate::view::scene::Environment;
use glam::{Vec2, Vec3};
use macroquad::miniquad::VertexFormat::{Byte4, Float1, Float3, Float4};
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
    shadow_projection: [f32; 16],
    scalars: [f32; Self::SCALARS.len()],
    vectors: [Vec3; Self::VECTORS.len()],
}

impl Uniforms {
    #[rustfmt::skip]
    const SCALARS: [&str; 8] = [
        "time", "view_distance", "is_molten", "marks_glow", "sky_opacity", "grain_range", "ripples", "murk",
    ];
    #[rustfmt::skip]
    const VECTORS: [&str; 17] = [
        "stride", "eye", "sun_direction", "light_direction", "sunlight", "shade",
        "zenith", "mid_sky", "horizon", "mist", "sun_glow", "foam", "liquid_light",
        "blast_at", "blast_light", "ship_at", "ship_light",
    ];

    /// `sun` is the lens of the shadow map, if there is one.
    #[rustfmt::skip]
    pub fn of(environment: &Environment, sun: Option<&Lens>) -> Self {
        let Environment { lens, palette, detail, lights: [blast, ship], .. } = environment;
        Self {
            view_projection: lens.view_projection().to_cols_array(),
            shadow_projection: sun.unwrap_or(lens).view_projection().to_cols_array(),
            scalars: [
                environment.time, detail.view_distance, palette.is_molten().into(), sun.is_some().into(),
                environment.sky_opacity, detail.grain_range(), palette.biome.spec().ripples,
                ramp(1.0, 0.4, palette.visibility),
            ],
            vectors: [
                Vec3::ZERO, lens.eye, palette.sun_direction, palette.light_direction, palette.sunlight, palette.shade,
                palette.zenith, palette.mid_sky, palette.horizon, palette.mist, palette.sun_glow,
                palette.colours().foam * palette.liquid_light(), palette.liquid_light(),
                blast.0, blast.1, ship.0, ship.1,
            ],
        }
    }

    /// For a pass over a whole picture, which needs only the step from one texel to the next.
    pub fn striding(stride: Vec2) -> Self {
        let vectors = [stride.extend(0.0); _];
        Self { view_projection: [0.0; _], shadow_projection: [0.0; _], scalars: [0.0; _], vectors }
    }

    fn layout() -> UniformBlockLayout {
        let matrices = ["view_projection", "shadow_projection"];
        let mut uniforms =
            Vec::from(matrices.map(|name| UniformDesc::new(name, UniformType::Mat4)));
        uniforms.extend(Self::SCALARS.map(|name| UniformDesc::new(name, UniformType::Float1)));
        uniforms.extend(Self::VECTORS.map(|name| UniformDesc::new(name, UniformType::Float3)));
        UniformBlockLayout { uniforms }
    }
}

pub struct Pipelines {
    pub land: Pipeline,
    pub grained_land: Pipeline,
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
        let grained =
            compile(gpu, shader!("land.vert"), shader!("land-grained.frag"), &["grains"])?;
        let model = compile(gpu, shader!("model.vert"), shader!("plain.frag"), &[])?;
        let facets = compile(gpu, shader!("solid.vert"), shader!("plain.frag"), &[])?;
        let sky = compile(gpu, shader!("sky.vert"), shader!("plain.frag"), &[])?;
        let sprite = compile(gpu, shader!("sprite.vert"), shader!("sprite.frag"), &[])?;
        let stretch = compile(gpu, shader!("stretch.vert"), shader!("stretch.frag"), &["picture"])?;

        let solid = PipelineParams { cull_face: CullFace::Back, ..tested() };
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let blended = PipelineParams {
            color_blend: Some(BlendState::new(Equation::Add, BlendFactor::One, behind)),
            ..tested()
        };
        // The sky leaves the alpha alone, so that it is not taken for something that glows.
        let sky_params =
            PipelineParams { color_write: (true, true, true, false), ..Default::default() };
        let quad = [
            ("centre", Float4),
            ("along", Float3),
            ("across", Float3),
            ("paint", Float4),
            ("shape", Float4),
            ("edging", Float1),
        ];
        Ok(Self {
            land: assemble(gpu, land, &[], solid),
            grained_land: assemble(gpu, grained, &[], solid),
            model: assemble(gpu, model, &INSTANCE, solid),
            solid: assemble(gpu, facets, &[], tested()),
            faded_solid: assemble(gpu, facets, &[], blended),
            // Little of the sky is ever hidden, so a depth test would cost more than it saved.
            dome: assemble(gpu, sky, &[], sky_params),
            heavens: assemble(
                gpu,
                sky,
                &[],
                PipelineParams { color_blend: blended.color_blend, ..sky_params },
            ),
            sprite: assemble(gpu, sprite, &quad, blended),
            stretch: assemble(gpu, stretch, &[], PipelineParams::default()),
        })
    }
}

/// Those that only high quality uses. They are not compiled until it does.
pub struct FinePipelines {
    pub land: Pipeline,
    pub model_caster: Pipeline,
    pub solid_caster: Pipeline,
    pub pick_glow: Pipeline,
    pub blur_glow: Pipeline,
    pub add_glow: Pipeline,
}

impl FinePipelines {
    pub fn new(gpu: &mut dyn RenderingBackend) -> Result<Self, ShaderError> {
        let mut build = |vertex, fragment, images: &[&str], per_instance: &[_], params| {
            let shader = compile(gpu, vertex, fragment, images)?;
            Ok::<_, ShaderError>(assemble(gpu, shader, per_instance, params))
        };
        let (whole, flat) = (shader!("stretch.vert"), PipelineParams::default());
        let culled = PipelineParams { cull_face: CullFace::Back, ..tested() };
        Ok(Self {
            land: build(
                shader!("land.vert"),
                shader!("land-fine.frag"),
                &["grains", "shadows"],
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
            solid_caster: build(shader!("solid.vert"), shader!("caster.frag"), &[], &[], tested())?,
            pick_glow: build(whole, shader!("glow-pick.frag"), &["picture"], &[], flat)?,
            blur_glow: build(whole, shader!("glow-blur.frag"), &["picture"], &[], flat)?,
            add_glow: build(whole, shader!("glow-add.frag"), &["picture", "glow"], &[], flat)?,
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

fn tested() -> PipelineParams {
    PipelineParams { depth_test: Comparison::LessOrEqual, depth_write: true, ..Default::default() }
}

fn compile(
    gpu: &mut dyn RenderingBackend,
    vertex: &str,
    fragment: &str,
    images: &[&str],
) -> Result<ShaderId, ShaderError> {
    let whole = |own: &str| {
        [if own.starts_with("#version") { "" } else { shader!("common.glsl") }, own].concat()
    };
    let (vertex, fragment) = (&whole(vertex), &whole(fragment));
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
