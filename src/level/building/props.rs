//! Gives collision shapes to the landscape's hard props, such as rocks, by turning them into
//! solids. Props near the player's route are left out.

use crate::content::model::{Frustum, ModelBuilder};
use crate::sim::geometry::{
    Bounds, BoundsTree, Material, Piece, Placement, Solid, SolidKind, SolidRole, Solids,
};
use crate::sim::math::nearest_on_line;
use crate::sim::terrain::{Prop, PropField};
use crate::sim::{Stage, axes};
use glam::{Mat3, Vec3};

/// A solid prop's centre must be at least this many metres, plus the prop's height, from the
/// player's route and from other solids.
const CLEARANCE: f32 = 24.0;
/// Two consecutive rings that are closer than this many metres are assumed to be flown in a
/// straight line. A line of this length ahead of the start is also kept free.
const LONGEST_LEG: f32 = 400.0;

pub fn make_solid(stage: &mut Stage) {
    let field = PropField::new(stage.biome);
    let specs = stage.biome.spec().props;
    let bodies = Vec::from_iter(specs.iter().map(|spec| ModelBuilder::body(spec.model)));
    let legs = legs(stage);
    let tree = BoundsTree::unordered(legs.iter().map(|&leg| Bounds::around(leg)).enumerate());
    let grounded = stage.solids.all().iter().enumerate().filter(|(_, it)| it.rides.is_none());
    let structures =
        BoundsTree::unordered(grounded.map(|(index, _)| (index, stage.solids.envelope(index))));
    let is_clear = |prop: &Prop| {
        let middle = prop.middle();
        let room = CLEARANCE + prop.height;
        let mut legs = tree.meeting(Bounds::around([middle]).grown(room)).map(|leg| legs[leg]);
        !legs.any(|[from, to]| nearest_on_line(from, to, middle).distance(middle) < room)
            && structures.meeting(Bounds::at(middle).grown(room)).next().is_none()
    };
    let solid = |prop: Prop| {
        let piece = |part: &Frustum| {
            let [from, to] = part.ends.map(|end| end * prop.height);
            Piece::cone(from, to, part.radii.map(|radius| radius * prop.height))
        };
        Solid {
            kind: SolidKind::Prop,
            size: Vec3::new(0.6, 0.6, 1.0) * prop.height,
            pieces: bodies[prop.index].iter().map(piece).collect(),
            material: Material::Rock,
            colour: None,
            base: Placement { rotation: Mat3::from_rotation_z(prop.yaw), origin: prop.foot() },
            mover: None,
            health: None,
            rides: None,
            role: SolidRole::Scenery,
            weakness: None,
            leash: None,
        }
    };
    let props =
        stage.terrain.cells().filter_map(|cell| Some((cell, field.in_cell(cell, &stage.terrain)?)));
    let standing = props.filter(|(_, prop)| specs[prop.index].is_hard && is_clear(prop));
    let (cells, props): (_, Vec<_>) =
        standing.map(|(cell, prop)| (cell.to_array(), solid(prop))).unzip();
    stage.prop_cells = cells;
    stage.solids = Solids::new([stage.solids.all(), &props].concat(), &stage.vehicles);
}

/// The line segments that must be free of solid props. A single point, such as a pickup, is a
/// segment of zero length.
fn legs(stage: &Stage) -> Vec<[Vec3; 2]> {
    let start = stage.terrain.lift(stage.start.position, 0.0);
    let ahead = axes::heading(stage.start.yaw).extend(0.0) * LONGEST_LEG;
    // A ship descends if the player gives no input, so also keep props off a line that runs ahead
    // of the start at ground level.
    let runs = [start, stage.terrain.lift(start.with_z(0.0), 0.0)].map(|from| [from, from + ahead]);
    let onward = stage.rings.iter().skip(1).chain(stage.rings.last());
    let rings = stage
        .rings
        .iter()
        .zip(onward)
        .map(|(&from, &to)| [from, if from.distance(to) < LONGEST_LEG { to } else { from }]);
    let places = stage
        .pickups
        .iter()
        .map(|pickup| pickup.position)
        .chain(stage.spawns.iter().map(|spawn| spawn.home));
    let routes =
        stage.vehicles.iter().flat_map(|it| it.route.points().zip(it.route.points().skip(1)));
    runs.into_iter()
        .chain(rings)
        .chain(routes.map(<[Vec3; 2]>::from))
        .chain(places.map(|place| [place; 2]))
        .collect()
}
