//! One frame's picture, as lists of things to draw.

use super::Lens;
use super::detail::Detail;
use super::land::Chunk;
use super::mesh::Mesh;
use super::models::Model;
use super::palette::Palette;
use super::sky::Sky;
use super::sprite::Sprite;
use crate::sim::World;
use glam::{Mat3, Vec3};
use std::rc::Rc;

/// The moment being drawn.
pub struct Moment<'a> {
    pub world: &'a World,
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
    padding: f32,
}

impl Instance {
    /// Something that the player must be able to make out anywhere.
    pub fn actor(position: Vec3, basis: Mat3, lamp: Vec3) -> Self {
        let rows = [0, 1, 2].map(|axis| basis.row(axis).extend(position[axis]).into());
        Self { rows, lamp, flash: 0.0, sunshine: 1.0, key_light: 1.0, haze: 0.45, padding: 0.0 }
    }

    /// Something lit and hazed like the land that it stands on.
    pub fn scenery(position: Vec3, basis: Mat3, lamp: Vec3, sunshine: f32) -> Self {
        Self { sunshine, key_light: 0.0, haze: 1.0, ..Self::actor(position, basis, lamp) }
    }

    pub fn flashing(self, flash: f32) -> Self {
        Self { flash, ..self }
    }
}

/// A model and all its instances: one draw call.
pub struct Batch {
    pub mesh: Mesh,
    pub instances: Vec<Instance>,
}

/// What stays the same all over the picture.
#[derive(Clone)]
pub struct Setting {
    pub lens: Lens,
    pub palette: Palette,
    pub view_distance: f32,
    pub time: f32,
    pub sky: Rc<Sky>,
}

pub struct Scene {
    /// Absent until the first frame.
    pub setting: Option<Setting>,
    /// Nearest first, so that the depth test saves shading what lies behind.
    pub land: Vec<Rc<Chunk>>,
    /// One for each `Model`.
    pub batches: Vec<Batch>,
    /// Drawn in this order: what lies on the ground, then what is in the air.
    pub decals: Vec<Sprite>,
    pub sprites: Vec<Sprite>,
    triangles_left: usize,
    sprites_left: usize,
}

impl Scene {
    pub fn new() -> Self {
        Self {
            setting: None,
            land: Vec::new(),
            batches: Model::ALL
                .iter()
                .map(|model| Batch { mesh: model.build().into(), instances: Vec::new() })
                .collect(),
            decals: Vec::new(),
            sprites: Vec::new(),
            triangles_left: 0,
            sprites_left: 0,
        }
    }

    pub fn begin(&mut self, setting: Setting, detail: &Detail) {
        self.setting = Some(setting);
        self.land.clear();
        self.batches.iter_mut().for_each(|batch| batch.instances.clear());
        self.decals.clear();
        self.sprites.clear();
        (self.triangles_left, self.sprites_left) = (detail.model_triangles, detail.sprites);
    }

    /// Adds a model, if the frame's budget has room. So what matters most goes in first.
    pub fn place(&mut self, model: Model, instance: Instance) {
        let batch = &mut self.batches[model as usize];
        if let Some(left) = self.triangles_left.checked_sub(batch.mesh.len() / 3) {
            self.triangles_left = left;
            batch.instances.push(instance);
        }
    }

    pub fn sprite(&mut self, sprite: Sprite) {
        if self.take_sprite() {
            self.sprites.push(sprite);
        }
    }

    pub fn decal(&mut self, sprite: Sprite) {
        if self.take_sprite() {
            self.decals.push(sprite);
        }
    }

    fn take_sprite(&mut self) -> bool {
        self.sprites_left.checked_sub(1).map(|left| self.sprites_left = left).is_some()
    }

    /// Every draw call that the scene needs, in order.
    pub fn draws(&self) -> impl Iterator<Item = Draw<'_>> {
        let batches = self.batches.iter().filter(|batch| !batch.instances.is_empty());
        let sky = self
            .setting
            .iter()
            .flat_map(|setting| [Draw::Dome(&setting.sky), Draw::Heavens(&setting.sky)]);
        let sprites = [Draw::Decals(&self.decals), Draw::Sprites(&self.sprites)];
        batches
            .map(Draw::Models)
            .chain(self.land.iter().map(|chunk| Draw::Land(chunk)))
            .chain(sky)
            .chain(sprites.into_iter().filter(|draw| draw.triangles() > 0))
    }
}

pub enum Draw<'a> {
    Models(&'a Batch),
    Land(&'a Chunk),
    Dome(&'a Sky),
    Heavens(&'a Sky),
    Decals(&'a [Sprite]),
    Sprites(&'a [Sprite]),
}

impl Draw<'_> {
    pub fn triangles(&self) -> usize {
        match self {
            Self::Models(batch) => batch.mesh.len() / 3 * batch.instances.len(),
            Self::Land(chunk) => chunk.mesh.len() / 3,
            Self::Dome(sky) => sky.dome.len() / 3,
            Self::Heavens(sky) => sky.heavens.len() / 3,
            Self::Decals(sprites) | Self::Sprites(sprites) => 2 * sprites.len(),
        }
    }
}
