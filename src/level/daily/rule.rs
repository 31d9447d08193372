//! The special rules of the Daily. Each day's course has one of these rules.

use super::START;
use crate::content::HazardKind;
use crate::content::{MAX_POWER, ShipKind, WeaponKind};
use crate::level::doc::*;
use crate::level::pieces::{CentreLine, add_rivals};
use glam::{Vec3, vec3};
use quad_rand::RandGenerator;

/// The average speed, in m/s, that the ship needs to finish within the time limit of `Rule::Clock`.
const TIME_LIMIT_SPEED: f32 = 60.0;
const LOAN_SHIPS: [ShipKind; 3] = [ShipKind::Wren, ShipKind::Swift, ShipKind::Condor];
const HEAVY_WEAPONS: [WeaponKind; 3] = [WeaponKind::Spread, WeaponKind::Homing, WeaponKind::Lance];
const PURSUER: &str = "pursuer";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Clock,
    Race,
    Pursuit,
    Loan,
    Barrage,
    Infestation,
    ThinAir,
}

impl Rule {
    /// The rule for a day, counted from 1970. Each rule comes once in every block of seven days, on
    /// a different weekday each time.
    pub fn of(day: u32) -> Self {
        use Rule::*;
        const ALL: [Rule; 7] = [Clock, Infestation, Race, ThinAir, Pursuit, Loan, Barrage];
        ALL[(day + day / 7) as usize % ALL.len()]
    }

    /// The id of the translated message with the rule's name. The message's attribute `brief`
    /// explains the rule.
    pub fn message(self) -> &'static str {
        match self {
            Self::Clock => "daily-clock",
            Self::Race => "daily-race",
            Self::Pursuit => "daily-pursuit",
            Self::Loan => "daily-loan",
            Self::Barrage => "daily-barrage",
            Self::Infestation => "daily-infestation",
            Self::ThinAir => "daily-thin-air",
        }
    }

    /// The medal scores under this rule, as a percentage of the usual scores. Extra enemies let the
    /// player score more, and a player who must hurry scores less.
    pub fn medal_percent(self) -> Whole {
        match self {
            Self::Infestation => 130,
            Self::Loan | Self::Barrage => 100,
            Self::Pursuit | Self::Clock | Self::ThinAir => 90,
            Self::Race => 65,
        }
    }

    /// Changes `level` for this rule, and returns the level's objective, which is based on
    /// `course`. `joins` are the distances along `track` at which two set pieces meet.
    pub fn apply(
        self,
        level: &mut LevelDoc,
        course: ObjectiveDoc,
        track: &CentreLine,
        joins: &[f32],
        random: &RandGenerator,
    ) -> ObjectiveDoc {
        let one_of_three = random.rand() as usize % 3;
        let of_kind = |kind| ObjectiveDoc { kind, in_order: None, ..course.clone() };
        match self {
            Self::Clock => {
                let time_limit = Some(libm::roundf((track.length() - START) / TIME_LIMIT_SPEED));
                return ObjectiveDoc { time_limit, ..course };
            }
            Self::Race => {
                add_rivals(level, track, START, track.length());
                return ObjectiveDoc { place: Some(2), ..of_kind(ObjectiveKind::Race) };
            }
            Self::Pursuit => {
                add_pursuer(level, track);
                return ObjectiveDoc {
                    vehicle: Some(PURSUER.into()),
                    ..of_kind(ObjectiveKind::Escape)
                };
            }
            Self::Loan => level.start.get_or_insert_default().ship = Some(LOAN_SHIPS[one_of_three]),
            Self::Barrage => level.hazards.push(HazardDoc {
                kind: HazardKind::Shell,
                position: Vec3::Z * 220.0,
                range: Some(2.0 * track.half_size()),
                every: Some(4.5),
                ..HazardDoc::default()
            }),
            Self::Infestation => {
                let start = level.start.get_or_insert_default();
                start.weapon = Some(HEAVY_WEAPONS[one_of_three]);
                start.power = Some(MAX_POWER.into());
                add_packs(level, track, joins);
            }
            Self::ThinAir => {
                level.climb_speed = Some(44.0);
                level.sink_speed = Some(40.0);
            }
        }
        course
    }
}

/// Adds a pursuer: a row of avalanches that is as wide as the valley.
fn add_pursuer(level: &mut LevelDoc, track: &CentreLine) {
    level.vehicles.push(VehicleDoc {
        name: PURSUER.into(),
        route: track.line(0.0, 0.0, track.length()),
        jointed: true,
        speed: 100.0,
        slowest: Some(28.0),
        lead: Some(-120.0),
        ..VehicleDoc::default()
    });
    level.hazards.extend([-55.0_f32, 0.0, 55.0].map(|left| HazardDoc {
        kind: HazardKind::Avalanche,
        position: vec3(-34.0 - left.abs() / 5.0, left, 0.0),
        radius: Some(38.0),
        height: Some(75.0),
        rides: Some(PURSUER.into()),
        ..HazardDoc::default()
    }));
}

/// Adds a group of enemies at each point where two sections of the course meet.
fn add_packs(level: &mut LevelDoc, track: &CentreLine, joins: &[f32]) {
    level.enemies.extend(joins.iter().map(|&along| EnemiesDoc {
        position: track.place(vec3(along, 0.0, 34.0)),
        count: Some(4),
        leash: Some(150.0),
        ..EnemiesDoc::default()
    }));
}
