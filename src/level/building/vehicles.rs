//! Builds the vehicles from the `[[vehicles]]` tables, and the boss from the `[boss]` table.

use super::arena::{self, Arena};
use super::names::Names;
use super::parts::StageParts;
use crate::level::doc::{BossDoc, VehicleDoc};
use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::wording::fault_tr;
use crate::level::{limits, spline};
use crate::sim::Terrain;
use crate::sim::geometry::{Route, Vehicle};
use crate::sim::stage::Boss;
use crate::text::plain_line;
use glam::Vec3;

/// The number of line segments between two points of a route's curve.
const STEPS: usize = 16;
const BOSS_NAME_LENGTH: usize = 24;

pub fn build(
    docs: &[VehicleDoc],
    arena: &Arena,
    names: &mut Names,
) -> Result<Vec<Vehicle>, DocFault> {
    let vehicles = Place::ROOT
        .key("vehicles")
        .each(docs, 0..=limits::VEHICLES, |at, doc| vehicle(at, doc, &arena.terrain))?;
    for (index, doc) in docs.iter().enumerate() {
        names.entry(Some(&doc.name), |named| named.vehicles.push(index));
    }
    Ok(vehicles)
}

/// Builds one vehicle by itself. Returns `None` if its table has a fault.
pub fn alone(doc: &VehicleDoc, terrain: &Terrain) -> Option<Vehicle> {
    vehicle(Place::ROOT, doc, terrain).ok()
}

fn vehicle(at: Place, doc: &VehicleDoc, terrain: &Terrain) -> Result<Vehicle, DocFault> {
    let route = route(at, doc, terrain)?;
    let fastest = at.key("speed").number(doc.speed, limits::VEHICLE_SPEED)?;
    let lead = at.key("lead").optional(doc.lead, limits::ON_VEHICLE)?;
    at.refuse(
        &[("rival", doc.rival.is_some() && route.lap().is_some())],
        &fault_tr!("fault-with-end"),
    )?;
    Ok(Vehicle {
        is_jointed: doc.jointed || doc.rival.is_some(),
        slowest: at.key("slowest").number_or(doc.slowest, fastest / 2.0, 0.0..=fastest)?,
        fastest,
        leads: Vec::from_iter(lead.map(|lead| (0, lead))),
        head_start: at.key("head_start").number_or(
            doc.head_start,
            0.0,
            *limits::ON_VEHICLE.start()..=route.length().floor(),
        )?,
        surge: at.key("surge").optional(doc.surge, 2.0..=*limits::CYCLE_SECONDS.end())?,
        trigger: None,
        first_objective: None,
        last_objective: None,
        rival: doc.rival.as_deref().map(|text| at.key("rival").colour(text)).transpose()?,
        route,
    })
}

fn route(at: Place, doc: &VehicleDoc, terrain: &Terrain) -> Result<Route, DocFault> {
    let checked = |key, points: &[Vec3], least: usize| {
        let least = if points.is_empty() { 0 } else { least };
        at.key(key).each(points, least..=limits::PATH_POINTS, |at, &point| {
            arena::on_map(at, at.point(point)?, terrain)
        })
    };
    let way_in = checked("route", &doc.route, 1)?;
    let circuit = checked("circuit", &doc.circuit, 3)?;
    // The spline at the circuit's first point is bent by the route that leads into the circuit, so
    // it differs between the first lap and later laps. Laps therefore start and end at the
    // circuit's second point.
    let points = [&way_in[..], &circuit, &circuit[..circuit.len().min(3)]].concat();
    let goes_nowhere = || at.table_fault(fault_tr!("fault-route-goes-nowhere"));
    if points.is_empty() {
        return Err(goes_nowhere());
    }
    let mut smooth = spline::smooth(&points, STEPS);
    let lap_start = (!circuit.is_empty()).then_some((way_in.len() + 1) * STEPS);
    if lap_start.is_some() {
        // The circuit's third point was repeated only to shape the curve, so cut off its segment.
        smooth.truncate(smooth.len() - STEPS);
    }
    if doc.above_ground {
        for point in &mut smooth {
            point.z += terrain.height(point.truncate());
        }
    }
    Route::new(&smooth, lap_start).ok_or_else(goes_nowhere)
}

/// Builds the boss. `objectives` is the number of objectives in the level.
pub fn boss(
    doc: &BossDoc,
    names: &Names,
    StageParts { vehicles, solids, .. }: &mut StageParts,
    objectives: usize,
) -> Result<Boss, DocFault> {
    let at = Place::ROOT.key("boss");
    let rides = names.vehicle(at.key("vehicle"), Some(&doc.vehicle))?;
    let Some((vehicle, body)) = rides.zip(solids.iter().position(|solid| solid.rides == rides))
    else {
        return Err(at.key("vehicle").fault(fault_tr!("fault-boss-without-body")));
    };
    let Some(latest) = objectives.checked_sub(Boss::PHASES) else {
        return Err(at.table_fault(fault_tr!("fault-boss-phases", count = Boss::PHASES)));
    };
    let first_objective =
        at.key("objective").whole_or(doc.objective, 1, 1..=latest as u32 + 1)? as usize - 1;
    vehicles[vehicle].first_objective = Some(first_objective);
    vehicles[vehicle].last_objective = Some(first_objective + Boss::PHASES - 1);
    Ok(Boss { name: plain_line(&doc.name, BOSS_NAME_LENGTH), vehicle, body, first_objective })
}
