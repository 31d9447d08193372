//! The data that describes a ship. Lengths are in metres and speeds in m/s. A response or a drag is
//! a rate in 1/s: the value moves towards its target at that rate times the difference.

use super::paints::PaintSpec;
use crate::content::model::ModelBuilder;
use glam::Vec3;

pub struct ShipSpec {
    pub radius: f32,
    /// The number of hits that the ship can take.
    pub hull: u8,
    pub top_speed: f32,
    pub reverse_speed: f32,
    /// The highest turn rate, in rad/s.
    pub turn_rate: f32,
    pub turn_response: f32,
    pub forward_drag: f32,
    /// The drag on sideways motion. This is much higher than the forward drag, so that the ship
    /// does not skid in a turn.
    pub sideways_drag: f32,
    /// How fast the vertical speed approaches its target, in 1/s. The rate is low enough that the
    /// player can hold a height by tapping Climb a few times a second.
    pub vertical_response: f32,
    /// The ship's roll in its hardest turn, in radians.
    pub full_bank: f32,
    /// The factor for the time between volleys.
    pub reload: f32,
    /// Multiplies how much a feat (a skilful move) refills this ship's Dash.
    pub charge_gain: u8,
    /// The points that this ship earns for a feat (a skilful move), as a percentage of the normal
    /// points.
    pub feat_percent: u32,
    pub model: fn(&mut ModelBuilder, &PaintSpec),
    /// The position of the left wingtip. A trail starts at each wingtip.
    pub wingtip: Vec3,
    /// The position of the left engine nozzle. A flame starts at each nozzle.
    pub nozzle: Vec3,
}
