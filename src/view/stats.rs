//! The rendering cost of one frame.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stats {
    pub draw_calls: usize,
    pub triangles: usize,
    /// The 3D picture's width as a fraction of the screen's width.
    pub render_scale: f32,
}

impl Stats {
    /// Returns these statistics with more draw calls and triangles added.
    pub fn plus(self, (draw_calls, triangles): (usize, usize)) -> Self {
        Self {
            draw_calls: self.draw_calls + draw_calls,
            triangles: self.triangles + triangles,
            ..self
        }
    }
}
