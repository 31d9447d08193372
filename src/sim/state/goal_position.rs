//! Where each kind of goal is.

use super::{Goal, State};
use crate::sim::geometry::{Placement, Solid, Weakness};
use crate::sim::stage::SpawnPoint;
use crate::sim::{Stage, axes};
use glam::{Vec2, Vec3};

/// The way out of a leash ends this many metres beyond the leash's reach.
const WAY_OUT_MARGIN: f32 = 90.0;
/// The least height above the ground of a goal that is only a point to fly to, in metres.
const LEAST_HEIGHT: f32 = 16.0;
/// The least distance from such a point to the arena's edge, in metres.
const EDGE_MARGIN: f32 = 80.0;
/// To lead enemies into a solid, the ship passes this many metres under the solid.
const UNDERPASS: f32 = 18.0;
/// To wrap its leash round a post, the ship circles the post at this distance, in metres.
const WRAP_RADIUS: f32 = 65.0;
/// While the ship circles a post, its goal is this many radians farther round the post.
const WRAP_LEAD: f32 = 1.0;
/// A ship that is being reeled in aims this many metres straight away from the holder. Until then,
/// the ship waits this far from the holder.
const PULL_DISTANCE: f32 = 150.0;

impl State {
    /// The current position of a goal, or `None` if the stage has nothing with the goal's index.
    pub fn position_of(&self, goal: Goal, stage: &Stage) -> Option<Vec3> {
        let reachable = |point| {
            stage.terrain.lift(stage.terrain.clamp_inside(point, EDGE_MARGIN), LEAST_HEIGHT)
        };
        let solid = |index: usize| stage.solids.all().get(index);
        match goal {
            Goal::Ring(index) => (index < stage.rings.len()).then(|| self.ring(index, stage)),
            Goal::Enemy(index) => self.enemies.get(index).map(|enemy| enemy.position),
            Goal::Solid(index) => Some(self.centre_of(solid(index)?, stage)),
            Goal::WayOut(index) => Some(reachable(self.way_out(stage.spawns.get(index)?, stage))),
            Goal::Trick(index) => Some(reachable(self.trick_point(solid(index)?, index, stage))),
        }
    }

    /// The current position of a solid's centre. Unlike `Space::centre_of`, this needs no placements.
    pub fn centre_of(&self, solid: &Solid, stage: &Stage) -> Vec3 {
        solid.centre(solid.placement_at(self.moment(stage)))
    }

    fn way_out(&self, spawn: &SpawnPoint, stage: &Stage) -> Vec3 {
        let ship = &self.player.ship;
        let home = spawn.rides.map_or(Placement::at(spawn.home), |(vehicle, place)| {
            self.moment(stage).carry(Some(vehicle), Placement::at(place))
        });
        let anchor = spawn.anchor.map(|anchor| &stage.solids.all()[anchor]);
        let reach = spawn.leash + WAY_OUT_MARGIN;
        if let Some(anchor) = anchor.filter(|it| it.weakness == Some(Weakness::Drag)) {
            return home.to_outer(Vec3::Y * anchor.side() * reach);
        }
        // Otherwise the way out is straight on, to where the ship's heading leaves the leash's reach.
        let heading = axes::heading(ship.yaw_after_u_turn());
        let offset = (ship.position - home.origin).truncate();
        let aside = offset.perp_dot(heading);
        let ahead = (reach * reach - aside * aside).max(0.0).sqrt() - offset.dot(heading);
        (ship.position.truncate() + heading * ahead.max(WAY_OUT_MARGIN)).extend(home.origin.z)
    }

    fn trick_point(&self, solid: &Solid, index: usize, stage: &Stage) -> Vec3 {
        let ship = self.player.ship.position;
        let centre = self.centre_of(solid, stage);
        let from_solid = (ship - centre).truncate().normalize_or(Vec2::X);
        let held = self.player.held.filter(|held| held.has_caught());
        match (solid.weakness, held) {
            (Some(Weakness::Lure), _) => centre - Vec3::Z * (solid.size.z / 2.0 + UNDERPASS),
            (Some(Weakness::Pull), Some(_)) => ship + (from_solid * PULL_DISTANCE).extend(0.0),
            (Some(Weakness::Pull), None) => centre + (from_solid * PULL_DISTANCE).extend(0.0),
            (Some(Weakness::Wrap), Some(held)) => {
                let holder = self.centre_of(&stage.solids.all()[held.holder], stage);
                let outward = (centre - holder).truncate().normalize_or(Vec2::X);
                let direction = match held.snag.filter(|snag| snag.solid() == index) {
                    Some(snag) => axes::heading(WRAP_LEAD * snag.sign()).rotate(from_solid),
                    // The ship first passes the post on its own side, and then crosses behind it.
                    None => {
                        let side = outward.perp() * outward.perp_dot(from_solid).signum();
                        let is_beyond = from_solid.dot(outward) > 0.2;
                        outward + if is_beyond { -0.3 * side } else { 0.9 * side }
                    }
                };
                centre + (direction * WRAP_RADIUS).extend(0.0)
            }
            _ => centre,
        }
    }
}
