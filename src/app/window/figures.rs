//! The measurements that F3 shows.

use crate::percentile::percentile;
use crate::view::Stats;
use std::collections::VecDeque;
use std::time::Duration;

const FRAMES_KEPT: usize = 240;

/// The latest frames' times and step costs.
#[derive(Default)]
pub struct Figures(VecDeque<[Duration; 2]>);

impl Figures {
    pub fn add(&mut self, frame: Duration, step: Duration) {
        if self.0.len() == FRAMES_KEPT {
            self.0.pop_front();
        }
        self.0.push_back([frame, step]);
    }

    pub fn rows(&self, stats: Stats) -> Vec<(&'static str, String)> {
        vec![
            ("Frame, median", format!("{:.1} ms", self.milliseconds(0, 50))),
            ("Frame, 99th", format!("{:.1} ms", self.milliseconds(0, 99))),
            ("Step, median", format!("{:.3} ms", self.milliseconds(1, 50))),
            ("Draw calls", stats.draw_calls.to_string()),
            ("Triangles", stats.triangles.to_string()),
            ("Render scale", format!("{:.0}%", stats.render_scale * 100.0)),
        ]
    }

    /// A percentile of one column.
    fn milliseconds(&self, column: usize, percent: usize) -> f64 {
        percentile(&mut self.0.iter().map(|frame| frame[column]).collect::<Vec<_>>(), percent)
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
            figures.add(Duration::from_secs(seconds as u64), Duration::ZERO);
        }
        assert_eq!([50, 99].map(|rank| figures.milliseconds(0, rank)), [120_000.0, 238_000.0]);
    }
}
