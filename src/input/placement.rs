//! Where the player has moved the touch buttons, and the search that keeps the buttons apart.

use super::Key;
use crate::text::tr;
use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// The number of points along each side of the grid on which a free position is searched for.
const GRID_POINTS: u32 = 64;
/// How many times a button is pushed away from its neighbours, before the grid is searched instead.
const PUSHES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub centre: Vec2,
    pub radius: f32,
}

impl Circle {
    pub(super) fn is_hit(self, at: Vec2, margin: f32) -> bool {
        at.distance(self.centre) <= self.radius + margin
    }
}

/// A touch button that the player can move and resize.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movable {
    Fire,
    Dash,
    Turn,
    Stick,
}

impl Movable {
    pub const ALL: [Self; 4] = [Self::Fire, Self::Dash, Self::Turn, Self::Stick];

    /// The button's name in the player's language.
    pub fn name(self) -> String {
        match self {
            Self::Fire => Key::Fire.name(),
            Self::Dash => Key::Dash.name(),
            Self::Turn => Key::Turn.name(),
            Self::Stick => tr!("setting-touch-stick"),
        }
    }
}

/// How one button differs from its default. Stored by field name, so no field may be renamed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ButtonPlacement {
    /// How far the button is moved away from its own side of the screen, in dp.
    pub inward: f32,
    /// How far the button is moved up, in dp.
    pub up: f32,
    /// The button's size, as a percentage of its default size.
    pub percent: u32,
}

impl Default for ButtonPlacement {
    fn default() -> Self {
        Self { inward: 0.0, up: 0.0, percent: 100 }
    }
}

/// The placement of each button. Stored by field name, so no field may be renamed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ButtonPlacements {
    fire: ButtonPlacement,
    dash: ButtonPlacement,
    turn: ButtonPlacement,
    stick: ButtonPlacement,
}

impl ButtonPlacements {
    pub fn get(&self, button: Movable) -> ButtonPlacement {
        [self.fire, self.dash, self.turn, self.stick][button as usize]
    }

    pub fn set(&mut self, button: Movable, placement: ButtonPlacement) {
        *[&mut self.fire, &mut self.dash, &mut self.turn, &mut self.stick][button as usize] =
            placement;
    }

    /// Returns these placements with the default for any position that is not a finite number.
    pub fn sanitised(mut self) -> Self {
        for button in Movable::ALL {
            let placement = self.get(button);
            if !vec2(placement.inward, placement.up).is_finite() {
                self.set(button, ButtonPlacement::default());
            }
        }
        self
    }
}

/// The part of the screen that buttons may use, in pixels.
pub(super) struct FreeArea {
    pub min: Vec2,
    pub max: Vec2,
    /// The least distance between a button and an obstacle.
    pub gap: f32,
    pub obstacles: Vec<Circle>,
}

impl FreeArea {
    /// Returns the circle nearest to `wanted` that is inside the area and clear of every obstacle,
    /// or `None` if a circle of that size fits nowhere.
    pub fn nearest_to(&self, wanted: Circle) -> Option<Circle> {
        let radius = wanted.radius;
        let (min, max) = (self.min + radius, self.max - radius);
        let inside = |centre: Vec2| centre.max(min).min(max);
        let obstacle_at = |centre: Vec2| {
            self.obstacles.iter().find(|other| other.is_hit(centre, radius + self.gap))
        };
        let target = inside(wanted.centre);
        let mut centre = target;
        for _ in 0..PUSHES {
            let Some(other) = obstacle_at(centre) else { return Some(Circle { centre, radius }) };
            let away = (centre - other.centre).normalize_or(Vec2::NEG_Y);
            // Push by 1.5 gaps instead of 1, so that the button still has a full gap after its
            // position is rounded.
            centre = inside(other.centre + away * (other.radius + radius + 1.5 * self.gap));
        }
        (0..GRID_POINTS * GRID_POINTS)
            .map(|index| vec2((index % GRID_POINTS) as f32, (index / GRID_POINTS) as f32))
            .map(|cell| min + (max - min) * cell / (GRID_POINTS - 1) as f32)
            .filter(|&centre| obstacle_at(centre).is_none())
            .min_by(|a, b| a.distance_squared(target).total_cmp(&b.distance_squared(target)))
            .map(|centre| Circle { centre, radius })
    }
}
