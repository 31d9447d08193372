//! The renderer, the sound and the trace file, which are all updated from the flight after each
//! tick.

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
        if let Some(sound) = &mut self.sound {
            sound.observe(run.sim(), run.dangers());
        }
        if motion == Motion::Flight {
            self.write_trace(|trace| trace.write(run));
        }
    }

    /// Writes to the trace, if there is one. After an error the trace is closed, and the game
    /// continues.
    pub fn write_trace(&mut self, write: impl FnOnce(&mut Trace) -> io::Result<()>) {
        if let Some(Err(error)) = self.trace.as_mut().map(write) {
            self.trace = None;
            self.trace_error = Some(error);
        }
    }
}
