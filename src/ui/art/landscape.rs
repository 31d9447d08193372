//! A postcard of each world, behind the mission map and wherever there is no flight to show.

use crate::sim::{Biome, math};
use crate::ui::theme::{self, INK, WHITE, WorldColours};
use crate::ui::{Canvas, Colour, Paint, Rect};
use glam::{Vec2, vec2};
use std::f32::consts::PI;

/// How far down the picture the sky ends.
const HORIZON: f32 = 0.6;
const LAVA: Colour = Colour::hex(0xff7a2e);

/// One range of hills. Heights are shares of the picture's.
struct Range {
    /// How far down the picture it stands.
    foot: f32,
    height: f32,
    /// The number of hills across the picture.
    hills: u32,
    /// From 0, the land's own colour, to 1, lost in the haze.
    haze: f32,
}

const RANGES: [Range; 3] = [
    Range { foot: HORIZON, height: 0.2, hills: 9, haze: 0.62 },
    Range { foot: 0.7, height: 0.22, hills: 6, haze: 0.3 },
    Range { foot: 0.9, height: 0.24, hills: 4, haze: 0.0 },
];

/// Fills `rect`. Hills stand a little past its sides.
pub fn landscape(canvas: &mut Canvas, rect: Rect, biome: Biome) {
    let colours = theme::world(biome);
    let mut ground = rect;
    let sky = ground.cut_top(rect.height() * HORIZON);
    canvas.rect(sky, Paint::down(sky, colours.zenith, colours.horizon));
    heavens(canvas, sky, biome);
    let (far, near) = match biome {
        Biome::Atoll => (Colour::hex(0x8fe3d8), Colour::hex(0x0a6c96)),
        Biome::Canyon => (Colour::hex(0xe88f5a), Colour::hex(0x4a1f2c)),
        Biome::Glacier => (Colour::hex(0xa5cfe8), Colour::hex(0x1b3568)),
        Biome::Ember => (Colour::hex(0xb8402e), Colour::hex(0x140a1c)),
    };
    canvas.rect(ground, Paint::down(ground, far, near));
    for (depth, range) in RANGES.iter().enumerate() {
        for hill in 0..range.hills {
            let chance =
                |salt: u32| scatter(biome as u32 * 997 + depth as u32 * 131 + hill * 7 + salt);
            let across = (hill as f32 + 0.15 + 0.7 * chance(0)) / range.hills as f32;
            let height = rect.height() * range.height * (0.45 + 0.55 * chance(1));
            let foot = rect.at(across, range.foot + (range.foot - HORIZON) * 0.25 * chance(2));
            landform(canvas, biome, &colours, (foot, height), range.haze, chance(3) - 0.5);
        }
    }
}

/// One hill, with a lit and a shaded face. `lean` shifts its summit.
fn landform(
    canvas: &mut Canvas,
    biome: Biome,
    colours: &WorldColours,
    (foot, height): (Vec2, f32),
    haze: f32,
    lean: f32,
) {
    let mut face = |points: &[(f32, f32)], colour: Colour| {
        let points: Vec<_> =
            points.iter().map(|&(x, y)| foot + vec2(x + lean * y * 0.5, -y) * height).collect();
        let [top, bottom] = [haze, haze + 0.16].map(|haze| colour.mix(colours.horizon, haze));
        canvas.polygon(&points, Paint::gradient(foot - Vec2::Y * height, top, foot, bottom));
    };
    let (shade, lit) = (colours.land.mix(INK, 0.3), colours.land.mix(colours.horizon, 0.22));
    match biome {
        Biome::Atoll => {
            face(
                &[(-1.35, 0.0), (-0.8, 0.07), (0.9, 0.07), (1.3, 0.0), (0.6, -0.09), (-0.7, -0.08)],
                Colour::hex(0xf6e3b0),
            );
            face(
                &[
                    (-1.0, 0.02),
                    (-0.55, 0.36),
                    (0.0, 0.68),
                    (0.42, 0.42),
                    (0.95, 0.02),
                    (0.1, -0.04),
                ],
                shade,
            );
            face(&[(0.0, 0.68), (0.42, 0.42), (0.95, 0.02), (0.1, -0.04), (0.16, 0.3)], lit);
        }
        Biome::Canyon => {
            face(&[(-1.15, 0.0), (-0.62, 0.42), (0.62, 0.42), (1.15, 0.0)], shade);
            face(&[(-1.15, 0.0), (-0.62, 0.42), (-0.1, 0.42), (-0.25, 0.0)], lit);
            face(&[(-0.52, 0.41), (-0.43, 0.95), (0.42, 0.95), (0.52, 0.41)], shade);
            face(&[(-0.52, 0.41), (-0.43, 0.95), (-0.05, 0.95), (-0.1, 0.41)], lit);
        }
        Biome::Glacier => {
            face(&[(-1.1, 0.0), (0.0, 1.2), (1.1, 0.0)], shade);
            face(&[(0.0, 1.2), (1.1, 0.0), (0.25, 0.0)], lit);
            face(&[(0.0, 1.2), (0.12, 0.62), (-0.16, 0.74), (-0.52, 0.63)], Colour::hex(0xa9c6ee));
            face(&[(0.0, 1.2), (0.55, 0.6), (0.26, 0.72), (0.12, 0.62)], WHITE);
        }
        Biome::Ember => {
            face(&[(-1.25, 0.0), (-0.2, 0.9), (0.2, 0.9), (1.25, 0.0)], shade);
            face(&[(0.04, 0.9), (0.2, 0.9), (1.25, 0.0), (0.35, 0.0)], lit);
            if lean > -0.1 {
                face(&[(-0.2, 0.9), (0.2, 0.9), (0.07, 0.8), (-0.04, 0.38), (-0.1, 0.8)], LAVA);
                canvas.glow(
                    foot + vec2(lean * 0.45, -0.9) * height,
                    height * 0.55,
                    LAVA.faded(0.35),
                );
            }
        }
    }
}

fn heavens(canvas: &mut Canvas, sky: Rect, biome: Biome) {
    let unit = sky.height();
    if matches!(biome, Biome::Glacier | Biome::Ember) {
        for star in (0..70).map(|n| 5 * n + biome as u32 * 400) {
            let (at, size) = (vec2(scatter(star), scatter(star + 1)), scatter(star + 2));
            canvas.disc(sky.at(at.x, at.y * 0.8), 0.5 + size * 0.7, WHITE.faded(0.9 - 0.8 * at.y));
        }
    }
    match biome {
        Biome::Atoll | Biome::Canyon => {
            let sun = sky.at(if biome == Biome::Atoll { 0.8 } else { 0.2 }, 0.66);
            canvas.glow(sun, unit * 0.62, Colour::hex(0xfff0c8).faded(0.6));
            canvas.disc(sun, unit * 0.13, Colour::hex(0xfff8e2));
            for cloud in (0..7).map(|n| 3 * n + biome as u32 * 50) {
                let at = sky.at(0.08 + 0.84 * scatter(cloud), 0.28 + 0.4 * scatter(cloud + 1));
                let size = vec2(0.25 + 0.4 * scatter(cloud + 2), 0.022) * unit;
                canvas.rounded(Rect::centred(at, size), size.y, WHITE.faded(0.2));
            }
        }
        Biome::Glacier => aurora(canvas, sky),
        Biome::Ember => {
            let (centre, radius) = (sky.at(0.78, 0.5), unit * 0.2);
            let half_ring = |from: f32| -> [Vec2; 25] {
                let ellipse = |n| Vec2::from_angle(from + n as f32 * PI / 24.0) * vec2(1.9, 0.42);
                std::array::from_fn(|n| centre + Vec2::from_angle(-0.3).rotate(ellipse(n)) * radius)
            };
            let (light, dark) = (Colour::hex(0xe58a68), Colour::hex(0x34142e));
            canvas.polyline(&half_ring(PI), radius * 0.1, light.mix(dark, 0.4));
            canvas.disc(
                centre,
                radius,
                Paint::gradient(centre - radius * 0.7, light, centre + radius * 0.7, dark),
            );
            canvas.polyline(&half_ring(0.0), radius * 0.1, light.mix(WHITE, 0.2));
        }
    }
}

fn aurora(canvas: &mut Canvas, sky: Rect) {
    const FOLDS: u32 = 64;
    let green = Colour::hex(0x5cffc0);
    let hem = |fold: u32| {
        let across = fold as f32 / FOLDS as f32;
        sky.at(across, 0.5 + 0.09 * (across * 9.0).sin() - 0.12 * across)
    };
    for fold in 0..FOLDS {
        let (left, right) = (hem(fold), hem(fold + 1));
        let strength = (PI * fold as f32 / FOLDS as f32).sin() * (0.34 + 0.1 * scatter(fold));
        for reach in [-0.4, 0.05].map(|share| Vec2::Y * sky.height() * share) {
            let across_hem = (right - left).perp().normalize_or_zero();
            let end = left + across_hem * reach.dot(across_hem);
            let paint = Paint::gradient(left, green.faded(strength), end, green.faded(0.0));
            canvas.facet([left, right, right + reach, left + reach], paint);
        }
    }
}

/// A fixed, evenly spread number from 0 to 1 for each seed.
fn scatter(seed: u32) -> f32 {
    math::generator(seed.into(), 0).gen_range(0.0, 1.0)
}
