//! The ways in which one set piece differs from one use to the next: its size, its side and its
//! enemies. The landscape gives the piece's solids their look.

use super::LENGTH;
use crate::content::EnemyKind;
use crate::level::doc::{Axis3, EnemiesDoc, LevelDoc, Whole};
use glam::{Vec3, vec3};
use quad_rand::RandGenerator;

/// The sizes of a set piece, as factors of its usual size.
const SCALES: [f32; 4] = [0.9, 1.0, 1.1, 1.2];
/// The longest leash with which a drone still flies beside the ship, in metres.
const LONGEST_LEASH: f32 = 500.0;
/// This many swarmers replace one chaser.
const SWARMERS_PER_CHASER: Whole = 3;

/// How dangerous a set piece's packs of chasers become.
#[derive(Clone, Copy, Debug)]
pub struct PackStrength {
    /// The drones that are added to each pack.
    pub extra_drones: Whole,
    /// The kinds that a pack can become. Each entry is equally likely.
    pub kinds: &'static [EnemyKind],
}

#[derive(Clone, Copy, Debug)]
pub struct Variation {
    scale: f32,
    is_mirrored: bool,
    kind: EnemyKind,
    extra_drones: Whole,
}

impl Variation {
    pub fn random(strength: PackStrength, random: &RandGenerator) -> Self {
        Self {
            scale: SCALES[random.rand() as usize % SCALES.len()],
            is_mirrored: random.rand().is_multiple_of(2),
            kind: strength.kinds[random.rand() as usize % strength.kinds.len()],
            extra_drones: strength.extra_drones,
        }
    }

    /// The length of a set piece with this variation, in metres.
    pub fn length(&self) -> f32 {
        LENGTH * self.scale
    }

    pub(super) fn apply(&self, piece: &mut LevelDoc) {
        resize(piece, self.scale);
        if self.is_mirrored {
            mirror(piece);
        }
        let is_pack =
            |it: &&mut EnemiesDoc| it.kind == Some(EnemyKind::Chaser) && it.tied_to.is_none();
        for pack in piece.enemies.iter_mut().filter(is_pack) {
            let count = pack.count.unwrap_or(1) + self.extra_drones;
            pack.kind = Some(self.kind);
            pack.count = Some(match self.kind {
                EnemyKind::Swarmer => count * SWARMERS_PER_CHASER,
                EnemyKind::Interceptor => (count + 1) / 2,
                _ => count,
            });
            // A pack of swarmers is larger, so it uses the default spacing instead of the piece's.
            pack.spread = pack.spread.filter(|_| self.kind != EnemyKind::Swarmer);
        }
    }
}

fn resize(piece: &mut LevelDoc, scale: f32) {
    let length = |length: &mut Option<f32>| *length = length.map(|it| libm::roundf(it * scale));
    piece.move_points(|point| point * scale);
    for solid in &mut piece.solids {
        solid.size = (solid.size * scale).round();
        solid.gap = solid.gap.map(|gap| (gap * scale).round());
        solid.gap_at = solid.gap_at.map(|at| (at * scale).round());
        if let Some(mover) = &mut solid.mover {
            mover.offset = mover.offset.map(|offset| offset * scale);
            // A mover keeps its speed.
            mover.seconds = mover.seconds.map(|seconds| seconds * scale);
        }
    }
    for hazard in &mut piece.hazards {
        length(&mut hazard.radius);
        length(&mut hazard.height);
    }
    for pack in &mut piece.enemies {
        length(&mut pack.leash);
        pack.leash = pack.leash.map(|leash| leash.min(LONGEST_LEASH));
    }
}

/// Swaps left and right on the map. Whatever rides a vehicle keeps its side of that vehicle.
pub fn mirror(level: &mut LevelDoc) {
    // Subtracting from zero never gives −0, which would change the level's checksum.
    let flipped = |point: Vec3| vec3(point.x, 0.0 - point.y, point.z);
    let negate = |angle: &mut Option<f32>| *angle = angle.map(|degrees| 0.0 - degrees);
    level.move_points(flipped);
    for solid in level.solids.iter_mut().filter(|solid| solid.rides.is_none()) {
        negate(&mut solid.yaw);
        negate(&mut solid.roll);
        solid.gap_at = solid.gap_at.map(|at| at.with_x(0.0 - at.x));
        if let Some(mover) = &mut solid.mover {
            mover.offset = mover.offset.map(flipped);
            if mover.axis != Some(Axis3::Y) {
                negate(&mut mover.angle);
            }
        }
    }
    if let Some(start) = &mut level.start {
        negate(&mut start.yaw);
    }
    if let Some(terrain) = &mut level.terrain {
        let valleys = terrain.valleys.iter_mut().flat_map(|valley| &mut valley.points);
        for point in valleys.chain(terrain.peaks.iter_mut().map(|peak| &mut peak.centre)) {
            point.y = 0.0 - point.y;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Biome;
    use crate::level::building::stage;
    use crate::level::pieces::{ALL, CentreLine, lay};
    use crate::sim::{Terrain, math};
    use crate::slices::finish;

    #[test]
    fn every_set_piece_builds_in_every_size_on_both_sides_and_with_every_pack() {
        use EnemyKind::*;
        let kinds = [Chaser, Warden, Swarmer, Interceptor, Swarmer].into_iter().cycle();
        let shapes = SCALES.into_iter().flat_map(|scale| [(scale, false), (scale, true)]);
        let ground = finish(Terrain::flat(2000.0, Biome::Atoll, 0));
        for (((scale, is_mirrored), kind), seed) in shapes.zip(kinds).zip(0..) {
            let variation = Variation { scale, is_mirrored, kind, extra_drones: 3 };
            let track = CentreLine::winding(4500.0, &math::generator(seed, 0));
            for (piece, place) in ALL.iter().zip(0..) {
                let mut level = LevelDoc { format: 2, ..LevelDoc::default() };
                level.start.get_or_insert_default().position = Some(Vec3::Z * 250.0);
                level.ceiling = Some(300.0);
                lay(piece, &variation, &track, 60.0 * place as f32, &mut level).unwrap();
                let built = stage::build_on(&level, ground.clone());
                assert!(built.is_ok(), "{}, {variation:?}: {:?}", piece.name, built.err());
            }
        }
    }
}
