//! The postcard of each world: a flat picture that is drawn behind the mission map, and whenever
//! there is no 3D flight to show.

use crate::content::Biome;
use crate::content::worlds::postcard::{Backdrop, HillFace};
use crate::sim::math;
use crate::ui::theme::{INK, WHITE};
use crate::ui::{Canvas, Colour, Paint, Rect};
use glam::{Vec2, vec2};
use std::f32::consts::PI;

/// The horizon's distance from the top of the picture, as a fraction of the picture's height.
const HORIZON: f32 = 0.6;

struct WorldColours {
    zenith: Colour,
    horizon: Colour,
    land: Colour,
}

impl WorldColours {
    fn of(biome: Biome) -> Self {
        let card = &biome.spec().postcard;
        let [zenith, horizon, land] = [card.zenith, card.horizon, card.land].map(Colour::hex);
        Self { zenith, horizon, land }
    }
}

/// One range of hills. Vertical distances are fractions of the picture's height.
struct HillRange {
    /// The distance from the top of the picture to the base of the hills.
    foot: f32,
    height: f32,
    /// The number of hills across the picture.
    hills: u32,
    /// How much haze covers the hills, from 0 (the land's own colour) to 1 (the horizon's colour).
    haze: f32,
}

const RANGES: [HillRange; 3] = [
    HillRange { foot: HORIZON, height: 0.2, hills: 9, haze: 0.62 },
    HillRange { foot: 0.7, height: 0.22, hills: 6, haze: 0.3 },
    HillRange { foot: 0.9, height: 0.24, hills: 4, haze: 0.0 },
];

/// Fills `rect` with a flat 2D picture of a landscape. Hills can extend a little past the sides of
/// `rect`.
pub fn landscape(canvas: &mut Canvas, rect: Rect, biome: Biome) {
    let colours = WorldColours::of(biome);
    let mut ground = rect;
    let sky = ground.cut_top(rect.height() * HORIZON);
    canvas.rect(sky, Paint::down(sky, colours.zenith, colours.horizon));
    backdrop(canvas, sky, biome);
    let (far, near) = biome.spec().postcard.plain;
    canvas.rect(ground, Paint::down(ground, Colour::hex(far), Colour::hex(near)));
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

/// Draws one hill, with a lit face and a shaded face. `lean` moves the summit sideways.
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
    let shade = colours.land.mix(INK, 0.3);
    let lit = colours.land.mix(colours.horizon, 0.22);
    let card = &biome.spec().postcard;
    for &each in card.hill {
        match each {
            HillFace::Shaded(outline) => face(outline, shade),
            HillFace::Lit(outline) => face(outline, lit),
            HillFace::Coloured(colour, outline) => face(outline, Colour::hex(colour)),
        }
    }
    if let Some(vent) = card.vent.as_ref().filter(|_| lean > -0.1) {
        let colour = Colour::hex(vent.colour);
        face(vent.flow, colour);
        let mouth = foot + vec2(lean * vent.height * 0.5, -vent.height) * height;
        canvas.glow(mouth, height * 0.55, colour.faded(0.35));
    }
}

fn backdrop(canvas: &mut Canvas, sky: Rect, biome: Biome) {
    for feature in biome.spec().postcard.sky {
        match *feature {
            Backdrop::Stars => stars(canvas, sky, biome as u32 * 400),
            Backdrop::Sun { across } => sun(canvas, sky, across),
            Backdrop::Clouds => clouds(canvas, sky, biome as u32 * 50),
            Backdrop::Aurora => aurora(canvas, sky),
            Backdrop::Planet => planet(canvas, sky),
        }
    }
}

fn stars(canvas: &mut Canvas, sky: Rect, seed: u32) {
    for star in (0..70).map(|n| 5 * n + seed) {
        let at = vec2(scatter(star), scatter(star + 1));
        let size = scatter(star + 2);
        canvas.disc(sky.at(at.x, at.y * 0.8), 0.5 + size * 0.7, WHITE.faded(0.9 - 0.8 * at.y));
    }
}

fn sun(canvas: &mut Canvas, sky: Rect, across: f32) {
    let centre = sky.at(across, 0.66);
    canvas.glow(centre, sky.height() * 0.62, Colour::hex(0xfff0c8).faded(0.6));
    canvas.disc(centre, sky.height() * 0.13, Colour::hex(0xfff8e2));
}

fn clouds(canvas: &mut Canvas, sky: Rect, seed: u32) {
    for cloud in (0..7).map(|n| 3 * n + seed) {
        let at = sky.at(0.08 + 0.84 * scatter(cloud), 0.28 + 0.4 * scatter(cloud + 1));
        let size = vec2(0.25 + 0.4 * scatter(cloud + 2), 0.022) * sky.height();
        canvas.rounded(Rect::centred(at, size), size.y, WHITE.faded(0.2));
    }
}

fn planet(canvas: &mut Canvas, sky: Rect) {
    let centre = sky.at(0.78, 0.5);
    let radius = sky.height() * 0.2;
    let half_ring = |from: f32| -> [Vec2; 25] {
        let ellipse = |n| Vec2::from_angle(from + n as f32 * PI / 24.0) * vec2(1.9, 0.42);
        std::array::from_fn(|n| centre + Vec2::from_angle(-0.3).rotate(ellipse(n)) * radius)
    };
    let light = Colour::hex(0xe58a68);
    let dark = Colour::hex(0x34142e);
    canvas.polyline(&half_ring(PI), radius * 0.1, light.mix(dark, 0.4));
    canvas.disc(
        centre,
        radius,
        Paint::gradient(centre - radius * 0.7, light, centre + radius * 0.7, dark),
    );
    canvas.polyline(&half_ring(0.0), radius * 0.1, light.mix(WHITE, 0.2));
}

fn aurora(canvas: &mut Canvas, sky: Rect) {
    const FOLDS: u32 = 64;
    let green = Colour::hex(0x5cffc0);
    let hem = |fold: u32| {
        let across = fold as f32 / FOLDS as f32;
        sky.at(across, 0.5 + 0.09 * (across * 9.0).sin() - 0.12 * across)
    };
    for fold in 0..FOLDS {
        let left = hem(fold);
        let right = hem(fold + 1);
        let strength = (PI * fold as f32 / FOLDS as f32).sin() * (0.34 + 0.1 * scatter(fold));
        for reach in [-0.4, 0.05].map(|fraction| Vec2::Y * sky.height() * fraction) {
            let across_hem = (right - left).perp().normalize_or_zero();
            let end = left + across_hem * reach.dot(across_hem);
            let paint = Paint::gradient(left, green.faded(strength), end, green.faded(0.0));
            canvas.facet([left, right, right + reach, left + reach], paint);
        }
    }
}

/// Returns a pseudo-random number from 0 to 1. The same seed always gives the same number.
fn scatter(seed: u32) -> f32 {
    math::generator(seed.into(), 0).gen_range(0.0, 1.0)
}
