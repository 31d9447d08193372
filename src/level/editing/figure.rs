//! The shapes by which the editor draws and picks the things of a level.

use super::footing::{Footing, Footings};
use super::thing::{Thing, ThingKind};
use crate::content::{EnemyKind, HazardKind, PickupKind, SceneryKind};
use crate::level::building::ground::DEFAULT_VALLEY_WIDTH;
use crate::level::building::names::normalised;
use crate::level::building::{prizes, vehicles};
use crate::level::doc::LevelDoc;
use crate::level::{Source, limits, spline};
use crate::sim::geometry::SolidKind;
use crate::sim::{Terrain, axes};
use glam::{Vec2, Vec3};
use std::collections::BTreeMap;

/// The number of line segments between two points of a curve.
const CURVE_STEPS: usize = 6;
/// A trigger with no zone has no place, so such triggers are drawn in a row beside the start. This
/// is the step of that row, in metres.
const PLACELESS_STEP: Vec3 = Vec3::new(0.0, -45.0, 0.0);

/// One thing, with all its positions in the arena.
#[derive(Clone, Debug)]
pub struct Figure {
    pub thing: Thing,
    pub look: FigureLook,
    /// The position of the thing's mark.
    pub at: Vec3,
    /// The points that can be dragged one by one.
    pub points: Vec<Vec3>,
    /// The line through the points.
    pub line: Vec<Vec3>,
    /// The position of each ring, or the foot of each solid of a row.
    pub members: Vec<Vec3>,
    /// The direction that the thing faces, in radians, if the thing has a direction.
    pub yaw: Option<f32>,
    /// The radius of the thing's circle, such as an enemy's leash.
    pub reach: Option<f32>,
    /// The positions of the things that a trigger acts on, or that ride a vehicle. For a gate, the
    /// position of its ring.
    pub links: Vec<Vec3>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FigureLook {
    Peak,
    Valley { width: f32 },
    Solid { kind: SolidKind, size: Vec3, moves: bool },
    Hazard(HazardKind),
    Scenery(SceneryKind),
    Vehicle,
    Trigger { is_checkpoint: bool },
    Rings { is_green: bool },
    Gate,
    Enemies(EnemyKind),
    Pickup(PickupKind),
    Start,
}

/// The figure of every thing, in the order of the things.
pub fn figures(doc: &LevelDoc, terrain: &Terrain) -> Vec<Figure> {
    let footings = Footings::of(doc, terrain);
    let mut rings_left = limits::RINGS + limits::SOLIDS;
    let mut figures = Vec::from_iter(doc.things().map(|thing| {
        let figure = figure(doc, thing, footings.of_thing(doc, thing), terrain, rings_left);
        rings_left = rings_left.saturating_sub(figure.members.len());
        figure
    }));

    let mut named = BTreeMap::<String, Vec<Vec3>>::new();
    let mut riders = BTreeMap::<Thing, Vec<Vec3>>::new();
    for &Figure { thing, at, .. } in &figures {
        if let Some(name) = doc.name_of(thing) {
            named.entry(normalised(name)).or_default().push(at);
        }
        if let Footing::Vehicle(vehicle, _) = footings.of_thing(doc, thing) {
            riders.entry(vehicle).or_default().push(at);
        }
    }
    let course = figures.iter().filter(|it| it.look == FigureLook::Rings { is_green: false });
    let mut possible_gates = Vec::from_iter(course.flat_map(|it| it.members.iter().copied()));
    possible_gates.pop();
    let mut free_place = figures.last().map_or(Vec3::ZERO, |start| start.at);
    for figure in &mut figures {
        if figure.thing.kind == ThingKind::Trigger {
            let targets = doc.triggers[figure.thing.index].acts_on();
            let places = targets.filter_map(|name| named.get(&normalised(name))).flatten();
            figure.links = places.copied().take(limits::PATH_POINTS).collect();
            if figure.points.is_empty() {
                free_place += PLACELESS_STEP;
                figure.at = free_place;
            }
        } else if figure.thing.kind == ThingKind::Gate && figure.thing.index < limits::GATES {
            let distance = |ring: &Vec3| ring.distance_squared(figure.at);
            let ring = possible_gates.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
            figure.links = Vec::from_iter(ring.copied());
        } else if let Some(places) = riders.remove(&figure.thing) {
            figure.links = places;
        }
    }
    figures
}

/// `most_members` limits the number of rings and solids, so that a level with far too many of them
/// cannot freeze the editor.
fn figure(
    doc: &LevelDoc,
    thing: Thing,
    footing: Footing,
    terrain: &Terrain,
    most_members: usize,
) -> Figure {
    let stored = doc.points(thing);
    let in_arena = |point: Vec3| footing.to_arena(point, terrain);
    let points = Vec::from_iter(stored.iter().copied().map(in_arena));
    let is_smooth = doc.is_curve(thing) && stored.len() > 1;
    let mut figure = Figure {
        thing,
        look: FigureLook::Start,
        at: points.first().copied().unwrap_or_default(),
        line: match is_smooth {
            true => spline::smooth(&stored, CURVE_STEPS).into_iter().map(in_arena).collect(),
            false if points.len() > 1 => points.clone(),
            false => Vec::new(),
        },
        points,
        members: Vec::new(),
        yaw: None,
        reach: doc.reach(thing),
        links: Vec::new(),
    };
    let facing = |degrees: Option<f32>| {
        let ahead = axes::heading(degrees.unwrap_or(0.0).to_radians()).extend(0.0);
        Some(match footing {
            Footing::Vehicle(_, placement) => axes::yaw_of((placement.rotation * ahead).truncate()),
            _ => degrees.unwrap_or(0.0).to_radians(),
        })
    };
    let index = thing.index;
    figure.look = match thing.kind {
        ThingKind::Peak => FigureLook::Peak,
        ThingKind::Valley => {
            let width = doc.terrain.as_ref().and_then(|terrain| terrain.valleys[index].width);
            FigureLook::Valley { width: width.unwrap_or(DEFAULT_VALLEY_WIDTH) }
        }
        ThingKind::Solid => {
            let solid = &doc.solids[index];
            let count = solid.count.unwrap_or(1).clamp(1, most_members.max(1) as i64);
            let foot = |number| solid.position + solid.step.unwrap_or_default() * number as f32;
            figure.members = (0..count).map(foot).map(in_arena).collect();
            figure.yaw = facing(solid.yaw);
            FigureLook::Solid { kind: solid.kind, size: solid.size, moves: solid.mover.is_some() }
        }
        ThingKind::Hazard => FigureLook::Hazard(doc.hazards[index].kind),
        ThingKind::Scenery => FigureLook::Scenery(doc.scenery[index].kind),
        ThingKind::Vehicle => {
            if let Some(vehicle) = vehicles::alone(&doc.vehicles[index], terrain) {
                figure.line = vehicle.route.points().collect();
            }
            FigureLook::Vehicle
        }
        ThingKind::Trigger => FigureLook::Trigger { is_checkpoint: doc.triggers[index].checkpoint },
        ThingKind::Rings => {
            let rings = &doc.rings[index];
            let placed = |ring: Vec3| match footing {
                Footing::Vehicle(..) => in_arena(ring),
                _ => terrain.lift(ring, 0.0),
            };
            if most_members > 0 {
                figure.members =
                    prizes::positions(rings, terrain).into_iter().map(placed).collect();
            }
            FigureLook::Rings { is_green: rings.worth > Some(1) }
        }
        ThingKind::Gate => FigureLook::Gate,
        ThingKind::Enemies => {
            let pack = &doc.enemies[index];
            figure.yaw = pack.formation.and(facing(pack.yaw));
            FigureLook::Enemies(pack.kind.unwrap_or(EnemyKind::Chaser))
        }
        ThingKind::Pickup => FigureLook::Pickup(doc.pickups[index].kind),
        ThingKind::Start => {
            figure.yaw = facing(doc.start.as_ref().and_then(|start| start.yaw));
            FigureLook::Start
        }
    };
    figure
}

impl Figure {
    /// The corners of a solid's base, as offsets from its foot. Other things have no base.
    pub fn base(&self) -> Option<[Vec3; 4]> {
        let FigureLook::Solid { size, .. } = self.look else { return None };
        let ahead = axes::heading(self.yaw.unwrap_or(0.0));
        let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
        Some(corners.map(|side| ahead.rotate(Vec2::from(side) * size.truncate() / 2.0).extend(0.0)))
    }

    /// Whether the thing's circle is an area in which the thing acts, and not a leash or a line of
    /// rings.
    pub fn has_zone(&self) -> bool {
        matches!(self.look, FigureLook::Trigger { .. } | FigureLook::Hazard(_) | FigureLook::Peak)
    }

    /// Whether a player who flies the level sees the thing as an object.
    pub fn is_landmark(&self) -> bool {
        use ThingKind::{Enemies, Hazard, Rings, Solid, Start, Vehicle};
        matches!(self.thing.kind, Solid | Hazard | Vehicle | Rings | Enemies | Start)
    }

    /// The thing's height from its foot to its top.
    pub fn height(&self) -> f32 {
        if let FigureLook::Solid { size, .. } = self.look { size.z } else { 0.0 }
    }

    /// Every position that the thing has, except the edge of its circle.
    pub fn positions(&self) -> impl Iterator<Item = Vec3> {
        [&self.at].into_iter().chain(&self.points).chain(&self.members).copied()
    }
}

impl Source {
    /// The level's figures over flat ground, for a small picture. This is much faster than building
    /// the level.
    pub fn sketch(&self) -> Vec<Figure> {
        self.doc().map(|doc| figures(&doc, &Terrain::plain())).unwrap_or_default()
    }
}
