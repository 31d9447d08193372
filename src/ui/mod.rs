//! The HUD, the screens and their widgets.
