//! One mesh of the sky, and the culling of its triangles.

use super::mesh::is_kept_round;
use crate::view::Lens;
use crate::view::mesh::{Mesh, Vertex};
use crate::view::occlusion::DepthGrid;
use glam::{Mat3, Quat, Vec3};
use std::ops::Range;
use std::rc::Rc;

/// Consecutive triangles are culled together if they fit in a ball of this radius on the unit
/// sphere.
const CLUSTER_RADIUS: f32 = 0.14;

/// A sky mesh that surrounds the camera, with the data for culling its triangles.
pub struct SkyLayer {
    pub mesh: Rc<Mesh>,
    clusters: Vec<Cluster>,
    /// The direction of the centre of the body that is kept round, if the layer has such a body.
    round_body: Option<Vec3>,
}

struct Cluster {
    vertices: Range<u16>,
    /// The corners of the box that holds the directions of the vertices.
    low: Vec3,
    high: Vec3,
    radius: f32,
    is_kept_round: bool,
}

impl SkyLayer {
    pub fn new(vertices: Vec<Vertex>, round_body: Option<Vec3>) -> Self {
        let mut clusters = Vec::<Cluster>::new();
        for ([a, b, c], first) in vertices.as_chunks().0.iter().zip((0..).step_by(3)) {
            let around = |low: Vec3, high: Vec3, start: u16| Cluster {
                vertices: start..first + 3,
                low,
                high,
                radius: low.distance(high) / 2.0,
                is_kept_round: is_kept_round(a),
            };
            let low = a.position.min(b.position).min(c.position);
            let high = a.position.max(b.position).max(c.position);
            let last = clusters.last().filter(|last| last.is_kept_round == is_kept_round(a));
            let joined =
                last.map(|it| around(it.low.min(low), it.high.max(high), it.vertices.start));
            let joined = joined.filter(|joined| joined.radius < CLUSTER_RADIUS);
            if joined.is_some() {
                clusters.pop();
            }
            clusters.push(joined.unwrap_or_else(|| around(low, high, first)));
        }
        Self { clusters, round_body, mesh: Mesh::new(vertices) }
    }

    /// The transform for the vertices of the body that is kept round. A wide lens would stretch the
    /// body near the screen's edge, so the body's disc is turned until it is parallel to the
    /// screen.
    pub fn rounding(&self, lens: &Lens) -> Mat3 {
        let Some(centre) = self.round_body else { return Mat3::IDENTITY };
        let onto_centre = Mat3::from_cols(centre * centre.x, centre * centre.y, centre * centre.z);
        let turn = Mat3::from_quat(Quat::from_rotation_arc(centre, lens.forward));
        onto_centre + turn * (Mat3::IDENTITY - onto_centre) * centre.dot(lens.forward)
    }

    /// The vertex ranges of the triangles that are on the screen and are not hidden behind
    /// `solids`.
    pub fn visible_parts(
        &self,
        lens: &Lens,
        solids: &DepthGrid,
    ) -> impl Iterator<Item = Range<u16>> {
        /// A distance beyond every solid, in metres.
        const FAR: f32 = 10_000.0;
        let rounding = self.rounding(lens);
        let is_seen = move |cluster: &&Cluster| {
            let way = cluster.low.midpoint(cluster.high);
            let centre = lens.eye + if cluster.is_kept_round { rounding * way } else { way } * FAR;
            let radius = cluster.radius * FAR;
            lens.sees(centre, radius) && !solids.hides_ball(centre, radius)
        };
        self.clusters.iter().filter(is_seen).map(|cluster| cluster.vertices.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::camera::Viewpoint;
    use crate::view::sky::mesh::Disc;
    use glam::{Vec2, vec2, vec3};

    #[test]
    fn a_planet_in_the_corner_of_the_screen_is_round() {
        let viewpoint = Viewpoint { position: Vec3::ZERO, target: Vec3::X };
        let lens = Lens::new(viewpoint, 60.0, 0.2, vec2(1920.0, 886.0));
        let centre = vec3(1.0, -0.9, 0.3).normalize();
        let rounding = SkyLayer::new(Vec::new(), Some(centre)).rounding(&lens);
        let on_screen = |offset: Vec2| {
            lens.project(rounding * Disc::around(centre).at(offset) * 100.0).unwrap()
        };
        let radius =
            |angle| on_screen(Vec2::from_angle(angle) * 0.2).distance(on_screen(Vec2::ZERO));
        for angle in [1.0, 2.0, 3.0, 4.0] {
            assert!((radius(angle) - radius(0.0)).abs() < 0.1, "{angle}");
        }
    }
}
