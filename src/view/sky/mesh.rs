//! Builds the sky's triangles. Positions are given as a bearing and an elevation, in radians.

use crate::math::scatter_nth;
use crate::math::{lerp, rgb, smooth_ramp};
use crate::view::mesh::Vertex;
use crate::view::palette::direction;
use glam::{Vec2, Vec3, Vec4};
use std::f32::consts::{PI, TAU};

/// The elevations of the dome's rows of vertices, in degrees. The rows are closest together where
/// the colour changes fastest.
const DOME_ROWS: [f32; 15] =
    [-12.0, -8.0, -4.0, 0.0, 2.0, 4.5, 7.0, 10.0, 14.0, 19.0, 25.0, 33.0, 45.0, 65.0, 90.0];
const DOME_COLUMNS: u32 = 32;

pub fn dome() -> Vec<Vertex> {
    let mut dome = SkyMesh::default();
    for rows in DOME_ROWS.windows(2) {
        dome.band(DOME_COLUMNS, |_, fraction| {
            [rows[0], rows[1]].map(|height| {
                Vertex::new(
                    direction(fraction * TAU, height.to_radians()),
                    Vec4::W,
                    Vec4::X + Vec4::Z,
                )
            })
        });
    }
    dome.vertices
}

/// An opaque sky vertex. `haze`, from 0 to 1, blends its colour towards the colour of the air.
pub fn hazed(direction: Vec3, colour: Vec3, haze: f32) -> Vertex {
    Vertex::new(direction, colour.extend(1.0), Vec4::X * haze)
}

/// An additively blended sky vertex. Its brightness periodically drops by up to the fraction
/// `flicker`, and `phase` offsets that cycle.
pub fn shining(direction: Vec3, colour: Vec3, flicker: f32, phase: f32) -> Vertex {
    Vertex::new(direction, colour.extend(0.0), Vec4::new(0.0, flicker, phase.rem_euclid(1.0), 0.0))
}

/// A flat 2D coordinate frame on the sky, centred on one direction.
#[derive(Clone, Copy)]
pub struct Disc {
    centre: Vec3,
    right: Vec3,
    up: Vec3,
}

impl Disc {
    pub fn around(centre: Vec3) -> Self {
        let right = centre.cross(Vec3::Z).normalize_or(Vec3::X);
        Self { centre, right, up: right.cross(centre) }
    }

    pub fn at(self, offset: Vec2) -> Vec3 {
        self.centre + self.right * offset.x + self.up * offset.y
    }
}

#[derive(Default)]
pub struct SkyMesh {
    pub vertices: Vec<Vertex>,
    pub has_soft_glows: bool,
    /// The direction of the centre of the body that is kept round, if the sky has such a body.
    pub round_body: Option<Vec3>,
}

/// Whether a vertex belongs to the body that is kept round.
pub fn is_kept_round(vertex: &Vertex) -> bool {
    vertex.extra[3] > 0
}

impl SkyMesh {
    /// Marks the vertices from `first_vertex` onward as a body on `disc`, which must stay
    /// round anywhere on the screen. A sky has only one such body, which is the last to be marked.
    pub fn keep_round(&mut self, first_vertex: usize, disc: Disc) {
        self.round_body = Some(disc.centre);
        for (index, vertex) in self.vertices.iter_mut().enumerate() {
            vertex.extra[3] = u8::from(index >= first_vertex);
        }
    }

    /// Adds a strip of `steps` quads. The callback `rung` returns the two vertices across the
    /// strip, given the step's number and its fraction of the strip's length.
    pub fn band(&mut self, steps: u32, rung: impl Fn(u32, f32) -> [Vertex; 2]) {
        for step in 0..steps {
            let [[a, b], [c, d]] =
                [step, step + 1].map(|step| rung(step, step as f32 / steps as f32));
            self.vertices.extend([a, b, c, c, b, d]);
        }
    }

    pub fn halo(&mut self, disc: Disc, radii: [f32; 2], colours: [Vec3; 2]) {
        self.band(28, |_, fraction| {
            [0, 1].map(|edge| {
                shining(
                    disc.at(Vec2::from_angle(fraction * TAU) * radii[edge]),
                    colours[edge],
                    0.0,
                    0.0,
                )
            })
        });
    }

    pub fn sun(&mut self, disc: Disc, radius: f32, colour: Vec3, glare: Vec3) {
        let rim = if self.has_soft_glows { glare * 0.16 } else { Vec3::ZERO };
        self.halo(disc, [radius * 0.9, radius * 1.7], [glare * 0.5, rim]);
        if self.has_soft_glows {
            self.halo(disc, [radius * 1.7, radius * 4.0], [rim, Vec3::ZERO]);
        }
        self.band(28, |_, fraction| {
            [0.0, radius].map(|radius| {
                hazed(disc.at(Vec2::from_angle(fraction * TAU) * radius), colour, 0.0)
            })
        });
    }

    pub fn stars(&mut self, count: u32) {
        for star in 0..count {
            let [bearing, height, size, phase] = [1, 2, 3, 4].map(|salt| scatter_nth(star, salt));
            let height = (0.07 + 0.75 * height).asin();
            let disc = Disc::around(direction(bearing * TAU, height));
            let colour = rgb(0xdce8ff) * smooth_ramp(0.05, 0.3, height) * (0.45 + 0.55 * size);
            let corner = |turn: f32| {
                disc.at(Vec2::from_angle(turn * TAU / 3.0) * (0.0015 + 0.0018 * size * size))
            };
            self.vertices
                .extend([0.0, 1.0, 2.0].map(|turn| shining(corner(turn), colour, 0.5, phase)));
        }
    }

    /// Adds long clouds with flat bottoms. Each cloud has a lit upper layer and a shaded lower
    /// layer.
    pub fn clouds(&mut self, sun_bearing: f32, count: u32, lit: Vec3, shaded: Vec3) {
        for cloud in 0..count {
            let [slip, height, size] = [5, 6, 7].map(|salt| scatter_nth(cloud, salt));
            let bearing = sun_bearing
                + 0.26
                + (TAU - 0.52) * (cloud as f32 + 0.3 + slip * 0.4) / count as f32;
            let base =
                lerp(0.06, 0.3, if cloud % 2 == 0 { height * 0.4 } else { 0.4 + height * 0.6 });
            let length = lerp(0.2, 0.36, size) + base * 0.5;
            let haze = smooth_ramp(0.26, 0.0, base) * 0.5 + 0.1;
            for (layer, (stretch, rise, top, bottom)) in [
                (1.0, 0.17, lit, shaded.lerp(lit, 0.3)),
                (1.35, 0.055, shaded.lerp(lit, 0.6), shaded),
            ]
            .into_iter()
            .enumerate()
            {
                self.band(14, |step, fraction| {
                    let lump = 0.55
                        + 0.45 * scatter_nth(cloud * 64 + step.div_ceil(2), 8 + layer as u32)
                        + if step % 2 == 0 { -0.08 } else { 0.0 };
                    let thickness = (fraction * PI).sin().max(0.0).powf(1.2) * lump * rise * length;
                    let bearing = bearing
                        + (fraction - 0.5 + layer as f32 * (slip - 0.5) * 0.3) * length * stretch;
                    [
                        hazed(direction(bearing, base - thickness * 0.12), bottom, haze),
                        hazed(direction(bearing, base + thickness), top, haze),
                    ]
                });
            }
        }
    }

    /// Adds up to two distant mountain ranges, whose bases fade into the haze. `gaps` is roughly
    /// the fraction of the horizon that has no mountains.
    pub fn mountains(&mut self, height: f32, gaps: f32, colour: Vec3) {
        const STEPS: u32 = 120;
        let ranges = if self.has_soft_glows { 2 } else { 1 };
        for (range, (scale, haze)) in
            [(1.0, 0.74), (0.6, 0.55)].into_iter().enumerate().take(ranges)
        {
            self.band(STEPS, |step, fraction| {
                let wave = |period: u32, salt: u32| {
                    let knot =
                        |index: u32| scatter_nth(index % (STEPS / period), salt + 8 * range as u32);
                    lerp(
                        knot(step / period),
                        knot(step / period + 1),
                        (step % period) as f32 / period as f32,
                    )
                };
                let rise = ((0.62 * wave(6, 30) + 0.26 * wave(2, 31) + 0.12 * wave(1, 32) - gaps)
                    / (1.0 - gaps))
                    .max(0.0);
                let crest = direction(fraction * TAU, rise * height * scale);
                [
                    hazed(direction(fraction * TAU, 0.0), colour, 1.0),
                    hazed(crest, colour, lerp(1.0, haze, smooth_ramp(0.0, 0.3, rise))),
                ]
            });
        }
    }

    /// Adds curtains of aurora, which are bright at their lower edge and fade upward.
    pub fn aurora(&mut self, sun_bearing: f32) {
        for (curtain, (from, length, height)) in
            [(-1.75, 1.7, 0.17), (-1.1, 1.5, 0.29), (0.7, 1.9, 0.2), (2.7, 1.8, 0.24)]
                .into_iter()
                .enumerate()
        {
            let point = |step: u32, fraction: f32, rise: f32, colour: Vec3| {
                let wave = fraction * 9.0 + curtain as f32 * 2.1;
                let hem = height
                    + 0.035 * wave.sin()
                    + 0.012 * (wave * 2.7).sin()
                    + 0.09 * (fraction - 0.5);
                let ray = 0.7 + 0.3 * scatter_nth(step, 40 + curtain as u32);
                let bearing =
                    sun_bearing + from + length * fraction + 0.05 * wave.cos() + rise * 0.25;
                shining(
                    direction(bearing, hem + rise * ray),
                    colour * (fraction * PI).sin() * ray,
                    0.45,
                    fraction * 3.0,
                )
            };
            let foot = (-0.018, Vec3::ZERO);
            let hem = (0.0, rgb(0x30d040));
            let (stops, steps): (&[(f32, Vec3)], u32) = match self.has_soft_glows {
                true => (&[foot, hem, (0.07, rgb(0x206030)), (0.22, Vec3::ZERO)], 44),
                false => (&[foot, hem, (0.09, Vec3::ZERO)], 20),
            };
            for pair in stops.windows(2) {
                self.band(steps, |step, fraction| {
                    [pair[0], pair[1]].map(|(rise, colour)| point(step, fraction, rise, colour))
                });
            }
        }
    }
}
