//! A moment of a run that a replay can return to.

use super::Run;
use crate::camera::Camera;
use crate::level::Source;
use crate::sim::{Simulation, Stage, State};
use std::sync::Arc;

pub struct Bookmark {
    source: Arc<Source>,
    stage: Arc<Stage>,
    state: State,
    camera: Camera,
}

impl Run {
    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            source: self.source.clone(),
            stage: self.sim.stage().clone(),
            state: self.sim.state().clone(),
            camera: self.camera,
        }
    }
}

impl Bookmark {
    pub fn tick(&self) -> u32 {
        self.state.tick
    }

    /// A run that goes on exactly as the marked run did.
    pub fn run(&self) -> Option<Run> {
        let sim = Simulation::restore(self.stage.clone(), self.state.clone()).ok()?;
        let mut run = Run { camera: self.camera, ..Run::resume(self.source.clone(), sim, None) };
        run.previous_view = run.view();
        Some(run)
    }
}
