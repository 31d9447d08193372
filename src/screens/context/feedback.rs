//! How the menus respond to the player: notices, menu sounds and requests to redraw.

use super::notices::{Notices, Toast};
use crate::sound::MenuCue;

/// How long frames are still drawn after a change, in seconds, so that animations can finish.
const REDRAW_SECONDS: f32 = 0.6;

#[derive(Default)]
pub struct UiFeedback {
    notices: Notices,
    /// The queue of menu sounds that the window has not played yet.
    cues: Vec<MenuCue>,
    /// The time for which frames must still be drawn, in seconds.
    redraw_seconds_left: f32,
}

impl UiFeedback {
    /// Queues a menu sound.
    pub fn play(&mut self, cue: MenuCue) {
        self.cues.push(cue);
    }

    pub fn queued_cue_count(&self) -> usize {
        self.cues.len()
    }

    /// Empties the queue of menu sounds, and returns the sounds.
    pub fn take_cues(&mut self) -> Vec<MenuCue> {
        std::mem::take(&mut self.cues)
    }

    /// Shows a notice about what just happened. Any later notice replaces this notice.
    pub fn inform(&mut self, text: impl ToString) {
        self.notices.add_replaceable(Toast { text: text.to_string(), is_warning: false });
    }

    /// Shows a warning that an action failed. Any later notice replaces this warning.
    pub fn warn(&mut self, text: impl ToString) {
        self.notices.add_replaceable(Toast { text: text.to_string(), is_warning: true });
    }

    /// Shows a warning that the player must not miss, such as a damaged save. Later notices wait
    /// until this warning has been shown for its full time.
    pub fn alert(&mut self, text: impl ToString) {
        self.notices.add_important(Toast { text: text.to_string(), is_warning: true });
    }

    /// Plays the refusal sound, and shows why the player's action is not possible.
    pub fn refuse(&mut self, reason: impl ToString) {
        self.play(MenuCue::Refuse);
        self.warn(reason);
    }

    /// Removes a notice that came from `warn` or `refuse`. Other notices stay.
    pub fn clear_warning(&mut self) {
        self.notices.clear_replaceable_warning();
    }

    /// The notice that is on the screen, and its opacity from 0 to 1.
    pub fn visible_notice(&self) -> Option<(&Toast, f32)> {
        self.notices.visible()
    }

    /// Ages the visible notice. While the game lacks the focus, a notice that has faded in stays
    /// visible, so that the player does not miss it.
    pub fn animate_notice(&mut self, seconds: f32, has_focus: bool) {
        let opacity = |notices: &Notices| notices.visible().map(|(_, opacity)| opacity);
        let before = opacity(&self.notices);
        if has_focus || before.is_some_and(|opacity| opacity < 1.0) {
            self.notices.advance(seconds.min(1.0));
        }
        if opacity(&self.notices) != before {
            self.request_redraw();
        }
    }

    /// Makes the game draw frames for the next `REDRAW_SECONDS`, even if nothing else moves.
    pub fn request_redraw(&mut self) {
        self.redraw_seconds_left = REDRAW_SECONDS;
    }

    pub fn advance_redraw_timer(&mut self, seconds: f32) {
        self.redraw_seconds_left -= seconds;
    }

    pub fn needs_redraw(&self) -> bool {
        self.redraw_seconds_left > 0.0
    }
}
