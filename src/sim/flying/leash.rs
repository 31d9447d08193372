//! A leash on the ship. A solid takes aim, catches the ship, and then keeps the ship near or reels it
//! in.

use crate::content::Feat;
use crate::sim::geometry::{ShipLeash, Tether, Weakness};
use crate::sim::state::{DamageSource, Held};
use crate::sim::step::Step;
use crate::sim::{DT, Event, ticks};

/// After a leash lets go, no leash aims at the ship for this many ticks.
const FREE_TICKS: u32 = ticks(4.5);
/// The ship pulls against its leash if the cosine of the angle between its heading and the way out
/// is above this value.
const PULLING_COSINE: f32 = 0.5;
/// A Dash strains a leash this many times faster than the engine does.
const DASH_STRAIN: u32 = 4;
/// A ship that is reeled to within this many metres of the holder's surface takes a hit.
const DAMAGE_DISTANCE: f32 = 22.0;
/// A taut leash starts to slow the ship this many seconds before the ship would reach its end.
const BRAKING_SECONDS: f32 = 0.12;
/// The highest speed at which a leash pulls the ship in, in m/s.
const FASTEST_PULL: f32 = 60.0;
/// The ship's leash breaks a post when the post bends the leash by this many radians.
const BREAKING_BEND: f32 = 1.2;

/// Updates the leash on the ship, and limits the ship's velocity to what the leash allows.
pub fn restrain(step: &mut Step) {
    let player = &mut step.state.player;
    player.free_ticks = player.free_ticks.saturating_sub(1);
    let Some(mut held) = player.held.take().or_else(|| take_aim(step)) else { return };
    let Some(leash) = active_leash(step, held.holder) else { return };
    let ship = step.state.player.ship.position;
    let tether = Tether { origin: step.space.centre_of(held.holder), end: ship };
    if !held.has_caught() {
        held.aiming_ticks -= 1;
        held.length = leash.length.max(tether.origin.distance(ship));
        if held.has_caught() {
            step.events.push(Event::ShipCaught);
        }
    } else if leash.reel.is_some_and(|speed| reel(step, &mut held, tether, speed)) {
        step.state.player.free_ticks = FREE_TICKS;
        return;
    } else {
        // A ship that fled while the holder took aim is pulled back to the leash's own length.
        held.length = (held.length - FASTEST_PULL * DT).max(leash.length).min(held.length);
        hold_back(step, held, tether);
        wrap(step, &mut held, tether);
    }
    step.state.player.held = Some(held);
}

/// The leash of the solid with this index, if the solid uses a leash now.
fn active_leash(step: &Step, solid: usize) -> Option<ShipLeash> {
    step.stage.solids.all()[solid].leash.filter(|leash| {
        leash.objective <= step.state.objective_index && !step.state.is_destroyed(solid, step.stage)
    })
}

fn take_aim(step: &mut Step) -> Option<Held> {
    if step.state.player.free_ticks > 0 {
        return None;
    }
    let ship = step.state.player.ship.position;
    let (holder, length) = step.stage.solids.changing().iter().find_map(|&solid| {
        let length = active_leash(step, solid)?.length;
        (step.space.centre_of(solid).distance(ship) < length).then_some((solid, length))
    })?;
    step.events.push(Event::LeashAimed { at: step.space.centre_of(holder) });
    Some(Held { holder, aiming_ticks: Held::AIMING_TICKS, length, strain: 0, snag: None })
}

/// Shortens the leash, unless the ship is pulling against it. Returns whether the leash has let go:
/// because it broke, or because the ship has reached the holder.
fn reel(step: &mut Step, held: &mut Held, Tether { origin, end }: Tether, speed: f32) -> bool {
    let ship = &step.state.player.ship;
    let outward = (end - origin).truncate().normalize_or_zero();
    let distance = origin.distance(end);
    held.length = held.length.min(distance + 1.0);
    if ship.heading().dot(outward) > PULLING_COSINE && ship.throttle > 0.0 {
        held.strain += if ship.dash.is_on() { DASH_STRAIN } else { 1 };
    } else {
        held.strain = held.strain.saturating_sub(1);
        held.length = held.length.min(distance - speed * BRAKING_SECONDS);
    }
    if held.strain >= Held::BREAKING_STRAIN {
        step.events.push(Event::TetherCut { at: origin.lerp(end, 0.9), origin, end });
        step.award_for_solid(Feat::Snap, held.holder, end);
        if step.is_open_to(held.holder, Weakness::Pull) {
            step.damage_solid(held.holder, 1, origin);
        }
        return true;
    }
    let has_reached_holder =
        distance < step.stage.solids.all()[held.holder].half_width() + DAMAGE_DISTANCE;
    if has_reached_holder {
        step.damage_ship(DamageSource::Reel, origin);
    }
    has_reached_holder
}

fn hold_back(step: &mut Step, held: Held, Tether { origin, end }: Tether) {
    let ship = &mut step.state.player.ship;
    let outward = (end - origin).normalize_or_zero();
    let allowed = ((held.length - origin.distance(end)) / BRAKING_SECONDS).max(-FASTEST_PULL);
    ship.velocity -= outward * (ship.velocity.dot(outward) - allowed).max(0.0);
}

/// Breaks a post that the ship has wrapped its leash round, if a Wrap damages that post.
fn wrap(step: &mut Step, held: &mut Held, tether: Tether) {
    let snag = tether.snag(held.snag, step.state.player.ship.velocity, step.space);
    held.snag = snag.filter(|snag| step.is_open_to(snag.solid(), Weakness::Wrap));
    if let Some(snag) = held.snag.take_if(|snag| snag.bend(tether, step.space) > BREAKING_BEND) {
        let at = snag.pivot(tether.end.z, step.space);
        step.events.push(Event::EnemyCaught { at });
        step.award_for_solid(Feat::Wrap, snag.solid(), at);
        step.damage_solid(snag.solid(), 1, at);
    }
}
