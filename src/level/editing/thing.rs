//! The things of a level that have a place on the map, and access to their tables.

use crate::content::table::table;
use crate::level::building::stage::DEFAULT_START;
use crate::level::doc::LevelDoc;
use crate::level::faults::check::PathStep::{self, Item, Key};
use glam::{Vec2, Vec3};

table! {
    /// A kind's id is the key of its list in the level's file.
    pub enum ThingKind {
        Peak = "peaks",
        Valley = "valleys",
        Solid = "solids",
        Hazard = "hazards",
        Scenery = "scenery",
        Vehicle = "vehicles",
        Trigger = "triggers",
        Rings = "rings",
        Gate = "gates",
        Enemies = "enemies",
        Pickup = "pickups",
        Start = "start",
    }
}

/// One table of a level, such as the third solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Thing {
    pub kind: ThingKind,
    pub index: usize,
}

/// What an edit applies to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The things, in rising order.
    things: Vec<Thing>,
    /// If one thing is selected, the index of the only point of that thing to change.
    pub point: Option<usize>,
}

impl Selection {
    pub fn of(things: impl IntoIterator<Item = Thing>) -> Self {
        let mut things = Vec::from_iter(things);
        things.sort();
        things.dedup();
        Self { things, point: None }
    }

    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    pub fn only(&self) -> Option<Thing> {
        self.things.first().copied().filter(|_| self.things.len() == 1)
    }

    pub fn contains(&self, thing: Thing) -> bool {
        self.things.binary_search(&thing).is_ok()
    }

    /// This selection with `thing` added, or removed if it was selected.
    pub fn toggled(&self, thing: Thing) -> Self {
        let others = self.things.iter().copied().filter(|&other| other != thing);
        Self::of(others.chain((!self.contains(thing)).then_some(thing)))
    }
}

impl Thing {
    pub const START: Self = Self { kind: ThingKind::Start, index: 0 };

    /// The path from the level's root to this thing's table.
    pub(super) fn path(self) -> Vec<PathStep> {
        let Self { kind, index } = self;
        match kind {
            ThingKind::Start => vec![Key(kind.id())],
            ThingKind::Peak | ThingKind::Valley => {
                vec![Key("terrain"), Key(kind.id()), Item(index)]
            }
            _ => vec![Key(kind.id()), Item(index)],
        }
    }

    /// The thing whose table contains the value at `path`.
    pub(super) fn at(path: &[PathStep]) -> Option<Self> {
        match *path {
            [Key("terrain"), ref rest @ ..] => Self::at(rest),
            [Key("start"), ..] => Some(Self::START),
            [Key(key), Item(index), ..] => ThingKind::ALL
                .into_iter()
                .find(|kind| kind.id() == key)
                .map(|kind| Self { kind, index }),
            _ => None,
        }
    }
}

/// Evaluates `$body` with `$list` as the list of a kind of thing, or gives `$otherwise` if the level
/// has no such list. `$borrow` is `&` or `&mut`.
macro_rules! with_list {
    ([$($borrow:tt)*] $doc:expr, $kind:expr, |$list:ident| $body:expr, $otherwise:expr) => {{
        let doc = $doc;
        match ($kind, $($borrow)* doc.terrain) {
            (ThingKind::Peak, Some(terrain)) => { let $list = $($borrow)* terrain.peaks; $body }
            (ThingKind::Valley, Some(terrain)) => { let $list = $($borrow)* terrain.valleys; $body }
            (ThingKind::Solid, _) => { let $list = $($borrow)* doc.solids; $body }
            (ThingKind::Hazard, _) => { let $list = $($borrow)* doc.hazards; $body }
            (ThingKind::Scenery, _) => { let $list = $($borrow)* doc.scenery; $body }
            (ThingKind::Vehicle, _) => { let $list = $($borrow)* doc.vehicles; $body }
            (ThingKind::Trigger, _) => { let $list = $($borrow)* doc.triggers; $body }
            (ThingKind::Rings, _) => { let $list = $($borrow)* doc.rings; $body }
            (ThingKind::Gate, _) => { let $list = $($borrow)* doc.gates; $body }
            (ThingKind::Enemies, _) => { let $list = $($borrow)* doc.enemies; $body }
            (ThingKind::Pickup, _) => { let $list = $($borrow)* doc.pickups; $body }
            (ThingKind::Peak | ThingKind::Valley | ThingKind::Start, _) => $otherwise,
        }
    }};
}

impl LevelDoc {
    pub fn count_of(&self, kind: ThingKind) -> usize {
        with_list!([&] self, kind, |list| list.len(), usize::from(kind == ThingKind::Start))
    }

    /// Every thing, in rising order.
    pub fn things(&self) -> impl Iterator<Item = Thing> {
        let of_kind = |kind| (0..self.count_of(kind)).map(move |index| Thing { kind, index });
        ThingKind::ALL.into_iter().flat_map(of_kind)
    }

    pub fn has(&self, thing: Thing) -> bool {
        thing.index < self.count_of(thing.kind)
    }

    /// Removes every thing for which `keep` is false. The start always stays.
    pub(super) fn retain_things(&mut self, keep: &dyn Fn(Thing) -> bool) {
        for kind in ThingKind::ALL {
            let mut things = (0..).map(|index| Thing { kind, index });
            let mut is_kept = || things.next().is_some_and(keep);
            with_list!([&mut] &mut *self, kind, |list| list.retain(|_| is_kept()), ());
        }
    }

    /// The points of a thing as its table stores them. The first point is the thing's own position.
    /// An offset, such as the end of a slide, counts as the point that it leads to.
    pub(super) fn points(&self, Thing { kind, index }: Thing) -> Vec<Vec3> {
        let flat = |point: &Vec2| point.extend(0.0);
        let terrain = self.terrain.iter();
        match kind {
            ThingKind::Peak => terrain.map(|it| flat(&it.peaks[index].centre)).collect(),
            ThingKind::Valley => {
                terrain.flat_map(|it| &it.valleys[index].points).map(flat).collect()
            }
            ThingKind::Solid => {
                let solid = &self.solids[index];
                let of_mover = solid
                    .mover
                    .iter()
                    .flat_map(|mover| mover.offset.iter().chain(mover.points.iter().flatten()));
                let offsets = [&Vec3::ZERO].into_iter().chain(&solid.step).chain(of_mover);
                offsets.map(|offset| solid.position + *offset).collect()
            }
            ThingKind::Hazard => {
                [self.hazards[index].position].into_iter().chain(self.hazards[index].to).collect()
            }
            ThingKind::Scenery => vec![self.scenery[index].position],
            ThingKind::Vehicle => {
                [&self.vehicles[index].route[..], &self.vehicles[index].circuit].concat()
            }
            ThingKind::Trigger => Vec::from_iter(self.triggers[index].zone),
            ThingKind::Rings => {
                let rings = &self.rings[index];
                let single = rings.position.iter().chain(&rings.circle);
                single.chain(rings.trail.iter().flatten()).copied().collect()
            }
            ThingKind::Gate => vec![self.gates[index].position],
            ThingKind::Enemies => {
                let pack = &self.enemies[index];
                [pack.position].into_iter().chain(pack.tied_to).collect()
            }
            ThingKind::Pickup => vec![self.pickups[index].position],
            ThingKind::Start => {
                vec![self.start.as_ref().and_then(|start| start.position).unwrap_or(DEFAULT_START)]
            }
        }
    }

    /// Replaces the points that `points` returns. `new` must have as many points.
    pub(super) fn set_points(&mut self, thing: Thing, new: &[Vec3]) {
        if self.points(thing) == new {
            return;
        }
        let index = thing.index;
        let set = |slots: &mut dyn Iterator<Item = &mut Vec3>| {
            slots.zip(new).for_each(|(slot, point)| *slot = *point);
        };
        match (thing.kind, &mut self.terrain) {
            (ThingKind::Peak, Some(terrain)) => terrain.peaks[index].centre = new[0].truncate(),
            (ThingKind::Valley, Some(terrain)) => {
                terrain.valleys[index].points = new.iter().map(|point| point.truncate()).collect();
            }
            (ThingKind::Peak | ThingKind::Valley, None) => {}
            (ThingKind::Solid, _) => {
                let solid = &mut self.solids[index];
                solid.position = new[0];
                let of_mover = solid.mover.iter_mut().flat_map(|mover| {
                    mover.offset.iter_mut().chain(mover.points.iter_mut().flatten())
                });
                for (offset, point) in solid.step.iter_mut().chain(of_mover).zip(&new[1..]) {
                    *offset = tidy_point(*point - new[0]);
                }
            }
            (ThingKind::Hazard, _) => {
                let hazard = &mut self.hazards[index];
                set(&mut [&mut hazard.position].into_iter().chain(&mut hazard.to));
            }
            (ThingKind::Scenery, _) => self.scenery[index].position = new[0],
            (ThingKind::Vehicle, _) => {
                let vehicle = &mut self.vehicles[index];
                set(&mut vehicle.route.iter_mut().chain(&mut vehicle.circuit));
            }
            (ThingKind::Trigger, _) => set(&mut self.triggers[index].zone.iter_mut()),
            (ThingKind::Rings, _) => {
                let rings = &mut self.rings[index];
                let single = rings.position.iter_mut().chain(&mut rings.circle);
                set(&mut single.chain(rings.trail.iter_mut().flatten()));
            }
            (ThingKind::Gate, _) => self.gates[index].position = new[0],
            (ThingKind::Enemies, _) => {
                let pack = &mut self.enemies[index];
                set(&mut [&mut pack.position].into_iter().chain(&mut pack.tied_to));
            }
            (ThingKind::Pickup, _) => self.pickups[index].position = new[0],
            (ThingKind::Start, _) => {
                let start = self.start.get_or_insert_default();
                // `above_ground` has no effect on the default position, so it must not take effect now.
                start.above_ground &= start.position.is_some();
                start.position = Some(new[0]);
            }
        }
    }

    /// The index of the objective that a thing's table names, if it names one.
    pub fn objective_of(&self, Thing { kind, index }: Thing) -> Option<usize> {
        let number = match kind {
            ThingKind::Solid => self.solids[index].objective,
            ThingKind::Enemies => self.enemies[index].objective,
            ThingKind::Rings => self.rings[index].objective,
            _ => None,
        };
        usize::try_from(number?).ok()?.checked_sub(1)
    }

    /// The name by which other tables refer to a thing.
    pub(super) fn name_of(&self, Thing { kind, index }: Thing) -> Option<&str> {
        match kind {
            ThingKind::Solid => self.solids[index].name.as_deref(),
            ThingKind::Hazard => self.hazards[index].name.as_deref(),
            ThingKind::Enemies => self.enemies[index].name.as_deref(),
            ThingKind::Vehicle => Some(&self.vehicles[index].name),
            _ => None,
        }
    }

    /// Does nothing for a kind of thing that cannot have a name.
    pub(super) fn set_name(&mut self, Thing { kind, index }: Thing, name: String) {
        match kind {
            ThingKind::Solid => self.solids[index].name = Some(name),
            ThingKind::Hazard => self.hazards[index].name = Some(name),
            ThingKind::Enemies => self.enemies[index].name = Some(name),
            ThingKind::Vehicle => self.vehicles[index].name = name,
            _ => {}
        }
    }
}

/// Rounds to a hundredth, so that arithmetic leaves no long numbers in the file.
pub fn tidy(number: f32) -> f32 {
    // Adding zero turns −0 into 0.
    libm::roundf(number * 100.0) / 100.0 + 0.0
}

pub fn tidy_point(point: Vec3) -> Vec3 {
    point.to_array().map(tidy).into()
}
