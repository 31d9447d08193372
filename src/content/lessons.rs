//! The controls and the moves that a level can teach with on-screen prompts.

use super::table::table;

table! {
    pub enum Lesson {
        Steer = "steer",
        Thrust = "thrust",
        Brake = "brake",
        Climb = "climb",
        Fire = "fire",
        Dash = "dash",
        Snap = "snap",
        Lure = "lure",
    }
}
