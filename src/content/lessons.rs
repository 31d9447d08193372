//! The controls, the rules and the feats that a level can teach.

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
        Rest = "rest",
        Dive = "dive",
        Turn = "turn",
        Gate = "gate",
        Speed = "speed",
    }
}
