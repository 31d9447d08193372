//! The text that describes how a flight ended.

use crate::content::enemies::Body;
use crate::session::Debrief;
use crate::sim::stage::LossCondition;
use crate::sim::{DamageSource, DeadEnd, Outcome, Simulation, WinCondition};
use crate::text::tr;
use crate::ui::Colour;
use crate::ui::theme::{CYAN, GOLD, RED_LIGHT};

/// After a loss, returns a message with the cause of the loss and one tip.
pub fn advice(sim: &Simulation) -> Option<String> {
    let state = sim.state();
    if let Some(dead_end) = state.dead_end {
        return Some(dead_end_reason(dead_end));
    }
    let cause = match state.player.last_damage.filter(|_| state.player.ship.hull == 0) {
        _ if state.outcome != Outcome::Lost => return None,
        None if sim.stage().final_objective().win == WinCondition::Endless => return None,
        None => match sim.loss_condition_met() {
            Some(LossCondition::Race { .. }) => "loss-race",
            Some(LossCondition::Getaway(_)) => "loss-getaway",
            Some(LossCondition::Wards) => "loss-wards",
            _ => "loss-time",
        },
        Some(DamageSource::Ground) => "loss-ground",
        Some(DamageSource::Solid) => "loss-solid",
        Some(DamageSource::Hazard(kind)) => kind.spec().loss_message,
        Some(DamageSource::Shot) => "loss-shot",
        Some(DamageSource::Enemy(kind)) if kind.spec().is_mine() => "loss-mine",
        Some(DamageSource::Enemy(kind)) if matches!(kind.spec().body, Body::Paired) => "loss-beam",
        Some(DamageSource::Enemy(kind)) if kind.spec().has_neck() => "loss-serpent",
        Some(DamageSource::Enemy(kind)) if matches!(kind.spec().body, Body::Shielded) => {
            "loss-shielded"
        }
        Some(DamageSource::Tether) => "loss-tether",
        Some(DamageSource::Reel) => "loss-reeled",
        Some(DamageSource::Enemy(_)) => "loss-rammed",
    };
    Some(tr!(cause))
}

fn dead_end_reason(dead_end: DeadEnd) -> String {
    tr!(match dead_end {
        DeadEnd::AnchorCut => "loss-anchor-cut",
        DeadEnd::Wrecked => "loss-wrecked",
        DeadEnd::NoGuards => "loss-no-guards",
        DeadEnd::NoTargets => "loss-no-targets",
        DeadEnd::Stranded => "loss-stranded",
        DeadEnd::NoExit => "loss-no-exit",
    })
}

pub fn verdict(sim: &Simulation, debrief: &Debrief) -> (String, Colour) {
    let state = sim.state();
    match state.outcome {
        Outcome::Won if debrief.ends_campaign => (tr!("result-campaign-won"), GOLD),
        Outcome::Won => (tr!("result-won"), GOLD),
        _ if sim.stage().final_objective().win == WinCondition::Endless => {
            let id = if state.player.ship.hull > 0 { "result-ended" } else { "result-fell" };
            (tr!(id, number = state.wave), CYAN)
        }
        _ if state.player.ship.hull == 0 => (tr!("result-ship-lost"), RED_LIGHT),
        _ if state.dead_end.is_some() => (tr!("result-dead-end"), RED_LIGHT),
        _ => match sim.loss_condition_met() {
            Some(LossCondition::Race { .. }) => (tr!("result-outraced"), RED_LIGHT),
            Some(LossCondition::Getaway(_)) => (tr!("result-getaway"), RED_LIGHT),
            Some(LossCondition::Wards) => (tr!("result-wards-lost"), RED_LIGHT),
            _ => (tr!("result-out-of-time"), RED_LIGHT),
        },
    }
}
