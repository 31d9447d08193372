//! The enemies' AI. In each tick, enemies arrive, find their neighbours, choose what to do, and
//! move.

mod arrivals;
mod behaviour;
mod crowd;
mod driving;
mod flank;
mod grid;
mod leash;
mod motion;
mod riding;
mod slice;
mod target;
mod turns;
mod wrap;

pub use arrivals::{SHORTEST_WAVE_SECONDS, at_start};
pub use crowd::Crowd;
pub use flank::WINDUP_SECONDS;
pub use leash::{DRAW_RANGE, snap, tether_origin};
pub use slice::{SLICE_REACH, cut as cut_tether};
pub use turns::waking_range;

use super::state::DamageSource;
use super::step::Step;
use super::{EnemyMode, Event, Outcome};
use crate::content::enemies::Body;
use behaviour::{Situation, Strike};
use flank::Squad;
use motion::Surroundings;
use target::Target;

/// Advances every enemy by one tick. Enemies attack only if `may_attack` is true.
pub(super) fn advance(step: &mut Step, crowd: &mut Crowd, may_attack: bool) {
    let (stage, space, spawns) = (step.stage, step.space, step.spawns);
    let ship_at = step.state.player.ship.position;
    crowd.gather(&step.state.enemies, |enemy| turns::is_coasting(enemy, ship_at));
    arrivals::call_waves(step.state, stage, step.events);
    arrivals::admit(step.state, stage, spawns, space, crowd);
    crowd.separate();
    let ship = Target::of_ship(&step.state.player.ship);
    let rest_factor = step.state.player.ship.difficulty.spec().enemy_rest;
    let is_running = step.state.outcome == Outcome::Running;
    let has_leash_moves = !stage.rules.plain_leashes;
    let mut squad = has_leash_moves.then(|| Squad::of(&step.state.enemies));
    let intake = wrap::intake_near_ship(step);

    for (index, spawn) in spawns.iter().enumerate() {
        let enemy = &mut step.state.enemies[index];
        enemy.timer = enemy.timer.saturating_sub(1);
        enemy.flinch = enemy.flinch.saturating_sub(1);
        if !enemy.mode.is_present() {
            continue;
        } else if turns::is_coasting(enemy, ship_at) {
            turns::coast(enemy, spawn, space.terrain, crowd.is_disturbed(index));
            continue;
        } else if turns::rest(step, index, crowd) {
            continue;
        }
        let ward = spawn.is_raider.then(|| nearest_ward(step, index)).flatten();
        let target = ward.as_ref().unwrap_or(&ship);
        let partner = spawn.partner(index).map(|other| step.state.enemies[other]);
        let enemy = &mut step.state.enemies[index];
        let towed = riding::tow(enemy, spawn, space.terrain);
        let is_drawn = has_leash_moves && may_attack && leash::is_drawn(enemy, spawn, target);
        let situation =
            Situation { target: may_attack.then_some(target), space, is_drawn, rest_factor };
        let strike = behaviour::think(enemy, spawn, situation, squad.as_mut(), step.events);
        let desired = behaviour::desired_velocity(
            enemy,
            spawn,
            target,
            partner.filter(|other| other.mode.is_present()),
            space,
        );
        let is_headlong = match enemy.mode {
            EnemyMode::Lunging | EnemyMode::Winding => has_leash_moves,
            _ => enemy.station.is_some() && target.is_turning_hard,
        };
        let reach = motion::solid_reach(spawn, desired);
        let around = Surroundings {
            space: space.around(enemy.position, reach),
            crowd,
            index,
            is_drawn,
            is_headlong,
        };
        let is_near_solids = !around.space.has_no_solids();
        enemy.coasting = turns::safe_ticks(enemy, spawns, ship_at, &around);
        match &spawn.kind.spec().body {
            Body::Fixed => motion::face(enemy, spawn, enemy.velocity, target),
            Body::Wheeled(wheels) => driving::drive(enemy, spawn, wheels, desired, around),
            _ => motion::fly(enemy, spawn, desired, target, around),
        }
        riding::add_tow(enemy, spawn, towed);
        if let Some(strike) = strike {
            deliver(strike, index, step);
        }
        if has_leash_moves {
            let motion = leash::Move { is_drawn, is_headlong, is_near_solids };
            leash::resolve(step, index, crowd, motion);
            if is_running {
                wrap::resolve(step, index, intake);
            }
            if may_attack {
                slice::resolve(step, index);
            }
        }
    }
}

/// The nearest ward (a solid that the player protects) for the enemy `raider` to attack, or `None`
/// if all wards are destroyed.
fn nearest_ward(step: &Step, raider: usize) -> Option<Target> {
    let at = step.state.enemies[raider].position;
    let ward = step.space.nearest_ward(at, |ward| !step.state.is_destroyed(ward, step.stage))?;
    let position = step.space.centre_of(ward);
    let velocity = step.space.placed[ward].velocity_at(position);
    Some(Target { position, velocity, is_turning_hard: false })
}

fn deliver(strike: Strike, index: usize, step: &mut Step) {
    match strike {
        Strike::Shot(shot) => {
            step.state.shots.add(super::state::shots::Shot { quarry: Some(index), ..shot })
        }
        Strike::Launch { count } => arrivals::launch(index, count, step.state, step.stage),
        Strike::Explode { radius } => {
            let at = step.state.enemies[index].position;
            let ship = step.state.player.ship.position;
            step.events.push(Event::Blast { at, radius });
            step.remove(index);
            if at.distance(ship) < radius && step.space.sees(at, ship) {
                step.damage_ship(DamageSource::Enemy(step.stage.spawns[index].kind), at);
            }
        }
    }
}
