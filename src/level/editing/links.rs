//! Joins a trigger to what it starts, and a vehicle to what rides it.

use super::footing::{Footing, Footings};
use super::thing::{Selection, Thing, ThingKind};
use super::transform;
use crate::level::building::names::normalised;
use crate::level::doc::{LevelDoc, TriggerDoc, whole_metres};
use crate::sim::{Terrain, axes};
use std::collections::BTreeSet;

impl TriggerDoc {
    /// The lists of the names that the trigger acts on.
    pub(super) fn actions_mut(&mut self) -> [&mut Vec<String>; 4] {
        [&mut self.start, &mut self.stop, &mut self.open, &mut self.shed]
    }

    pub(super) fn acts_on(&self) -> impl Iterator<Item = &String> {
        [&self.start, &self.stop, &self.open, &self.shed].into_iter().flatten()
    }
}

impl LevelDoc {
    /// Whether `LevelEdit::Link` can join these things.
    pub fn can_link(from: ThingKind, to: ThingKind) -> bool {
        use ThingKind::{Enemies, Hazard, Rings, Solid, Trigger, Vehicle};
        matches!(
            (from, to),
            (Trigger, Solid | Hazard | Enemies | Vehicle)
                | (Vehicle, Solid | Hazard | Enemies | Rings)
        )
    }

    /// The names that the level's things have, in the form in which names are compared.
    pub(super) fn names(&self) -> BTreeSet<String> {
        self.things().filter_map(|thing| self.name_of(thing)).map(normalised).collect()
    }

    /// Joins two things, or separates them if they are joined.
    pub(super) fn toggle_link(&mut self, from: Thing, to: Thing, terrain: &Terrain) {
        match from.kind {
            _ if !Self::can_link(from.kind, to.kind) => {}
            ThingKind::Trigger => self.toggle_action(from.index, to),
            _ => self.toggle_ride(from.index, to, terrain),
        }
    }

    fn toggle_action(&mut self, trigger: usize, target: Thing) {
        let name = match self.name_of(target) {
            Some(name) => name.to_owned(),
            None => unused_name(target.kind.id(), &self.names()),
        };
        self.set_name(target, name.clone());
        // A solid that cannot move by itself opens, as a door does.
        let opens = target.kind == ThingKind::Solid && self.solids[target.index].mover.is_none();
        let trigger = &mut self.triggers[trigger];
        let is_target = |other: &String| normalised(other) == normalised(&name);
        if trigger.acts_on().any(is_target) {
            trigger.actions_mut().into_iter().for_each(|list| list.retain(|it| !is_target(it)));
        } else if opens {
            trigger.open.push(name);
        } else {
            trigger.start.push(name);
        }
    }

    /// Puts a thing on a vehicle or takes it off. The thing stays where it is on the map.
    fn toggle_ride(&mut self, vehicle: usize, rider: Thing, terrain: &Terrain) {
        let footings = Footings::of(self, terrain);
        let name = self.vehicles[vehicle].name.clone();
        let old = footings.of_thing(self, rider);
        let is_riding = matches!(old, Footing::Vehicle(own, _) if own.index == vehicle);
        let new = footings.on_vehicle(&name).filter(|_| !is_riding).unwrap_or(Footing::Arena);
        let moved = |point| whole_metres(new.to_stored(old.to_arena(point, terrain), terrain));
        let points = Vec::from_iter(self.points(rider).into_iter().map(moved));
        self.set_points(rider, &points);
        let turn = |footing: Footing| match footing {
            Footing::Vehicle(_, placement) => {
                libm::roundf(axes::yaw_of(placement.rotation.x_axis.truncate()).to_degrees())
            }
            _ => 0.0,
        };
        transform::turn(self, rider, turn(old) - turn(new));
        let index = rider.index;
        let (rides, above_ground) = match rider.kind {
            ThingKind::Solid => {
                let solid = &mut self.solids[index];
                (&mut solid.rides, &mut solid.above_ground)
            }
            ThingKind::Hazard => {
                let hazard = &mut self.hazards[index];
                (&mut hazard.rides, &mut hazard.above_ground)
            }
            ThingKind::Enemies => {
                let pack = &mut self.enemies[index];
                (&mut pack.rides, &mut pack.above_ground)
            }
            _ => {
                let rings = &mut self.rings[index];
                (&mut rings.rides, &mut rings.above_ground)
            }
        };
        *rides = (!is_riding).then_some(name);
        *above_ground = false;
    }

    /// The selected things, and everything that rides a selected vehicle.
    pub(super) fn with_riders(&self, selection: &Selection, terrain: &Terrain) -> Selection {
        let footings = Footings::of(self, terrain);
        Selection::of(self.things().filter(|&thing| match footings.of_thing(self, thing) {
            Footing::Vehicle(vehicle, _) if selection.contains(vehicle) => true,
            _ => selection.contains(thing),
        }))
    }

    /// Removes each action of a trigger, and each `held_by`, that names nothing in this level.
    pub(super) fn drop_dead_links(&mut self) {
        let names = self.names();
        let exists = |name: &String| names.contains(&normalised(name));
        for list in self.triggers.iter_mut().flat_map(TriggerDoc::actions_mut) {
            list.retain(exists);
        }
        for pack in &mut self.enemies {
            pack.held_by.take_if(|name| !exists(name));
        }
    }
}

/// A name that is not in `taken`, made from `wanted` and a number.
pub fn unused_name(wanted: &str, taken: &BTreeSet<String>) -> String {
    let stem = wanted.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '-');
    let mut names = (1_usize..).map(|number| format!("{stem}-{number}"));
    names.find(|name| !taken.contains(&normalised(name))).unwrap_or_default()
}
