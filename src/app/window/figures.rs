//! The measurements that F3 shows.

use crate::view::Stats;
use std::collections::VecDeque;
use std::time::Duration;

const FRAMES_KEPT: usize = 240;

/// The latest frames' times and step costs, in seconds.
#[derive(Default)]
pub struct Figures(VecDeque<[f32; 2]>);

impl Figures {
    pub fn add(&mut self, frame_seconds: f32, step: Duration) {
        if self.0.len() == FRAMES_KEPT {
            self.0.pop_front();
        }
        self.0.push_back([frame_seconds, step.as_secs_f32()]);
    }

    pub fn rows(&self, stats: Stats) -> Vec<(&'static str, String)> {
        vec![
            ("Frame, median", format!("{:.1} ms", self.milliseconds(0, 50))),
            ("Frame, 99th", format!("{:.1} ms", self.milliseconds(0, 99))),
            ("Step, median", format!("{:.3} ms", self.milliseconds(1, 50))),
            ("Draw calls", format!("{} + 1", stats.draw_calls)),
            ("Triangles", stats.triangles.to_string()),
            ("Render scale", format!("{:.0}%", stats.render_scale * 100.0)),
        ]
    }

    /// A percentile of one column, by nearest rank.
    fn milliseconds(&self, column: usize, percentile: usize) -> f32 {
        let mut times: Vec<f32> = self.0.iter().map(|frame| frame[column]).collect();
        times.sort_by(f32::total_cmp);
        let rank = (times.len() * percentile).div_ceil(100);
        times.get(rank.saturating_sub(1)).map_or(0.0, |seconds| seconds * 1000.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_of_the_latest_frames() {
        let mut figures = Figures::default();
        assert_eq!(figures.milliseconds(0, 99), 0.0);
        for seconds in (1..=FRAMES_KEPT + 50).rev() {
            figures.add(seconds as f32, Duration::ZERO);
        }
        assert_eq!([50, 99].map(|rank| figures.milliseconds(0, rank)), [120_000.0, 238_000.0]);
    }
}
