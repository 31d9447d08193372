//! Tessellates a solid into coloured facets. No facet is more than a metre from the solid's
//! collision shape.

use super::tiles::{self, SurfaceTile};
use crate::content::worlds::Materials;
use crate::math::{ramp, rgb, scatter, scatter_nth};
use crate::sim::geometry::{Material, Piece, Solid, SolidKind, SolidRole, Surface};
use crate::view::palette::{CAUTION, CORE, PLAYER, THREAT};
use glam::{IVec2, Vec3};

/// The size of a rock facet at high detail, in metres.
const FACET: f32 = 7.5;
/// The size of a building's panel at high detail, in metres.
const PANEL: f32 = 15.0;
/// At low detail, the triangles of rocks and the wall panels of buildings are this many times
/// larger, and the panels have no recess.
const FAR_SCALE: f32 = 2.2;
/// The largest random offset of a rock vertex along each axis, in metres.
const ROUGHNESS: f32 = 0.38;
/// Lighting multiplies the tilt of each rock facet by this factor, so that rock looks rougher than
/// it is.
const RELIEF: f32 = 4.5;
/// The thickness of a layer of rock, in metres.
const STRATUM: f32 = 8.0;
/// The width of a panel's border, in metres.
const BORDER_WIDTH: f32 = 1.0;
/// How far the middle of a panel is recessed, in metres.
const PANEL_DEPTH: f32 = 0.45;
const ARMOUR_PLAIN: u32 = 0x58546c;
const ARMOUR_TRIM: u32 = 0xc81c38;
const ARMOUR_LAMP: u32 = 0xff5848;
/// The fraction of the `Armour` material's colour that is emissive, and so is visible in any light.
const SHEEN: f32 = 0.3;
const WINDOW_CHANCE: f32 = 0.16;

#[derive(Clone, Copy)]
pub struct SolidFacet {
    /// The triangle's corners, in the solid's local space.
    pub corners: [Vec3; 3],
    /// The geometric normal, used for back-face culling.
    pub normal: Vec3,
    /// The normal used for lighting.
    pub lit_normal: Vec3,
    pub colour: Vec3,
    pub glow: f32,
    /// The fraction of the sunlight that reaches each corner.
    pub sunshine: [f32; 3],
}

/// Selects which version of a solid's triangles to build: high or low detail, and whether the solid
/// looks vulnerable to shots.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FacetStyle {
    /// Whether to use high detail, for a solid that is near the camera.
    pub is_near: bool,
    /// Whether the player's shots can damage the solid now.
    pub is_exposed: bool,
}

struct Tessellator<'a> {
    solid: &'a Solid,
    materials: &'a Materials,
    is_near: bool,
    is_exposed: bool,
    facets: Vec<SolidFacet>,
}

/// Builds the facets of the solid's piece with the index `number`. The callback `sunshine` takes a
/// point and a normal in the solid's local space, and returns the fraction of the sunlight there.
pub fn tessellate(
    solid: &Solid,
    number: usize,
    materials: &Materials,
    FacetStyle { is_near, is_exposed }: FacetStyle,
    mut sunshine: impl FnMut(Vec3, Vec3) -> f32,
) -> Vec<SolidFacet> {
    let piece = &solid.pieces[number];
    let is_rock = solid.material == Material::Rock;
    let size = if is_rock { FACET } else { PANEL } * if is_near { 1.0 } else { FAR_SCALE };
    // Stacked cones get the same number of sides, so that their vertices meet.
    let radius = |piece: &Piece| piece.shape.half_size().x;
    let widest =
        solid.pieces.iter().filter(|piece| piece.is_round()).map(radius).fold(0.0, f32::max);
    let sides = tiles::sides_for(if radius(piece) > widest / 4.0 { widest } else { radius(piece) });
    let sides = if is_near && !is_rock && radius(piece) > 2.0 { sides.max(12) } else { sides };
    let mut tessellator = Tessellator { solid, materials, is_near, is_exposed, facets: Vec::new() };
    let reach = piece.shape.half_size().length() + 1.0;
    let is_beside = |&(index, other): &(usize, &Piece)| {
        index != number && other.may_touch(piece.placement.origin, piece.placement.origin, reach)
    };
    let others = Vec::from_iter(solid.pieces.iter().enumerate().filter(is_beside).map(|it| it.1));
    for tile in
        tiles::cut(piece, size, sides).iter().filter(|tile| !is_buried(tile, &others, solid))
    {
        let normal = tile.normal();
        let [a, b, c, d] = tile.corners;
        let sunshine =
            [sunshine(a, normal), sunshine(b, normal), sunshine(c, normal), sunshine(d, normal)];
        match piece.surface {
            Surface::Lamp => tessellator.lamp(tile),
            Surface::Core => tessellator.core(tile),
            _ if is_rock => tessellator.rock(tile, sunshine),
            surface => tessellator.panel(tile, surface, sunshine),
        }
    }
    tessellator.facets
}

/// Whether a surface quad is completely inside another piece of the same solid, and so is never
/// visible.
fn is_buried(tile: &SurfaceTile, others: &[&Piece], solid: &Solid) -> bool {
    let depth = if solid.material == Material::Rock { -2.0 * ROUGHNESS } else { 0.01 };
    let outside = tile.centre() + tile.normal() * 0.1;
    let holds = |piece: &Piece| {
        piece.may_touch(outside, outside, 0.0)
            && piece.distance(outside).0 < 0.0
            && tile.corners.iter().all(|&corner| piece.distance(corner).0 < depth)
    };
    others.iter().copied().any(holds)
}

/// A pseudo-random value from 0 to 1 for a point. Quads that share the point get the same value.
fn noise_at(point: Vec3, salt: u32) -> f32 {
    let cell = (point * 3.0 + 0.137).floor().as_ivec3();
    scatter(IVec2::new(cell.x, cell.y), (cell.z as u32).wrapping_mul(8).wrapping_add(salt))
}

impl Tessellator<'_> {
    fn quad(&mut self, corners: [Vec3; 4], colour: Vec3, glow: f32, sunshine: [f32; 4]) {
        for half in [[0, 1, 2], [0, 2, 3]] {
            let [a, b, c] = half.map(|corner| corners[corner]);
            if let Some(normal) = (b - a).cross(c - a).try_normalize() {
                let sunshine = half.map(|corner| sunshine[corner]);
                self.facets.push(SolidFacet {
                    corners: [a, b, c],
                    normal,
                    lit_normal: normal,
                    colour,
                    glow,
                    sunshine,
                });
            }
        }
    }

    fn lamp(&mut self, tile: &SurfaceTile) {
        // On a long strip of lamps, every second quad is unlit. The dashed line helps the player to
        // sense speed.
        let along = if tile.count.x > tile.count.y { tile.index.x } else { tile.index.y };
        let is_off = !tile.is_curved && tile.count.max_element() > 4 && along % 2 == 1;
        let lit = self.lamp_colour();
        let (colour, glow) = if is_off { (rgb(self.materials.metal[1]), 0.0) } else { (lit, 1.0) };
        self.quad(tile.corners, colour, glow, [0.0; 4]);
    }

    fn lamp_colour(&self) -> Vec3 {
        match self.solid {
            solid if solid.kind == SolidKind::Anchor => THREAT,
            solid if solid.role == SolidRole::Ward => PLAYER,
            solid if solid.material == Material::Armour => rgb(ARMOUR_LAMP),
            _ => rgb(self.materials.lamp),
        }
    }

    fn core(&mut self, tile: &SurfaceTile) {
        let facet = (tile.index.x % 2) as f32;
        let (colour, glow) = match self.is_exposed {
            true => (CORE.lerp(Vec3::ONE, 0.15 + 0.45 * facet), 1.0),
            false => (rgb(ARMOUR_PLAIN) * (0.6 + 0.3 * facet), 0.0),
        };
        self.quad(tile.corners, colour, glow, [1.0; 4]);
    }

    fn rock(&mut self, tile: &SurfaceTile, sunshine: [f32; 4]) {
        let rough = |point: Vec3| {
            point
                + (Vec3::from([0, 1, 2].map(|salt| noise_at(point, salt))) - 0.5) * 2.0 * ROUGHNESS
        };
        let [light, dark, top] = self.materials.rock.map(rgb);
        let [light, dark] =
            self.solid.colour.map_or([light, dark], |own| [rgb(own), rgb(own) * 0.72]);
        let first = self.facets.len();
        let base = self.solid.base;
        self.quad(tile.corners.map(rough), Vec3::ZERO, 0.0, sunshine);
        for facet in &mut self.facets[first..] {
            let middle = facet.corners.iter().sum::<Vec3>() / 3.0;
            let variation = noise_at(middle, 3);
            let layer = (base.to_outer(tile.centre()).z / STRATUM + variation * 0.5).floor();
            let is_top = (base.rotation * tile.normal()).z + variation * 0.2 > 0.75;
            let colour =
                if is_top { top } else { light.lerp(dark, scatter_nth(layer as i32 as u32, 4)) };
            // Rock that shots can destroy has glowing seams.
            let is_seam = self.is_exposed && variation > 0.78;
            if is_seam {
                facet.colour = THREAT.lerp(CAUTION, 0.4);
                facet.glow = 0.8;
            } else {
                facet.colour = colour * (0.93 + 0.14 * variation);
            }
            facet.lit_normal = tile.normal().lerp(facet.normal, RELIEF).normalize_or(facet.normal);
        }
    }

    fn panel(&mut self, tile: &SurfaceTile, surface: Surface, sunshine: [f32; 4]) {
        let Self { solid, materials, .. } = *self;
        let is_metal = solid.material == Material::Metal;
        let is_armour = solid.material == Material::Armour;
        let [plain, trim] = match solid.material {
            Material::Armour => [ARMOUR_PLAIN, ARMOUR_TRIM],
            Material::Metal => materials.metal,
            Material::Rock | Material::Stone => materials.stone,
        };
        // The `Armour` material glows slightly, so that it is visible against any sky. Moving
        // solids of other materials get warning stripes.
        let sheen = if is_armour { SHEEN } else { 0.0 };
        let is_striped = solid.mover.is_some() && !is_armour;
        let colour =
            rgb(if surface == Surface::Trim { trim } else { solid.colour.unwrap_or(plain) });
        let centre = tile.centre();
        let variation = noise_at(tile.centre(), 3);
        // A solid is darker near its base, so that it appears to stand on the ground.
        let colour = colour
            * (0.94 + 0.1 * variation)
            * (0.84 + 0.16 * ramp(0.0, 30.0_f32.min(solid.size.z), centre.z));
        let [a, b, _, d] = tile.corners;
        let across = b - a;
        let up = d - a;
        let is_target = self.is_exposed && !is_armour && solid.kind != SolidKind::Anchor;
        if tile.is_curved || !self.is_near || across.length().min(up.length()) < 4.0 * BORDER_WIDTH
        {
            let is_marked =
                surface == Surface::Plain && (tile.index.x + tile.index.y).is_multiple_of(2);
            let (colour, glow) = match is_marked {
                true if is_target => (THREAT, 0.7),
                true if is_striped && !tile.is_curved => (CAUTION, 0.3),
                true if is_armour => (colour * 0.8, sheen),
                _ => (colour, sheen),
            };
            return self.quad(tile.corners, colour, glow, sunshine);
        }

        let is_upright = tile.normal().z.abs() < 0.5;
        let lamp = match is_upright {
            _ if is_target => Some(THREAT),
            true if variation < WINDOW_CHANCE && !is_striped => Some(self.lamp_colour()),
            _ => None,
        };
        let inset =
            |edge: Vec3| if lamp.is_some() { edge * 0.36 } else { edge.normalize() * BORDER_WIDTH };
        let across = inset(across);
        let up = inset(up);
        let sunk = tile.normal() * PANEL_DEPTH;
        let steps = [across + up, up - across, -across - up, across - up];
        let inner: [Vec3; 4] =
            std::array::from_fn(|corner| tile.corners[corner] + steps[corner] - sunk);
        let (border, glow) = match lamp {
            Some(_) => (colour, sheen),
            None if is_striped => (CAUTION, 0.45),
            None if is_metal => (rgb(trim), 0.0),
            None => (colour * 0.8, sheen),
        };
        for (from, to) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let corners = [tile.corners[from], tile.corners[to], inner[to], inner[from]];
            self.quad(corners, border, glow, [from, to, to, from].map(|corner| sunshine[corner]));
        }
        self.quad(inner, lamp.unwrap_or(colour), lamp.map_or(sheen, |_| 0.9), sunshine);
    }
}
