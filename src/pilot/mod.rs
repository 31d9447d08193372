//! The simulated players.
