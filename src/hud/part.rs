//! The parts of the HUD, and their names.

use crate::text::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HudPart {
    Score,
    Multiplier,
    SpeedBonus,
    Hull,
    Objective,
    /// The line under the objective that shows how close the player is to failing the objective.
    LossMargin,
    Boost,
    Radar,
    Gauge,
    Mirror,
    Headline,
    /// The goal's label.
    Marker,
    /// The arrow towards a goal that is off the screen.
    GoalArrow,
    Threat,
    /// A pop-up message: points, a feat (a skilful move), a challenge, a boss's name, or the
    /// player's lead over the ghost.
    Message,
    /// The label that names another part for a new player.
    Introduction,

    Fire,
    Dash,
    Turn,
    Recentre,
    /// A control that has no variant of its own in this enum, or a control's caption.
    OtherControl,
    /// The area that a thumb covers while it rests on Fire, Climb or the stick.
    Thumb,

    Ship,
    /// The finger that is climbing or diving.
    Finger,
    Goal,
    Gate,
    /// The mark on an enemy that is about to attack.
    Danger,
    /// The tag above an enemy.
    EnemyTag,
}

impl HudPart {
    /// The parts that have a name and a description, in the order in which the game's guide lists
    /// them.
    pub const NAMED: [Self; 15] = [
        Self::Hull,
        Self::Multiplier,
        Self::SpeedBonus,
        Self::Radar,
        Self::Gauge,
        Self::Objective,
        Self::GoalArrow,
        Self::Gate,
        Self::Mirror,
        Self::Threat,
        Self::EnemyTag,
        Self::Danger,
        Self::Dash,
        Self::Turn,
        Self::Recentre,
    ];

    /// The id of the message that names the part. The profile stores these ids, so they must not
    /// change.
    pub(super) fn id(self) -> Option<&'static str> {
        Some(match self {
            Self::Hull => "part-hull",
            Self::Multiplier => "part-multiplier",
            Self::SpeedBonus => "part-speed",
            Self::Radar => "part-radar",
            Self::Gauge => "part-gauge",
            Self::Objective => "part-objective",
            Self::GoalArrow => "part-goal-arrow",
            Self::Gate => "part-gate",
            Self::Mirror => "part-mirror",
            Self::Threat => "part-threat",
            Self::EnemyTag => "part-enemy",
            Self::Danger => "part-danger",
            Self::Dash => "part-dash",
            Self::Turn => "part-turn",
            Self::Recentre => "part-recentre",
            _ => return None,
        })
    }

    /// The part's name in the player's language. Empty for a part that is not in `NAMED`.
    pub fn name(self) -> String {
        self.id().map(|id| tr!(id)).unwrap_or_default()
    }

    /// A few words on what the part shows or does. Empty for a part that is not in `NAMED`.
    pub fn description(self) -> String {
        self.id().map(|id| tr!(format!("{id}.about"))).unwrap_or_default()
    }
}
