//! Finds the challenges that no flight of their level can meet.

use crate::content::{Challenge, Feat};
use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::wording::fault_tr;
use crate::sim::geometry::SolidRole;
use crate::sim::rewards::feats;
use crate::sim::stage::RING_REACH;
use crate::sim::stage::{Arrival, LossCondition, SpawnPoint};
use crate::sim::{Dash, PickupKind, STREAK_KILLS, Stage, WinCondition};
use std::collections::BTreeSet;

pub fn warnings(stage: &Stage) -> Vec<DocFault> {
    let fault = |(index, &challenge): (usize, &Challenge)| {
        Some(Place::ROOT.key("challenges").item(index).fault(problem(challenge, stage)?))
    };
    stage.challenges.iter().enumerate().filter_map(fault).collect()
}

fn problem(challenge: Challenge, stage: &Stage) -> Option<String> {
    let can_skip_objectives = stage.triggers.iter().any(|trigger| trigger.ends_objective);
    if matches!(stage.final_objective().win, WinCondition::Free | WinCondition::Endless)
        && !can_skip_objectives
    {
        return Some(fault_tr!("fault-challenge-no-win"));
    }
    let at_most = |count: u32, most: usize| {
        (count as usize > most).then(|| fault_tr!("fault-challenge-too-many", count, most))
    };
    let needs = |kinds: &str, is_wanted: fn(&LossCondition) -> bool| {
        let is_there = stage.objectives.iter().filter_map(|it| it.loss.as_ref()).any(is_wanted);
        (!is_there).then(|| fault_tr!("fault-challenge-needs-objective", kinds))
    };
    match challenge {
        Challenge::SideRings(count) => at_most(count, stage.side_rings.len()),
        Challenge::Chain(count) => at_most(count, stage.rings.len()),
        Challenge::Feat(feat, count) => at_most(count, max_feats(feat, stage)),
        Challenge::Pack(count) => at_most(count, enemies(stage, SpawnPoint::can_be_snapped)),
        Challenge::Kills(count) | Challenge::Rams(count) => at_most(count, max_kills(stage)?),
        Challenge::First => needs("`race`", |loss| matches!(loss, LossCondition::Race { .. })),
        Challenge::Wards(_) => needs("`escort` | `defence`", |loss| *loss == LossCondition::Wards),
        Challenge::Ship(wanted) => {
            let given = stage.start.ship.filter(|&given| given != wanted)?;
            Some(fault_tr!("fault-challenge-other-ship", wanted = wanted.id(), given = given.id()))
        }
        Challenge::Time(seconds) if !can_skip_objectives => {
            let least = min_seconds(stage).floor() as u32;
            (seconds <= least).then(|| fault_tr!("fault-challenge-too-quick", seconds, least))
        }
        Challenge::NoShots if !can_skip_objectives => {
            must_shoot(stage).then(|| fault_tr!("fault-challenge-must-shoot"))
        }
        Challenge::Time(_) | Challenge::NoShots | Challenge::NoHits => None,
        Challenge::NoDash | Challenge::NoPickups | Challenge::FlatOut => None,
    }
}

fn enemies(stage: &Stage, is_wanted: impl Fn(&SpawnPoint) -> bool) -> usize {
    stage.spawns.iter().filter(|spawn| is_wanted(spawn)).count()
}

fn objectives(stage: &Stage) -> impl Iterator<Item = WinCondition> {
    (0..stage.objectives.len()).map(|objective| stage.objective(objective).win)
}

/// The greatest possible number of kills. Returns None if enemies respawn, so that there is no
/// limit.
fn max_kills(stage: &Stage) -> Option<usize> {
    let recalls_waves = objectives(stage).any(|it| matches!(it, WinCondition::Survive { .. }));
    let comes_back = |spawn: &SpawnPoint| match spawn.arrival {
        _ if spawn.respawn.is_some() => true,
        Arrival::Wave(_) => recalls_waves,
        Arrival::LaunchedBy(_) => true,
        Arrival::ReleasedBy(_) | Arrival::WithObjective(_) => false,
    };
    (!stage.spawns.iter().any(comes_back)).then_some(stage.spawns.len())
}

/// An upper bound on how often a flight can earn `feat`, which is a skilful move such as a near
/// miss. Each ring, solid or enemy gives each feat only once.
fn max_feats(feat: Feat, stage: &Stage) -> usize {
    let rings = stage.rings.len();
    let solids = stage.solids.all().len();
    let leashes = stage.solids.all().iter().filter(|solid| solid.leash.is_some()).count();
    match feat {
        Feat::Bullseye => rings,
        Feat::NearMiss => solids + stage.spawns.len(),
        Feat::Skim => 1 + rings / usize::from(feats::SKIM_RINGS),
        Feat::Thread => solids,
        Feat::Streak => stage.spawns.len() / STREAK_KILLS as usize,
        Feat::Snap => {
            let has_snap =
                |spawn: &SpawnPoint| spawn.can_be_snapped() || spawn.kind.spec().has_neck();
            enemies(stage, has_snap) + leashes
        }
        Feat::Slice => enemies(stage, |spawn| spawn.can_be_snapped() || spawn.tied_to.is_some()),
        Feat::Wrap => {
            let posts = stage.solids.all().iter().filter(|solid| solid.is_post()).count();
            posts.min(1) * enemies(stage, SpawnPoint::can_flank) + posts * leashes.min(1)
        }
        Feat::Lure => enemies(stage, |spawn| !spawn.kind.spec().is_massive),
        Feat::Cut => BTreeSet::from_iter(stage.spawns.iter().filter_map(|it| it.anchor)).len(),
    }
}

/// A lower bound on the duration of a winning flight, in seconds.
fn min_seconds(stage: &Stage) -> f32 {
    let seconds = |objective: WinCondition| match objective {
        WinCondition::Survive { seconds } => seconds,
        _ => 0.0,
    };
    objectives(stage).map(seconds).sum::<f32>().max(seconds_to_rings(stage))
}

/// The seconds that a continuous Dash needs to reach the farthest ring that a win requires. Returns
/// 0 if wind, a magnet or a vehicle could shorten the distance.
fn seconds_to_rings(stage: &Stage) -> f32 {
    let has_shortcut = stage.hazards.iter().any(|hazard| !hazard.kind.hurts())
        || stage.pickups.iter().any(|pickup| pickup.kind == PickupKind::Magnet)
        || stage.ring_rides.iter().any(Option::is_some);
    if has_shortcut {
        return 0.0;
    }
    let needed_distance = |number: usize| {
        let objective = stage.objective(number);
        let WinCondition::Rings { count, .. } = objective.win else { return None };
        let rings = stage.rings[objective.rings.clone()].iter();
        let mut distances =
            Vec::from_iter(rings.map(|&ring| (ring - stage.start.position).truncate().length()));
        distances.sort_by(f32::total_cmp);
        distances.get((count as usize).checked_sub(1)?).copied()
    };
    let farthest = (0..stage.objectives.len()).filter_map(needed_distance).fold(0.0, f32::max);
    (farthest - RING_REACH).max(0.0) / Dash::SPEED
}

/// Whether the player must shoot to win: a `hunt` objective needs more targets than its enemies and
/// armoured solids. Only shots can destroy the other solids.
fn must_shoot(stage: &Stage) -> bool {
    objectives(stage).enumerate().any(|(objective, win)| {
        let WinCondition::Hunt { count } = win else { return false };
        let solids = stage.solids.with_role(SolidRole::Target(objective));
        let armoured = solids.filter(|&solid| stage.solids.all()[solid].weakness.is_some()).count();
        let respawns = stage.spawns.iter().any(|it| it.is_target && it.respawn.is_some());
        !respawns && armoured + enemies(stage, |spawn| spawn.is_target) < count as usize
    })
}
