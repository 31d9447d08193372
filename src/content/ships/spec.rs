//! What a ship's row holds. Lengths are in metres and speeds in m/s. A response or a drag is the
//! share of a gap that closes in a second.

use super::paints::PaintSpec;
use crate::content::model::ModelBuilder;
use glam::Vec3;

pub struct ShipSpec {
    pub radius: f32,
    /// The hits that it can take.
    pub hull: u8,
    pub top_speed: f32,
    pub reverse_speed: f32,
    /// In rad/s.
    pub turn_rate: f32,
    pub turn_response: f32,
    pub forward_drag: f32,
    /// Far above the forward drag, so that the ship carves a turn instead of skidding.
    pub sideways_drag: f32,
    /// Slow enough that a few taps a second hold a height.
    pub vertical_response: f32,
    /// Its roll in the hardest turn, in radians.
    pub full_bank: f32,
    /// Scales the time between volleys.
    pub reload: f32,
    /// Multiplies the charge that a feat gives its Dash.
    pub charge_gain: u8,
    /// What a feat scores in it, as a percentage of the usual.
    pub feat_percent: u32,
    pub model: fn(&mut ModelBuilder, &PaintSpec),
    /// On the left side. A trail streams from each wingtip, and a flame from each nozzle.
    pub wingtip: Vec3,
    pub nozzle: Vec3,
}
