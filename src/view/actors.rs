//! Puts the ship, the prizes, the enemies and the shots into the scene.

use super::models::{AXLES, Model, NOZZLE};
use super::palette::{PLAYER, PRIZE, THREAT, pickup_colour, rgb};
use super::scene::{Instance, Moment, Scene};
use super::sprite::{Ink, Shape, Sprite};
use crate::run::Pose;
use crate::sim::axes::{self, Angles};
use crate::sim::enemy::{carrier, rover};
use crate::sim::flight::CLEARANCE;
use crate::sim::math::{lerp, ramp, smooth_ramp};
use crate::sim::prizes::RING_RADIUS;
use crate::sim::{DT, Enemy, EnemyKind, Goal, Mood, PickupKind, Side, WeaponKind, weapons};
use glam::{Mat3, Vec2, Vec3, Vec3Swizzles};

/// Shadows are drawn this far from the camera, in metres.
const SHADOW_RANGE: f32 = 520.0;
/// An enemy more than this many of its radii away is too small to be more than its light.
const MODEL_RANGE: f32 = 170.0;
/// Metres ahead for each metre of the ship's height.
const SHADOW_LEAD: f32 = 1.4;
const LEFT_AND_RIGHT: [Vec3; 2] = [Vec3::ONE, Vec3::new(1.0, -1.0, 1.0)];

/// A shadow straight below, whatever the sun: it is there to tell the player where a thing is.
fn cast_shadow(scene: &mut Scene, moment: &Moment, at: Vec3, along: Vec2, width: f32) {
    let nearness = ramp(SHADOW_RANGE, SHADOW_RANGE * 0.6, at.distance(moment.lens.eye));
    let ground = moment.world.stage().terrain.ground(at.xy());
    if nearness > 0.0 && moment.lens.sees(at.with_z(ground.height), 2.0 * width.max(along.length()))
    {
        let height = ramp(0.0, 120.0, at.z - ground.height);
        let (ink, spread) =
            (Ink::solid(rgb(0x04081c), lerp(0.5, 0.3, height) * nearness), 1.0 + 0.4 * height);
        scene.decal(Sprite::on_ground(
            &moment.lens,
            at.xy(),
            ground,
            along * spread,
            width * spread,
            ink,
            Shape::PUFF,
        ));
    }
}

pub fn show_ship(scene: &mut Scene, moment: &Moment, pose: Pose, flash: f32) {
    let (ship, lens) = (&moment.world.state().ship, &moment.lens);
    if ship.hull == 0 {
        return;
    }
    let basis = pose.angles.matrix();
    scene.place(Model::Ship, Instance::actor(pose.position, basis, PLAYER).flashing(flash));
    let heading = axes::heading(pose.angles.yaw);
    // Straight below a high ship would be off the screen, so its shadow runs ahead as it climbs.
    let height = pose.position.z - moment.world.stage().terrain.height(pose.position.xy());
    let caster = pose.position + heading.extend(0.0) * (height - CLEARANCE) * SHADOW_LEAD;
    cast_shadow(scene, moment, caster + heading.extend(0.0) * 0.6, heading * 4.8, 1.9);
    cast_shadow(
        scene,
        moment,
        caster - heading.extend(0.0) * 1.4,
        heading.perp() * 5.0 * basis.y_axis.xy().length(),
        2.0,
    );

    let power = ramp(-0.3, 1.0, ship.throttle) * (1.0 + 0.08 * (moment.time * 47.0).sin());
    for side in LEFT_AND_RIGHT {
        let nozzle = pose.position + basis * (NOZZLE * side);
        for (length, radius, ink) in
            [(5.5, 0.75, Ink::light(PLAYER, 0.9)), (2.6, 0.42, Ink::light(Vec3::ONE, 1.0))]
        {
            let flame = -basis.x_axis * length * (0.12 + power * power);
            scene.sprite(
                Sprite::streak(
                    lens,
                    nozzle + flame / 2.0,
                    flame,
                    radius,
                    ink,
                    Shape::PUFF.tapered(0.8),
                )
                .lifted(0.5),
            );
        }
        scene.sprite(
            Sprite::facing(lens, nozzle, 1.0 + power, Ink::light(PLAYER, 0.5), Shape::GLOW)
                .lifted(1.0),
        );
    }
    if ship.shield > 0 {
        // It flickers through its last second, as a warning.
        let seconds = ship.shield as f32 * DT;
        let strength = if seconds < 1.0 { 0.35 + 0.25 * (moment.time * 24.0).sin() } else { 0.7 };
        scene.sprite(
            Sprite::facing(lens, pose.position, 6.4, Ink::light(PLAYER, strength), Shape::HOOP)
                .lifted(5.0),
        );
    }
}

/// The best run, which thins to nothing where it would get in the way.
pub fn show_ghost(scene: &mut Scene, moment: &Moment, ghost: Pose, ship: Pose) {
    let apart =
        ghost.position.distance(ship.position).min(ghost.position.distance(moment.lens.eye) - 12.0);
    let (presence, basis, colour) =
        (smooth_ramp(5.0, 14.0, apart), ghost.angles.matrix(), rgb(0xc8b8ff));
    if presence > 0.0 {
        scene.place(
            Model::Ship,
            Instance::actor(ghost.position, basis * presence, colour).flashing(0.7),
        );
        scene.sprite(
            Sprite::facing(
                &moment.lens,
                ghost.position,
                9.0,
                Ink::light(colour, 0.6 * presence),
                Shape::GLOW,
            )
            .lifted(5.0),
        );
    }
}

pub fn show_prizes(scene: &mut Scene, moment: &Moment) {
    let Moment { world, lens, time, detail, .. } = moment;
    // Starting from the goal spends the frame's budget on the rings that come next.
    let next = if let Some(Goal::Ring(next)) = world.state().goal { next } else { 0 };
    let rings = world
        .rings()
        .filter(|(index, _)| *index >= next)
        .chain(world.rings().take_while(|(index, _)| *index < next));
    for (index, at) in rings {
        let distance = at.distance(lens.eye);
        let is_goal = world.state().goal == Some(Goal::Ring(index));
        let reach = detail.view_distance * if is_goal { 2.0 } else { 0.75 };
        let size =
            smooth_ramp(reach, reach * 0.9, distance) * (1.0 + ramp(250.0, 1500.0, distance));
        // A ring can be taken from any side, so each turns to show its face.
        let sway = 0.22 * (time * 1.7 + index as f32).sin();
        let facing =
            Angles { pitch: 0.0, yaw: axes::yaw_of((at - lens.eye).xy()) + sway, roll: time * 0.5 };
        cast_shadow(scene, moment, at, axes::heading(facing.yaw).perp() * RING_RADIUS * 1.1, 3.2);
        if size > 0.0 && lens.sees(at, RING_RADIUS * 1.5 * size) {
            let pulse = if is_goal { 0.12 + 0.12 * (time * 6.0).sin() } else { 0.0 };
            scene.place(
                Model::Ring,
                Instance::actor(at, facing.matrix() * size, PRIZE).flashing(pulse),
            );
            let glow = Ink::light(PRIZE, (0.3 + pulse) * smooth_ramp(40.0, 110.0, distance));
            if distance > 40.0 {
                scene.sprite(Sprite::facing(
                    lens,
                    at,
                    RING_RADIUS * 1.38 * size,
                    glow,
                    Shape::HALO,
                ));
            }
        }
    }
    for pickup in world.pickups() {
        let at = pickup.position + Vec3::Z * (time * 2.0).sin();
        cast_shadow(scene, moment, at, Vec2::X * 4.5, 4.5);
        if lens.sees(at, 12.0) && at.distance(lens.eye) < detail.view_distance * 0.6 {
            let model = match pickup.kind {
                PickupKind::Weapon(_) => Model::Arms,
                PickupKind::Shield => Model::Shield,
                PickupKind::Repair => Model::Repair,
                PickupKind::Magnet => Model::Magnet,
            };
            let (colour, yaw) = (
                rgb(pickup_colour(pickup.kind)),
                axes::yaw_of((at - lens.eye).xy()) + 0.7 * (time * 2.4).sin(),
            );
            scene.place(model, Instance::actor(at, Mat3::from_rotation_z(yaw) * 1.2, colour));
            scene.sprite(
                Sprite::facing(lens, at, 8.0, Ink::solid(rgb(0x081838), 0.45), Shape::DISC)
                    .lifted(-5.0),
            );
            scene.sprite(Sprite::facing(lens, at, 8.5, Ink::light(colour, 0.9), Shape::HOOP));
        }
    }
}

pub fn show_enemies(scene: &mut Scene, moment: &Moment) {
    // Near ones first, so that in a swarm it is the far ones that the budget leaves out.
    for band in [0.0..150.0, 150.0..400.0, 400.0..moment.detail.view_distance * 0.8] {
        for (index, enemy, post) in moment.world.enemies() {
            let distance = enemy.position.distance(moment.lens.eye);
            if band.contains(&distance) {
                show_enemy(scene, moment, enemy, post.kind, distance, index);
            }
        }
    }
}

fn show_enemy(
    scene: &mut Scene,
    moment: &Moment,
    enemy: &Enemy,
    kind: EnemyKind,
    distance: f32,
    index: usize,
) {
    let (lens, radius) = (&moment.lens, kind.spec().radius);
    let at = enemy.position - enemy.velocity * moment.lag;
    if distance < radius * 90.0 {
        cast_shadow(scene, moment, at, enemy.heading * radius * 1.25, radius * 1.25);
    }
    if !lens.sees(at, radius * 3.0) {
        return;
    }
    let time = moment.time + index as f32 * 0.37;
    let (lamp, glare) = mood_light(enemy.mood, time);
    let is_modelled = distance < radius * MODEL_RANGE;
    // Its light never shrinks below a few pixels, and fades out before the camera flies into it.
    let strength = glare
        * smooth_ramp(12.0, 40.0, distance)
        * ramp(0.8, 0.7, distance / moment.detail.view_distance);
    let light = match is_modelled {
        true => Sprite::facing(
            lens,
            at,
            (radius * (1.7 + 1.1 * glare)).min(radius + 12.0),
            Ink::solid(lamp, strength),
            Shape::GLOW,
        ),
        false => Sprite::facing(
            lens,
            at,
            (radius * 1.3).max(distance * 0.004),
            Ink::solid(lamp, (strength * 2.5).min(1.0)),
            Shape::PUFF,
        ),
    };
    scene.sprite(light.lifted(-radius * 0.6));
    if enemy.mood == Mood::WindingUp {
        // A hoop that closes on it as the attack comes.
        let left = kind.spec().attack.map_or(0.0, |attack| enemy.timer as f32 * DT / attack.windup);
        scene.sprite(
            Sprite::facing(
                lens,
                at,
                radius + 3.0 + 14.0 * left,
                Ink::solid(lamp, 0.9 - 0.6 * left),
                Shape::HOOP,
            )
            .lifted(radius),
        );
    }
    if enemy.mood == Mood::Lunging {
        scene.sprite(Sprite::between(
            lens,
            at,
            at - enemy.velocity * 0.3,
            2.4,
            Ink::light(THREAT, 0.9),
            Shape::BAR.tapered(1.0),
        ));
    }
    // One that passes between the camera and the ship shrinks away, rather than fill the screen.
    let size = if kind.spec().is_massive { 1.0 } else { smooth_ramp(9.0, 20.0, lens.local(at).z) };
    if is_modelled && size > 0.0 {
        place_enemy(
            scene,
            moment,
            enemy,
            kind,
            at,
            attitude(enemy, kind, moment, time).matrix() * size,
            lamp,
        );
    }
}

fn place_enemy(
    scene: &mut Scene,
    moment: &Moment,
    enemy: &Enemy,
    kind: EnemyKind,
    at: Vec3,
    basis: Mat3,
    lamp: Vec3,
) {
    let flash = if enemy.flinch > 0 { 0.8 } else { 0.0 };
    let model = match kind {
        EnemyKind::Chaser => Model::Chaser,
        EnemyKind::Interceptor => Model::Interceptor,
        EnemyKind::Gunship => Model::Gunship,
        EnemyKind::Swarmer => Model::Swarmer,
        EnemyKind::Rover => Model::Rover,
        EnemyKind::Carrier => Model::Carrier,
    };
    scene.place(
        model,
        Instance::actor(at, basis, lamp).flashing(if model == Model::Carrier {
            flash / 4.0
        } else {
            flash
        }),
    );
    if kind == EnemyKind::Rover {
        for axle in AXLES {
            scene.place(
                Model::Axle,
                Instance::actor(
                    at + basis * axle,
                    basis * Mat3::from_rotation_y(enemy.wheel_angle),
                    lamp,
                ),
            );
        }
    }
    for (_, point) in carrier::weak_points(enemy) {
        let (point, colour) = (
            point + (at - enemy.position),
            rgb(0xff9c3c).lerp(Vec3::ONE, 0.3 + 0.3 * (moment.time * 7.0).sin()),
        );
        scene.place(Model::WeakPoint, Instance::actor(point, basis, colour).flashing(flash));
        scene.sprite(
            Sprite::facing(&moment.lens, point, 12.0, Ink::light(rgb(0xff7a28), 0.9), Shape::GLOW)
                .lifted(4.0),
        );
    }
}

/// The colour of an enemy's lamp, and how much it glares.
fn mood_light(mood: Mood, time: f32) -> (Vec3, f32) {
    let blink = 0.5 + 0.5 * (time * 18.0).sin();
    match mood {
        Mood::Patrolling | Mood::Returning | Mood::Away | Mood::Due => (rgb(0xe83850), 0.4),
        Mood::Alerted | Mood::WindingUp => (THREAT.lerp(rgb(0xfff0e0), blink), 1.0),
        Mood::Chasing | Mood::Lunging => (THREAT, 0.9),
        Mood::Stunned => (rgb(0x7888b0), 0.15 * blink),
    }
}

fn attitude(enemy: &Enemy, kind: EnemyKind, moment: &Moment, time: f32) -> Angles {
    let level = Angles::level(axes::yaw_of(enemy.heading));
    let pace = enemy.velocity / kind.spec().top_speed;
    match kind {
        EnemyKind::Rover => rover::attitude(enemy, &moment.world.stage().terrain),
        EnemyKind::Carrier => level,
        _ if enemy.mood == Mood::Stunned => Angles { pitch: time * 5.0, roll: time * 7.0, ..level },
        EnemyKind::Chaser if enemy.mood == Mood::Chasing => {
            Angles { pitch: -pace.z * 0.7, roll: time * 5.0, ..level }
        }
        _ => Angles {
            pitch: -pace.z * 0.5,
            roll: pace.xy().perp_dot(enemy.heading) * 0.6 + 0.08 * (time * 2.0).sin(),
            ..level
        },
    }
}

pub fn show_shots(scene: &mut Scene, moment: &Moment) {
    let lens = &moment.lens;
    for shot in moment.world.state().shots.iter() {
        let at = shot.position - shot.velocity * moment.lag;
        let weapon = weapons::weapon(shot.weapon, shot.power);
        // Enemies' shots are round and magenta, so that they are never taken for the player's red bolts.
        let (colour, radius, seconds) = match (shot.side, shot.weapon) {
            (Side::Enemy, _) => (rgb(0xff2c9c), 2.6, 0.02),
            (Side::Player, WeaponKind::Lance) => (rgb(weapon.colour), 1.2, 0.09),
            (Side::Player, _) => (rgb(weapon.colour), 1.0 + 0.12 * f32::from(shot.power), 0.06),
        };
        // A tail never reaches back past the muzzle.
        let flown =
            if shot.side == Side::Player { weapon.range - shot.range_left } else { f32::MAX };
        let tail = (shot.velocity * seconds)
            .clamp_length_max((flown - weapon.speed * moment.lag).max(0.0));
        let radius = radius * (1.0 + at.distance(lens.eye) / 220.0);
        scene.sprite(Sprite::streak(
            lens,
            at - tail / 2.0,
            tail,
            radius,
            Ink::solid(colour, 1.0),
            Shape::PUFF,
        ));
        scene.sprite(Sprite::streak(
            lens,
            at - tail / 2.0,
            tail * 0.7,
            radius * 0.4,
            Ink::light(Vec3::ONE, 0.9),
            Shape::PUFF,
        ));
    }
}
