//! The kinds of solid, and the shape of each kind.
//!
//! Every shape stands on Z = 0. If a shape has an opening, the ship flies through it along X.

pub mod bosses;
mod form;
mod landmarks;
mod machines;
mod modelled;
mod parts;
mod piece;
mod structures;

pub use form::{Form, Gap, Material};
pub use modelled::ModelledShape;
pub use piece::{Convex, Piece, Placement, Surface};

use super::SceneryKind;
use super::table::table;
use Material::{Armour, Metal, Rock, Stone};
use Stance::{Floats, Grows};
use glam::Vec3;
use modelled::Halo;
use parts::Part;

table! {
    #[derive(Default)]
    pub enum SolidKind: SolidSpec {
        #[default]
        Box = "box" => computed(Metal, Form::block, [40.0, 40.0, 60.0]).placed(Grows),
        Pillar = "pillar" => computed(Rock, Form::pillar, [30.0, 30.0, 80.0]).placed(Grows),
        Arch = "arch" => computed(Rock, Form::single_arch, [22.0, 120.0, 90.0]).placed(Grows),
        Bridge = "bridge" => computed(Stone, Form::bridge, [20.0, 300.0, 84.0]),
        Tunnel = "tunnel" => computed(Stone, Form::tunnel, [140.0, 70.0, 52.0]).placed(Floats),
        Wall = "wall" => computed(Stone, Form::wall, [12.0, 170.0, 80.0]).placed(Grows).with_gap(),
        Tower = "tower" => computed(Stone, Form::tower, [34.0, 34.0, 130.0]).placed(Grows)
            .with_scenery(SceneryKind::Searchlight, [0.0, 0.0, 0.865]),
        Crag = "crag" => listed(Rock, landmarks::CRAG, [80.0, 80.0, 130.0]),
        Ship = "ship" => listed(Metal, landmarks::SHIP, [300.0, 50.0, 100.0])
            .with_scenery(SceneryKind::Smoke, [-0.445, 0.0, 1.0]),
        Rig = "rig" => listed(Metal, landmarks::RIG, [110.0, 110.0, 150.0])
            .with_scenery(SceneryKind::Smoke, [0.21, 0.0, 1.0]),
        Mast = "mast" => listed(Stone, landmarks::MAST, [14.0, 14.0, 150.0]),
        Rotor = "rotor" => listed(Stone, landmarks::ROTOR, [6.0, 110.0, 110.0]).placed(Floats),
        Dam = "dam" => listed(Stone, landmarks::DAM, [60.0, 300.0, 120.0]),
        Tank = "tank" => listed(Metal, landmarks::TANK, [44.0, 44.0, 80.0]),
        Dome = "dome" => listed(Stone, landmarks::DOME, [110.0, 110.0, 54.0]),
        Dish = "dish" => listed(Stone, landmarks::DISH, [90.0, 90.0, 105.0]),
        Chimney = "chimney" => listed(Stone, landmarks::CHIMNEY, [32.0, 32.0, 160.0])
            .with_scenery(SceneryKind::Smoke, [0.0, 0.0, 1.0]),
        Hall = "hall" => listed(Metal, landmarks::HALL, [170.0, 130.0, 110.0]),
        Gantry = "gantry" => listed(Metal, landmarks::GANTRY, [30.0, 150.0, 90.0]),
        Station = "station" => listed(Metal, landmarks::STATION, [20.0, 220.0, 220.0]).placed(Floats),
        Array = "array" => listed(Metal, landmarks::ARRAY, [36.0, 100.0, 42.0]),
        Rocket = "rocket" => listed(Stone, landmarks::ROCKET, [70.0, 70.0, 190.0]),
        Press = "press" => listed(Metal, machines::PRESS, [34.0, 50.0, 46.0]),
        Ladle = "ladle" => listed(Metal, machines::LADLE, [36.0, 36.0, 100.0]),
        Truck = "truck" => listed(Metal, machines::TRUCK, [32.0, 17.0, 18.0]),
        Engine = "engine" => listed(Armour, machines::ENGINE, [56.0, 22.0, 30.0]),
        Wagon = "wagon" => listed(Armour, machines::WAGON, [42.0, 20.0, 22.0]),
        Drone = "drone" => listed(Armour, machines::DRONE, [40.0, 40.0, 20.0]).placed(Floats),
        Head = "head" => listed(Armour, machines::HEAD, [50.0, 30.0, 30.0]),
        Coil = "coil" => listed(Armour, machines::COIL, [60.0, 24.0, 36.0]),
        Tail = "tail" => listed(Armour, machines::TAIL, [50.0, 24.0, 36.0]),
        Driller = "driller" => listed(Armour, machines::DRILLER, [90.0, 70.0, 80.0]),
        Drill = "drill" => listed(Armour, machines::DRILL, [50.0, 30.0, 30.0]),
        Hull = "hull" => listed(Armour, machines::HULL, [200.0, 70.0, 60.0]),
        Saucer = "saucer" => listed(Armour, machines::SAUCER, [160.0, 160.0, 50.0]).placed(Floats),
        Spindle = "spindle" => listed(Armour, machines::SPINDLE, [110.0, 110.0, 200.0]),
        Core = "core" => listed(Armour, machines::CORE, [24.0, 24.0, 40.0]),
        Hump = "hump" => modelled(&bosses::leviathan::HUMP),
        Fin = "fin" => modelled(&bosses::leviathan::FIN),
        Fluke = "fluke" => modelled(&bosses::leviathan::FLUKE),
        Collar = "collar" => modelled(&bosses::leviathan::COLLAR),
        Skull = "skull" => modelled(&bosses::dust_devil::SKULL)
            .with_halos(bosses::dust_devil::HALOS),
        Leg = "leg" => modelled(&bosses::dust_devil::LEG),
        Grinder = "grinder" => modelled(&bosses::dust_devil_parts::GRINDER),
        Thrower = "thrower" => modelled(&bosses::dust_devil_parts::THROWER),
        Harpoon = "harpoon" => modelled(&bosses::dust_devil_parts::HARPOON),
        Visor = "visor" => modelled(&bosses::dust_devil_parts::VISOR),
        Boiler = "boiler" => modelled(&bosses::dust_devil_parts::BOILER),
        Warship = "warship" => modelled(&bosses::icebreaker::WARSHIP)
            .with_halos(bosses::icebreaker::HALOS),
        Gun = "gun" => modelled(&bosses::icebreaker_parts::GUN),
        Paddle = "paddle" => modelled(&bosses::icebreaker_parts::PADDLE),
        Jaw = "jaw" => modelled(&bosses::icebreaker_parts::JAW),
        Furnace = "furnace" => modelled(&bosses::icebreaker_parts::FURNACE),
        Moth = "moth" => modelled(&bosses::carrier::MOTH)
            .with_halos(bosses::carrier::HALOS),
        Pod = "pod" => modelled(&bosses::carrier_parts::POD),
        Reactor = "reactor" => modelled(&bosses::carrier_parts::REACTOR),
        Eye = "eye" => modelled(&bosses::carrier_parts::EYE),
        Lid = "lid" => modelled(&bosses::carrier_parts::LID),
        Reel = "reel" => modelled(&bosses::tether::REEL)
            .with_halos(bosses::tether::HALOS),
        Winch = "winch" => modelled(&bosses::tether_parts::WINCH),
        Pylon = "pylon" => modelled(&bosses::tether_parts::PYLON),
        /// A solid that a group of enemies is leashed to. Destroying the anchor destroys the group.
        Anchor = "anchor" => computed(Metal, Form::anchor, [18.0, 18.0, 32.0]),
        /// A rock that the game scatters on the land automatically. A level file cannot use this
        /// kind.
        #[serde(skip)]
        Prop = "prop" => computed(Rock, Form::pillar, [10.0, 10.0, 16.0]),
    }
}

pub struct SolidSpec {
    /// The material that is used when the level does not name one.
    pub material: Material,
    shape: SolidShape,
    /// Whether the shape has an opening that a level sets with `gap` and `gap_at`.
    pub has_gap: bool,
    /// A decoration that comes with the solid, and its position as fractions of the solid's size.
    pub scenery: Option<(SceneryKind, Vec3)>,
    /// The lights around a model's lamps and eyes.
    pub halos: &'static [Halo],
    pub stance: Stance,
    /// The size at which a shape with no model looks best.
    size: Vec3,
}

/// How the editor places a new solid, in relation to the height at which the ship flies past.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stance {
    /// The solid stands on the ground.
    Stands,
    /// The solid stands on the ground, and is made taller until its top is above the ship.
    Grows,
    /// The solid's centre is at the ship's height.
    Floats,
}

enum SolidShape {
    /// A fixed list of parts, which is stretched to the solid's size.
    Listed(&'static [Part]),
    /// A function, for shapes whose pieces depend on the size, such as a bridge with many spans.
    Computed(fn(&Form) -> Vec<Piece>),
    /// A model with its own colours, which is stretched to the solid's size.
    Modelled(&'static ModelledShape),
}

const fn listed(material: Material, parts: &'static [Part], size: [f32; 3]) -> SolidSpec {
    SolidSpec::new(material, SolidShape::Listed(parts), size)
}

const fn computed(material: Material, build: fn(&Form) -> Vec<Piece>, size: [f32; 3]) -> SolidSpec {
    SolidSpec::new(material, SolidShape::Computed(build), size)
}

const fn modelled(shape: &'static ModelledShape) -> SolidSpec {
    SolidSpec::new(Armour, SolidShape::Modelled(shape), [0.0; 3])
}

impl SolidSpec {
    const fn new(material: Material, shape: SolidShape, size: [f32; 3]) -> Self {
        let size = Vec3::from_array(size);
        Self {
            material,
            shape,
            has_gap: false,
            scenery: None,
            halos: &[],
            stance: Stance::Stands,
            size,
        }
    }

    const fn placed(self, stance: Stance) -> Self {
        Self { stance, ..self }
    }

    const fn with_gap(self) -> Self {
        Self { has_gap: true, ..self }
    }

    const fn with_scenery(self, kind: SceneryKind, position: [f32; 3]) -> Self {
        Self { scenery: Some((kind, Vec3::from_array(position))), ..self }
    }

    const fn with_halos(self, halos: &'static [Halo]) -> Self {
        Self { halos, ..self }
    }

    /// The size that a new solid of this kind gets in the editor.
    pub fn usual_size(&self) -> Vec3 {
        self.model().map_or(self.size, |model| model.natural_size().round())
    }

    /// The convex pieces that a solid of this kind is made of.
    pub fn pieces(&self, form: Form) -> Vec<Piece> {
        match self.shape {
            SolidShape::Listed(list) => parts::pieces(list, form.size),
            SolidShape::Computed(build) => build(&form),
            SolidShape::Modelled(shape) => shape.pieces(form.size),
        }
    }

    /// The model that is drawn instead of the pieces, if this kind has one.
    pub fn model(&self) -> Option<&'static ModelledShape> {
        if let SolidShape::Modelled(shape) = self.shape { Some(shape) } else { None }
    }
}
