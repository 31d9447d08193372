//! The frame statistics that the F3 key shows.

use crate::percentile::percentile;
use crate::text::{decimal, tr};
use crate::view::Stats;
use std::collections::VecDeque;
use std::time::Duration;

const FRAMES_KEPT: usize = 240;

/// The timings of the most recent frames.
#[derive(Default)]
pub struct Figures(VecDeque<FrameTimings>);

struct FrameTimings {
    /// The duration of the whole frame.
    frame: Duration,
    /// The time that the frame's last simulation step took.
    step: Duration,
}

impl Figures {
    pub fn add(&mut self, frame: Duration, step: Duration) {
        if self.0.len() == FRAMES_KEPT {
            self.0.pop_front();
        }
        self.0.push_back(FrameTimings { frame, step });
    }

    pub fn rows(&self, stats: Stats) -> Vec<(String, String)> {
        let time = |timing: fn(&FrameTimings) -> Duration, percent, decimals| {
            tr!(
                "milliseconds",
                number = decimal(self.milliseconds(timing, percent) as f32, decimals)
            )
        };
        vec![
            (tr!("figures-frame-median"), time(|it| it.frame, 50, 1)),
            (tr!("figures-frame-slow"), time(|it| it.frame, 99, 1)),
            (tr!("figures-step-median"), time(|it| it.step, 50, 3)),
            (tr!("figures-draw-calls"), stats.draw_calls.to_string()),
            (tr!("figures-triangles"), stats.triangles.to_string()),
            (
                tr!("figures-render-scale"),
                tr!("percent", number = (stats.render_scale * 100.0).round()),
            ),
        ]
    }

    /// A percentile of one of the timings, in milliseconds.
    fn milliseconds(&self, timing: fn(&FrameTimings) -> Duration, percent: usize) -> f64 {
        percentile(&mut self.0.iter().map(timing).collect::<Vec<_>>(), percent)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_of_the_latest_frames() {
        let mut figures = Figures::default();
        assert_eq!(figures.milliseconds(|it| it.frame, 99), 0.0);
        for seconds in (1..=FRAMES_KEPT + 50).rev() {
            figures.add(Duration::from_secs(seconds as u64), Duration::ZERO);
        }
        assert_eq!(
            [50, 99].map(|rank| figures.milliseconds(|it| it.frame, rank)),
            [120_000.0, 238_000.0]
        );
    }
}
