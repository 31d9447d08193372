//! What the player must do to win a level.

use std::ops::Range;

/// One step of a level. The player completes a level's objectives in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Objective {
    pub win: WinCondition,
    /// How this objective can be lost while the ship is still flying.
    pub loss: Option<LossCondition>,
    /// The indices of the level's rings that count towards this objective.
    pub rings: Range<usize>,
}

/// What completes an objective.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WinCondition {
    /// Free flight. Only a trigger can end this objective.
    Free,
    /// Take `count` rings. The HUD's arrow points at the nearest ring. If the rings are `in_order`,
    /// the arrow points at the next ring, and the last ring is the finish.
    Rings {
        count: u32,
        in_order: bool,
    },
    /// Destroy `count` of the targets.
    Hunt {
        count: u32,
    },
    Survive {
        seconds: f32,
    },
    /// Stay in the flight until a vehicle has moved `distance` metres along its route.
    Escort {
        vehicle: usize,
        distance: f32,
    },
    /// Waves of enemies grow until the ship is destroyed.
    Endless,
}

impl WinCondition {
    /// Whether the objective is a course: rings that are flown in order.
    pub fn is_course(self) -> bool {
        matches!(self, Self::Rings { in_order: true, .. })
    }
}

/// A special way in which an objective can go wrong, apart from enemies destroying the ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LossCondition {
    /// The race is lost when `place` rivals have finished.
    Race { place: u32 },
    /// The objective is lost when this vehicle reaches the end of its route.
    Getaway(usize),
    /// The objective is lost when every ward (a solid that the player must protect) is destroyed.
    Wards,
    /// The ship takes damage while it is behind this vehicle.
    Pursuer(usize),
    /// The objective is lost this many seconds after it began.
    Deadline(f32),
}

/// A boss: a vehicle that the player fights in three phases, which are three objectives in a row.
#[derive(Clone, Debug, PartialEq)]
pub struct Boss {
    pub name: String,
    pub vehicle: usize,
    /// The index of the solid whose centre is used as the boss's position.
    pub body: usize,
    pub first_objective: usize,
}

impl Boss {
    pub const PHASES: usize = 3;
}
