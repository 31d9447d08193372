//! Everything that the player can add to a level. The palette lists the rows of the content tables,
//! so a new kind of solid, hazard, enemy or pickup appears here by itself.

mod placing;
mod presets;

pub use placing::Spot;

use super::figure::{Figure, FigureLook, figures};
use crate::content::table::table;
use crate::content::{EnemyKind, HazardKind, PickupKind, SceneryKind, WeaponKind};
use crate::level::doc::LevelDoc;
use crate::level::pieces;
use crate::sim::Terrain;
use crate::sim::geometry::SolidKind;
use crate::text::tr;

table! {
    pub enum PartGroup {
        Course = "course",
        Enemies = "enemies",
        Solids = "solids",
        Movers = "movers",
        Hazards = "hazards",
        Pickups = "pickups",
        Pieces = "pieces",
        Land = "land",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PalettePart {
    /// A few ready-made tables, by their id in `presets`.
    Preset(&'static str),
    Solid(SolidKind),
    Hazard(HazardKind),
    Enemies(EnemyKind),
    Pickup(PickupKind),
    Scenery(SceneryKind),
    /// A set piece, by its name.
    Piece(&'static str),
}

impl PartGroup {
    pub fn parts(self) -> Vec<PalettePart> {
        let presets = presets::ALL.iter().filter(|preset| preset.group == self);
        let mut parts = Vec::from_iter(presets.map(|preset| PalettePart::Preset(preset.id)));
        match self {
            Self::Course | Self::Movers => {}
            Self::Enemies => parts.extend(EnemyKind::ALL.map(PalettePart::Enemies)),
            Self::Solids => {
                let kinds = SolidKind::ALL.into_iter().filter(|&kind| kind != SolidKind::Prop);
                parts.extend(kinds.map(PalettePart::Solid));
            }
            Self::Hazards => parts.extend(HazardKind::ALL.map(PalettePart::Hazard)),
            Self::Pickups => parts.extend(PickupKind::all().map(PalettePart::Pickup)),
            Self::Pieces => parts.extend(pieces::ALL.iter().map(|it| PalettePart::Piece(it.name))),
            Self::Land => parts.extend(SceneryKind::ALL.map(PalettePart::Scenery)),
        }
        parts
    }
}

impl PalettePart {
    /// The parts that the Dash button steps through while the player lays rings by flying.
    pub const QUICK: [Self; 15] = [
        Self::Solid(SolidKind::Arch),
        Self::Solid(SolidKind::Pillar),
        Self::Solid(SolidKind::Wall),
        Self::Solid(SolidKind::Tunnel),
        Self::Hazard(HazardKind::Geyser),
        Self::Enemies(EnemyKind::Chaser),
        Self::Enemies(EnemyKind::Gunship),
        Self::Enemies(EnemyKind::Swarmer),
        Self::Enemies(EnemyKind::Turret),
        Self::Enemies(EnemyKind::Mine),
        Self::Pickup(PickupKind::Shield),
        Self::Pickup(PickupKind::Repair),
        Self::Pickup(PickupKind::Magnet),
        Self::Pickup(PickupKind::Weapon(WeaponKind::Spread)),
        Self::Pickup(PickupKind::Weapon(WeaponKind::Homing)),
    ];

    /// The id of the message that names the part.
    pub fn message(self) -> String {
        let (table, id) = match self {
            Self::Preset(id) => ("item", id),
            Self::Solid(kind) => ("item", kind.id()),
            Self::Hazard(kind) => ("item", kind.id()),
            Self::Scenery(kind) => ("item", kind.id()),
            Self::Enemies(kind) => ("enemy", kind.id()),
            Self::Pickup(PickupKind::Weapon(kind)) => ("weapon", kind.id()),
            Self::Pickup(kind) => ("item", kind.id()),
            Self::Piece(name) => ("piece", name),
        };
        format!("{table}-{id}")
    }

    pub fn name(self) -> String {
        tr!(self.message())
    }

    /// Whether the ship can collide with the part.
    pub fn is_obstacle(self) -> bool {
        matches!(self, Self::Solid(_) | Self::Hazard(_))
    }

    /// The part's figures over flat ground, for a picture of the part.
    pub fn sketch(self) -> Vec<Figure> {
        let terrain = Terrain::plain();
        let mut doc = LevelDoc::default();
        self.place(&mut doc, &Spot::over(glam::Vec2::ZERO, &terrain), &terrain);
        let mut figures = figures(&doc, &terrain);
        // The last figure is the start, which is not a part of the picture.
        figures.pop();
        figures
    }
}

impl FigureLook {
    /// The thing's name in the player's language.
    pub fn name(self) -> String {
        match self {
            Self::Solid { kind, .. } => PalettePart::Solid(kind),
            Self::Hazard(kind) => PalettePart::Hazard(kind),
            Self::Scenery(kind) => PalettePart::Scenery(kind),
            Self::Enemies(kind) => PalettePart::Enemies(kind),
            Self::Pickup(kind) => PalettePart::Pickup(kind),
            Self::Peak => PalettePart::Preset("peak"),
            Self::Valley { .. } => PalettePart::Preset("valley"),
            Self::Vehicle => PalettePart::Preset("vehicle"),
            Self::Trigger { is_checkpoint: true } => PalettePart::Preset("checkpoint"),
            Self::Trigger { is_checkpoint: false } => PalettePart::Preset("trigger"),
            Self::Rings { is_green: true } => PalettePart::Preset("green-rings"),
            Self::Rings { is_green: false } => PalettePart::Preset("rings"),
            Self::Gate => PalettePart::Preset("gate"),
            Self::Start => return tr!("editor-start"),
        }
        .name()
    }
}
