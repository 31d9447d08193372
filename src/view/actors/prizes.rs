//! Draws rings and pickups.

use super::gates;
use super::shadow::cast_shadow;
use crate::math::{ramp, rgb, smooth_ramp};
use crate::sim::axes::{self, Angles};
use crate::sim::rewards::prizes::RING_RADIUS;
use crate::sim::{Goal, PickupKind, Progress};
use crate::view::mesh::Vertex;
use crate::view::models::Model;
use crate::view::palette::{PRIZE, RICH};
use crate::view::scene::{FrameContext, Instance, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::{Mat3, Vec2, Vec3, Vec3Swizzles, Vec4};
use std::f32::consts::TAU;

/// The next ring has a halo only beyond this distance, in metres. A nearer ring is easy to see, and
/// its halo would fill the screen.
const HALO_RANGE: f32 = 85.0;
/// In the editor, a ring starts to shrink when it is closer to the camera than this distance, in
/// metres.
const EDITOR_SHRINK_RANGE: f32 = 26.0;
/// In the editor, a ring is invisible within this distance of the camera, in metres.
const EDITOR_HIDE_RANGE: f32 = 9.0;

pub fn show_rings(scene: &mut Scene, frame: &FrameContext) {
    let FrameContext { sim, lens, time, detail, .. } = frame;
    // Draw the rings in order, starting at the ring that the player must take next. Only a limited
    // number of rings is drawn, and these matter most.
    let next = if let Some(Goal::Ring(next)) = sim.player().goal { next } else { 0 };
    let rings = sim
        .rings()
        .filter(|(index, _)| *index >= next)
        .chain(sim.rings().take_while(|(index, _)| *index < next));
    let finish = matches!(sim.progress(), Progress::Course { .. })
        .then(|| sim.stage().objective(sim.state().objective_index).rings.clone().last())
        .flatten();
    let is_gate_missed = gates::is_missed(sim);
    let mut rings_left = detail.rings;
    for (index, at) in rings.filter(|&(index, _)| sim.stage().exit_at(index).is_none()) {
        if rings_left == 0 {
            break;
        }
        let distance = at.distance(lens.eye);
        let is_goal = sim.player().goal == Some(Goal::Ring(index));
        let reach = detail.view_distance * if is_goal { 2.0 } else { 0.75 };
        // At a distance, the goal ring is enlarged and the other rings are drawn slightly smaller.
        let emphasis = if is_goal {
            1.0 + ramp(150.0, 1200.0, distance)
        } else {
            1.0 - 0.2 * ramp(110.0, 260.0, distance)
        };
        // The level editor places each new ring at the ship, so the camera then passes through the
        // ring. The ring shrinks near the camera, or it would fill the screen.
        let is_editing = sim.stage().is_for_editing;
        let passing = if is_editing {
            smooth_ramp(EDITOR_HIDE_RANGE, EDITOR_SHRINK_RANGE, distance)
        } else {
            1.0
        };
        let size = smooth_ramp(reach, reach * 0.9, distance) * emphasis * passing;
        // A ring can be collected from any direction, so every ring turns to face the camera.
        let sway = 0.22 * (time * 1.7 + index as f32).sin();
        let facing =
            Angles { pitch: 0.0, yaw: axes::yaw_of((at - lens.eye).xy()) + sway, roll: time * 0.5 };
        cast_shadow(scene, frame, at, axes::heading(facing.yaw).perp() * RING_RADIUS * 1.1, 3.2);
        if size > 0.0 && lens.sees(at, RING_RADIUS * 1.5 * size) {
            rings_left -= 1;
            if is_gate_missed && sim.state().is_behind_gate(index, sim.stage()) {
                let instance = Instance::actor(at, facing.matrix() * size, Vec3::ZERO);
                scene.place(Model::InactiveRing, instance);
                continue;
            }
            let (pulse, lamp) =
                if is_goal { (0.14 + 0.1 * (time * 6.0).sin(), PRIZE) } else { (0.0, PRIZE * 0.8) };
            let is_rich = sim.stage().ring_worth(index) > 1;
            let (model, lamp) = if is_rich { (Model::RichRing, RICH) } else { (Model::Ring, lamp) };
            scene.place(model, Instance::actor(at, facing.matrix() * size, lamp).flashing(pulse));
            if Some(index) == finish {
                chequered_border(scene, at, facing.matrix() * RING_RADIUS * size);
            }
            let mut halo = |reach: f32, tint: Tint| {
                scene.sprite(Sprite::facing(
                    lens,
                    at,
                    RING_RADIUS * reach * size,
                    tint,
                    Shape::HALO,
                ))
            };
            if is_rich {
                halo(1.5, Tint::light(RICH, 0.6 * smooth_ramp(40.0, 110.0, distance)));
            }
            if is_goal && detail.has_soft_glows && distance > HALO_RANGE {
                let fade_in = smooth_ramp(HALO_RANGE, 2.0 * HALO_RANGE, distance);
                halo(1.38, Tint::light(PRIZE, (0.3 + pulse) * fade_in));
            }
        }
    }
}

/// Draws the finish ring's border of black and white squares. The ring's axis is the X axis of
/// `basis`.
fn chequered_border(scene: &mut Scene, at: Vec3, basis: Mat3) {
    const SQUARES: u8 = 28;
    for (square, row) in (0..SQUARES).flat_map(|square| [(square, 0), (square, 1)]) {
        let colour = if (square + row) % 2 == 0 { Vec3::ONE } else { rgb(0x101828) };
        let [a, b, c, d] = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(along, out)| {
            let direction = Vec2::from_angle(TAU * f32::from(square + along) / f32::from(SQUARES));
            let offset =
                Vec3::new(0.0, direction.x, direction.y) * (1.15 + 0.24 * f32::from(row + out));
            Vertex::new(at + basis * offset, colour.extend(1.0), Vec4::W)
        });
        scene.solid_facet([a, b, c], false);
        scene.solid_facet([a, c, d], false);
    }
}

pub fn show_pickups(scene: &mut Scene, frame: &FrameContext) {
    let FrameContext { sim, lens, time, detail, .. } = frame;
    for pickup in sim.pickups() {
        let at = pickup.position + Vec3::Z * (time * 2.0).sin();
        cast_shadow(scene, frame, at, Vec2::X * 4.5, 4.5);
        if lens.sees(at, 12.0) && at.distance(lens.eye) < detail.view_distance * 0.6 {
            let model = match pickup.kind {
                PickupKind::Weapon(_) => Model::Weapon,
                PickupKind::Shield => Model::Shield,
                PickupKind::Repair => Model::Repair,
                PickupKind::Magnet => Model::Magnet,
            };
            let colour = rgb(pickup.kind.colour());
            let yaw = axes::yaw_of((at - lens.eye).xy()) + 0.7 * (time * 2.4).sin();
            scene.place(model, Instance::actor(at, Mat3::from_rotation_z(yaw) * 1.2, colour));
            scene.sprite(
                Sprite::facing(lens, at, 8.0, Tint::blended(rgb(0x081838), 0.45), Shape::DISC)
                    .lifted(-5.0),
            );
            scene.sprite(Sprite::facing(lens, at, 8.5, Tint::light(colour, 0.9), Shape::HOOP));
        }
    }
}
