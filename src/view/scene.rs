//! The scene: the lists of everything to draw in one frame.

use super::Lens;
use super::detail::{Detail, LandShading};
use super::fill::{FillBudget, FillKind};
pub use super::instance::Instance;
use super::mesh::{Mesh, Vertex};
use super::models::{self, Model, ModelLayer};
use super::occlusion::DepthGrid;
use super::palette::Palette;
use super::sky::Sky;
use super::sprite::{self, Sprite};
use crate::sim::Simulation;
use crate::sim::terrain::Ground;
use glam::Vec3;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

/// The approximate number of collision tests that one scene may use to find the surface under
/// decals, such as shadows. After that, decals ignore buildings and rocks, and lie on the terrain.
const GROUND_BUDGET: usize = 100_000;

/// The inputs that all scene-building code needs for one frame.
pub struct FrameContext<'a> {
    pub sim: &'a Simulation,
    pub lens: Lens,
    pub palette: Palette,
    pub detail: Detail,
    /// How far the drawn moment is behind the simulation's latest tick, in seconds.
    pub lag: f32,
    /// The animation clock, in seconds.
    pub time: f32,
}

/// A mesh with all its instances, drawn in one draw call.
pub struct Batch<T> {
    pub mesh: Rc<Mesh>,
    pub instances: Vec<T>,
}

impl<T> Batch<T> {
    fn of(vertices: Vec<Vertex>) -> Self {
        Self { mesh: Mesh::new(vertices), instances: Vec::new() }
    }

    /// Adds an instance and subtracts its triangles from `triangles_left`. Does nothing if too few
    /// triangles are left.
    fn add(&mut self, instance: T, triangles_left: &mut usize) {
        if let Some(left) = triangles_left.checked_sub(self.mesh.triangles()) {
            *triangles_left = left;
            self.instances.push(instance);
        }
    }

    fn fits(&self, triangles_left: usize) -> bool {
        self.mesh.triangles() <= triangles_left
    }

    fn triangles(&self) -> usize {
        self.mesh.triangles() * self.instances.len()
    }
}

impl Batch<Sprite> {
    /// Adds a sprite if it is visible and fits both the triangle budget and the overdraw budget.
    /// Skipping fully transparent sprites saves many pixels, because the largest sprites are near
    /// the camera, where they fade out.
    fn add_sprite(&mut self, sprite: Sprite, triangles_left: &mut usize, fill: &mut FillBudget) {
        if sprite.tint.shows() && self.fits(*triangles_left) && fill.take_sprite(&sprite) {
            self.add(sprite, triangles_left);
        }
    }
}

/// The camera, lighting and quality settings that apply to a whole scene.
#[derive(Clone)]
pub struct Environment {
    pub lens: Lens,
    pub palette: Palette,
    pub detail: Detail,
    pub time: f32,
    pub sky: Rc<Sky>,
    pub sky_opacity: f32,
    pub lights: Lights,
}

/// The point lights that the shaders support. A black light has no effect.
#[derive(Clone, Copy)]
pub struct Lights {
    /// The light of the latest explosion.
    pub blast: PointLight,
    /// The light of the ship's engines.
    pub engines: PointLight,
}

#[derive(Clone, Copy)]
pub struct PointLight {
    pub position: Vec3,
    pub colour: Vec3,
}

/// One draw call of land: part of one chunk, drawn with one shader.
struct LandDraw {
    mesh: Rc<Mesh>,
    /// The range of the scene's `indices` to draw.
    indices: Range<usize>,
    shading: LandShading,
}

pub struct Scene {
    /// The scene's camera and lighting. `None` means that the scene is not drawn.
    pub environment: Option<Environment>,
    /// The index buffer for the sky and the land. Only visible triangles are listed, which is a
    /// small part of those meshes.
    pub indices: Vec<u16>,
    /// The ranges of `indices` for the sky dome and for the sky's features, in that order.
    sky_ranges: [Range<usize>; 2],
    /// The land's draw calls, nearest first, so that the depth test can reject hidden pixels early.
    land: Vec<LandDraw>,
    models: BTreeMap<Model, Batch<Instance>>,
    /// The triangles of the opaque solids.
    solids: Vec<Vertex>,
    /// The triangles of solids (buildings and rocks) that are drawn semi-transparent, because they
    /// would otherwise hide the ship.
    faded_solids: Vec<Vertex>,
    /// The triangles of lava that has risen over the land.
    lava: Vec<Vertex>,
    /// Fire and smoke sprites. They are drawn before ships and enemies, so that they never hide an
    /// enemy.
    backdrop: Batch<Sprite>,
    /// Sprites that lie on the ground, such as shadows.
    decals: Batch<Sprite>,
    /// Danger marks that are drawn over rings and fire, but under ships, enemies and shots.
    back_marks: Batch<Sprite>,
    /// Danger marks that are drawn last, so that no spark or glow covers them.
    front_marks: Batch<Sprite>,
    /// Hollow sprites, which use a ring-shaped mesh.
    hoops: Batch<Sprite>,
    sprites: Batch<Sprite>,
    max_solid_triangles: usize,
    model_triangles_left: usize,
    sprite_triangles_left: usize,
    pub fill: FillBudget,
    /// How many more collision tests this scene may use to find the surface under decals. Starts at
    /// `GROUND_BUDGET`.
    ground_budget: usize,
}

impl Scene {
    pub fn new() -> Self {
        let models = models::build_all().map(|(model, mesh)| (model, Batch::of(mesh)));
        Self { models: models.collect(), ..Self::for_ships() }
    }

    /// Creates a scene that can show only ship models, and so uses little memory.
    pub fn for_ships() -> Self {
        Self {
            environment: None,
            land: Vec::new(),
            indices: Vec::new(),
            sky_ranges: [0..0, 0..0],
            models: BTreeMap::new(),
            backdrop: Batch::of(sprite::quad()),
            decals: Batch::of(sprite::quad()),
            back_marks: Batch::of(sprite::quad()),
            front_marks: Batch::of(sprite::quad()),
            hoops: Batch::of(sprite::band()),
            sprites: Batch::of(sprite::quad()),
            solids: Vec::new(),
            faded_solids: Vec::new(),
            lava: Vec::new(),
            max_solid_triangles: 0,
            model_triangles_left: 0,
            sprite_triangles_left: 0,
            fill: FillBudget::default(),
            ground_budget: 0,
        }
    }

    pub fn begin(&mut self, environment: Environment) {
        let detail = environment.detail;
        self.ground_budget = GROUND_BUDGET;
        self.indices.clear();
        self.sky_ranges = [0..0, 0..0];
        self.fill = FillBudget::new(environment.lens);
        self.environment = Some(environment);
        self.land.clear();
        self.solids.clear();
        self.faded_solids.clear();
        self.lava.clear();
        self.max_solid_triangles = detail.solid_triangles;
        self.models.values_mut().for_each(|batch| batch.instances.clear());
        for batch in [&mut self.backdrop, &mut self.decals, &mut self.hoops, &mut self.sprites] {
            batch.instances.clear();
        }
        self.back_marks.instances.clear();
        self.front_marks.instances.clear();
        self.model_triangles_left = detail.model_triangles;
        self.sprite_triangles_left = detail.sprite_triangles;
    }

    /// Adds the sky's triangles that are in view and are not hidden behind `solids`.
    pub fn add_sky(&mut self, solids: &DepthGrid) {
        let Some(Environment { sky, lens, .. }) = &self.environment else { return };
        let sky = sky.clone();
        let lens = *lens;
        // The rear-view mirror shows only the dome, without the sky's features.
        let layers = [Some(&sky.dome), Some(&sky.features).filter(|_| lens.mirror.is_none())];
        self.sky_ranges = layers.map(|layer| {
            self.list(layer.into_iter().flat_map(|layer| layer.visible_parts(&lens, solids)))
        });
    }

    /// Adds part of a land chunk. The callback `list` appends the indices of the vertices to draw.
    pub fn add_land(
        &mut self,
        mesh: &Rc<Mesh>,
        shading: LandShading,
        list: impl FnOnce(&mut Vec<u16>),
    ) {
        let first = self.indices.len();
        list(&mut self.indices);
        match self.land.last_mut() {
            Some(last) if Rc::ptr_eq(&last.mesh, mesh) && last.shading == shading => {
                last.indices.end = self.indices.len()
            }
            _ => {
                let indices = first..self.indices.len();
                self.land.push(LandDraw { mesh: mesh.clone(), indices, shading });
            }
        }
    }

    fn list(&mut self, parts: impl Iterator<Item = Range<u16>>) -> Range<usize> {
        let first = self.indices.len();
        parts.for_each(|vertices| self.indices.extend(vertices));
        first..self.indices.len()
    }

    /// Adds a model if the frame's triangle budget allows. Callers must add the most important
    /// models first.
    pub fn place(&mut self, model: Model, instance: Instance) {
        let batch =
            self.models.entry(model).or_insert_with(|| Batch::of(models::build_ship(model)));
        batch.add(instance, &mut self.model_triangles_left);
    }

    /// Adds a model that the player must see, even if the triangle budget is spent.
    pub fn place_ignoring_budget(&mut self, model: Model, instance: Instance) {
        self.models.entry(model).and_modify(|batch| batch.instances.push(instance));
    }

    /// How many instances of a model the scene has so far.
    pub fn count_of(&self, model: Model) -> usize {
        self.models.get(&model).map_or(0, |batch| batch.instances.len())
    }

    pub fn has_budget_for(&self, model: Model) -> bool {
        self.models.get(&model).is_some_and(|batch| batch.fits(self.model_triangles_left))
    }

    pub fn solid_facet(&mut self, corners: [Vertex; 3], is_faded: bool) {
        let coverage = self.fill.facet_coverage(&corners);
        if coverage > 0.0 {
            self.solid_facets([corners].into_iter(), coverage, is_faded);
        }
    }

    /// Adds facets that together cover this fraction of the screen, if the frame's budgets allow.
    #[inline]
    pub fn solid_facets(
        &mut self,
        facets: impl Iterator<Item = [Vertex; 3]>,
        coverage: f32,
        is_faded: bool,
    ) {
        let kind = if is_faded { FillKind::Blended } else { FillKind::Opaque };
        let room = self.max_solid_triangles.saturating_sub(self.solid_triangles());
        if self.fill.take(kind, coverage) {
            let vertices = if is_faded { &mut self.faded_solids } else { &mut self.solids };
            facets.take(room).for_each(|corners| vertices.extend_from_slice(&corners));
        }
    }

    pub fn lava_facet(&mut self, corners: [Vertex; 3]) {
        if self.lava.len() / 3 < self.max_solid_triangles / 3
            && self.fill.take(FillKind::Lava, self.fill.facet_coverage(&corners))
        {
            self.lava.extend(corners);
        }
    }

    pub fn solid_triangles(&self) -> usize {
        (self.solids.len() + self.faded_solids.len()) / 3
    }

    pub fn sprite(&mut self, sprite: Sprite) {
        let batch = if sprite.shape.is_hollow() { &mut self.hoops } else { &mut self.sprites };
        batch.add_sprite(sprite, &mut self.sprite_triangles_left, &mut self.fill);
    }

    /// Adds a danger mark (a red X) behind the enemies and shots, even if the frame has reached its
    /// drawing limits.
    pub fn back_mark(&mut self, mark: Sprite) {
        self.back_marks.instances.push(mark);
    }

    /// Adds a danger mark (a red X) in front of all other sprites, even if the frame has reached
    /// its drawing limits.
    pub fn front_mark(&mut self, mark: Sprite) {
        self.front_marks.instances.push(mark);
    }

    pub fn backdrop(&mut self, sprite: Sprite) {
        self.backdrop.add_sprite(sprite, &mut self.sprite_triangles_left, &mut self.fill);
    }

    /// Finds the ground (land or solid) under a point, where a decal such as a shadow is drawn.
    pub fn ground_under(&mut self, point: Vec3, sim: &Simulation) -> Ground {
        sim.space().drawn_ground_under(point, &mut self.ground_budget)
    }

    /// Whether another decal fits the triangle budget. Always false for the rear-view mirror, which
    /// has no decals.
    pub fn has_budget_for_decal(&self) -> bool {
        self.environment.as_ref().is_none_or(|environment| environment.lens.mirror.is_none())
            && self.decals.fits(self.sprite_triangles_left)
    }

    pub fn decal(&mut self, sprite: Sprite) {
        if !self.has_budget_for_decal() {
            return;
        }
        self.decals.add_sprite(sprite, &mut self.sprite_triangles_left, &mut self.fill);
    }

    /// Reduces the scene to at most `draw_calls` draw calls. The steps, in order, are: merge the
    /// calls of each land chunk, drop decorative models, and drop the farthest land.
    pub fn limit_draw_calls(&mut self, draw_calls: usize) {
        let mut surplus = self.draws().count().saturating_sub(draw_calls);
        self.land.dedup_by(|far, near| {
            let joins = surplus > 0 && Rc::ptr_eq(&far.mesh, &near.mesh);
            if joins {
                near.indices.end = far.indices.end;
                surplus -= 1;
            }
            joins
        });
        for model in [
            Model::Bird,
            Model::Shard,
            Model::Billow,
            Model::Crater,
            Model::Huts,
            Model::Boat,
            Model::Shuttle,
            Model::Pylon,
        ] {
            if let Some(batch) = self
                .models
                .get_mut(&model)
                .filter(|batch| surplus > 0 && !batch.instances.is_empty())
            {
                batch.instances.clear();
                surplus -= 1;
            }
        }
        self.land.truncate(self.land.len().saturating_sub(surplus));
    }

    /// Sorts the rings from far to near, because rings do not write depth.
    pub fn sort_rings(&mut self, eye: Vec3) {
        let distance = |ring: &Instance| ring.position().distance_squared(eye);
        for (_, batch) in
            self.models.iter_mut().filter(|(model, _)| model.layer() == ModelLayer::Rings)
        {
            batch.instances.sort_unstable_by(|a, b| distance(b).total_cmp(&distance(a)));
        }
    }

    /// All of the scene's draw calls, in drawing order.
    pub fn draws(&self) -> impl Iterator<Item = Draw<'_>> {
        let [dome, features] = &self.sky_ranges;
        let sky = self.environment.iter().flat_map(move |Environment { sky, .. }| {
            [Draw::Dome(&sky.dome.mesh, dome), Draw::SkyFeatures(&sky.features.mesh, features)]
        });
        // Rings do not write depth and are drawn before ships and enemies, so a ring never hides an
        // enemy.
        let models = |layer| {
            self.models
                .iter()
                .filter(move |(model, _)| model.layer() == layer)
                .map(|(_, batch)| batch)
        };
        sky.chain(models(ModelLayer::Scenery).map(Draw::Models))
            .chain([Draw::Solids(&self.solids)])
            .chain(self.environment.iter().map(|it| Draw::Lava(&self.lava, it.detail.land)))
            .chain(self.land.iter().map(|land| Draw::Land(&land.mesh, &land.indices, land.shading)))
            .chain([Draw::Sprites(&self.decals)])
            .chain(models(ModelLayer::Rings).map(Draw::Rings))
            .chain([Draw::Sprites(&self.backdrop), Draw::DangerMarks(&self.back_marks)])
            .chain(models(ModelLayer::Actors).map(Draw::Models))
            .chain([Draw::FadedSolids(&self.faded_solids)])
            .chain([&self.hoops, &self.sprites].map(Draw::Sprites))
            .chain([Draw::DangerMarks(&self.front_marks)])
            .filter(|draw| self.environment.is_some() && draw.triangles() > 0)
    }
}

/// One draw call. A `Range` selects part of the scene's `indices`.
pub enum Draw<'a> {
    Dome(&'a Rc<Mesh>, &'a Range<usize>),
    SkyFeatures(&'a Rc<Mesh>, &'a Range<usize>),
    Models(&'a Batch<Instance>),
    Rings(&'a Batch<Instance>),
    Land(&'a Rc<Mesh>, &'a Range<usize>, LandShading),
    Lava(&'a [Vertex], LandShading),
    Solids(&'a [Vertex]),
    FadedSolids(&'a [Vertex]),
    Sprites(&'a Batch<Sprite>),
    DangerMarks(&'a Batch<Sprite>),
}

impl Draw<'_> {
    pub fn triangles(&self) -> usize {
        match self {
            Self::Dome(_, index_range)
            | Self::SkyFeatures(_, index_range)
            | Self::Land(_, index_range, _) => index_range.len() / 3,
            Self::Lava(vertices, _) | Self::Solids(vertices) | Self::FadedSolids(vertices) => {
                vertices.len() / 3
            }
            Self::Models(batch) | Self::Rings(batch) => batch.triangles(),
            Self::Sprites(batch) | Self::DangerMarks(batch) => batch.triangles(),
        }
    }
}
