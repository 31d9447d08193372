//! Engine, effects and music.
