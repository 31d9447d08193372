//! The tutorial lessons that a level can show. They teach controls, rules and feats (skilful moves
//! that earn points).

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
        Slice = "slice",
        Wrap = "wrap",
    }
}
