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
use glam::Vec3;
use modelled::Halo;
use parts::Part;

table! {
    #[derive(Default)]
    pub enum SolidKind: SolidSpec {
        #[default]
        Box = "box" => computed(Metal, Form::block),
        Pillar = "pillar" => computed(Rock, Form::pillar),
        Arch = "arch" => computed(Rock, Form::single_arch),
        Bridge = "bridge" => computed(Stone, Form::bridge),
        Tunnel = "tunnel" => computed(Stone, Form::tunnel),
        Wall = "wall" => computed(Stone, Form::wall).with_gap(),
        Tower = "tower" => computed(Stone, Form::tower)
            .with_scenery(SceneryKind::Searchlight, [0.0, 0.0, 0.865]),
        Crag = "crag" => listed(Rock, landmarks::CRAG),
        Ship = "ship" => listed(Metal, landmarks::SHIP)
            .with_scenery(SceneryKind::Smoke, [-0.445, 0.0, 1.0]),
        Rig = "rig" => listed(Metal, landmarks::RIG)
            .with_scenery(SceneryKind::Smoke, [0.21, 0.0, 1.0]),
        Mast = "mast" => listed(Stone, landmarks::MAST),
        Rotor = "rotor" => listed(Stone, landmarks::ROTOR),
        Dam = "dam" => listed(Stone, landmarks::DAM),
        Tank = "tank" => listed(Metal, landmarks::TANK),
        Dome = "dome" => listed(Stone, landmarks::DOME),
        Dish = "dish" => listed(Stone, landmarks::DISH),
        Chimney = "chimney" => listed(Stone, landmarks::CHIMNEY)
            .with_scenery(SceneryKind::Smoke, [0.0, 0.0, 1.0]),
        Hall = "hall" => listed(Metal, landmarks::HALL),
        Gantry = "gantry" => listed(Metal, landmarks::GANTRY),
        Station = "station" => listed(Metal, landmarks::STATION),
        Array = "array" => listed(Metal, landmarks::ARRAY),
        Rocket = "rocket" => listed(Stone, landmarks::ROCKET),
        Press = "press" => listed(Metal, machines::PRESS),
        Ladle = "ladle" => listed(Metal, machines::LADLE),
        Truck = "truck" => listed(Metal, machines::TRUCK),
        Engine = "engine" => listed(Armour, machines::ENGINE),
        Wagon = "wagon" => listed(Armour, machines::WAGON),
        Drone = "drone" => listed(Armour, machines::DRONE),
        Head = "head" => listed(Armour, machines::HEAD),
        Coil = "coil" => listed(Armour, machines::COIL),
        Tail = "tail" => listed(Armour, machines::TAIL),
        Driller = "driller" => listed(Armour, machines::DRILLER),
        Drill = "drill" => listed(Armour, machines::DRILL),
        Hull = "hull" => listed(Armour, machines::HULL),
        Saucer = "saucer" => listed(Armour, machines::SAUCER),
        Spindle = "spindle" => listed(Armour, machines::SPINDLE),
        Core = "core" => listed(Armour, machines::CORE),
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
        Winch = "winch" => modelled(&bosses::tether::WINCH),
        Pylon = "pylon" => modelled(&bosses::tether::PYLON),
        /// A solid that a group of enemies is leashed to. Destroying the anchor destroys the group.
        Anchor = "anchor" => computed(Metal, Form::anchor),
        /// A rock that the game scatters on the land automatically. A level file cannot use this
        /// kind.
        #[serde(skip)]
        Prop = "prop" => computed(Rock, Form::pillar),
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
}

enum SolidShape {
    /// A fixed list of parts, which is stretched to the solid's size.
    Listed(&'static [Part]),
    /// A function, for shapes whose pieces depend on the size, such as a bridge with many spans.
    Computed(fn(&Form) -> Vec<Piece>),
    /// A model with its own colours, which is stretched to the solid's size.
    Modelled(&'static ModelledShape),
}

const fn listed(material: Material, parts: &'static [Part]) -> SolidSpec {
    SolidSpec {
        material,
        shape: SolidShape::Listed(parts),
        has_gap: false,
        scenery: None,
        halos: &[],
    }
}

const fn computed(material: Material, build: fn(&Form) -> Vec<Piece>) -> SolidSpec {
    SolidSpec {
        material,
        shape: SolidShape::Computed(build),
        has_gap: false,
        scenery: None,
        halos: &[],
    }
}

const fn modelled(shape: &'static ModelledShape) -> SolidSpec {
    SolidSpec {
        material: Armour,
        shape: SolidShape::Modelled(shape),
        has_gap: false,
        scenery: None,
        halos: &[],
    }
}

impl SolidSpec {
    const fn with_gap(self) -> Self {
        Self { has_gap: true, ..self }
    }

    const fn with_scenery(self, kind: SceneryKind, position: [f32; 3]) -> Self {
        Self { scenery: Some((kind, Vec3::from_array(position))), ..self }
    }

    const fn with_halos(self, halos: &'static [Halo]) -> Self {
        Self { halos, ..self }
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
