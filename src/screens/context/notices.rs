//! Messages for the player, shown one at a time for long enough to read.

use std::collections::VecDeque;

const FADE_SECONDS: f32 = 0.25;
const LEAST_SECONDS: f32 = 2.0;
/// A slow reader's pace. Scripts whose characters say more also take more bytes for each.
const BYTES_PER_SECOND: f32 = 14.0;
const MOST_SECONDS: f32 = 14.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Toast {
    pub text: String,
    pub is_warning: bool,
}

#[derive(Debug, Default)]
pub struct Notices {
    queue: VecDeque<(Toast, Persistence)>,
    /// Seconds for which the first has been shown.
    age: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Persistence {
    UntilRead,
    UntilNext,
}

impl Notices {
    /// Says something that must not be missed, such as that a save was damaged.
    pub fn insist(&mut self, text: impl ToString) {
        self.add(Toast { text: text.to_string(), is_warning: true }, Persistence::UntilRead);
    }

    /// Says that what the player just tried did not work. Any later notice takes its place.
    pub fn warn(&mut self, text: impl ToString) {
        self.add(Toast { text: text.to_string(), is_warning: true }, Persistence::UntilNext);
    }

    /// Says what just happened. Any later notice takes its place.
    pub fn mention(&mut self, text: impl ToString) {
        self.add(Toast { text: text.to_string(), is_warning: false }, Persistence::UntilNext);
    }

    pub fn advance(&mut self, seconds: f32) {
        let Some((notice, _)) = self.queue.front() else { return };
        self.age += seconds;
        if self.age >= lifetime(notice) {
            self.queue.pop_front();
            self.age = 0.0;
        }
    }

    /// The notice on show, and how far it has faded in, from 0 to 1.
    pub fn showing(&self) -> Option<(&Toast, f32)> {
        let (notice, _) = self.queue.front()?;
        Some((notice, (self.age.min(lifetime(notice) - self.age) / FADE_SECONDS).min(1.0)))
    }

    /// Takes away those that any later notice would.
    pub fn drop_passing(&mut self) {
        if self.queue.front().is_none_or(|(_, stay)| *stay == Persistence::UntilNext) {
            self.age = 0.0;
        }
        self.queue.retain(|(_, stay)| *stay == Persistence::UntilRead);
    }

    fn add(&mut self, notice: Toast, stay: Persistence) {
        self.drop_passing();
        if self.queue.iter().all(|(queued, _)| *queued != notice) {
            self.queue.push_back((notice, stay));
        }
    }
}

fn lifetime(notice: &Toast) -> f32 {
    (LEAST_SECONDS + notice.text.len() as f32 / BYTES_PER_SECOND).min(MOST_SECONDS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn passing_remarks_give_way_but_important_ones_are_shown_in_full() {
        let mut notices = Notices::default();
        notices.mention("plugged in");
        notices.insist("damaged");
        notices.insist("damaged");
        notices.warn("misspelt");
        notices.mention("reloaded");
        let mut shown = Vec::new();
        while let Some((notice, _)) = notices.showing() {
            shown.push(notice.text.clone());
            notices.advance(1.0);
        }
        assert_eq!(shown, [["damaged"; 3], ["reloaded"; 3]].concat());
    }
}
