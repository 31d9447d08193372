//! One frame's picture, as lists of things to draw.

use super::Lens;
use super::detail::{Detail, LandShading};
use super::fill::{FillBudget, FillKind};
use super::mesh::{Mesh, Vertex};
use super::models::{self, Model, ModelLayer};
use super::occlusion::DepthGrid;
use super::palette::Palette;
use super::sky::Sky;
use super::sprite::{self, Sprite};
use crate::sim::Simulation;
use crate::sim::terrain::Ground;
use glam::{Mat3, Vec3};
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

/// For each picture. Past this weight of solids tested, marks and shadows lie on the land.
const GROUND_BUDGET: usize = 100_000;

/// What everything in a frame is drawn from.
pub struct FrameContext<'a> {
    pub sim: &'a Simulation,
    pub lens: Lens,
    pub palette: Palette,
    pub detail: Detail,
    /// The seconds by which it comes before the world's last tick.
    pub lag: f32,
    /// Seconds on a clock for animations.
    pub time: f32,
}

/// A model in place.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Instance {
    rows: [[f32; 4]; 3],
    /// The colour of its glowing parts.
    pub lamp: Vec3,
    /// How far it is washed out to white.
    pub flash: f32,
    /// The share of the sunlight that reaches it.
    pub sunshine: f32,
    /// How much it is lit from the camera, whatever the world's light.
    pub key_light: f32,
    /// How much the haze hides it, as a share of how much it hides the land.
    pub haze: f32,
    /// If it is drawn as an outline, that one's width in metres.
    outline: f32,
}

impl Instance {
    /// Something that the player must be able to make out anywhere.
    pub fn actor(position: Vec3, basis: Mat3, lamp: Vec3) -> Self {
        let rows = [0, 1, 2].map(|axis| basis.row(axis).extend(position[axis]).into());
        Self { rows, lamp, flash: 0.0, sunshine: 1.0, key_light: 1.0, haze: 0.45, outline: 0.0 }
    }

    /// Something lit and hazed like the land that it stands on.
    pub fn scenery(position: Vec3, basis: Mat3, lamp: Vec3, sunshine: f32) -> Self {
        Self { sunshine, key_light: 0.0, haze: 1.0, ..Self::actor(position, basis, lamp) }
    }

    /// A white edge round it, `width` metres wide. It is drawn `depth` metres behind.
    pub fn outline(self, width: f32, depth: f32) -> Self {
        Self { flash: 1.0, outline: width, sunshine: depth, haze: 0.0, ..self }
    }

    #[cfg(test)]
    pub fn is_finite(&self) -> bool {
        self.rows.as_flattened().iter().all(|value| value.is_finite())
    }

    pub fn flashing(self, flash: f32) -> Self {
        Self { flash, ..self }
    }
}

/// A mesh and all its instances: one draw call.
pub struct Batch<T> {
    pub mesh: Rc<Mesh>,
    pub instances: Vec<T>,
}

impl<T> Batch<T> {
    fn of(vertices: Vec<Vertex>) -> Self {
        Self { mesh: Mesh::new(vertices), instances: Vec::new() }
    }

    /// Adds an instance if there are enough `triangles_left`, and spends them.
    fn add(&mut self, instance: T, triangles_left: &mut usize) {
        if let Some(left) = triangles_left.checked_sub(self.mesh.triangles()) {
            *triangles_left = left;
            self.instances.push(instance);
        }
    }

    fn has_room(&self, triangles_left: usize) -> bool {
        self.mesh.triangles() <= triangles_left
    }

    fn triangles(&self) -> usize {
        self.mesh.triangles() * self.instances.len()
    }
}

impl Batch<Sprite> {
    /// Sprites fade out as they near the camera, so the largest are often those that do not show.
    fn add_sprite(&mut self, sprite: Sprite, triangles_left: &mut usize, fill: &mut FillBudget) {
        if sprite.paint.shows() && self.has_room(*triangles_left) && fill.take_sprite(&sprite) {
            self.add(sprite, triangles_left);
        }
    }
}

/// What stays the same all over the picture.
#[derive(Clone)]
pub struct Environment {
    pub lens: Lens,
    pub palette: Palette,
    pub detail: Detail,
    pub time: f32,
    pub sky: Rc<Sky>,
    pub sky_opacity: f32,
    /// The place and the colour of an explosion's light, and of the ship's.
    pub lights: [(Vec3, Vec3); 2],
}

pub struct Scene {
    /// Absent while there is nothing to show.
    pub environment: Option<Environment>,
    /// The vertices to draw of the sky and the land, most of whose triangles are out of sight.
    pub indices: Vec<u16>,
    /// The stretches of `indices` that belong to the dome and the sky's features.
    sky_stretches: [Range<usize>; 2],
    /// Each chunk, with its stretch. Nearest first, so that the depth test saves shading the rest.
    land: Vec<(Rc<Mesh>, Range<usize>, LandShading)>,
    models: BTreeMap<Model, Batch<Instance>>,
    /// The facets of solids, and of those that are see-through.
    solids: [Vec<Vertex>; 2],
    /// The facets of lava that has risen over the land.
    lava: Vec<Vertex>,
    /// Fire and smoke. They are drawn before what flies, so that they never hide an enemy.
    backdrop: Batch<Sprite>,
    /// Drawn in this order: what lies on the ground, then hoops, then what is in the air.
    decals: Batch<Sprite>,
    hoops: Batch<Sprite>,
    sprites: Batch<Sprite>,
    most_solid_triangles: usize,
    model_triangles_left: usize,
    sprite_triangles_left: usize,
    pub fill: FillBudget,
    /// The weight of solids that may still be tested to find the ground for marks and shadows.
    ground_budget: usize,
}

impl Scene {
    pub fn new() -> Self {
        let models = models::build_all().map(|(model, mesh)| (model, Batch::of(mesh)));
        Self { models: models.collect(), ..Self::for_ships() }
    }

    /// One that can show no model but a ship, and so takes little memory.
    pub fn for_ships() -> Self {
        Self {
            environment: None,
            land: Vec::new(),
            indices: Vec::new(),
            sky_stretches: [0..0, 0..0],
            models: BTreeMap::new(),
            backdrop: Batch::of(sprite::quad()),
            decals: Batch::of(sprite::quad()),
            hoops: Batch::of(sprite::band()),
            sprites: Batch::of(sprite::quad()),
            solids: Default::default(),
            lava: Vec::new(),
            most_solid_triangles: 0,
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
        self.sky_stretches = [0..0, 0..0];
        self.fill = FillBudget::new(environment.lens);
        self.environment = Some(environment);
        self.land.clear();
        self.solids.iter_mut().chain([&mut self.lava]).for_each(Vec::clear);
        self.most_solid_triangles = detail.solid_triangles;
        self.models.values_mut().for_each(|batch| batch.instances.clear());
        for batch in [&mut self.backdrop, &mut self.decals, &mut self.hoops, &mut self.sprites] {
            batch.instances.clear();
        }
        self.model_triangles_left = detail.model_triangles;
        self.sprite_triangles_left = detail.sprite_triangles;
    }

    /// Adds as much of the sky as shows past the `solids`.
    pub fn add_sky(&mut self, solids: &DepthGrid) {
        let Some(Environment { sky, lens, .. }) = &self.environment else { return };
        let (sky, lens) = (sky.clone(), *lens);
        // The mirror does without the sky's features.
        let layers = [Some(&sky.dome), Some(&sky.features).filter(|_| lens.mirror.is_none())];
        self.sky_stretches = layers.map(|layer| {
            self.list(layer.into_iter().flat_map(|layer| layer.in_sight(&lens, solids)))
        });
    }

    /// Adds a part of a chunk of land, whose vertices `list` picks out.
    pub fn add_land(
        &mut self,
        mesh: &Rc<Mesh>,
        shading: LandShading,
        list: impl FnOnce(&mut Vec<u16>),
    ) {
        let first = self.indices.len();
        list(&mut self.indices);
        match self.land.last_mut() {
            Some((last, stretch, its)) if Rc::ptr_eq(last, mesh) && *its == shading => {
                stretch.end = self.indices.len()
            }
            _ => self.land.push((mesh.clone(), first..self.indices.len(), shading)),
        }
    }

    fn list(&mut self, parts: impl Iterator<Item = Range<u16>>) -> Range<usize> {
        let first = self.indices.len();
        parts.for_each(|vertices| self.indices.extend(vertices));
        first..self.indices.len()
    }

    /// Adds a model, if the frame's budget has room. So what matters most goes in first.
    pub fn place(&mut self, model: Model, instance: Instance) {
        let batch =
            self.models.entry(model).or_insert_with(|| Batch::of(models::build_ship(model)));
        batch.add(instance, &mut self.model_triangles_left);
    }

    /// Adds a model that the player must see, budget or no.
    pub fn place_regardless(&mut self, model: Model, instance: Instance) {
        self.models.entry(model).and_modify(|batch| batch.instances.push(instance));
    }

    pub fn has_room_for(&self, model: Model) -> bool {
        self.models.get(&model).is_some_and(|batch| batch.has_room(self.model_triangles_left))
    }

    pub fn solid_facet(&mut self, corners: [Vertex; 3], is_faded: bool) {
        let kind = if is_faded { FillKind::Blended } else { FillKind::Opaque };
        if self.solid_triangles() < self.most_solid_triangles
            && self.fill.take_facet(&corners, kind)
        {
            self.solids[usize::from(is_faded)].extend(corners);
        }
    }

    pub fn lava_facet(&mut self, corners: [Vertex; 3]) {
        if self.lava.len() / 3 < self.most_solid_triangles / 3
            && self.fill.take_facet(&corners, FillKind::Lava)
        {
            self.lava.extend(corners);
        }
    }

    pub fn solid_triangles(&self) -> usize {
        self.solids.iter().map(Vec::len).sum::<usize>() / 3
    }

    pub fn sprite(&mut self, sprite: Sprite) {
        let batch = if sprite.shape.is_hollow() { &mut self.hoops } else { &mut self.sprites };
        batch.add_sprite(sprite, &mut self.sprite_triangles_left, &mut self.fill);
    }

    pub fn backdrop(&mut self, sprite: Sprite) {
        self.backdrop.add_sprite(sprite, &mut self.sprite_triangles_left, &mut self.fill);
    }

    /// The ground on which to draw a mark or a shadow under a point.
    pub fn ground_under(&mut self, point: Vec3, sim: &Simulation) -> Ground {
        sim.space().drawn_ground_under(point, &mut self.ground_budget)
    }

    /// The mirror has no decals.
    pub fn has_room_for_decal(&self) -> bool {
        self.environment.as_ref().is_none_or(|environment| environment.lens.mirror.is_none())
            && self.decals.has_room(self.sprite_triangles_left)
    }

    pub fn decal(&mut self, sprite: Sprite) {
        if !self.has_room_for_decal() {
            return;
        }
        self.decals.add_sprite(sprite, &mut self.sprite_triangles_left, &mut self.fill);
    }

    /// Brings it down to this many draw calls. First each chunk is drawn all in one shading, and then
    /// what is only for show is left out, and last the farthest land.
    pub fn shed_to(&mut self, draw_calls: usize) {
        let mut surplus = self.draws().count().saturating_sub(draw_calls);
        self.land.dedup_by(|(mesh, far, _), (same, near, _)| {
            let joins = surplus > 0 && Rc::ptr_eq(mesh, same);
            if joins {
                (near.end, surplus) = (far.end, surplus - 1);
            }
            joins
        });
        for model in
            [Model::Bird, Model::Shard, Model::Huts, Model::Boat, Model::Shuttle, Model::Pylon]
        {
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

    /// Puts the rings farthest first, since they leave no depth.
    pub fn sort_rings(&mut self, eye: Vec3) {
        let distance =
            |ring: &Instance| Vec3::from(ring.rows.map(|row| row[3])).distance_squared(eye);
        for (_, batch) in
            self.models.iter_mut().filter(|(model, _)| model.layer() == ModelLayer::Rings)
        {
            batch.instances.sort_unstable_by(|a, b| distance(b).total_cmp(&distance(a)));
        }
    }

    /// Every draw call that the scene needs, in order.
    pub fn draws(&self) -> impl Iterator<Item = Draw<'_>> {
        let [dome, features] = &self.sky_stretches;
        let sky = self.environment.iter().flat_map(move |Environment { sky, .. }| {
            [Draw::Dome(&sky.dome.mesh, dome), Draw::SkyFeatures(&sky.features.mesh, features)]
        });
        // Rings leave no depth, and what flies comes after them, so that no ring hides an enemy.
        let models = |layer| {
            self.models
                .iter()
                .filter(move |(model, _)| model.layer() == layer)
                .map(|(_, batch)| batch)
        };
        sky.chain(models(ModelLayer::Scenery).map(Draw::Models))
            .chain([Draw::Solids(&self.solids[0])])
            .chain(self.environment.iter().map(|it| Draw::Lava(&self.lava, it.detail.land)))
            .chain(
                self.land
                    .iter()
                    .map(|(mesh, stretch, shading)| Draw::Land(mesh, stretch, *shading)),
            )
            .chain([Draw::Sprites(&self.decals)])
            .chain(models(ModelLayer::Rings).map(Draw::Rings))
            .chain([Draw::Sprites(&self.backdrop)])
            .chain(models(ModelLayer::Actors).map(Draw::Models))
            .chain([Draw::FadedSolids(&self.solids[1])])
            .chain([&self.hoops, &self.sprites].map(Draw::Sprites))
            .filter(|draw| self.environment.is_some() && draw.triangles() > 0)
    }
}

/// Instances of a mesh, or the parts of one that a stretch of the scene's `indices` lists.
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
}

impl Draw<'_> {
    pub fn triangles(&self) -> usize {
        match self {
            Self::Dome(_, stretch) | Self::SkyFeatures(_, stretch) | Self::Land(_, stretch, _) => {
                stretch.len() / 3
            }
            Self::Lava(vertices, _) | Self::Solids(vertices) | Self::FadedSolids(vertices) => {
                vertices.len() / 3
            }
            Self::Models(batch) | Self::Rings(batch) => batch.triangles(),
            Self::Sprites(batch) => batch.triangles(),
        }
    }
}
