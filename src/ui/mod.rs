//! The HUD, the screens and their widgets.
//!
//! Everything is painted on a `Canvas`, a plain list of triangles that needs no window. Only
//! `Painter` touches the GPU.

pub mod art;
mod batches;
mod canvas;
mod colour;
mod cover;
mod font;
mod geometry;
pub mod hud;
mod icons;
pub mod menu;
mod numbers;
mod painter;
pub mod screens;
mod shapes;
mod text;
pub mod theme;

pub use canvas::{Canvas, Layer};
pub use colour::{Colour, Paint};
pub use geometry::{Frame, Rect};
pub use icons::Icon;
pub use painter::Painter;
pub use text::TextStyle;
