//! Shapes, text and widgets. This module does not depend on the game's rules or content.
//!
//! Everything is drawn on a `Canvas`, which is a plain list of triangles and needs no window. Only
//! `Painter` uses the GPU.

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
