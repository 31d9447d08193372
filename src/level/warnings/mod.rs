//! Warnings about a level that builds, but that may be impossible to win or to complete.

mod challenges;
mod objectives;

use super::building::{objective, stage};
use super::doc::LevelDoc;
use super::faults::check::{DocFault, Place};
use super::reading::syntax::Parsed;
use super::{LevelError, Source};
use crate::sim::Stage;
use crate::slices::finish;

/// Every warning that needs no flight. `stage` must be built from `doc`.
pub fn of(doc: &LevelDoc, stage: &Stage) -> Vec<DocFault> {
    objectives::warnings(doc, stage).into_iter().chain(challenges::warnings(stage)).collect()
}

impl Source {
    /// Builds the level like `build`, and also returns the reasons why it may be impossible to win.
    pub fn build_with_warnings(&self) -> Result<(Stage, Vec<LevelError>), LevelError> {
        let parsed = Parsed::new(&self.name, &self.text)?;
        let doc = parsed.doc()?;
        let stage = finish(stage::build(&self.name, &doc, self.image_data()))
            .map_err(|fault| parsed.locate(&fault))?;
        let faults = objectives::warnings(&doc, &stage);
        Ok((stage, faults.iter().map(|fault| parsed.locate(fault)).collect()))
    }

    /// Warnings about the challenges that no flight can meet. `stage` must be built from this
    /// level.
    pub fn challenge_warnings(&self, stage: &Stage) -> Result<Vec<LevelError>, LevelError> {
        let faults = challenges::warnings(stage);
        if faults.is_empty() {
            return Ok(Vec::new());
        }
        let parsed = Parsed::new(&self.name, &self.text)?;
        Ok(faults.iter().map(|fault| parsed.locate(fault)).collect())
    }

    /// Attaches `message` to the line of the objective with the index `number`.
    pub fn at_objective(&self, number: usize, message: String) -> Result<LevelError, LevelError> {
        let parsed = Parsed::new(&self.name, &self.text)?;
        let doc = parsed.doc()?;
        // A level without an objective table is won by collecting its rings, so attach the message
        // to the `rings` key.
        let place = match objective::listed(&doc) {
            Ok([]) => Place::ROOT.key("rings"),
            _ => objective::place(&doc, number),
        };
        Ok(parsed.locate(&DocFault { cause: message, ..place.fault("") }))
    }
}
