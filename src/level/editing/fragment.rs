//! Copies things from one level document into another. A document that holds only the things to
//! add is called a fragment.

use super::links::unused_name;
use super::thing::{Selection, Thing, ThingKind};
use crate::level::building::names::normalised;
use crate::level::doc::{LevelDoc, TerrainKind};
use std::collections::BTreeMap;

/// Flat land cannot have a peak or a valley, so it becomes hills of this height, in metres.
const LOW_HILLS: f32 = 12.0;

impl LevelDoc {
    /// A fragment with copies of the selected things.
    pub(super) fn fragment_of(&self, selection: &Selection) -> Self {
        let mut fragment = self.clone();
        fragment.retain_things(&|thing| selection.contains(thing));
        fragment.drop_dead_links();
        fragment
    }

    /// Adds the things of a fragment, and returns them. A name that this level already uses is
    /// replaced, so that the fragment's triggers act only on the fragment's things.
    pub(super) fn add_fragment(&mut self, mut fragment: Self) -> Vec<Thing> {
        fragment.rename_for(self);
        let added = fragment.things().filter(|thing| thing.kind != ThingKind::Start);
        let added = added.map(|it| Thing { index: self.count_of(it.kind) + it.index, ..it });
        let added = Vec::from_iter(added);
        let land =
            fragment.terrain.take().filter(|it| !it.peaks.is_empty() || !it.valleys.is_empty());
        if let Some(land) = land {
            let terrain = self.terrain.get_or_insert_default();
            if terrain.kind == TerrainKind::Flat {
                terrain.kind = TerrainKind::Hills;
                terrain.height = Some(LOW_HILLS);
            }
            terrain.peaks.extend(land.peaks);
            terrain.valleys.extend(land.valleys);
        }
        self.append(fragment);
        added
    }

    fn rename_for(&mut self, level: &Self) {
        let in_level = level.names();
        let mut taken = &in_level | &self.names();
        let mut new_names = BTreeMap::new();
        for name in self.names().intersection(&in_level) {
            let new = unused_name(name, &taken);
            taken.insert(new.clone());
            new_names.insert(name.clone(), new);
        }
        let mut names = Vec::from_iter(self.vehicles.iter_mut().map(|it| &mut it.name));
        names.extend(self.solids.iter_mut().flat_map(|it| it.name.iter_mut().chain(&mut it.rides)));
        names
            .extend(self.hazards.iter_mut().flat_map(|it| it.name.iter_mut().chain(&mut it.rides)));
        names.extend(self.rings.iter_mut().flat_map(|it| &mut it.rides));
        for pack in &mut self.enemies {
            names
                .extend([&mut pack.name, &mut pack.rides, &mut pack.held_by].into_iter().flatten());
        }
        for it in &mut self.triggers {
            names.extend(
                [&mut it.start, &mut it.stop, &mut it.open, &mut it.shed].into_iter().flatten(),
            );
            names.extend([&mut it.destroyed, &mut it.snapped].into_iter().flatten());
            names.extend(
                it.show.iter_mut().flat_map(|it| it.subject.iter_mut().chain(&mut it.rides)),
            );
        }
        for name in names {
            if let Some(new) = new_names.get(&normalised(name)) {
                name.clone_from(new);
            }
        }
    }
}
