//! Draws each icon from a few shapes, in a square that runs from −10 to 10.

use super::Icon;
use crate::ui::{Canvas, Colour, Rect};
use glam::{Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

const STROKE: f32 = 2.3;

pub fn paint(canvas: &mut Canvas, icon: Icon, colour: Colour) {
    draw(&mut IconPen { canvas, colour }, icon);
}

struct IconPen<'a> {
    canvas: &'a mut Canvas,
    colour: Colour,
}

impl IconPen<'_> {
    fn fill<const N: usize>(&mut self, points: [(f32, f32); N]) {
        self.canvas.polygon(&points.map(Vec2::from), self.colour);
    }

    fn stroke<const N: usize>(&mut self, points: [(f32, f32); N]) {
        self.canvas.polyline(&points.map(Vec2::from), STROKE, self.colour);
    }

    fn bar(&mut self, x: f32, y: f32, width: f32, height: f32) {
        self.canvas.rounded(Rect::new(x, y, width, height), 1.2, self.colour);
    }

    fn dot(&mut self, x: f32, y: f32, radius: f32) {
        self.canvas.disc(vec2(x, y), radius, self.colour);
    }

    fn ring(&mut self, radius: f32, width: f32) {
        self.canvas.ring(Vec2::ZERO, radius, width, self.colour);
    }

    /// Draws `count` evenly spaced radial lines, from the radius `from` to the radius `to`.
    fn spokes(&mut self, count: u32, from: f32, to: f32, width: f32) {
        for direction in (0..count).map(|n| Vec2::from_angle(TAU * n as f32 / count as f32)) {
            let side = direction.perp() * width / 2.0;
            let corners = [
                direction * from - side,
                direction * to - side,
                direction * to + side,
                direction * from + side,
            ];
            self.canvas.polygon(&corners, self.colour);
        }
    }
}

fn draw(pen: &mut IconPen, icon: Icon) {
    match icon {
        Icon::Play => pen.fill([(-6.0, -8.5), (8.5, 0.0), (-6.0, 8.5)]),
        Icon::Pause => {
            for x in [-6.5, 2.0] {
                pen.bar(x, -8.0, 4.5, 16.0);
            }
        }
        Icon::Restart => {
            pen.canvas.arc(vec2(0.0, 0.8), 7.2, (-FRAC_PI_2, PI + 0.25), STROKE, pen.colour);
            pen.fill([(0.5, -10.8), (0.5, -2.0), (-5.2, -6.4)]);
        }
        Icon::Minus => pen.stroke([(-8.0, 0.0), (8.0, 0.0)]),
        Icon::UTurn => {
            pen.canvas.arc(vec2(0.8, -2.5), 5.7, (PI, TAU), STROKE, pen.colour);
            pen.stroke([(6.5, -2.5), (6.5, 8.5)]);
            pen.stroke([(-4.9, -2.5), (-4.9, 3.0)]);
            pen.fill([(-9.6, 2.5), (-0.2, 2.5), (-4.9, 9.5)]);
        }
        Icon::Left => pen.stroke([(3.0, -7.5), (-4.0, 0.0), (3.0, 7.5)]),
        Icon::Right => pen.stroke([(-3.0, -7.5), (4.0, 0.0), (-3.0, 7.5)]),
        Icon::Skip => {
            pen.fill([(-7.5, -7.5), (4.0, 0.0), (-7.5, 7.5)]);
            pen.bar(4.5, -7.5, 3.0, 15.0);
        }
        Icon::Close => {
            for y in [-6.5, 6.5] {
                pen.stroke([(-6.5, y), (6.5, -y)]);
            }
        }
        Icon::Home => {
            pen.stroke([(-9.5, 0.0), (0.0, -8.0), (9.5, 0.0)]);
            pen.stroke([(-6.2, -1.8), (-6.2, 7.8), (6.2, 7.8), (6.2, -1.8)]);
            pen.bar(-1.8, 1.5, 3.6, 6.0);
        }
        Icon::Gear => {
            pen.ring(5.2, 3.8);
            pen.spokes(8, 6.5, 9.6, 3.8);
        }
        Icon::Info => {
            pen.ring(8.8, 1.9);
            pen.dot(0.0, -4.0, 1.5);
            pen.bar(-1.2, -1.3, 2.4, 6.6);
        }
        Icon::Lock => {
            pen.canvas.arc(vec2(0.0, -3.6), 4.2, (PI - 0.6, TAU + 0.6), STROKE, pen.colour);
            pen.bar(-7.0, -1.5, 14.0, 10.5);
        }
        Icon::Star => pen.fill(std::array::from_fn::<_, 10, _>(|n| {
            let direction = Vec2::from_angle(n as f32 * TAU / 10.0 - FRAC_PI_2);
            (direction * [10.4, 5.0][n % 2] + vec2(0.0, 0.8)).into()
        })),
        Icon::Route => {
            let stops = [(-7.5, 6.0), (-2.5, -4.0), (3.0, 4.0), (7.5, -6.0)];
            pen.canvas.polyline(&stops.map(Vec2::from), 1.7, pen.colour);
            for (x, y) in stops {
                pen.dot(x, y, 2.7);
            }
        }
        Icon::Calendar => {
            pen.canvas.rounded_outline(Rect::new(-8.0, -6.5, 16.0, 15.0), 2.0, 1.9, pen.colour);
            pen.bar(-8.0, -6.5, 16.0, 4.6);
            for x in [-5.2, 3.0] {
                pen.bar(x, -9.8, 2.2, 4.0);
            }
            pen.bar(0.6, 1.4, 4.2, 4.2);
        }
        Icon::Endless => {
            let figure_of_eight: [Vec2; 32] = std::array::from_fn(|n| {
                let (sin, cos) = (n as f32 * TAU / 32.0).sin_cos();
                vec2(10.0 * cos, 12.5 * sin * cos) / (1.0 + sin * sin)
            });
            pen.canvas.outline(&figure_of_eight, STROKE, pen.colour);
        }
        Icon::Swarm => {
            for (x, y) in
                [(0.0, -6.5), (-3.8, 0.0), (3.8, 0.0), (-7.6, 6.5), (0.0, 6.5), (7.6, 6.5)]
            {
                pen.fill([(x, y - 3.0), (x + 3.1, y + 2.6), (x, y + 1.4), (x - 3.1, y + 2.6)]);
            }
        }
        Icon::Ring => pen.ring(7.6, 3.6),
        Icon::Copy => {
            pen.canvas.rounded_outline(Rect::new(-3.0, -3.5, 11.0, 12.5), 2.0, 1.9, pen.colour);
            pen.stroke([(-7.5, 4.0), (-7.5, -8.0), (3.5, -8.0)]);
        }
        Icon::Dash => {
            pen.fill([(3.0, -10.0), (-6.5, 1.6), (1.0, 1.6)]);
            pen.fill([(-3.0, 10.0), (6.5, -1.6), (-1.0, -1.6)]);
        }
        Icon::Tick => pen.stroke([(-7.5, 0.5), (-2.5, 5.5), (7.5, -5.5)]),
        Icon::Eye => {
            let lids: [Vec2; 20] = std::array::from_fn(|n| {
                let (sin, cos) = (n as f32 * TAU / 20.0).sin_cos();
                vec2(10.0 * cos, 6.4 * sin * (0.45 + 0.55 * sin.abs()))
            });
            pen.canvas.outline(&lids, 1.9, pen.colour);
            pen.dot(0.0, 0.0, 3.2);
        }
        Icon::Ship => pen.fill([
            (0.0, -10.0),
            (3.0, -1.5),
            (10.0, 7.5),
            (2.5, 5.0),
            (0.0, 8.0),
            (-2.5, 5.0),
            (-10.0, 7.5),
            (-3.0, -1.5),
        ]),
        Icon::Shield => {
            pen.fill([(0.0, -9.5), (8.0, -6.5), (7.0, 3.0), (0.0, 10.0), (-7.0, 3.0), (-8.0, -6.5)])
        }
        Icon::Plus => {
            for (x, y) in [(8.0, 0.0), (0.0, 8.0)] {
                pen.stroke([(-x, -y), (x, y)]);
            }
        }
        Icon::Globe => {
            pen.ring(9.0, 1.7);
            let meridian = |n: u8| Vec2::from_angle(f32::from(n) * TAU / 16.0) * vec2(4.0, 9.0);
            pen.canvas.outline(&Vec::from_iter((0..16).map(meridian)), 1.4, pen.colour);
            for y in [-3.0, 3.0] {
                pen.canvas.line(vec2(-8.2, y), vec2(8.2, y), 1.4, pen.colour);
            }
        }
        Icon::Share => {
            let stops = [(6.0, -6.5), (-6.0, 0.0), (6.0, 6.5)];
            pen.canvas.polyline(&stops.map(Vec2::from), 1.8, pen.colour);
            for (x, y) in stops {
                pen.dot(x, y, 3.4);
            }
        }
        Icon::Pencil => {
            pen.fill([(-9.0, 9.0), (-8.0, 3.5), (2.0, -6.5), (6.5, -2.0), (-3.5, 8.0)]);
            pen.fill([(3.3, -7.8), (5.2, -9.7), (9.7, -5.2), (7.8, -3.3)]);
        }
        Icon::Bin => {
            pen.bar(-8.0, -7.0, 16.0, 2.4);
            pen.bar(-3.0, -9.5, 6.0, 3.0);
            pen.fill([(-6.5, -3.0), (6.5, -3.0), (5.0, 9.5), (-5.0, 9.5)]);
        }
        Icon::Dice => {
            pen.canvas.rounded_outline(Rect::new(-8.5, -8.5, 17.0, 17.0), 3.5, 1.9, pen.colour);
            for along in [-3.8, 0.0, 3.8] {
                pen.dot(along, along, 1.7);
            }
        }
        Icon::Geyser => {
            pen.fill([(-3.5, -2.5), (3.5, -2.5), (1.5, 9.0), (-1.5, 9.0)]);
            for (x, y) in [(-5.0, -4.5), (0.0, -6.5), (5.0, -4.5)] {
                pen.dot(x, y, 3.3);
            }
        }
        Icon::Folder => {
            pen.fill([(-9.0, -7.5), (-2.5, -7.5), (0.5, -4.0), (-9.0, -4.0)]);
            pen.bar(-9.0, -5.0, 18.0, 12.5);
        }
        Icon::Target => {
            pen.ring(6.6, 1.8);
            pen.spokes(4, 4.0, 10.0, 1.8);
            pen.dot(0.0, 0.0, 1.5);
        }
        Icon::Recentre => {
            pen.canvas.rounded_outline(Rect::new(-9.5, -5.5, 19.0, 11.0), 3.0, 1.9, pen.colour);
            pen.dot(0.0, 0.0, 2.4);
            for y in [-10.0, 6.0] {
                pen.bar(-0.9, y, 1.8, 4.0);
            }
        }
        Icon::Warning => {
            let corners = [vec2(0.0, -8.0), vec2(9.0, 7.5), vec2(-9.0, 7.5)];
            pen.canvas.outline(&corners, 1.8, pen.colour);
            pen.bar(-1.0, -2.8, 2.0, 5.0);
            pen.dot(0.0, 4.4, 1.2);
        }
        Icon::Undo | Icon::Redo => {
            let side = if icon == Icon::Undo { 1.0 } else { -1.0 };
            let bend = FRAC_PI_2 - side * FRAC_PI_2;
            let ends = (bend - FRAC_PI_2, bend + FRAC_PI_2);
            pen.canvas.arc(vec2(2.5 * side, 2.0), 5.5, ends, STROKE, pen.colour);
            pen.stroke([(2.5 * side, -3.5), (-4.0 * side, -3.5)]);
            pen.stroke([(2.5 * side, 7.5), (-3.0 * side, 7.5)]);
            pen.fill([(-3.0 * side, -8.5), (-3.0 * side, 1.5), (-9.5 * side, -3.5)]);
        }
        Icon::Up => pen.stroke([(-7.5, 3.0), (0.0, -4.0), (7.5, 3.0)]),
        Icon::Down => pen.stroke([(-7.5, -3.0), (0.0, 4.0), (7.5, -3.0)]),
        Icon::Move => {
            pen.spokes(4, 0.0, 6.0, 1.8);
            for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                let tip = [vec2(10.0, 0.0), vec2(5.5, 3.6), vec2(5.5, -3.6)];
                pen.canvas.polygon(&tip.map(|point| way.rotate(point)), pen.colour);
            }
        }
        Icon::Clockwise => {
            pen.canvas.arc(vec2(0.0, 0.8), 7.2, (-0.25, PI + FRAC_PI_2), STROKE, pen.colour);
            pen.fill([(-0.5, -10.8), (5.2, -6.4), (-0.5, -2.0)]);
        }
        Icon::Cube => {
            pen.fill([(0.0, -9.5), (8.0, -5.2), (0.0, -0.9), (-8.0, -5.2)]);
            pen.fill([(-8.6, -3.6), (-0.8, 0.6), (-0.8, 9.6), (-8.6, 5.4)]);
            pen.fill([(8.6, -3.6), (8.6, 5.4), (0.8, 9.6), (0.8, 0.6)]);
        }
        Icon::Map => {
            for (x, lean) in [(-9.4, -1.5), (-2.8, 1.5), (3.8, -1.5)] {
                pen.fill([
                    (x, -7.0 - lean),
                    (x + 5.6, -7.0 + lean),
                    (x + 5.6, 7.0 + lean),
                    (x, 7.0 - lean),
                ]);
            }
        }
        Icon::Frame => {
            for (x, y) in [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)] {
                pen.stroke([(8.0 * x, 3.0 * y), (8.0 * x, 8.0 * y), (3.0 * x, 8.0 * y)]);
            }
        }
        Icon::Link => {
            pen.canvas.ring(vec2(-5.0, 5.0), 4.0, 2.0, pen.colour);
            pen.stroke([(-2.0, 2.0), (5.0, -5.0)]);
            pen.bar(2.0, -9.0, 7.0, 7.0);
        }
        Icon::Sliders => {
            for (x, y) in [(-3.5, -6.0), (4.0, 0.0), (-1.0, 6.0)] {
                pen.bar(-9.0, y - 0.8, 18.0, 1.6);
                pen.dot(x, y, 2.8);
            }
        }
        Icon::Flag => {
            pen.bar(-7.0, -9.0, 2.2, 18.0);
            pen.fill([(-5.0, -9.0), (8.5, -4.0), (-5.0, 1.5)]);
        }
        Icon::Mountain => {
            pen.fill([(-10.0, 7.5), (-2.5, -8.0), (5.0, 7.5)]);
            pen.fill([(0.0, 7.5), (5.0, -2.0), (10.0, 7.5)]);
        }
        Icon::Waves => {
            for y in [-5.5, 0.0, 5.5] {
                pen.stroke([(-9.0, y + 1.2), (-3.0, y - 1.2), (3.0, y + 1.2), (9.0, y - 1.2)]);
            }
        }
        Icon::Flame => {
            pen.dot(0.0, 3.0, 6.4);
            pen.fill([(-5.4, -0.4), (1.0, -10.0), (5.6, 0.0)]);
        }
        Icon::Funnel => {
            for (x, y, width) in
                [(-9.0, -9.0, 18.0), (-5.5, -4.0, 13.0), (-2.0, 1.0, 8.0), (-2.5, 6.0, 4.0)]
            {
                pen.bar(x, y, width, 3.0);
            }
        }
        Icon::Camera => {
            pen.stroke([(-8.5, -4.5), (-8.5, 7.0), (8.5, 7.0), (8.5, -4.5), (-8.5, -4.5)]);
            pen.bar(-4.0, -8.0, 8.0, 3.0);
            pen.fill([
                (-1.5, -2.2),
                (1.5, -2.2),
                (3.5, -0.2),
                (3.5, 2.8),
                (1.5, 4.8),
                (-1.5, 4.8),
                (-3.5, 2.8),
                (-3.5, -0.2),
            ]);
        }
        Icon::Podium => {
            for (x, height) in [(-9.5, 10.0), (-2.8, 16.0), (3.9, 6.5)] {
                pen.bar(x, 8.0 - height, 5.6, height);
            }
        }
        Icon::Download => {
            pen.stroke([(0.0, -9.0), (0.0, 0.0)]);
            pen.fill([(-5.5, -2.0), (5.5, -2.0), (0.0, 4.0)]);
            pen.stroke([(-8.0, 3.0), (-8.0, 8.0), (8.0, 8.0), (8.0, 3.0)]);
        }
    }
}
