//! Shapes, text and widgets. It knows nothing of the game.
//!
//! Everything is painted on a `Canvas`, a plain list of triangles that needs no window. Only
//! `Painter` touches the GPU.

mod batches;
mod canvas;
mod colour;
mod font;
mod geometry;
mod icons;
pub mod menu;
mod painter;
mod shapes;
mod tessellate;
mod text;
pub mod theme;

pub use canvas::{Canvas, Layer};
pub use colour::{Colour, Paint};
pub use geometry::{Frame, Rect};
pub use icons::Icon;
pub use painter::Painter;
pub use text::TextStyle;
