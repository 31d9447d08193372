//! Queues events from the activity for the game, and blocks the game's thread while the game is
//! suspended.

use super::controllers::PadAxes;
use crate::platform::{AudioShare, Heat, Insets, SystemEvent};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// The number of frames that a suspended game draws before it sleeps. A window that stays visible,
/// as in split screen, then shows the pause screen at the window's current size.
const SETTLING_FRAMES: u8 = 20;
/// After the activity asks the game to sleep, the game finishes its current frame and runs this
/// many more. An extra frame is needed because the engine accepts a new surface only between
/// frames, and because only the game's next poll proves that it has handled the last events.
const FRAMES_BEFORE_SLEEP: u8 = 1;
/// How long the activity waits for the game to sleep. Android reports an app as unresponsive after
/// five seconds, and the activity waits twice when it leaves the screen.
const SLEEP_TIMEOUT: Duration = Duration::from_secs(2);

pub static MAILBOX: Mailbox = Mailbox {
    state: Mutex::new(State {
        events: Vec::new(),
        status: Status {
            density: 1.0,
            insets: Insets { left: 0.0, top: 0.0, right: 0.0, bottom: 0.0 },
            refresh_rate: None,
            heat: Heat::Normal,
            audio_share: AudioShare::All,
            haptics_are_off: false,
        },
        pad: PadAxes::AT_REST,
        active: false,
        announced_active: true,
        frames_to_draw: 0,
        asleep: true,
    }),
    changed: Condvar::new(),
};

pub struct Mailbox {
    state: Mutex<State>,
    changed: Condvar,
}

/// The system's status, as the activity last reported it.
#[derive(Clone, Copy)]
pub struct Status {
    pub density: f32,
    pub insets: Insets,
    pub refresh_rate: Option<f32>,
    pub heat: Heat,
    pub audio_share: AudioShare,
    pub haptics_are_off: bool,
}

struct State {
    events: Vec<SystemEvent>,
    status: Status,
    /// The positions of the pad's axes when they were last posted.
    pad: PadAxes,
    active: bool,
    /// Whether the game was last sent `Resume` (true) or `Suspend` (false). True at first, because
    /// a new game assumes that it is running.
    announced_active: bool,
    /// The number of frames that must still be drawn before a suspended game may sleep.
    frames_to_draw: u8,
    /// Whether the game is waiting in `collect` or has not been started yet.
    asleep: bool,
}

impl State {
    fn may_sleep(&self) -> bool {
        !self.active && self.frames_to_draw == 0
    }

    fn announce_change(&mut self) {
        if self.announced_active != self.active {
            self.announced_active = self.active;
            self.events.push(if self.active { SystemEvent::Resume } else { SystemEvent::Suspend });
        }
    }
}

impl Mailbox {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Queues an input event. While the game is suspended the event is dropped, which is safe
    /// because `Suspend` has already released every held control.
    pub fn post(&self, event: SystemEvent) {
        let mut state = self.lock();
        if state.active {
            state.events.push(event);
        }
    }

    /// Queues an event even while the game is suspended. Results from another app or from a dialog
    /// arrive at such times.
    pub fn post_always(&self, event: SystemEvent) {
        self.lock().events.push(event);
    }

    pub fn move_pad(&self, axes: PadAxes) {
        let mut state = self.lock();
        if state.active {
            let before = std::mem::replace(&mut state.pad, axes);
            state.events.extend(axes.changes_from(before).map(SystemEvent::Pad));
        }
    }

    pub fn update_status(&self, update: impl FnOnce(&mut Status)) {
        let mut state = self.lock();
        let share = state.status.audio_share;
        update(&mut state.status);
        // Wake the game with a redraw, so that it applies the new volume at once. On a static
        // screen the game polls rarely, and would take up to a second to notice.
        if state.active && state.status.audio_share != share {
            state.events.push(SystemEvent::Redraw);
        }
    }

    pub fn status(&self) -> Status {
        self.lock().status
    }

    pub fn set_active(&self, active: bool) {
        let mut state = self.lock();
        state.active = active;
        state.pad = PadAxes::AT_REST;
        state.announce_change();
        drop(state);
        self.redraw();
    }

    pub fn redraw(&self) {
        let mut state = self.lock();
        state.frames_to_draw = SETTLING_FRAMES;
        state.asleep = false;
        self.changed.notify_all();
    }

    /// Tells a suspended game to sleep as soon as it can, and waits. Returns false on a timeout.
    pub fn await_sleep(&self) -> bool {
        let mut state = self.lock();
        state.frames_to_draw = state.frames_to_draw.min(FRAMES_BEFORE_SLEEP);
        // Do not wait for an active game, because it will not sleep. This happens when a new
        // activity resumes the game before the old activity loses its surface.
        let busy = |state: &mut State| !state.asleep && !state.active;
        self.changed
            .wait_timeout_while(state, SLEEP_TIMEOUT, busy)
            .is_ok_and(|(_, end)| !end.timed_out())
    }

    /// Moves the queued events into `events`. The game calls this once a frame. Blocks while the
    /// game is suspended and has nothing to draw.
    pub fn collect(&self, events: &mut Vec<SystemEvent>) {
        let mut state = self.lock();
        while state.may_sleep() {
            state.asleep = true;
            self.changed.notify_all();
            state = self.changed.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        state.announce_change();
        events.append(&mut state.events);
        if state.frames_to_draw > 0 {
            state.frames_to_draw -= 1;
            events.push(SystemEvent::Redraw);
        }
    }
}
