//! The queue of notices for the player. One notice is shown at a time, for long enough to read it.

use std::collections::VecDeque;

const FADE_SECONDS: f32 = 0.25;
/// The time that a notice is shown for, in seconds, before its reading time is added.
const BASE_SECONDS: f32 = 2.0;
/// A slow reader's speed, in UTF-8 bytes a second. Bytes suit every language, because a script with
/// more meaning in each character also uses more bytes for each character.
const BYTES_PER_SECOND: f32 = 14.0;
const MOST_SECONDS: f32 = 14.0;

/// A notice that appears briefly at the top of the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Toast {
    pub text: String,
    pub is_warning: bool,
}

#[derive(Debug, Default)]
pub struct Notices {
    queue: VecDeque<(Toast, Importance)>,
    /// How long the first notice in the queue has been shown, in seconds.
    age: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Importance {
    /// The notice is always shown for its full time.
    Important,
    /// The notice is removed when any later notice arrives.
    Replaceable,
}

impl Notices {
    pub fn add_important(&mut self, notice: Toast) {
        self.add(notice, Importance::Important);
    }

    pub fn add_replaceable(&mut self, notice: Toast) {
        self.add(notice, Importance::Replaceable);
    }

    pub fn advance(&mut self, seconds: f32) {
        let Some((notice, _)) = self.queue.front() else { return };
        self.age += seconds;
        if self.age >= lifetime(notice) {
            self.queue.pop_front();
            self.age = 0.0;
        }
    }

    /// The notice that is on the screen, and its opacity from 0 to 1.
    pub fn visible(&self) -> Option<(&Toast, f32)> {
        let (notice, _) = self.queue.front()?;
        let seconds_from_start_or_end = self.age.min(lifetime(notice) - self.age);
        Some((notice, (seconds_from_start_or_end / FADE_SECONDS).min(1.0)))
    }

    fn clear_replaceable(&mut self) {
        if self.queue.front().is_none_or(|(_, importance)| *importance == Importance::Replaceable) {
            self.age = 0.0;
        }
        self.queue.retain(|(_, importance)| *importance == Importance::Important);
    }

    /// Removes a replaceable notice if that notice is a warning.
    pub fn clear_replaceable_warning(&mut self) {
        if self.queue.back().is_some_and(|(notice, _)| notice.is_warning) {
            self.clear_replaceable();
        }
    }

    fn add(&mut self, notice: Toast, importance: Importance) {
        self.clear_replaceable();
        if self.queue.iter().all(|(queued, _)| *queued != notice) {
            self.queue.push_back((notice, importance));
        }
    }
}

/// How long a notice is shown, in seconds.
fn lifetime(notice: &Toast) -> f32 {
    (BASE_SECONDS + notice.text.len() as f32 / BYTES_PER_SECOND).min(MOST_SECONDS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_notice_replaces_an_ordinary_notice_and_waits_behind_an_important_notice() {
        let toast = |text: &str| Toast { text: text.into(), is_warning: false };
        let mut notices = Notices::default();
        notices.add_replaceable(toast("plugged in"));
        notices.add_important(toast("damaged"));
        notices.add_important(toast("damaged"));
        notices.add_replaceable(toast("misspelt"));
        notices.add_replaceable(toast("reloaded"));
        let mut shown = Vec::new();
        while let Some((notice, _)) = notices.visible() {
            shown.push(notice.text.clone());
            notices.advance(1.0);
        }
        assert_eq!(shown, [["damaged"; 3], ["reloaded"; 3]].concat());
    }
}
