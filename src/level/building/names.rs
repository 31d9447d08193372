//! Looks up the names by which one table refers to the objects of other tables. Many objects can
//! have the same name.

use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::choice::{TYPO_EDITS, excerpt};
use crate::level::faults::wording::fault_tr;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Names(BTreeMap<String, Named>);

/// The objects that have one name, as indices into the stage's lists.
#[derive(Default)]
pub struct Named {
    pub solids: Vec<usize>,
    pub hazards: Vec<usize>,
    pub enemies: Vec<usize>,
    pub vehicles: Vec<usize>,
}

impl Names {
    /// If `name` is given, calls `add` so that it can register objects under that name.
    pub fn entry(&mut self, name: Option<&str>, add: impl FnOnce(&mut Named)) {
        if let Some(name) = name {
            add(self.0.entry(normalised(name)).or_default());
        }
    }

    /// Returns the index of the vehicle with this name, or None if no name is given. Fails unless
    /// exactly one vehicle has the name.
    pub fn vehicle(&self, at: Place, name: Option<&str>) -> Result<Option<usize>, DocFault> {
        let only = |name: &str| match self.find(at, name)?.vehicles[..] {
            [vehicle] => Ok(vehicle),
            _ => Err(at.fault(fault_tr!("fault-not-one-vehicle", name = excerpt(name)))),
        };
        name.map(only).transpose()
    }

    pub fn find(&self, at: Place, name: &str) -> Result<&Named, DocFault> {
        let wanted = normalised(name);
        self.0.get(&wanted).ok_or_else(|| {
            let word = excerpt(name);
            let is_close = |known: &&String| {
                strsim::osa_distance(&word.to_lowercase(), &excerpt(known)) <= TYPO_EDITS
            };
            at.fault(match self.0.keys().find(is_close) {
                Some(known) => fault_tr!(
                    "fault-unknown-name",
                    word,
                    advice = fault_tr!("fault-did-you-mean", name = excerpt(known))
                ),
                None => fault_tr!("fault-nothing-named", word),
            })
        })
    }
}

/// The form in which names are compared.
pub fn normalised(name: &str) -> String {
    name.trim().to_lowercase()
}
