//! What a picture cost.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stats {
    pub draw_calls: usize,
    pub triangles: usize,
    /// The picture's width as a share of the screen's.
    pub render_scale: f32,
}

impl Stats {
    /// With so many more draw calls and triangles.
    pub fn plus(self, (draw_calls, triangles): (usize, usize)) -> Self {
        Self {
            draw_calls: self.draw_calls + draw_calls,
            triangles: self.triangles + triangles,
            ..self
        }
    }
}
