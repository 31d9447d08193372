//! Adds a part of the palette to a level, facing along the course and at the course's height.

use super::{PalettePart, presets};
use crate::content::hazards::HazardShape;
use crate::content::solids::Stance;
use crate::content::{EnemyKind, HazardKind};
use crate::level::doc::*;
use crate::level::editing::figure::{Figure, FigureLook};
use crate::level::editing::footing::{Footing, Footings};
use crate::level::editing::thing::{Selection, Thing, ThingKind};
use crate::level::editing::transform::{self, Transform};
use crate::level::{Source, limits, pieces};
use crate::sim::{Terrain, axes};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

/// Away from the course, the ship is assumed to fly this many metres above the ground.
const FLYING_HEIGHT: f32 = 30.0;
/// A part within this many metres of the course takes the course's direction and height.
const COURSE_RANGE: f32 = 200.0;
/// A part's trigger lies this many metres before the part, along the course.
const APPROACH: f32 = 200.0;
/// The top of a solid with `Stance::Grows` is at least this many metres above the ship.
const HEADROOM: f32 = 45.0;
/// A solid's foot is this many metres under the ground, so that it leaves no gap on a slope.
const FOOT_DEPTH: f32 = 4.0;
/// The width and height of the gap in a new wall, in metres.
const GAP: Vec2 = vec2(56.0, 38.0);
/// The length of a new leash, in metres, for an enemy that can be snapped.
const LEASH: f32 = 220.0;

/// The place for a new part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// The position of a ship that flies through the part.
    pub at: Vec3,
    /// The direction of that ship, in radians.
    pub yaw: f32,
    /// An earlier position of that ship, if the part is on the course.
    pub approach: Option<Vec3>,
}

impl Spot {
    pub(super) fn over(place: Vec2, terrain: &Terrain) -> Self {
        Self { at: place.extend(terrain.height(place) + FLYING_HEIGHT), yaw: 0.0, approach: None }
    }

    /// The spot for a place on the map. A place within `snap` metres of the course moves onto the
    /// course.
    pub fn near(place: Vec2, snap: f32, figures: &[Figure], terrain: &Terrain) -> Self {
        let course = Self::course(figures);
        let on_leg = |(index, leg): (usize, &[Vec3])| {
            let along = (leg[1] - leg[0]).xy();
            let fraction = (place - leg[0].xy()).dot(along) / along.length_squared().max(1.0);
            (index, leg[0].lerp(leg[1], fraction.clamp(0.0, 1.0)), axes::yaw_of(along))
        };
        let distance = |point: Vec3| point.xy().distance(place);
        let legs = course.windows(2).enumerate().map(on_leg);
        match legs.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))) {
            Some((index, at, yaw)) if distance(at) <= snap => {
                let before = || course[..=index].iter().rev().copied();
                let is_far = |point: &Vec3| point.distance(at) >= APPROACH;
                Self { at, yaw, approach: before().find(is_far).or(before().last()) }
            }
            Some((_, at, yaw)) if distance(at) <= COURSE_RANGE => Self {
                at: terrain.lift(place.extend(at.z), FLYING_HEIGHT / 2.0),
                yaw,
                approach: None,
            },
            _ => {
                let yaw = course.last().map_or(0.0, |end| axes::yaw_of(place - end.xy()));
                Self { yaw, ..Self::over(place, terrain) }
            }
        }
    }

    /// The start and then the yellow rings, in the order of their tables.
    pub fn course(figures: &[Figure]) -> Vec<Vec3> {
        let start = figures.last().filter(|it| it.thing == Thing::START).map(|it| it.at);
        let yellow = figures.iter().filter(|it| it.look == FigureLook::Rings { is_green: false });
        start.into_iter().chain(yellow.flat_map(|it| it.members.iter().copied())).collect()
    }
}

impl PalettePart {
    /// Adds the part to a level, and returns the new things.
    pub(in crate::level) fn place(
        self,
        level: &mut LevelDoc,
        spot: &Spot,
        terrain: &Terrain,
    ) -> Vec<Thing> {
        let mut part = self.fragment();
        let is_piece = matches!(self, Self::Piece(_));
        let degrees = libm::roundf(axes::wrap(spot.yaw).to_degrees());
        let ahead = axes::heading(degrees.to_radians());
        // A set piece starts at X = 0, and its heights are heights above the ground.
        let (middle, lift) = if is_piece { (pieces::LENGTH / 2.0, 0.0) } else { (0.0, spot.at.z) };
        let footings = Footings::of(&part, terrain);
        for thing in Vec::from_iter(part.things().filter(|&thing| thing != Thing::START)) {
            if matches!(footings.of_thing(&part, thing), Footing::Vehicle(..)) {
                continue;
            }
            let placed = |point: Vec3| match spot.approach {
                Some(approach)
                    if !is_piece && thing.kind == ThingKind::Trigger && point.x < 0.0 =>
                {
                    approach
                }
                _ => (spot.at.xy() + ahead.rotate(point.xy() - Vec2::X * middle))
                    .extend(point.z + lift),
            };
            let points = part.points(thing).into_iter().map(|point| whole_metres(placed(point)));
            part.set_points(thing, &Vec::from_iter(points));
            transform::turn(&mut part, thing, degrees);
        }
        match is_piece {
            true => part.put_above_ground(),
            false => fit_to_ground(&mut part, terrain),
        }
        let added = level.add_fragment(part);
        // A move of zero metres brings the part inside the arena and under the ceiling.
        Transform::Move(Vec2::ZERO).apply(level, &Selection::of(added.clone()), terrain);
        added
    }

    /// The part's tables, around the origin.
    fn fragment(self) -> LevelDoc {
        let parsed = |text: Option<String>| Source::new("", text?).doc().ok();
        let mut doc = LevelDoc::default();
        match self {
            Self::Preset(id) => {
                let preset = presets::ALL.iter().find(|preset| preset.id == id);
                let text = preset.map(|it| format!("format = {}\n{}", limits::FORMAT, it.text));
                doc = parsed(text).unwrap_or_default();
            }
            Self::Piece(name) => {
                let piece = pieces::ALL.iter().find(|piece| piece.name == name);
                doc = parsed(piece.map(|piece| piece.text.into())).unwrap_or_default();
            }
            Self::Solid(kind) => {
                doc.solids.push(SolidDoc {
                    kind,
                    size: kind.spec().usual_size(),
                    ..SolidDoc::default()
                });
            }
            Self::Hazard(kind) => doc.hazards.push(hazard(kind)),
            Self::Enemies(kind) => doc.enemies.push(pack(kind)),
            Self::Pickup(kind) => {
                let position = Vec3::ZERO;
                doc.pickups.push(PickupDoc { kind, position, above_ground: false, respawn: None });
            }
            Self::Scenery(kind) => {
                doc.scenery.push(SceneryDoc { kind, position: Vec3::ZERO, above_ground: false });
            }
        }
        doc
    }
}

fn hazard(kind: HazardKind) -> HazardDoc {
    let hazard = HazardDoc { kind, ..HazardDoc::default() };
    match kind.spec().shape {
        HazardShape::Line => {
            HazardDoc { position: vec3(0.0, -60.0, 0.0), to: Some(vec3(0.0, 60.0, 0.0)), ..hazard }
        }
        _ => hazard,
    }
}

fn pack(kind: EnemyKind) -> EnemiesDoc {
    let spec = kind.spec();
    let can_snap = spec.can_snap() && !spec.has_neck();
    let count = match () {
        () if spec.flocks => Some(12),
        () if spec.is_mine() => Some(4),
        () => can_snap.then_some(3),
    };
    EnemiesDoc {
        kind: Some(kind),
        count,
        leash: can_snap.then_some(LEASH),
        ..EnemiesDoc::default()
    }
}

/// Lowers the things that stand on the ground. Before this call, every thing is at the ship's
/// height.
fn fit_to_ground(part: &mut LevelDoc, terrain: &Terrain) {
    let ground = |at: Vec3| libm::floorf(terrain.height(at.xy()));
    for solid in part.solids.iter_mut().filter(|solid| solid.rides.is_none()) {
        fit_solid(solid, terrain);
    }
    for hazard in part.hazards.iter_mut().filter(|hazard| hazard.to.is_none()) {
        let needed = hazard.position.z - ground(hazard.position) + HEADROOM;
        hazard.position.z = ground(hazard.position);
        if let HazardShape::Column { height } | HazardShape::FallingRock { height } =
            hazard.kind.spec().shape
        {
            hazard.height = (needed > height).then_some(needed);
        }
    }
    for scenery in part.scenery.iter_mut().filter(|scenery| !scenery.kind.flies()) {
        scenery.position.z = ground(scenery.position);
    }
}

fn fit_solid(solid: &mut SolidDoc, terrain: &Terrain) {
    let ship = solid.position;
    let stance = match &solid.mover {
        Some(mover) if mover.kind == MoverKind::Topple => Stance::Stands,
        Some(_) => Stance::Floats,
        None => solid.kind.spec().stance,
    };
    if stance == Stance::Floats {
        solid.position.z -= libm::roundf(solid.size.z / 2.0);
        return;
    }
    let left = axes::heading(solid.yaw.unwrap_or(0.0).to_radians()).perp() * solid.size.y / 2.0;
    let grounds = [-1.0, 0.0, 1.0].map(|side| terrain.height(ship.xy() + left * side));
    solid.position.z = libm::floorf(grounds.into_iter().fold(ship.z, f32::min)) - FOOT_DEPTH;
    let rise = ship.z - solid.position.z;
    if solid.kind.spec().has_gap {
        solid.gap = Some(GAP);
        solid.gap_at = Some(vec2(0.0, (rise - GAP.y / 2.0).max(0.0)));
    }
    if stance == Stance::Grows {
        // An arch's opening is lower than its top, so the height grows faster than the rise.
        solid.size.z = solid.size.z.max(libm::roundf(rise * 1.3 + HEADROOM));
    }
}

impl LevelDoc {
    fn put_above_ground(&mut self) {
        let mut flags = Vec::from_iter(self.rings.iter_mut().map(|it| &mut it.above_ground));
        flags.extend(self.solids.iter_mut().map(|it| &mut it.above_ground));
        flags.extend(self.hazards.iter_mut().map(|it| &mut it.above_ground));
        flags.extend(self.enemies.iter_mut().map(|it| &mut it.above_ground));
        flags.extend(self.pickups.iter_mut().map(|it| &mut it.above_ground));
        flags.extend(self.triggers.iter_mut().map(|it| &mut it.above_ground));
        flags.extend(self.scenery.iter_mut().map(|it| &mut it.above_ground));
        flags.into_iter().for_each(|flag| *flag = true);
    }
}
