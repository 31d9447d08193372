//! What a picture cost.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stats {
    pub draw_calls: usize,
    pub triangles: usize,
    /// The picture's width as a share of the screen's.
    pub render_scale: f32,
}
