//! The picture, the sound and the trace, each of which follows a run tick by tick.

use crate::run::{Run, Trace};
use crate::screens::Motion;
use crate::sound::Sound;
use crate::view::View;
use std::io;

pub struct Observers {
    pub view: View,
    pub sound: Option<Sound>,
    pub trace: Option<Trace>,
    pub trace_error: Option<io::Error>,
}

impl Observers {
    pub fn observe(&mut self, run: &Run, motion: Motion) {
        self.view.observe(run);
        if motion == Motion::Showcase {
            return;
        }
        let ship = &run.sim().player().ship;
        if let Some(sound) = &mut self.sound {
            run.sim()
                .events()
                .iter()
                .for_each(|event| sound.hear(event, ship.position, ship.angles.yaw));
        }
        if motion == Motion::Flight {
            self.write_trace(|trace| trace.write(run));
        }
    }

    /// A trace that fails is dropped, and play goes on.
    pub fn write_trace(&mut self, write: impl FnOnce(&mut Trace) -> io::Result<()>) {
        if let Some(Err(error)) = self.trace.as_mut().map(write) {
            (self.trace, self.trace_error) = (None, Some(error));
        }
    }
}
