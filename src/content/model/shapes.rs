//! Shapes for large models, such as bosses. These shapes may be curved or hollow, and add nothing
//! to [`ModelBuilder::body`].

use super::{Finish, ModelBuilder};
use glam::{Quat, Vec2, Vec3};
use std::f32::consts::TAU;

/// A point or a direction, in a form that is short to write in a table.
pub type At = [f32; 3];

fn middle(points: &[Vec3]) -> Vec3 {
    points.iter().sum::<Vec3>() / points.len() as f32
}

fn points(list: &[At]) -> Vec<Vec3> {
    list.iter().copied().map(Vec3::from).collect()
}

/// A regular polygon in the XY plane of `turn`.
fn polygon(sides: u32, centre: Vec3, turn: Quat, radius: f32) -> Vec<Vec3> {
    let corner = |side| Vec2::from_angle(TAU * (side as f32 + 0.5) / sides as f32) * radius;
    (0..sides).map(|side| centre + turn * corner(side).extend(0.0)).collect()
}

impl ModelBuilder {
    /// Joins loops with equal numbers of points into one surface. `finish` takes the index of a
    /// band between two loops, and the index of a side of that band.
    pub fn wrap(&mut self, loops: &[Vec<Vec3>], finish: &dyn Fn(usize, usize) -> Finish) {
        let mut faces = Vec::new();
        for (band, pair) in loops.windows(2).enumerate() {
            let (from, to) = (&pair[0], &pair[1]);
            for side in 0..from.len() {
                let next = (side + 1) % from.len();
                faces.push(([from[side], from[next], to[next]], finish(band, side)));
                faces.push(([from[side], to[next], to[side]], finish(band, side)));
            }
        }
        // The sign of the enclosed volume tells which side of the surface is the outside.
        let centre = middle(&loops.concat());
        let normal = |[a, b, c]: [Vec3; 3]| (b - a).cross(c - a);
        let volume: f32 = faces.iter().map(|&(face, _)| normal(face).dot(face[0] - centre)).sum();
        for (face, finish) in faces {
            if normal(face).length() > 1e-3 {
                self.triangle(face, face[0] - normal(face).normalize() * volume.signum(), finish);
            }
        }
    }

    /// Like `wrap`, but closes both ends with the finish `ends`.
    fn capped(
        &mut self,
        mut loops: Vec<Vec<Vec3>>,
        ends: Finish,
        finish: &dyn Fn(usize, usize) -> Finish,
    ) {
        let last = loops.len();
        let cap = |points: &[Vec3]| vec![middle(points); points.len()];
        loops.push(cap(&loops[last - 1]));
        loops.insert(0, cap(&loops[0]));
        self.wrap(&loops, &|band, side| if band % last == 0 { ends } else { finish(band, side) });
    }

    /// Adds a closed body through cross-sections. `strips` has a finish for each side of a section.
    pub fn shell(&mut self, sections: &[&[At]], strips: &[Finish], ends: Finish) {
        let loops = sections.iter().map(|section| points(section)).collect();
        self.capped(loops, ends, &|band, side| strips[side].banded(band));
    }

    /// Like `shell`, for a body that is symmetric about Y = 0. Each section lists only its left
    /// half, and begins and ends at Y = 0.
    pub fn loft(&mut self, halves: &[&[At]], strips: &[Finish], ends: Finish) {
        let whole = |half: &&[At]| {
            let right = half[1..half.len() - 1].iter().rev().map(|&[x, y, z]| Vec3::new(x, -y, z));
            points(half).into_iter().chain(right).collect()
        };
        self.capped(halves.iter().map(whole).collect(), ends, &|band, side| {
            strips[side.min(2 * strips.len() - 1 - side)].banded(band)
        });
    }

    /// Adds an armour plate with bevelled edges. The plate's face is `outline`, moved by `rise` and
    /// scaled by `taper`.
    pub fn plate(&mut self, outline: &[At], rise: At, taper: f32, face: Finish, edge: Finish) {
        let foot = points(outline);
        let centre = middle(&foot);
        let top = foot.iter().map(|&point| centre.lerp(point, taper) + Vec3::from(rise)).collect();
        self.capped(vec![foot, top], face, &|_, _| edge);
    }

    /// Adds a box between two opposite corners, with its top scaled by `taper`.
    pub fn block(&mut self, [x, y, z]: At, [far_x, far_y, top]: At, taper: f32, finish: Finish) {
        let foot = [[x, y, z], [far_x, y, z], [far_x, far_y, z], [x, far_y, z]];
        self.plate(&foot, [0.0, 0.0, top - z], taper, finish, finish);
    }

    /// Adds a shape of revolution about an axis through `origin`. Each row of `profile` is
    /// (distance along the axis, radius, finish). The profile may turn back, to make a hollow.
    pub fn turned(&mut self, sides: u32, origin: At, axis: At, profile: &[(f32, f32, Finish)]) {
        let axis = Vec3::from(axis).normalize();
        let turn = Quat::from_rotation_arc(Vec3::Z, axis);
        let ring = |&(along, radius, _): &(f32, f32, Finish)| {
            polygon(sides, Vec3::from(origin) + axis * along, turn, radius)
        };
        self.wrap(&Vec::from_iter(profile.iter().map(ring)), &|band, _| profile[band + 1].2);
    }

    /// Adds a bent tube, such as a horn or a leg. Each row of `path` is (point, radius, finish).
    pub fn tube(&mut self, sides: u32, path: &[(At, f32, Finish)]) {
        let point = |index: usize| Vec3::from(path[index.min(path.len() - 1)].0);
        let mut turn = Quat::IDENTITY;
        let mut loops = Vec::new();
        for (index, &(_, radius, _)) in path.iter().enumerate() {
            let behind = (point(index) - point(index.saturating_sub(1))).normalize_or_zero();
            let ahead = (point(index + 1) - point(index)).normalize_or_zero();
            turn = Quat::from_rotation_arc(turn * Vec3::Z, (behind + ahead).normalize()) * turn;
            turn = turn.normalize();
            loops.push(polygon(sides, point(index), turn, radius));
        }
        self.capped(loops, path[0].2, &|band, _| path[band].2);
    }

    /// Adds a four-sided spike with no base. `reach` is the offset from `foot` to the tip.
    pub fn spike(&mut self, foot: At, reach: At, radius: f32, finish: Finish) {
        let length = Vec3::from(reach).length();
        self.turned(4, foot, reach, &[(0.0, radius, finish), (length, 0.0, finish)]);
    }

    /// Adds a row of at least two spikes between two points.
    pub fn teeth(&mut self, count: u32, ends: [At; 2], reach: At, radius: f32, finish: Finish) {
        let [first, last] = ends.map(Vec3::from);
        for tooth in 0..count {
            let foot = first.lerp(last, tooth as f32 / (count - 1) as f32);
            self.spike(foot.into(), reach, radius, finish);
        }
    }

    /// Adds a webbed fin, with a spine from `root` to each of `tips`. The finishes are those of the
    /// spines, the inner web and the web's edge.
    pub fn fan(&mut self, root: At, tips: &[At], radius: f32, [spine, web, edge]: [Finish; 3]) {
        let tips = points(tips);
        let foot = Vec3::from(root);
        for &tip in &tips {
            self.spike(root, (tip - foot).into(), radius, spine);
        }
        for pair in tips.windows(2) {
            let [a, b] = [pair[0], pair[1]].map(|tip| foot.lerp(tip, 0.86));
            let [near_a, near_b] = [a, b].map(|tip| foot.lerp(tip, 0.68));
            let notch = foot.lerp(a.lerp(b, 0.5), 0.82);
            self.leaf([foot, near_a, near_b], web);
            for corners in [[near_a, a, notch], [near_a, notch, near_b], [near_b, notch, b]] {
                self.leaf(corners, edge);
            }
        }
    }
}
