//! The screens. A screen owns its state, and opens another screen by returning a `Transition`.

pub mod common;
mod context;
pub mod editor;
pub mod flight;
pub mod library;
pub mod menus;
mod screen;
pub mod settings;

pub use context::{Context, Host, Inbox, InputState, PasteTarget, PictureUse, UiFeedback};
pub use screen::{
    Destination, FrameTime, KeyPress, Motion, ResumeMode, Role, Screen, Shortcut, Transition,
    Widgets,
};
